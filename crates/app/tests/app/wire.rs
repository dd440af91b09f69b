//! Requests and findings, as they travel to a Web Worker and back.

use std::fmt::Debug;

use noughts_app::modes::{Command, play, puzzle, review};
use noughts_game::{Engine, Limit, Rule, Rules};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{O_LOSES, session};

fn assert_arrives_whole<T: Serialize + DeserializeOwned + PartialEq + Debug>(sent: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(sent).unwrap()).unwrap(), sent);
}

#[test]
fn every_kind_of_request_and_finding_arrives_whole() {
    let reviews =
        (0..7).map(|index| ("human", O_LOSES, Command::Review(review::Command::Show(index))));
    let others = [
        ("human", O_LOSES, Command::Play(play::Command::Retry)),
        ("human", "1,1 2,2", Command::Hint),
        ("human", "1,1", Command::Play(play::Command::ShowValues(true))),
        ("human", "", Command::Puzzle(puzzle::Command::Next)),
        ("best", "1,1 2,2", Command::Play(play::Command::Redo)),
    ];
    for (x, moves, command) in reviews.chain(others) {
        let mut session = session(x, "human", moves);
        session.obey(command);
        let request = &session.requests()[0];
        assert_arrives_whole(request);
        assert_arrives_whole(&request.answer(&mut Engine::new(), &Limit::none()).unwrap());
    }
}

#[test]
fn a_try_at_a_puzzle_arrives_whole_under_every_rule() {
    for &rule in Rule::ALL {
        let mut session = session("human", "human", "");
        session.obey(Command::Play(play::Command::Start(
            Rules::CLASSIC.with_rule(rule).unwrap(),
            session.view().seats,
        )));
        session.obey(Command::Puzzle(puzzle::Command::Next));
        session.think();
        session.obey(Command::Hint);
        let request = &session.requests()[0];
        assert_arrives_whole(request);
        assert_arrives_whole(&request.answer(&mut Engine::new(), &Limit::none()).unwrap());
    }
}
