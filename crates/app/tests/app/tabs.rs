//! A browser's storage, and the tabs that share it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use noughts_app::library::{Library, Storage, WriteError};
use noughts_app::saved::SavedError;
use noughts_app::sitting::{Sitting, Start};
use noughts_game::{Engine, Limit};

use crate::mark;

#[derive(Clone, Default)]
pub struct Browser {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more writes succeed, if that is limited.
    pub room: Rc<Cell<Option<usize>>>,
}

impl Storage for Browser {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), WriteError> {
        let room = self.room.replace(self.room.get().map(|room| room.saturating_sub(1)));
        if room == Some(0) {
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
    pub fn start(
        &self,
        bookmark: Option<String>,
        slot: Option<&str>,
    ) -> (Sitting, Option<SavedError>) {
        Sitting::new(Start { bookmark, slot: slot.map(String::from), ..self.first_visit() })
    }

    pub fn tab_with_server(&self) -> Sitting {
        Sitting::new(Start { new_token: Some(|| format!("{:032}", tick())), ..self.first_visit() })
            .0
    }

    fn first_visit(&self) -> Start {
        Start {
            storage: Box::new(self.clone()),
            bookmark: None,
            slot: None,
            seed: tick() << 32,
            think: Duration::MAX,
            clock: tick,
            new_token: None,
        }
    }

    pub fn tab(&self) -> Sitting {
        self.start(None, None).0
    }

    pub fn reload(&self, tab: &Sitting) -> Sitting {
        self.start(Some(tab.bookmark()), None).0
    }

    pub fn open(&self, link: &str) -> Sitting {
        let mut tab = self.tab();
        tab.open_link(link).unwrap();
        tab
    }

    /// The position of each stored game, in alphabetical order.
    pub fn games(&self) -> Vec<String> {
        let library = Library::new(Box::new(self.clone()));
        let games = library.sorted().into_iter().map(|entry| entry.game().unwrap().game);
        let mut games = Vec::from_iter(games.map(|game| game.position().to_string()));
        games.sort();
        games
    }
}

pub fn play(tab: &mut Sitting, moves: &str) {
    for cell in moves.split(' ') {
        tab.obey(mark(cell));
    }
}

pub fn think(tab: &mut Sitting) {
    while let Some(request) = tab.session().requests().first() {
        tab.receive(request.answer(&mut Engine::new(), &Limit::none()).unwrap());
    }
}

pub fn board(tab: &Sitting) -> String {
    tab.session().view().board.position().to_string()
}

/// The player's wins, the draws and the opponent's wins.
pub fn points(tab: &Sitting) -> [u32; 3] {
    let score = tab.library().score(tab.entry().opponent);
    [score.x, score.draws, score.o]
}
