//! Plays games as people would, and looks in them for the puzzle that fits best.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Goal, Puzzle, Theme, can_solve_every_move, position_limit, solve_every_move};
use crate::bits::mix_bits;
use crate::{Engine, Game, Level, Limit, Position, Rule, Rules};

/// A game is abandoned after this many moves, since it is then unlikely to give a puzzle.
const MAX_GAME_LENGTH: usize = 80;

// From each game, the last few positions are tried, since wins are found there, and a few at
// random.
const POSITIONS_FROM_THE_END: usize = 6;
const POSITIONS_FROM_ELSEWHERE: usize = 2;

/// After this many games the best puzzle so far is taken, if it is new and has the right theme.
const GAMES_FOR_A_GOOD_FIT: usize = 12;
/// After this many games the best puzzle so far is taken, whatever it is.
const MAX_GAMES: usize = 60;

/// The engine searches this many positions for a win, before the solver is asked to prove it.
const ENGINE_BUDGET: u64 = 1_500;

/// Misère is slow to solve with more empty cells than this, and the deepest puzzles need no more.
const MAX_EMPTY_CELLS_IN_MISERE: usize = 12;

/// A puzzle with more solutions than this is too easy to guess.
const MAX_SOLUTIONS: usize = 4;

// A puzzle gets these penalties for differing from the request, and the lowest total is best.
const PENALTY_IF_SEEN: usize = 100;
const PENALTY_FOR_OTHER_THEME: usize = 50;
const PENALTY_IF_EASY_TO_GUESS: usize = 3;
const PENALTY_PER_MOVE_OF_DEPTH: usize = 2;
const PENALTY_FOR_OTHER_GOAL: usize = 1;

/// A description of the puzzle to generate.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PuzzleRequest {
    pub seed: u64,
    /// The puzzle's number in a series. Every other one is a win, where there is a choice.
    pub number: u64,
    /// How many moves ahead the player has to see.
    pub depth: usize,
    pub theme: Option<Theme>,
    /// The positions that the player has had before, as text.
    pub seen: Vec<String>,
}

impl PuzzleRequest {
    /// Generates the puzzle that fits best. Returns `None` on a board where no game gives one, such
    /// as a board whose line is too long.
    pub fn generate(&self, rules: Rules) -> Option<Puzzle> {
        let rng = &mut Pcg64::seed_from_u64(mix_bits(self.seed) ^ self.number);
        let mut engine = Engine::new();
        let mut best: Option<(usize, Puzzle)> = None;
        for played in 0..MAX_GAMES {
            let penalty = best.as_ref().map_or(usize::MAX, |(penalty, _)| *penalty);
            if penalty < PENALTY_FOR_OTHER_THEME && played >= GAMES_FOR_A_GOOD_FIT {
                break;
            }
            // A puzzle needs a mistake. On a small board `Hard` hardly makes one, and where lines
            // are easily blocked, only `Easy` lets one grow.
            let levels: &[Level] = match played {
                GAMES_FOR_A_GOOD_FIT.. if penalty >= PENALTY_IF_SEEN || played % 2 == 0 => {
                    &[Level::Easy]
                }
                _ if rules.is_small() => &[Level::Medium],
                _ => &[Level::Medium, Level::Hard],
            };
            let mut game = play_game(rules, levels, rng);
            let last = game.moves().len().saturating_sub(POSITIONS_FROM_THE_END).max(1);
            let elsewhere = (1..last).sample(rng, POSITIONS_FROM_ELSEWHERE);
            while game.undo().is_some() && !game.moves().is_empty() {
                if game.moves().len() >= last || elsewhere.contains(&game.moves().len()) {
                    let to_beat = best.as_ref().map_or(usize::MAX, |(penalty, _)| *penalty);
                    best = self.puzzle_better_than(to_beat, &game, &mut engine).or(best);
                }
                if best.as_ref().is_some_and(|(penalty, _)| *penalty == 0) {
                    return best.map(|(_, puzzle)| puzzle);
                }
            }
        }
        best.map(|(_, puzzle)| puzzle)
    }

