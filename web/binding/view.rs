//! All that is on the page, in the player's words.

use noughts::Player;
use noughts::app::saved::Format;
use noughts::app::text::{Lang, Span, Text};
use serde::Serialize;
use tsify::Tsify;

use crate::action::Setting;
use crate::board::{BoardView, Mark};
use crate::buttons::{self, Button};
use crate::choices::Choice;
use crate::sitting::Sitting;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    labels: Labels,
    sides: (SideView, SideView),
    draws: u32,
    status: String,
    board: BoardView,
    message: Vec<Part>,
    /// Explains the values on the board.
    legend: Option<String>,
    notice: Option<NoticeView>,
    announcement: Option<String>,
    is_thinking: bool,
    can_switch: bool,
    review: Option<ReviewView>,
    buttons: Vec<Button>,
    opponent: Choice,
    side: Choice,
    suggested_boards: Choice,
    dimensions: Vec<Choice>,
    language: Choice,
    naming: Choice,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SideView {
    mark: Mark,
    name: String,
    wins: u32,
    is_to_move: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Part {
    text: String,
    is_cell: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NoticeView {
    text: String,
    is_error: bool,
}

#[derive(Serialize, Tsify)]
pub struct ReviewView {
    index: usize,
    count: usize,
}

impl View {
    pub fn of(sitting: &Sitting) -> Self {
        let (session, text, settings) = (&sitting.session, sitting.text(), sitting.settings());
        let (position, seats, lang) = (session.position(), session.seats(), text.lang);
        let side = |player: Player| SideView {
            mark: player.into(),
            name: lang.name_of(player, seats),
            wins: session.score().of(player),
            is_to_move: position.outcome().is_none() && position.turn() == player,
        };
        let (mut message, mut named) = (Vec::new(), Vec::new());
        for span in text.spans(|text| message_of(sitting, text)) {
            message.push(match span {
                Span::Words(text) => Part { text, is_cell: false },
                Span::Cell(cell) => {
                    named.push(cell);
                    Part { text: text.cell(cell), is_cell: true }
                }
            });
        }
        let count = session.game().moves().len();
        Self {
            labels: Labels::of(lang),
            sides: (side(Player::X), side(Player::O)),
            draws: session.score().draws,
            status: match session.reviewing() {
                Some(index) => lang.reviewing(index + 1, count),
                None => lang.state_of_play(position, seats),
            },
            board: BoardView::of(sitting, &named),
            message,
            legend: (!session.values().is_empty()).then(|| lang.legend(position.turn())),
            notice: sitting
                .notice
                .as_ref()
                .map(|n| NoticeView { text: n.text.clone(), is_error: n.is_error }),
            announcement: sitting.announcement.clone(),
            is_thinking: !session.requests().is_empty(),
            can_switch: session.can_switch(),
            review: session.reviewing().map(|index| ReviewView { index, count }),
            buttons: buttons::of(sitting),
            opponent: settings.choice(Setting::Opponent),
            side: settings.choice(Setting::Side),
            suggested_boards: settings.choice(Setting::Board),
            dimensions: [Setting::Rows, Setting::Columns, Setting::Line]
                .map(|s| settings.choice(s))
                .into(),
            language: settings.choice(Setting::Language),
            naming: settings.choice(Setting::Naming),
        }
    }
}

/// Moves are on the board for all to see, so the message leaves those out.
fn message_of(sitting: &Sitting, text: Text) -> String {
    let (session, lang) = (&sitting.session, text.lang);
    let rules = session.position().rules();
    if let Some(aim) = sitting.aim {
        lang.aiming_at(text.cell(aim))
    } else if let Some(remark) = session.remark().filter(|remark| !remark.is_about_moves()) {
        text.remark(remark)
    } else if session.requests().iter().any(|request| !request.is_for_a_move()) {
        lang.thinking()
    } else if session.is_worth_keeping() {
        String::new()
    } else {
        lang.goal(rules.line_length()) + "."
    }
}

/// The words that only change with the language.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Labels {
    lang: String,
    title: String,
    tagline: String,
    cannot_start: String,
    score: String,
    draws: String,
    share: String,
    settings: String,
    done: String,
    save: String,
    open: String,
    /// Without an extension.
    file_name: String,
    file_type: String,
    extensions: Vec<String>,
    paste: String,
    read: String,
    switch_game: String,
}

impl Labels {
    pub fn of(lang: Lang) -> Self {
        Self {
            lang: lang.code().into(),
            title: lang.title(),
            tagline: lang.tagline(),
            cannot_start: lang.cannot_start_page(),
            score: lang.score_title(),
            draws: lang.draw_count(),
            share: lang.button_share(),
            settings: lang.button_settings(),
            done: lang.button_done(),
            save: lang.save_title(),
            open: lang.button_open(),
            file_name: lang.suggested_file_name(),
            file_type: lang.choice_format(),
            extensions: Format::ALL.map(|format| format.extension().into()).into(),
            paste: lang.paste_here(),
            read: lang.button_read(),
            switch_game: lang.button_switch(),
        }
    }
}
