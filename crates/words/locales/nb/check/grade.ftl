### The pages about a whole class.

is-missing = ingenting levert
is-unreadable = kan ikke leses
is-uncompilable = kompilerer ikke
is-unrecognised = ingen av oppgavene
is-wrong = { $criterion } er feil
overview = Klassen
commonest-mistakes = De vanligste feilene
how-many = Antall
mistake-heading = Feil
student = Student
students = Studenter
criterion = Del
result = Resultat
points = Poeng
class-summary = { $passed } av { $students } fikk alt godkjent. Gjennomsnittet er { $mean } poeng.
confined = Hver innlevering ble kjørt isolert i sin egen mappe.
graded = { $passed } av { $students } fikk alt godkjent. Resultatene står i { $sheet }, og oversikten i { $overview }.
no-students = Fant ingen innlevering i { $export }: den har ingen kildefil, zip eller mappe.
emitted-exercise = Oppgaven for Dodona ligger i { $folder }.
