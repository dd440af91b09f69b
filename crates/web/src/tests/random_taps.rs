use std::collections::BTreeSet;

use noughts_game::Engine;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use super::tab::Tab;

const STARTS: [&str; 5] = [
    "#",
    "#x=best&moves=1,1+1,2+2,2+3,3+3,1+2,1+1,3",
    "#game=a&moves=2,2",
    "#learn/fork",
    "#set-up",
];

fn listed_ids(tab: &Tab) -> BTreeSet<String> {
    tab.ui.session.store().records().map(|record| record.id.clone()).collect()
}

/// The list's own buttons are not in the view, so no game is ever deleted here.
#[test]
fn no_sequence_of_taps_and_reloads_loses_a_game_or_leaves_the_page_without_a_way_on() {
    let mut engine = Engine::new();
    let mut screens = BTreeSet::new();
    for (seed, start) in (0..).zip(STARTS) {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut tab = Tab::at(start);
        for _ in 0..200 {
            let games_before = listed_ids(&tab);
            // Large boards would make the test slow.
            let mut controls = tab.controls();
            controls.retain(|control| {
                control["action"]["choose"][0].as_str().is_none_or(is_about_players)
            });
            match (random.random_range(0..20), tab.cells().choose(&mut random)) {
                (0, _) => tab.reload(),
                (1..=5, _) => drop(tab.run_search(&mut engine)),
                (6..=12, Some(cell)) if tab.view()["sheet"].is_null() => {
                    tab.act(json!({ "board": { "play": cell["index"] } }));
                }
                _ => drop(tab.act(controls.choose(&mut random).unwrap()["action"].clone())),
            }
            assert!(listed_ids(&tab).is_superset(&games_before), "seed {seed}");
            assert!(!tab.controls().is_empty(), "seed {seed}");
            screens.insert(tab.text("/screen"));
        }
    }
    for screen in ["play", "learn", "lesson", "puzzle", "games", "study", "editor"] {
        assert!(screens.contains(screen), "{screen} was never reached");
    }
}

fn is_about_players(choice: &str) -> bool {
    ["opponent", "level", "side"].contains(&choice)
}
