### Any console game: what was learned of it, and what it gets wrong.

## What was learned

console-scored = Poeng: { $score } av { $total }.
console-file-scored = { $file } ble spilt som et konsollspill. Poeng: { $score } av { $total }.
console-no-answers = Ingenting blir spurt om før første trekk.
console-answers = Før første trekk får det { $answers }.
console-starts = { $first } begynner, mot { $second }.
console-by-chance = { $first } begynte noen spill, og { $second } andre.
console-one-mark = Det eneste merket som ble sett, er { $mark }.
console-cells = Rutene skrives, rad for rad ovenfra, som: { $cells }
console-win-told = Ved seier sier det { $text }.
console-no-win-told = Ingen ord for en seier ble gjenkjent.
console-draw-told = Ved uavgjort sier det { $text }.
console-no-draw-told = Ingen ord for uavgjort ble gjenkjent.
console-then-exits = Når det har avsluttet et spill, stopper det.
console-then-asks = Når det har avsluttet et spill, venter det på inndata.
console-then-starts-again = Når det har avsluttet et spill, starter det et nytt.

## The verdicts

console-must-start = Det er tilfeldig hvem som begynner, og i dette spillet må det være { $mark }.
console-then-shown = Programmet viser da:
console-other-cause = Også sett, i et annet spill: { $cause }.
console-winner-never-named = result er ikke vurdert, og koster ingenting: sjekken kunne ikke avgjøre om eller hvilken spiller som nevnes som vinner.
console-unseen = Skjermbildene viser ikke om { $criterion } stemmer.
console-as-advice = Denne oppgaven har ingen fast tekst for konsollspillet, så det som følger er råd og teller ikke.
console-no-fault = Det ble ikke funnet noen feil i reglene.
console-suggested = Hvis dette er et konsollspill med sin egen tekst, kan du legge til --exercise console for å få reglene vurdert.

## Faults, each as part of a sentence

console-misplaced = et trekk i rad { $row }, kolonne { $column } havner i en annen rute
console-refused = et trekk i den ledige ruten i rad { $row }, kolonne { $column } vises ikke på brettet
console-mark-changes = et trekk endrer andre ruter enn sin egen
console-last-mark-missing = brettet som tegnes etter det niende trekket, mangler det trekket
console-crash-at-move = et lovlig trekk får programmet til å krasje
console-taken-stops = en opptatt rute stopper spillet, men samme spiller skal få velge på nytt
console-taken-spoils = etter at en opptatt rute er avvist, går spillet galt på en måte som ikke ble sett uten det forsøket
console-never = { $what } avsluttet ingen av testspillene der den kom før niende trekk
console-never-for = { $what } for { $mark } avsluttet ingen av testspillene der den kom før niende trekk
console-a-win = en seier
console-top-row = den øverste raden
console-middle-row = den midterste raden
console-bottom-row = den nederste raden
console-left-column = kolonnen til venstre
console-middle-column = den midterste kolonnen
console-right-column = kolonnen til høyre
console-falling-diagonal = diagonalen fra øverst til venstre
console-rising-diagonal = diagonalen fra øverst til høyre
console-plays-on-after-win = noen har tre på rad, men det spørres etter enda et trekk
console-win-not-announced = en seier avslutter spillet uten ordene som andre seire får
console-crash-at-win = programmet krasjer der det skulle ha meldt seieren
console-draw-like-win = uavgjort slutter på samme måte som en seier
console-crash-at-draw = programmet krasjer der det skulle ha meldt uavgjort

## Advice

console-advice = Råd, som ikke koster noe: { $effect }.
console-junk = tull som "{ $typed }"
console-off-board = en rute utenfor brettet, som "{ $typed }",
console-crashes = { $input } får programmet til å krasje
console-ends = { $input } avslutter programmet
console-loops = { $input } får programmet til å kjøre videre uten å vente på inndata igjen
console-costs-turn = { $input } koster turen
console-places-mark = { $input } setter et merke på brettet
console-ninth-move = det niende trekket i et uavgjort spill
console-not-drawn = { $input } er ikke tegnet på brettet når programmet stopper eller venter på inndata

## A program that is not understood

