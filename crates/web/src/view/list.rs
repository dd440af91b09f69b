//! The list of games.

use noughts_app::record::GameRecord;
use noughts_app::text::sentences;
use noughts_i18n::{Lang, printable, say};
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
    /// What an empty list offers instead.
    buttons: Vec<Button>,
}

/// One game in the list.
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
    delete: Button,
}

impl List {
    pub fn new(ui: &Ui) -> Self {
        let (store, lang) = (ui.session.store(), ui.lang());
        let revision = |record: &GameRecord| {
            let live = record.live().map(|live| (live.is_gone, live.unsent.is_some()));
            let (step, scoring, names) = (record.next_step(), record.scoring, &record.nicknames);
            let has_stones = ui.preferences.text(record.rules(), None).has_stones;
            format!("{} {step:?} {live:?} {scoring:?} {names:?} {has_stones}", record.changed)
        };
        let games =
            Vec::from_iter(store.sorted().into_iter().map(|it| (it.id.clone(), revision(it))));
        let count = store.unreadable_count();
        let advice = match ui.is_storage_persisted {
            _ if !store.is_all_saved() => Some(say!(lang, "not-stored")),
            _ if games.is_empty() => Some(say!(lang, "no-games-yet")),
            Some(false) if ui.session.has_something_to_lose() => Some(say!(lang, "may-be-cleared")),
            _ => None,
        };
        let unreadable = (count > 0).then(|| say!(lang, "games-unreadable", count));
        let sample =
            Button::new(Icon::Study, say!(lang, "button-sample-game"), Action::OpenSampleGame);
        let buttons =
            ways_to_add_a_game(lang).into_iter().chain([sample]).filter(|_| games.is_empty());
        Self { buttons: buttons.collect(), games, sentence: sentences([advice, unreadable]) }
    }

    pub fn bar(ui: &Ui) -> Vec<Button> {
        let (session, lang) = (&ui.session, ui.lang());
        let may_be_cleared =
            ui.is_storage_persisted == Some(false) && session.has_something_to_lose();
        let back_up = Button::new(
            Icon::Archive,
            say!(lang, "button-back-up"),
            Action::Transfer(Transfer::BackUp),
        );
        let undelete = Button::new(Icon::Undo, say!(lang, "button-undelete"), Action::Undelete);
        let mut bar = Vec::new();
        if session.store().records().next().is_some() {
            bar.extend(ways_to_add_a_game(lang));
        }
        bar.push(back_up.primary_if(may_be_cleared || !session.store().is_all_saved()));
        bar.extend(session.can_undelete().then(|| undelete.repeating()));
        bar
    }
}

fn ways_to_add_a_game(lang: Lang) -> [Button; 2] {
    [
        Button::new(Icon::Open, say!(lang, "button-open"), Action::Open(SheetName::OpenGame)),
        Button::new(Icon::Edit, say!(lang, "button-set-up"), Action::Go(Screen::Editor)),
    ]
}

impl Card {
    pub fn new(id: &str, ui: &Ui) -> Option<Self> {
        let (record, lang) = (ui.session.store().get(id)?, ui.lang());
        let text = ui.preferences.text(record.rules(), None);
        Some(Self {
            title: text.title(record),
            state: text.state_in_list(record),
            date: record.info.date.as_ref().map(printable),
            changed: record.changed as f64,
            waits: record.waits_for_player(),
            picture: Picture::new(record.game.position(), text.has_stones),
            open: Action::Resume(id.into()),
            delete: Button::new(
                Icon::Delete,
                say!(lang, "button-delete"),
                Action::Delete(id.into()),
            )
            .bare(),
        })
    }
}
