use noughts_game::Engine;
use serde_json::{Value, json};

use super::tab::Tab;

const LOST_GAME: &str = "#size=15&o=best&moves=1,1+8,8+1,3+8,9+1,5+8,10+1,7+8,11+8,12+8,7";

/// The fields of a view that hold data for the TypeScript, and no text for the player.
const DATA_FIELDS: [&str; 12] = [
    "action", "address", "bookmark", "ghost", "id", "mark", "moves", "mover", "network", "tabs",
    "vanished", "winner",
];

fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => {
            let shown = fields.iter().filter(|(name, _)| !DATA_FIELDS.contains(&name.as_str()));
            shown.flat_map(|(_, field)| texts(field)).collect()
        }
        _ => Vec::new(),
    }
}

/// Checks the view now, and again after each of the next few searches.
fn assert_has_club_words(tab: &mut Tab, engine: &mut Engine) {
    for _ in 0..30 {
        for text in texts(&tab.view()) {
            let mut words = text.split(|letter: char| !letter.is_alphanumeric());
            assert!(!words.any(|word| word == "X" || word == "O"), "{text}");
            assert!(!text.contains("8,8"), "{text}");
        }
        if !tab.run_search(engine) {
            break;
        }
    }
}

#[test]
fn on_a_large_board_no_text_speaks_of_x_or_o() {
    let mut engine = Engine::new();
    let actions = [
        json!({ "visit": "#size=15&moves=8,8+7,7+8,9+7,9+8,7" }),
        json!({ "board": "hint" }),
        json!({ "open": "more" }),
        json!({ "board": { "showLine": 1 } }),
        json!({ "board": { "showValues": true } }),
        json!({ "board": "undo" }),
        json!({ "visit": LOST_GAME }),
        json!({ "board": "showMistake" }),
        json!({ "board": "nextChallenge" }),
        json!({ "go": "study" }),
        json!({ "board": { "step": "previous" } }),
        json!({ "open": "more" }),
        json!({ "open": "playFromHere" }),
        json!({ "board": "editPosition" }),
        json!({ "board": { "fixMark": "O" } }),
        json!({ "board": { "play": { "row": 14, "column": 14 } } }),
    ];
    for language in ["en", "nl", "nb"] {
        let mut tab = Tab::at("#");
        tab.act(json!({ "prefer": ["language", language] }));
        for action in &actions {
            tab.act(action.clone());
            assert_has_club_words(&mut tab, &mut engine);
        }
    }
}

#[test]
fn the_size_decides_the_look_unless_the_player_has_and_3_by_3_always_has_marks() {
    let looks = |choice: &str| {
        ["3", "12", "13"].map(|size| {
            let mut tab = Tab::at(&format!("#size={size}"));
            tab.act(json!({ "prefer": ["pieces", choice] }));
            tab.view()["hasStones"] == true
        })
    };
    assert_eq!(looks("automatic"), [false, false, true]);
    assert_eq!(looks("stones"), [false, true, true]);
    assert_eq!(looks("marks"), [false, false, false]);
}

#[test]
fn a_puzzle_is_cropped_to_its_stones_and_keeps_the_names_of_its_cells() {
    let mut tab = Tab::at("#puzzle&size=15&moves=2,3+3,3+2,4+3,4+2,5+3,5+2,6+2,2");
    while tab.run_search(&mut Engine::new()) {}
    let board = tab.view()["boardScreen"]["board"].take();
    assert_eq!(board["rowLabels"], json!(["15", "14", "13", "12", "11", "10", "9", "8", "7"]));
    assert_eq!(tab.cells().len(), 9 * 9);
    tab.play("2,7");
    while tab.run_search(&mut Engine::new()) {}
    assert_eq!(tab.text("/boardScreen/heading"), "Solved!");
}
