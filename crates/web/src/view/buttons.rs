//! The buttons under a board. Within a game each keeps its place, so that none moves under a finger.

use std::iter;

use noughts_app::courses;
use noughts_app::library::NextStep;
use noughts_app::modes::{Command, Status, play, rescue};
use noughts_app::remark::Remark;
use noughts_app::view::{LineStatus, View};
use noughts_game::{Cell, Player, Position};
use noughts_words::{Lang, say};

use super::button::{Button, Icon};
use super::live;
use crate::action::{Action, BoardAction, Mark, Screen, SheetName, Transfer};
use crate::app::App;

fn on_board(icon: Icon, label: String, action: impl Into<Option<BoardAction>>) -> Button {
    Button::new(icon, label, action.into().map(Action::Board))
}

pub fn bar(app: &App, view: &View) -> Vec<Button> {
    let lang = app.lang();
    let more = Button::new(Icon::More, say!(lang, "button-more"), Action::Open(SheetName::More));
    let previous = |action| on_board(Icon::Left, say!(lang, "button-previous"), action).repeating();
    let next = |action| on_board(Icon::Right, say!(lang, "button-next"), action).repeating();

    if let Some(aim) = app.aim {
        return aiming(aim, view.board.position(), lang);
    }
    if let LineStatus::Shown { step, count } = view.line {
        let to = |other| {
            (other != step && (1..=count).contains(&other)).then_some(BoardAction::ShowLine(other))
        };
        return vec![
            on_board(Icon::First, say!(lang, "button-first"), to(1)),
            previous(to(step - 1)),
            next(to(step + 1)),
            on_board(Icon::Last, say!(lang, "button-last"), to(count)),
            Button::new(Icon::Close, say!(lang, "button-close"), Action::Close).primary(),
        ];
    }
    match &view.status {
        Status::Play(_) if let Some(status) = app.sitting.live() => live::bar(app, &status, more),
        Status::Play(play) => in_play(app, play.can_undo, more),
        Status::Rescue(rescue) if rescue.key.is_some() => {
            let next =
                on_board(Icon::Right, say!(lang, "button-next"), BoardAction::NextOldMistake);
            vec![
                lessons(lang),
                hint(app).only_if(rescue.has_a_hint),
                next.primary_if(rescue.found.is_some()),
            ]
        }
        Status::Rescue(_) | Status::Review(_) => in_play(app, false, more),
        Status::Study(study) if study.unsupported_rule.is_some() => {
            let to = |moves| {
                let is_there = study.depth == moves && !study.is_in_variation();
                (!is_there).then_some(BoardAction::Review(moves))
            };
            vec![
                on_board(Icon::First, say!(lang, "button-first"), to(0)),
                previous(study.back().map(BoardAction::Reach)),
                next(study.forward().map(BoardAction::Reach)),
                on_board(Icon::Last, say!(lang, "button-last"), to(study.move_count)),
                more,
            ]
        }
        Status::Study(study) => {
            let mistake = study.next_mistake().map(BoardAction::Reach);
            let play = Action::Open(SheetName::PlayFromHere);
            vec![
                previous(study.back().map(BoardAction::Reach)).bare(),
                next(study.forward().map(BoardAction::Reach)).bare(),
                on_board(Icon::Mistake, say!(lang, "button-next-mistake"), mistake).repeating(),
                Button::new(Icon::Play, say!(lang, "button-play-from-here"), play)
                    .only_if(view.board.awaits_a_move),
                more,
            ]
        }
        Status::Stage(stage) => {
            let is_last = stage.stars.is_some() && stage.stage.next().is_none();
            let next = if is_last {
                Action::Go(Screen::Learn)
            } else {
                Action::Board(BoardAction::NextTask)
            };
            let next = Button::new(Icon::Right, say!(lang, "button-next"), next);
            vec![lessons(lang), hint(app), next.only_if(stage.is_done).primary_if(stage.is_done)]
        }
        Status::Editor(editor) => {
            let pen = |icon, mark: Mark| {
                let is_held = editor.pen == Some(mark.into());
                let label = say!(lang, "button-only", mark = Player::from(mark));
                on_board(icon, label, BoardAction::Pen((!is_held).then_some(mark)))
                    .pressed_if(is_held)
            };
            let (study, is_possible) = (BoardAction::StudyPosition, editor.position.is_ok());
            vec![
                pen(Icon::Cross, Mark::X),
                pen(Icon::Nought, Mark::O),
                on_board(Icon::Delete, say!(lang, "button-clear"), BoardAction::ClearBoard),
                on_board(Icon::Review, say!(lang, "button-analyse"), study)
                    .only_if(is_possible)
                    .primary_if(is_possible),
            ]
        }
        Status::Puzzle(puzzle) => {
            let next =
                on_board(Icon::Right, say!(lang, "button-next-puzzle"), BoardAction::NextPuzzle);
            vec![hint(app), next.primary_if(puzzle.is_solved), more]
        }
    }
}

