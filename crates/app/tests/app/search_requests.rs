//! Requests and responses, as they travel to a Web Worker and back.

use std::fmt::Debug;

use noughts_app::modes::{Command, challenge, play, study};
use noughts_game::{Engine, Limit, Rule, Rules};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{O_LOSES, session};

fn assert_arrives_whole<T: Serialize + DeserializeOwned + PartialEq + Debug>(sent: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(sent).unwrap()).unwrap(), sent);
}

#[test]
fn every_kind_of_request_and_response_arrives_whole() {
    let reviews =
        (0..7).map(|index| ("human", O_LOSES, Command::Study(study::Command::Show(index + 1))));
    let others = [
        ("human", O_LOSES, Command::Play(play::Command::Retry)),
        ("human", "1,1 2,2", Command::Hint),
        ("human", "1,1", Command::Play(play::Command::ShowValues(true))),
        ("human", "", Command::Challenge(challenge::Command::Puzzles(None))),
        ("best", O_LOSES, Command::Challenge(challenge::Command::MistakeInCurrentGame)),
        ("best", "1,1 2,2", Command::Play(play::Command::Redo)),
    ];
    for (x, moves, command) in reviews.chain(others) {
        let mut session = session(x, "human", moves);
        session.handle(command);
        let request = &session.requests()[0];
        assert_arrives_whole(request);
        assert_arrives_whole(&request.run(&mut Engine::new(), &Limit::none()).unwrap());
    }
}

#[test]
fn a_try_at_a_puzzle_arrives_whole_under_every_rule() {
    for &rule in Rule::ALL {
        let mut session = session("human", "human", "");
        let rules = Rules::usual_for(rule);
        session.handle(Command::Challenge(challenge::Command::Puzzles(Some(rules))));
        session.think();
        session.handle(Command::Hint);
        let request = &session.requests()[0];
        assert_arrives_whole(request);
        assert_arrives_whole(&request.run(&mut Engine::new(), &Limit::none()).unwrap());
    }
}
