//! Saving and loading.

use super::phrases;

phrases! {
    saved(file) {
        en: "The game is saved in {file}.",
        nl: "Het spel is opgeslagen in {file}.",
        nb: "Spillet er lagret i {file}.",
    }
    save_needs_a_name() {
        en: "Give a file name too, as in: save game.toml",
        nl: "Geef ook een bestandsnaam, bijvoorbeeld: opslaan spel.toml",
        nb: "Oppgi også et filnavn, for eksempel: lagre spill.toml",
    }
    cannot_write(file, cause) {
        en: "Could not save {file}: {cause}",
        nl: "Kan {file} niet opslaan: {cause}",
        nb: "Kunne ikke lagre {file}: {cause}",
    }
    cannot_load(file, cause) {
        en: "Could not load {file}: {cause}",
        nl: "Kan {file} niet laden: {cause}",
        nb: "Kunne ikke laste inn {file}: {cause}",
    }
    cannot_autosave(cause) {
        en: "This game cannot be kept for --resume: {cause}",
        nl: "Dit spel kan niet worden bewaard voor --resume: {cause}",
        nb: "Dette spillet kan ikke lagres for --resume: {cause}",
    }
    nothing_to_resume() {
        en: "There is no game to resume.",
        nl: "Er is geen spel om te hervatten.",
        nb: "Det er ikke noe spill å fortsette.",
    }
    nothing_to_review() {
        en: "No game has been played on a terminal yet; give a file, a link or --moves.",
        nl: "Er is nog geen spel in een terminal gespeeld; geef een bestand, een link of --moves op.",
        nb: "Du har ikke spilt i en terminal ennå; oppgi en fil, en lenke eller --moves.",
    }
    not_found() {
        en: "the file or folder does not exist.",
        nl: "het bestand of de map bestaat niet.",
        nb: "filen eller mappen finnes ikke.",
    }
    permission_denied() {
        en: "permission is denied.",
        nl: "de toegang is geweigerd.",
        nb: "du har ikke tilgang.",
    }
    unreadable() { en: "it cannot be read.", nl: "het is niet te lezen.", nb: "den kan ikke leses." }
    is_a_folder() { en: "it is a folder.", nl: "het is een map.", nb: "det er en mappe." }
    names_a_folder() {
        en: "that is the name of a folder; add the name of a file.",
        nl: "dat is de naam van een map; zet er een bestandsnaam achter.",
        nb: "det er navnet på en mappe; legg til et filnavn.",
    }
    would_replace() {
        en: "it exists and is not a saved game of this program; choose another name.",
        nl: "het bestaat al en is geen opgeslagen spel van dit programma; kies een andere naam.",
        nb: "filen finnes og er ikke et lagret spill fra dette programmet; velg et annet navn.",
    }
    file_is_empty() { en: "the file is empty.", nl: "het bestand is leeg.", nb: "filen er tom." }
    file_too_large() {
        en: "the file is too large (over 1 MiB).",
        nl: "het bestand is te groot (meer dan 1 MiB).",
        nb: "filen er for stor (over 1 MiB).",
    }
    cannot_open_link(cause) {
        en: "Could not open the link: {cause}",
        nl: "Kan de link niet openen: {cause}",
        nb: "Kunne ikke åpne lenken: {cause}",
    }
    link_too_long() {
        en: "it is too long (over 16 KiB).",
        nl: "hij is te lang (meer dan 16 KiB).",
        nb: "den er for lang (over 16 KiB).",
    }
    link_without_game() {
        en: "it holds no game; that would come after a #.",
        nl: "er staat geen spel in; dat hoort na een # te komen.",
        nb: "den inneholder ikke noe spill; det skal stå etter en #.",
    }
    repeated_key(key) {
        en: "The key \"{key}\" is given twice.",
        nl: "De sleutel \"{key}\" staat er twee keer in.",
        nb: "Nøkkelen \"{key}\" er oppgitt to ganger.",
    }
    damaged(detail) {
        en: "it is damaged ({detail}).",
        nl: "het is beschadigd ({detail}).",
        nb: "det er skadet ({detail}).",
    }
    on_line(line, cause) {
        en: "line {line}: {cause}",
        nl: "regel {line}: {cause}",
        nb: "linje {line}: {cause}",
    }
    not_toml(detail) {
        en: "This is not valid TOML ({detail}).",
        nl: "Dit is geen geldige TOML ({detail}).",
        nb: "Dette er ikke gyldig TOML ({detail}).",
    }
    missing_key(key) {
        en: "the key \"{key}\" is missing.",
        nl: "de sleutel \"{key}\" ontbreekt.",
        nb: "nøkkelen \"{key}\" mangler.",
    }
    unknown_key(key, known) {
        en: "The key \"{key}\" is unknown; the keys are {known}.",
        nl: "De sleutel \"{key}\" is onbekend; de sleutels zijn {known}.",
        nb: "Nøkkelen \"{key}\" er ukjent; nøklene er {known}.",
    }
    bad_value(key, example) {
        en: "The value of \"{key}\" should look like {example}.",
        nl: "De waarde van \"{key}\" hoort eruit te zien als {example}.",
        nb: "Verdien til \"{key}\" skal se ut som {example}.",
    }
    rule_needs_format() {
        en: "The key \"rule\" needs format = 2.",
        nl: "Bij de sleutel \"rule\" hoort format = 2.",
        nb: "Nøkkelen \"rule\" krever format = 2.",
    }
    newer_format(format, known) {
        en: "Format {format} is newer than this program, which reads format {known}; please upgrade.",
        nl: "Formaat {format} is nieuwer dan dit programma, dat formaat {known} leest; werk het programma \
             bij.",
        nb: "Format {format} er nyere enn dette programmet, som leser format {known}; oppdater programmet.",
    }
}