/// Those that go with the sentence.
pub fn asides(app: &App, view: &View) -> Vec<Button> {
    match app.sitting.live() {
        _ if app.notice.is_some() => Vec::new(),
        Some(status) if app.is_asked() => live::answers(app, &status),
        _ if app.aim.is_some() => Vec::new(),
        _ => Vec::from_iter(aside(app, view)),
    }
}

fn aside(app: &App, view: &View) -> Option<Button> {
    let lang = app.lang();
    match (&view.status, view.remark) {
        _ if view.unsupported_rule().is_some() => {
            let label = say!(lang, "button-analyse");
            Some(on_board(Icon::Review, label, BoardAction::AnalyseAsPlain))
        }
        (Status::Rescue(rescue), _) if rescue.key.is_some() => None,
        (Status::Rescue(rescue::Status { index: Some(index), found: Some(cell), .. }), _) => {
            let play_on = BoardAction::RetryFrom(*index, (*cell).into());
            Some(on_board(Icon::Play, say!(lang, "button-play-on"), play_on))
        }
        (Status::Rescue(rescue), _) => rescue.has_a_hint.then(|| hint(app)),
        (_, Some(Remark::Lesson(Some(_), _))) => {
            Some(on_board(Icon::Retry, say!(lang, "button-retry"), BoardAction::Rescue))
        }
        _ => (view.line == LineStatus::Offered)
            .then(|| on_board(Icon::Play, say!(lang, "button-line"), BoardAction::ShowLine(1))),
    }
}

/// Those that are wanted too seldom to have a place in the bar.
pub fn more(app: &App, view: &View) -> Vec<Button> {
    let (lang, entry) = (app.lang(), app.sitting.entry());
    match &view.status {
        Status::Play(_) if entry.is_over() => vec![review(app)],
        Status::Play(_) if app.sitting.has_live_seat() => {
            vec![live::resign(app, Action::Open(SheetName::Resign))]
        }
        Status::Play(play) if !entry.is_strict() => {
            let values = BoardAction::ShowValues(!play.shows_values);
            vec![
                on_board(Icon::Redo, say!(lang, "button-redo"), BoardAction::Redo)
                    .only_if(play.can_redo),
                on_board(Icon::Values, say!(lang, "button-values"), values)
                    .pressed_if(play.shows_values),
                Button::new(Icon::Review, say!(lang, "button-analyse"), Action::Go(Screen::Review)),
            ]
        }
        Status::Rescue(rescue) => {
            let before = rescue.index.map(|index| &view.game.positions()[index]);
            let lesson = before.and_then(courses::stage_for).map(|stage| {
                let label = say!(lang, "button-lesson", name = stage.name.get(lang));
                Button::new(Icon::Path, label, Action::Learn(stage.id.clone()))
            });
            let end =
                Button::new(Icon::New, say!(lang, "button-to-the-end"), Action::Go(Screen::Play));
            lesson.into_iter().chain([end]).collect()
        }
        Status::Study(study) => {
            let can_retry = entry.is_over() && matches!(study.review.decisive(), Ok(Some(_)));
            vec![
                Button::new(
                    Icon::Comment,
                    say!(lang, "button-comment"),
                    Action::Open(SheetName::Comment),
                ),
                on_board(
                    Icon::Delete,
                    say!(lang, "button-remove-variation"),
                    BoardAction::RemoveVariation,
                )
                .only_if(study.is_in_variation()),
                on_board(Icon::Retry, say!(lang, "button-retry"), BoardAction::Retry)
                    .only_if(can_retry),
            ]
        }
        _ => Vec::new(),
    }
}

