//! Links and records from outside, which must never change a game that is not theirs.

use noughts_app::import::OnConflict;
use noughts_app::message::{Message, Refusal};
use noughts_app::modes::play::Command::{Redo, Resume, Retry, ShowValues, Undo};
use noughts_app::modes::{Command, Status, challenge, study};
use noughts_app::record::{NotAllowed, Opponent};
use noughts_app::session::{GameCommand, Session};
use noughts_formats::files::{self, Format};
use noughts_game::{Level, Outcome, Player};

use crate::browser::{Browser, board, play, points, think};
use crate::{ENGLISH, move_to};

/// X has six in a row, which wins by our normal rule and loses in renju.
const RENJU: &str =
    "(;SZ[15]RU[Renju];B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da])";

fn import(tab: &mut Session, record: &str) {
    tab.open_file(files::read(record, Default::default()).unwrap());
}

#[test]
fn somebody_elses_link_with_the_same_opening_leaves_my_game_and_score_alone() {
    let best = Opponent::Computer(Level::Best);
    for opponent in [best, Opponent::Local] {
        let browser = Browser::default();
        let mut tab = browser.against(opponent);
        // The centre is the only reply that holds, so the computer makes it too.
        play(&mut tab, if opponent == best { "1,1" } else { "1,1 2,2" });
        think(&mut tab);
        let (mine, link) = (tab.record().clone(), tab.record().link());
        for more in ["", "+1,2+1,3", "+1,2+1,3+2,1+3,1"] {
            tab.open_link(&format!("{link}{more}"), OnConflict::Refuse).unwrap();
            assert_ne!(tab.record().id, mine.id, "{more}");
        }
        assert!(tab.record().is_over());
        assert_eq!(browser.tab().store().get(&mine.id), Some(&mine));
        assert_eq!((points(&tab), browser.games().len()), ([0, 0, 0], 4));
    }
}

#[test]
fn a_link_that_is_opened_twice_is_listed_once() {
    let browser = Browser::default();
    for link in ["#moves=1,1", "#o=best&moves=1,1+2,2", "#moves=1,1+2,1+1,2+2,2+1,3"].repeat(2) {
        browser.open(link);
    }
    assert_eq!(browser.games().len(), 3);
}

#[test]
fn friends_who_start_from_a_link_without_an_id_go_on_in_one_game() {
    let (here, there) = (Browser::default(), Browser::default());
    let mut tabs = [here.open("#moves=2,2"), there.tab()];
    for cell in ["1,1", "1,2", "3,2", "2,1"] {
        play(&mut tabs[0], cell);
        let link = tabs[0].record().link();
        tabs[0].note_sent(&link);
        tabs[1].open_link(&link, OnConflict::Refuse).unwrap();
        tabs.reverse();
    }
    assert_eq!([here.games(), there.games()], [["OX./XX./.O."]; 2]);
}

#[test]
fn playing_in_an_imported_record_changes_only_a_copy() {
    for (undone, cell, copy) in [(0, "3,3", "XO./X../..O"), (2, "3,3", "X../.../..O")] {
        let browser = Browser::default();
        let mut tab = browser.tab();
        import(&mut tab, "(;SZ[3];B[aa];W[ba];B[ab]C[mine])");
        let record = tab.record().clone();
        let mut tab = browser.reload(&tab);
        for _ in 0..undone {
            tab.handle(Command::Play(Undo));
        }
        play(&mut tab, cell);
        assert_eq!(board(&tab), copy);
        assert_eq!(browser.tab().store().get(&record.id), Some(&record));
        assert_eq!(browser.games().len(), 2);
    }
}

#[test]
fn a_record_under_another_rule_is_only_stepped_through() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    import(&mut tab, RENJU);
    let mut tab = browser.reload(&tab);
    for moves in (0..=11).rev() {
        tab.handle(Command::Study(study::Command::Show(moves)));
        let view = tab.view();
        assert_eq!((view.game.moves().len(), view.board.awaits_a_move), (moves, false));
        assert!(ENGLISH.on(view.board.rules()).caption(&view).unwrap().contains("\"Renju\""));
        assert_eq!(tab.requests(), []);
    }
    let refused = Some(Message::Refused(NotAllowed::UnsupportedRule.into()));
    let in_play = [Undo, Redo, Retry, ShowValues(true)].map(Command::Play);
    for command in in_play.into_iter().chain([move_to("3,3")]) {
        assert_eq!(tab.handle(command), refused);
    }
    assert_eq!(tab.handle_game(GameCommand::Rematch), refused);
    let mistake = Command::Challenge(challenge::Command::MistakeInCurrentGame);
    assert_eq!(tab.handle(mistake), Some(Message::Refused(Refusal::NothingToRetry)));
    assert_eq!(tab.handle_game(GameCommand::PlayFromHere(Player::X, Opponent::Local)), refused);
    assert!(matches!(tab.handle(Command::Hint), Some(Message::Refused(_))));
    assert_eq!(tab.record().outcome(), None);
}

#[test]
fn such_a_record_keeps_its_rule_beside_a_plain_copy_and_in_a_backup() {
    let (browser, elsewhere) = (Browser::default(), Browser::default());
    let mut tab = browser.tab();
    import(&mut tab, RENJU);
    let id = tab.record().id.clone();
    tab.open_file(tab.record().seated().into());
    tab.handle(Command::Study(study::Command::Open));
    assert!(tab.record().is_over() && !tab.requests().is_empty());

    elsewhere.tab().restore(&tab.back_up()).unwrap();
    let restored = elsewhere.tab();
    assert!(
        Format::Sgf
            .write(&restored.store().get(&id).unwrap().to_file())
            .unwrap()
            .contains("RU[Renju]")
    );
    assert_eq!(elsewhere.games().len(), 2);
}

#[test]
fn going_to_play_from_such_a_record_returns_to_my_own_game() {
    let mut tab = Browser::default().against(Opponent::Local);
    play(&mut tab, "2,2");
    import(&mut tab, RENJU);
    tab.handle(Command::Play(Resume));
    assert!(matches!(tab.view().status, Status::Play(_)));
    assert_eq!(board(&tab), ".../.X./...");
}

#[test]
fn a_record_keeps_its_names_date_and_result() {
    for (result, ending) in [("RE[W+R]", "resign"), ("RE[W+T]", "time")] {
        let browser = Browser::default();
        let mut tab = browser.tab();
        for name in ["Cy", "Ann"] {
            import(&mut tab, &format!("(;SZ[15]PB[{name}]PW[Bob]DT[2026-10-09]{result};B[hh])"));
        }
        let mut tab = browser.reload(&tab);
        tab.handle(Command::Study(study::Command::Open));
        let record = tab.view().record;
        let text = ENGLISH.on(record.rules());
        assert_eq!((record.outcome(), browser.games().len()), (Some(Outcome::Win(Player::O)), 2));
        assert_eq!(text.title(record), "Five in a row · Ann – Bob");
        assert!(text.recorded_ending(record).unwrap().contains(ending));
        let exported = Format::Sgf.write(&record.to_file()).unwrap();
        assert!(exported.contains(&format!("PB[Ann]PW[Bob]DT[2026-10-09]{result}")), "{exported}");
    }
}
