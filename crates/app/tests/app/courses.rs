//! The courses: whether their answers are true, and how a lesson is played.

use std::collections::HashSet;

use noughts_app::courses::{self, Course, Lesson, TaskGoal};
use noughts_app::message::ChallengeEvent;
use noughts_app::modes::Command;
use noughts_app::modes::challenge::{self, SourceStatus};
use noughts_app::session::Session;
use noughts_game::coach::rule_of_thumb;
use noughts_game::{Cell, Limit, Outcome, Place, Player, Position, Rules, SmallBoardState, solver};
use noughts_i18n::Lang;

use crate::browser::{Browser, board, think};
use crate::{after, challenge_status, last_event, move_to, open_lesson, outcome};

fn taps(course: &Course) -> impl Iterator<Item = (&Position, &[Cell])> {
    course.lessons.iter().flat_map(|lesson| &lesson.tasks).filter_map(|task| match &task.goal {
        TaskGoal::Tap(answers) => Some((task.game.position(), &answers[..])),
        TaskGoal::NeverLose(_) => None,
    })
}

fn proved(position: &Position, positions: u64) -> Option<Outcome> {
    solver::solve(position, &Limit::none().with_positions(positions)).map(|it| it.value.outcome())
}

/// An answer wins. Or else it is not refuted, and on a large board every other move is.
#[test]
fn the_solver_proves_every_answer() {
    // The course on Ultimate teaches the rule, and not best play.
    let tasks = courses::all().iter().flat_map(taps);
    for (position, answers) in tasks.filter(|(position, _)| position.rules() != Rules::ULTIMATE) {
        let [won, lost] = [position.turn(), position.turn().other()].map(Outcome::Win).map(Some);
        let is_small = position.rules().is_small();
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

#[test]
fn the_answers_in_ultimate_are_just_the_moves_that_do_what_is_asked() {
    let won_boards = |position: &Position| {
        let states = position.small_boards().unwrap();
        states.iter().filter(|state| matches!(state, SmallBoardState::Won(_))).count()
    };
    let tasks = Vec::from_iter(taps(courses::lesson("ultimate-send").unwrap().course().unwrap()));
    assert_eq!(tasks.len(), 4);
    for (index, (position, answers)) in tasks.into_iter().enumerate() {
        let is_right = |&cell: &Cell| {
            let next = after(position, cell);
            match index {
                0 => next.due_board() == Some(Place::TopRight),
                1 | 2 => won_boards(&next) > won_boards(position),
                _ => next.outcome() == Some(Outcome::Win(Player::X)),
            }
        };
        assert_eq!(Vec::from_iter(position.legal_moves().filter(is_right)), answers);
        assert_eq!(position.due_board().is_none(), index == 2);
    }
}

#[test]
fn a_move_that_waits_for_its_verdict_cannot_be_overtaken() {
    let mut tab = Browser::default().tab();
    tab.handle(open_lesson("unbeatable"));
    tab.handle(move_to("2,2"));
    assert!(!tab.view().board.awaits_a_move);
    think(&mut tab);
    assert!(tab.view().board.awaits_a_move);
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
fn every_lesson_has_an_id_of_its_own_and_every_language() {
    let mut ids = HashSet::new();
    for course in courses::all() {
        for lesson in &course.lessons {
            assert!(ids.insert(&lesson.id), "{}", lesson.id);
            let texts = lesson
                .tasks
                .iter()
                .map(|task| &task.instruction)
                .chain([&lesson.name, &course.name]);
            for words in texts {
                assert!(Lang::all().all(|lang| words.in_language(lang).is_some()), "{words:?}");
            }
        }
    }
}

#[test]
fn a_faulty_lesson_is_refused_with_its_place() {
    let fault = |task: &str| {
        let lesson = "[[stage]]\nid = 'own'\nname.nl = 'a'\nsay.nl = 'b'\n[[stage.task]]";
        Course::read(&format!("line = 3\nname.nl = 'c'\n{lesson}\n{task}")).err()
    };
    assert_eq!(fault("board = 'XX*/OO./...'"), None);
    for task in
        ["board = 'XX./OO./...'", "board = 'XX*/.../...'", "board = 'XX*/OO/...'", "play = 'Z'", ""]
    {
        assert!(fault(task).unwrap().starts_with("own, task 1: "), "{task}");
    }
}

/// The lesson, the index of its task, and its stars once it is finished.
fn lesson_status(tab: &Session) -> (&'static Lesson, usize, Option<u8>) {
    let SourceStatus::Lesson { lesson, task, stars } = challenge_status(tab).source else {
        panic!("no lesson is open")
    };
    (lesson, task, stars)
}

fn tap(tab: &mut Session, cell: &str) -> ChallengeEvent {
    tab.handle(move_to(cell));
    think(tab);
    last_event(tab)
}

/// Makes only right moves from here on, and returns the stars.
fn finish_lesson(tab: &mut Session) -> u8 {
    loop {
        think(tab);
        let (lesson, task, stars) = lesson_status(tab);
        if let Some(stars) = stars {
            return stars;
        }
        let position = tab.view().board.position();
        let command = match &lesson.tasks[task].goal {
            _ if challenge_status(tab).is_solved() => Command::Challenge(challenge::Command::Next),
            TaskGoal::Tap(answers) => Command::Move(answers[0]),
            TaskGoal::NeverLose(_) => {
                Command::Move(rule_of_thumb::first_applicable(position).unwrap().1[0])
            }
        };
        tab.handle(command);
    }
}

#[test]
fn all_courses_can_be_passed_and_their_stars_are_kept_and_backed_up() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for course in courses::all() {
        tab.handle(open_lesson(&course.lessons[0].id));
        for lesson in &course.lessons {
            assert_eq!(lesson_status(&tab).0.id, lesson.id);
            finish_lesson(&mut tab);
            tab.handle(Command::Challenge(challenge::Command::Next));
        }
    }
    let mut elsewhere = Browser::default().tab();
    elsewhere.restore(&browser.tab().back_up()).unwrap();
    for lesson in courses::all().iter().flat_map(|course| &course.lessons) {
        assert_eq!(elsewhere.progress().stars(&lesson.id), 3, "{}", lesson.id);
    }
    assert!(browser.games().is_empty());
}

#[test]
fn a_wrong_tap_is_refuted_and_costs_a_star_but_never_one_that_was_earned() {
    let mut tab = Browser::default().tab();
    let (three_cells, one_cell_thrice) = (["3,3", "3,2", "3,1"], ["3,3"; 3]);
    for (wrong_taps, stars, kept) in
        [(three_cells, 1, 1), (one_cell_thrice, 2, 2), (three_cells, 1, 2)]
    {
        tab.handle(open_lesson("block"));
        for cell in wrong_taps {
            let ChallengeEvent::Wrong(_, Some(reply)) = tap(&mut tab, cell) else {
                panic!("not refuted")
            };
            assert_eq!((reply.cell.to_string(), board(&tab)), ("1,3".into(), "XX./.O./...".into()));
        }
        finish_lesson(&mut tab);
        assert_eq!((lesson_status(&tab).2, tab.progress().stars("block")), (Some(stars), kept));
    }
}

#[test]
fn a_losing_move_in_the_last_lesson_is_refuted_and_taken_back() {
    let mut tab = Browser::default().tab();
    tab.handle(open_lesson("unbeatable"));
    let went_wrong = (0..5).any(|_| {
        let position = tab.view().board.position().clone();
        let worst = position
            .legal_moves()
            .max_by_key(|&it| outcome(&after(&position, it)) == Outcome::Win(Player::O));
        matches!(tap(&mut tab, &worst.unwrap().to_string()), ChallengeEvent::Wrong(..))
    });
    assert!(went_wrong);
    assert_ne!(outcome(tab.view().board.position()), Outcome::Win(Player::O));
    finish_lesson(&mut tab);
    assert_eq!(lesson_status(&tab).2, Some(2));
}

#[test]
fn a_move_that_is_as_good_costs_nothing_but_a_slower_win_is_not_three_in_a_row() {
    let mut tab = Browser::default().tab();
    tab.handle(open_lesson("three"));
    assert!(matches!(tap(&mut tab, "3,3"), ChallengeEvent::Wrong(_, None)));
    tab.handle(open_lesson("openings"));
    assert!(matches!(tap(&mut tab, "1,1"), ChallengeEvent::AlsoGood(Outcome::Draw)));
    finish_lesson(&mut tab);
    assert_eq!(lesson_status(&tab).2, Some(3));
}
