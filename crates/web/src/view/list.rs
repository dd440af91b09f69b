//! The list of games.

use noughts_app::record::GameRecord;
use noughts_app::text::sentences;
use noughts_i18n::{printable, say};
use serde::Serialize;
use tsify::Tsify;

use super::button::{Button, Icon};
use super::picture::Picture;
use crate::action::{Action, Screen, SheetName, Transfer};
use crate::ui::Ui;

#[derive(Serialize, Tsify)]
pub struct List {
    /// The id of each game, and a text that changes whenever its card does.
    games: Vec<(String, String)>,
    /// What there is to say about the list as a whole, and how safe it is.
    sentence: String,
}

#[derive(Serialize, Tsify)]
pub struct Card {
    title: String,
    state: String,
    /// The date that a record gives, if it does.
    date: Option<String>,
    changed: f64,
    waits: bool,
    picture: Picture,
    open: Action,
    buttons: Vec<Button>,
}

impl List {
    pub fn new(ui: &Ui) -> Self {
        let (store, lang) = (ui.session.store(), ui.lang());
        let revision = |record: &GameRecord| {
            let live = record.live().map(|live| (live.is_gone, live.unsent.is_some()));
            format!("{} {:?} {live:?} {:?}", record.changed, record.next_step(), record.scoring)
        };
        let games =
            Vec::from_iter(store.sorted().into_iter().map(|it| (it.id.clone(), revision(it))));
        let count = store.unreadable_count();
        let advice = match ui.is_storage_persisted {
            _ if !store.is_all_saved() => Some(say!(lang, "not-stored")),
            _ if games.is_empty() => Some(say!(lang, "no-games-yet")),
            Some(false) => Some(say!(lang, "may-be-cleared")),
            Some(true) | None => None,
        };
        let unreadable = (count > 0).then(|| say!(lang, "games-unreadable", count));
        Self { games, sentence: sentences([advice, unreadable]) }
    }

    pub fn bar(ui: &Ui) -> Vec<Button> {
        let (session, lang) = (&ui.session, ui.lang());
        let is_at_risk = ui.is_storage_persisted == Some(false) || !session.store().is_all_saved();
        vec![
            Button::new(Icon::Open, say!(lang, "button-open"), Action::Open(SheetName::OpenGame)),
            Button::new(Icon::Edit, say!(lang, "button-set-up"), Action::Go(Screen::Editor)),
            Button::new(
                Icon::Save,
                say!(lang, "button-back-up"),
                Action::Transfer(Transfer::BackUp),
            )
            .primary_if(is_at_risk),
            Button::new(Icon::Undo, say!(lang, "button-undelete"), Action::Undelete)
                .only_if(session.can_undelete())
                .repeating(),
        ]
    }
}

impl Card {
    pub fn new(id: &str, ui: &Ui) -> Option<Self> {
        let (record, lang) = (ui.session.store().get(id)?, ui.lang());
        let text = ui.preferences.locale.on(record.rules());
        let download = Action::Open(SheetName::Download(id.into()));
        Some(Self {
            title: text.title(record),
            state: text.state_in_list(record),
            date: record.info.date.as_ref().map(printable),
            changed: record.changed as f64,
            waits: record.waits_for_player(),
            picture: Picture::new(record.game.position()),
            open: Action::Resume(id.into()),
            buttons: vec![
                Button::new(Icon::Save, say!(lang, "button-download"), download).bare(),
                Button::new(Icon::Delete, say!(lang, "button-delete"), Action::Delete(id.into()))
                    .bare(),
            ],
        })
    }
}
