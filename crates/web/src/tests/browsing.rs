use noughts_game::Engine;
use serde_json::json;

use super::tab::Tab;

fn score(tab: &Tab) -> Vec<u64> {
    let counts = tab.view()["boardScreen"]["counts"].take();
    counts.as_array().unwrap().iter().map(|it| it["count"].as_u64().unwrap()).collect()
}

#[test]
fn a_reload_keeps_a_position_that_is_being_set_up() {
    let mut tab = Tab::at("#set-up");
    tab.press("Only X");
    tab.play("1,1 1,2");
    tab.reload();
    tab.play("3,3");
    assert_eq!(tab.marks(), "X 1,1; X 1,2; X 3,3");
}

#[test]
fn a_reload_keeps_the_place_in_a_variation() {
    let mut tab = Tab::at("#moves=1,1+2,2");
    tab.visit("#review");
    tab.press("Previous");
    tab.play("3,3 1,2");
    tab.press("Previous");
    tab.reload();
    assert_eq!(tab.text("/boardScreen/heading"), "Variation: move 2");
    assert_eq!(tab.marks(), "X 1,1; O 3,3");
}

#[test]
fn a_reload_keeps_the_progress_within_a_lesson() {
    let mut tab = Tab::at("#learn/fork");
    tab.play("2,1");
    while tab.run_search(&mut Engine::new()) {}
    tab.press("Next");
    let second_task = tab.marks();
    tab.reload();
    assert_eq!(tab.text("/boardScreen/lesson/label"), "Task 2 of 3");
    assert_eq!(tab.marks(), second_task);
}

#[test]
fn deleting_a_variation_can_be_undone() {
    let mut tab = Tab::at("#moves=1,1");
    tab.visit("#review");
    tab.play("3,3");
    tab.press("More");
    tab.press("Delete this move and what follows");
    assert_eq!(tab.marks(), "X 1,1");
    tab.press("More");
    tab.press("Undo delete");
    assert_eq!(tab.marks(), "X 1,1; O 3,3");
}

#[test]
fn the_score_is_for_one_game_and_opponent_and_can_be_reset() {
    let mut tab = Tab::at("#o=4");
    tab.win_against_the_computer();
    assert_eq!(score(&tab), [1, 0, 0]);
    tab.visit("#size=15&o=4");
    assert_eq!(score(&tab), [0, 0, 0]);
    tab.visit("#o=4");
    assert_eq!(score(&tab), [1, 0, 0]);
    tab.act(json!({ "open": "more" }));
    tab.press("Reset the score");
    tab.reload();
    assert_eq!(score(&tab), [0, 0, 0]);
    assert_eq!(tab.cards().len(), 1);
}
