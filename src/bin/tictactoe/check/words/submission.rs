//! The report on a student's files.

use noughts_app::text::{excerpt, phrases};

use super::Words;
use crate::check::criterion::{Criterion, Exercise};
use crate::check::handin::files::{MOST_ENTRIES, Refusal};
use crate::check::verdict::{Skip, Verdict};
use crate::files;

impl Words {
    pub fn exercise(self, exercise: Exercise) -> String {
        match exercise {
            Exercise::Dutch => self.dutch(),
            Exercise::Norwegian => self.norwegian(),
        }
    }

    pub fn verdict(self, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Passed => self.passed(),
            Verdict::Failed { .. } => self.failed(),
            Verdict::Skipped { .. } => self.skipped(),
        }
    }

    pub fn skip(self, criterion: Criterion, reason: Skip) -> String {
        match reason {
            Skip::Because(other) => self.waits_for(criterion.id(), other.id()),
            Skip::NoMain => self.no_main(criterion.id()),
            Skip::UnreadableBoard => self.unreadable_board(criterion.id()),
            Skip::Stopped => self.java_stopped(criterion.id()),
        }
    }

    pub fn refusal(self, name: &str, refusal: &Refusal) -> String {
        let cause = match refusal {
            Refusal::Unreadable(error) => files::cause(error, self.0),
            Refusal::Damaged(detail) => self.bad_zip(excerpt(detail)),
            Refusal::TooManyEntries => self.too_many_files(MOST_ENTRIES),
            Refusal::TooLarge { most_mib } => self.too_large(most_mib),
            Refusal::Escapes(path) => self.path_escapes(excerpt(path)),
        };
        self.cannot_read(excerpt(name), cause)
    }
}

