//! All that is on the page, in the player's words.

use noughts_app::saved::Format;
use noughts_app::text::{Span, Text};
use noughts_game::{Outcome, Player, Rule};
use noughts_words::{Lang, say};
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
    course: Option<CourseView>,
    status: String,
    winner: Option<Mark>,
    board: BoardView,
    message: Vec<Part>,
    legend: Option<String>,
    notice: Option<NoticeView>,
    announcement: Option<String>,
    is_thinking: bool,
    can_switch: bool,
    /// `None` where there is no line; else whether it is being shown.
    shows_line: Option<bool>,
    is_reviewing: bool,
    /// Left out while a line is shown.
    review: Option<ReviewView>,
    buttons: Vec<Button>,
    opponent: Choice,
    side: Choice,
    suggested_boards: Choice,
    dimensions: Vec<Choice>,
    rule: Choice,
    goal: String,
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
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    index: usize,
    /// X's, in per cent, after each move that has been searched.
    chances: Vec<Option<u8>>,
    turning_point: Option<usize>,
    label: String,
    progress: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct CourseView {
    level: usize,
    solved: usize,
}

impl View {
    pub fn of(sitting: &Sitting) -> Self {
        let (session, text, settings) = (&sitting.session, sitting.text(), sitting.settings());
        let (position, seats, lang) = (session.position(), session.seats(), text.lang);
        let side = |player: Player| SideView {
            mark: player.into(),
            name: Text::from(lang).name_of(player, seats),
            wins: session.score().of(player),
            is_to_move: position.outcome().is_none() && position.turn() == player,
        };
        let (mut message, mut named) = (Vec::new(), Vec::new());
        for span in text.spans(|text| message_of(sitting, text)) {
            named.extend(span.cell());
            match span {
                Span::Words(text) => message.push(Part { text, is_cell: false }),
                Span::Cell(cell) => message.push(Part { text: text.cell(cell), is_cell: true }),
                Span::Implied(_) => {}
            }
        }
        let heading = text.heading(session);
        let review =
            session.review().zip(session.reviewing()).filter(|_| session.walking().is_none());
        Self {
            labels: Labels::of(lang),
            sides: (side(Player::X), side(Player::O)),
            draws: session.score().draws,
            course: session
                .course()
                .map(|course| CourseView { level: course.level(), solved: course.solved() }),
            winner: match position.outcome() {
                Some(Outcome::Win(winner)) if heading.is_none() => Some(winner.into()),
                _ => None,
            },
            status: heading.unwrap_or_else(|| Text::from(lang).state_of_play(position, seats)),
            board: BoardView::of(sitting, &named),
            message,
            legend: legend_of(sitting, text),
            notice: sitting
                .notice
                .as_ref()
                .map(|n| NoticeView { text: n.text.clone(), is_error: n.is_error }),
            announcement: sitting.announcement.clone(),
            is_thinking: !session.requests().is_empty(),
            can_switch: session.can_switch() && session.course().is_none(),
            shows_line: session.has_a_line().then(|| session.walking().is_some()),
            is_reviewing: session.reviewing().is_some(),
            review: review.map(|(review, index)| ReviewView {
                index,
                chances: review.chances()[1..]
                    .iter()
                    .map(|chance| Some((*chance)?.percent(Player::X)))
                    .collect(),
                turning_point: session.turning_point(),
                label: say!(lang, "graph-of-chances"),
                progress: text.progress(session),
            }),
            buttons: buttons::of(sitting),
            opponent: settings.choice(Setting::Opponent),
            side: settings.choice(Setting::Side),
            suggested_boards: settings.choice(Setting::Board),
            dimensions: [Setting::Rows, Setting::Columns, Setting::Line]
                .map(|s| settings.choice(s))
                .into(),
            rule: settings.choice(Setting::Rule),
            goal: text.goal() + ".",
            language: settings.choice(Setting::Language),
            naming: settings.choice(Setting::Naming),
        }
    }
}

/// Moves are on the board for all to see, so the message leaves those out.
fn message_of(sitting: &Sitting, text: Text) -> String {
    let (session, lang) = (&sitting.session, text.lang);
    if let Some(aim) = sitting.aim {
        say!(lang, "aiming-at", cell = text.cell(aim))
    } else if let Some(message) = text.message(session) {
        message
    } else if session.review().is_some() {
        String::new()
    } else if session.requests().iter().any(|request| !request.is_for_a_move()) {
        say!(lang, "thinking")
    } else if session.is_worth_keeping() && session.course().is_none() {
        String::new()
    } else {
        text.goal() + "."
    }
}

/// Explains the values on the board, or else a rule that a player might not expect.
fn legend_of(sitting: &Sitting, text: Text) -> Option<String> {
    let (session, goal) = (&sitting.session, text.goal() + ".");
    if !session.values().is_empty() {
        return Some(text.legend_of(session.values(), session.position().turn()));
    }
    (session.rules().rule() != Rule::Normal && message_of(sitting, text) != goal).then_some(goal)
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
    line: String,
    puzzles: String,
    level: String,
    solved: String,
}

impl Labels {
    pub fn of(lang: Lang) -> Self {
        Self {
            lang: lang.code().into(),
            title: say!(lang, "title"),
            tagline: say!(lang, "tagline"),
            cannot_start: say!(lang, "cannot-start-page"),
            score: say!(lang, "score-title"),
            draws: say!(lang, "draw-count"),
            share: say!(lang, "button-share"),
            settings: say!(lang, "button-settings"),
            done: say!(lang, "button-done"),
            save: say!(lang, "save-title"),
            open: say!(lang, "button-open"),
            file_name: say!(lang, "suggested-file-name"),
            file_type: say!(lang, "choice-format"),
            extensions: Format::ALL.map(|format| format.extension().into()).into(),
            paste: say!(lang, "paste-here"),
            read: say!(lang, "button-read"),
            switch_game: say!(lang, "button-switch"),
            line: say!(lang, "button-line"),
            puzzles: say!(lang, "puzzles"),
            level: say!(lang, "puzzle-level"),
            solved: say!(lang, "puzzles-solved"),
        }
    }
}
