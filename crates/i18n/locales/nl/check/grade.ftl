### The pages about a whole class.

is-missing = niets ingeleverd
is-uncompilable = compileert niet
is-wrong = { $criterion } klopt niet
is-unfinished = nog niets werkt
overview = De klas
commonest-mistakes = De meest gemaakte fouten
how-many = Aantal
mistake-heading = Fout
student = Student
students = Studenten
criterion = Onderdeel
result = Resultaat
points = Punten
class-summary =
    { $passed ->
        [one] 1 van de { $students } inzendingen is foutloos.
       *[other] { $passed } van de { $students } inzendingen zijn foutloos.
    }
confined = Elke inzending draaide afgeschermd, in een eigen map.
graded =
    { $passed ->
        [one] 1 van de { $students } inzendingen is foutloos.
       *[other] { $passed } van de { $students } inzendingen zijn foutloos.
    } De cijfers staan in { $sheet }, en het overzicht in { $overview }.
emitted-exercise = De opgave voor Dodona staat in { $folder }.
class-unfinished = Pas { $done } van de { $students } studenten zijn beoordeeld. Het nakijken is nog bezig, of is afgebroken.
several-versions = Meer dan één versie
judged-file = Beoordeeld
not-judged = Niet beoordeeld
earlier-tries =
    { $tries ->
        [one] één eerdere poging
       *[other] { $tries } eerdere pogingen
    }
other-versions = Het beoordeelde bestand is { $file }. Niet beoordeeld: { $others }.
is-stopped = is gestopt
stopped-by-quota = Het programma is gestopt en krijgt geen punten: het gebruikte meer dan { $quota }.
quota-files = { $most } bestanden
quota-disk = { $most } MiB schijfruimte
quota-processes = { $most } processen
quota-threads = { $most } threads
quota-memory = { $most } MiB geheugen
stopped-compiling = De compiler is niet klaargekomen: hij is gecrasht, of had te weinig tijd, geheugen of schijfruimte. Had deze computer het druk, probeer het dan opnieuw met minder --jobs of een langere --timeout.
stopped-by-error = Het programma kon niet tot het einde worden beoordeeld. Het systeem zei: { $cause }
export-unclear = De export { $export } is niet te begrijpen, dus niemand is beoordeeld. { $why }
export-empty = Hij is leeg.
export-no-students = Er staat geen bronbestand, zip of map in, alleen { $seen }.
export-one-project = Het lijkt het werk van één student: { $seen }. Beoordeel dat met tictactoe check, of geef elke student een map.
export-exercises = Er staan meerdere oefeningen in die bedoeld kunnen zijn: { $seen }. Exporteer er maar één.
export-classes = De mappen lijken elk meerdere studenten te bevatten: { $seen }. Beoordeel één map tegelijk, of geef elke student bovenaan een map.
export-undated = Uit de datums blijkt niet welke poging de laatste is: { $seen }. Verwijder de eerdere pogingen.
info-lacks-ids = info.csv geeft voor sommige studenten geen id, dus dat blijft leeg. De kolommen filename, id en full_name zijn nodig, in UTF-8, zoals Dodona het schrijft.
is-not-judged = niet beoordeeld
class-mean = De gemiddelde score is { $mean }.
class-mean-of-judged = De gemiddelde score is { $mean }, over de { $judged } met een score.
mark-by-hand = Met de hand nakijken
mark-by-hand-explained = Dit werk kon niet worden beoordeeld. Het heeft geen score, en telt niet mee in het gemiddelde en de meest gemaakte fouten.
why-not-judged = Reden
graded-in-part = Niet beoordeeld, en dus zonder score: { $count }. Dat werk staat bovenaan het overzicht, om met de hand na te kijken.
edits-kept = Deze resultaten zijn met de hand gewijzigd, en zijn bewaard in { $folder }: { $files }. Een correctie die moet blijven, hoort in overrides.csv.
earlier-results-kept = Het is niet bekend of de eerdere resultaten met de hand zijn gewijzigd, dus ze zijn allemaal bewaard in { $folder }
cannot-confine = Niemand is beoordeeld: de code van de studenten is hier niet af te schermen, en zou alles kunnen lezen, wijzigen en versturen wat jij kunt. Afschermen kan alleen met Landlock, in Linux 5.13 of nieuwer op x86-64 of 64-bits ARM.
cannot-confine-tool = Niemand is beoordeeld: deze installatie van { $language } start niet als ze is afgeschermd, en code zonder afscherming zou alles kunnen lezen, wijzigen en versturen wat jij kunt. Het pakket van je distributie werkt misschien wel.
use-a-container =
    Kijk na in een container of virtuele machine waarin verder niets van jou staat, en voeg daar --unconfined toe. Met een IMAGE dat tictactoe en de compilers bevat (in docs/grading.md staat er een):
    docker run --rm --network none -v "$PWD/export.zip:/export.zip:ro" -v "$PWD/results:/results" IMAGE tictactoe grade /export.zip --out /results --unconfined
