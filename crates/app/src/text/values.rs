//! What positions and moves are worth: proved values, and estimates.

use noughts_game::coach::analysis::MoveEval;
use noughts_game::solver::Value;
use noughts_game::{Outcome, Player, Rule};
use noughts_words::say;

use super::Text;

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

/// As [`label`], or an estimate in per cent.
pub fn label_of(prospect: &MoveEval, mover: Player) -> String {
    match prospect.value {
        None => format!("{}%", prospect.chance.percent(mover)),
        value => label(value, mover),
    }
}

impl Text {
    /// Explains the labels of proved values, a part for each.
    pub fn legend(self, mover: Player) -> String {
        if self.rules.rule() == Rule::Misere {
            say!(self, "legend-misere", player = mover)
        } else {
            say!(self, "legend", player = mover)
        }
    }

    /// Explains the labels of `prospects`.
    pub fn legend_of(self, prospects: &[MoveEval], mover: Player) -> String {
        let has =
            |is_proved| prospects.iter().any(|prospect| prospect.value.is_some() == is_proved);
        let estimates = has(false).then(|| say!(self, "legend-of-estimates", player = mover));
        super::sentences([has(true).then(|| self.legend(mover)), estimates])
    }

    /// Part of a sentence: the value, or else the estimate.
    pub fn prospect(self, prospect: &MoveEval, mover: Player) -> String {
        match prospect.value {
            None => {
                say!(self, "estimated", percent = prospect.chance.percent(mover), player = mover)
            }
            value => self.value(value),
        }
    }

    /// One word for what is proved, and a percentage for what is not.
    pub fn short_prospect(self, prospect: &MoveEval, mover: Player) -> String {
        match prospect.value.map(Value::outcome) {
            None => format!("≈{}", label_of(prospect, mover)),
            Some(Outcome::Draw) => say!(self, "short-draws"),
            Some(Outcome::Win(winner)) if winner == mover => say!(self, "short-wins"),
            Some(Outcome::Win(_)) => say!(self, "short-loses"),
        }
    }

    pub fn move_and_prospect(self, prospect: &MoveEval, mover: Player) -> String {
        say!(
            self,
            "value-of-move",
            player = mover,
            cell = self.cell(prospect.cell),
            value = self.prospect(prospect, mover)
        )
    }

    pub fn verdict(self, value: Value) -> String {
        self.with_best_play(value.outcome(), Some(value))
    }

    /// The `value`, where there is one, tells how soon.
    pub(crate) fn with_best_play(self, outcome: Outcome, value: Option<Value>) -> String {
        match outcome {
            Outcome::Win(winner) => {
                say!(self, "wins-with-best-play", player = winner, soon = self.how_soon(value))
            }
            Outcome::Draw => say!(self, "drawn-with-best-play"),
        }
    }

    /// Part of a sentence: "X wins in 3 moves".
    pub fn value(self, value: Option<Value>) -> String {
        let Some(value) = value else { return say!(self, "unknown") };
        match value.outcome() {
            Outcome::Win(winner) => {
                say!(self, "wins", player = winner, soon = self.how_soon(Some(value)))
            }
            Outcome::Draw => say!(self, "is-a-draw"),
        }
    }

    /// " in 3 moves", counting those of the player who makes the line; nothing if that is not known.
    pub(crate) fn how_soon(self, value: Option<Value>) -> String {
        let soon = value.and_then(|value| Some((value.outcome(), value.winner_moves()?)));
        match (soon, self.rules.rule()) {
            (Some((Outcome::Win(winner), moves)), Rule::Misere) => {
                say!(self, "after-moves-by", moves, loser = winner.other())
            }
            (Some((_, moves)), _) => say!(self, "in-moves", moves),
            (None, _) => String::new(),
        }
    }
}
