### The pages about a whole class.

is-missing = ingenting levert
is-uncompilable = kompilerer ikke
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
class-summary = { $passed } av { $students } fikk alt godkjent.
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
stopped-compiling = Kompilatoren ble ikke ferdig: den krasjet, eller gikk tom for tid, minne eller diskplass. Hvis maskinen var opptatt, prøv igjen med færre --jobs eller lengre --timeout.
stopped-by-error = Programmet kunne ikke vurderes ferdig. Systemet sa: { $cause }
export-unclear = Eksporten { $export } er ikke til å forstå, så ingen ble vurdert. { $why }
export-empty = Den er tom.
export-no-students = Den har ingen kildefil, zip eller mappe, bare { $seen }.
export-one-project = Den ser ut som arbeidet til én student: { $seen }. Vurder det med tictactoe check, eller gi hver student en mappe.
export-exercises = Den har flere oppgaver som kan være den rette: { $seen }. Eksporter bare én av dem.
export-classes = Mappene ser ut til å ha flere studenter hver: { $seen }. Vurder én mappe om gangen, eller gi hver student en mappe øverst.
export-undated = Datoene viser ikke hvilket forsøk som er det siste: { $seen }. Fjern de tidligere forsøkene.
info-lacks-ids = info.csv gir ingen id for noen av studentene, så den står tom. Kolonnene filename, id og full_name trengs, i UTF-8, slik Dodona skriver filen.
is-not-judged = ikke vurdert
class-mean = Gjennomsnittet er { $mean } poeng.
class-mean-of-judged = Gjennomsnittet er { $mean } poeng, regnet av { $judged } med poengsum.
mark-by-hand = Må rettes for hånd
mark-by-hand-explained = Dette arbeidet kunne ikke vurderes. Det har ingen poengsum, og er holdt utenfor gjennomsnittet og de vanligste feilene.
why-not-judged = Årsak
graded-in-part = Ikke vurdert, og derfor uten poengsum: { $count }. Det arbeidet står først i oversikten, og må rettes for hånd.
edits-kept = Disse resultatene er endret for hånd, og er tatt vare på i { $folder }: { $files }
earlier-results-kept = Det er ukjent om de tidligere resultatene er endret for hånd, så alle er tatt vare på i { $folder }
cannot-confine = Ingen ble vurdert: studentenes kode kan ikke isoleres her, og kunne lest, endret og sendt alt det du kan. Isolering krever Landlock, i Linux 5.13 eller nyere på x86-64 eller 64-biters ARM.
cannot-confine-tool = Ingen ble vurdert: denne installasjonen av { $language } starter ikke når den er isolert, og kode uten isolering kunne lest, endret og sendt alt det du kan. Distribusjonens egen pakke virker kanskje.
use-a-container =
    Rett i en container eller virtuell maskin som ikke har noe annet av ditt, og legg til --unconfined der. Med et IMAGE som har tictactoe og kompilatorene (docs/grading.md viser ett):
    docker run --rm --network none -v "$PWD/export.zip:/export.zip:ro" -v "$PWD/results:/results" IMAGE tictactoe grade /export.zip --out /results --unconfined
