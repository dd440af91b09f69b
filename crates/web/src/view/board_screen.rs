//! A screen with a board: the score above it, the sentence below it, and its buttons.

use noughts_app::annotations::Annotations;
use noughts_app::modes::Status;
use noughts_app::modes::challenge::SourceStatus;
use noughts_app::text::Formatter;
use noughts_app::view::View;
use noughts_formats::seat::moves_of;
use noughts_game::{Outcome, Player};
use noughts_i18n::say;
use serde::Serialize;
use tsify::Tsify;

use super::board::BoardView;
use super::button::Button;
use super::buttons;
use super::courses::Stars;
use super::live::{self, ClockView};
use super::message::sentence;
use super::study::StudyView;
use crate::ui::Ui;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardScreen {
    /// The score, or the player's progress with the puzzles.
    counts: Vec<Count>,
    counts_label: String,
    /// The theme of a puzzle, if it may be told.
    theme: Option<String>,
    clocks: Option<[ClockView; 2]>,
    board: BoardView,
    study: Option<StudyView>,
    lesson: Option<LessonView>,
    /// The moves of the game that is being played, for a screen that has room for them.
    moves: Option<MoveList>,
    heading: String,
    winner: Option<Player>,
    sentence: String,
    /// The small buttons beside the sentence.
    message_buttons: Vec<Button>,
    is_thinking: bool,
    /// Whether the heading is the result of a game or a challenge, and whether that is a success.
    is_result: bool,
    is_success: bool,
}

/// A number with its name, such as one player's wins.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Count {
    mark: Option<Player>,
    name: String,
    count: usize,
    /// Whether the player has typed the name, which may then be shortened to fit.
    is_nickname: bool,
    is_to_move: bool,
    /// The word "away" in the player's language, if this player is not connected.
    away: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct MoveList {
    label: String,
    /// The player and the name of the cell of each move.
    moves: Vec<(Player, String)>,
}

/// The progress within a lesson.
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
        let plain = |name, count| Count {
            mark: None,
            name,
            count,
            is_nickname: false,
            is_to_move: false,
            away: None,
        };
        let (counts_label, counts) = match view.source() {
            Some(SourceStatus::Puzzles { progress, .. }) => {
                let level = plain(say!(text, "puzzle-level"), progress.level());
                let solved = plain(say!(text, "puzzles-solved"), progress.solved());
                (say!(text, "puzzles"), vec![level, solved])
            }
            Some(&SourceStatus::Daily { streak, .. }) => {
                (say!(text, "daily-puzzle"), vec![plain(say!(text, "streak"), streak)])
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
        let heading = text.heading(view);
        Self {
            counts,
            counts_label,
            theme: theme(view, text),
            moves: is_playing.then(|| MoveList {
                label: say!(text, "list-of-moves"),
                moves: Vec::from_iter(
                    moves_of(view.game).into_iter().map(|(player, cell)| (player, text.cell(cell))),
                ),
            }),
            is_result: ui.shows_success() || heading.is_none() && view.record.is_over(),
            is_success: ui.shows_success(),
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
            message_buttons: buttons::message_buttons(ui, view),
            is_thinking: ui.session.is_busy(),
        }
    }
}

/// A puzzle's theme would give the answer away, unless the player has chosen it.
fn theme(view: &View, text: Formatter) -> Option<String> {
    let chosen = match view.source()? {
        SourceStatus::Puzzles { progress, .. } => progress.theme(),
        _ => None,
    };
    let solved = view.puzzle().filter(|_| view.challenge().is_some_and(|it| it.is_solved()));
    Some(text.theme(Some(solved.map(|puzzle| puzzle.theme).or(chosen)?)))
}

/// Returns the wins of the player or of the opponent. They keep their places when the marks change.
fn wins(ui: &Ui, view: &View, is_first: bool) -> Count {
    let record = view.record;
    let player = if is_first { record.side() } else { record.side().other() };
    let is_away = view.live.as_ref().is_some_and(|live| live.away[player]);
    Count {
        mark: Some(player),
        name: ui.text().name_of(player, record),
        is_nickname: if is_first { &record.nicknames.player } else { &record.nicknames.opponent }
            .is_some(),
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
