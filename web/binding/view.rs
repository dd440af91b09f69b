//! All that is on the page, in the player's words.

use noughts_app::modes::Status;
use noughts_app::saved::Format;
use noughts_app::settings::Setting;
use noughts_app::text::{Span, Text};
use noughts_app::view::{self, LineStatus};
use noughts_game::{Outcome, Player, Rule};
use noughts_words::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use crate::app::App;
use crate::board::{BoardView, Mark};
use crate::buttons::{self, Button};
use crate::choices::Choice;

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
    pub fn of(app: &App) -> Self {
        let (view, text, settings) = (&app.session.view(), app.text(), app.settings());
        let (position, seats, lang) = (view.game.position(), view.seats, text.lang);
        let side = |player: Player| SideView {
            mark: player.into(),
            name: text.name_of(player, seats),
            wins: view.score.of(player),
            is_to_move: position.outcome().is_none() && position.turn() == player,
        };
        let (mut message, mut named) = (Vec::new(), Vec::new());
        for span in text.spans(|text| message_of(app, view, text)) {
            named.extend(span.cell());
            match span {
                Span::Words(text) => message.push(Part { text, is_cell: false }),
                Span::Cell(cell) => message.push(Part { text: text.cell(cell), is_cell: true }),
                Span::Implied(_) => {}
            }
        }
        let heading = view.heading(text);
        let shows_line = match view.line {
            LineStatus::None => None,
            LineStatus::Offered => Some(false),
            LineStatus::Shown { .. } => Some(true),
        };
        let (review, course) = match &view.status {
            Status::Play(_) => (None, None),
            Status::Review(review) => (Some(review), None),
            Status::Puzzle(puzzle) => (None, Some(puzzle.course)),
        };
        Self {
            labels: Labels::of(lang),
            sides: (side(Player::X), side(Player::O)),
            draws: view.score.draws,
            course: course
                .map(|course| CourseView { level: course.level(), solved: course.solved() }),
            winner: match position.outcome() {
                Some(Outcome::Win(winner)) if heading.is_none() => Some(winner.into()),
                _ => None,
            },
            status: heading.unwrap_or_else(|| text.state_of_play(position, seats)),
            board: BoardView::of(app, view, &named),
            message,
            legend: legend_of(app, view, text),
            notice: app
                .notice
                .as_ref()
                .map(|n| NoticeView { text: n.text.clone(), is_error: n.is_error }),
            announcement: app.announcement.clone(),
            is_thinking: !app.session.requests().is_empty(),
            can_switch: view.can_switch && course.is_none(),
            shows_line,
            is_reviewing: review.is_some(),
            review: review.filter(|_| shows_line != Some(true)).map(|status| ReviewView {
                index: status.index,
                chances: status.review.chances()[1..]
                    .iter()
                    .map(|chance| Some((*chance)?.percent(Player::X)))
                    .collect(),
                turning_point: status.turning_point,
                label: say!(lang, "graph-of-chances"),
                progress: status.progress(text),
            }),
            buttons: buttons::of(app, view),
            opponent: Choice::of(Setting::Opponent, settings),
            side: Choice::of(Setting::Side, settings),
            suggested_boards: Choice::of(Setting::Board, settings),
            dimensions: [Setting::Rows, Setting::Columns, Setting::Line]
                .map(|s| Choice::of(s, settings))
                .into(),
            rule: Choice::of(Setting::Rule, settings),
            goal: text.goal() + ".",
            language: Choice::of(Setting::Language, settings),
            naming: Choice::of(Setting::Naming, settings),
        }
    }
}

/// Moves are on the board for all to see, so the message leaves those out.
fn message_of(app: &App, view: &view::View, text: Text) -> String {
    let lang = text.lang;
    if let Some(aim) = app.aim {
        say!(lang, "aiming-at", cell = text.cell(aim))
    } else if let Some(message) = view.message(text) {
        message
    } else if matches!(view.status, Status::Review(_)) {
        String::new()
    } else if app.session.requests().iter().any(|request| !request.is_for_a_move()) {
        say!(lang, "thinking")
    } else if matches!(&view.status, Status::Play(play) if play.is_begun) {
        String::new()
    } else {
        text.goal() + "."
    }
}

/// Explains the values on the board, or else a rule that a player might not expect.
fn legend_of(app: &App, view: &view::View, text: Text) -> Option<String> {
    let goal = text.goal() + ".";
    if !view.board.values.is_empty() {
        return Some(text.legend_of(view.board.values, view.game.position().turn()));
    }
    (view.board.rules().rule() != Rule::Normal && message_of(app, view, text) != goal)
        .then_some(goal)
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
