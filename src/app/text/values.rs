//! The solver's answers.

use crate::solver::Value;
use crate::{Outcome, Player};

use super::{Text, phrases};

/// The value of a move to `mover`, short enough for a cell. `legend` explains it.
pub fn label(value: Option<Value>, mover: Player) -> String {
    let Some(value) = value else { return "?".into() };
    let moves = value.winner_moves().map(|moves| moves.to_string()).unwrap_or_default();
    match value.outcome() {
        Outcome::Draw => "=".into(),
        Outcome::Win(winner) if winner == mover => format!("+{moves}"),
        Outcome::Win(_) => format!("-{moves}"),
    }
}

impl Text {
    /// Part of a sentence: "X wins in 3 moves".
    pub fn value(self, value: Option<Value>) -> String {
        let Some(value) = value else { return self.lang.unknown() };
        match value.outcome() {
            Outcome::Win(winner) => self.lang.wins(winner, self.how_soon(Some(value))),
            Outcome::Draw => self.lang.is_a_draw(),
        }
    }

    /// " in 3 moves", counting the winner's own; nothing if that is not known.
    pub(super) fn how_soon(self, value: Option<Value>) -> String {
        match value.and_then(Value::winner_moves) {
            None => String::new(),
            Some(1) => self.lang.in_one_move(),
            Some(moves) => self.lang.in_moves(moves),
        }
    }
}

phrases! {
    wins(player, soon) {
        en: "{player} wins{soon}",
        nl: "{player} wint{soon}",
        nb: "{player} vinner{soon}",
    }
    in_one_move() { en: " in 1 move", nl: " in 1 zet", nb: " i 1 trekk" }
    in_moves(moves) { en: " in {moves} moves", nl: " in {moves} zetten", nb: " i {moves} trekk" }
    is_a_draw() { en: "a draw", nl: "gelijkspel", nb: "uavgjort" }
    unknown() { en: "unknown", nl: "onbekend", nb: "ukjent" }
    with_best_play(value) {
        en: "With best play: {value}.",
        nl: "Bij het beste spel: {value}.",
        nb: "Med beste spill: {value}.",
    }
    out_of_time() {
        en: "The result is unknown: the time ran out before it was proved.",
        nl: "De uitslag is onbekend: de tijd was om voordat die bewezen was.",
        nb: "Resultatet er ukjent: tiden gikk ut før det var bevist.",
    }
    best_move(player, cell) {
        en: "A best move for {player} is {cell}.",
        nl: "Een beste zet voor {player} is {cell}.",
        nb: "Et beste trekk for {player} er {cell}.",
    }
    value_of_move(player, cell, value) {
        en: "If {player} plays {cell}: {value}.",
        nl: "Als {player} {cell} speelt: {value}.",
        nb: "Hvis {player} spiller {cell}: {value}.",
    }
    legend(player) {
        en: "For {player}: +2 wins in 2 moves, = draws, -2 loses in 2 moves, ? is unknown.",
        nl: "Voor {player}: +2 wint in 2 zetten, = speelt gelijk, -2 verliest in 2, ? is onbekend.",
        nb: "For {player}: +2 vinner i 2 trekk, = gir uavgjort, -2 taper i 2 trekk, ? er ukjent.",
    }
    solving(positions) {
        en: "Solving: {positions} positions",
        nl: "Bezig met oplossen: {positions} stellingen",
        nb: "Løser: {positions} stillinger",
    }
}
