//! The row of buttons. It always has five places, so that the keyboard's focus never loses its own.

use noughts_game::Cell;
use noughts_words::say;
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
    let undo =
        button(Icon::Undo, say!(lang, "button-undo"), session.can_undo().then_some(Action::Undo));
    let redo =
        button(Icon::Redo, say!(lang, "button-redo"), session.can_redo().then_some(Action::Redo));
    let hint = button(
        Icon::Hint,
        say!(lang, "button-hint"),
        session.awaits_a_person().then_some(Action::Hint),
    );
    let values = button(Icon::Values, say!(lang, "button-values"), Some(Action::ToggleValues));
    let retry = |is_possible: bool| {
        button(Icon::Retry, say!(lang, "button-retry"), is_possible.then_some(Action::Retry))
    };
    let again = Button {
        is_primary: true,
        ..button(Icon::New, say!(lang, "button-again"), Some(Action::Rematch))
    };
    let review =
        |index: usize| (index < session.game().moves().len()).then_some(Action::Review(index));

    if let Some(aim) = sitting.aim {
        aiming(aim, sitting)
    } else if let Some([step, count]) = session.walking() {
        let to = |step: usize| (1..=count).contains(&step).then_some(Action::ShowLine(step));
        let other = |step: usize| to(step).filter(|_| Some([step, count]) != session.walking());
        vec![
            button(Icon::First, say!(lang, "button-first"), other(1)),
            button(Icon::Left, say!(lang, "button-previous"), to(step - 1)),
            button(Icon::Right, say!(lang, "button-next"), to(step + 1)),
            button(Icon::Last, say!(lang, "button-last"), other(count)),
            Button {
                is_primary: true,
                ..button(Icon::Close, say!(lang, "button-close"), Some(Action::CloseLine))
            },
        ]
    } else if session.course().is_some() {
        vec![
            button(Icon::Close, say!(lang, "button-close"), Some(Action::TogglePuzzles)),
            Button { action: None, ..undo },
            hint,
            Button { action: None, ..values },
            Button {
                is_primary: session.is_solved(),
                ..button(Icon::Right, say!(lang, "button-next-puzzle"), Some(Action::NextPuzzle))
            },
        ]
    } else if let Some(index) = session.reviewing() {
        vec![
            button(Icon::Close, say!(lang, "button-close"), Some(Action::CloseReview)),
            button(
                Icon::Left,
                say!(lang, "button-previous"),
                index.checked_sub(1).and_then(review),
            ),
            button(Icon::Right, say!(lang, "button-next"), review(index + 1)),
            retry(true),
            again,
        ]
    } else if session.position().outcome().is_some() {
        vec![
            undo,
            redo,
            button(
                Icon::Review,
                say!(lang, "button-review"),
                review(0).and(Some(Action::OpenReview)),
            ),
            retry(session.has_a_person_lost()),
            again,
        ]
    } else {
        vec![
            undo,
            redo,
            hint,
            Button { is_pressed: Some(session.shows_values()), ..values },
            button(Icon::New, say!(lang, "button-new"), Some(Action::Rematch)),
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
        button(Icon::Left, say!(lang, "button-left"), step(0, -1)),
        button(Icon::Up, say!(lang, "button-up"), step(-1, 0)),
        button(Icon::Down, say!(lang, "button-down"), step(1, 0)),
        button(Icon::Right, say!(lang, "button-right"), step(0, 1)),
        Button { is_primary: true, ..button(Icon::Place, say!(lang, "button-place"), play) },
    ]
}
