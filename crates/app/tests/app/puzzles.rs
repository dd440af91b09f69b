//! Puzzles: how they are made, and how a session poses them.

use std::collections::HashSet;

use noughts_app::message::{ChallengeEvent, Message, Refusal};
use noughts_app::modes::{Command, challenge, play};
use noughts_app::progress::PuzzleProgress;
use noughts_app::session::Session;
use noughts_formats::files::link;
use noughts_game::coach::puzzle::{Goal, Puzzle, Theme};
use noughts_game::{Cell, Engine, Limit, Outcome, Rule, Rules, solver};

use crate::browser::{Browser, board, think};
use crate::{
    ENGLISH, after, challenge_status, large_game, last_event, move_to, outcome, puzzle_progress,
    seated, session, think_within,
};

fn solved_in_a_row(rules: Rules, count: usize) -> Vec<Puzzle> {
    of_theme(rules, None, count)
}

fn of_theme(rules: Rules, theme: Option<Theme>, count: usize) -> Vec<Puzzle> {
    let mut progress = PuzzleProgress::new(rules);
    progress.choose_theme(theme);
    let next = |_| {
        let puzzle = progress.request(1).generate(rules).unwrap();
        progress.pose(&puzzle);
        progress.count_success(true);
        puzzle
    };
    (0..count).map(next).collect()
}

/// Makes each move that the solver gives, and returns how many that were.
fn play_out(session: &mut Session) -> usize {
    let mut moves = 0;
    while !challenge_status(session).is_solved() {
        let limit = Limit::none().with_positions(200_000);
        let best = solver::solve(session.view().board.position(), &limit).unwrap().best_move;
        session.handle(Command::Move(best.unwrap()));
        session.think();
        assert!(matches!(
            last_event(session),
            ChallengeEvent::Right { .. } | ChallengeEvent::Solved(_)
        ));
        moves += 1;
    }
    moves
}

fn opened(moves: &str) -> Session {
    let mut session = session("human", "best", "2,2");
    session.handle(Command::Challenge(challenge::Command::PuzzleInGame(
        seated("human", "human", moves).game,
    )));
    session.think();
    session
}

