//! The words of the page. It speaks to a child: "you" and "the computer", wherever it can.

use super::{Lang, Text, phrases};
use crate::remark::Move;
use crate::seat::{Seat, Seats};
use noughts_game::{Cell, Level, Outcome, Player, Position};

/// How a side can be spoken of.
enum Who {
    You,
    Computer,
    /// Both sides are people, or neither is.
    Side(Player),
}

fn who(player: Player, seats: Seats) -> Who {
    match seats.lone_person() {
        Some((side, _)) if side == player => Who::You,
        Some(_) => Who::Computer,
        None => Who::Side(player),
    }
}

impl Lang {
    pub fn name_of(self, player: Player, seats: Seats) -> String {
        match who(player, seats) {
            Who::You => self.you(),
            Who::Side(_) if seats.of(player) == Seat::Human => self.player(player),
            Who::Computer | Who::Side(_) => self.computer(),
        }
    }

    /// Whose turn it is, or how the game ended.
    pub fn state_of_play(self, position: &Position, seats: Seats) -> String {
        match position.outcome() {
            None => match who(position.turn(), seats) {
                Who::You => self.your_turn(),
                Who::Computer => self.computer_thinks(),
                Who::Side(player) => self.turn(player),
            },
            Some(Outcome::Win(winner)) => match who(winner, seats) {
                Who::You => self.you_win(),
                Who::Computer => self.computer_wins(),
                Who::Side(player) => self.won(player),
            },
            Some(Outcome::Draw) => self.drawn(),
        }
    }

    /// The other side, as a choice.
    pub fn opponent(self, seat: Seat) -> String {
        match seat {
            Seat::Human => self.two_players(),
            Seat::Computer(Level::Best) => self.strongest(),
            Seat::Computer(_) => self.seat(seat),
        }
    }
}

impl Text {
    pub fn move_by(self, (player, cell): Move, seats: Seats) -> String {
        match who(player, seats) {
            Who::You => self.lang.you_play(self.cell(cell)),
            Who::Computer => self.lang.computer_plays(self.cell(cell)),
            Who::Side(player) => self.lang.plays(player, self.cell(cell)),
        }
    }

    /// A cell and its mark, for a screen reader.
    pub fn describe(self, cell: Cell, position: &Position) -> String {
        let mark =
            position.mark(cell).map_or_else(|| self.lang.empty(), |player| player.to_string());
        self.lang.cell_holds(self.row(cell.row()), self.column(cell.column()), mark)
    }
}