    /// Returns the puzzle that `game` has reached with its penalty, if that is below `to_beat`.
    /// The proof is slow, so it is made only if an estimate of the penalty is low enough.
    fn puzzle_better_than(
        &self,
        to_beat: usize,
        game: &Game,
        engine: &mut Engine,
    ) -> Option<(usize, Puzzle)> {
        let position = game.position();
        if is_slow_to_solve(position) {
            return None;
        }
        let wanted = if self.number.is_multiple_of(2) { Goal::Win } else { Goal::Hold };
        let (depth, goal, likely_theme) = if can_solve_every_move(position) {
            solve_every_move(position)
                .map(|(answer, depth)| (depth, Goal::from_value(answer.value), self.theme))?
        } else {
            let best = engine.analyse(position, 1, &position_limit(ENGINE_BUDGET)).pop();
            let line = best.filter(|best| best.chance == 1.0)?.line;
            // Only wins can be proved here, so the goal does not count.
            (line.len().div_ceil(2), wanted, Some(Theme::classify(position, Goal::Win, &line)))
        };
        let varies_in_depth = self.theme.is_none_or(Theme::varies_in_depth);
        let penalty = |depth: usize, theme: Option<Theme>| {
            PENALTY_IF_SEEN * usize::from(self.seen.contains(&position.to_string()))
                + PENALTY_FOR_OTHER_THEME * usize::from(self.theme.is_some() && self.theme != theme)
                + PENALTY_PER_MOVE_OF_DEPTH
                    * depth.abs_diff(self.depth)
                    * usize::from(varies_in_depth)
                + PENALTY_FOR_OTHER_GOAL * usize::from(self.theme.is_none() && goal != wanted)
        };
        if penalty(depth, likely_theme) >= to_beat {
            return None;
        }
        let puzzle = puzzle_without_redo(game)?;
        let depth = puzzle.plies.map_or(depth, |plies| plies.div_ceil(2));
        let penalty = penalty(depth, Some(puzzle.theme));
        let max_solutions = MAX_SOLUTIONS.min(position.legal_moves().count() / 2);
        // Beside an open four, any threat wins as well, but nobody would take that for the answer.
        let is_easy =
            puzzle.solution.len() > max_solutions && (depth > 1 || can_solve_every_move(position));
        let penalty = penalty + PENALTY_IF_EASY_TO_GUESS * usize::from(is_easy);
        (penalty < to_beat).then_some((penalty, puzzle))
    }
}

fn is_slow_to_solve(position: &Position) -> bool {
    position.rules().rule() == Rule::Misere
        && position.open_cell_count() > MAX_EMPTY_CELLS_IN_MISERE
}

/// Makes the puzzle from a copy of `game` that has no moves to redo, which would give the answer
/// away.
fn puzzle_without_redo(game: &Game) -> Option<Puzzle> {
    let mut start = Game::new(game.start().clone());
    game.moves().iter().try_for_each(|&cell| start.play(cell)).ok()?;
    Puzzle::from_game(start)
}

/// Plays a game in which each move is made by one of `levels`, picked at random.
fn play_game(rules: Rules, levels: &[Level], rng: &mut Pcg64) -> Game {
    let mut game = Game::new(Position::new(rules));
    while game.moves().len() < MAX_GAME_LENGTH.min(2 * rules.cell_count()) {
        // The other levels solve some of their positions.
        let levels = if is_slow_to_solve(game.position()) { &[Level::Easy] } else { levels };
        let Some(level) = levels.choose(rng) else { break };
        let Some(cell) = level.choose(game.position(), rng.random(), &Limit::none()) else { break };
        if game.play(cell).is_err() {
            break;
        }
    }
    game
}
