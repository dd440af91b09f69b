//! The buttons under a board. Within a game each keeps its place, so that none moves under a finger.

use std::iter;

use noughts_app::courses;
use noughts_app::modes::challenge::{self, SourceStatus};
use noughts_app::modes::{Status, study};
use noughts_app::record::{GameKind, LiveAction, NextStep, Opponent};
use noughts_app::setup::Choice;
use noughts_app::view::{LineStatus, View};
use noughts_game::{Cell, Player, Position};
use noughts_i18n::{Lang, say};

use super::button::{Button, Icon};
use super::live;
use crate::action::{Action, BoardAction, Screen, SheetName, Step, Transfer};
use crate::ui::Ui;

fn on_board(icon: Icon, label: String, action: impl Into<Option<BoardAction>>) -> Button {
    Button::new(icon, label, action.into().map(Action::Board))
}

pub fn bar(ui: &Ui, view: &View) -> Vec<Button> {
    let lang = ui.lang();
    let more = Button::new(Icon::More, say!(lang, "button-more"), Action::Open(SheetName::More));
    let step = |icon, label, step| on_board(icon, label, ui.action_for_step(step));
    let previous = step(Icon::Left, say!(lang, "button-previous"), Step::Previous).repeating();
    let next = step(Icon::Right, say!(lang, "button-next"), Step::Next).repeating();
    let first = step(Icon::First, say!(lang, "button-first"), Step::First);
    let last = step(Icon::Last, say!(lang, "button-last"), Step::Last);

    if let Some(aim) = ui.aim {
        return aiming(aim, view.board.position(), lang);
    }
    if matches!(view.line, LineStatus::Shown { .. }) {
        let close = Button::new(Icon::Close, say!(lang, "button-close"), Action::Close).primary();
        return vec![first, previous, next, last, close];
    }
    match &view.status {
        Status::Play(_) if let Some(status) = &view.live => live::bar(ui, status, study(ui), more),
        Status::Play(_) if ui.session.has_mastered_the_game() => other_games(ui),
        Status::Play(play) => in_play(ui, view, play.can_undo, more),
        Status::Challenge(challenge) => in_challenge(ui, view, challenge, more),
        Status::Study(study) if study.review.is_none() => vec![first, previous, next, last, more],
        Status::Study(study) => {
            let mistake = study.next_mistake().map(BoardAction::ShowNode);
            let play = Action::Open(SheetName::PlayFromHere);
            vec![
                previous.bare(),
                next.bare(),
                on_board(Icon::Mistake, say!(lang, "button-next-mistake"), mistake).repeating(),
                Button::new(Icon::Play, say!(lang, "button-play-from-here"), play)
                    .only_if(view.board.awaits_a_move),
                more,
            ]
        }
        Status::Editor(editor) => {
            let only = |icon, mark: Player| {
                let is_fixed = editor.fixed_mark == Some(mark);
                let action = BoardAction::FixMark((!is_fixed).then_some(mark));
                on_board(icon, say!(ui.text(), "button-only", mark), action).pressed_if(is_fixed)
            };
            let is_possible = editor.position.is_ok();
            vec![
                only(Icon::Cross, Player::X),
                only(Icon::Nought, Player::O),
                on_board(Icon::Delete, say!(lang, "button-clear"), BoardAction::ClearBoard),
                on_board(Icon::Study, say!(lang, "study"), BoardAction::StudyPosition)
                    .only_if(is_possible)
                    .primary_if(is_possible),
            ]
        }
    }
}

/// The buttons that stand beside the sentence.
pub fn message_buttons(ui: &Ui, view: &View) -> Vec<Button> {
    match &view.live {
        _ if ui.notice.is_some() => Vec::new(),
        Some(status) if ui.has_friends_question() => live::answers(ui, status),
        _ if ui.aim.is_some() => Vec::new(),
        _ => Vec::from_iter(message_button(ui, view)),
    }
}

fn message_button(ui: &Ui, view: &View) -> Option<Button> {
    let lang = ui.lang();
    match (&view.status, view.source()) {
        (Status::Study(study), _) if study.review.is_none() => Some(on_board(
            Icon::Study,
            say!(lang, "button-plain-study"),
            BoardAction::AnalyseAsPlain,
        )),
        (Status::Study(study), _) if study.can_undo_deletion && view.line == LineStatus::None => {
            Some(on_board(Icon::Undo, say!(lang, "button-undelete"), BoardAction::UndoDeletion))
        }
        (Status::Challenge(challenge), Some(SourceStatus::MistakeInCurrentGame)) => {
            match challenge.solution {
                Some((index, cell)) => {
                    let play_on = BoardAction::RetryFrom(index, cell.into());
                    Some(on_board(Icon::Play, say!(lang, "button-play-on"), play_on))
                }
                None => None,
            }
        }
        (_, Some(SourceStatus::PastMistakes | SourceStatus::Lesson { .. })) => None,
        (Status::Play(_), _) if let Some(suggestion) = ui.session.level_suggestion() => {
            let label = say!(lang, "level", number = suggestion.level.number());
            Some(
                Button::new(Icon::Level, label, Action::StartSuggestedLevel)
                    .primary_if(suggestion.is_harder),
            )
        }
        (Status::Play(_), _) if view.record.is_over() => None,
        _ => (view.line == LineStatus::Offered)
            .then(|| on_board(Icon::Show, say!(lang, "button-line"), BoardAction::ShowLine(1))),
    }
}

