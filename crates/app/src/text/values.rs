//! What positions and moves are worth: proved values, and estimates.

use noughts_game::coach::analysis::MoveEval;
use noughts_game::solver::Value;
use noughts_game::{Outcome, Player, Rule};
use noughts_i18n::say;

use super::Formatter;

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

/// Returns the [`label`] of a proved move, and else its estimate in per cent.
pub fn eval_label(eval: &MoveEval, mover: Player) -> String {
    match eval.value {
        None => format!("{}%", eval.chance.percent(mover)),
        value => label(value, mover),
    }
}

impl Formatter {
    /// Explains the labels of proved values.
    pub fn legend(self, mover: Player) -> String {
        if self.rules.rule() == Rule::Misere {
            say!(self, "legend-misere", player = mover)
        } else {
            say!(self, "legend", player = mover)
        }
    }

    /// Explains the labels of `evals`.
    pub fn legend_of(self, evals: &[MoveEval], mover: Player) -> String {
        let has = |is_proved| evals.iter().any(|eval| eval.value.is_some() == is_proved);
        let estimates = has(false).then(|| say!(self, "legend-of-estimates", player = mover));
        super::sentences([has(true).then(|| self.legend(mover)), estimates])
    }

    /// Returns the value, or else the estimate, as part of a sentence.
    pub fn eval(self, eval: &MoveEval, mover: Player) -> String {
        match eval.value {
            None => {
                say!(self, "estimated", percent = eval.chance.percent(mover), player = mover)
            }
            value => self.value(value),
        }
    }

    /// One word for what is proved, and a percentage for what is not.
    pub fn short_eval(self, eval: &MoveEval, mover: Player) -> String {
        match eval.value.map(Value::outcome) {
            None => format!("≈{}", eval_label(eval, mover)),
            Some(Outcome::Draw) => say!(self, "short-draws"),
            Some(Outcome::Win(winner)) if winner == mover => say!(self, "short-wins"),
            Some(Outcome::Win(_)) => say!(self, "short-loses"),
        }
    }

    pub fn move_and_eval(self, eval: &MoveEval, mover: Player) -> String {
        say!(
            self,
            "value-of-move",
            player = mover,
            cell = self.cell(eval.cell),
            value = self.eval(eval, mover)
        )
    }

    pub fn verdict(self, value: Value) -> String {
        self.with_best_play(value.outcome(), Some(value))
    }

    /// Says how the game ends with best play, and also how soon if `value` tells that.
    pub(crate) fn with_best_play(self, outcome: Outcome, value: Option<Value>) -> String {
        match outcome {
            Outcome::Win(winner) => {
                say!(self, "wins-with-best-play", player = winner, soon = self.how_soon(value))
            }
            Outcome::Draw => say!(self, "drawn-with-best-play"),
        }
    }

    /// Returns part of a sentence, such as "X wins in 3 moves".
    pub fn value(self, value: Option<Value>) -> String {
        let Some(value) = value else { return say!(self, "unknown") };
        match value.outcome() {
            Outcome::Win(winner) => {
                say!(self, "wins", player = winner, soon = self.how_soon(Some(value)))
            }
            Outcome::Draw => say!(self, "is-a-draw"),
        }
    }

    /// Returns words such as " in 3 moves", which count the moves of the player who makes the line.
    /// They are empty if the number is not known.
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
