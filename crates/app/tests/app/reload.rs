//! A reload returns to where the tab was.

use noughts_app::modes::challenge::{self, SourceStatus};
use noughts_app::modes::{Command, Status, editor, study};
use noughts_game::{Player, Rules};

use crate::browser::{Browser, board, play, think};
use crate::{challenge_status, open_lesson, study_status};

#[test]
fn a_position_that_is_being_set_up_survives_even_if_it_is_impossible() {
    let (browser, rules) = (Browser::default(), Rules::new(4, 5, 3).unwrap());
    let mut tab = browser.tab();
    tab.handle(Command::Editor(editor::Command::Open(rules)));
    tab.handle(Command::Editor(editor::Command::FixMark(Some(Player::O))));
    let cells = [rules.cell(0, 1).unwrap(), rules.cell(3, 4).unwrap()];
    for cell in cells {
        tab.handle(Command::Move(cell));
    }
    let tab = browser.reload(&tab);
    let view = tab.view();
    assert!(matches!(&view.status, Status::Editor(it) if it.fixed_mark == Some(Player::O)));
    assert_eq!(view.board.rules(), rules);
    assert_eq!(cells.map(|cell| view.board.mark(cell)), [Some(Player::O); 2]);
}

#[test]
fn the_place_in_a_variation_survives() {
    let browser = Browser::default();
    let mut tab = browser.open("#moves=1,1+2,2+3,3");
    tab.handle(Command::Study(study::Command::Show(1)));
    play(&mut tab, "1,2 2,1 3,1");
    tab.handle(Command::Study(study::Command::Go(study_status(&tab).previous().unwrap())));
    let mut tab = browser.reload(&tab);
    think(&mut tab);
    assert_eq!((board(&tab), study_status(&tab).is_in_variation()), ("XO./X../...".into(), true));
}

#[test]
fn the_task_of_a_lesson_and_the_hints_so_far_survive() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    tab.handle(open_lesson("fork"));
    tab.handle(Command::Hint);
    for cell in ["2,1", "2,2"] {
        play(&mut tab, cell);
        tab.handle(Command::Challenge(challenge::Command::Next));
        tab = browser.reload(&tab);
    }
    play(&mut tab, "1,3");
    let source = challenge_status(&tab).source;
    assert!(matches!(source, SourceStatus::Lesson { task: 2, stars: Some(2), .. }));
}