fn lessons(lang: Lang) -> Button {
    Button::new(Icon::Path, say!(lang, "button-lessons"), Action::Go(Screen::Learn))
}

fn in_play(app: &App, can_undo: bool, more: Button) -> Vec<Button> {
    let (lang, entry) = (app.lang(), app.sitting.entry());
    let may_undo = app.sitting.objection(&Command::Play(play::Command::Undo)).is_none();
    let undo = on_board(Icon::Undo, say!(lang, "button-undo"), BoardAction::Undo);
    let send = |label| Button::new(Icon::Share, label, Action::Transfer(Transfer::Share));
    let second = match entry.next_step() {
        Some(NextStep::Invite) => send(say!(lang, "button-invite")).primary(),
        Some(NextStep::Send) => send(say!(lang, "button-send")).primary(),
        Some(NextStep::Wait) => send(say!(lang, "button-send-again")),
        Some(NextStep::Move) if entry.is_strict() => send(say!(lang, "button-send")).only_if(false),
        None if entry.is_over() => review(app),
        Some(NextStep::Move) | None => hint(app),
    };
    let third = if entry.is_over() {
        let again = match app.suggestion() {
            Some(_) => Action::Open(SheetName::OtherLevel),
            None => Action::Board(BoardAction::Rematch),
        };
        let again = Button::new(Icon::New, say!(lang, "button-again"), again);
        let asks = matches!(app.view().status, Status::Rescue(rescue::Status { found: None, .. }));
        again.primary_if(entry.next_step().is_none() && !asks)
    } else {
        Button::new(Icon::New, say!(lang, "button-new"), Action::Open(SheetName::NewGame))
    };
    vec![undo.only_if(can_undo && may_undo).repeating(), second, third, more]
}

fn hint(app: &App) -> Button {
    on_board(Icon::Hint, say!(app.lang(), "button-hint"), BoardAction::Hint)
        .only_if(app.awaits_a_move())
}

fn review(app: &App) -> Button {
    Button::new(Icon::Review, say!(app.lang(), "button-review"), Action::Go(Screen::Review))
        .only_if(app.sitting.entry().moves_made() > 0)
}

fn aiming(aim: Cell, position: &Position, lang: Lang) -> Vec<Button> {
    let arrow = |icon, label, down: isize, right: isize| {
        let next = |cell: &Cell| {
            let row = cell.row().checked_add_signed(down)?;
            position.rules().cell(row, cell.column().checked_add_signed(right)?)
        };
        let free = iter::successors(next(&aim), next).find(|&cell| position.mark(cell).is_none());
        on_board(icon, label, free.map(|cell| BoardAction::Aim(cell.into()))).bare().repeating()
    };
    vec![
        Button::new(Icon::Close, say!(lang, "button-cancel"), Action::Close),
        arrow(Icon::Left, say!(lang, "button-left"), 0, -1),
        arrow(Icon::Up, say!(lang, "button-up"), -1, 0),
        arrow(Icon::Down, say!(lang, "button-down"), 1, 0),
        arrow(Icon::Right, say!(lang, "button-right"), 0, 1),
        on_board(Icon::Place, say!(lang, "button-place"), BoardAction::Play(aim.into())).primary(),
    ]
}
