### The pages about a whole class.

is-missing = niets ingeleverd
is-unreadable = is niet te lezen
is-uncompilable = compileert niet
is-unrecognised = geen van beide opgaven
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
class-summary = Alles goed: { $passed } van de { $students }. De gemiddelde score is { $mean }.
confined = Elke inzending draaide afgeschermd, in een eigen map.
graded = Alles goed: { $passed } van de { $students }. De cijfers staan in { $sheet }, en het overzicht in { $overview }.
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
stopped-compiling = De compiler was niet op tijd klaar, dus het programma heeft nog geen punten. Had deze computer het druk, probeer het dan opnieuw met minder --jobs of een langere --timeout.
stopped-by-error = Het programma kon niet tot het einde worden beoordeeld en heeft nog geen punten; misschien heeft het de map veranderd waarin het draaide. Het systeem zei: { $cause }
export-unclear = De export { $export } is niet te begrijpen, dus niemand is beoordeeld. { $why }
export-empty = Hij is leeg.
export-no-students = Er staat geen bronbestand, zip of map in, alleen { $seen }.
export-one-project = Het lijkt het werk van één student: { $seen }. Beoordeel dat met tictactoe check, of geef elke student een map.
export-exercises = Er staan meerdere oefeningen in die bedoeld kunnen zijn: { $seen }. Exporteer er maar één.
export-classes = De mappen lijken elk meerdere studenten te bevatten: { $seen }. Beoordeel één map tegelijk, of geef elke student bovenaan een map.
export-undated = Uit de datums blijkt niet welke poging de laatste is: { $seen }. Verwijder de eerdere pogingen.
info-lacks-ids = info.csv geeft voor sommige studenten geen id, dus dat blijft leeg. De kolommen filename, id en full_name zijn nodig, in UTF-8, zoals Dodona het schrijft.
