//! The course of a game, and the commands at the prompt.

use noughts::{Coords, Outcome, Player, Rules};

use super::Text;
use crate::session::Move;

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
        let sentences: Vec<_> = moves.iter().rev().map(sentence).collect();
        if moves.is_empty() { self.lang.nothing_to_undo() } else { sentences.join(" ") }
    }

    pub fn moves_redone(self, moves: &[Move]) -> String {
        if moves.is_empty() { self.lang.nothing_to_redo() } else { self.moves_made(moves) }
    }

    pub fn help(self, rules: Rules) -> String {
        let goal = self.lang.goal(rules.line_length());
        format!("{}\n{}", self.with_cell_advice(goal, rules), self.lang.commands())
    }

    pub(super) fn cell_order(self) -> String {
        if self.coords == Coords::Xy { "x,y".into() } else { self.lang.row_column() }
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
    nothing_to_undo() {
        en: "There is nothing to undo.",
        nl: "Er is geen zet om terug te nemen.",
        nb: "Det er ingenting å angre.",
    }
    nothing_to_redo() {
        en: "There is nothing to redo.",
        nl: "Er is geen zet om opnieuw te doen.",
        nb: "Det er ingenting å gjenta.",
    }
    input_ended() {
        en: "The input ended before the game did.",
        nl: "De invoer hield op voordat het spel was afgelopen.",
        nb: "Inndataene tok slutt før spillet var ferdig.",
    }
    welcome() {
        en: "Type help for the commands, or quit to stop.",
        nl: "Typ hulp (help) voor de opdrachten, of stop (quit) om te stoppen.",
        nb: "Skriv hjelp (help) for å se kommandoene, eller avslutt (quit) for å avslutte.",
    }
    goal(length) {
        en: "Get {length} in a row, column or diagonal to win",
        nl: "Wie er {length} op een rij heeft, recht of schuin, wint",
        nb: "Få {length} på rad, vannrett, loddrett eller på skrå, for å vinne",
    }
    commands() {
        en: "  hint       name a best move, and why\n  \
               undo       take back a move\n  \
               redo       make it again\n  \
               save FILE  save the game\n  \
               board      show the board\n  \
               help       show this list\n  \
               quit       stop",
        nl: "  hint             noem een beste zet, en waarom\n  \
               terug            neem een zet terug (undo)\n  \
               vooruit          doe die zet opnieuw (redo)\n  \
               opslaan BESTAND  sla het spel op (save)\n  \
               bord             toon het bord (board)\n  \
               hulp             toon deze lijst (help)\n  \
               stop             stop met spelen (quit)",
        nb: "  hint       foreslå et beste trekk, og si hvorfor\n  \
               angre      ta tilbake et trekk (undo)\n  \
               gjenta     gjør trekket på nytt (redo)\n  \
               lagre FIL  lagre spillet (save)\n  \
               brett      vis brettet (board)\n  \
               hjelp      vis denne listen (help)\n  \
               avslutt    avslutt spillet (quit)",
    }
    hint_words() { en: "hint", nl: "tip", nb: "tips" }
    undo_words() { en: "undo", nl: "terug", nb: "angre" }
    redo_words() { en: "redo", nl: "vooruit", nb: "gjenta" }
    save_words() { en: "save", nl: "opslaan bewaar", nb: "lagre" }
    board_words() { en: "board", nl: "bord", nb: "brett" }
    help_words() { en: "help ?", nl: "hulp", nb: "hjelp" }
    quit_words() { en: "quit exit q", nl: "stop stoppen afsluiten", nb: "avslutt slutt stopp" }
}
