//! A screen with a board: what stands above it, the one sentence below it, and its buttons.

use noughts_app::modes::Status;
use noughts_app::remark::Remark;
use noughts_app::sketch::{self, Sketch};
use noughts_app::text::Text;
use noughts_app::view::{LineStatus, View};
use noughts_game::Outcome;
use noughts_words::say;
use serde::Serialize;
use tsify::Tsify;

use super::board::{BoardView, Role};
use super::button::Button;
use super::buttons;
use super::live::{self, ClockView};
use super::path::Stars;
use super::study::{self, StudyView};
use crate::action::Mark;
use crate::app::App;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// The score, or how the puzzles stand.
    counts: Vec<Count>,
    counts_label: String,
    /// After a loss: what the signs on the board mean.
    key: Vec<(Role, String)>,
    goal: String,
    clocks: Option<[ClockView; 2]>,
    board: BoardView,
    study: Option<StudyView>,
    stage: Option<StageView>,
    heading: String,
    winner: Option<Mark>,
    sentence: String,
    asides: Vec<Button>,
    is_thinking: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Count {
    mark: Option<Mark>,
    name: String,
    count: usize,
    is_to_move: bool,
    /// The word for it, if this player is away.
    away: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StageView {
    /// How many tasks are done, and how many there are.
    done: usize,
    total: usize,
    label: String,
    stars: Option<Stars>,
}

impl Table {
    pub fn of(app: &App, view: &View) -> Self {
        let (text, sketch) = (app.text(), Sketch::of(view));
        let plain = |name, count| Count { mark: None, name, count, is_to_move: false, away: None };
        let (counts_label, counts) = match &view.status {
            Status::Play(_) => {
                let draws = plain(say!(text, "draw-count"), app.sitting.score().draws as usize);
                (say!(text, "score-title"), vec![person(app, true), draws, person(app, false)])
            }
            Status::Puzzle(puzzle) => {
                let level = plain(say!(text, "puzzle-level"), puzzle.run.level());
                let solved = plain(say!(text, "puzzles-solved"), puzzle.run.solved());
                (say!(text, "puzzles"), vec![level, solved])
            }
            _ => Default::default(),
        };
        let roles = [sketch::Role::Mistake, sketch::Role::Reply, sketch::Role::Better];
        let roles =
            roles.into_iter().filter(|_| matches!(view.status, Status::Rescue(_))).map(Role::of);
        let is_playing = matches!(view.status, Status::Play(_));
        Self {
            key: roles.map(|role| (role, role.name(text.lang))).collect(),
            counts,
            counts_label,
            goal: match &view.status {
                // A theme would give the answer away.
                Status::Puzzle(status) if status.is_solved || status.run.theme().is_some() => {
                    text.theme(status.puzzle.map(|puzzle| puzzle.theme).or(status.run.theme()))
                }
                _ => text.short_goal(),
            },
            clocks: (app.sitting.live().filter(|_| is_playing))
                .and_then(|status| live::clocks(app, &status)),
            board: BoardView::of(app, view, &sketch),
            study: match &view.status {
                Status::Study(status) => Some(StudyView::of(status, view, text)),
                _ => None,
            },
            stage: stage(app, view),
            heading: app.heading(),
            winner: match app.sitting.entry().outcome(view.game.position()) {
                Some(Outcome::Win(winner)) if view.heading(text).is_none() => Some(winner.into()),
                _ => None,
            },
            sentence: sentence(app, view, text).unwrap_or_default(),
            asides: buttons::asides(app, view),
            is_thinking: app.sitting.session().is_busy(),
        }
    }
}

/// A person keeps a place in the score, whichever mark is theirs.
fn person(app: &App, is_first: bool) -> Count {
    let (entry, position) = (app.sitting.entry(), app.view().game.position());
    let player = if is_first { entry.side() } else { entry.side().other() };
    Count {
        mark: Some(player.into()),
        name: app.text().person(is_first, entry.opponent),
        count: app.sitting.score().of(player) as usize,
        is_to_move: !entry.is_over() && position.turn() == player,
        away: app.sitting.live().filter(|live| live.away[player]).map(|_| say!(app.lang(), "away")),
    }
}

fn stage(app: &App, view: &View) -> Option<StageView> {
    let Status::Stage(status) = &view.status else { return None };
    let total = status.stage.tasks.len();
    Some(StageView {
        done: status.place + usize::from(status.is_done),
        total,
        label: say!(app.lang(), "task-of", number = status.place + 1, total),
        stars: status.stars.map(|stars| Stars::of(stars, app)),
    })
}

fn sentence(app: &App, view: &View, text: Text) -> Option<String> {
    if app.is_asked() {
        return app.live_news();
    }
    if let Some(aim) = app.aim {
        return Some(say!(text, "aiming-at", cell = text.cell(aim)));
    }
    let is_asked = app
        .sitting
        .session()
        .requests()
        .iter()
        .any(|request| !request.is_spare && !request.is_for_a_move());
    let otherwise = || match &view.status {
        _ if matches!(view.line, LineStatus::Shown { .. }) => None,
        Status::Study(study) => text.searched(study.review).or_else(|| {
            (!study.candidates.is_empty() && !study.is_in_variation())
                .then(|| say!(text, "tap-to-vary"))
        }),
        Status::Stage(stage) => Some(stage.sentence(text)),
        Status::Editor(editor) => Some(editor.sentence(text)),
        Status::Play(_) if !view.board.values.is_empty() => {
            Some(text.legend_of(view.board.values, view.game.position().turn()))
        }
        Status::Play(_) if matches!(view.remark, Some(Remark::Lesson(..))) => {
            Some(say!(text, "see-what-went-wrong"))
        }
        _ if is_asked && view.board.awaits_a_move => Some(say!(text, "thinking")),
        Status::Play(_) => {
            text.next_step(app.sitting.entry()).or_else(|| text.tally(app.sitting.entry()))
        }
        Status::Puzzle(_) | Status::Rescue(_) | Status::Review(_) => {
            is_asked.then(|| say!(text, "thinking"))
        }
    };
    let comment = match (&view.status, view.line) {
        (Status::Study(status), LineStatus::None | LineStatus::Offered) => {
            study::short_comment(status)
        }
        (Status::Play(_), _) => app.live_news(),
        _ => None,
    };
    comment.or_else(|| view.caption(text)).or_else(otherwise)
}