phrases! {
    you() { en: "You", nl: "Jij", nb: "Du" }
    player(mark) { en: "Player {mark}", nl: "Speler {mark}", nb: "Spiller {mark}" }
    your_turn() { en: "Your turn", nl: "Jij bent aan de beurt", nb: "Din tur" }
    computer_thinks() {
        en: "The computer is thinking…",
        nl: "De computer denkt na…",
        nb: "Datamaskinen tenker …",
    }
    you_win() { en: "You win!", nl: "Je hebt gewonnen!", nb: "Du vant!" }
    computer_wins() { en: "The computer wins.", nl: "De computer heeft gewonnen.", nb: "Datamaskinen vant." }
    you_play(cell) { en: "You play {cell}.", nl: "Je speelt {cell}.", nb: "Du spiller {cell}." }
    computer_plays(cell) {
        en: "The computer plays {cell}.",
        nl: "De computer speelt {cell}.",
        nb: "Datamaskinen spiller {cell}.",
    }
    cell_holds(row, column, mark) {
        en: "Row {row}, column {column}: {mark}",
        nl: "Rij {row}, kolom {column}: {mark}",
        nb: "Rad {row}, kolonne {column}: {mark}",
    }
    is_last_move() { en: "last move", nl: "laatste zet", nb: "siste trekk" }
    is_in_the_line() { en: "in the line that ended the game", nl: "in de beslissende lijn", nb: "i den avgjørende linjen" }
    is_better_move() { en: "a better move", nl: "een betere zet", nb: "et bedre trekk" }
    values_are_shown() {
        en: "The cells now say what each move is worth.",
        nl: "In de vakjes staat nu wat elke zet waard is.",
        nb: "Rutene viser nå hva hvert trekk er verdt.",
    }
    aiming_at(cell) {
        en: "Tap {cell} again to play there, or move with the arrows.",
        nl: "Tik nog eens op {cell} om daar te spelen, of schuif met de pijlen.",
        nb: "Trykk på {cell} igjen for å spille der, eller flytt med pilene.",
    }

    button_undo() { en: "Undo", nl: "Terug", nb: "Angre" }
    button_redo() { en: "Redo", nl: "Vooruit", nb: "Gjenta" }
    button_hint() { en: "Hint", nl: "Tip", nb: "Tips" }
    button_values() { en: "Values", nl: "Waarden", nb: "Verdier" }
    button_new() { en: "New game", nl: "Nieuw spel", nb: "Nytt spill" }
    button_again() { en: "Play again", nl: "Nog een keer", nb: "Spill igjen" }
    button_review() { en: "Review", nl: "Analyse", nb: "Analyse" }
    button_retry() { en: "Retry", nl: "Probeer opnieuw", nb: "Prøv igjen" }
    button_previous() { en: "Previous", nl: "Vorige", nb: "Forrige" }
    button_next() { en: "Next", nl: "Volgende", nb: "Neste" }
    button_close() { en: "Close", nl: "Sluiten", nb: "Lukk" }
    button_done() { en: "Done", nl: "Klaar", nb: "Ferdig" }
    button_line() { en: "Show how", nl: "Laat zien hoe", nb: "Vis hvordan" }
    button_first() { en: "First", nl: "Eerste", nb: "Første" }
    button_last() { en: "Last", nl: "Laatste", nb: "Siste" }
    button_next_puzzle() { en: "Next puzzle", nl: "Volgende puzzel", nb: "Neste oppgave" }
    button_left() { en: "Left", nl: "Links", nb: "Venstre" }
    button_up() { en: "Up", nl: "Omhoog", nb: "Opp" }
    button_down() { en: "Down", nl: "Omlaag", nb: "Ned" }
    button_right() { en: "Right", nl: "Rechts", nb: "Høyre" }
    button_place() { en: "Play here", nl: "Speel hier", nb: "Spill her" }
    button_share() { en: "Share", nl: "Delen", nb: "Del" }
    button_settings() { en: "Settings", nl: "Instellingen", nb: "Innstillinger" }
    button_open() { en: "Open a game", nl: "Spel openen", nb: "Åpne et spill" }
    button_switch() {
        en: "Go to your other game",
        nl: "Naar je andere spel",
        nb: "Gå til det andre spillet ditt",
    }

    two_players() { en: "Two players", nl: "Twee spelers", nb: "To spillere" }
    strongest() { en: "Strongest", nl: "Sterkst", nb: "Sterkest" }
    goes_first(mark) { en: "{mark}, first", nl: "{mark}, begint", nb: "{mark}, begynner" }
    goes_second(mark) { en: "{mark}, second", nl: "{mark}, als tweede", nb: "{mark}, som nummer to" }
    choice_board() { en: "Board", nl: "Bord", nb: "Brett" }
    choice_rows() { en: "Rows", nl: "Rijen", nb: "Rader" }
    choice_naming() { en: "Names of cells", nl: "Namen van vakjes", nb: "Navn på ruter" }
    choice_format() { en: "File type", nl: "Bestandstype", nb: "Filtype" }
    paste_here() {
        en: "Or paste moves, a board or a link",
        nl: "Of plak zetten, een bord of een link",
        nb: "Eller lim inn trekk, et brett eller en lenke",
    }
    button_read() { en: "Open", nl: "Openen", nb: "Åpne" }
    score_title() { en: "Score", nl: "Stand", nb: "Stilling" }
    suggested_file_name() { en: "tic-tac-toe", nl: "boter-kaas-en-eieren", nb: "tre-på-rad" }

    link_copied() {
        en: "The link is copied. Whoever opens it sees this board.",
        nl: "De link is gekopieerd. Wie hem opent, ziet dit bord.",
        nb: "Lenken er kopiert. Den som åpner den, ser dette brettet.",
    }
    copy_this_link() {
        en: "Copy this link. Whoever opens it sees this board.",
        nl: "Kopieer deze link. Wie hem opent, ziet dit bord.",
        nb: "Kopier denne lenken. Den som åpner den, ser dette brettet.",
    }
    cannot_restore(cause) {
        en: "Your last game could not be opened: {cause}",
        nl: "Je vorige spel kan niet worden geopend: {cause}",
        nb: "Det forrige spillet ditt kunne ikke åpnes: {cause}",
    }
    cannot_think() {
        en: "The computer cannot go on. Reload the page; your game is kept.",
        nl: "De computer kan niet verder. Laad de pagina opnieuw; je spel blijft bewaard.",
        nb: "Datamaskinen kommer ikke videre. Last inn siden på nytt; spillet ditt er lagret.",
    }
    cannot_start_page() {
        en: "The game could not start. It needs JavaScript and WebAssembly, and a connection the first time.",
        nl: "Het spel kan niet starten. Je hebt JavaScript en WebAssembly nodig, en de eerste keer ook \
             internet.",
        nb: "Spillet kunne ikke starte. Det trenger JavaScript og WebAssembly, og internett første gang.",
    }
    tagline() {
        en: "Play a friend or the computer, and learn why you won or lost.",
        nl: "Speel tegen een vriend of de computer, en ontdek waarom je won of verloor.",
        nb: "Spill mot en venn eller datamaskinen, og finn ut hvorfor du vant eller tapte.",
    }
}
