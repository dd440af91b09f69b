//! The row of buttons. It always has five places, so that the keyboard's focus never loses its own.

use noughts_app::modes::Status;
use noughts_app::view::{LineStatus, View};
use noughts_game::{Cell, Position};
use noughts_words::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use crate::action::Action;
use crate::app::App;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Button {
    icon: Icon,
    label: String,
    /// Left out where there is nothing to do.
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<Action>,
    /// Only for a button that switches something on and off.
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    is_pressed: Option<bool>,
    is_primary: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Values,
    New,
    Review,
    Retry,
    Close,
    First,
    Last,
    Left,
    Up,
    Down,
    Right,
    Place,
}

fn button(icon: Icon, label: String, action: Option<Action>) -> Button {
    Button { icon, label, action, is_pressed: None, is_primary: false }
}

fn primary(icon: Icon, label: String, action: Option<Action>) -> Button {
    Button { is_primary: true, ..button(icon, label, action) }
}

pub fn of(app: &App, view: &View) -> Vec<Button> {
    let lang = app.voice.lang;
    let undo = |action| button(Icon::Undo, say!(lang, "button-undo"), action);
    let values = |action| button(Icon::Values, say!(lang, "button-values"), action);
    let retry = |action| button(Icon::Retry, say!(lang, "button-retry"), action);
    let close = |action| button(Icon::Close, say!(lang, "button-close"), Some(action));
    let previous = |action| button(Icon::Left, say!(lang, "button-previous"), action);
    let next = |action| button(Icon::Right, say!(lang, "button-next"), action);
    let hint = button(
        Icon::Hint,
        say!(lang, "button-hint"),
        view.board.awaits_a_move.then_some(Action::Hint),
    );
    let again = primary(Icon::New, say!(lang, "button-again"), Some(Action::Rematch));

    if let Some(aim) = app.aim {
        return aiming(aim, view.board.position(), lang);
    }
    if let LineStatus::Shown { step, count } = view.line {
        let to = |other| {
            (other != step && (1..=count).contains(&other)).then_some(Action::ShowLine(other))
        };
        return vec![
            button(Icon::First, say!(lang, "button-first"), to(1)),
            previous(to(step - 1)),
            next(to(step + 1)),
            button(Icon::Last, say!(lang, "button-last"), to(count)),
            Button { is_primary: true, ..close(Action::CloseLine) },
        ];
    }
    match &view.status {
        Status::Play(play) => {
            let undo = undo(play.can_undo.then_some(Action::Undo));
            let redo = button(
                Icon::Redo,
                say!(lang, "button-redo"),
                play.can_redo.then_some(Action::Redo),
            );
            if view.game.position().outcome().is_some() {
                let review = view.board.last_cell().map(|_| Action::OpenReview);
                let review = button(Icon::Review, say!(lang, "button-review"), review);
                vec![
                    undo,
                    redo,
                    review,
                    retry(play.has_a_person_lost.then_some(Action::Retry)),
                    again,
                ]
            } else {
                let values = values(Some(Action::ShowValues(!play.shows_values)));
                let values = Button { is_pressed: Some(play.shows_values), ..values };
                let new = button(Icon::New, say!(lang, "button-new"), Some(Action::Rematch));
                vec![undo, redo, hint, values, new]
            }
        }
        Status::Review(review) => {
            let to = |index| (index < review.move_count).then_some(Action::Review(index));
            vec![
                close(Action::Resume),
                previous(review.index.checked_sub(1).and_then(to)),
                next(to(review.index + 1)),
                retry(Some(Action::RetryFrom(review.index))),
                again,
            ]
        }
        Status::Puzzle(puzzle) => {
            let next =
                button(Icon::Right, say!(lang, "button-next-puzzle"), Some(Action::NextPuzzle));
            let next = Button { is_primary: puzzle.is_solved, ..next };
            vec![close(Action::Resume), undo(None), hint, values(None), next]
        }
    }
}

fn aiming(aim: Cell, position: &Position, lang: Lang) -> Vec<Button> {
    let step = |down: isize, right: isize| {
        let (row, column) =
            (aim.row().checked_add_signed(down)?, aim.column().checked_add_signed(right)?);
        Some(Action::Aim(position.rules().cell(row, column)?.into()))
    };
    let play = position.mark(aim).is_none().then_some(Action::Play(aim.into()));
    vec![
        button(Icon::Left, say!(lang, "button-left"), step(0, -1)),
        button(Icon::Up, say!(lang, "button-up"), step(-1, 0)),
        button(Icon::Down, say!(lang, "button-down"), step(1, 0)),
        button(Icon::Right, say!(lang, "button-right"), step(0, 1)),
        primary(Icon::Place, say!(lang, "button-place"), play),
    ]
}
