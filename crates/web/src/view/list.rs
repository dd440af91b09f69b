//! The list of games.

use noughts_app::text::sentences;
use noughts_words::say;
use serde::Serialize;
use tsify::Tsify;

use super::button::{Button, Icon};
use super::picture::Picture;
use crate::action::{Action, Screen, SheetName, Transfer};
use crate::app::App;

#[derive(Serialize, Tsify)]
pub struct List {
    /// The id of each, and when it last changed.
    games: Vec<(String, f64)>,
    /// About the list as a whole, and how safe it is.
    sentence: String,
}

#[derive(Serialize, Tsify)]
pub struct Card {
    title: String,
    state: String,
    waits: bool,
    picture: Option<Picture>,
    open: Action,
    buttons: Vec<Button>,
}

impl List {
    pub fn of(app: &App) -> Self {
        let (library, lang) = (app.sitting.library(), app.lang());
        let games =
            library.sorted().into_iter().map(|entry| (entry.id.clone(), entry.changed as f64));
        let (games, count) = (Vec::from_iter(games), library.unreadable_count());
        let advice = match app.is_lasting {
            _ if !library.is_all_saved() => Some(say!(lang, "not-stored")),
            _ if games.is_empty() => Some(say!(lang, "no-games-yet")),
            Some(false) => Some(say!(lang, "may-be-cleared")),
            Some(true) | None => None,
        };
        let unreadable = (count > 0).then(|| say!(lang, "games-unreadable", count));
        Self { games, sentence: sentences([advice, unreadable]) }
    }

    pub fn bar(app: &App) -> Vec<Button> {
        let (sitting, lang) = (&app.sitting, app.lang());
        let is_at_risk = app.is_lasting == Some(false) || !sitting.library().is_all_saved();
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
                .only_if(sitting.can_undelete())
                .repeating(),
        ]
    }
}

impl Card {
    pub fn of(id: &str, app: &App) -> Option<Self> {
        let (entry, lang) = (app.sitting.library().get(id)?, app.lang());
        let (title, state, picture) = match entry.game() {
            Ok(seated) => {
                let position = seated.game.position();
                let text = app.preferences.voice.on(position.rules());
                (text.chip(entry), text.state_in_list(position, entry), Some(Picture::of(position)))
            }
            Err(error) => (say!(lang, "damaged-game"), error.in_words(lang), None),
        };
        let download = Action::Open(SheetName::Download(id.into()));
        Some(Self {
            title,
            state,
            waits: entry.waits_for_player(),
            picture,
            open: Action::Resume(id.into()),
            buttons: vec![
                Button::new(Icon::Save, say!(lang, "button-download"), download).bare(),
                Button::new(Icon::Delete, say!(lang, "button-delete"), Action::Delete(id.into()))
                    .bare(),
            ],
        })
    }
}
