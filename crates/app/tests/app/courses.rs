//! The courses: whether their answers are true, and how a stage and an old mistake are played.

use std::collections::HashSet;

use noughts_app::courses::{self, Aim, Course, Task};
use noughts_app::modes::{Command, Status, stage};
use noughts_app::remark::{Attempt, Refusal, Remark};
use noughts_app::sitting::Sitting;
use noughts_app::teaching::Teaching;
use noughts_game::coach::rule_of_thumb;
use noughts_game::{Cell, Limit, Outcome, Player, Position, Rules, solver};
use noughts_words::Lang;

use crate::tabs::{Browser, board, think};
use crate::{after, mark, outcome};

fn taps(course: &Course) -> impl Iterator<Item = (&Position, &[Cell])> {
    course.stages.iter().flat_map(|stage| &stage.tasks).filter_map(|task| match &task.aim {
        Aim::Tap(answers) => Some((&task.position, &answers[..])),
        Aim::Hold(_) => None,
    })
}

fn proved(position: &Position, positions: u64) -> Option<Outcome> {
    solver::solve(position, &Limit::none().with_positions(positions)).map(|it| it.value.outcome())
}

/// An answer wins. Or else it is not refuted, and on a large board every other move is.
#[test]
fn the_solver_proves_every_answer() {
    for (position, answers) in courses::all().iter().flat_map(taps) {
        let [won, lost] = [position.turn(), position.turn().other()].map(Outcome::Win).map(Some);
        let is_small = solver_sees_all(position);
        let must_defend = || {
            let mut others = position.legal_moves().filter(|cell| !answers.contains(cell));
            others.all(|cell| proved(&after(position, cell), 20_000) == lost)
        };
        let is_a_defence = !is_small && must_defend();
        for &cell in answers {
            let result =
                proved(&after(position, cell), if is_a_defence { 20_000 } else { 500_000 });
            let is_right = match () {
                () if is_small => result == Some(outcome(position)) && result != lost,
                () if is_a_defence => result != lost,
                () => result == won,
            };
            assert!(is_right, "{position}: {cell} gives {result:?}");
        }
    }
}

fn solver_sees_all(position: &Position) -> bool {
    position.rules().is_small()
}

#[test]
fn whoever_follows_the_course_never_loses_in_any_position() {
    let mut taught = HashSet::new();
    for (position, answers) in taps(&courses::all()[0]) {
        let (rule, cells) = rule_of_thumb::first_applicable(position).unwrap();
        assert_eq!(answers, cells, "{position} does not teach {rule:?}");
        taught.insert(rule);
    }
    let (mut waiting, mut seen) = (vec![Position::new(Rules::CLASSIC)], HashSet::new());
    while let Some(position) = waiting.pop() {
        if position.outcome().is_some() || !seen.insert(position.clone()) {
            continue;
        }
        waiting.extend(position.legal_moves().map(|cell| after(&position, cell)));
        let ((rule, cells), lost) = (
            rule_of_thumb::first_applicable(&position).unwrap(),
            Outcome::Win(position.turn().other()),
        );
        assert!(taught.contains(&rule), "{rule:?} is not taught");
        let loses = |&cell: &Cell| outcome(&after(&position, cell)) == lost;
        assert!(outcome(&position) == lost || !cells.iter().any(loses), "{position}");
    }
    assert_eq!(seen.len(), 4_520);
}

#[test]
fn every_stage_has_an_id_of_its_own_and_every_language() {
    let mut ids = HashSet::new();
    for course in courses::all() {
        for stage in &course.stages {
            assert!(ids.insert(&stage.id), "{}", stage.id);
            let texts =
                stage.tasks.iter().map(|Task { say, .. }| say).chain([&stage.name, &course.name]);
            for words in texts {
                assert!(Lang::all().all(|lang| words.exactly(lang).is_some()), "{words:?}");
            }
        }
    }
}

#[test]
fn a_faulty_lesson_is_refused_with_its_place() {
    let fault = |task: &str| {
        let stage = "[[stage]]\nid = 'own'\nname.nl = 'a'\nsay.nl = 'b'\n[[stage.task]]";
        Course::read(&format!("line = 3\nname.nl = 'c'\n{stage}\n{task}")).err()
    };
    assert_eq!(fault("board = 'XX*/OO./...'"), None);
    for task in
        ["board = 'XX./OO./...'", "board = 'XX*/.../...'", "board = 'XX*/OO/...'", "play = 'Z'", ""]
    {
        assert!(fault(task).unwrap().starts_with("own, task 1: "), "{task}");
    }
}

fn in_stage(tab: &Sitting) -> stage::Status {
    let Status::Stage(status) = tab.session().view().status else { panic!("another mode is on") };
    status
}

fn tap(tab: &mut Sitting, cell: &str) -> Remark {
    tab.obey(mark(cell));
    think(tab);
    tab.session().view().remark.unwrap().clone()
}