export-namesakes = Het werk is niet bij de eerdere exports te voegen, want een naam kan slaan op elk van { $seen }. Noem de map zoals die student hier heet, met het id.
grade-decimal-sign = ,
graded-unchanged = Ongewijzigd, en dus niet opnieuw beoordeeld: { $count }.
graded-overridden = Toegepaste regels uit overrides.csv: { $count }.
graded-awaiting-marks = Zonder score tot je zelf punten geeft: { $count }. Vul { $template } in, en sla het in dezelfde map op als overrides.csv.
label-constructor = constructor
label-play = spelverloop
label-wording = exacte tekst
label-moves = zetten
label-taken = bezet vakje
label-wins = winnen
label-result = uitslag
label-draw = gelijkspel
is-late = te laat
handed-in-on = Ingeleverd op { $date }.
handed-in-late = Te laat ingeleverd.
checked-on = Nagekeken op { $date } met tictactoe { $version }.
own-source = Je code
source-left-out = Op deze pagina is geen plaats voor dit bestand.
final-score = Je score is { $score } van de { $total }.
final-score-by-teacher = Je docent heeft je score vastgesteld op { $score } van de { $total }.
final-score-awaited = Er is nog geen eindscore: je docent moet nog punten geven.
teachers-remark = Je docent schrijft: { $remark }
checkers-result = Wat de checker vond
checkers-sum = Zo komt de score van de checker tot stand, zonder de punten van je docent:
checkers-score = Checker
set-by-teacher = gegeven door de docent
marks-awaited = Deze studenten hebben pas een score als overrides.csv hun punten heeft voor { $criteria }:
how-to-override = Punten geven of een score corrigeren? Vul { $template } in, sla het naast deze pagina op als overrides.csv, en kijk opnieuw na.
teachers-changes = Correcties en opmerkingen van de docent
remark-heading = Opmerking
label-unbeatable = onverslaanbaar
choice-given = Nagekeken als { $exercise }, op { $total } punten, zoals --exercise aangeeft.
choice-recognised = Nagekeken als { $exercise }, op { $total } punten. Die is gekozen omdat het meeste werk de namen uit die opgave heeft. Heb je eigen punten of teksten, voeg dan --exercise toe met je bestand.
choice-guessed = Nagekeken als { $exercise }, op { $total } punten. Dat is een gok, want uit het werk blijkt niet welke opgave je hebt gegeven. Geef die op met --exercise voordat je deze scores gebruikt.
choice-unknown = De opgave is onbekend, want niemand heeft broncode ingeleverd die de checker leest. Geef de opgave op met --exercise.
choice-changed = De opgave is veranderd: de eerdere resultaten in deze map waren voor { $earlier }, en zijn vervangen.
choice-left-out = Er is niets nagekeken of gewijzigd. De resultaten in deze map zijn voor de opgave { $earlier }, die met --exercise was opgegeven. Geef --exercise opnieuw op, of kies een andere map.
not-judged-in-full = niet volledig beoordeeld
teachers-points = Met de punten van je docent
marked-in-checkers-place = De checker kon dit werk niet helemaal beoordelen, dus je docent heeft het nagekeken.
sum-from-checker = de punten van de checker
sum-teacher-gives = { $criterion }: je docent geeft { $points } van de { $most }
sum-not-marked = { $criterion }: nog niet nagekeken, hoogstens { $most }
sum-teacher-sets = je docent heeft de score als geheel vastgesteld
sum-final = eindscore