/// The buttons that are wanted too seldom to have a place in the bar.
pub fn more(ui: &Ui, view: &View) -> Vec<Button> {
    let (lang, record) = (ui.lang(), view.record);
    let mut buttons = match &view.status {
        Status::Play(_) if record.is_over() => vec![study(ui)],
        Status::Play(_) if record.live().is_some_and(|live| live.token.is_some()) => {
            let resign = Button::new(
                Icon::Flag,
                say!(lang, "button-resign"),
                Action::Open(SheetName::Resign),
            );
            vec![resign.only_if(record.allows_live(LiveAction::Resign))]
        }
        Status::Play(play) if !record.is_match_with_friend() => {
            let values = BoardAction::ShowValues(!play.shows_values);
            vec![
                on_board(Icon::Redo, say!(lang, "button-redo"), BoardAction::Redo)
                    .only_if(play.can_redo),
                on_board(Icon::Values, say!(lang, "button-values"), values)
                    .pressed_if(play.shows_values),
                Button::new(Icon::Study, say!(lang, "study"), Action::Go(Screen::Study)),
            ]
        }
        Status::Challenge(_) if ui.screen() == Screen::Play => {
            let lesson =
                view.board.awaits_a_move.then(|| courses::lesson_for(view.board.position()));
            let lesson = lesson.flatten().map(|lesson| {
                let label = say!(lang, "button-lesson", name = lesson.name.get(lang));
                Button::new(Icon::Courses, label, Action::Learn(lesson.id.clone()))
            });
            lesson.into_iter().chain([study(ui)]).collect()
        }
        Status::Study(status) => more_in_study(ui, status),
        _ => Vec::new(),
    };
    let has_people =
        matches!(record.kind, GameKind::Local { .. }) || record.opponent() == Opponent::Friend;
    if matches!(view.status, Status::Play(_)) && has_people {
        buttons.push(Button::new(
            Icon::Person,
            say!(lang, "button-names"),
            Action::Open(SheetName::Names),
        ));
    }
    let has_own_score = !matches!(record.kind, GameKind::Live(_)) && ui.session.score().games() > 0;
    if matches!(view.status, Status::Play(_)) && has_own_score {
        buttons.push(Button::new(
            Icon::Reset,
            say!(lang, "button-reset-score"),
            Action::ResetScore,
        ));
    }
    buttons
}

fn more_in_study(ui: &Ui, study: &study::Status) -> Vec<Button> {
    let lang = ui.lang();
    let delete =
        on_board(Icon::Delete, say!(lang, "button-remove-variation"), BoardAction::DeleteVariation);
    let undo = on_board(Icon::Undo, say!(lang, "button-undelete"), BoardAction::UndoDeletion);
    let can_retry = ui.session.record().is_over() && study.decisive().is_some();
    let mut buttons = vec![Button::new(
        Icon::Comment,
        say!(lang, "button-comment"),
        Action::Open(SheetName::Comment),
    )];
    buttons.push(delete.only_if(study.is_in_variation()));
    buttons.extend(study.can_undo_deletion.then_some(undo));
    buttons.push(
        on_board(Icon::Edit, say!(lang, "button-edit-position"), BoardAction::EditPosition)
            .only_if(study.review.is_some() && !ui.view().board.rules().rule().needs_moves()),
    );
    buttons.push(
        on_board(Icon::Retry, say!(lang, "button-retry"), BoardAction::Retry).only_if(can_retry),
    );
    buttons
}

