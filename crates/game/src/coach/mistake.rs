//! A bad move for which a clearly better one is known, so that a player can be asked to find it.

use super::hint::hint_and_chance;
use super::{Chance, Hint};
use crate::{Cell, Engine, Game, Limit, solver};

/// A better move has to leave the player at least this chance, in per cent.
const MIN_CHANCE: u8 = 35;

/// A long game has many positions that are nearly lost. One in which a brief search gives the player
/// less than this is not searched further.
const MIN_CHANCE_AT_FIRST_LOOK: u8 = 25;

/// A better move also has to beat the move that was made by this many percentage points.
const MIN_GAIN: u8 = 25;

/// A move that keeps this chance or more did not lose the game.
const EVEN_CHANCE: u8 = 50;

// Each search gets a share of what is left of the limit, and the last one gets the rest.
const SHARE_FOR_A_FIRST_LOOK: f64 = 0.04;
const SHARE_FOR_THE_POSITION: f64 = 0.25;
const SHARE_FOR_THE_MOVE_MADE: f64 = 0.25;

/// A move that left its player lost or nearly so, and a move that was not refuted in its place.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mistake {
    /// The move that was made.
    pub played: Cell,
    /// The best reply to it, unless it ended the game.
    pub reply: Option<Hint>,
    pub better: Cell,
    /// Whether `better` is proved not to lose.
    pub is_proved: bool,
    /// The chance, in per cent, that another move has to keep to count as better too.
    required_chance: u8,
}

/// How a move that is tried in the place of a [`Mistake`] has done.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    Better {
        is_proved: bool,
    },
    /// With the best reply, unless the move ends the game.
    NotBetter(Option<Hint>),
}

/// The best reply to a move, and what the move is worth to its player.
struct MoveResult {
    reply: Option<Hint>,
    chance: u8,
    is_proved: bool,
}

impl Mistake {
    /// Examines the last move of `game`. Returns `None` unless it was bad and a better one is found.
    pub fn find(game: &Game, engine: &mut Engine, limit: &Limit) -> Option<Self> {
        let mut before = game.clone();
        let played = before.undo()?;
        let position = before.position();
        if solver::has_too_many_empty_cells(position) {
            let (_, chance) =
                hint_and_chance(position, engine, &limit.fraction(SHARE_FOR_A_FIRST_LOOK))?;
            if chance.percent(position.turn()) < MIN_CHANCE_AT_FIRST_LOOK {
                return None;
            }
        }
        let first_limit = limit.fraction(SHARE_FOR_THE_POSITION).for_game(&before);
        let (best, chance) = hint_and_chance(position, engine, &first_limit)?;
        if chance.percent(position.turn()) < MIN_CHANCE || best.cell == played {
            return None;
        }
        let made = try_move(&before, played, engine, &limit.fraction(SHARE_FOR_THE_MOVE_MADE))?;
        if made.chance >= EVEN_CHANCE {
            return None;
        }
        let required_chance = MIN_CHANCE.max(made.chance + MIN_GAIN);
        // Searched from one move further on, a move that looked good may turn out to lose too.
        let better = try_move(&before, best.cell, engine, limit)?;
        (better.chance >= required_chance).then_some(Self {
            played,
            reply: made.reply,
            better: best.cell,
            is_proved: better.is_proved,
            required_chance,
        })
    }

    /// The answer for the two moves that need no further search.
    pub fn known_correction(&self, cell: Cell) -> Option<Correction> {
        if cell == self.better {
            return Some(Correction::Better { is_proved: self.is_proved });
        }
        (cell == self.played).then(|| Correction::NotBetter(self.reply.clone()))
    }

    /// Judges the move on `cell` in `game`, which stands just before the mistake. Returns `None` if
    /// the move is illegal.
    pub fn check(
        &self,
        game: &Game,
        cell: Cell,
        engine: &mut Engine,
        limit: &Limit,
    ) -> Option<Correction> {
        if let Some(known) = self.known_correction(cell) {
            return Some(known);
        }
        let tried = try_move(game, cell, engine, limit)?;
        Some(if tried.chance >= self.required_chance {
            Correction::Better { is_proved: tried.is_proved }
        } else {
            Correction::NotBetter(tried.reply)
        })
    }
}

fn try_move(game: &Game, cell: Cell, engine: &mut Engine, limit: &Limit) -> Option<MoveResult> {
    let player = game.position().turn();
    let mut game = game.clone();
    game.play(cell).ok()?;
    if let Some(outcome) = game.position().outcome() {
        let chance = Chance::proved(outcome).percent(player);
        return Some(MoveResult { reply: None, chance, is_proved: true });
    }
    let (reply, chance) = hint_and_chance(game.position(), engine, &limit.for_game(&game))?;
    let is_proved = reply.value.is_some();
    Some(MoveResult { reply: Some(reply), chance: chance.percent(player), is_proved })
}
