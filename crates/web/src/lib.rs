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

use noughts_app::session::Config;
use noughts_app::store::backup;
use noughts_formats::files::FileText;
use noughts_i18n::Lang;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use action::{Action, Effect, Screen};
use browser::BrowserStorage;
use ui::{Device, Ui};
use view::{Card, Labels, View};

const THINK_TIME: Duration = Duration::from_secs(1);

/// The least time before the computer's move is shown, so that the player sees their own first.
const PAUSE_BEFORE_A_MOVE_MS: u32 = 500;

/// The game's `Player`, as serde writes it.
#[wasm_bindgen(typescript_custom_section)]
const PLAYER: &str = r#"export type Player = "X" | "O";"#;

#[wasm_bindgen]
pub struct Page(Ui);

#[wasm_bindgen]
impl Page {
    /// `Config` and `Device` describe the arguments.
    #[wasm_bindgen(constructor)]
    pub fn new(
        storage: BrowserStorage,
        languages: Vec<String>,
        seed: u64,
        bookmark: Option<String>,
        slot: Option<String>,
        has_server: bool,
        is_phone: bool,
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
        Self(Ui::new(config, Device { languages, is_phone, today: browser::today }))
    }

    /// Handles `action`, and returns any effect that the browser must carry out.
    pub fn act(&mut self, action: Ts<Action>) -> Result<Option<Ts<Effect>>, JsError> {
        Ok(self.0.act(action.to_rust()?).as_ref().map(Effect::into_ts).transpose()?)
    }

    /// Opens a game file or a backup. Pass at most `maxFileBytes() + 1` bytes, which is enough to
    /// refuse a larger file.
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
        let min_ms = if request.is_for_a_move() { PAUSE_BEFORE_A_MOVE_MS } else { 0 };
        let pauses_when_hidden = ui.screen() == Screen::Study;
        Ok(Some(
            Job { request: serde_json::to_string(request)?, min_ms, pauses_when_hidden }
                .into_ts()?,
        ))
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
    /// The request as JSON. It is unique within a page, so it identifies the job.
    request: String,
    /// The response is held back for this long, so that a person can follow.
    min_ms: u32,
    /// Whether more will follow for as long as the board is shown. Such work stops in a hidden tab.
    pauses_when_hidden: bool,
}

#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    backup::MAX_BYTES
}

/// Returns the labels in every language, for vite.config.ts to put into the static page.
#[wasm_bindgen(js_name = labelsInEachLanguage)]
pub fn labels_in_each_language() -> Result<Vec<Ts<Labels>>, JsError> {
    Lang::all().map(|lang| Ok(Labels::new(lang).into_ts()?)).collect()
}
