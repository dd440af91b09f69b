### The prompts and results of the console game, and the names of its commands.

# The Dutch exercise fixes `turn`, `choose-a-cell`, `row-column`, `won` and `drawn`, so they must not change.
turn = De beurt is aan { $player }.
choose-a-cell = Kies een vakje ({ $order }).
row-column = rij,kolom
letter-and-number = letter en getal
a-digit = cijfer
won = { $player } heeft gewonnen!
drawn = Gelijkspel!
plays = { $player } speelt { $cell }.
taken-back = De { $player } op { $cell } is teruggenomen.
input-ended = De invoer hield op voordat het spel was afgelopen.
welcome = Typ hulp (help) voor de opdrachten, of stop (quit) om te stoppen.
commands =
    tip              noem de beste zet, en zeg waarom (hint)
    variant          loop de zetten achter een tip langs (line)
    waarden          toon wat de zetten waard zijn (values)
    terug            neem een zet terug (undo)
    vooruit          doe die zet opnieuw (redo)
    opslaan BESTAND  sla het spel op (save)
    laatste          noem de laatste zet (last)
    dreigingen       zeg wat elke speler dreigt (threats)
    bord             toon het bord (board)
    hulp             toon deze lijst (help)
    stop             stop met spelen (quit)
commands-against-computer =
    analyse          na het spel: loop de zetten en fouten langs (review)
    herkansing       na het spel: opnieuw vanaf de verliezende zet (retry)
    herkansing N     na het spel: opnieuw vanaf zet N
    nieuw            begin een nieuw spel (rematch)
type-line = Typ variant om het zet voor zet op het bord te zien.
only-imagined = Het spel is niet veranderd. Typ variant voor de volgende zet, of bord voor het echte bord.
back-to-the-board = Dat was de variant. Het bord ziet er nog steeds zo uit:
what-next = Typ analyse, herkansing, nieuw of stop.
no-such-command = Het spel is afgelopen, en dat is geen opdracht.
retry-needs-a-number = Geef het nummer van een zet, bijvoorbeeld: herkansing 3
score = Stand: jij { $own }, de computer { $computer }, gelijkspel { $draws }.
review-words = analyse
retry-words = herkansing
rematch-words = nieuw revanche
hint-words = tip
line-words = variant hoe
values-words = waarden
undo-words = terug
redo-words = vooruit
save-words = opslaan bewaar
board-words = bord
help-words = hulp
quit-words = stop stoppen afsluiten
black = Zwart
white = Wit
stone-taken-back = De steen van { $player } op { $cell } is teruggenomen.
