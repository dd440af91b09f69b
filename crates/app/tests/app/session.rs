//! A session, driven as a front end drives it.

use noughts_app::modes::{Command, play, puzzle, review};
use noughts_app::remark::{Refusal, Remark};
use noughts_app::score::Score;
use noughts_app::session::Session;
use noughts_app::thinking::Finding;
use noughts_game::{Engine, Limit, Rule, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::{ENGLISH, O_LOSES, mark, playing, seated, session};

fn finding(session: &Session) -> Finding {
    session.requests()[0].answer(&mut Engine::new(), &Limit::none()).unwrap()
}

fn refused(refusal: Refusal) -> Option<Remark> {
    Some(Remark::Refused(refusal))
}

#[test]
fn a_late_finding_is_dropped_even_if_the_same_position_comes_back() {
    let mut session = session("human", "best", "1,1");
    let late = finding(&session);
    session.obey(Command::Play(play::Command::Undo));
    assert_eq!((session.requests(), session.view().remark.is_some()), (&[][..], true));
    session.obey(mark("1,1"));
    assert_eq!(session.receive(late), None);

    let timely = finding(&session);
    assert!(matches!(session.receive(timely.clone()), Some(Remark::Played(_))));
    assert_eq!(session.receive(timely), None);
    assert_eq!(session.view().game.position().to_string(), "X../.O./...");
}

#[test]
fn a_refused_command_leaves_the_work_that_is_under_way() {
    let mut session = session("human", "best", "1,1");
    let requests = session.requests().to_vec();
    assert_eq!(session.obey(mark("2,2")), refused(Refusal::ComputersTurn));
    assert_eq!(
        session.obey(Command::Review(review::Command::Show(0))),
        refused(Refusal::GameNotOver)
    );
    assert_eq!(session.obey(Command::Play(play::Command::Redo)), refused(Refusal::NothingToRedo));
    assert_eq!(session.requests(), requests);
}

#[test]
fn a_lesson_is_due_only_to_a_person_who_lost_to_the_computer() {
    for (x, o, is_due) in [
        ("easy", "human", true),
        ("human", "easy", false),
        ("human", "human", false),
        ("easy", "easy", false),
    ] {
        let said = session(x, o, O_LOSES).think();
        let is_taught = matches!(said, Some(Remark::Lesson(Some(review), _)) if review.index == 1);
        assert_eq!(is_taught, is_due, "{x} against {o}");
    }
}

#[test]
fn retry_goes_back_to_the_losing_move_or_to_any_other() {
    let mut session = session("human", "human", O_LOSES);
    assert_eq!(session.obey(Command::Play(play::Command::Retry)), None);
    assert_eq!(session.think(), Some(Remark::TryAgain(1)));
    assert_eq!(session.view().game.position().to_string(), "X../.../...");

    while playing(&session).can_redo {
        session.obey(Command::Play(play::Command::Redo));
    }
    assert_eq!(
        session.obey(Command::Review(review::Command::Show(7))),
        refused(Refusal::NoSuchMove(7))
    );
    session.obey(Command::Review(review::Command::Show(3)));
    assert_eq!(session.view().board.position().to_string(), "XO./.X./..O");
    assert_eq!(session.obey(Command::Play(play::Command::RetryFrom(3))), Some(Remark::TryAgain(3)));
    assert!(playing(&session).can_redo && session.requests().is_empty());
}

#[test]
fn a_review_is_worked_out_once_and_the_lesson_returns_after_it() {
    let mut session = session("best", "human", O_LOSES);
    let lesson = session.think();
    let review = session.obey(Command::Review(review::Command::Show(1)));
    assert!(matches!(review, Some(Remark::Reviewed(_))), "the lesson's searches are not kept");
    assert_eq!(session.view().board.better_moves, [Rules::CLASSIC.centre()]);
    assert_eq!(session.obey(Command::Play(play::Command::Resume)), lesson);
    assert_eq!(session.obey(Command::Review(review::Command::Show(1))), review);
}

#[test]
fn the_score_follows_the_players() {
    let mut session = session("best", "human", O_LOSES);
    session.obey(Command::Play(play::Command::Rematch));
    assert_eq!(session.view().score, Score { x: 1, o: 0, draws: 0 });
    session.obey(Command::Play(play::Command::Start(
        Rules::CLASSIC,
        seated("human", "best", "").seats,
    )));
    assert_eq!(session.view().score, Score { x: 0, o: 1, draws: 0 });
    session.obey(Command::Play(play::Command::Start(
        Rules::CLASSIC,
        seated("human", "easy", "").seats,
    )));
    assert_eq!(session.view().score, Score::default());
    session.obey(Command::Play(play::Command::Undo));
    assert_eq!(session.view().score, Score { x: 1, o: 0, draws: 0 });
}

#[test]
fn the_computers_opening_move_does_not_replace_the_game_to_resume() {
    let mut session = session("best", "human", "1,1 2,2");
    assert!(session.game_to_resume().is_some());
    session.obey(Command::Play(play::Command::Rematch));
    assert!(matches!(session.think(), Some(Remark::Played(_))));
    assert!(session.game_to_resume().is_none());
    session.obey(Command::Move(session.view().game.position().legal_moves().next().unwrap()));
    assert!(session.game_to_resume().is_some());
}

#[test]
fn no_single_command_loses_a_game() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let (mut session, mut brought_back) = (session("human", "medium", ""), 0);
    for _ in 0..3_000 {
        let cell = session.view().game.position().legal_moves().choose(&mut rng);
        session.obey(cell.map_or(Command::Play(play::Command::Rematch), Command::Move));
        while session.think().is_some() {}

        let (before, score) = (session.view().saved(), session.view().score);
        let other_game =
            Command::Play(play::Command::Start(Rules::CLASSIC, seated("easy", "human", "").seats));
        let commands = [
            Command::Play(play::Command::Rematch),
            other_game,
            Command::Play(play::Command::Undo),
            Command::Play(play::Command::Retry),
            Command::Hint,
        ];
        let command = commands.choose(&mut rng).unwrap();
        let is_begun = session.game_to_resume().is_some();
        session.obey(command.clone());
        while session.think().is_some() {}

        let is_new_game = matches!(
            command,
            Command::Play(play::Command::Rematch) | Command::Play(play::Command::Start(..))
        );
        let is_back = |session: &Session| {
            (session.view().game.moves(), session.view().seats)
                == (before.game.moves(), before.seats)
        };
        while is_begun && !is_back(&session) {
            let step = session.obey(if is_new_game {
                Command::Play(play::Command::Undo)
            } else {
                Command::Play(play::Command::Redo)
            });
            assert!(!matches!(step, Some(Remark::Refused(_))), "{command:?} lost {before:?}");
            brought_back += 1;
        }
        assert!(!is_begun || session.view().score == score);
    }
    assert!(brought_back > 1_000);
}

