### The text of the web page. It is written for a child, and says "you" and "the computer" wherever it can.

you = Du
your-turn = Din tur
computer-thinks = Datamaskinen tenker …
you-win = Du vant!
computer-wins = Datamaskinen vant.
you-play = Du spiller { $cell }.
computer-plays = Datamaskinen spiller { $cell }.
cell-holds = Rad { $row }, kolonne { $column }: { $mark }
is-last-move = siste trekk
is-in-the-line = i den avgjørende linjen
values-are-shown = Rutene viser nå hva hvert trekk er verdt.
aiming-at = Trykk på { $cell } igjen for å spille der.
button-undo = Angre
button-redo = Gjenta
button-hint = Tips
button-values = Verdier
button-again = Spill igjen
button-retry = Prøv igjen
button-previous = Forrige
button-next = Neste
button-close = Lukk
button-done = Ferdig
button-line = Vis hvordan
button-first = Første
button-last = Siste
button-next-puzzle = Neste oppgave
button-left = Venstre
button-up = Opp
button-down = Ned
button-right = Høyre
button-place = Spill her
button-share = Del
button-settings = Innstillinger
two-players = To spillere
strongest = Sterkest
choice-rows = Rader
choice-naming = Koordinater
paste-here = Eller lim inn trekk, et brett eller en lenke
score-title = Stilling
link-copied = Lenken er kopiert. Den som åpner den, ser dette brettet.
copy-this-link = Kopier denne lenken. Den som åpner den, ser dette brettet.
cannot-restore = Et lagret parti kunne ikke åpnes: { $cause }
cannot-think = Datamaskinen kommer ikke videre, kanskje på grunn av nettet. Last inn siden på nytt; spillet er lagret.
cannot-start-page = Spillet kunne ikke starte. Det trenger JavaScript og WebAssembly, og internett første gang.
tagline = Spill mot en venn eller datamaskinen, og finn ut hvorfor du vant eller tapte.

## Players and turns

player = Spiller { $number }
friend = Venn
friends-turn = Vennen din sin tur
friend-wins = Vennen din vant.
step-move = Du er { $mark }. Gjør trekket ditt.
step-invite = Du er { $mark }. Inviter vennen din med en lenke.
step-send = Du er { $mark }. Send trekket ditt nå.
step-wait = Du er { $mark }. Vent på lenken fra vennen din, og åpne den.
not-with-a-friend = Det er ikke rettferdig mot vennen din.
link-copied-for-friend = Lenken er kopiert. Lim den inn i en melding til vennen din.
aim-cancelled = Du sikter ikke lenger.

## Tabs and buttons. A label has room for two short words.

tab-play = Spill
tab-learn = Lær
button-new = Nytt
button-more = Mer
button-cancel = Avbryt
button-start = Start
button-invite = Inviter
button-send = Send trekk
button-send-again = Send igjen
button-play-on = Spill videre

## Starting a game, and the settings

new-game = Nytt spill
choice-game = Spill
on-this-device = To på denne enheten
by-link = En venn, via lenke
choice-starter = Hvem begynner
choice-pieces = På brettet
pieces-marks = X og O
pieces-stones = Steiner
in-a-row =
    { $length ->
        [3] Tre på rad
        [4] Fire på rad
        [5] Fem på rad
        [6] Seks på rad
       *[other] { $length } på rad
    }
game-misere = { $row } taper
game-vanishing = Merker som forsvinner
game-exact = Nøyaktig { $row }
short-goal = { $row } vinner
short-goal-misere = { $row } taper!
short-goal-vanishing = Tre på rad vinner. Det eldste merket ditt forsvinner
short-goal-exact = Nøyaktig { $row } vinner
does-not-count = Dette partiet teller ikke i stillingen.
point-for = Ett poeng til { $person }.
try-harder-level = Du vinner hele tiden! Vil du prøve neste nivå?
try-easier-level = Dette nivået er vanskelig. Vil du prøve nivået under?
button-reset-score = Nullstill stillingen
score-is-reset = Stillingen er nullstilt. Partiene dine er beholdt.
automatic = Automatisk
choice-sound = Lyd
on = På
off = Av
about = { $tagline } Versjon { $version }.
choice-size = Størrelse på brettet
easiest = Lett
hardest = Vanskelig
is-beaten = slått
starts-with = { $person } begynner, med { $mark }.
button-names = Navn
friends-name = Navnet på vennen din
names-stay-here = Navnene blir i denne nettleseren.
button-what-went-wrong = Hva gikk galt?
nobody-beats-it = Ingen kan slå dette nivået, så uavgjort er det beste. Prøv et annet spill!
