//! The buttons and the clocks of a live game.

use noughts_app::live::{LiveError, LiveStatus};
use noughts_app::record::LiveAction;
use noughts_game::Player;
use noughts_i18n::say;
use noughts_protocol::OfferKind;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::button::{Button, Icon};
use crate::action::{Action, SheetName};
use crate::ui::Ui;

/// The types of `noughts_app::live`, as serde writes them.
#[wasm_bindgen(typescript_custom_section)]
const NETWORK_TYPES: &str = r#"
export interface HttpRequest { path: string; token: string | null; body: string | null; intervalMs: number }
export interface SocketRequest { path: string; firstMessage: string }
export interface NetworkPlan { socket: SocketRequest | null; requests: HttpRequest[] }
export type NetworkEvent = { reply: [HttpRequest, string | null] } | { socketMessage: string } | "socketClosed";
"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    mark: Player,
    label: String,
    ms: f64,
    is_running: bool,
    /// Whether the time is only what was last heard, because the server is out of reach.
    is_uncertain: bool,
}

/// The clocks in the order of the score.
pub fn clocks(ui: &Ui, status: &LiveStatus) -> Option<[ClockView; 2]> {
    let (clocks, own) = (status.clocks?, ui.session.record().side());
    let clock = |player: Player| {
        let was_running = status.running == Some(player);
        ClockView {
            mark: player,
            label: say!(ui.lang(), "time-of", player),
            ms: clocks[player] as f64,
            is_running: was_running && status.is_connected,
            is_uncertain: was_running && !status.is_connected,
        }
    };
    Some([own, own.other()].map(clock))
}

/// A button that is enabled only while the game allows its action.
pub fn button(ui: &Ui, icon: Icon, label: String, action: LiveAction) -> Button {
    Button::new(icon, label, Action::Live(action)).only_if(ui.session.record().allows_live(action))
}

pub fn bar(ui: &Ui, status: &LiveStatus, study: Button, more: Button) -> Vec<Button> {
    let (lang, record) = (ui.lang(), ui.session.record());
    let Some(live) = record.live() else { return vec![more] };
    let is_gone = status.error == Some(LiveError::Gone);
    let second = if record.is_over() || is_gone {
        Some(study)
    } else if live.has_seat_to_take() {
        Some(Button::new(Icon::Play, say!(lang, "button-join"), Action::JoinLive))
    } else {
        let invite = Action::Open(SheetName::Invitation);
        (!live.is_full)
            .then(|| Button::new(Icon::Share, say!(lang, "button-invite"), invite).primary())
    };
    let third = if record.is_over() && !is_gone && live.token.is_some() {
        button(ui, Icon::Again, say!(lang, "button-again"), LiveAction::Offer(OfferKind::Rematch))
            .primary_if(live.offer.is_none() && live.unsent.is_none())
    } else {
        Button::new(Icon::New, say!(lang, "button-new"), Action::Open(SheetName::NewGame))
    };
    let undo =
        button(ui, Icon::Undo, say!(lang, "button-undo"), LiveAction::Offer(OfferKind::Takeback));
    [Some(undo), second, Some(third), Some(more)].into_iter().flatten().collect()
}

/// These stand beside the friend's question, so that no button of the bar changes under a finger.
pub fn answers(ui: &Ui, status: &LiveStatus) -> Vec<Button> {
    let offer = ui.session.record().live().and_then(|live| live.friends_offer());
    let (Some(to), None) = (offer, status.error) else { return Vec::new() };
    let answer = |icon, label, yes| button(ui, icon, label, LiveAction::Answer { to, yes });
    vec![
        answer(Icon::Check, say!(ui.lang(), "button-yes"), true).primary(),
        answer(Icon::Close, say!(ui.lang(), "button-no"), false),
    ]
}