#[test]
fn on_small_boards_the_solution_is_every_move_that_reaches_the_goal() {
    let classic = Rule::ALL.iter().filter_map(|&rule| Rules::CLASSIC.with_rule(rule).ok());
    let others = [(4, 4, 3), (4, 4, 4), (3, 5, 3)].map(|(r, c, k)| Rules::new(r, c, k).unwrap());
    let mut goals = Vec::new();
    for rules in classic.chain(others) {
        let puzzles = solved_in_a_row(rules, 12);
        for Puzzle { game, goal, solution, .. } in &puzzles {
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
    for puzzle in solved_in_a_row(large_game("").start().rules(), 6) {
        let (position, limit) = (puzzle.game.position(), || Limit::none().with_positions(200_000));
        for &cell in &puzzle.solution {
            let value = solver::solve(&after(position, cell), &limit()).unwrap().value;
            assert_eq!(value.outcome(), Outcome::Win(position.turn()), "{position} {cell}");
        }
        plies.push(solver::solve(position, &limit()).unwrap().value.plies().unwrap_or(usize::MAX));
        let written = link::write_puzzle(&puzzle);
        assert!(link::is_puzzle(&written));
        assert_eq!(Puzzle::from_game(link::read(&written).unwrap().game), Some(puzzle));
    }
    assert!(plies[0] == 1 && plies[5] > 3, "{plies:?}");
}

#[test]
fn a_wrong_try_is_refuted_and_any_right_one_is_accepted() {
    for right in ["1,2", "1,3", "2,2"] {
        let mut session = opened("1,1 2,1");
        assert!(matches!(
            session.handle(move_to("1,1")),
            Some(Message::Refused(Refusal::Move(..)))
        ));
        session.handle(move_to("3,3"));
        session.think();
        let ChallengeEvent::Wrong(_, Some(reply)) = last_event(&session) else {
            panic!("not refuted")
        };
        assert_eq!(
            (reply.cell, challenge_status(&session).is_solved()),
            (Rules::CLASSIC.centre(), false)
        );
        session.handle(move_to(right));
        session.think();
        assert!(matches!(last_event(&session), ChallengeEvent::Right { .. }));
        assert_eq!(play_out(&mut session), 2);
        assert_eq!(
            session.handle(move_to("3,3")),
            Some(Message::Refused(Refusal::NoOpenChallenge))
        );
    }
    assert_eq!(opened("1,1 2,2").view().message, Some(&Message::Refused(Refusal::NoPuzzle)));
}

#[test]
fn the_level_follows_success_and_the_game_waits() {
    let mut session = session("human", "best", "2,2");
    let mut levels = Vec::new();
    for takes_a_hint in [false, false, true, false, false, false] {
        session.handle(Command::Challenge(challenge::Command::Puzzles(None)));
        session.think();
        assert_eq!(last_event(&session), ChallengeEvent::Posed);
        if takes_a_hint {
            session.handle(Command::Hint);
            assert!(matches!(session.think(), Some(Message::Hint(..))));
        }
        play_out(&mut session);
        levels.push(puzzle_progress(&session).level());
    }
    assert_eq!((levels, session.record().game.moves().len()), (vec![1, 2, 1, 2, 2, 3], 1));
    session.handle(Command::Play(play::Command::Resume));
    assert!(matches!(session.think(), Some(Message::Played(_))));
}

#[test]
fn what_is_saved_during_a_puzzle_is_the_puzzle_and_what_is_resumed_is_the_game() {
    let mut session = opened("1,1 2,1");
    play_out(&mut session);
    assert_eq!(session.view().game_to_save(), seated("human", "human", "1,1 2,1"));
    assert_eq!(session.view().link(), "#puzzle&moves=1,1+2,1");
    assert_eq!(session.record().seated(), seated("human", "best", "2,2"));
}

#[test]
fn a_win_is_played_to_its_end_against_the_slowest_defence() {
    let misere = Rules::CLASSIC.with_rule(Rule::Misere).unwrap();
    for rules in [Rules::CLASSIC, misere, large_game("").start().rules()] {
        for puzzle in solved_in_a_row(rules, 8).into_iter().filter(|it| it.goal == Goal::Win) {
            let (start, mut session) = (puzzle.game.position().clone(), opened("1,1 2,1"));
            session.handle(Command::Challenge(challenge::Command::PuzzleInGame(puzzle.game)));
            session.think();
            let moves = play_out(&mut session);
            assert_eq!(session.view().board.position().outcome(), Some(Outcome::Win(start.turn())));
            let value =
                solver::solve(&start, &Limit::none().with_positions(200_000)).unwrap().value;
            assert!(value.winner_moves().is_none_or(|longest| longest == moves), "{start}");
        }
    }
}

#[test]
fn a_hint_gives_the_quickest_win_and_a_slower_answer_is_told_of_it() {
    let game = large_game("8,8 9,7 7,7 9,9 9,6 8,9 10,9 9,8 9,10 10,7 11,6 11,7 7,10 12,7 8,7");
    let puzzle = Puzzle::from_game(game.clone()).unwrap();
    let mut session = Session::new(game.clone().into(), 1, std::time::Duration::MAX);
    session.handle(Command::Challenge(challenge::Command::PuzzleInGame(game)));
    think_within(&mut session, 200_000);
    session.handle(Command::Hint);
    think_within(&mut session, 200_000);
    assert!(
        matches!(session.view().message, Some(Message::Hint(_, hint)) if hint.cell.to_string() == "13,7")
    );
    session.handle(Command::Move(puzzle.solution[0]));
    think_within(&mut session, 200_000);
    let said = ENGLISH.on(puzzle.game.start().rules()).message(session.view().message.unwrap());
    assert!(said.contains("13,7 would have won sooner"), "{said}");
}

#[test]
fn a_series_has_several_themes_and_each_can_be_chosen() {
    for (rules, count) in [(Rules::CLASSIC, 30), (large_game("").start().rules(), 8)] {
        let themes: HashSet<_> = solved_in_a_row(rules, count).iter().map(|it| it.theme).collect();
        assert!(themes.len() > 3, "{themes:?}");
        for &theme in Theme::available(rules) {
            let themes = Vec::from_iter(of_theme(rules, Some(theme), 2).iter().map(|it| it.theme));
            assert_eq!(themes, [theme; 2]);
        }
    }
    for (moves, theme) in [
        ("1,1 2,1 1,2 2,2", Theme::WinInOne),
        ("1,1 2,2 1,2", Theme::Block),
        ("1,1 1,2 2,2 3,3", Theme::Fork),
        ("1,1", Theme::Defence),
    ] {
        assert_eq!(opened(moves).view().puzzle().unwrap().theme, theme);
    }
}

#[test]
fn the_next_one_is_ready_at_once() {
    let mut session = opened("1,1 2,1");
    let request = session.requests()[0].clone();
    assert!(!session.is_busy());
    play_out(&mut session);
    session.receive(request.run(&mut Engine::new(), &Limit::none()).unwrap());
    session.handle(Command::Challenge(challenge::Command::Next));
    assert_eq!(last_event(&session), ChallengeEvent::Posed);
}

#[test]
fn each_board_keeps_its_progress_and_its_puzzle_through_a_reload() {
    let (browser, larger) = (Browser::default(), Rules::sized(4, 4).unwrap());
    let mut tab = browser.tab();
    let go = |tab: &mut Session, command| {
        tab.handle(Command::Challenge(command));
        think(tab);
        (board(tab), puzzle_progress(tab).solved())
    };
    go(&mut tab, challenge::Command::PuzzleInGame(seated("human", "human", "1,1").game));
    tab.handle(move_to("2,2"));
    think(&mut tab);
    let classic = go(&mut tab, challenge::Command::Next);
    let other = go(&mut tab, challenge::Command::Puzzles(Some(larger)));
    let mut tab = browser.reload(&tab);
    assert_eq!(go(&mut tab, challenge::Command::Puzzles(None)), other);
    assert_eq!(go(&mut tab, challenge::Command::Puzzles(Some(Rules::CLASSIC))), classic);
    assert_eq!((classic.1, other.1), (1, 0));
}

/// Each write makes the other tabs reload, so tabs that wrote back would do so for ever.
#[test]
fn a_tab_that_only_looks_at_the_progress_does_not_write_it() {
    let browser = Browser::default();
    let mut tabs = [browser.tab(), browser.tab()];
    for (tab, moves) in tabs.iter_mut().zip(["1,1", "1,1 2,1"]) {
        tab.handle(Command::Challenge(challenge::Command::PuzzleInGame(
            seated("human", "human", moves).game,
        )));
        think(tab);
    }
    let stored = tabs[1].store().storage().text("noughts:progress");
    tabs[0].reload();
    assert!(stored.is_some());
    assert_eq!(tabs[0].store().storage().text("noughts:progress"), stored);
}
