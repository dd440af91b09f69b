//! What the page's Worker calls.

use std::cell::RefCell;

use noughts_app::thinking::Request;
use noughts_game::Engine;
use wasm_bindgen::prelude::*;

thread_local! {
    /// Lives as long as the Worker, and remembers what it has searched.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Does a job's work, and returns the finding for `Page.receive`.
#[wasm_bindgen]
pub fn think(request: &str) -> Result<String, JsError> {
    let request: Request = serde_json::from_str(request)?;
    let finding = ENGINE.with_borrow_mut(|engine| request.answer(engine, &request.limit()));
    Ok(serde_json::to_string(&finding.ok_or(JsError::new("no answer"))?)?)
}
