//! Plays games as people would, and looks in them for the puzzle that fits best.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Goal, Puzzle, Theme, counted, in_full, is_solved_in_full};
use crate::bits::scramble;
use crate::{Engine, Game, Level, Limit, Position, Rule, Rules};

/// A game that is still going on by then has no puzzle to offer.
const LONGEST_GAME: usize = 80;

/// So many positions are looked at in each game. A win is near its end, so those go first.
const LOOKS_AT_THE_END: usize = 6;
const LOOKS_ELSEWHERE: usize = 2;

/// The best fit so far is taken after a few games, and the search is given up after many.
const GAMES_FOR_A_GOOD_FIT: usize = 12;
const MOST_GAMES: usize = 60;

const POSITIONS_FOR_A_LOOK: u64 = 1_500;

/// Misère is slow to solve with more, and the highest level needs no more.
const MOST_EMPTY_CELLS_IN_MISERE: usize = 12;

/// With more, a puzzle is too easy to guess.
const MOST_SOLUTIONS: usize = 4;

const MISFIT_OF_SEEN: usize = 100;
const MISFIT_OF_OTHER_THEME: usize = 50;
const MISFIT_OF_EASY_GUESS: usize = 3;
const MISFIT_OF_A_MOVE_OF_DEPTH: usize = 2;
const MISFIT_OF_OTHER_GOAL: usize = 1;

/// The puzzle that is wanted.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PuzzleRequest {
    pub seed: u64,
    /// Its place in a run of puzzles. Every other one is a win, where there is a choice.
    pub number: u64,
    /// How many moves ahead the player has to see.
    pub depth: usize,
    pub theme: Option<Theme>,
    /// Positions that have been posed before.
    pub seen: Vec<String>,
}

impl PuzzleRequest {
    /// `None` on a board where no game gives a puzzle, such as one whose line is too long.
    pub fn generate(&self, rules: Rules) -> Option<Puzzle> {
        let rng = &mut Pcg64::seed_from_u64(scramble(self.seed) ^ self.number);
        let mut engine = Engine::new();
        let mut best: Option<(usize, Puzzle)> = None;
        for played in 0..MOST_GAMES {
            let misfit = best.as_ref().map_or(usize::MAX, |(misfit, _)| *misfit);
            if misfit < MISFIT_OF_OTHER_THEME && played >= GAMES_FOR_A_GOOD_FIT {
                break;
            }
            // A puzzle needs an error. On a small board `Hard` hardly makes one, and where lines
            // are easily blocked, only `Easy` lets one grow.
            let levels: &[Level] = match played {
                GAMES_FOR_A_GOOD_FIT.. if misfit >= MISFIT_OF_SEEN || played % 2 == 0 => {
                    &[Level::Easy]
                }
                _ if rules.is_small() => &[Level::Medium],
                _ => &[Level::Medium, Level::Hard],
            };
            let mut game = plausible_game(rules, levels, rng);
            let last = game.moves().len().saturating_sub(LOOKS_AT_THE_END).max(1);
            let elsewhere = (1..last).sample(rng, LOOKS_ELSEWHERE);
            while game.undo().is_some() && !game.moves().is_empty() {
                if game.moves().len() >= last || elsewhere.contains(&game.moves().len()) {
                    let to_beat = best.as_ref().map_or(usize::MAX, |(misfit, _)| *misfit);
                    best = self.better_than(to_beat, &game, &mut engine).or(best);
                }
                if best.as_ref().is_some_and(|(misfit, _)| *misfit == 0) {
                    return best.map(|(_, puzzle)| puzzle);
                }
            }
        }
        best.map(|(_, puzzle)| puzzle)
    }

    /// The puzzle that `game` has reached and how far it is from what is wanted, if that is less
    /// than `to_beat`. A proof is slow, so it comes after all that can be told without one.
    fn better_than(
        &self,
        to_beat: usize,
        game: &Game,
        engine: &mut Engine,
    ) -> Option<(usize, Puzzle)> {
        let position = game.position();
        let is_misere = position.rules().rule() == Rule::Misere;
        if is_misere && position.legal_moves().count() > MOST_EMPTY_CELLS_IN_MISERE {
            return None;
        }
        let wanted = if self.number.is_multiple_of(2) { Goal::Win } else { Goal::Hold };
        let (depth, goal, likely_theme) = if is_solved_in_full(position) {
            in_full(position).map(|(answer, depth)| (depth, Goal::of(answer.value), self.theme))?
        } else {
            let best = engine.analyse(position, 1, &counted(POSITIONS_FOR_A_LOOK)).pop();
            let line = best.filter(|best| best.chance == 1.0)?.line;
            // Only wins can be proved here, so the goal does not count.
            (line.len().div_ceil(2), wanted, Some(Theme::of(position, Goal::Win, &line)))
        };
        let has_levels = self.theme.is_none_or(Theme::has_levels);
        let misfit = |depth: usize, theme: Option<Theme>| {
            MISFIT_OF_SEEN * usize::from(self.seen.contains(&position.to_string()))
                + MISFIT_OF_OTHER_THEME * usize::from(self.theme.is_some() && self.theme != theme)
                + MISFIT_OF_A_MOVE_OF_DEPTH * depth.abs_diff(self.depth) * usize::from(has_levels)
                + MISFIT_OF_OTHER_GOAL * usize::from(self.theme.is_none() && goal != wanted)
        };
        let puzzle = (misfit(depth, likely_theme) < to_beat).then(|| posed(game))??;
        let depth = puzzle.plies.map_or(depth, |plies| plies.div_ceil(2));
        let misfit = misfit(depth, Some(puzzle.theme));
        let most_solutions = MOST_SOLUTIONS.min(position.legal_moves().count() / 2);
        // Beside an open four, any threat wins as well, but nobody would take that for the answer.
        let is_easy =
            puzzle.solution.len() > most_solutions && (depth > 1 || is_solved_in_full(position));
        let misfit = misfit + MISFIT_OF_EASY_GUESS * usize::from(is_easy);
        (misfit < to_beat).then_some((misfit, puzzle))
    }
}

/// Without the moves that were taken back, which would give the answer away.
fn posed(game: &Game) -> Option<Puzzle> {
    let mut start = Game::new(game.start().clone());
    game.moves().iter().try_for_each(|&cell| start.play(cell)).ok()?;
    Puzzle::from_game(start)
}

fn plausible_game(rules: Rules, levels: &[Level], rng: &mut Pcg64) -> Game {
    let mut game = Game::new(Position::new(rules));
    while game.moves().len() < LONGEST_GAME.min(2 * rules.cell_count())
        && let Some(level) = levels.choose(rng)
        && let Some(cell) = level.choose(game.position(), rng.random(), &Limit::none())
        && game.play(cell).is_ok()
    {}
    game
}