console-not-judged = Spillet ble ikke forstått, og er derfor ikke vurdert.
console-no-main = Det finnes ingen main å starte.
console-no-terminal = Spillingen krever en pseudoterminal, som sjekkeren bare har på Linux og macOS. På Windows kan du bruke WSL.
console-never-reads = Det ba ikke om inndata i tide.
console-ends-unread = Det avsluttet før et trekk kunne skrives.
console-computer = Det ser ut til å svare på trekk med egne trekk, men de partiene kunne ikke følges på skjermen.
console-no-moves = Det ble ikke gjenkjent noe brett med tre ganger tre ruter der trekkene dukker opp ett og ett.
console-no-cells = Skjermen endret seg med det som ble skrevet, men det ble ikke funnet noen måte å spille de ni rutene på et brett med tre ganger tre ruter på.
console-crashes-unplayed = Det krasjet på det som ble skrevet, som kanskje ikke var et lovlig trekk.
console-seen-at-start = Ved start viser det:
console-seen-part = Dette er en del av det som vises før noe er skrevet:
console-seen-after = Etter { $typed } viser det:
console-seen-nothing = Det skrev ikke ut noe.
console-try-timeout = Hvis det bare er tregt, kan du øke --timeout.
console-try-folder = Hvis spillet består av flere filer, så sjekk mappen deres.
console-try-hints = Hvis brettet har tre ganger tre ruter, kan det hjelpe å oppgi svarene før første trekk, som i --answers 'Ann;Bo;X', og hva som skrives for de ni rutene i leserekkefølge, som i --cells 'a1;b1;c1;a2;b2;c2;a3;b3;c3'.

## What the machine or the arguments lack

console-hints-need-exercise = --answers og --cells er bare for oppgaven console.
no-compiler = Fant ingen fungerende kompilator for { $language } ({ $programs }) i PATH. Installer pakken { $package } på Debian og Ubuntu, eller kjør xcode-select --install på macOS.
no-toolchain = Fant ingen fungerende kompilator for { $language } ({ $programs }) i PATH. Installer en nyere versjon fra { $website }.
console-untried = Dette ser ut som andre valg i menyen, og de ble ikke vurdert: { $choices }.
console-seen-once = Dette skjedde i én kjøring, etter disse linjene:
console-crash-now-and-then = programmet er uberegnelig: det krasjer av og til, men ikke hver gang de samme linjene skrives
console-moves-twice = samme spiller kan trekke to ganger på rad
console-hangs = programmet henger { $when }: det verken spør om noe eller avslutter
console-prints-for-ever = programmet fortsetter å skrive ut { $when }, helt til det blir stoppet
console-after-move = etter et lovlig trekk
console-after-taken = etter et trekk på en opptatt rute
console-after-win = etter en seier
console-after-draw = etter uavgjort
console-erratic = Det er uberegnelig: de samme linjene ga ulike spill i to kjøringer.
console-second-round = svaret "{ $typed }" for en ny runde
console-old-board = { $input } starter den på det gamle brettet
no-interpreter = Fant ingen tolk for { $language } ({ $programs }) i PATH. Installer en, for eksempel pakken { $package } på Debian og Ubuntu.
console-other-mode = Modusen etter { $answers } ble også vurdert.
computer-overwrites = datamaskinen setter merket sitt i en opptatt rute
computer-skips-turn = det kommer ikke noe nytt merke fra datamaskinen når det er dens tur
computer-moves-twice = datamaskinen gjør mer enn ett trekk på én tur
computer-moves-after-win = datamaskinen gjør et trekk etter at spilleren har fått tre på rad
computer-can-be-beaten = datamaskinen kan slås
computer-game-seen = Dette spillet ble sett. Hvis datamaskinen varierer, kan de samme linjene gi et annet:
computer-mode = Etter { $answers }:
computer-unbeatable = Datamaskinen er uslåelig: den svarte alltid likt, og alle spillforløp ble prøvd, i { $games } partier.
computer-beaten = Datamaskinen kan slås. Den korteste seieren som ble funnet: { $input }
computer-beaten-once = Datamaskinen ble slått, men de samme linjene gir ikke alltid det samme spillet. Den korteste seieren som ble sett: { $input }
computer-varies = Datamaskinen ble ikke slått på { $games } partier. De samme linjene gir ikke alltid det samme spillet, så det beviser ikke at den er uslåelig.
computer-broke-off = Datamaskinen ble ikke slått på { $games } partier, men noen partier ble avbrutt, så ikke alle spillforløp ble prøvd.
computer-not-covered = Datamaskinen ble ikke slått på { $games } partier, men ikke alle spillforløp ble prøvd. Lengre --timeout gir flere partier.
computer-varies-cut-short = Datamaskinen ble ikke slått i de { $games } partiene det var tid til. Det er for få, siden de samme linjene ikke alltid gir det samme spillet. En lengre --timeout gir flere partier.
computer-losing-move = Her spilte den { $played }, som taper. Riktig trekk er { $best }.
computer-missed-win = Her spilte den { $played }, som bare gir uavgjort. { $best } vinner.
computer-slower-win = Her spilte den { $played }, som fortsatt vinner, men { $best } vinner raskere.
