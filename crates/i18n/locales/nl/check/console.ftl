### Any console game: what was learned of it, and what it gets wrong.

## What was learned

console-scored = Score: { $score } van de { $total }.
console-file-scored = { $file } is als consolespel gespeeld. Score: { $score } van de { $total }.
console-no-answers = Voor de eerste zet wordt niets gevraagd.
console-answers = Voor de eerste zet krijgt het { $answers }.
console-starts = { $first } begint, tegen { $second }.
console-by-chance = { $first } begon sommige spellen, en { $second } andere.
console-one-mark = Het enige teken dat verscheen is { $mark }.
console-cells = De vakjes typ je, rij voor rij van boven af, als: { $cells }
console-win-told = Bij winst zegt het { $text }.
console-no-win-told = Er zijn geen woorden voor een overwinning herkend.
console-draw-told = Bij gelijkspel zegt het { $text }.
console-no-draw-told = Er zijn geen woorden voor een gelijkspel herkend.
console-then-exits = Als het een spel heeft beëindigd, stopt het.
console-then-asks = Als het een spel heeft beëindigd, wacht het op invoer.
console-then-starts-again = Als het een spel heeft beëindigd, begint het een nieuw.

## The verdicts

console-must-start = Het toeval bepaalt wie begint, en in dit spel moet dat { $mark } zijn.
console-then-shown = Het programma toont dan:
console-other-cause = Ook gezien, in een ander spel: { $cause }.
console-winner-never-named = result is niet beoordeeld en kost niets: de controle kon niet vaststellen of en welke speler als winnaar wordt genoemd.
console-unseen = De schermen laten niet zien of { $criterion } klopt.
console-as-advice = Deze opgave geeft geen vaste tekst voor het consolespel, dus wat volgt is advies en telt niet mee.
console-no-fault = In de spelregels is geen fout gevonden.
console-suggested = Is dit een consolespel met een eigen tekst, voeg dan --exercise console toe om de spelregels te laten beoordelen.

## Faults, each as part of a sentence

console-misplaced = een zet op rij { $row }, kolom { $column } komt in een ander vakje terecht
console-refused = een zet op het vrije vakje in rij { $row }, kolom { $column } verschijnt niet op het bord
console-mark-changes = een zet verandert ook andere vakjes
console-last-mark-missing = op het bord dat na de negende zet wordt getekend ontbreekt die zet
console-crash-at-move = het programma crasht op een geldige zet
console-taken-stops = een bezet vakje stopt het spel, terwijl dezelfde speler opnieuw moet kiezen
console-taken-spoils = nadat een bezet vakje is geweigerd gaat het spel mis, op een manier die zonder die poging niet is gezien
console-never = { $what } beëindigde geen van de testspellen waarin die vóór de negende zet ontstond
console-never-for = { $what } voor { $mark } beëindigde geen van de testspellen waarin die vóór de negende zet ontstond
console-a-win = winst
console-top-row = de bovenste rij
console-middle-row = de middelste rij
console-bottom-row = de onderste rij
console-left-column = de linkerkolom
console-middle-column = de middelste kolom
console-right-column = de rechterkolom
console-falling-diagonal = de diagonaal vanaf linksboven
console-rising-diagonal = de diagonaal vanaf rechtsboven
console-plays-on-after-win = er staan er drie op een rij, maar er wordt nog een zet gevraagd
console-win-not-announced = winst beëindigt het spel zonder de woorden die andere winst wel krijgt
console-crash-at-win = het programma crasht waar het de winst moet melden
console-draw-like-win = gelijkspel eindigt net zo als winst
console-crash-at-draw = het programma crasht waar het gelijkspel moet melden

## Advice

console-advice = Advies, dat niets kost: { $effect }.
console-junk = onzin zoals "{ $typed }"
console-off-board = een vakje buiten het bord zoals "{ $typed }"
console-crashes = { $input } laat het programma crashen
console-ends = { $input } beëindigt het programma
console-loops = { $input } laat het programma doorlopen zonder dat het nog op invoer wacht
console-costs-turn = { $input } kost de beurt
console-places-mark = { $input } zet een teken op het bord
console-ninth-move = de negende zet van een gelijkspel
console-not-drawn = { $input } staat nog niet op het bord wanneer het programma stopt of op invoer wacht

## A program that is not understood

