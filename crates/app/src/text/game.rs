//! The course of a game, and the commands at the prompt.

use noughts_game::{Coords, Outcome, Player};

use super::{Lang, Text, phrases};
use crate::naming::Naming;
use crate::remark::Move;

impl Text {
    pub fn prompt(self, player: Player) -> String {
        format!("{} {}", self.lang.turn(player), self.lang.choose_a_cell(self.cell_order()))
    }

    pub fn result(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(player) => self.lang.won(player),
            Outcome::Draw => self.lang.drawn(),
        }
    }

    pub fn moves_made(self, moves: &[Move]) -> String {
        let sentences =
            moves.iter().map(|&(player, cell)| self.lang.plays(player, self.cell(cell)));
        sentences.collect::<Vec<_>>().join(" ")
    }

    pub fn moves_undone(self, moves: &[Move]) -> String {
        let sentence = |&(player, cell): &Move| self.lang.taken_back(player, self.cell(cell));
        moves.iter().rev().map(sentence).collect::<Vec<_>>().join(" ")
    }

    pub fn help(self) -> String {
        self.with_cell_advice(self.goal())
    }

    pub(super) fn cell_order(self) -> String {
        self.lang.naming(self.naming)
    }
}

impl Lang {
    /// What the name of a cell is made of.
    pub fn naming(self, naming: Naming) -> String {
        match naming {
            Naming::Numbers(Coords::Xy) => "x,y".into(),
            Naming::Numbers(_) => self.row_column(),
            Naming::Letters => self.letter_and_number(),
            Naming::Digits => self.a_digit(),
        }
    }
}