#[test]
fn under_every_rule_any_command_can_follow_any_other_and_no_sentence_is_out_of_place() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(2);
    let mut kinds = std::collections::HashSet::new();
    for (&rule, columns) in Rule::ALL.iter().zip([3, 3, 3, 4]) {
        let rules = Rules::new(3, columns, 3).unwrap().with_rule(rule).unwrap();
        let mut session = session("human", "hard", "");
        session.obey(Command::Play(play::Command::Start(rules, session.view().seats)));
        for _ in 0..1_500 {
            let (cell, index) = (rules.cells().choose(&mut rng).unwrap(), rng.random_range(0..6));
            let others = [
                Command::Play(play::Command::Undo),
                Command::Hint,
                Command::Play(play::Command::ShowValues(index > 2)),
                Command::Review(review::Command::Open),
                Command::Review(review::Command::Show(index)),
                Command::Play(play::Command::Resume),
                Command::Play(play::Command::Retry),
                Command::Play(play::Command::Rematch),
                Command::Puzzle(puzzle::Command::Next),
            ];
            let other = others.choose(&mut rng).filter(|_| rng.random_bool(0.4));
            session.obey(other.cloned().unwrap_or(Command::Move(cell)));
            if rng.random_bool(0.1) {
                while session.think().is_some() {}
                session.show_line(index);
            }
            // Now and then the next command comes before the work is done.
            while rng.random_bool(0.9) && session.think().is_some() {}

            kinds.extend(session.view().remark.map(std::mem::discriminant));
            let (view, text) = (session.view(), ENGLISH.on(rules));
            let english =
                view.message(text).unwrap_or_default() + &view.heading(text).unwrap_or_default();
            let never: &[&str] = match rule {
                Rule::Misere => &["block", "threat", "wins at once", "Remember"],
                Rule::Vanishing => &["two threats", "Remember"],
                _ => &["vanishes", "made a line"],
            };
            assert!(!never.iter().any(|words| english.contains(words)), "{rule}: {english}");
        }
    }
    assert!(kinds.len() >= 13, "{}", kinds.len());
}