phrases! {
    for Words;

    dutch() {
        en: "the Dutch exercise, Boter-kaas-en-eieren",
        nl: "de Nederlandse opgave, Boter-kaas-en-eieren",
        nb: "den nederlandske oppgaven, Boter-kaas-en-eieren",
    }
    norwegian() {
        en: "the Norwegian exercise, Tre på rad",
        nl: "de Noorse opgave, Tre på rad",
        nb: "den norske oppgaven, Tre på rad",
    }
    scored(file, exercise, score) {
        en: "{file} is {exercise}. Score: {score} of 100.",
        nl: "{file} is {exercise}. Score: {score} van de 100.",
        nb: "{file} er {exercise}. Poeng: {score} av 100.",
    }
    passed() { en: "passed", nl: "goed", nb: "godkjent" }
    failed() { en: "failed", nl: "fout", nb: "feil" }
    skipped() { en: "skipped", nl: "overgeslagen", nb: "hoppet over" }
    nothing_handed_in() {
        en: "Nothing was handed in: there is no .java file with code in it.",
        nl: "Er is niets ingeleverd: er is geen .java-bestand met code.",
        nb: "Ingenting er levert: det finnes ingen .java-fil med kode.",
    }
    does_not_compile() {
        en: "The code does not compile. Mend the first error first; the compiler said:",
        nl: "De code compileert niet. Begin met de eerste fout; de compiler meldde:",
        nb: "Koden kompilerer ikke. Rett den første feilen først; kompilatoren meldte:",
    }
    not_recognised(dutch, norwegian) {
        en: "This is neither exercise. The Dutch one has the methods {dutch}; the Norwegian one has \
             {norwegian}. For a console game alone, use: tictactoe check -- java TicTacToe",
        nl: "Dit is geen van beide opgaven. De Nederlandse heeft de methoden {dutch}; de Noorse heeft \
             {norwegian}. Heb je alleen een consolespel, gebruik dan: tictactoe check -- java TicTacToe",
        nb: "Dette er ingen av oppgavene. Den nederlandske har metodene {dutch}; den norske har \
             {norwegian}. Har du bare et konsollspill, kan du bruke: tictactoe check -- java TicTacToe",
    }
    shortest_calls() {
        en: "These are the shortest calls that go wrong. Paste them into a main to see it yourself:",
        nl: "Dit zijn de kortste aanroepen die misgaan. Plak ze in een main om het zelf te zien:",
        nb: "Dette er de korteste kallene som går galt. Lim dem inn i en main for å se selv:",
    }
    retold() {
        en: "Only the boards, the turns and the result count here, so your output is shown in the \
             exercise's own frame and words.",
        nl: "Hier tellen alleen de borden, de beurten en de uitslag; daarom zie je je uitvoer met het \
             kader en de woorden van de opgave.",
        nb: "Her teller bare brettene, turene og resultatet, så utskriften din vises med oppgavens \
             egen ramme og egne ord.",
    }
    certain(cause) { en: "Cause: {cause}.", nl: "Oorzaak: {cause}.", nb: "Årsak: {cause}." }
    on_own_line(line, file) {
        en: "It happened on line {line} of {file}:",
        nl: "Het gebeurde op regel {line} van {file}:",
        nb: "Det skjedde på linje {line} i {file}:",
    }
    no_exception() { en: "(no exception)", nl: "(geen exception)", nb: "(ikke noe unntak)" }
    no_answer() { en: "(no answer)", nl: "(geen antwoord)", nb: "(ikke noe svar)" }
    never_returns() {
        en: "(no answer in time; a loop may never end)",
        nl: "(geen antwoord binnen de tijd; misschien eindigt een lus nooit)",
        nb: "(ikke svar i tide; kanskje en løkke aldri tar slutt)",
    }
    waits_for(criterion, other) {
        en: "{criterion} cannot be judged in full until {other} is right.",
        nl: "{criterion} is pas helemaal te beoordelen als {other} klopt.",
        nb: "{criterion} kan ikke vurderes fullt ut før {other} er riktig.",
    }
    no_main(criterion) {
        en: "{criterion} is not judged: there is no main yet.",
        nl: "{criterion} is niet beoordeeld: er is nog geen main.",
        nb: "{criterion} er ikke vurdert: det finnes ingen main ennå.",
    }
    unreadable_board(criterion) {
        en: "{criterion} is not judged: no board could be read in the output.",
        nl: "{criterion} is niet beoordeeld: in de uitvoer is geen bord te herkennen.",
        nb: "{criterion} er ikke vurdert: det var ikke mulig å lese noe brett i utskriften.",
    }
    java_stopped(criterion) {
        en: "{criterion} is not judged in full: the code ended or stalled Java itself.",
        nl: "{criterion} is niet helemaal beoordeeld: de code liet Java zelf stoppen of vastlopen.",
        nb: "{criterion} er ikke vurdert fullt ut: koden fikk selve Java til å stoppe eller henge.",
    }
    console_not_judged() {
        en: "The console game is not judged, since this exercise gives it no fixed text.",
        nl: "Het consolespel is niet beoordeeld, omdat deze opgave er geen vaste tekst voor geeft.",
        nb: "Konsollspillet er ikke vurdert, siden denne oppgaven ikke har noen fast tekst for det.",
    }
    not_confined() {
        en: "The code is not confined here, and runs with your own rights. Confining it needs Landlock, \
             in Linux 6.7 or later.",
        nl: "De code is hier niet afgeschermd en draait met jouw rechten. Afschermen kan alleen met \
             Landlock, in Linux 6.7 of nieuwer.",
        nb: "Koden er ikke isolert her, og kjører med dine rettigheter. Isolering krever \
             Landlock, i Linux 6.7 eller nyere.",
    }
    no_jdk(version) {
        en: "No JDK was found on PATH or in JAVA_HOME. Install JDK {version} or later, such as Temurin \
             from adoptium.net, or the package default-jdk on Debian and Ubuntu.",
        nl: "Er is geen JDK gevonden in PATH of JAVA_HOME. Installeer JDK {version} of nieuwer, zoals \
             Temurin van adoptium.net, of het pakket default-jdk op Debian en Ubuntu.",
        nb: "Fant ingen JDK i PATH eller JAVA_HOME. Installer JDK {version} eller nyere, for eksempel \
             Temurin fra adoptium.net, eller pakken default-jdk på Debian og Ubuntu.",
    }
    old_jdk(found, version) {
        en: "JDK {found} is too old. Install JDK {version} or later, such as Temurin from adoptium.net, \
             and put it on PATH or in JAVA_HOME.",
        nl: "JDK {found} is te oud. Installeer JDK {version} of nieuwer, zoals Temurin van adoptium.net, \
             en zet die in PATH of JAVA_HOME.",
        nb: "JDK {found} er for gammel. Installer JDK {version} eller nyere, for eksempel Temurin fra \
             adoptium.net, og legg den i PATH eller JAVA_HOME.",
    }
    cannot_read(file, cause) {
        en: "Could not read {file}: {cause}",
        nl: "Kan {file} niet lezen: {cause}",
        nb: "Kunne ikke lese {file}: {cause}",
    }
    bad_zip(detail) {
        en: "it is not a zip that can be opened ({detail}).",
        nl: "het is geen zip die te openen is ({detail}).",
        nb: "det er ikke en zip som kan åpnes ({detail}).",
    }
    too_many_files(most) {
        en: "it holds too many files (the limit is {most}, and a tenth of that for a zip within).",
        nl: "er zitten te veel bestanden in (hoogstens {most}, en een tiende daarvan voor een zip erin).",
        nb: "den har for mange filer (grensen er {most}, og en tidel av det for en zip inni).",
    }
    too_large(most) {
        en: "it is too large (over {most} MiB, unpacked).",
        nl: "het is te groot (uitgepakt meer dan {most} MiB).",
        nb: "den er for stor (over {most} MiB utpakket).",
    }
    path_escapes(path) {
        en: "the path \"{path}\" leads out of the zip.",
        nl: "het pad \"{path}\" wijst buiten de zip.",
        nb: "stien \"{path}\" fører ut av zip-filen.",
    }
}
