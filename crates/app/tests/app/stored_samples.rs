//! The samples in tests/data stand for all that a release has stored, and must open for good.

use noughts_app::modes::{Command, Status, challenge};
use noughts_app::record::{GameKind, GameRecord, LiveAction, NextStep, Opponent, Scoring};
use noughts_app::session::{GameCommand, Session};
use noughts_app::store::Storage;
use noughts_formats::info::RecordedResult;
use noughts_formats::notation::Notation;
use noughts_formats::variations::Node;
use noughts_game::{Level, Outcome, Player, Rules};
use serde_json::{Value, json};

use crate::browser::{Browser, board, outline, points, think};
use crate::{challenge_status, study_status};

pub const STORAGE_2: &str = include_str!("../../../../tests/data/storage-2.json");
pub const BACKUP_2: &str = include_str!("../../../../tests/data/backup-2.json");
pub const STORAGE_3: &str = include_str!("../../../../tests/data/storage-3.json");
pub const BACKUP_3: &str = include_str!("../../../../tests/data/backup-3.json");

/// One browser with the storage, and one in which the backup has been restored.
fn browsers(storage: &str, backup: &str) -> [Browser; 2] {
    let restored = Browser::default();
    assert!(restored.tab().restore(backup).unwrap().is_complete());
    [Browser::with_contents(storage), restored]
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn format_2_and_its_backup_open_whole() {
    assert_eq!(Browser::with_contents(STORAGE_2).tab().record().id, "31280ae7d568");
    for browser in browsers(STORAGE_2, BACKUP_2) {
        let games = ["O../.X./...", "X..../...../...../...../....O", "XXX/OO./..."];
        assert_eq!(browser.games(), games);
        assert_eq!(parse(&browser.tab().back_up())["progress"], parse(BACKUP_2)["progress"]);
        assert_eq!(points(&browser.against(Opponent::Computer(Level::Hard))), [1, 0, 0]);

        let store = browser.store();
        let studied = store.get("31280ae7d568").unwrap();
        assert_eq!(outline(&studied.variations, Node::START), " 1,1<five> (5,5) (2,2)");
        assert_eq!(studied.changed, 1798883139509);
        let by_link = store.get("3c03ac8ee0b9").unwrap();
        assert_eq!((by_link.side(), by_link.next_step()), (Player::O, Some(NextStep::Send)));
        assert!(by_link.link().starts_with("#game=abc-"));
    }
}

/// Opens a game of format 2 that has these fields besides the usual ones, and stores it again.
fn from_format_2(fields: Value) -> GameRecord {
    let mut game = json!({"format": 2, "id": "a", "changed": 5, "link": "#moves=1,1+2,2",
        "undone": 0, "turn": null, "opponent": "device", "side": "X", "tally": "open"});
    game.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let (browser, elsewhere) = (Browser::default(), Browser::default());
    browser.set("noughts:game:a", &game.to_string()).unwrap();
    elsewhere.tab().restore(&browser.tab().back_up()).unwrap();
    elsewhere.store().get("a").unwrap().clone()
}

#[test]
fn a_live_game_of_format_2_keeps_its_seat_its_unsent_move_and_its_ending() {
    let live = |end| {
        json!({"id": "k", "token": "secret", "is_full": true, "end": end,
            "score": {"x": 2, "o": 1, "draws": 0}})
    };
    let record = from_format_2(
        json!({"opponent": "friend", "side": "O", "sent": 1, "live": live(Value::Null)}),
    );
    let game = record.live().unwrap();
    assert_eq!((game.token.as_deref(), game.side, game.score.x), (Some("secret"), Player::O, 2));
    assert_eq!(game.unsent, Some(LiveAction::Move { row: 1, column: 1 }));
    assert_eq!(record.whole_game().moves().len(), 1);

    let end = json!(["X", "resignation"]);
    let record =
        from_format_2(json!({"opponent": "friend", "tally": "won", "sent": 2, "live": live(end)}));
    assert_eq!(record.info.result, Some(RecordedResult::WinByResignation(Player::X)));
    assert_eq!(record.scored_outcome(), Some(Outcome::Win(Player::X)));
}

#[test]
fn a_record_of_format_2_keeps_its_rule() {
    for (link, tally) in [
        ("#moves=1,1", "unplayed"),
        ("#moves=", "unplayed"),
        ("#moves=1,1+2,1+1,2+2,2+1,3", "uncounted"),
    ] {
        let record = from_format_2(json!({"link": link, "tally": tally, "rule": "Renju"}));
        assert_eq!(record.unsupported_rule().unwrap().printable(), "Renju");
    }
}

#[test]
fn format_3_and_its_backup_open_whole() {
    for browser in browsers(STORAGE_3, BACKUP_3) {
        let mut tab = browser.tab();
        assert_eq!(parse(&tab.back_up()), parse(BACKUP_3));

        let store = browser.store();
        let get = |id| store.get(id).unwrap();
        assert_eq!((store.records().count(), store.unreadable_count()), (8, 0));
        assert_eq!(get("local").kind, GameKind::Local { first_player: Player::O });
        let move_counts =
            [&get("local").game, &get("local").whole_game()].map(|it| it.moves().len());
        assert_eq!(move_counts, [2, 3]);
        assert_eq!(outline(&get("local").variations, Node::START), " 1,1<corner> (2,2 3,3) (1,2)");
        assert_eq!((get("given").given_moves, get("given").scoring), (1, Scoring::Uncounted));
        assert_eq!(get("link").next_step(), Some(NextStep::Wait));
        let live = get("live-k").live().unwrap();
        assert_eq!(
            (live.token.as_deref(), live.unsent),
            (Some("secret"), Some(LiveAction::Resign))
        );
        assert_eq!(get("live-w").info.result, Some(RecordedResult::WinOnTime(Player::X)));
        assert_eq!(get("record").info.x_name.as_deref(), Some("Ann"));
        assert_eq!(get("record").notation, Some(Notation::Letters));
        assert_eq!(get("renju").unsupported_rule().unwrap().printable(), "Renju");

        tab.handle_game(GameCommand::Load("lost".into()));
        assert_eq!((points(&tab), tab.mistakes_left()), ([2, 0, 2], 0));
        let progress = tab.progress();
        assert_eq!((progress.stars("fork"), progress.puzzles(Rules::CLASSIC).solved()), (3, 4));
        tab.handle(Command::Challenge(challenge::Command::Puzzles(None)));
        think(&mut tab);
        assert_eq!(board(&tab), "X../O../...");
    }
}

/// A tab keeps its bookmark in `sessionStorage`. The sample has one of each kind under `tab:`.
fn tab_with_bookmark(name: &str) -> Session {
    let browser = Browser::with_contents(STORAGE_3);
    browser.start(browser.get(&format!("tab:{name}")), None).0
}

#[test]
fn every_kind_of_bookmark_of_format_3_opens() {
    assert_eq!(Browser::with_contents(STORAGE_3).tab().record().id, "link");
    assert_eq!(board(&tab_with_bookmark("unlisted")), ".../.X./...");
    let unsaved = tab_with_bookmark("unsaved");
    assert_eq!((board(&unsaved), unsaved.is_listed()), ("..X/.../...".into(), true));
    let study = tab_with_bookmark("study");
    assert_eq!((board(&study), study_status(&study).depth), ("XO./.../...".into(), 2));
    let Status::Editor(editor) = tab_with_bookmark("editor").view().status else {
        panic!("another mode is on")
    };
    assert_eq!(editor.position.unwrap().to_string(), ".X./.../...");
    assert!(matches!(
        challenge_status(&tab_with_bookmark("lesson")).source,
        challenge::SourceStatus::Lesson { task: 1, .. }
    ));
}
