//! Links and records from outside, which must never change a game that is not theirs.

use noughts_app::library::Opponent;
use noughts_app::modes::play::Command::{Redo, Rematch, Resume, Retry, ShowValues, Undo};
use noughts_app::modes::{Command, Status, rescue, study};
use noughts_app::remark::{Refusal, Remark};
use noughts_app::saved::{self, Format};
use noughts_app::seat::Seat;
use noughts_app::setup::Setup;
use noughts_app::sitting::Sitting;
use noughts_game::{Player, Rules};

use crate::tabs::{Browser, board, play, points, think};
use crate::{ENGLISH, mark};

/// X has six in a row, which wins by our normal rule and loses in renju.
const RENJU: &str =
    "(;SZ[15]RU[Renju];B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da])";

fn import(tab: &mut Sitting, record: &str) {
    tab.open_game(saved::read(record, Default::default()).unwrap());
}

fn start(browser: &Browser, opponent: Opponent) -> Sitting {
    let mut tab = browser.tab();
    tab.start(Setup::new(Rules::CLASSIC, opponent, Player::X));
    tab
}

#[test]
fn somebody_elses_link_with_the_same_opening_leaves_my_game_and_score_alone() {
    let best = Opponent::Computer(Seat::named("best").unwrap().level().unwrap());
    for opponent in [best, Opponent::Device] {
        let browser = Browser::default();
        let mut tab = start(&browser, opponent);
        // The centre is the only reply that holds, so the computer makes it too.
        play(&mut tab, if opponent == best { "1,1" } else { "1,1 2,2" });
        think(&mut tab);
        let (mine, link) = (tab.entry().clone(), tab.link());
        for more in ["", "+1,2+1,3", "+1,2+1,3+2,1+3,1"] {
            tab.open_link(&format!("{link}{more}")).unwrap();
            assert_ne!(tab.entry().id, mine.id, "{more}");
        }
        assert!(tab.entry().is_over());
        assert_eq!(browser.tab().library().get(&mine.id), Some(&mine));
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
        let link = tabs[0].link();
        tabs[0].note_sent(&link);
        tabs[1].open_link(&link).unwrap();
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
        let record = tab.entry().clone();
        let mut tab = browser.reload(&tab);
        for _ in 0..undone {
            tab.obey(Command::Play(Undo));
        }
        play(&mut tab, cell);
        assert_eq!(board(&tab), copy);
        assert_eq!(browser.tab().library().get(&record.id), Some(&record));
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
        tab.obey(Command::Study(study::Command::Show(moves)));
        let view = tab.session().view();
        assert_eq!((view.game.moves().len(), view.board.awaits_a_move), (moves, false));
        assert!(view.caption(ENGLISH.on(view.board.rules())).unwrap().contains("\"Renju\""));
        assert_eq!(tab.session().requests(), []);
    }
    let refused = Some(Remark::Refused(Refusal::UnsupportedRule));
    let in_play = [Undo, Redo, Retry, Rematch, ShowValues(true)].map(Command::Play);
    for command in in_play.into_iter().chain([mark("3,3"), Command::Rescue(rescue::Command::Open)])
    {
        assert_eq!(tab.obey(command), refused);
    }
    assert_eq!(tab.play_from_here(Player::X, Opponent::Device), refused);
    assert!(matches!(tab.obey(Command::Hint), Some(Remark::Refused(_))));
    assert_eq!(tab.entry().outcome(tab.session().own_game().game.position()), None);
}

#[test]
fn such_a_record_keeps_its_rule_beside_a_plain_copy_and_in_a_backup() {
    let (browser, elsewhere) = (Browser::default(), Browser::default());
    let mut tab = browser.tab();
    import(&mut tab, RENJU);
    let id = tab.entry().id.clone();
    tab.open_game(tab.as_plain_game());
    tab.obey(Command::Study(study::Command::Open));
    assert!(tab.entry().is_over() && !tab.session().requests().is_empty());

    elsewhere.tab().restore(&tab.back_up()).unwrap();
    let restored = elsewhere.tab();
    assert!(
        restored.library().get(&id).unwrap().export(Format::Sgf).unwrap().contains("RU[Renju]")
    );
    assert_eq!(elsewhere.games().len(), 2);
}

#[test]
fn going_to_play_from_such_a_record_returns_to_my_own_game() {
    let mut tab = start(&Browser::default(), Opponent::Device);
    play(&mut tab, "2,2");
    import(&mut tab, RENJU);
    tab.obey(Command::Play(Resume));
    assert!(matches!(tab.session().view().status, Status::Play(_)));
    assert_eq!(board(&tab), ".../.X./...");
}
