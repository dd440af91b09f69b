//! Slow work as a request and a response. Both are plain data, so the work can be done on the
//! spot, on a thread or in a Web Worker.

use std::time::Duration;

use noughts_game::coach::analysis::{self, MoveEval};
use noughts_game::coach::puzzle::{Puzzle, PuzzleRequest};
use noughts_game::coach::{self, Hint, Mistake, PendingSearch, PositionEval};
use noughts_game::{Cell, Engine, Game, Level, Limit};
use serde::{Deserialize, Serialize};

use crate::challenge::{Challenge, Verdict};

const CANDIDATE_COUNT: usize = 3;

/// Each round of the search for candidates takes twice as long as the last, up to so many times.
const MAX_DOUBLINGS: u32 = 6;

/// Finding a mistake, or accepting a move in its place, gets the time of so many searches. A wrong
/// answer would be worse than a wait.
const SEARCHES_FOR_A_MISTAKE: u32 = 3;

/// Ties a response to its request. A session never gives out the same one twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RequestId(u32);

impl RequestId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchRequest {
    pub id: RequestId,
    pub search: Search,
    pub game: Game,
    pub time: Duration,
    /// Whether nobody is waiting for the response, as for the puzzle after this one.
    #[serde(skip)]
    pub is_background: bool,
}

/// What to find out about the request's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Search {
    Move {
        level: Level,
        seed: u64,
    },
    Hint,
    Values,
    /// The best few moves, after so many earlier rounds.
    Candidates {
        round: u32,
    },
    /// The value of one of the game's positions, for its review.
    Review(PendingSearch),
    /// A new puzzle on the game's board.
    NewPuzzle(PuzzleRequest),
    /// The puzzle in the position that the game has reached.
    PuzzleInGame,
    /// Whether the game's last move was a mistake that has a better move.
    Mistake,
    TestMove(Box<Challenge>, Cell),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchResponse {
    pub id: RequestId,
    pub result: SearchResult,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SearchResult {
    Move(Cell),
    Hint(Hint),
    Values(Vec<MoveEval>),
    /// With the index of the position.
    Review(usize, PositionEval),
    Puzzle(Option<Puzzle>),
    Mistake(Option<Mistake>),
    Verdict(Verdict),
}

impl SearchRequest {
    /// The time for this request, starting now.
    pub fn limit(&self) -> Limit {
        Limit::new(match self.search {
            Search::Candidates { round } => {
                (self.time / 2).saturating_mul(1 << round.min(MAX_DOUBLINGS))
            }
            Search::TestMove(ref challenge, _) if challenge.is_a_mistake() => {
                self.time.saturating_mul(SEARCHES_FOR_A_MISTAKE)
            }
            Search::Mistake => self.time.saturating_mul(SEARCHES_FOR_A_MISTAKE),
            _ => self.time,
        })
    }

    /// A front end may hold the computer's move back a moment, so that a person can follow it.
    pub fn is_for_a_move(&self) -> bool {
        matches!(self.search, Search::Move { .. })
    }

    /// Does the work. Returns `None` only for a search that does not fit the game, which no session
    /// asks for. Give the same `engine` every time, since it remembers what it has searched.
    pub fn run(&self, engine: &mut Engine, limit: &Limit) -> Option<SearchResponse> {
        let (game, position) = (&self.game, self.game.position());
        // Whatever is said of the game as it stands has to reckon with its repetitions.
        let in_game = &limit.for_game(game);
        let result = match &self.search {
            Search::Move { level, seed } => {
                SearchResult::Move(level.choose_with(engine, position, *seed, in_game)?)
            }
            Search::Hint => SearchResult::Hint(coach::hint(position, in_game)?),
            Search::Values => SearchResult::Values(analysis::labels(position, engine, in_game)),
            Search::Candidates { .. } => SearchResult::Values(analysis::best_moves(
                position,
                CANDIDATE_COUNT,
                engine,
                in_game,
            )),
            Search::Review(pending) => {
                SearchResult::Review(pending.index, pending.search(game, engine, limit)?)
            }
            Search::NewPuzzle(request) => SearchResult::Puzzle(request.generate(position.rules())),
            Search::PuzzleInGame => SearchResult::Puzzle(Puzzle::from_game(game.clone())),
            Search::Mistake => SearchResult::Mistake(Mistake::find(game, engine, limit)),
            Search::TestMove(challenge, cell) => {
                SearchResult::Verdict(challenge.test(*cell, engine, limit)?)
            }
        };
        Some(SearchResponse { id: self.id, result })
    }
}
