//! Games with a friend by link, and which game a link, a file or a backup is.

use noughts_app::import::{LinkConflict, LinkOutcome, OnConflict};
use noughts_app::message::Message;
use noughts_app::modes::Command;
use noughts_app::modes::play::Command::Undo;
use noughts_app::record::{NextStep, NotAllowed, Opponent};
use noughts_app::session::{GameCommand, Session};
use noughts_formats::files::{self, Format, link};
use noughts_formats::variations::Node;
use noughts_game::{Player, Rules};

use crate::browser::{Browser, board, outline, play, points, send};
use crate::stored_samples::{BACKUP_3, STORAGE_3};
use crate::{move_to, new_game, seated};

/// X and O after two moves, when X has the turn.
fn friends(of_x: &Browser, of_o: &Browser) -> (Session, Session) {
    let (mut x, mut o) = (of_x.against(Opponent::Friend), of_o.tab());
    play(&mut x, "1,1");
    send(&mut x, &mut o);
    play(&mut o, "2,1");
    send(&mut o, &mut x);
    (x, o)
}

#[test]
fn two_friends_play_one_game_by_links() {
    let (here, there) = (Browser::default(), Browser::default());
    let (mut ann, mut bob) = (here.against(Opponent::Friend), there.tab());
    assert_eq!(
        ann.handle(Command::Hint),
        Some(Message::Refused(NotAllowed::UnfairToFriend.into()))
    );
    play(&mut ann, "3,3");
    ann.handle(Command::Play(Undo));
    play(&mut ann, "1,1");
    assert_eq!(ann.record().next_step(), Some(NextStep::Invite));
    send(&mut ann, &mut bob);
    assert_eq!((ann.record().next_step(), bob.record().side()), (Some(NextStep::Wait), Player::O));
    assert_eq!(ann.handle(move_to("3,3")), Some(Message::Refused(NotAllowed::FriendsTurn.into())));
    assert_eq!(
        ann.handle(Command::Play(Undo)),
        Some(Message::Refused(NotAllowed::UnfairToFriend.into()))
    );

    let mut links = Vec::new();
    for (o, x) in [("2,1", "1,2"), ("2,2", "1,3")] {
        play(&mut bob, o);
        assert_eq!(bob.record().next_step(), Some(NextStep::Send));
        send(&mut bob, &mut ann);
        play(&mut ann, x);
        links.push(send(&mut ann, &mut bob));
    }
    assert_eq!(bob.open_link(&links[0], OnConflict::Refuse), Ok(LinkOutcome::Outdated));
    bob.open_link(&links[1], OnConflict::Refuse).unwrap();
    assert_eq!([points(&ann), points(&bob)], [[1, 0, 0], [0, 0, 1]]);
    assert_eq!([here.games(), there.games()], [["XXX/OO./..."]; 2]);
    assert_eq!([ann.record().next_step(), bob.record().next_step()], [None; 2]);
}

#[test]
fn a_backup_does_not_duplicate_a_game_that_a_link_has_brought() {
    let (mut x, mut o) = friends(&Browser::default(), &Browser::default());
    let backup = o.back_up();
    play(&mut x, "1,2");
    let elsewhere = Browser::default();
    let mut tab = elsewhere.open(&x.record().link());
    tab.restore(&backup).unwrap();
    assert_eq!((elsewhere.games(), tab.record().side()), (vec!["XX./O../...".into()], Player::O));
}

#[test]
fn a_backup_does_not_duplicate_a_live_game() {
    let browser = Browser::with_contents(STORAGE_3);
    let games = browser.games();
    browser.tab().restore(&BACKUP_3.replace("\"id\":\"live-", "\"id\":\"other-")).unwrap();
    assert_eq!(browser.games(), games);
}

