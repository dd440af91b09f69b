//! Two tabs on one storage that sometimes refuses a write.

use std::collections::{BTreeMap, BTreeSet};

use noughts_app::modes::{Command, play, study};
use noughts_app::record::{GameRecord, Opponent};
use noughts_app::session::{GameCommand, Session};
use noughts_app::store::GameStore;
use noughts_formats::variations::Node;
use noughts_game::{Cell, Player, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::browser::{Browser, play};
use crate::new_game;

/// The moves from the start to some position.
type Line = Vec<Cell>;

/// Every line of the game and of its variations.
fn lines_of(record: &GameRecord) -> BTreeSet<Line> {
    let mut tree = record.variations.clone();
    tree.set_main_line(record.whole_game().moves());
    let mut lines = BTreeSet::new();
    let mut pending = vec![Node::START];
    while let Some(node) = pending.pop() {
        lines.insert(tree.path_to(node).into_iter().map(|(cell, _)| cell).collect());
        pending.extend(tree.children(node).iter().map(|&(_, child)| child));
    }
    lines
}

fn lines_in(store: &GameStore) -> BTreeSet<Line> {
    store.records().flat_map(lines_of).collect()
}

/// Every game opens on a cell of its own, so two records with the same moves are duplicates.
fn assert_no_duplicates(store: &GameStore, seed: u64) {
    let mut ids = BTreeMap::new();
    for record in store.records() {
        let other = ids.insert(record.game.moves(), &record.id);
        assert_eq!(other, None, "seed {seed}: {:?} is listed twice", record.game.moves());
    }
}

/// Makes a move in the mode that is on, and returns the line that it has made.
fn make_random_move(tab: &mut Session, rng: &mut Pcg64) -> Option<Line> {
    let cell = tab.view().board.position().legal_moves().choose(rng)?;
    tab.handle(Command::Move(cell))?;
    Some(tab.view().game.moves().to_vec())
}

#[test]
fn no_game_or_variation_is_lost_or_duplicated() {
    let rules = Rules::sized(9, 9).unwrap();
    for seed in 0..100 {
        let (mut rng, browser) = (Pcg64::seed_from_u64(seed), Browser::default());
        let mut openings = rules.cells();
        let mut made = BTreeSet::new();
        let mut start = |tab: &mut Session, made: &mut BTreeSet<Line>| {
            let opening = openings.next().unwrap();
            tab.handle_game(new_game(rules, Opponent::Local, Player::X));
            tab.handle(Command::Move(opening));
            made.insert(vec![opening]);
        };
        let mut tabs = [browser.tab(), browser.tab()];
        tabs.iter_mut().for_each(|tab| start(tab, &mut made));
        let mut backups = Vec::new();
        for _ in 0..60 {
            browser.writes_left.set(rng.random_bool(0.25).then(|| rng.random_range(0..2)));
            let tab = &mut tabs[rng.random_range(0..2)];
            match rng.random_range(0..16) {
                0 => start(tab, &mut made),
                1..3 => {
                    tab.reload();
                    let id = tab.store().sorted().choose(&mut rng).unwrap().id.clone();
                    tab.handle_game(GameCommand::Load(id));
                }
                // The bookmark holds only the current game, and the page warns of any other.
                3 if tab
                    .store()
                    .records()
                    .all(|it| it.id == tab.record().id || tab.store().is_saved(&it.id)) =>
                {
                    *tab = browser.reload(tab)
                }
                4 => backups.push(tab.back_up()),
                5 if let Some(backup) = backups.choose(&mut rng) => {
                    tab.restore(backup).unwrap();
                }
                6 => {
                    let id = tab.record().id.clone();
                    tab.handle_game(GameCommand::Delete(id));
                    tab.handle_game(GameCommand::Undelete);
                    start(tab, &mut made);
                }
                7 => drop(tab.handle(Command::Study(study::Command::Show(1)))),
                8 => drop(tab.handle(Command::Play(play::Command::Resume))),
                _ => made.extend(make_random_move(tab, &mut rng)),
            }
            let mut held = lines_in(&browser.store());
            held.extend(tabs.iter().flat_map(|tab| lines_in(tab.store())));
            assert_eq!(made.difference(&held).next(), None, "seed {seed}");
        }

        // Deleting a game makes each tab store again whatever was refused.
        browser.writes_left.set(None);
        for tab in &mut tabs {
            tab.handle_game(new_game(Rules::CLASSIC, Opponent::Local, Player::X));
            play(tab, "1,1");
            tab.handle_game(GameCommand::Delete(tab.record().id.clone()));
            assert!(tab.store().is_all_saved());
        }
        made.insert(Vec::new());
        let store = browser.store();
        assert_eq!(made.symmetric_difference(&lines_in(&store)).next(), None, "seed {seed}");
        assert_no_duplicates(&store, seed);
    }
}
