### The pages about a whole class.

is-missing = ingenting levert
is-unreadable = kan ikke leses
is-uncompilable = kompilerer ikke
is-unrecognised = ingen av oppgavene
is-wrong = { $criterion } er feil
is-unfinished = ingenting virker ennå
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
emitted-exercise = Oppgaven for Dodona ligger i { $folder }.
class-unfinished = Bare { $done } av { $students } studenter er vurdert. Rettingen pågår fortsatt, eller ble avbrutt.
several-versions = Mer enn én versjon
judged-file = Vurdert
not-judged = Ikke vurdert
earlier-tries =
    { $tries ->
        [one] ett tidligere forsøk
       *[other] { $tries } tidligere forsøk
    }
other-versions = Filen som ble vurdert, er { $file }. Ikke vurdert: { $others }.
is-stopped = ble stoppet
stopped-by-quota = Programmet ble stoppet og får ingen poeng: det brukte mer enn { $quota }.
quota-files = { $most } filer
quota-disk = { $most } MiB diskplass
quota-processes = { $most } prosesser
quota-threads = { $most } tråder
quota-memory = { $most } MiB minne
stopped-compiling = Kompilatoren ble ikke ferdig i tide, så programmet har ingen poeng ennå. Hvis maskinen var opptatt, prøv igjen med færre --jobs eller lengre --timeout.
stopped-by-error = Programmet kunne ikke vurderes ferdig og har ingen poeng ennå; det kan ha endret mappen det kjørte i. Systemet sa: { $cause }
export-unclear = Eksporten { $export } er ikke til å forstå, så ingen ble vurdert. { $why }
export-empty = Den er tom.
export-no-students = Den har ingen kildefil, zip eller mappe, bare { $seen }.
export-one-project = Den ser ut som arbeidet til én student: { $seen }. Vurder det med tictactoe check, eller gi hver student en mappe.
export-exercises = Den har flere oppgaver som kan være den rette: { $seen }. Eksporter bare én av dem.
export-classes = Mappene ser ut til å ha flere studenter hver: { $seen }. Vurder én mappe om gangen, eller gi hver student en mappe øverst.
export-undated = Datoene viser ikke hvilket forsøk som er det siste: { $seen }. Fjern de tidligere forsøkene.
info-lacks-ids = info.csv gir ingen id for noen av studentene, så den står tom. Kolonnene filename, id og full_name trengs, i UTF-8, slik Dodona skriver filen.
