//! A browser's storage, and the tabs that share it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use noughts_app::import::OnConflict;
use noughts_app::modes::Command;
use noughts_app::record::Opponent;
use noughts_app::search::{SearchResponse, SearchResult};
use noughts_app::session::{Config, Session};
use noughts_app::store::{GameStore, Storage, WriteError};
use noughts_formats::files::FormatError;
use noughts_formats::variations::{Node, Variations};
use noughts_game::{Engine, Limit, Player, Rules};

use crate::{move_to, new_game};

#[derive(Clone, Default)]
pub struct Browser {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more writes succeed, if that is limited.
    pub writes_left: Rc<Cell<Option<usize>>>,
    /// How many bytes all texts may have together, if that is limited.
    pub quota: Rc<Cell<Option<usize>>>,
}

impl Storage for Browser {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), WriteError> {
        let room =
            self.writes_left.replace(self.writes_left.get().map(|room| room.saturating_sub(1)));
        let bytes_after = self.bytes() - self.get(key).map_or(0, |old| old.len()) + text.len();
        if room == Some(0) || self.quota.get().is_some_and(|quota| bytes_after > quota) {
            return Err(WriteError);
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

fn tick() -> u64 {
    static NOW: AtomicU64 = AtomicU64::new(1);
    NOW.fetch_add(1, Ordering::Relaxed)
}

impl Browser {
    /// `json` is an object with the text of each key.
    pub fn with_contents(json: &str) -> Self {
        let browser = Self::default();
        browser.texts.replace(serde_json::from_str(json).unwrap());
        browser
    }

    pub fn bytes(&self) -> usize {
        self.texts.borrow().values().map(String::len).sum()
    }

    /// A tab with a new game of tic-tac-toe, in which the player is X.
    pub fn against(&self, opponent: Opponent) -> Session {
        let mut tab = self.tab();
        tab.handle_game(new_game(Rules::CLASSIC, opponent, Player::X));
        tab
    }

    pub fn store(&self) -> GameStore {
        GameStore::new(Box::new(self.clone()), tick)
    }

    pub fn start(
        &self,
        bookmark: Option<String>,
        slot: Option<&str>,
    ) -> (Session, Option<FormatError>) {
        Session::with_storage(Config {
            bookmark,
            slot: slot.map(String::from),
            ..self.first_visit()
        })
    }

    pub fn tab_with_server(&self) -> Session {
        Session::with_storage(Config {
            new_token: Some(|| format!("{:032}", tick())),
            ..self.first_visit()
        })
        .0
    }

    fn first_visit(&self) -> Config {
        Config {
            storage: Box::new(self.clone()),
            bookmark: None,
            slot: None,
            seed: tick() << 32,
            think_time: Duration::MAX,
            clock: tick,
            new_token: None,
        }
    }

    pub fn tab(&self) -> Session {
        self.start(None, None).0
    }

    pub fn reload(&self, tab: &Session) -> Session {
        self.start(Some(tab.bookmark()), None).0
    }

    pub fn open(&self, link: &str) -> Session {
        let mut tab = self.tab();
        tab.open_link(link, OnConflict::Refuse).unwrap();
        tab
    }

    /// The position of each stored game, in alphabetical order.
    pub fn games(&self) -> Vec<String> {
        let store = self.store();
        let mut games = Vec::from_iter(store.records().map(|it| it.game.position().to_string()));
        games.sort();
        games
    }
}

pub fn play(tab: &mut Session, moves: &str) {
    for cell in moves.split(' ') {
        tab.handle(move_to(cell));
    }
}

pub fn think(tab: &mut Session) {
    while let Some(request) = tab.requests().first() {
        tab.receive(request.run(&mut Engine::new(), &Limit::none()).unwrap());
    }
}

pub fn board(tab: &Session) -> String {
    tab.view().board.position().to_string()
}

/// The player's wins, the draws and the opponent's wins.
pub fn points(tab: &Session) -> [u32; 3] {
    let (score, side) = (tab.score(), tab.record().side());
    [score.of(side), score.draws, score.of(side.other())]
}

/// Makes the moves of both sides. The computer's arrive as the results of its searches.
pub fn play_for_both(tab: &mut Session, moves: &str) {
    for name in moves.split(' ') {
        let cell = noughts_game::Coords::RowColumn.parse(name, tab.record().rules()).unwrap();
        match tab.requests().iter().find(|request| request.is_for_a_move()) {
            Some(request) => {
                tab.receive(SearchResponse { id: request.id, result: SearchResult::Move(cell) })
            }
            None => tab.handle(Command::Move(cell)),
        };
    }
}

/// Sends the link to the current game of one tab to another, and returns it.
pub fn send(from: &mut Session, to: &mut Session) -> String {
    let link = from.record().link();
    from.note_sent(&link);
    to.open_link(&link, OnConflict::Refuse).unwrap();
    link
}

/// Each move with its comment, and its branches in brackets.
pub fn outline(variations: &Variations, node: Node) -> String {
    let next = variations.children(node);
    let branch = |&(cell, node)| {
        let moves = format!("{cell}{}", outline(variations, node));
        if next.len() > 1 { format!(" ({moves})") } else { format!(" {moves}") }
    };
    let comment = Some(variations.comment(node)).filter(|it| !it.is_empty());
    comment.map(|it| format!("<{it}>")).into_iter().chain(next.iter().map(branch)).collect()
}
