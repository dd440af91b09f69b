//! A storage that is full, or holds what cannot be read, and backups that are damaged.

use std::collections::BTreeMap;

use noughts_app::library::Storage;
use noughts_app::library::backup::Restored;
use noughts_app::modes::{Command, stage, study};
use noughts_app::sitting::Sitting;
use noughts_words::Lang;
use serde_json::{Value, json};

use crate::tabs::{Browser, play, think};

/// These stand for all that is stored in format 2, and for its backup. They must open for good.
const STORAGE: &str = include_str!("../../../../tests/data/storage-2.json");
const BACKUP: &str = include_str!("../../../../tests/data/backup-2.json");
const GAMES: [&str; 3] = ["O../.X./...", "X..../...../...../...../....O", "XXX/OO./..."];

const UNREADABLE: [&str; 3] = ["{\"format\":2,", "{\"format\":3}", "{\"format\":2,\"stars\":7}"];

fn earn_stars(tab: &mut Sitting) {
    tab.obey(Command::Stage(stage::Command::Open("fork".into())));
    for cell in ["2,1", "2,2", "1,3"] {
        play(tab, cell);
        think(tab);
        if cell != "1,3" {
            tab.obey(Command::Stage(stage::Command::Next));
        }
    }
}

fn stars(tab: &Sitting) -> u8 {
    tab.session().progress().stars("fork")
}

fn backup_of(moves: &[&str]) -> String {
    let game = |(number, moves): (usize, &&str)| {
        json!({"id": char::from(b'a' + number as u8), "changed": 5, "link": format!("#moves={moves}"),
            "undone": 0, "turn": "O", "opponent": "device", "side": "X", "tally": "open"})
    };
    json!({"format": 2, "games": Vec::from_iter(moves.iter().enumerate().map(game))}).to_string()
}

#[test]
fn format_2_and_its_backup_open_whole() {
    let (stored, restored) = (Browser::default(), Browser::default());
    stored.texts.replace(serde_json::from_str::<BTreeMap<_, _>>(STORAGE).unwrap());
    assert!(restored.tab().restore(BACKUP).unwrap().is_complete());
    for browser in [stored, restored] {
        assert_eq!(browser.games(), GAMES);
        let written: Value = serde_json::from_str(&browser.tab().back_up()).unwrap();
        let progress = serde_json::from_str::<Value>(BACKUP).unwrap()["progress"].take();
        assert_eq!(written["progress"], progress);
        assert!(written["games"][1]["study"].as_str().unwrap().contains("C[five]"));
    }
}

#[test]
fn a_restore_counts_only_what_is_stored() {
    let backup = backup_of(&["1,1", "1,2", "1,3", "2,1", "2,2"]);
    let browser = Browser::default();
    let mut tab = browser.tab();
    browser.room.set(Some(3));
    let restored = tab.restore(&backup).unwrap();
    assert_eq!(restored, Restored { added: 3, unsaved: 2, ..Restored::default() });
    assert!(restored.in_words(Lang::ENGLISH).contains("2 games could not be stored"));
    assert_eq!(tab.restore(&backup), Ok(Restored { unsaved: 2, ..Restored::default() }));
    assert!(tab.restore(BACKUP).unwrap().has_unsaved_progress);
    assert_eq!(browser.games().len(), 3);

    browser.room.set(None);
    assert_eq!(tab.restore(&backup), Ok(Restored { added: 2, ..Restored::default() }));
}

#[test]
fn stars_that_cannot_be_stored_are_reported_and_stored_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open("#moves=1,1");
    browser.room.set(Some(0));
    earn_stars(&mut tab);
    assert!(tab.store_mut().take_failure() && !tab.library().is_all_saved());
    assert_eq!((stars(&tab), stars(&browser.tab())), (3, 0));

    browser.room.set(None);
    tab.delete(&tab.entry().id.clone());
    assert!(tab.library().is_all_saved());
    assert_eq!(stars(&browser.tab()), 3);
}

#[test]
fn a_seat_that_cannot_be_stored_is_reported_and_not_forgotten() {
    let browser = Browser::default();
    let mut tab = browser.tab_with_server();
    browser.room.set(Some(0));
    tab.open_live("abc").unwrap();
    let first_try = tab.call().unwrap().body;
    assert!(tab.store_mut().take_failure() && !tab.library().is_all_saved());
    tab.open_live("abc").unwrap();
    assert_eq!(tab.call().unwrap().body, first_try);
}

#[test]
fn unreadable_progress_is_never_written_over_and_new_progress_lasts() {
    for text in UNREADABLE {
        let browser = Browser::default();
        browser.set("noughts:progress", text).unwrap();
        earn_stars(&mut browser.tab());
        let tab = browser.tab();
        assert_eq!((stars(&tab), tab.library().has_unreadable_progress()), (3, true));
        assert_eq!(browser.get("noughts:progress").unwrap(), text);
    }
}

#[test]
fn an_unreadable_game_or_bookmark_is_never_written_over() {
    for text in UNREADABLE {
        let browser = Browser::default();
        let mut tab = browser.open("#moves=3,3");
        let keys = ["noughts:game:a", "noughts:last", &format!("noughts:game:{}", tab.entry().id)];
        for key in keys {
            browser.set(key, text).unwrap();
        }
        play(&mut tab, "2,2");
        tab.restore(&backup_of(&["1,1"])).unwrap();
        assert_eq!(browser.games(), [".../.O./..X", "X../.../..."]);
        tab.delete("a");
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
        assert!(restored.in_words(Lang::ENGLISH).contains(named), "{restored:?}");
    }
}

/// A backup that an earlier release has restored must not be doubled by this one.
#[test]
fn a_game_that_went_two_ways_gets_the_id_that_earlier_releases_gave_it() {
    let mut tab = Browser::default().tab();
    for moves in ["1,1", "2,2"] {
        tab.restore(&backup_of(&[moves])).unwrap();
    }
    assert!(tab.library().get("1df4622f9120").is_some());
}

#[test]
fn a_level_that_was_stored_as_its_number_is_the_same_game_under_its_name() {
    let numbered = |text: &str| text.replace("hard", "7");
    let browser = Browser::default();
    browser.texts.replace(serde_json::from_str(&numbered(STORAGE)).unwrap());
    let mut tab = browser.tab();
    assert_eq!(tab.restore(&numbered(BACKUP)), Ok(Restored::default()));
    tab.resume("c4c2ad2e13a1").unwrap();
    tab.obey(Command::Study(study::Command::Open));
    assert_eq!(tab.entry().id, "c4c2ad2e13a1");
}
