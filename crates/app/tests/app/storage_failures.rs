//! A storage that is full, or holds what cannot be read, and backups that are damaged.

use noughts_app::modes::{Command, challenge, study};
use noughts_app::session::{GameCommand, NewVisitor, Session};
use noughts_app::store::Storage;
use noughts_app::store::backup::Restored;
use noughts_i18n::Lang;
use serde_json::json;

use crate::browser::{Browser, play, think};
use crate::open_lesson;
use crate::stored_samples::{BACKUP_2 as BACKUP, STORAGE_2 as STORAGE};

const UNREADABLE: [&str; 3] = ["{\"format\":2,", "{\"format\":4}", "{\"format\":2,\"stars\":7}"];

fn earn_stars(tab: &mut Session) {
    tab.handle(open_lesson("fork"));
    for cell in ["2,1", "2,2", "1,3"] {
        play(tab, cell);
        think(tab);
        if cell != "1,3" {
            tab.handle(Command::Challenge(challenge::Command::Next));
        }
    }
}

fn stars(tab: &Session) -> u8 {
    tab.progress().stars("fork")
}

fn backup_of(moves: &[&str]) -> String {
    let game = |(number, moves): (usize, &&str)| {
        json!({"id": char::from(b'a' + number as u8), "changed": 5, "link": format!("#moves={moves}"),
            "undone": 0, "turn": "O", "opponent": "device", "side": "X", "tally": "open"})
    };
    json!({"format": 2, "games": Vec::from_iter(moves.iter().enumerate().map(game))}).to_string()
}

#[test]
fn a_restore_counts_only_what_is_stored() {
    let backup = backup_of(&["1,1", "1,2", "1,3", "2,1", "2,2"]);
    let browser = Browser::default();
    let mut tab = browser.tab();
    browser.writes_left.set(Some(3));
    let restored = tab.restore(&backup).unwrap();
    assert_eq!(restored, Restored { added: 3, unsaved: 2, ..Restored::default() });
    assert!(restored.localize(Lang::ENGLISH).contains("2 games could not be stored"));
    assert_eq!(tab.restore(&backup), Ok(Restored { unsaved: 2, ..Restored::default() }));
    assert!(tab.restore(BACKUP).unwrap().has_unsaved_progress);
    assert_eq!(browser.games().len(), 3);

    browser.writes_left.set(None);
    assert_eq!(tab.restore(&backup), Ok(Restored { added: 2, ..Restored::default() }));
}

#[test]
fn stars_that_cannot_be_stored_are_reported_and_stored_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open("#moves=1,1");
    browser.writes_left.set(Some(0));
    earn_stars(&mut tab);
    assert!(tab.storage_mut().take_failure() && !tab.store().is_all_saved());
    assert_eq!((stars(&tab), stars(&browser.tab())), (3, 0));

    browser.writes_left.set(None);
    tab.handle_game(GameCommand::Delete(tab.record().id.clone()));
    assert!(tab.store().is_all_saved());
    assert_eq!(stars(&browser.tab()), 3);
}

#[test]
fn a_seat_that_cannot_be_stored_is_reported_and_not_forgotten() {
    let browser = Browser::default();
    let mut tab = browser.tab_with_server();
    browser.writes_left.set(Some(0));
    tab.open_live("abc", NewVisitor::Joins).unwrap();
    let first_try = tab.network_plan().requests[0].clone();
    assert!(tab.storage_mut().take_failure() && !tab.store().is_all_saved());
    tab.open_live("abc", NewVisitor::Joins).unwrap();
    assert_eq!(tab.network_plan().requests[0].clone(), first_try);
}

#[test]
fn unreadable_progress_is_never_written_over_and_new_progress_lasts() {
    for text in UNREADABLE {
        let browser = Browser::default();
        browser.set("noughts:progress", text).unwrap();
        earn_stars(&mut browser.tab());
        let tab = browser.tab();
        assert_eq!((stars(&tab), tab.store().has_unreadable_progress()), (3, true));
        assert_eq!(browser.get("noughts:progress").unwrap(), text);
    }
}

#[test]
fn an_unreadable_game_or_bookmark_is_never_written_over() {
    for text in UNREADABLE {
        let browser = Browser::default();
        let mut tab = browser.open("#moves=3,3");
        let keys = ["noughts:game:a", "noughts:last", &format!("noughts:game:{}", tab.record().id)];
        for key in keys {
            browser.set(key, text).unwrap();
        }
        play(&mut tab, "2,2");
        tab.remember_current_game();
        tab.restore(&backup_of(&["1,1"])).unwrap();
        assert_eq!(browser.games(), [".../.O./..X", "X../.../..."]);
        tab.handle_game(GameCommand::Delete("a".into()));
        assert_eq!(browser.games(), [".../.O./..X"]);
        assert_eq!(keys.map(|key| browser.get(key).unwrap()), [text; 3]);
    }
}

#[test]
fn a_damaged_part_of_a_backup_is_left_out_and_named() {
    for (old, new, games, named) in [
        ("\"tally\":\"won\"", "\"tally\":7", 2, "One damaged game is left out."),
        ("\"opponent\":\"hard\",", "", 2, "One damaged game is left out."),
        ("\"games\":[", "\"games\":[null,3,", 3, "2 damaged games are left out."),
        ("\"fork\":3", "\"fork\":-1", 3, "Its progress is damaged"),
        (
            "\"tag\":\"abc\"",
            "\"tag\":\"abc",
            2,
            "One damaged game is left out. The file is damaged",
        ),
        ("\"mended\":[]}}", "", 3, "may have held more"),
    ] {
        let browser = Browser::default();
        let restored = browser.tab().restore(&BACKUP.replace(old, new)).unwrap();
        assert_eq!((restored.added, browser.games().len()), (games, games), "{old}");
        assert!(restored.localize(Lang::ENGLISH).contains(named), "{restored:?}");
    }
}

/// A backup that an earlier release has restored must not be doubled by this one.
#[test]
fn a_game_that_went_two_ways_is_not_added_again_beside_an_earlier_releases_copy() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    tab.restore(&backup_of(&["1,1"])).unwrap();
    let copy = json!({"format": 2, "id": "1df4622f9120", "changed": 5, "link": "#moves=2,2",
        "undone": 0, "turn": "O", "opponent": "device", "side": "X", "tally": "uncounted"});
    browser.set("noughts:game:1df4622f9120", &copy.to_string()).unwrap();
    assert_eq!(tab.restore(&backup_of(&["2,2"])), Ok(Restored::default()));
    assert_eq!(browser.games().len(), 2);
}

#[test]
fn a_level_that_was_stored_as_its_number_is_the_same_game_under_its_name() {
    let numbered = |text: &str| text.replace("hard", "7");
    let browser = Browser::default();
    browser.texts.replace(serde_json::from_str(&numbered(STORAGE)).unwrap());
    let mut tab = browser.tab();
    assert_eq!(tab.restore(&numbered(BACKUP)), Ok(Restored::default()));
    tab.handle_game(GameCommand::Load(String::from("c4c2ad2e13a1")));
    tab.handle(Command::Study(study::Command::Open));
    assert_eq!(tab.record().id, "c4c2ad2e13a1");
}
