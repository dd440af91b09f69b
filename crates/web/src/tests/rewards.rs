use noughts_app::progress::Day;
use noughts_game::Engine;
use serde_json::json;

use super::tab::Tab;
use crate::action::Effect;

fn finish_searches(tab: &mut Tab) {
    let mut engine = Engine::new();
    while tab.run_search(&mut engine) {}
}

/// Returns the position that was posed.
fn solve_daily_puzzle(tab: &mut Tab, today: fn() -> Day) -> String {
    tab.ui.device.today = today;
    tab.visit("#daily");
    finish_searches(tab);
    let posed = tab.marks();
    while tab.text("/boardScreen/heading") != "Solved!" {
        tab.press("Hint");
        finish_searches(tab);
        let hinted = tab.cells().into_iter().find(|cell| cell["role"] == "better").unwrap();
        tab.play(hinted["id"].as_str().unwrap());
        finish_searches(tab);
    }
    posed
}

fn streak(tab: &Tab) -> u64 {
    tab.view()["boardScreen"]["counts"][0]["count"].as_u64().unwrap()
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_date_alone_and_a_missed_day_ends_the_streak() {
    let mut tab = Tab::in_new_browser(1);
    let first = solve_daily_puzzle(&mut tab, || Day(20_820));
    assert_eq!(solve_daily_puzzle(&mut Tab::in_new_browser(2), || Day(20_820)), first);
    tab.reload();
    assert_ne!(solve_daily_puzzle(&mut tab, || Day(20_821)), first);
    assert_eq!(streak(&tab), 2);
    let Some(Effect::Share { text: Some(text), .. }) = tab.press("Share result") else {
        panic!("no text")
    };
    assert!(
        text.starts_with("I solved puzzle of the day #3. Wrong")
            && text.ends_with("2 days in a row."),
        "{text}"
    );
    solve_daily_puzzle(&mut tab, || Day(20_823));
    assert_eq!(streak(&tab), 1);
}

#[test]
fn a_beaten_level_keeps_its_tick_for_that_game_after_the_score_is_reset() {
    let ticks = |tab: &Tab| {
        let ticked = tab.controls().into_iter().filter(|option| option["tick"] == "beaten");
        Vec::from_iter(ticked.map(|option| option["label"].as_str().unwrap().to_owned()))
    };
    let mut tab = Tab::at("#o=4");
    tab.win_against_the_computer();
    tab.act(json!("resetScore"));
    tab.visit("#new");
    assert_eq!(ticks(&tab), ["4"]);
    tab.press("Five in a row");
    assert!(ticks(&tab).is_empty());
}

#[test]
fn a_friends_name_is_in_the_list_but_in_no_link_or_file() {
    let mut tab = Tab::at("#game=a&moves=2,2");
    tab.act(json!({ "open": "names" }));
    tab.act(json!({ "setName": ["opponent", " Grandpa "] }));
    tab.press("Done");
    tab.play("1,1");
    tab.reload();
    assert_eq!(tab.cards()[0]["title"], "Tic-tac-toe · Grandpa");
    let shared = serde_json::to_string(&tab.press("Send move")).unwrap();
    assert!(shared.contains("moves=2,2+1,1") && !shared.contains("Grandpa"), "{shared}");
    for extension in ["toml", "sgf", "psq"] {
        let effect = tab.act(json!({ "transfer": { "exportRecord": extension } }));
        let Some(Effect::Download { text, .. }) = effect else { panic!("no file") };
        assert!(!text.contains("Grandpa"), "{text}");
    }
}

#[test]
fn moves_and_results_have_their_own_sounds() {
    let mut tab = Tab::at("#game=a&moves=1,1");
    let mut sounds = Vec::new();
    for (own, reply) in [("2,1", "1,1+2,1+1,2"), ("2,2", "1,1+2,1+1,2+2,2+1,3")] {
        tab.play(own);
        sounds.push(tab.text("/sound"));
        tab.visit(&format!("#game=a&moves={reply}"));
        sounds.push(tab.text("/sound"));
    }
    tab.visit("#o=4");
    sounds.push(tab.text("/sound"));
    tab.win_against_the_computer();
    sounds.push(tab.text("/sound"));
    assert_eq!(sounds, ["move", "friendsMove", "move", "loss", "", "win"]);
}
