//! The list of games, as tabs use it.

use noughts_app::import::OnConflict;
use noughts_app::modes::play::Command::{Redo, RetryFrom, Undo};
use noughts_app::modes::{Command, challenge};
use noughts_app::record::{NextStep, Opponent};
use noughts_app::session::GameCommand;
use noughts_app::store::Storage;
use noughts_app::store::backup::Restored;
use noughts_game::{Player, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::browser::{Browser, board, play, points, think};
use crate::{X_WINS, new_game, puzzle_progress, seated};

#[test]
fn links_and_files_add_games_in_whichever_tab() {
    let browser = Browser::default();
    let mut first = browser.against(Opponent::Local);
    play(&mut first, "1,1 1,2");
    let own = first.record().id.clone();
    play(&mut browser.open("#moves=2,2"), "3,3");
    first.open_link("#moves=3,1", OnConflict::Refuse).unwrap();
    first.open_file(seated("human", "human", "1,3").into());
    first.handle_game(GameCommand::Load(String::from(&own)));
    play(&mut first, "2,1");
    assert_eq!(browser.games(), [".../.../X..", ".../.X./..O", "..X/.../...", "XO./X../..."]);
}

#[test]
fn two_tabs_on_one_game_never_write_over_each_other() {
    let browser = Browser::default();
    let mut first = browser.against(Opponent::Local);
    let mut blank = browser.reload(&first);
    play(&mut first, "1,1");
    let mut second = browser.reload(&first);
    play(&mut first, "2,2");
    play(&mut second, "3,3");
    assert_eq!(board(&second), "X../.O./...");
    play(&mut second, "3,3");
    play(&mut blank, "1,3");
    assert_eq!(browser.games(), ["..X/.../...", "X../.O./..X"]);
}

#[test]
fn whatever_tabs_do_every_finished_game_stays() {
    let (mut rng, browser) = (rand_pcg::Pcg64::seed_from_u64(3), Browser::default());
    let mut tabs = [browser.against(Opponent::Local), browser.against(Opponent::Friend)];
    let (mut links, mut finished) = (vec![String::from("#moves=2,2")], Vec::new());
    for _ in 0..800 {
        let tab = &mut tabs[rng.random_range(0..2)];
        let cell = tab.record().game.position().legal_moves().choose(&mut rng);
        match rng.random_range(0..24) {
            0 => drop(tab.open_link(links.choose(&mut rng).unwrap(), OnConflict::Refuse)),
            1 => *tab = browser.reload(tab),
            2..6 => drop(tab.handle(Command::Play(
                [Undo, Redo, RetryFrom(2)].choose(&mut rng).unwrap().clone(),
            ))),
            6 => drop(tab.handle_game(new_game(Rules::CLASSIC, Opponent::Local, Player::O))),
            _ => drop(match cell {
                Some(cell) => tab.handle(Command::Move(cell)),
                None => tab.handle_game(GameCommand::Rematch),
            }),
        }
        links.push(tab.record().link());
        if let Some(record) = tab.store().get(&tab.record().id).filter(|it| it.is_over()) {
            finished.push((record.id.clone(), record.game.clone()));
        }
    }
    let last = browser.tab();
    assert!(
        finished.len() > 20 && points(&browser.against(Opponent::Local)).iter().sum::<u32>() > 5
    );
    for (id, game) in finished {
        assert_eq!(last.store().get(&id).unwrap().whole_game(), game);
    }
}

#[test]
fn a_link_keeps_the_moves_that_were_undone() {
    for link in ["#moves=1,1", "#moves=1,1+2,2", "#moves=1,1+1,2", "#moves=3,3", "#moves="] {
        let browser = Browser::default();
        let mut tab = browser.open("#moves=1,1+2,2+3,3");
        let id = tab.record().id.clone();
        for _ in 0..2 {
            tab.handle(Command::Play(Undo));
        }
        tab.open_link(link, OnConflict::Refuse).unwrap();
        let mut tab = browser.reload(&tab);
        tab.handle_game(GameCommand::Load(String::from(&id)));
        for _ in 0..2 {
            tab.handle(Command::Play(Redo));
        }
        assert_eq!(board(&tab), "X../.O./..X", "{link}");
    }
}

#[test]
fn what_a_full_storage_refuses_stays_in_the_tab_and_in_its_backup() {
    let browser = Browser::default();
    let mut tab = browser.open("#moves=1,1");
    browser.writes_left.set(Some(0));
    play(&mut tab, "2,2");
    let mut tab = browser.reload(&tab);
    assert!(!tab.store().is_saved(&tab.record().id));
    assert_eq!(board(&tab), "X../.O./...");
    let elsewhere = Browser::default();
    elsewhere.tab().restore(&tab.back_up()).unwrap();
    assert_eq!([browser.games(), elsewhere.games()], [["X../.../..."], ["X../.O./..."]]);
}

#[test]
fn deleting_is_undone_with_the_point() {
    let browser = Browser::default();
    let mut tab = browser.against(Opponent::Local);
    play(&mut tab, X_WINS);
    tab.handle_game(GameCommand::Delete(tab.record().id.clone()));
    assert!(browser.games().is_empty() && board(&browser.reload(&tab)) == ".../.../...");
    tab.handle_game(GameCommand::Undelete);
    assert_eq!((browser.games().len(), points(&tab), tab.can_undelete()), (1, [1, 0, 0], false));
}

#[test]
fn a_backup_brings_games_and_progress_and_takes_nothing_away() {
    let (here, there) = (Browser::default(), Browser::default());
    let mut tab = here.against(Opponent::Local);
    play(&mut tab, X_WINS);
    tab.handle(Command::Challenge(challenge::Command::Puzzles(None)));
    think(&mut tab);
    tab.handle(Command::Move(tab.view().puzzle().unwrap().solution[0]));
    think(&mut tab);
    tab.open_link("#moves=3,3", OnConflict::Refuse).unwrap();
    let backup = tab.back_up();

    let mut other = there.open("#moves=2,2");
    assert_eq!(other.restore(&backup), Ok(Restored { added: 2, ..Restored::default() }));
    other.handle(Command::Challenge(challenge::Command::Puzzles(None)));
    assert_eq!(puzzle_progress(&other).solved(), 1);
    other.handle_game(GameCommand::Load(String::from(&tab.record().id)));
    play(&mut other, "1,1");
    assert_eq!(other.restore(&backup), Ok(Restored::default()));
    play(&mut tab, "1,2");
    for added in [1, 0] {
        assert_eq!(other.restore(&tab.back_up()).unwrap().added, added);
    }
    assert_eq!(there.games(), [".../.X./...", ".O./.../..X", "O../.../..X", "XXX/OO./..."]);
    assert_eq!(points(&there.against(Opponent::Local)), [1, 0, 0]);

    let mut empty = Browser::default().tab();
    assert!(empty.restore(&backup[..99]).is_err() && empty.restore("{\"format\":4}").is_err());
    assert_eq!(
        empty.restore(&backup.replace("3,3", "9,9")),
        Ok(Restored { added: 1, damaged: 1, ..Restored::default() })
    );
}

/// These texts stand for all that is stored in format 2, and must open for good.
#[test]
fn format_2_opens_and_what_is_newer_or_damaged_is_left_alone() {
    let browser = Browser::default();
    let game = r##"{"format":2,"id":"a","changed":5,"link":"#moves=2,2+1,1","undone":1,"turn":"O",
        "opponent":"friend","side":"X","tally":"open","tag":"a","sent":1}"##;
    for (id, text) in [("a", game), ("b", "{\"format\":4}"), ("c", "{")] {
        browser.set(&format!("noughts:game:{id}"), text).unwrap();
    }
    let mut tab = browser.tab();
    tab.handle_game(GameCommand::Load(String::from("a")));
    assert_eq!(
        (
            noughts_formats::files::link::tag_of(&tab.record().link()),
            board(&tab),
            tab.record().next_step()
        ),
        (Some("a".into()), ".../.X./...".into(), Some(NextStep::Wait))
    );
    assert_eq!(
        (tab.store().unreadable_count(), browser.get("noughts:game:c")),
        (2, Some("{".into()))
    );
}
