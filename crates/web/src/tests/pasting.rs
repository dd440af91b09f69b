use serde_json::json;

use super::tab::Tab;

const CLUB_MOVES: &str = "h8 i9 h9 h10 g8 i8";
const CLUB_MARKS: &str = "O 6,8; X 7,8; O 7,9; X 8,7; X 8,8; O 8,9";

fn move_names(tab: &Tab) -> String {
    let moves = tab.view()["boardScreen"]["study"]["moves"].take();
    let names = moves.as_array().unwrap().iter().map(|listed| listed["cell"].as_str().unwrap());
    Vec::from_iter(names).join(" ")
}

#[test]
fn moves_in_letters_open_on_15_by_15_with_row_1_at_the_bottom_whatever_board_is_shown() {
    for board in ["#", "#size=15", "#size=20", "#size=9"] {
        for ending in ["", " 1-0", " resign"] {
            let mut tab = Tab::at(board);
            tab.visit("#open");
            tab.paste(&format!("{CLUB_MOVES}{ending}"));
            assert_eq!(tab.cells().len(), 15 * 15, "{board}{ending}");
            assert_eq!(tab.marks(), CLUB_MARKS, "{board}{ending}");
        }
    }
}

#[test]
fn pasted_moves_keep_their_names_after_a_reload_and_other_games_do_not_take_them() {
    let mut tab = Tab::at("#open");
    tab.act(json!({ "prefer": ["notation", "row-column"] }));
    tab.paste("1 h8 i9 2 h9 h10 3 g8 i8");
    tab.reload();
    assert_eq!(move_names(&tab), CLUB_MOVES);
    tab.visit("#size=15&moves=8,8");
    tab.visit("#review");
    assert_eq!(move_names(&tab), "8,8");
}

#[test]
fn the_player_can_choose_the_size() {
    let mut tab = Tab::at("#open");
    tab.press("19×19");
    tab.paste(CLUB_MOVES);
    assert_eq!(tab.cells().len(), 19 * 19);
    assert_eq!(move_names(&tab), CLUB_MOVES);
}

#[test]
fn a_refusal_leaves_the_sheet_open_and_names_no_command_line_option() {
    let refused = ["h8 h8", "z30 a1", "8,8 9,9", "0,0 1,1", "XXX/XX./...", "(;SZ[99];B[aa])", "?"];
    for text in refused {
        for language in ["en", "nl", "nb"] {
            let mut tab = Tab::at("#open");
            tab.act(json!({ "prefer": ["language", language] }));
            tab.paste(text);
            let error = tab.text("/sheet/parts/1/error");
            assert!(!error.is_empty() && !error.contains("--"), "{text}: {error}");
            assert!(tab.cards().is_empty());
        }
    }
}

#[test]
fn moves_open_as_ultimate_when_that_is_chosen() {
    let mut tab = Tab::at("#open");
    tab.act(json!({ "transfer": { "choosePasteBoard": [9, "ultimate"] } }));
    tab.paste("4,6 2,8");
    assert_eq!(tab.cells().iter().filter(|cell| cell["isFree"] == true).count(), 8);
}

#[test]
fn a_friend_who_is_invited_to_ultimate_is_told_the_goal() {
    let tab = Tab::at("#game=a&rule=ultimate&moves=5,5");
    assert!(tab.view().to_string().contains("Win three boards in a row."));
}