phrases! {
    turn(player) {
        en: "It is {player}'s turn.",
        nl: "De beurt is aan {player}.",
        nb: "Det er {player} sin tur.",
    }
    choose_a_cell(order) {
        en: "Choose a cell ({order}).",
        nl: "Kies een vakje ({order}).",
        nb: "Velg en rute ({order}).",
    }
    row_column() { en: "row,column", nl: "rij,kolom", nb: "rad,kolonne" }
    letter_and_number() { en: "a letter and a number", nl: "letter en getal", nb: "bokstav og tall" }
    a_digit() { en: "a digit", nl: "cijfer", nb: "siffer" }
    won(player) { en: "{player} wins!", nl: "{player} heeft gewonnen!", nb: "{player} har vunnet!" }
    drawn() { en: "Draw!", nl: "Gelijkspel!", nb: "Uavgjort!" }
    plays(player, cell) {
        en: "{player} plays {cell}.",
        nl: "{player} speelt {cell}.",
        nb: "{player} spiller {cell}.",
    }
    taken_back(player, cell) {
        en: "The {player} on {cell} is taken back.",
        nl: "De {player} op {cell} is teruggenomen.",
        nb: "{player} på {cell} er tatt tilbake.",
    }
    input_ended() {
        en: "The input ended before the game did.",
        nl: "De invoer hield op voordat het spel was afgelopen.",
        nb: "Inndataene tok slutt før spillet var over.",
    }
    welcome() {
        en: "Type help for the commands, or quit to stop.",
        nl: "Typ hulp (help) voor de opdrachten, of stop (quit) om te stoppen.",
        nb: "Skriv hjelp (help) for å se kommandoene, eller avslutt (quit) for å avslutte.",
    }
    commands() {
        en: "  hint       name a best move, and why\n  \
               line       step through the play behind a hint\n  \
               values     show what the moves are worth\n  \
               undo       take back a move\n  \
               redo       make it again\n  \
               save FILE  save the game\n  \
               board      show the board\n  \
               help       show this list\n  \
               quit       stop",
        nl: "  tip              noem de beste zet, en zeg waarom (hint)\n  \
               variant          loop de zetten achter een tip langs (line)\n  \
               waarden          toon wat de zetten waard zijn (values)\n  \
               terug            neem een zet terug (undo)\n  \
               vooruit          doe die zet opnieuw (redo)\n  \
               opslaan BESTAND  sla het spel op (save)\n  \
               bord             toon het bord (board)\n  \
               hulp             toon deze lijst (help)\n  \
               stop             stop met spelen (quit)",
        nb: "  tips       foreslå det beste trekket, og si hvorfor (hint)\n  \
               variant    gå gjennom trekkene bak et tips (line)\n  \
               verdier    vis hva trekkene er verdt (values)\n  \
               angre      ta tilbake et trekk (undo)\n  \
               gjenta     gjør trekket på nytt (redo)\n  \
               lagre FIL  lagre spillet (save)\n  \
               brett      vis brettet (board)\n  \
               hjelp      vis denne listen (help)\n  \
               avslutt    avslutt spillet (quit)",
    }
    commands_against_computer() {
        en: "  review     after the game: go through its moves and mistakes\n  \
               retry      after the game: try again from the move that lost it\n  \
               retry N    after the game: try again from move N\n  \
               rematch    start a new game",
        nl: "  analyse          na het spel: loop de zetten en fouten langs (review)\n  \
               herkansing       na het spel: opnieuw vanaf de verliezende zet (retry)\n  \
               herkansing N     na het spel: opnieuw vanaf zet N\n  \
               nieuw            begin een nieuw spel (rematch)",
        nb: "  analyse    etter spillet: gå gjennom trekkene og feilene (review)\n  \
               prøv       etter spillet: prøv igjen fra trekket du tapte på (retry)\n  \
               prøv N     etter spillet: prøv igjen fra trekk N\n  \
               omkamp     start et nytt spill (rematch)",
    }
    type_line() {
        en: "Type line to see it on the board, move by move.",
        nl: "Typ variant om het zet voor zet op het bord te zien.",
        nb: "Skriv variant for å se det på brettet, trekk for trekk.",
    }
    only_imagined() {
        en: "The game has not changed. Type line for the next move, or board for the real board.",
        nl: "Het spel is niet veranderd. Typ variant voor de volgende zet, of bord voor het echte bord.",
        nb: "Spillet er ikke endret. Skriv variant for neste trekk, eller brett for det ekte brettet.",
    }
    back_to_the_board() {
        en: "That was the line. The board is still:",
        nl: "Dat was de variant. Het bord ziet er nog steeds zo uit:",
        nb: "Det var varianten. Brettet ser fortsatt slik ut:",
    }
    what_next() {
        en: "Type review, retry, rematch or quit.",
        nl: "Typ analyse, herkansing, nieuw of stop.",
        nb: "Skriv analyse, prøv, omkamp eller avslutt.",
    }
    no_such_command() {
        en: "The game is over, and that is no command.",
        nl: "Het spel is afgelopen, en dat is geen opdracht.",
        nb: "Spillet er over, og dette er ikke en kommando.",
    }
    retry_needs_a_number() {
        en: "Give the number of a move, as in: retry 3",
        nl: "Geef het nummer van een zet, bijvoorbeeld: herkansing 3",
        nb: "Oppgi nummeret på et trekk, for eksempel: prøv 3",
    }
    score(own, computer, draws) {
        en: "Score: you {own}, the computer {computer}, drawn {draws}.",
        nl: "Stand: jij {own}, de computer {computer}, gelijkspel {draws}.",
        nb: "Stilling: du {own}, datamaskinen {computer}, uavgjort {draws}.",
    }
    review_words() { en: "review", nl: "analyse", nb: "analyse" }
    retry_words() { en: "retry", nl: "herkansing", nb: "prøv" }
    rematch_words() { en: "rematch new", nl: "nieuw revanche", nb: "omkamp nytt" }
    hint_words() { en: "hint", nl: "tip", nb: "tips" }
    line_words() { en: "line how", nl: "variant hoe", nb: "variant hvordan" }
    values_words() { en: "values", nl: "waarden", nb: "verdier" }
    undo_words() { en: "undo", nl: "terug", nb: "angre" }
    redo_words() { en: "redo", nl: "vooruit", nb: "gjenta" }
    save_words() { en: "save", nl: "opslaan bewaar", nb: "lagre" }
    board_words() { en: "board", nl: "bord", nb: "brett" }
    help_words() { en: "help ?", nl: "hulp", nb: "hjelp" }
    quit_words() { en: "quit exit q", nl: "stop stoppen afsluiten", nb: "avslutt slutt stopp" }
}
