//! What only a live game has: its buttons, its clocks, and what the browser has to send for it.

use noughts_app::live::{Asking, Call, Deed, LiveStatus, Trouble, Watch};
use noughts_app::protocol::Favour;
use noughts_game::Player;
use noughts_words::say;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::button::{Button, Icon};
use crate::action::{Action, LiveAction, Mark, Screen, SheetName};
use crate::app::App;

#[derive(Serialize, Tsify)]
pub struct Wanted {
    #[tsify(type = "{ path: string; greeting: string } | null")]
    watch: Option<Watch>,
    #[tsify(type = "Call | null")]
    call: Option<Call>,
    #[tsify(type = "Call[]")]
    elsewhere: Vec<Call>,
}

#[wasm_bindgen(typescript_custom_section)]
const CALL: &str =
    "export interface Call { path: string; token: string | null; body: string | null }";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    mark: Mark,
    label: String,
    ms: f64,
    is_running: bool,
}

impl Wanted {
    pub fn of(app: &App) -> Self {
        Self {
            watch: app.sitting.watch(),
            call: app.sitting.call(),
            elsewhere: app.sitting.calls_elsewhere(),
        }
    }
}

/// In the order of the score.
pub fn clocks(app: &App, live: &LiveStatus) -> Option<[ClockView; 2]> {
    let (clocks, own) = (live.clocks?, app.sitting.entry().side());
    let clock = |player: Player| ClockView {
        mark: player.into(),
        label: say!(app.lang(), "time-of", player),
        ms: clocks[player] as f64,
        is_running: live.running == Some(player),
    };
    Some([own, own.other()].map(clock))
}

pub fn bar(app: &App, live: &LiveStatus, more: Button) -> Vec<Button> {
    let (lang, entry) = (app.lang(), app.sitting.entry());
    let (is_gone, is_over) = (live.trouble == Some(Trouble::Gone), entry.is_over());
    let ask = |icon, label, favour| {
        Button::new(icon, label, Action::Live(LiveAction::Ask(favour)))
            .only_if(app.sitting.may(Deed::Ask(favour)))
    };
    let second = if is_over || is_gone {
        Button::new(Icon::Review, say!(lang, "button-review"), Action::Go(Screen::Review))
            .only_if(entry.moves_made() > 0)
    } else {
        let is_open = entry.live().is_some_and(|live| !live.is_full);
        Button::new(Icon::Share, say!(lang, "button-invite"), Action::Open(SheetName::Invitation))
            .primary_if(is_open)
    };
    let third = if is_over && !is_gone && app.sitting.has_live_seat() {
        ask(Icon::New, say!(lang, "button-again"), Favour::Rematch).primary_if(live.asked.is_none())
    } else {
        Button::new(Icon::New, say!(lang, "button-new"), Action::Open(SheetName::NewGame))
    };
    vec![ask(Icon::Undo, say!(lang, "button-undo"), Favour::Takeback), second, third, more]
}

/// They stand beside the question, so that no button of the bar changes under a finger.
pub fn answers(app: &App, live: &LiveStatus) -> Vec<Button> {
    let Some(Asking::Friend(favour)) = live.asked.filter(|_| live.trouble.is_none()) else {
        return Vec::new();
    };
    let answer =
        |icon, label, yes| Button::new(icon, label, Action::Live(LiveAction::Answer(favour, yes)));
    vec![
        answer(Icon::Place, say!(app.lang(), "button-yes"), true).primary(),
        answer(Icon::Close, say!(app.lang(), "button-no"), false),
    ]
}

pub fn resign(app: &App, action: Action) -> Button {
    Button::new(Icon::Flag, say!(app.lang(), "button-resign"), action)
        .only_if(app.sitting.may(Deed::Resign))
}
