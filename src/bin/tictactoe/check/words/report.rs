//! The checker's report.

use noughts_app::text::phrases;

use super::Words;
use crate::check::run::Ending;

impl Words {
    /// `None` if the program ended as it should.
    pub fn ending(self, ending: Ending) -> Option<String> {
        match ending {
            Ending::TimedOut => Some(self.timed_out()),
            Ending::EndlessOutput => Some(self.endless_output()),
            Ending::Exited(0) => None,
            Ending::Exited(code) => Some(self.exit_status(code)),
            Ending::Crashed(status) => Some(self.crashed(status)),
        }
    }
}

phrases! {
    for Words;

    all_passed(total) {
        en: "All {total} games passed.",
        nl: "Alle {total} spellen zijn geslaagd.",
        nb: "Alle de {total} spillene er godkjent.",
    }
    some_passed(passed, total) {
        en: "{passed} of {total} games passed.",
        nl: "{passed} van de {total} spellen zijn geslaagd.",
        nb: "{passed} av {total} spill er godkjent.",
    }
    rest_skipped(skipped) {
        en: "The program kept running out of time, so {skipped} were skipped.",
        nl: "Het programma kwam steeds tijd tekort; daarom zijn er {skipped} overgeslagen.",
        nb: "Programmet brukte stadig for lang tid, så {skipped} ble hoppet over.",
    }
    not_played() { en: "Not played.", nl: "Niet gespeeld.", nb: "Ikke spilt." }
    did_not_start() {
        en: "The program did not start: it stopped before it printed or read anything. It said:",
        nl: "Het programma is niet gestart: het stopte voordat het iets schreef of las. Het meldde:",
        nb: "Programmet startet ikke: det stoppet før det skrev eller leste noe. Det meldte:",
    }
    shortest_game() {
        en: "This is the shortest failing game found. To see it yourself, type these lines:",
        nl: "Dit is het kortste gevonden spel dat misgaat. Typ deze regels om het zelf te zien:",
        nb: "Dette er det korteste spillet vi fant som feiler. Skriv disse linjene for å se selv:",
    }
    first_difference(line) {
        en: "The output first differs on line {line}.",
        nl: "De uitvoer wijkt voor het eerst af op regel {line}.",
        nb: "Det første avviket i utskriften er på linje {line}.",
    }
    before_input(line) {
        en: "The output first differs on line {line}, before any move:",
        nl: "De uitvoer wijkt voor het eerst af op regel {line}, nog voor de eerste zet:",
        nb: "Det første avviket i utskriften er på linje {line}, før første trekk:",
    }
    after_input(line, number, cell) {
        en: "The output first differs on line {line}, after input line {number} ({cell}):",
        nl: "De uitvoer wijkt voor het eerst af op regel {line}, na invoerregel {number} ({cell}):",
        nb: "Det første avviket i utskriften er på linje {line}, etter inntastet linje {number} ({cell}):",
    }
    the_line_itself() {
        en: "The line that differs, with · for a space:",
        nl: "De regel die afwijkt, met · voor een spatie:",
        nb: "Linjen som avviker, med · for mellomrom:",
    }
    expected() { en: "expected", nl: "verwacht", nb: "forventet" }
    actual() { en: "actual", nl: "gekregen", nb: "faktisk" }
    end_of_output() { en: "(no more output)", nl: "(geen uitvoer meer)", nb: "(ikke mer utskrift)" }
    empty_line() { en: "(an empty line)", nl: "(een lege regel)", nb: "(en tom linje)" }
    in_this_game(symptom) {
        en: "In this game: {symptom}.",
        nl: "In dit spel: {symptom}.",
        nb: "I dette spillet: {symptom}.",
    }
    likely_cause(cause) {
        en: "Likely cause: {cause}.",
        nl: "Waarschijnlijke oorzaak: {cause}.",
        nb: "Sannsynlig årsak: {cause}.",
    }
    standard_error() {
        en: "It wrote this to standard error, which is not judged:",
        nl: "Het schreef dit naar de foutuitvoer (standard error), die niet meetelt:",
        nb: "Det skrev dette til feilutskriften (standard error), som ikke vurderes:",
    }
    timed_out() {
        en: "The program did not end in time and was stopped; if it is only slow, raise --timeout.",
        nl: "Het programma was niet op tijd klaar en is gestopt; is het alleen traag, verhoog dan \
             --timeout.",
        nb: "Programmet ble ikke ferdig i tide og ble stoppet; er det bare tregt, kan du øke --timeout.",
    }
    endless_output() {
        en: "The program printed far too much output and was stopped; a loop may never end.",
        nl: "Het programma gaf veel te veel uitvoer en is gestopt; misschien eindigt een lus nooit.",
        nb: "Programmet skrev ut altfor mye og ble stoppet; kanskje en løkke aldri tar slutt.",
    }
    exit_status(code) {
        en: "The program ended with exit status {code} instead of 0.",
        nl: "Het programma eindigde met afsluitcode {code} in plaats van 0.",
        nb: "Programmet avsluttet med returkode {code} i stedet for 0.",
    }
    crashed(signal) {
        en: "The program crashed ({signal}).",
        nl: "Het programma is gecrasht ({signal}).",
        nb: "Programmet krasjet ({signal}).",
    }
    input_unread() {
        en: "The program never read its input.",
        nl: "Het programma heeft zijn invoer niet gelezen.",
        nb: "Programmet leste aldri inndataene sine.",
    }
    cannot_start(program, cause) {
        en: "Could not start {program}: {cause}",
        nl: "Kan {program} niet starten: {cause}",
        nb: "Kunne ikke starte {program}: {cause}",
    }
    emitted(games, folder) {
        en: "{games} games are in {folder}, as .in and .out files.",
        nl: "In {folder} staan {games} spellen, als .in- en .out-bestanden.",
        nb: "{games} spill ligger i {folder}, som .in- og .out-filer.",
    }
    other_file_in_the_way() {
        en: "another file has that name, so nothing was written; choose an empty folder.",
        nl: "een ander bestand heet al zo, dus er is niets geschreven; kies een lege map.",
        nb: "en annen fil har det navnet, så ingenting ble skrevet; velg en tom mappe.",
    }
}
