//! What a session says.

use super::{Text, phrases};
use crate::remark::{Refusal, Remark};

impl Text {
    pub fn remark(self, remark: &Remark) -> String {
        match remark {
            Remark::Played(made) => self.moves_made(&[*made]),
            Remark::Undone(moves) => self.moves_undone(moves),
            Remark::Redone(moves) => self.moves_made(moves),
            Remark::Started { leaves_unfinished: false } => self.lang.started(),
            Remark::Started { leaves_unfinished: true } => self.lang.started_over(),
            Remark::Opened(None) => self.lang.opened(),
            Remark::Opened(Some((player, cell))) => {
                format!(
                    "{} {}",
                    self.lang.opened(),
                    self.lang.last_move_was(player, self.cell(*cell))
                )
            }
            Remark::BroughtBack => self.lang.brought_back(),
            Remark::TryAgain(index) => self.lang.try_again(index + 1),
            Remark::Hint(mover, hint) => self.hint(hint, *mover),
            Remark::Lesson(losing_move, maxim) => self.lesson(losing_move.as_deref(), *maxim),
            Remark::Reviewed(review) => self.reviewed(review),
            Remark::Stepped(step) => self.step(step),
            Remark::Posed(player, goal) => self.task(*player, *goal),
            Remark::Solved(player, hint) => self.solved(*player, hint),
            Remark::Refuted(tried, reply) => self.refuted(*tried, reply.as_ref()),
            Remark::Refused(refusal) => self.refusal(*refusal),
        }
    }

    fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Move(cell, error) => self.play_error(error, cell),
            Refusal::GameOver => self.lang.game_over(),
            Refusal::GameNotOver => self.lang.after_the_game(),
            Refusal::ComputersTurn => self.lang.computers_turn(),
            Refusal::NothingToUndo => self.lang.nothing_to_undo(),
            Refusal::NothingToRedo => self.lang.nothing_to_redo(),
            Refusal::NothingToRetry => self.lang.nothing_to_retry(),
            Refusal::NoSuchMove(0) => self.lang.no_moves(),
            Refusal::NoSuchMove(count) => self.lang.no_such_move(count),
            Refusal::NoLine => self.lang.no_line(),
            Refusal::NoPuzzle => self.lang.no_puzzle(),
            Refusal::NoPuzzleFound => self.lang.no_puzzle_found(),
            Refusal::NoOpenPuzzle => self.lang.no_open_puzzle(),
        }
    }
}

phrases! {
    started() { en: "A new game.", nl: "Een nieuw spel.", nb: "Et nytt spill." }
    started_over() {
        en: "A new game. Undo brings the last one back.",
        nl: "Een nieuw spel. Ga terug om verder te spelen met het vorige.",
        nb: "Et nytt spill. Angre for å få tilbake det forrige.",
    }
    opened() { en: "The game is open.", nl: "Het spel is geopend.", nb: "Spillet er åpnet." }
    brought_back() {
        en: "The other game is back.",
        nl: "Het andere spel is terug.",
        nb: "Det andre spillet er tilbake.",
    }
    computers_turn() {
        en: "It is the computer's turn.",
        nl: "De computer is aan de beurt.",
        nb: "Det er datamaskinens tur.",
    }
    no_moves() {
        en: "This game has no moves.",
        nl: "Dit spel heeft geen zetten.",
        nb: "Dette spillet har ingen trekk.",
    }
    no_such_move(count) {
        en: "Give the number of a move, from 1 to {count}.",
        nl: "Geef het nummer van een zet, van 1 tot en met {count}.",
        nb: "Oppgi nummeret på et trekk, fra 1 til {count}.",
    }
    after_the_game() {
        en: "That is for after the game.",
        nl: "Dat kan pas na het spel.",
        nb: "Det kan du ikke gjøre før spillet er over.",
    }
    nothing_to_retry() {
        en: "No move lost this game.",
        nl: "In dit spel is er geen verliezende zet.",
        nb: "Dette spillet ble ikke tapt på noe bestemt trekk.",
    }
    try_again(number) {
        en: "Try again from move {number}.",
        nl: "Probeer het opnieuw vanaf zet {number}.",
        nb: "Prøv igjen fra trekk {number}.",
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
}
