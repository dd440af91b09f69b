//! What the page's TypeScript calls: actions go in, and a view that only needs drawing comes out.

mod action;
mod address;
mod browser;
mod preferences;
#[cfg(test)]
mod tests;
mod ui;
mod view;

use std::time::Duration;

use noughts_app::search::Search;
use noughts_app::session::Config;
use noughts_app::store::backup;
use noughts_formats::files::FileText;
use noughts_i18n::Lang;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use action::{Action, Effect, Screen};
use browser::BrowserStorage;
use ui::Ui;
use view::{Card, Labels, View};

const THINK_TIME: Duration = Duration::from_secs(1);

/// The player's own mark is drawn before the computer answers.
const PAUSE_BEFORE_A_MOVE_MS: u32 = 500;
/// The line that won is seen before the board goes back.
const PAUSE_AFTER_A_LOSS_MS: u32 = 1800;

/// The game's `Player`, as serde writes it.
#[wasm_bindgen(typescript_custom_section)]
const PLAYER: &str = r#"export type Player = "X" | "O";"#;

#[wasm_bindgen]
pub struct Page(Ui);

#[wasm_bindgen]
impl Page {
    /// `languages` are tags, the most wanted first. `Config` describes the others.
    #[wasm_bindgen(constructor)]
    pub fn new(
        storage: BrowserStorage,
        languages: Vec<String>,
        seed: u64,
        bookmark: Option<String>,
        slot: Option<String>,
        has_server: bool,
    ) -> Self {
        let config = Config {
            storage: Box::new(storage),
            bookmark,
            slot,
            seed,
            think_time: THINK_TIME,
            clock: browser::clock,
            new_token: has_server.then_some(browser::new_token),
        };
        Self(Ui::new(config, languages))
    }

    /// Returns what the browser has to do for it.
    pub fn act(&mut self, action: Ts<Action>) -> Result<Option<Ts<Effect>>, JsError> {
        Ok(self.0.act(action.to_rust()?).as_ref().map(Effect::into_ts).transpose()?)
    }

    /// Opens a saved game, a record or a backup. Of a larger file than `maxFileBytes`, one byte
    /// more than that is enough.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let file =
            FileText::decode_with(bytes, |encoding, bytes| browser::decode(encoding.name(), bytes));
        self.0.open_file(name, &file);
    }

    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(View::new(&self.0).into_ts()?)
    }

    /// One game of the list. The list can be long, so these are not in the view.
    pub fn card(&self, id: &str) -> Result<Option<Ts<Card>>, JsError> {
        Ok(Card::new(id, &self.0).as_ref().map(Card::into_ts).transpose()?)
    }

    /// The most urgent slow work, if there is any.
    pub fn job(&self) -> Result<Option<Ts<Job>>, JsError> {
        let ui = &self.0;
        let (Some(request), None) = (ui.session.requests().first(), ui.list_screen) else {
            return Ok(None);
        };
        let is_end_of_loss =
            |index| index == request.game.moves().len() && ui.screen() == Screen::Play;
        let min_ms = match request.search {
            Search::Move { .. } => PAUSE_BEFORE_A_MOVE_MS,
            Search::Review(pending) if is_end_of_loss(pending.index) => PAUSE_AFTER_A_LOSS_MS,
            _ => 0,
        };
        let is_endless = ui.screen() == Screen::Study;
        Ok(Some(Job { request: serde_json::to_string(request)?, min_ms, is_endless }.into_ts()?))
    }

    /// Takes the Worker's response to a job.
    pub fn receive(&mut self, response: &str) -> Result<(), JsError> {
        self.0.receive(serde_json::from_str(response)?);
        Ok(())
    }
}

/// A search for the Worker.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// The request as JSON. No two jobs of one page have the same.
    request: String,
    /// The response is held back for this long, so that a person can follow.
    min_ms: u32,
    /// Whether more will follow for as long as the board is shown. Such work stops in a hidden tab.
    is_endless: bool,
}

#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    backup::MAX_BYTES
}

/// For the build, which writes some of these where no script has run yet.
#[wasm_bindgen(js_name = labelsInEachLanguage)]
pub fn labels_in_each_language() -> Result<Vec<Ts<Labels>>, JsError> {
    Lang::all().map(|lang| Ok(Labels::new(lang).into_ts()?)).collect()
}
