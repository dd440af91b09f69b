//! What format 1 stored, on its way into the list.

use noughts_app::modes::{Command, play};
use noughts_app::record::Opponent;
use noughts_app::store::Storage;
use noughts_game::{Level, Player, Rules};
use noughts_i18n::Lang;

use crate::browser::{Browser, board, points};
use crate::{new_game, play_status};

/// This file stands for every slot stored in format 1, and must open for good.
const SLOT: &str = include_str!("../../../../tests/data/stored-1.json");

/// All of `localStorage` in format 1, as the page left it after three tabs were used.
const STORAGE: &str = include_str!("../../../../tests/data/storage-1.json");
const GAMES: [&str; 5] =
    [".../.X./..O", "O.../.X../..../....", "X../.O./...", "XO./.../...", "XXX/OO./..."];

fn with_slot(slot: &str) -> Browser {
    let browser = Browser::default();
    browser.set("noughts:sitting:1", slot).unwrap();
    browser
}

fn released() -> Browser {
    Browser::with_contents(STORAGE)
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
fn a_slot_arrives_with_its_score_and_its_undone_move() {
    let browser = with_slot(SLOT);
    let mut tab = browser.tab();
    assert_eq!(browser.games(), ["O.../.X../..../....", "XO./.O./..X"]);
    assert_eq!((points(&tab), play_status(&tab).shows_values), ([2, 3, 1], true));
    tab.handle(Command::Play(play::Command::Redo));
    tab.remember_current_game();
    assert_eq!(board(&browser.tab()), "XO./.O./.XX");
    let rules = Rules::new(4, 4, 3).unwrap();
    tab.handle_game(new_game(rules, Opponent::Computer(Level::Hard), Player::X));
    assert_eq!(points(&tab), [0, 0, 0]);
}

#[test]
fn every_slot_of_the_release_arrives_and_each_tab_keeps_its_game() {
    let browser = released();
    assert_eq!(board(&browser.tab()), "X../.O./...");
    assert_eq!((browser.games(), slots(&browser)), (GAMES.map(String::from).into(), Vec::new()));
    assert_eq!(points(&browser.against(Opponent::Local)), [1, 0, 0]);

    let own_board = |slot: &String| board(&released().start(None, Some(slot)).0);
    let mut boards = Vec::from_iter(slots(&released()).iter().map(own_board));
    boards.sort();
    assert_eq!(boards, GAMES[..3]);
}

#[test]
fn wherever_the_storage_fills_up_nothing_is_lost_or_doubled() {
    for room in 0..10 {
        let browser = released();
        browser.writes_left.set(Some(room));
        assert_eq!(browser.tab().store().sorted().len(), GAMES.len());
        browser.writes_left.set(None);
        browser.tab();
        assert_eq!(browser.games(), GAMES, "with room for {room}");
    }
}

#[test]
fn a_damaged_slot_names_its_cause_once_and_is_kept_with_what_could_be_read() {
    for (text, cause, count) in [
        (&SLOT[..99], "damaged", 0),
        (&"[".repeat(100_000), "damaged", 0),
        (&SLOT.replace("3,3+1,2", "3,3+3,3"), "Cell 3,3 is taken", 1),
        (&SLOT.replace("\"undone\":1", "\"undone\":4000000000"), "\"undone\"", 1),
    ] {
        let browser = with_slot(text);
        let error = browser.start(None, None).1.unwrap().localize(Lang::ENGLISH);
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
        assert!(tab.store().get(id).is_some(), "{id}");
    }
}

#[test]
fn the_undone_move_and_the_settings_of_the_release_are_kept() {
    let browser = released();
    let mut tab = browser.start(None, Some("494937231-3045080480")).0;
    tab.handle(Command::Play(play::Command::Redo));
    assert_eq!(board(&tab), "..X/.X./..O");
    let settings = ["noughts:language", "noughts:naming"].map(|key| browser.get(key).unwrap());
    assert_eq!(settings, ["nl", "letters"]);
}
