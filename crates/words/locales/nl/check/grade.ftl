### The pages about a whole class.

is-missing = niets ingeleverd
is-unreadable = is niet te lezen
is-uncompilable = compileert niet
is-unrecognised = geen van beide opgaven
is-wrong = { $criterion } klopt niet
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
no-students = In { $export } is geen inzending gevonden: er zit geen bronbestand, zip of map in.
emitted-exercise = De opgave voor Dodona staat in { $folder }.
