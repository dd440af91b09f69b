//! The pages about a whole class.

use noughts_app::text::phrases;

use super::Words;
use crate::check::submission::Assessment;

impl Words {
    /// In a word or two.
    pub fn assessment(self, assessment: &Assessment) -> String {
        match assessment {
            Assessment::Missing => self.is_missing(),
            Assessment::Unreadable(..) => self.is_unreadable(),
            Assessment::DoesNotCompile { .. } => self.is_uncompilable(),
            Assessment::NotRecognised => self.is_unrecognised(),
            Assessment::Judged { .. } if assessment.has_passed() => self.passed(),
            Assessment::Judged { .. } => self.failed(),
        }
    }
}

phrases! {
    for Words;

    is_missing() { en: "nothing handed in", nl: "niets ingeleverd", nb: "ingenting levert" }
    is_unreadable() { en: "cannot be read", nl: "is niet te lezen", nb: "kan ikke leses" }
    is_uncompilable() { en: "does not compile", nl: "compileert niet", nb: "kompilerer ikke" }
    is_unrecognised() { en: "neither exercise", nl: "geen van beide opgaven", nb: "ingen av oppgavene" }
    is_wrong(criterion) { en: "{criterion} is wrong", nl: "{criterion} klopt niet", nb: "{criterion} er feil" }
    overview() { en: "The class", nl: "De klas", nb: "Klassen" }
    commonest_mistakes() { en: "The commonest mistakes", nl: "De meest gemaakte fouten", nb: "De vanligste feilene" }
    how_many() { en: "How many", nl: "Aantal", nb: "Antall" }
    mistake() { en: "Mistake", nl: "Fout", nb: "Feil" }
    student() { en: "Student", nl: "Student", nb: "Student" }
    students() { en: "Students", nl: "Studenten", nb: "Studenter" }
    criterion() { en: "Part", nl: "Onderdeel", nb: "Del" }
    result() { en: "Result", nl: "Resultaat", nb: "Resultat" }
    points() { en: "Points", nl: "Punten", nb: "Poeng" }
    class_summary(students, passed, mean) {
        en: "{passed} of {students} passed everything. The mean score is {mean}.",
        nl: "Alles goed: {passed} van de {students}. De gemiddelde score is {mean}.",
        nb: "{passed} av {students} fikk alt godkjent. Gjennomsnittet er {mean} poeng.",
    }
    confined() {
        en: "Each submission ran confined to a folder of its own.",
        nl: "Elke inzending draaide afgeschermd, in een eigen map.",
        nb: "Hver innlevering ble kjørt isolert i sin egen mappe.",
    }
    graded(students, passed, sheet, overview) {
        en: "{passed} of {students} passed everything. The grades are in {sheet}, and the overview is {overview}.",
        nl: "Alles goed: {passed} van de {students}. De cijfers staan in {sheet}, en het overzicht in {overview}.",
        nb: "{passed} av {students} fikk alt godkjent. Resultatene står i {sheet}, og oversikten i {overview}.",
    }
    no_students(export) {
        en: "No submission was found in {export}: it has no .java file, zip or folder.",
        nl: "In {export} is geen inzending gevonden: er zit geen .java-bestand, zip of map in.",
        nb: "Fant ingen innlevering i {export}: den har ingen .java-fil, zip eller mappe.",
    }
    emitted_exercise(folder) {
        en: "The exercise for Dodona is in {folder}.",
        nl: "De opgave voor Dodona staat in {folder}.",
        nb: "Oppgaven for Dodona ligger i {folder}.",
    }
}
