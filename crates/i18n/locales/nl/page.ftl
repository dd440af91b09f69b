### The text of the web page. It is written for a child, and says "you" and "the computer" wherever it can.

you = Jij
your-turn = Jij bent aan de beurt
computer-thinks = De computer denkt na…
you-win = Je hebt gewonnen!
computer-wins = De computer heeft gewonnen.
you-play = Je speelt { $cell }.
computer-plays = De computer speelt { $cell }.
cell-holds = Rij { $row }, kolom { $column }: { $mark }
is-last-move = laatste zet
is-in-the-line = in de beslissende lijn
values-are-shown = In de vakjes staat nu wat elke zet waard is.
aiming-at = Tik nog eens op { $cell } om daar te spelen.
button-undo = Zet terug
button-redo = Vooruit
button-hint = Tip
button-values = Waarden
button-again = Nieuw potje
button-retry = Probeer opnieuw
button-previous = Vorige
button-next = Volgende
button-close = Sluiten
button-done = Klaar
button-line = Laat zien hoe
button-first = Eerste
button-last = Laatste
button-next-puzzle = Volgende puzzel
button-left = Links
button-up = Omhoog
button-down = Omlaag
button-right = Rechts
button-place = Speel hier
button-share = Delen
button-settings = Instellingen
two-players = Twee spelers
strongest = Sterkst
choice-rows = Rijen
choice-naming = Coördinaten
paste-here = Of plak zetten, een bord of een link
score-title = Stand
link-copied = De link is gekopieerd. Wie hem opent, ziet dit bord.
copy-this-link = Kopieer deze link. Wie hem opent, ziet dit bord.
cannot-restore = Een bewaarde partij kan niet worden geopend: { $cause }
cannot-think = De computer kan niet verder, misschien door de verbinding. Laad de pagina opnieuw; je spel blijft bewaard.
cannot-start-page = Het spel kan niet starten. Je hebt JavaScript en WebAssembly nodig, en de eerste keer ook internet.
tagline = Speel tegen een vriend of de computer, en ontdek waarom je won of verloor.

## Players and turns

player = Speler { $number }
friend = Vriend
friends-turn = Je vriend is aan de beurt
friend-wins = Je vriend heeft gewonnen.
step-move = Jij bent { $mark }. Doe je zet.
step-invite = Jij bent { $mark }. Nodig je vriend uit met een link.
step-send = Jij bent { $mark }. Stuur nu je zet.
step-wait = Jij bent { $mark }. Wacht op de link van je vriend, en open die.
not-with-a-friend = Dat is niet eerlijk tegenover je vriend.
link-copied-for-friend = De link is gekopieerd. Plak hem in een bericht aan je vriend.
aim-cancelled = Je mikt niet meer.

## Tabs and buttons. A label has room for two short words.

tab-play = Spelen
tab-learn = Leren
button-new = Nieuw
button-more = Meer
button-cancel = Annuleren
button-start = Beginnen
button-invite = Nodig uit
button-send = Stuur zet
button-send-again = Stuur opnieuw
button-play-on = Speel door

## Starting a game, and the settings

new-game = Nieuw spel
choice-game = Spel
on-this-device = Samen op dit scherm
by-link = Een vriend, via een link
choice-starter = Wie begint
choice-pieces = Op het bord
pieces-marks = X en O
pieces-stones = Stenen
in-a-row =
    { $length ->
        [3] Drie op een rij
        [4] Vier op een rij
        [5] Vijf op een rij
        [6] Zes op een rij
       *[other] { $length } op een rij
    }
game-misere = { $row } verliest
game-vanishing = Verdwijnende tekens
game-exact = Precies { $row }
short-goal = { $row } wint
short-goal-misere = { $row } verliest!
short-goal-vanishing = Drie op een rij wint. Je oudste teken verdwijnt
short-goal-exact = Precies { $row } wint
does-not-count = Dit potje telt niet mee voor de stand.
point-for = Een punt voor { $person }.
try-harder-level = Je blijft maar winnen! Een niveau hoger?
try-easier-level = Dit niveau is lastig. Een niveau lager?
button-reset-score = Stand op nul zetten
score-is-reset = De stand staat weer op nul. Je partijen blijven bewaard.
automatic = Automatisch
choice-sound = Geluid
on = Aan
off = Uit
about = { $tagline } Versie { $version }.
choice-size = Grootte van het bord
easiest = Makkelijk
hardest = Moeilijk
is-beaten = verslagen
starts-with = { $person } begint, met { $mark }.
button-names = Namen
friends-name = Naam van je vriend
names-stay-here = Namen blijven in deze browser.
button-what-went-wrong = Wat ging er mis?
nobody-beats-it = Van dit niveau wint niemand, dus beter dan gelijk kan niet. Probeer een ander spel!