fn in_challenge(ui: &Ui, view: &View, challenge: &challenge::Status, more: Button) -> Vec<Button> {
    let (lang, is_solved) = (ui.lang(), challenge.is_solved());
    let lessons =
        Button::new(Icon::Courses, say!(lang, "button-lessons"), Action::Go(Screen::Learn));
    let next = |label, action| Button::new(Icon::Right, label, action).primary_if(is_solved);
    let puzzles = Button::new(Icon::Puzzle, say!(lang, "puzzles"), Action::Go(Screen::Puzzle));
    let next_challenge = Action::Board(BoardAction::NextChallenge);
    match &challenge.source {
        SourceStatus::Puzzles { .. } => {
            vec![hint(ui, view), next(say!(lang, "button-next-puzzle"), next_challenge), more]
        }
        SourceStatus::Daily { result, .. } => {
            let share = Action::Transfer(Transfer::ShareDailyResult);
            let share = Button::new(Icon::Share, say!(lang, "button-share-result"), share);
            vec![hint(ui, view), share.only_if(result.is_solved).primary_if(is_solved), puzzles]
        }
        SourceStatus::Lesson { lesson, stars: Some(_), .. } if lesson.next().is_none() => {
            vec![lessons.primary(), hint(ui, view), puzzles]
        }
        SourceStatus::Lesson { .. } => {
            vec![
                lessons,
                hint(ui, view),
                next(say!(lang, "button-next"), next_challenge).only_if(is_solved),
            ]
        }
        SourceStatus::PastMistakes => {
            let next = next(say!(lang, "button-next"), next_challenge);
            vec![lessons, hint(ui, view), next.primary_if(is_solved || challenge.is_explaining)]
        }
        SourceStatus::MistakeInCurrentGame => {
            let close =
                Button::new(Icon::Close, say!(lang, "button-close"), Action::Go(Screen::Play));
            let second = match challenge.is_explaining {
                true => next(say!(lang, "button-next"), next_challenge).primary(),
                false => hint(ui, view),
            };
            vec![close, second, play_again(lang).primary_if(is_solved), more]
        }
    }
}

fn in_play(ui: &Ui, view: &View, can_undo: bool, more: Button) -> Vec<Button> {
    let (lang, record) = (ui.lang(), view.record);
    let undo = on_board(Icon::Undo, say!(lang, "button-undo"), BoardAction::Undo);
    let send = |label| Button::new(Icon::Share, label, Action::Transfer(Transfer::Share));
    let second = match record.next_step() {
        Some(NextStep::Invite) => send(say!(lang, "button-invite")).primary(),
        Some(NextStep::Send) => send(say!(lang, "button-send")).primary(),
        Some(NextStep::Wait) => send(say!(lang, "button-send-again")),
        Some(_) if record.is_match_with_friend() => send(say!(lang, "button-send")).only_if(false),
        None if record.is_over() => after_the_game(ui),
        Some(_) | None => hint(ui, view),
    };
    let third = if record.is_over() {
        let offers_next_level = ui.session.level_suggestion().is_some_and(|it| it.is_harder);
        play_again(lang).primary_if(record.next_step().is_none() && !offers_next_level)
    } else {
        Button::new(Icon::New, say!(lang, "button-new"), Action::Open(SheetName::NewGame))
    };
    vec![undo.only_if(can_undo).repeating(), second, third, more]
}

fn hint(ui: &Ui, view: &View) -> Button {
    on_board(Icon::Hint, say!(ui.lang(), "button-hint"), BoardAction::Hint)
        .only_if(view.board.awaits_a_move)
}

fn play_again(lang: Lang) -> Button {
    on_board(Icon::Again, say!(lang, "button-again"), BoardAction::Rematch)
}

/// For a player who has nothing left to learn from tic-tac-toe, each of these starts another game.
fn other_games(ui: &Ui) -> Vec<Button> {
    let mut buttons = vec![play_again(ui.lang())];
    for option in ui.default_setup().options(Choice::Game) {
        if ["ultimate", "five", "vanishing", "misere"].contains(&option.value.as_str()) {
            let label = ui.preferences.text(option.result.rules, None).game_name_without_size();
            buttons.push(Button::new(Icon::New, label, Action::StartGame(option.value)));
        }
    }
    buttons
}

/// After a loss to the computer this offers the mistake, and after any other game Study.
fn after_the_game(ui: &Ui) -> Button {
    let record = ui.session.record();
    if matches!(record.opponent(), Opponent::Computer(_)) && record.is_a_loss() {
        on_board(Icon::Mistake, say!(ui.lang(), "button-what-went-wrong"), BoardAction::ShowMistake)
    } else {
        study(ui)
    }
}

fn study(ui: &Ui) -> Button {
    Button::new(Icon::Study, say!(ui.lang(), "study"), Action::Go(Screen::Study))
        .only_if(!ui.session.record().game.moves().is_empty())
}

fn aiming(aim: Cell, position: &Position, lang: Lang) -> Vec<Button> {
    let arrow = |icon, label, down: isize, right: isize| {
        let next = |cell: &Cell| {
            let row = cell.row().checked_add_signed(down)?;
            position.rules().cell(row, cell.column().checked_add_signed(right)?)
        };
        let free = iter::successors(next(&aim), next).find(|&cell| position.is_legal(cell));
        on_board(icon, label, free.map(|cell| BoardAction::Aim(cell.into()))).bare().repeating()
    };
    vec![
        Button::new(Icon::Close, say!(lang, "button-cancel"), Action::Close),
        arrow(Icon::Left, say!(lang, "button-left"), 0, -1),
        arrow(Icon::Up, say!(lang, "button-up"), -1, 0),
        arrow(Icon::Down, say!(lang, "button-down"), 1, 0),
        arrow(Icon::Right, say!(lang, "button-right"), 0, 1),
        on_board(Icon::Check, say!(lang, "button-place"), BoardAction::Play(aim.into())).primary(),
    ]
}