#[test]
fn undoing_a_deletion_does_not_duplicate_a_game_whose_link_was_opened_again() {
    for (side, moves) in [(Player::X, "1,1"), (Player::O, "")] {
        let browser = Browser::default();
        let mut tab = browser.tab();
        tab.handle_game(new_game(Rules::CLASSIC, Opponent::Friend, side));
        moves.split_whitespace().for_each(|cell| play(&mut tab, cell));
        let invitation = send(&mut tab, &mut Browser::default().tab());
        tab.handle_game(GameCommand::Delete(tab.record().id.clone()));
        tab.open_link(&invitation, OnConflict::Refuse).unwrap();
        tab.handle_game(GameCommand::Undelete);
        assert_eq!((browser.games().len(), tab.record().side()), (1, side));
    }
}

#[test]
fn a_downloaded_game_comes_back_as_the_same_game_and_still_counts() {
    for format in [Format::Toml, Format::Sgf] {
        let browser = Browser::default();
        let (mut x, mut o) = friends(&browser, &Browser::default());
        let id = x.record().id.clone();
        let download = |tab: &Session| {
            let text = format.write(&tab.record().to_file()).unwrap();
            files::read(&text, Default::default()).unwrap()
        };
        x.open_file(download(&x));
        assert_eq!((&x.record().id, browser.games().len()), (&id, 1));

        let mut elsewhere = Browser::default().tab();
        elsewhere.open_file(download(&x));
        play(&mut elsewhere, "1,2");
        send(&mut elsewhere, &mut o);
        play(&mut o, "2,2");
        send(&mut o, &mut elsewhere);
        play(&mut elsewhere, "1,3");
        x.open_file(download(&elsewhere));
        assert_eq!((browser.games(), points(&x)), (vec!["XXX/OO./...".into()], [1, 0, 0]));
    }
}

#[test]
fn a_look_at_my_own_invitation_in_another_browser_does_not_make_me_the_friend() {
    let (mut x, mut o) = (Browser::default().against(Opponent::Friend), Browser::default().tab());
    play(&mut x, "1,1");
    let second_browser = Browser::default();
    let mut second = second_browser.open(&send(&mut x, &mut o));
    play(&mut o, "2,2");
    send(&mut o, &mut second);
    let state = |tab: &Session| (tab.record().side(), tab.record().next_step());
    assert_eq!(state(&second), (Player::X, Some(NextStep::Move)));
    assert_eq!(state(&o), (Player::O, Some(NextStep::Wait)));
    assert_eq!(second_browser.games().len(), 1);
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let (mut x, mut o) = friends(&Browser::default(), &Browser::default());
    play(&mut x, "1,2");
    let (whole, before) = (x.record().link(), o.record().clone());
    for length in "#game=".len()..whole.len() {
        let cut = &whole[..length];
        assert!(o.open_link(cut, OnConflict::Refuse).is_err(), "{cut}");
        assert_eq!(o.record(), &before);
    }
}

#[test]
fn a_link_that_changes_earlier_moves_or_moves_for_me_needs_my_consent() {
    for (moves, conflict, accepted, variations) in [
        (
            "3,3 2,1 1,2",
            LinkConflict::ChangesEarlierMoves,
            ".X./O../..X",
            " (3,3 2,1 1,2) (1,1 2,1)",
        ),
        ("1,1 2,1 1,2 3,3 3,1", LinkConflict::MovesForThePlayer, "XX./O../X.O", ""),
    ] {
        let browser = Browser::default();
        let (x, mut o) = friends(&Browser::default(), &browser);
        let tag = link::tag_of(&x.record().link()).unwrap();
        let forged = link::write_tagged(&seated("human", "human", moves), &tag);
        assert_eq!(o.open_link(&forged, OnConflict::Refuse), Ok(LinkOutcome::Conflict(conflict)));
        assert_eq!(browser.games(), ["X../O../..."]);

        assert_eq!(o.open_link(&forged, OnConflict::Accept), Ok(LinkOutcome::Opened));
        let o = browser.reload(&o);
        assert_eq!((board(&o), browser.games().len()), (accepted.into(), 1));
        assert_eq!(outline(&o.record().variations, Node::START), variations);
    }
}
