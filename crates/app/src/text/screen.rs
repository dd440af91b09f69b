//! The words of the full-screen game.

use noughts_game::Level;

use super::{Lang, phrases};
use crate::seat::Seat;

impl Lang {
    pub fn seat(self, seat: Seat) -> String {
        match seat {
            Seat::Human => self.person(),
            Seat::Computer(Level::Easy) => self.easy(),
            Seat::Computer(Level::Medium) => self.medium(),
            Seat::Computer(Level::Hard) => self.hard(),
            Seat::Computer(Level::Best) => self.best(),
            Seat::Computer(_) => seat.name().into(),
        }
    }
}

phrases! {
    title() { en: "Tic-tac-toe", nl: "Boter-kaas-en-eieren", nb: "Tre på rad" }
    board_name(size, length) {
        en: "{size}, {length} in a row",
        nl: "{size}, {length} op een rij",
        nb: "{size}, {length} på rad",
    }
    reviewing(number, total) {
        en: "Review: move {number} of {total}",
        nl: "Analyse: zet {number} van {total}",
        nb: "Analyse: trekk {number} av {total}",
    }
    thinking() { en: "Thinking...", nl: "Even denken...", nb: "Tenker ..." }
    draw_count() { en: "Draws", nl: "Gelijk", nb: "Uavgjort" }
    person() { en: "Person", nl: "Mens", nb: "Menneske" }
    computer() { en: "Computer", nl: "Computer", nb: "Datamaskin" }
    easy() { en: "Easy", nl: "Makkelijk", nb: "Lett" }
    medium() { en: "Medium", nl: "Gemiddeld", nb: "Middels" }
    hard() { en: "Hard", nl: "Moeilijk", nb: "Vanskelig" }
    best() { en: "Best", nl: "Sterkst", nb: "Sterkest" }
    needs_room(width, height) {
        en: "Needs {width}x{height}",
        nl: "{width}x{height} nodig",
        nb: "Trenger {width}x{height}",
    }
    needs_terminal() {
        en: "--tui needs a terminal; leave it out for the console game, which works without one.",
        nl: "--tui heeft een terminal nodig; laat de optie weg voor het consolespel, dat ook zonder kan.",
        nb: "--tui trenger en terminal; utelat valget for å få konsollspillet, som også virker uten.",
    }
    words_need_console() {
        en: "--board words is for the console game; leave out --tui.",
        nl: "--board words is voor het consolespel; laat --tui weg.",
        nb: "--board words er for konsollspillet; utelat --tui.",
    }

    menu_title() { en: "Menu", nl: "Menu", nb: "Meny" }
    menu_opponent() { en: "Opponent", nl: "Tegenstander", nb: "Motstander" }
    menu_level() { en: "Level", nl: "Niveau", nb: "Nivå" }
    menu_side() { en: "You play", nl: "Jij speelt", nb: "Du spiller" }
    menu_language() { en: "Language", nl: "Taal", nb: "Språk" }
    menu_size() { en: "Size", nl: "Formaat", nb: "Størrelse" }
    menu_columns() { en: "Columns", nl: "Kolommen", nb: "Kolonner" }
    menu_line() { en: "In a row", nl: "Op een rij", nb: "På rad" }
    own_name() { en: "English", nl: "Nederlands", nb: "Norsk" }
    save_title() { en: "Save the game", nl: "Spel opslaan", nb: "Lagre spillet" }
    file_name() { en: "File name:", nl: "Bestandsnaam:", nb: "Filnavn:" }
    help_title() { en: "Help", nl: "Hulp", nb: "Hjelp" }

    key_play() { en: "play", nl: "zet", nb: "spill" }
    key_new() { en: "new", nl: "nieuw", nb: "nytt" }
    key_review() { en: "review", nl: "analyse", nb: "analyse" }
    key_retry() { en: "retry", nl: "herkansing", nb: "prøv igjen" }
    key_undo() { en: "undo", nl: "terug", nb: "angre" }
    key_redo() { en: "redo", nl: "vooruit", nb: "gjenta" }
    key_hint() { en: "hint", nl: "tip", nb: "tips" }
    key_values() { en: "values", nl: "waarden", nb: "verdier" }
    key_save() { en: "save", nl: "opslaan", nb: "lagre" }
    key_menu() { en: "menu", nl: "menu", nb: "meny" }
    key_help() { en: "help", nl: "hulp", nb: "hjelp" }
    key_quit() { en: "quit", nl: "stop", nb: "slutt" }
    key_previous() { en: "previous", nl: "vorige", nb: "forrige" }
    key_next() { en: "next", nl: "volgende", nb: "neste" }
    key_close() { en: "close", nl: "sluiten", nb: "lukk" }
    key_line() { en: "how", nl: "hoe", nb: "hvordan" }
    key_puzzles() { en: "puzzles", nl: "puzzels", nb: "oppgaver" }
    key_link() { en: "link", nl: "link", nb: "lenke" }
    key_apply() { en: "apply", nl: "ok", nb: "bruk" }

    help_cursor() { en: "move the cursor", nl: "verplaats de cursor", nb: "flytt markøren" }
    help_play() {
        en: "play there (or press Space, or click a cell)",
        nl: "speel daar (of druk op spatie, of klik op een vakje)",
        nb: "spill der (eller trykk mellomrom, eller klikk på en rute)",
    }
    help_digits() { en: "play that cell", nl: "speel in dat vakje", nb: "spill i den ruten" }
    help_new() { en: "new game", nl: "nieuw spel", nb: "nytt spill" }
    help_review() {
        en: "after a game: step through its moves and mistakes",
        nl: "na het spel: loop de zetten en fouten langs",
        nb: "etter spillet: gå gjennom trekkene og feilene",
    }
    help_retry() {
        en: "after a game: try again from the move that lost it",
        nl: "na het spel: probeer het opnieuw vanaf de verliezende zet",
        nb: "etter spillet: prøv igjen fra trekket du tapte på",
    }
    help_undo() { en: "take back a move", nl: "neem een zet terug", nb: "ta tilbake et trekk" }
    help_redo() { en: "make it again", nl: "doe die zet opnieuw", nb: "gjør trekket på nytt" }
    help_hint() {
        en: "hint: a best move, and why",
        nl: "tip: de beste zet, en waarom",
        nb: "tips: det beste trekket, og hvorfor",
    }
    help_values() {
        en: "show which cells win, draw or lose, and how soon",
        nl: "toon welke vakjes winnen of verliezen, en hoe snel",
        nb: "vis hvilke ruter som vinner eller taper, og hvor raskt",
    }
    help_line() {
        en: "step through the play behind a hint or a mistake",
        nl: "loop de zetten achter een tip of een fout langs",
        nb: "gå gjennom trekkene bak et tips eller en feil",
    }
    help_puzzles() {
        en: "puzzles on this board, or back to the game",
        nl: "puzzels op dit bord, of terug naar het spel",
        nb: "oppgaver på dette brettet, eller tilbake til spillet",
    }
    help_save() { en: "save the game", nl: "sla het spel op", nb: "lagre spillet" }
    help_menu() {
        en: "menu: opponent, level, side, language, board and rule",
        nl: "menu: tegenstander, niveau, kant, taal, bord en spelregel",
        nb: "meny: motstander, nivå, side, språk, brett og regel",
    }
    help_help() { en: "this page", nl: "deze pagina", nb: "denne siden" }
    help_quit() {
        en: "quit; --resume continues the game",
        nl: "stop; met --resume speel je verder",
        nb: "avslutt; med --resume spiller du videre",
    }
}
