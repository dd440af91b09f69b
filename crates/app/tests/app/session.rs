//! A session, driven as a front end drives it.

use std::mem::discriminant;

use noughts_app::message::{Message, Refusal};
use noughts_app::modes::{Command, challenge, play, study};
use noughts_app::record::Opponent;
use noughts_app::score::Score;
use noughts_app::search::SearchResponse;
use noughts_app::session::{GameCommand, Session};
use noughts_app::setup::{Interface, Setup};
use noughts_game::{Engine, Level, Limit, Player, Rule, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::{ENGLISH, O_LOSES, move_to, play_status, session};

fn response(session: &Session) -> SearchResponse {
    session.requests()[0].run(&mut Engine::new(), &Limit::none()).unwrap()
}

fn against(level: Level, side: Player, rules: Rules) -> GameCommand {
    GameCommand::Start(Setup::new(Interface::Terminal, rules, Opponent::Computer(level), side))
}

fn refused(refusal: Refusal) -> Option<Message> {
    Some(Message::Refused(refusal))
}

#[test]
fn a_late_response_is_dropped_even_if_the_same_position_comes_back() {
    let mut session = session("human", "best", "1,1");
    let late = response(&session);
    session.handle(Command::Play(play::Command::Undo));
    assert_eq!((session.requests(), session.view().message.is_some()), (&[][..], true));
    session.handle(move_to("1,1"));
    assert_eq!(session.receive(late), None);

    let timely = response(&session);
    assert!(matches!(session.receive(timely.clone()), Some(Message::Played(_))));
    assert_eq!(session.receive(timely), None);
    assert_eq!(session.view().game.position().to_string(), "X../.O./...");
}

#[test]
fn a_refused_command_leaves_the_work_that_is_under_way() {
    let mut session = session("human", "best", "1,1");
    let requests = session.requests().to_vec();
    assert_eq!(session.handle(move_to("2,2")), refused(Refusal::ComputersTurn));
    assert_eq!(
        session.handle(Command::Study(study::Command::OpenReview)),
        refused(Refusal::GameNotOver)
    );
    assert_eq!(session.handle(Command::Play(play::Command::Redo)), refused(Refusal::NothingToRedo));
    assert_eq!(session.requests(), requests);
}

#[test]
fn an_explanation_is_due_only_to_a_person_who_lost_to_the_computer() {
    for (x, o, is_due) in [
        ("easy", "human", true),
        ("human", "easy", false),
        ("human", "human", false),
        ("easy", "easy", false),
    ] {
        let said = session(x, o, O_LOSES).think();
        let is_taught = matches!(said, Some(Message::Loss(Some(review), _)) if review.index == 1);
        assert_eq!(is_taught, is_due, "{x} against {o}");
    }
}

#[test]
fn retry_goes_back_to_the_losing_move_or_to_any_other() {
    let mut session = session("human", "human", O_LOSES);
    assert_eq!(session.handle(Command::Play(play::Command::Retry)), None);
    assert_eq!(session.think(), Some(Message::TryAgain(1)));
    assert_eq!(session.view().game.position().to_string(), "X../.../...");

    while play_status(&session).can_redo {
        session.handle(Command::Play(play::Command::Redo));
    }
    assert_eq!(
        session.handle(Command::Study(study::Command::Show(8))),
        refused(Refusal::NoSuchMove(7))
    );
    session.handle(Command::Study(study::Command::Show(4)));
    assert_eq!(session.view().board.position().to_string(), "XO./.X./..O");
    assert_eq!(
        session.handle(Command::Play(play::Command::RetryFrom(3))),
        Some(Message::TryAgain(3))
    );
    assert!(play_status(&session).can_redo && session.requests().is_empty());
}

#[test]
fn a_review_is_worked_out_once_and_the_explanation_returns_after_it() {
    let mut session = session("best", "human", O_LOSES);
    let explanation = session.think();
    let review = session.handle(Command::Study(study::Command::Show(2)));
    assert!(
        matches!(review, Some(Message::Reviewed(_))),
        "the explanation's searches are not kept"
    );
    assert_eq!(session.view().board.better_moves, [Rules::CLASSIC.centre()]);
    assert_eq!(session.handle(Command::Play(play::Command::Resume)), explanation);
    assert_eq!(session.handle(Command::Study(study::Command::Show(2))), review);
}

#[test]
fn the_score_follows_the_players() {
    let mut session = session("best", "human", O_LOSES);
    session.handle_game(GameCommand::Rematch);
    assert_eq!(session.score(), Score { x: 1, o: 0, draws: 0 });
    session.handle_game(against(Level::Best, Player::X, Rules::CLASSIC));
    assert_eq!(session.score(), Score { x: 0, o: 1, draws: 0 });
    session.handle_game(against(Level::Easy, Player::X, Rules::CLASSIC));
    assert_eq!(session.score(), Score::default());
    session.handle(Command::Play(play::Command::Undo));
    assert_eq!(session.score(), Score { x: 1, o: 0, draws: 0 });
}

#[test]
fn the_computers_opening_move_does_not_replace_the_game_to_resume() {
    let mut session = session("best", "human", "1,1 2,2");
    assert!(session.is_listed());
    session.handle_game(GameCommand::Rematch);
    assert!(matches!(session.think(), Some(Message::Played(_))));
    assert!(!session.is_listed());
    session.handle(Command::Move(session.view().game.position().legal_moves().next().unwrap()));
    assert!(session.is_listed());
}

#[test]
fn no_single_command_loses_a_game() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let (mut session, mut brought_back) = (session("human", "medium", ""), 0);
    for _ in 0..3_000 {
        let cell = session.view().game.position().legal_moves().choose(&mut rng);
        match cell {
            Some(cell) => session.handle(Command::Move(cell)),
            None => session.handle_game(GameCommand::Rematch),
        };
        while session.think().is_some() {}

        let (before, score) = (session.view().game_to_save(), session.score());
        let is_begun = session.is_listed();
        let choice = rng.random_range(0..5);
        match choice {
            0 => session.handle_game(GameCommand::Rematch),
            1 => session.handle_game(against(Level::Easy, Player::O, Rules::CLASSIC)),
            2 => session.handle(Command::Play(play::Command::Undo)),
            3 => session.handle(Command::Play(play::Command::Retry)),
            _ => session.handle(Command::Hint),
        };
        while session.think().is_some() {}

        let is_new_game = choice < 2;
        let is_back = |session: &Session| {
            (session.view().game.moves(), session.record().seats())
                == (before.game.moves(), before.seats)
        };
        while is_begun && !is_back(&session) {
            let step = session.handle(if is_new_game {
                Command::Play(play::Command::Undo)
            } else {
                Command::Play(play::Command::Redo)
            });
            assert!(!matches!(step, Some(Message::Refused(_))), "command {choice} lost {before:?}");
            brought_back += 1;
        }
        assert!(!is_begun || session.score() == score);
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
        session.handle_game(against(Level::Hard, Player::X, rules));
        for _ in 0..1_500 {
            let (cell, index) = (rules.cells().choose(&mut rng).unwrap(), rng.random_range(0..6));
            let others = [
                Command::Play(play::Command::Undo),
                Command::Hint,
                Command::Play(play::Command::ShowValues(index > 2)),
                Command::Study(study::Command::OpenReview),
                Command::Study(study::Command::Show(index + 1)),
                Command::Play(play::Command::Resume),
                Command::Play(play::Command::Retry),
                Command::Challenge(challenge::Command::Puzzles(Some(rules))),
                Command::Challenge(challenge::Command::MistakeInCurrentGame),
                Command::Challenge(challenge::Command::Next),
            ];
            let other = others.choose(&mut rng).filter(|_| rng.random_bool(0.4));
            if rng.random_bool(0.04) {
                session.handle_game(against(Level::Hard, Player::X, rules));
            }
            session.handle(other.cloned().unwrap_or(Command::Move(cell)));
            if rng.random_bool(0.1) {
                while session.think().is_some() {}
                session.show_line(index);
            }
            // Now and then the next command comes before the work is done.
            while rng.random_bool(0.9) && session.think().is_some() {}

            let kind = |message: &Message| {
                (discriminant(message), message.challenge_event().map(discriminant))
            };
            kinds.extend(session.view().message.map(kind));
            let (view, text) = (session.view(), ENGLISH.on(rules));
            let english = text.detailed_message(&view).unwrap_or_default()
                + &text.heading(&view).unwrap_or_default();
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

#[test]
fn a_terminal_keeps_one_score_for_all_boards() {
    let mut session = session("best", "human", O_LOSES);
    session.handle_game(against(Level::Best, Player::O, Rules::sized(4, 4).unwrap()));
    assert_eq!(session.score(), Score { x: 1, o: 0, draws: 0 });
}
