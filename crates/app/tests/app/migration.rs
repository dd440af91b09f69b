//! What format 1 stored, on its way into the list.

use std::collections::BTreeMap;

use noughts_app::library::{Opponent, Storage};
use noughts_app::modes::{Command, play};
use noughts_game::Level;
use noughts_words::Lang;

use crate::playing;
use crate::tabs::{Browser, board, points};

/// This file stands for every sitting stored in format 1, and must open for good.
const SITTING: &str = include_str!("../../../../tests/data/stored-1.json");

/// All of `localStorage` in format 1, as the page left it after three tabs were used.
const STORAGE: &str = include_str!("../../../../tests/data/storage-1.json");
const GAMES: [&str; 5] =
    [".../.X./..O", "O.../.X../..../....", "X../.O./...", "XO./.../...", "XXX/OO./..."];

fn with(sitting: &str) -> Browser {
    let browser = Browser::default();
    browser.set("noughts:sitting:1", sitting).unwrap();
    browser
}

fn released() -> Browser {
    let browser = Browser::default();
    browser.texts.replace(serde_json::from_str::<BTreeMap<_, _>>(STORAGE).unwrap());
    browser
}

fn slots(browser: &Browser) -> Vec<String> {
    browser
        .keys()
        .iter()
        .filter_map(|key| key.strip_prefix("noughts:sitting:"))
        .map(Into::into)
        .collect()
}

#[test]
fn a_sitting_arrives_with_its_score_and_its_undone_move() {
    let browser = with(SITTING);
    let mut tab = browser.tab();
    assert_eq!(browser.games(), ["O.../.X../..../....", "XO./.O./..X"]);
    assert_eq!((points(&tab), playing(tab.session()).shows_values), ([2, 3, 1], true));
    tab.obey(Command::Play(play::Command::Redo));
    assert_eq!(board(&browser.tab()), "XO./.O./.XX");
    assert_eq!(tab.library().score(Opponent::Computer(Level::Hard)).games(), 0);
}

#[test]
fn every_slot_of_the_release_arrives_and_each_tab_keeps_its_game() {
    let browser = released();
    assert_eq!(board(&browser.tab()), "X../.O./...");
    assert_eq!((browser.games(), slots(&browser)), (GAMES.map(String::from).into(), Vec::new()));
    assert_eq!(browser.tab().library().score(Opponent::Device).x, 1);

    let own_board = |slot: &String| board(&released().start(None, Some(slot)).0);
    let mut boards = Vec::from_iter(slots(&released()).iter().map(own_board));
    boards.sort();
    assert_eq!(boards, GAMES[..3]);
}

#[test]
fn wherever_the_storage_fills_up_nothing_is_lost_or_doubled() {
    for room in 0..10 {
        let browser = released();
        browser.room.set(Some(room));
        assert_eq!(browser.tab().library().sorted().len(), GAMES.len());
        browser.room.set(None);
        browser.tab();
        assert_eq!(browser.games(), GAMES, "with room for {room}");
    }
}

#[test]
fn a_damaged_sitting_names_its_cause_once_and_is_kept_with_what_could_be_read() {
    for (text, cause, count) in [
        (&SITTING[..99], "damaged", 0),
        (&"[".repeat(100_000), "damaged", 0),
        (&SITTING.replace("3,3+1,2", "3,3+3,3"), "Cell 3,3 is taken", 1),
        (&SITTING.replace("\"undone\":1", "\"undone\":4000000000"), "\"undone\"", 1),
    ] {
        let browser = with(text);
        let error = browser.start(None, None).1.unwrap().in_words(Lang::ENGLISH);
        assert!(error.contains(cause), "{error}");
        assert_eq!(browser.get("noughts:damaged:1").as_deref(), Some(text));
        assert_eq!((browser.start(None, None).1, browser.games().len()), (None, count));
    }
}

/// An interrupted migration is finished by whichever release comes next, and must double nothing.
#[test]
fn migrated_games_get_the_ids_that_earlier_releases_gave_them() {
    let tab = released().tab();
    for id in ["204c3c178597", "4f824629bee1", "59b6ffc94c06", "61e92a827151", "a49b745b855d"] {
        assert!(tab.library().get(id).is_some(), "{id}");
    }
}
