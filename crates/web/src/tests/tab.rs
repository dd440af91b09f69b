//! One tab of the page, on a storage that other tabs can share.

use std::time::Duration;

use noughts_app::progress::Day;
use noughts_app::search::{SearchResponse, SearchResult};
use noughts_app::session::Config;
use noughts_app::store::MemoryStorage;
use noughts_game::{Engine, Rules};
use serde_json::{Value, json};

use crate::action::Effect;
use crate::ui::{Device, Ui};
use crate::view::{Card, View};

pub struct Tab {
    pub ui: Ui,
    storage: MemoryStorage,
    seed: u64,
}

impl Tab {
    /// Opens the page in a browser that has never seen it. Each browser needs its own `seed`.
    pub fn in_new_browser(seed: u64) -> Self {
        Self::open(MemoryStorage::default(), None, seed << 32)
    }

    pub fn at(fragment: &str) -> Self {
        let mut tab = Self::in_new_browser(1);
        tab.visit(fragment);
        tab
    }

    fn open(storage: MemoryStorage, bookmark: Option<String>, seed: u64) -> Self {
        let config = Config {
            storage: Box::new(storage.clone()),
            bookmark,
            slot: None,
            seed,
            think_time: Duration::from_millis(5),
            clock: || 1,
            new_token: None,
        };
        Self {
            ui: Ui::new(
                config,
                Device { languages: vec!["en".into()], is_phone: false, today: || Day(20_820) },
            ),
            storage,
            seed,
        }
    }

    pub fn reload(&mut self) {
        let view = self.view();
        let bookmark = view["bookmark"].as_str().map(String::from);
        *self = Self::open(self.storage.clone(), bookmark, self.seed + 1000);
        self.act(json!({ "return": view["address"] }));
    }

    pub fn act(&mut self, action: Value) -> Option<Effect> {
        self.ui.act(serde_json::from_value(action).unwrap())
    }

    pub fn visit(&mut self, fragment: &str) {
        self.act(json!({ "visit": fragment }));
    }

    pub fn paste(&mut self, text: &str) {
        self.act(json!({ "transfer": { "paste": text } }));
    }

    /// Taps each of these cells, which are written as `row,column` from 1.
    pub fn play(&mut self, cells: &str) {
        for cell in cells.split(' ') {
            let index =
                self.cells().into_iter().find(|it| it["id"] == cell).unwrap()["index"].take();
            self.act(json!({ "board": { "play": index } }));
        }
    }

    /// Presses the enabled button with this label. If a sheet is open, only its buttons count.
    pub fn press(&mut self, label: &str) -> Option<Effect> {
        let control = self.controls().into_iter().find(|control| control["label"] == label);
        self.act(control.unwrap_or_else(|| panic!("no button {label}"))["action"].take())
    }

    /// Returns every button, option and tab that can be used now.
    pub fn controls(&self) -> Vec<Value> {
        let view = self.view();
        let mut controls = Vec::new();
        collect_controls(
            if view["sheet"].is_null() { &view } else { &view["sheet"] },
            &mut controls,
        );
        controls
    }

    /// Does the Worker's next job. Returns whether there was one that the player waits for.
    pub fn run_search(&mut self, engine: &mut Engine) -> bool {
        let mut requests = self.ui.session.requests().iter();
        let Some(request) = requests.find(|request| !request.is_background) else { return false };
        let response = request.run(engine, &request.limit()).unwrap();
        self.ui.receive(response);
        true
    }

    /// Wins a new game of tic-tac-toe as X, by answering the computer's searches with bad moves.
    pub fn win_against_the_computer(&mut self) {
        for column in 0..2 {
            self.play(&format!("1,{}", column + 1));
            let id = self.ui.session.requests()[0].id;
            let cell = Rules::CLASSIC.cell(1, column).unwrap();
            self.ui.receive(SearchResponse { id, result: SearchResult::Move(cell) });
        }
        self.play("1,3");
    }

    pub fn view(&self) -> Value {
        serde_json::to_value(View::new(&self.ui)).unwrap()
    }

    pub fn cards(&self) -> Vec<Value> {
        let records = self.ui.session.store().sorted();
        let card = |id| serde_json::to_value(Card::new(id, &self.ui)).unwrap();
        records.into_iter().map(|record| card(&record.id)).collect()
    }

    pub fn cells(&self) -> Vec<Value> {
        let rows = self.view()["boardScreen"]["board"]["rows"].take();
        serde_json::from_value::<Vec<Vec<Value>>>(rows).unwrap_or_default().concat()
    }

    /// Returns the marks on the board, such as `X 1,1; O 2,2`.
    pub fn marks(&self) -> String {
        let describe =
            |cell: Value| Some(format!("{} {}", cell["mark"].as_str()?, cell["id"].as_str()?));
        Vec::from_iter(self.cells().into_iter().filter_map(describe)).join("; ")
    }

    /// Returns the text in the view at this JSON pointer.
    pub fn text(&self, pointer: &str) -> String {
        self.view().pointer(pointer).and_then(Value::as_str).unwrap_or_default().into()
    }
}

fn collect_controls(value: &Value, controls: &mut Vec<Value>) {
    match value {
        Value::Object(_) if !value["action"].is_null() => controls.push(value.clone()),
        Value::Object(fields) => {
            fields.values().for_each(|field| collect_controls(field, controls))
        }
        Value::Array(items) => items.iter().for_each(|item| collect_controls(item, controls)),
        _ => {}
    }
}
