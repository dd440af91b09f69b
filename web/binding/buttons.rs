//! The row of buttons. It always has five places, so that the keyboard's focus never loses its own.

use noughts_game::Cell;
use serde::Serialize;
use tsify::Tsify;

use crate::action::Action;
use crate::sitting::Sitting;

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

pub fn of(sitting: &Sitting) -> Vec<Button> {
    let (session, lang) = (&sitting.session, sitting.voice.lang);
    let undo = button(Icon::Undo, lang.button_undo(), session.can_undo().then_some(Action::Undo));
    let redo = button(Icon::Redo, lang.button_redo(), session.can_redo().then_some(Action::Redo));
    let hint =
        button(Icon::Hint, lang.button_hint(), session.awaits_a_person().then_some(Action::Hint));
    let values = button(Icon::Values, lang.button_values(), Some(Action::ToggleValues));
    let retry = |is_possible: bool| {
        button(Icon::Retry, lang.button_retry(), is_possible.then_some(Action::Retry))
    };
    let again = Button {
        is_primary: true,
        ..button(Icon::New, lang.button_again(), Some(Action::Rematch))
    };
    let review =
        |index: usize| (index < session.game().moves().len()).then_some(Action::Review(index));

    if let Some(aim) = sitting.aim {
        aiming(aim, sitting)
    } else if let Some([step, count]) = session.walking() {
        let to = |step: usize| (1..=count).contains(&step).then_some(Action::ShowLine(step));
        let other = |step: usize| to(step).filter(|_| Some([step, count]) != session.walking());
        vec![
            button(Icon::First, lang.button_first(), other(1)),
            button(Icon::Left, lang.button_previous(), to(step - 1)),
            button(Icon::Right, lang.button_next(), to(step + 1)),
            button(Icon::Last, lang.button_last(), other(count)),
            Button {
                is_primary: true,
                ..button(Icon::Close, lang.button_close(), Some(Action::CloseLine))
            },
        ]
    } else if session.course().is_some() {
        vec![
            button(Icon::Close, lang.button_close(), Some(Action::TogglePuzzles)),
            Button { action: None, ..undo },
            hint,
            Button { action: None, ..values },
            Button {
                is_primary: session.is_solved(),
                ..button(Icon::Right, lang.button_next_puzzle(), Some(Action::NextPuzzle))
            },
        ]
    } else if let Some(index) = session.reviewing() {
        vec![
            button(Icon::Close, lang.button_close(), Some(Action::CloseReview)),
            button(Icon::Left, lang.button_previous(), index.checked_sub(1).and_then(review)),
            button(Icon::Right, lang.button_next(), review(index + 1)),
            retry(true),
            again,
        ]
    } else if session.position().outcome().is_some() {
        vec![
            undo,
            redo,
            button(Icon::Review, lang.button_review(), review(0).and(Some(Action::OpenReview))),
            retry(session.has_a_person_lost()),
            again,
        ]
    } else {
        vec![
            undo,
            redo,
            hint,
            Button { is_pressed: Some(session.shows_values()), ..values },
            button(Icon::New, lang.button_new(), Some(Action::Rematch)),
        ]
    }
}

fn aiming(aim: Cell, sitting: &Sitting) -> Vec<Button> {
    let (position, lang) = (sitting.session.position_shown(), sitting.voice.lang);
    let step = |down: isize, right: isize| {
        let (row, column) =
            (aim.row().checked_add_signed(down)?, aim.column().checked_add_signed(right)?);
        Some(Action::Aim(position.rules().cell(row, column)?.into()))
    };
    let play = position.mark(aim).is_none().then_some(Action::Play(aim.into()));
    vec![
        button(Icon::Left, lang.button_left(), step(0, -1)),
        button(Icon::Up, lang.button_up(), step(-1, 0)),
        button(Icon::Down, lang.button_down(), step(1, 0)),
        button(Icon::Right, lang.button_right(), step(0, 1)),
        Button { is_primary: true, ..button(Icon::Place, lang.button_place(), play) },
    ]
}
