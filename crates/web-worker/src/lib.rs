//! What the page's Worker calls.

use std::cell::RefCell;

use noughts_app::search::SearchRequest;
use noughts_game::Engine;
use wasm_bindgen::prelude::*;

thread_local! {
    /// Lives as long as the Worker, and remembers what it has searched.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Does a job's work, and returns the response for `Page.receive`.
#[wasm_bindgen]
pub fn search(request: &str) -> Result<String, JsError> {
    let request: SearchRequest = serde_json::from_str(request)?;
    let response = ENGINE.with_borrow_mut(|engine| request.run(engine, &request.limit()));
    Ok(serde_json::to_string(&response.ok_or(JsError::new("no answer"))?)?)
}