console-not-judged = Het spel is niet begrepen, en dus niet beoordeeld.
console-no-main = Er is geen main om te starten.
console-no-terminal = Voor het spelen is een pseudoterminal nodig, en die heeft de checker alleen op Linux en macOS. Gebruik op Windows WSL.
console-never-reads = Het vroeg niet op tijd om invoer.
console-ends-unread = Het stopte voordat er een zet getypt kon worden.
console-computer = Het lijkt zetten met eigen zetten te beantwoorden, maar die partijen waren op het scherm niet te volgen.
console-no-moves = Er is geen bord van drie bij drie herkend waarop de getypte zetten één voor één verschijnen.
console-no-cells = Het scherm veranderde door wat er werd getypt, maar er is geen manier gevonden om de negen vakjes van een bord van drie bij drie te spelen.
console-crashes-unplayed = Het crashte op wat er werd getypt, en dat was misschien geen geldige zet.
console-seen-at-start = Bij het starten toont het:
console-seen-part = Dit is een deel van wat het toont voordat er iets is getypt:
console-seen-after = Na { $typed } toont het:
console-seen-nothing = Het drukte niets af.
console-try-timeout = Is het alleen traag, verhoog dan --timeout.
console-try-folder = Bestaat het spel uit meer bestanden, controleer dan hun map.
console-try-hints = Als het bord drie bij drie is, kan het helpen om de antwoorden voor de eerste zet te geven, zoals --answers 'Ann;Bo;X', en wat je voor de negen vakjes typt, in leesvolgorde, zoals --cells 'a1;b1;c1;a2;b2;c2;a3;b3;c3'.

## What the machine or the arguments lack

console-hints-need-exercise = --answers en --cells zijn alleen voor de opdracht console.
no-compiler = Er is geen werkende compiler voor { $language } ({ $programs }) gevonden in PATH. Installeer het pakket { $package } op Debian en Ubuntu, of voer op macOS xcode-select --install uit.
no-toolchain = Er is geen werkende compiler voor { $language } ({ $programs }) gevonden in PATH. Installeer een recente van { $website }.
console-untried = Dit lijken andere keuzes uit het menu, en die zijn niet beoordeeld: { $choices }.
console-seen-once = Dit gebeurde één keer, na deze regels:
console-crash-now-and-then = het programma is grillig: het crasht af en toe, maar niet telkens bij dezelfde regels
console-moves-twice = dezelfde speler mag twee keer achter elkaar zetten
console-hangs = het programma loopt vast { $when }: het vraagt niets meer en stopt niet
console-prints-for-ever = het programma blijft uitvoer geven { $when }, tot het wordt gestopt
console-after-move = na een geldige zet
console-after-taken = na een zet op een bezet vakje
console-after-win = na een overwinning
console-after-draw = na een gelijkspel
console-erratic = Het is grillig: dezelfde regels gaven twee keer een ander spel.
console-second-round = het antwoord "{ $typed }" voor een tweede ronde
console-old-board = { $input } begint die op het oude bord
no-interpreter = Er is geen interpreter voor { $language } ({ $programs }) gevonden in PATH. Installeer er een, zoals het pakket { $package } op Debian en Ubuntu.
console-other-mode = De modus na { $answers } is ook beoordeeld.
computer-overwrites = de computer zet op een bezet vakje
computer-skips-turn = in de beurt van de computer verschijnt er geen nieuw teken van hem
computer-moves-twice = de computer doet meer dan één zet in een beurt
computer-moves-after-win = de computer zet nog nadat de speler drie op een rij heeft
computer-can-be-beaten = de computer is te verslaan
computer-game-seen = Dit spel is gezien. Als de computer varieert, kunnen dezelfde regels een ander spel geven:
computer-mode = Na { $answers }:
computer-unbeatable = De computer is onverslaanbaar: hij gaf steeds hetzelfde antwoord, en elk spelverloop is gespeeld, in { $games } partijen.
computer-beaten = De computer is te verslaan. De kortste winst die is gevonden: { $input }
computer-beaten-once = De computer is verslagen, al geven dezelfde regels niet altijd hetzelfde spel. De kortste winst die is gezien: { $input }
computer-varies = De computer is in { $games } partijen niet verslagen. Dezelfde regels geven niet altijd hetzelfde spel, dus dat bewijst niet dat hij onverslaanbaar is.
computer-broke-off = De computer is in { $games } partijen niet verslagen, maar sommige partijen braken af, dus niet elk spelverloop is gespeeld.
computer-not-covered = De computer is in { $games } partijen niet verslagen, maar niet elk spelverloop is gespeeld. Met een langere --timeout worden het meer partijen.
computer-varies-cut-short = De computer is niet verslagen in de { $games } partijen waar tijd voor was. Dat zijn er te weinig, want dezelfde regels geven niet altijd hetzelfde spel. Met een langere --timeout worden er meer gespeeld.
computer-losing-move = Hier speelde hij { $played }, wat verliest. De juiste zet is { $best }.
computer-missed-win = Hier speelde hij { $played }, wat slechts gelijkspel geeft. { $best } wint.
computer-slower-win = Hier speelde hij { $played }, wat nog steeds wint, maar { $best } wint sneller.
