//! Puzzles on one board, which get harder as they are solved.

use noughts_game::coach::puzzle::Puzzle;
use noughts_game::{Game, Position, Rules};

use super::source::{Attempts, ChallengeSource, Supply};
use crate::challenge::Challenge;
use crate::context::Context;
use crate::message::{Prompt, Refusal};
use crate::modes::handler::WantedSearch;
use crate::search::{Search, SearchResult};

pub(super) struct Puzzles {
    empty_board: Game,
    /// The puzzle on the board, as it was posed.
    pub current: Option<Puzzle>,
    wanted: Option<Wanted>,
    /// The result of the search for the next puzzle, which runs while this one is being solved.
    prepared: Option<Option<Puzzle>>,
}

/// The puzzle that the player is waiting for.
enum Wanted {
    New,
    /// The one in the position that this game has reached.
    InGame(Game),
}

impl Puzzles {
    /// Starts with the puzzle in `game`, or else with a new one.
    pub fn new(rules: Rules, game: Option<Game>) -> Self {
        Self {
            empty_board: Game::new(Position::new(rules)),
            current: None,
            wanted: Some(game.map_or(Wanted::New, Wanted::InGame)),
            prepared: None,
        }
    }

    pub fn rules(&self) -> Rules {
        self.empty_board.start().rules()
    }

    fn supply(
        &mut self,
        puzzle: Option<Puzzle>,
        refusal: Refusal,
        context: &mut Context,
    ) -> Supply {
        self.wanted = None;
        self.current = puzzle.clone();
        let Some(puzzle) = puzzle else { return Supply::Unavailable(refusal) };
        context.progress.puzzles_mut(self.rules()).pose(&puzzle);
        let prompt = Prompt::Puzzle(puzzle.goal);
        Supply::Ready(Challenge::from_puzzle(puzzle), prompt)
    }
}

impl ChallengeSource for Puzzles {
    fn placeholder(&self) -> &Game {
        if let Some(Wanted::InGame(game)) = &self.wanted { game } else { &self.empty_board }
    }

    fn next(&mut self, _: bool, context: &mut Context) -> Result<Supply, Refusal> {
        if let Some(puzzle) = self.prepared.take() {
            return Ok(self.supply(puzzle, Refusal::NoPuzzleFound, context));
        }
        self.wanted = Some(Wanted::New);
        self.current = None;
        Ok(Supply::Searching)
    }

    fn searches(&self, open: Option<Attempts>, context: &Context) -> Option<WantedSearch<'_>> {
        let mut progress = context.progress.puzzles(self.rules());
        // The next puzzle is for the level that solving the open one would give.
        if let Some(attempts) = open {
            progress.count_success(attempts.slips() == 0);
        }
        let new_puzzle = Search::NewPuzzle(progress.request(context.challenge_seed));
        match &self.wanted {
            Some(Wanted::New) => Some(WantedSearch::now(new_puzzle, &self.empty_board)),
            Some(Wanted::InGame(game)) => Some(WantedSearch::now(Search::PuzzleInGame, game)),
            None if self.current.is_some() && self.prepared.is_none() => {
                Some(WantedSearch::in_background(new_puzzle, &self.empty_board))
            }
            None => None,
        }
    }

    fn receive(&mut self, result: SearchResult, context: &mut Context) -> Option<Supply> {
        let SearchResult::Puzzle(puzzle) = result else { return None };
        match self.wanted {
            Some(Wanted::New) => Some(self.supply(puzzle, Refusal::NoPuzzleFound, context)),
            Some(Wanted::InGame(_)) => Some(self.supply(puzzle, Refusal::NoPuzzle, context)),
            None => {
                self.prepared = Some(puzzle);
                None
            }
        }
    }

    fn count_slip(&mut self, attempts: Attempts, context: &mut Context) {
        if attempts.slips() == 1 {
            context.progress.puzzles_mut(self.rules()).count_failure();
            self.prepared = None;
        }
    }

    fn count_success(&mut self, attempts: Attempts, context: &mut Context) -> Option<u8> {
        context.progress.puzzles_mut(self.rules()).count_success(attempts.slips() == 0);
        None
    }
}
