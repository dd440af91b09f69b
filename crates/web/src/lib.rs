//! What the page's TypeScript calls: actions go in, and a view that only needs drawing comes out.

mod action;
mod address;
mod app;
mod browser;
mod preferences;
mod view;

use std::time::Duration;

use noughts_app::library::backup;
use noughts_app::sitting::Start;
use noughts_app::thinking::Question;
use noughts_words::Lang;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use action::{Action, Effect, Screen};
use app::App;
use browser::Store;
use view::{Card, Labels, View};

const THINK: Duration = Duration::from_secs(1);

/// The player's own mark is drawn before the computer answers.
const PAUSE_BEFORE_A_MOVE_MS: u32 = 500;
/// The line that won is seen before the board goes back.
const PAUSE_AFTER_A_LOSS_MS: u32 = 1800;

#[wasm_bindgen]
pub struct Page(App);

#[wasm_bindgen]
impl Page {
    /// `languages` are tags, the most wanted first. See `Start` for the others.
    #[wasm_bindgen(constructor)]
    pub fn new(
        store: Store,
        languages: Vec<String>,
        seed: u64,
        bookmark: Option<String>,
        slot: Option<String>,
        has_server: bool,
    ) -> Self {
        let (storage, clock) = (Box::new(store), browser::clock);
        let new_token = has_server.then_some(browser::new_token as _);
        let start = Start { storage, bookmark, slot, seed, think: THINK, clock, new_token };
        Self(App::new(start, languages))
    }

    /// Returns what the browser has to do for it.
    pub fn act(&mut self, action: Ts<Action>) -> Result<Option<Ts<Effect>>, JsError> {
        Ok(self.0.act(action.to_rust()?).as_ref().map(Effect::into_ts).transpose()?)
    }

    /// Opens a saved game, a record or a backup. Of a larger file than `mostFileBytes`, one byte
    /// more than that is enough.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.0.update(|app| app.open_file(name, bytes));
    }

    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(View::of(&self.0).into_ts()?)
    }

    /// One game of the list. It takes a replay, so it is not in the view.
    pub fn card(&self, id: &str) -> Result<Option<Ts<Card>>, JsError> {
        Ok(Card::of(id, &self.0).as_ref().map(Card::into_ts).transpose()?)
    }

    /// The most urgent slow work, if there is any.
    pub fn job(&self) -> Result<Option<Ts<Job>>, JsError> {
        let request = self.0.sitting.session().requests().first();
        let Some(request) = request.filter(|_| self.0.listing.is_none()) else { return Ok(None) };
        let is_endless = self.0.screen() == Screen::Review;
        let least_ms = match request.question {
            Question::Move { .. } => PAUSE_BEFORE_A_MOVE_MS,
            Question::Appraisal(wanted)
                if wanted.index == request.game.moves().len()
                    && matches!(self.0.screen(), Screen::Play | Screen::Stage) =>
            {
                PAUSE_AFTER_A_LOSS_MS
            }
            _ => 0,
        };
        Ok(Some(Job { request: serde_json::to_string(request)?, least_ms, is_endless }.into_ts()?))
    }

    pub fn receive(&mut self, finding: &str) -> Result<(), JsError> {
        self.0.receive(serde_json::from_str(finding)?);
        Ok(())
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// For the thinker. No two jobs of one page have the same.
    request: String,
    /// The finding is held back until then, so that a person can follow.
    least_ms: u32,
    /// Whether more will follow for as long as the board is shown. Such work stops in a hidden tab.
    is_endless: bool,
}

#[wasm_bindgen(js_name = mostFileBytes)]
pub fn most_file_bytes() -> usize {
    backup::MOST_BYTES
}

/// For the build, which writes some of these where no script has run yet.
#[wasm_bindgen(js_name = labelsInEachLanguage)]
pub fn labels_in_each_language() -> Result<Vec<Ts<Labels>>, JsError> {
    Lang::all().map(|lang| Ok(Labels::of(lang).into_ts()?)).collect()
}
