### The prompts and results of the console game, and the names of its commands.

turn = Det er { $player } sin tur.
choose-a-cell = Velg en rute ({ $order }).
row-column = rad,kolonne
letter-and-number = bokstav og tall
a-digit = siffer
won = { $player } har vunnet!
drawn = Uavgjort!
plays = { $player } spiller { $cell }.
taken-back = { $player } på { $cell } er tatt tilbake.
input-ended = Inndataene tok slutt før spillet var over.
welcome = Skriv hjelp (help) for å se kommandoene, eller avslutt (quit) for å avslutte.
commands =
    tips       foreslå det beste trekket, og si hvorfor (hint)
    variant    gå gjennom trekkene bak et tips (line)
    verdier    vis hva trekkene er verdt (values)
    angre      ta tilbake et trekk (undo)
    gjenta     gjør trekket på nytt (redo)
    lagre FIL  lagre spillet (save)
    siste      si det siste trekket (last)
    trusler    si hva hver spiller truer med (threats)
    brett      vis brettet (board)
    hjelp      vis denne listen (help)
    avslutt    avslutt spillet (quit)
commands-against-computer =
    analyse    etter spillet: gå gjennom trekkene og feilene (review)
    prøv       etter spillet: prøv igjen fra trekket du tapte på (retry)
    prøv N     etter spillet: prøv igjen fra trekk N
    omkamp     start et nytt spill (rematch)
type-line = Skriv variant for å se det på brettet, trekk for trekk.
only-imagined = Spillet er ikke endret. Skriv variant for neste trekk, eller brett for det ekte brettet.
back-to-the-board = Det var varianten. Brettet ser fortsatt slik ut:
what-next = Skriv analyse, prøv, omkamp eller avslutt.
no-such-command = Spillet er over, og dette er ikke en kommando.
retry-needs-a-number = Oppgi nummeret på et trekk, for eksempel: prøv 3
score = Stilling: du { $own }, datamaskinen { $computer }, uavgjort { $draws }.
review-words = analyse
retry-words = prøv
rematch-words = omkamp nytt
hint-words = tips
line-words = variant hvordan
values-words = verdier
undo-words = angre
redo-words = gjenta
save-words = lagre
board-words = brett
help-words = hjelp
quit-words = avslutt slutt stopp
black = Svart
white = Hvit
stone-taken-back = Steinen til { $player } på { $cell } er tatt tilbake.
