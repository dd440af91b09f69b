//! Reviews are remembered across a reload, for just their own moves, and never at the cost of a game.

use noughts_app::modes::{Command, play, study};
use noughts_app::search::Search;
use noughts_app::session::{GameCommand, Session};
use noughts_app::store::Storage;
use noughts_game::coach::MoveReview;
use noughts_game::{Engine, Limit};

use crate::browser::{Browser, play_for_both};
use crate::{study_status, think_within};

/// O leaves an open three alone, and X wins.
const WON: &str = "#size=15&moves=8,8+7,7+8,9+7,9+8,7+1,1+8,10+8,11+8,6";

/// How many positions each search gets.
const POSITIONS: u64 = 500;

fn open_study(tab: &mut Session) {
    tab.handle(Command::Study(study::Command::Open));
}

fn reviewed(browser: &Browser, link: &str) -> Session {
    let mut tab = browser.open(link);
    open_study(&mut tab);
    think_within(&mut tab, POSITIONS);
    tab
}

/// How many positions are searched already when Study opens in a new tab on the same game.
fn remembered(browser: &Browser, tab: &Session) -> usize {
    let mut tab = browser.reload(tab);
    open_study(&mut tab);
    study_status(&tab).review.unwrap().progress()[0]
}

fn review_keys(browser: &Browser) -> Vec<String> {
    browser.keys().into_iter().filter(|key| key.contains("review")).collect()
}

#[test]
fn a_reload_shows_the_same_review_and_searches_none_of_it_again() {
    let summary = |tab: &Session| -> (Vec<MoveReview>, Option<usize>) {
        let status = study_status(tab);
        (status.review.unwrap().moves(), status.decisive())
    };
    let browser = Browser::default();
    let tab = reviewed(&browser, WON);
    let reloaded = browser.reload(&tab);
    assert_eq!(summary(&tab).0.len(), 9);
    assert_eq!(summary(&reloaded), summary(&tab));
    assert!(reloaded.requests().iter().all(|it| !matches!(it.search, Search::Review(_))));
}

#[test]
fn a_review_that_was_interrupted_goes_on_where_it_was() {
    let browser = Browser::default();
    let mut tab = browser.open(WON);
    open_study(&mut tab);
    for _ in 0..3 {
        let limit = Limit::none().with_positions(POSITIONS);
        tab.receive(tab.requests()[0].run(&mut Engine::new(), &limit).unwrap());
    }
    assert_eq!(remembered(&browser, &tab), 3);
}

#[test]
fn a_review_is_not_shown_for_other_moves_of_the_same_game() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser, "#size=15&moves=8,8+7,7");
    let id = tab.record().id.clone();
    assert_eq!(remembered(&browser, &tab), 3);
    tab.handle(Command::Play(play::Command::Undo));
    play_for_both(&mut tab, "1,1");
    assert_eq!((&tab.record().id, tab.record().game.moves().len()), (&id, 2));
    assert_eq!(remembered(&browser, &tab), 0);
}

#[test]
fn a_damaged_review_is_made_anew_without_a_word() {
    let browser = Browser::default();
    let tab = reviewed(&browser, WON);
    let key = &review_keys(&browser)[0];
    let whole = browser.get(key).unwrap();
    for damaged in [
        whole[..whole.len() / 2].to_owned(),
        whole.replace(r#""format":3"#, r#""format":4"#),
        whole.replace(r#""evals":["#, r#""evals":[null,"#),
        whole.replace(r#""line":["#, r#""line":[[19,19],"#),
    ] {
        assert_ne!(damaged, whole);
        browser.set(key, &damaged).unwrap();
        assert_eq!(remembered(&browser, &tab), 0);
        assert_eq!(browser.start(None, None).1, None);
    }
}

#[test]
fn a_review_that_does_not_fit_is_no_failure() {
    let browser = Browser::default();
    let mut tab = browser.open(WON);
    browser.quota.set(Some(browser.bytes()));
    open_study(&mut tab);
    think_within(&mut tab, POSITIONS);
    assert_eq!(study_status(&tab).review.unwrap().progress(), [10, 10]);
    assert!(tab.store().is_all_saved() && !tab.storage_mut().take_failure());
}

#[test]
fn reviews_give_way_to_a_game() {
    let browser = Browser::default();
    reviewed(&browser, WON);
    browser.quota.set(Some(browser.bytes()));
    let mut tab = browser.open("#moves=2,2");
    assert!(tab.store().is_all_saved() && !tab.storage_mut().take_failure());
    assert_eq!((browser.games().len(), review_keys(&browser).len()), (2, 0));
}

#[test]
fn a_review_is_deleted_with_its_game_and_thirty_are_kept() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser, WON);
    tab.handle_game(GameCommand::Delete(tab.record().id.clone()));
    assert_eq!(review_keys(&browser).len(), 0);

    let oldest = reviewed(&browser, WON);
    for number in 0..29 {
        browser.set(&format!("noughts:cache:review:gone{number}"), "").unwrap();
    }
    let newest = reviewed(&browser, "#size=15&moves=8,8");
    assert_eq!(review_keys(&browser).len(), 30);
    assert_eq!((remembered(&browser, &oldest), remembered(&browser, &newest)), (10, 2));
}
