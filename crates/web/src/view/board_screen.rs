//! A screen with a board: the score above it, the sentence below it, and its buttons.

use noughts_app::annotations::{self, Annotations};
use noughts_app::message::Message;
use noughts_app::modes::Status;
use noughts_app::modes::challenge::SourceStatus;
use noughts_app::text::Formatter;
use noughts_app::view::{LineStatus, View};
use noughts_game::{Outcome, Player};
use noughts_i18n::say;
use serde::Serialize;
use tsify::Tsify;

use super::board::{BoardView, Role};
use super::button::Button;
use super::buttons;
use super::courses::Stars;
use super::live::{self, ClockView};
use super::study::{self, StudyView};
use crate::ui::Ui;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardScreen {
    /// The score, or the player's progress with the puzzles.
    counts: Vec<Count>,
    counts_label: String,
    /// The meaning of each icon on the board, while a mistake is shown.
    legend: Vec<(Role, String)>,
    goal: String,
    clocks: Option<[ClockView; 2]>,
    board: BoardView,
    study: Option<StudyView>,
    lesson: Option<LessonView>,
    heading: String,
    winner: Option<Player>,
    sentence: String,
    /// The small buttons beside the sentence.
    asides: Vec<Button>,
    is_thinking: bool,
}

/// A number with its name, such as one player's wins.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Count {
    mark: Option<Player>,
    name: String,
    count: usize,
    is_to_move: bool,
    /// The word "away" in the player's language, if this player is not connected.
    away: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonView {
    /// How many tasks are done.
    done: usize,
    total: usize,
    label: String,
    stars: Option<Stars>,
}

impl BoardScreen {
    pub fn new(ui: &Ui, view: &View) -> Self {
        let text = ui.text();
        let is_playing = matches!(view.status, Status::Play(_));
        let plain = |name, count| Count { mark: None, name, count, is_to_move: false, away: None };
        let (counts_label, counts) = match view.source() {
            Some(SourceStatus::Puzzles { progress, .. }) => {
                let level = plain(say!(text, "puzzle-level"), progress.level());
                let solved = plain(say!(text, "puzzles-solved"), progress.solved());
                (say!(text, "puzzles"), vec![level, solved])
            }
            _ if is_playing => {
                let draws = plain(say!(text, "draw-count"), ui.session.score().draws as usize);
                (
                    say!(text, "score-title"),
                    vec![wins(ui, view, true), draws, wins(ui, view, false)],
                )
            }
            _ => Default::default(),
        };
        let is_about_a_mistake = matches!(
            view.source(),
            Some(SourceStatus::MistakeInCurrentGame | SourceStatus::PastMistakes)
        );
        let roles =
            [annotations::Role::Mistake, annotations::Role::Reply, annotations::Role::Better];
        let legend = roles.map(Role::new).map(|role| (role, role.name(text.lang)));
        let heading = text.heading(view);
        Self {
            legend: if is_about_a_mistake { legend.into() } else { Vec::new() },
            counts,
            counts_label,
            goal: goal(view, text),
            clocks: view
                .live
                .as_ref()
                .filter(|_| is_playing)
                .and_then(|status| live::clocks(ui, status)),
            board: BoardView::new(ui, view, &Annotations::of(view)),
            study: match &view.status {
                Status::Study(status) => Some(StudyView::new(status, view, text)),
                _ => None,
            },
            lesson: lesson(ui, view),
            winner: match view.record.outcome() {
                Some(Outcome::Win(winner)) if heading.is_none() => Some(winner),
                _ => None,
            },
            heading: ui.heading(),
            sentence: sentence(ui, view, text).unwrap_or_default(),
            asides: buttons::asides(ui, view),
            is_thinking: ui.session.is_busy(),
        }
    }
}

/// A puzzle's theme would give the answer away, unless the player has chosen it.
fn goal(view: &View, text: Formatter) -> String {
    let is_solved = view.challenge().is_some_and(|challenge| challenge.is_solved());
    match view.source() {
        Some(SourceStatus::Puzzles { puzzle, progress })
            if is_solved || progress.theme().is_some() =>
        {
            text.theme(puzzle.map(|puzzle| puzzle.theme).or(progress.theme()))
        }
        _ => text.short_goal(),
    }
}

/// Returns the wins of the player or of the opponent. They keep their places when the marks change.
fn wins(ui: &Ui, view: &View, is_first: bool) -> Count {
    let record = view.record;
    let player = if is_first { record.side() } else { record.side().other() };
    let is_away = view.live.as_ref().is_some_and(|live| live.away[player]);
    Count {
        mark: Some(player),
        name: ui.text().person(is_first, record.opponent()),
        count: ui.session.score().of(player) as usize,
        is_to_move: !record.is_over() && record.game.position().turn() == player,
        away: is_away.then(|| say!(ui.lang(), "away")),
    }
}

fn lesson(ui: &Ui, view: &View) -> Option<LessonView> {
    let &SourceStatus::Lesson { lesson, task, stars } = view.source()? else { return None };
    let total = lesson.tasks.len();
    Some(LessonView {
        done: task + usize::from(view.challenge()?.is_solved()),
        total,
        label: say!(ui.lang(), "task-of", number = task + 1, total),
        stars: stars.map(|stars| Stars::new(stars, ui)),
    })
}

/// Chooses the one sentence under the board, from the most urgent to the least.
fn sentence(ui: &Ui, view: &View, text: Formatter) -> Option<String> {
    if ui.has_friends_question() {
        return ui.live_news();
    }
    if let Some(aim) = ui.aim {
        return Some(say!(text, "aiming-at", cell = text.cell(aim)));
    }
    if matches!(view.line, LineStatus::Shown { .. }) {
        return text.caption(view);
    }
    let mut requests = ui.session.requests().iter();
    let is_waiting = requests.any(|request| !request.is_background && !request.is_for_a_move());
    let thinking = || is_waiting.then(|| say!(text, "thinking"));
    let record = view.record;
    match &view.status {
        Status::Play(_) => ui.live_news().or_else(|| text.caption(view)).or_else(|| {
            if !view.board.values.is_empty() {
                return Some(text.legend_of(view.board.values, view.game.position().turn()));
            }
            if matches!(view.message, Some(Message::Loss(..))) {
                return Some(say!(text, "see-what-went-wrong"));
            }
            let is_sending = record.live().is_some_and(|live| live.unsent.is_some());
            (thinking().filter(|_| view.board.awaits_a_move))
                .or_else(|| text.next_step(record).filter(|_| !is_sending))
                .or_else(|| text.recorded_ending(record))
                .or_else(|| text.scoring(record))
        }),
        Status::Study(status) => {
            let is_at_the_end = status.depth == status.move_count && !status.is_in_variation();
            let ending =
                text.recorded_ending(record).filter(|_| is_at_the_end && status.review.is_some());
            let advice = || {
                let can_vary = !status.candidates.is_empty() && !status.is_in_variation();
                text.review_progress(status.review?)
                    .or_else(|| can_vary.then(|| say!(text, "tap-to-vary")))
            };
            study::short_comment(status).or(ending).or_else(|| text.caption(view)).or_else(advice)
        }
        Status::Challenge(challenge) => text.caption(view).or_else(|| match challenge.source {
            SourceStatus::Lesson { lesson, task, .. } => {
                Some(lesson.tasks[task].instruction.get(text.lang))
            }
            SourceStatus::Puzzles { .. } => thinking(),
            _ if challenge.is_searching => Some(say!(text, "looking-for-better-move")),
            _ => thinking(),
        }),
        Status::Editor(editor) => Some(text.editor_sentence(editor)),
    }
}
