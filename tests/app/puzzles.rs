//! Puzzles: how they are made, and how a session poses them.

use std::collections::HashSet;

use noughts::{Cell, Limit, Outcome, Rule, Rules, solver};
use noughts_app::modes::{Command, play, puzzle};
use noughts_app::remark::{Refusal, Remark};
use noughts_app::saved::link;
use noughts_app::session::Session;
use noughts_game::coach::puzzle::{Course, Goal, Puzzle};

use crate::{after, large, mark, outcome, puzzling, seated, session};

fn solved_in_a_row(rules: Rules, count: usize) -> Vec<Puzzle> {
    let mut course = Course::new(1);
    let next = |_| {
        let puzzle = course.order(rules).fill(rules).unwrap();
        course.pose(&puzzle);
        course.succeed(true);
        puzzle
    };
    (0..count).map(next).collect()
}

fn opened(moves: &str) -> Session {
    let mut session = session("human", "best", "2,2");
    session.obey(Command::Puzzle(puzzle::Command::Open(seated("human", "human", moves).game)));
    session.think();
    session
}

#[test]
fn on_small_boards_the_solution_is_every_move_that_reaches_the_goal() {
    let classic = Rule::ALL.iter().map(|&rule| Rules::CLASSIC.with_rule(rule).unwrap());
    let others = [(4, 4, 3), (4, 4, 4), (3, 5, 3)].map(|(r, c, k)| Rules::new(r, c, k).unwrap());
    let mut goals = Vec::new();
    for rules in classic.chain(others) {
        let puzzles = solved_in_a_row(rules, 12);
        for Puzzle { game, goal, solution } in &puzzles {
            let position = game.position();
            let wanted =
                if *goal == Goal::Win { Outcome::Win(position.turn()) } else { Outcome::Draw };
            let (right, wrong): (Vec<Cell>, Vec<Cell>) =
                position.legal_moves().partition(|&cell| outcome(&after(position, cell)) == wanted);
            assert_eq!((outcome(position), solution), (wanted, &right), "{position}");
            assert!(!wrong.is_empty() && (*goal == Goal::Win || right.len() == 1), "{position}");
            goals.push(*goal);
        }
        let different: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.game.position()).collect();
        assert_eq!((different.len(), &puzzles), (12, &solved_in_a_row(rules, 12)));
    }
    assert!(goals.contains(&Goal::Win) && goals.contains(&Goal::Hold));
}

#[test]
fn boards_on_which_careful_players_only_draw_have_puzzles_too() {
    for (side, length) in [(5, 5), (6, 5), (6, 6), (9, 7)] {
        assert_eq!(solved_in_a_row(Rules::new(side, side, length).unwrap(), 4).len(), 4);
    }
}

#[test]
fn on_a_large_board_they_are_proved_get_harder_and_come_back_from_their_links() {
    let mut plies = Vec::new();
    for puzzle in solved_in_a_row(large("").start().rules(), 6) {
        let (position, limit) = (puzzle.game.position(), || Limit::none().with_positions(200_000));
        for &cell in &puzzle.solution {
            let value = solver::solve(&after(position, cell), &limit()).unwrap().value;
            assert_eq!(value.outcome(), Outcome::Win(position.turn()), "{position} {cell}");
        }
        plies.push(solver::solve(position, &limit()).unwrap().value.plies().unwrap_or(usize::MAX));
        let written = link::write_puzzle(&puzzle);
        assert!(link::is_puzzle(&written));
        assert_eq!(Puzzle::of(link::read(&written).unwrap().game), Some(puzzle));
    }
    assert!(plies[0] == 1 && plies[5] > 3, "{plies:?}");
}

#[test]
fn a_wrong_try_is_refuted_and_any_right_one_is_accepted() {
    for right in ["1,2", "1,3", "2,2"] {
        let mut session = opened("1,1 2,1");
        assert!(matches!(session.obey(mark("1,1")), Some(Remark::Refused(Refusal::Move(..)))));
        session.obey(mark("3,3"));
        let Some(Remark::Refuted(_, Some(reply))) = session.think() else { panic!("not refuted") };
        assert_eq!((reply.cell, puzzling(&session).is_solved), (Rules::CLASSIC.centre(), false));
        session.obey(mark(right));
        assert!(matches!(session.think(), Some(Remark::Solved(..))));
        assert_eq!(session.obey(mark("3,3")), Some(Remark::Refused(Refusal::NoOpenPuzzle)));
    }
    assert_eq!(opened("1,1 2,2").view().remark, Some(&Remark::Refused(Refusal::NoPuzzle)));
}

#[test]
fn the_level_follows_success_and_the_game_waits() {
    let mut session = session("human", "best", "2,2");
    let mut levels = Vec::new();
    for takes_a_hint in [false, false, true, false, false, false] {
        session.obey(Command::Puzzle(puzzle::Command::Next));
        assert!(matches!(session.think(), Some(Remark::Posed(..))));
        if takes_a_hint {
            session.obey(Command::Hint);
            assert!(matches!(session.think(), Some(Remark::Hint(..))));
        }
        session.obey(Command::Move(puzzling(&session).puzzle.unwrap().solution[0]));
        session.think();
        levels.push(puzzling(&session).course.level());
    }
    assert_eq!(
        (levels, session.game_to_resume().unwrap().game.moves().len()),
        (vec![1, 2, 1, 2, 2, 3], 1)
    );
    session.obey(Command::Play(play::Command::Resume));
    assert!(matches!(session.think(), Some(Remark::Played(_))));
}

#[test]
fn what_is_saved_during_a_puzzle_is_the_puzzle_and_what_is_resumed_is_the_game() {
    let mut session = opened("1,1 2,1");
    session.obey(mark("2,2"));
    assert!(matches!(session.think(), Some(Remark::Solved(..))));
    assert_eq!(session.view().saved(), seated("human", "human", "1,1 2,1"));
    assert_eq!(session.view().link(), "#puzzle&moves=1,1+2,1");
    assert_eq!(session.game_to_resume(), Some(&seated("human", "best", "2,2")));
}
