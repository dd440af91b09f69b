//! What outlasts a change of mode.

use noughts_game::Game;
use noughts_game::coach::GameReview;
use noughts_game::coach::analysis::MoveEval;

use crate::games::Games;
use crate::progress::Progress;
use crate::remark::Remark;
use crate::saved::UnsupportedRule;
use crate::variations::Variations;

pub(crate) struct State {
    pub games: Games,
    pub cache: Cache,
    /// Of the current game, and whether they have yet to be stored.
    pub variations: Variations,
    pub is_edited: bool,
    /// The rule of the current game, if that is a record which cannot be analysed.
    pub unsupported_rule: Option<UnsupportedRule>,
    pub progress: Progress,
    /// For puzzles, and for the games of a course.
    pub seed: u64,
    pub shows_values: bool,
    /// The last thing said, for as long as it holds.
    pub remark: Option<Remark>,
}

/// What has been worked out about the current game, until it changes.
pub(crate) struct Cache {
    pub values: Option<Vec<MoveEval>>,
    pub review: GameReview,
}

impl State {
    pub fn new(games: Games) -> Self {
        let (cache, seed) = (Cache::new(&games.current.seated.game), games.current.seed);
        Self {
            games,
            cache,
            variations: Variations::default(),
            is_edited: false,
            unsupported_rule: None,
            progress: Progress::default(),
            seed,
            shows_values: false,
            remark: None,
        }
    }

    pub fn take_up(&mut self, games: Games, shows_values: bool) {
        self.cache = Cache::new(&games.current.seated.game);
        (self.games, self.shows_values) = (games, shows_values);
    }

    /// The current game, which waits behind any mode that shows another.
    pub fn game(&self) -> &Game {
        &self.games.current.seated.game
    }

    pub fn is_over(&self) -> bool {
        self.game().position().outcome().is_some()
    }
}

impl Cache {
    pub fn new(game: &Game) -> Self {
        Self { values: None, review: GameReview::new(game) }
    }
}
