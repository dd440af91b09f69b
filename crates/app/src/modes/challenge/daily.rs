//! The puzzle of the day. It is generated from the date alone, so everybody gets the same one.

use noughts_game::coach::puzzle::{Puzzle, PuzzleRequest};
use noughts_game::{Game, Position, Rules};

use super::source::{Attempts, ChallengeSource, Supply};
use crate::challenge::Challenge;
use crate::context::Context;
use crate::message::{Prompt, Refusal};
use crate::modes::handler::WantedSearch;
use crate::progress::Day;
use crate::search::{Search, SearchResult};

/// Five in a row on this board has real tactics, and its cells are large enough for a phone.
const BOARD_SIDE: usize = 9;

/// How many moves ahead the player has to see. The days take these in turn.
const DEPTHS: [usize; 2] = [3, 4];

pub(super) struct DailyPuzzle {
    pub day: Day,
    pub puzzle: Option<Puzzle>,
    empty_board: Game,
    is_searching: bool,
}

impl DailyPuzzle {
    pub fn new(day: Day) -> Self {
        let rules = Rules::sized(BOARD_SIDE, BOARD_SIDE).expect("9×9 is a valid size");
        Self { day, puzzle: None, empty_board: Game::new(Position::new(rules)), is_searching: true }
    }
}

impl ChallengeSource for DailyPuzzle {
    fn placeholder(&self) -> &Game {
        &self.empty_board
    }

    fn next(&mut self, _: bool, _: &mut Context) -> Result<Supply, Refusal> {
        Err(Refusal::NoOpenChallenge)
    }

    fn searches(&self, _: Option<Attempts>, _: &Context) -> Option<WantedSearch<'_>> {
        let Day(day) = self.day;
        let depth = DEPTHS[day as usize % DEPTHS.len()];
        let request =
            PuzzleRequest { seed: day.into(), number: 0, depth, theme: None, seen: Vec::new() };
        self.is_searching.then(|| WantedSearch::now(Search::NewPuzzle(request), &self.empty_board))
    }

    fn receive(&mut self, result: SearchResult, _: &mut Context) -> Option<Supply> {
        let SearchResult::Puzzle(puzzle) = result else { return None };
        self.is_searching = false;
        self.puzzle.clone_from(&puzzle);
        let Some(puzzle) = puzzle else { return Some(Supply::Unavailable(Refusal::NoPuzzleFound)) };
        let prompt = Prompt::Puzzle(puzzle.goal);
        Some(Supply::Ready(Challenge::from_puzzle(puzzle), prompt))
    }

    fn count_slip(&mut self, _: Attempts, context: &mut Context) {
        context.progress.daily_mut().count_slip(self.day);
    }

    fn count_success(&mut self, _: Attempts, context: &mut Context) -> Option<u8> {
        context.progress.daily_mut().count_success(self.day);
        None
    }
}
