use noughts_formats::files::FileText;
use serde_json::json;

use super::tab::Tab;
use crate::action::Effect;

const RESIGNED: &str = "(;GM[4]SZ[15]RU[0]PB[Ada]PW[Bo]DT[2026-10-09]RE[W+R];B[hh];W[ii];B[gg])";

fn open(tab: &mut Tab, text: &str) {
    tab.ui.open_file("game.sgf", &FileText::decode(text.as_bytes()));
}

fn download(tab: &mut Tab, extension: &str) -> String {
    match tab.act(json!({ "transfer": { "exportRecord": extension } })) {
        Some(Effect::Download { text, .. }) => text,
        _ => panic!("nothing was downloaded"),
    }
}

#[test]
fn a_record_shows_and_exports_its_players_date_and_result() {
    let mut tab = Tab::at("#");
    open(&mut tab, RESIGNED);
    tab.reload();
    assert_eq!(tab.text("/title"), "Ada – Bo");
    assert_eq!(tab.text("/boardScreen/sentence"), "Black resigned.");
    let card = &tab.cards()[0];
    assert_eq!(card["title"], "Five in a row · Ada – Bo");
    assert_eq!(card["date"], "2026-10-09");
    assert_eq!(card["state"], "White wins! Black resigned.");
    let exported = download(&mut tab, "sgf");
    for property in ["PB[Ada]", "PW[Bo]", "DT[2026-10-09]", "RE[W+R]"] {
        assert!(exported.contains(property), "{exported}");
    }
}

#[test]
fn a_downloaded_game_with_a_friend_comes_back_as_the_same_game() {
    let mut tab = Tab::at("#game=a&moves=2,2");
    tab.play("1,1");
    let file = download(&mut tab, "toml");
    open(&mut tab, &file);
    assert_eq!(tab.cards().len(), 1);

    let mut elsewhere = Tab::in_new_browser(2);
    open(&mut elsewhere, &file);
    assert_eq!(elsewhere.text("/boardScreen/sentence"), "You are O. Now send your move.");
}

#[test]
fn a_friends_link_that_changes_earlier_moves_is_only_taken_on_request() {
    let mut tab = Tab::at("#game=a&moves=2,2");
    tab.play("1,1");
    tab.visit("#game=a&moves=2,2+3,3+1,2");
    tab.press("Keep my game");
    assert_eq!(tab.marks(), "O 1,1; X 2,2");
    tab.visit("#game=a&moves=2,2+3,3+1,2");
    tab.press("Use the link");
    assert_eq!(tab.marks(), "X 1,2; X 2,2; O 3,3");
    assert_eq!(tab.cards().len(), 1);
}

#[test]
fn a_friends_link_that_is_cut_short_is_refused() {
    let mut sender = Tab::at("#game=a&moves=2,2+1,1");
    sender.play("3,3");
    let Some(Effect::Share { fragment: link, .. }) = sender.press("Send move") else {
        panic!("no link")
    };
    let mut receiver = Tab::in_new_browser(2);
    receiver.visit(link.strip_suffix("+3,3").unwrap());
    assert_eq!(receiver.view()["notice"]["isError"], true);
    assert!(receiver.cards().is_empty());
    receiver.visit(&link);
    assert_eq!(receiver.marks(), "O 1,1; X 2,2; X 3,3");
}

#[test]
fn a_note_does_not_hide_the_result_and_an_export_that_drops_it_says_so() {
    let mut tab = Tab::at("#open");
    tab.paste("h8 i9 j8 white resigns");
    assert!(tab.text("/notice/text").starts_with("White resigned. The record gives no size"));
    download(&mut tab, "psq");
    assert!(tab.text("/notice/text").contains(".sgf file also keeps the result"));
}