fn finish_stage(tab: &mut Sitting) {
    while in_stage(tab).stars.is_none() {
        think(tab);
        let status = in_stage(tab);
        let command = match &status.stage.tasks[status.place].aim {
            _ if status.stars.is_some() => break,
            _ if status.is_done => Command::Stage(stage::Command::Next),
            Aim::Tap(answers) => Command::Move(answers[0]),
            Aim::Hold(_) => Command::Move(
                rule_of_thumb::first_applicable(tab.session().view().board.position()).unwrap().1
                    [0],
            ),
        };
        tab.obey(command);
    }
}

#[test]
fn both_courses_can_be_passed_and_their_stars_are_kept_and_backed_up() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for course in courses::all() {
        tab.obey(Command::Stage(stage::Command::Open(course.stages[0].id.clone())));
        for stage in &course.stages {
            assert_eq!(in_stage(&tab).stage.id, stage.id);
            finish_stage(&mut tab);
            tab.obey(Command::Stage(stage::Command::Next));
        }
    }
    let mut elsewhere = Browser::default().tab();
    elsewhere.restore(&browser.tab().back_up()).unwrap();
    for stage in courses::all().iter().flat_map(|course| &course.stages) {
        assert_eq!(elsewhere.session().progress().stars(&stage.id), 3, "{}", stage.id);
    }
    assert!(browser.games().is_empty());
}

#[test]
fn a_wrong_tap_is_refuted_and_costs_a_star_but_never_one_that_was_earned() {
    let mut tab = Browser::default().tab();
    for (wrong_taps, stars, kept) in [(3, 1, 1), (1, 2, 2), (3, 1, 2)] {
        tab.obey(Command::Stage(stage::Command::Open("block".into())));
        for _ in 0..wrong_taps {
            let Remark::Taught(Teaching::Wrong { reply: Some(reply), .. }) = tap(&mut tab, "3,3")
            else {
                panic!("not refuted")
            };
            assert_eq!((reply.cell.to_string(), board(&tab)), ("1,3".into(), "XX./.O./...".into()));
        }
        finish_stage(&mut tab);
        assert_eq!(
            (in_stage(&tab).stars, tab.session().progress().stars("block")),
            (Some(stars), kept)
        );
    }
}

#[test]
fn a_loss_in_the_last_stage_goes_back_to_where_it_went_wrong() {
    let mut tab = Browser::default().tab();
    tab.obey(Command::Stage(stage::Command::Open("unbeatable".into())));
    let went_wrong = (0..5).any(|_| {
        let position = tab.session().view().board.position().clone();
        let worst = position
            .legal_moves()
            .max_by_key(|&it| outcome(&after(&position, it)) == Outcome::Win(Player::O));
        matches!(
            tap(&mut tab, &worst.unwrap().to_string()),
            Remark::Taught(Teaching::WentWrong { .. })
        )
    });
    assert!(went_wrong);
    assert_ne!(outcome(tab.session().view().board.position()), Outcome::Win(Player::O));
    finish_stage(&mut tab);
    assert_eq!(in_stage(&tab).stars, Some(2));
}

#[test]
fn a_lost_position_comes_back_until_it_is_solved_without_the_star() {
    let browser = Browser::default();
    browser.open("#x=best&moves=1,1+1,2+2,2+3,3+3,1+2,1+1,3");
    browser.open("#o=best&moves=1,1+2,1+1,2+2,2+1,3");
    browser.open("#o=best&moves=1,2+2,2+3,3+2,1+3,2+2,3");
    let mut tab = browser.open("#o=best&moves=2,2+1,1");
    let pose = |tab: &mut Sitting| {
        tab.pose_a_mistake();
        think(tab);
        board(tab)
    };
    assert_eq!((tab.mistakes_left(), pose(&mut tab)), (2, ".X./OO./..X".into()));
    tab.obey(Command::Hint);
    assert!(matches!(tap(&mut tab, "2,3"), Remark::Rescue(_, Attempt::Held { .. })));
    assert_eq!((tab.mistakes_left(), pose(&mut tab)), (2, "X../.../...".into()));
    assert!(matches!(tap(&mut tab, "3,3"), Remark::Rescue(_, Attempt::Failed(..))));
    tap(&mut tab, "2,2");

    let mut tab = browser.reload(&tab);
    assert_eq!((board(&tab), tab.mistakes_left()), ("O../.X./...".into(), 1));
    pose(&mut tab);
    tap(&mut tab, "2,3");
    assert_eq!(tab.pose_a_mistake(), Some(Remark::Refused(Refusal::NoMistakes)));
}

#[test]
fn a_move_that_is_as_good_costs_nothing_but_a_slower_win_is_not_three_in_a_row() {
    let mut tab = Browser::default().tab();
    tab.obey(Command::Stage(stage::Command::Open("three".into())));
    assert!(matches!(tap(&mut tab, "3,3"), Remark::Taught(Teaching::Wrong { reply: None, .. })));
    tab.obey(Command::Stage(stage::Command::Open("openings".into())));
    assert!(matches!(tap(&mut tab, "1,1"), Remark::Taught(Teaching::AlsoHolds(_))));
    finish_stage(&mut tab);
    assert_eq!(in_stage(&tab).stars, Some(3));
}
