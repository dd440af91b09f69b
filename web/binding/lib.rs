//! What the page's TypeScript calls: actions go in, and a view that only needs drawing comes out.

mod action;
mod app;
mod board;
mod buttons;
mod choices;
mod view;

use std::cell::RefCell;

use noughts_app::naming::Naming;
use noughts_app::saved::{self};
use noughts_app::text::Voice;
use noughts_app::thinking::Request;
use noughts_game::Engine;
use noughts_words::Lang;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use action::Action;
use app::App;
use view::{Labels, View};

#[wasm_bindgen]
pub struct Page(App);

#[wasm_bindgen]
impl Page {
    /// `languages` are tags, the most wanted first. `naming` is a value of that setting, and
    /// `stored` what `store` gave last time.
    #[wasm_bindgen(constructor)]
    pub fn new(languages: Vec<String>, naming: &str, seed: u32, stored: Option<String>) -> Self {
        let naming = Naming::of_code(naming).unwrap_or(Naming::USUAL);
        Self(App::new(
            Voice { lang: Lang::preferred(languages), naming },
            seed.into(),
            stored.as_deref(),
        ))
    }

    /// Whether what was stored could not be opened.
    #[wasm_bindgen(js_name = hasLostStored)]
    pub fn has_lost_stored(&self) -> bool {
        self.0.has_lost_stored
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<(), JsError> {
        self.0.act(action.to_rust()?);
        Ok(())
    }

    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(View::of(&self.0).into_ts()?)
    }

    /// The most urgent slow work, if there is any.
    pub fn job(&self) -> Result<Option<Ts<Job>>, JsError> {
        let Some(request) = self.0.session.requests().first() else { return Ok(None) };
        let job =
            Job { request: serde_json::to_string(request)?, is_move: request.is_for_a_move() };
        Ok(Some(job.into_ts()?))
    }

    pub fn receive(&mut self, finding: &str) -> Result<(), JsError> {
        self.0.receive(serde_json::from_str(finding)?);
        Ok(())
    }

    pub fn store(&self) -> String {
        self.0.session.store()
    }

    /// The fragment of a link to the puzzle or else the game, with its `#`.
    pub fn link(&self) -> String {
        self.0.session.view().link()
    }

    /// The game as a file of this name. If that cannot hold it, the next view says why.
    pub fn file(&mut self, name: &str) -> Option<String> {
        self.0.file(name)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// For `think`. No two jobs of one page have the same.
    request: String,
    is_move: bool,
}

thread_local! {
    /// Lives as long as the Worker, and remembers what it has searched.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Does a job's work, in a Worker, and returns the finding for `Page.receive`.
#[wasm_bindgen]
pub fn think(request: &str) -> Result<String, JsError> {
    let request: Request = serde_json::from_str(request)?;
    let finding = ENGINE.with_borrow_mut(|engine| request.answer(engine, &request.limit()));
    Ok(serde_json::to_string(&finding.ok_or(JsError::new("no answer"))?)?)
}

#[wasm_bindgen(js_name = mostFileBytes)]
pub fn most_file_bytes() -> usize {
    saved::MOST_BYTES
}

/// For the build, which writes some of these where no script has run yet.
#[wasm_bindgen(js_name = labelsInEachLanguage)]
pub fn labels_in_each_language() -> Result<Vec<Ts<Labels>>, JsError> {
    Lang::all().map(|lang| Ok(Labels::of(lang).into_ts()?)).collect()
}
