//! What a player reads when the network or the server fails at an awkward moment.

use noughts_app::live::LiveUpdate;
use noughts_app::record::LiveAction;
use noughts_app::session::NewVisitor;
use noughts_game::Player;
use noughts_protocol::{GameResult, OfferKind, TimeControl};

use super::server::SteppedServer;
use super::tab::{Browser, Network, Tab, english};
use super::world::{GUEST, HOST, World};

const CLOCK: Option<TimeControl> = Some(TimeControl { seconds: 30, increment: 0 });

/// After these moves, X wins with 1,3.
const X_CAN_WIN: &str = "1,1 2,1 1,2 2,2";

const NOT_CONFIRMED: &str = "No connection. Trying again… The server has not confirmed it yet.";

impl World {
    /// Returns a world in which these moves have been made, and the id of its game.
    fn after(moves: &str, clock: Option<TimeControl>) -> (Self, String) {
        let (mut world, id) = Self::with_game(0, clock, Network::GOOD);
        for (cell, tab) in moves.split_whitespace().zip([HOST, GUEST].into_iter().cycle()) {
            world.tabs[tab].tap(cell);
            world.wait(1);
        }
        (world, id)
    }

    /// Has a player do something, and gives it a second to arrive.
    fn act(&mut self, tab: usize, action: LiveAction) {
        assert!(self.tabs[tab].session.record().allows_live(action));
        self.tabs[tab].session.send_live(action);
        self.wait(1);
    }
}

impl Tab {
    /// Returns what the list says of a game, and whether the game counts towards the badge.
    fn in_list(&self, game_id: &str) -> (String, bool) {
        let record = self.listed(game_id).unwrap();
        (english().state_in_list(record), record.waits_for_player())
    }

    fn last_failure(&self) -> Option<String> {
        let LiveUpdate::ActionFailed(action) = self.updates.last()? else { return None };
        Some(english().failed_action(*action))
    }
}

fn accept(to: OfferKind) -> LiveAction {
    LiveAction::Answer { to, yes: true }
}

#[test]
fn a_winning_move_without_a_network_is_shown_as_unsent_with_a_warning_of_the_clock() {
    let (mut world, id) = World::after(X_CAN_WIN, CLOCK);
    world.tabs[HOST].network = Network::OFFLINE;
    world.tabs[HOST].tap("1,3");
    for _ in ["before a reload", "after it"] {
        world.wait(2);
        let host = &mut world.tabs[HOST];
        assert_eq!(host.state_of_play(), "Sending your move…");
        assert_eq!(host.in_list(&id), ("Sending your move…".into(), false));
        assert_eq!(host.news().unwrap(), format!("{NOT_CONFIRMED} Your clock may be running!"));
        host.reload_page();
    }

    world.wait(30);
    world.tabs[HOST].network = Network::GOOD;
    world.wait(2);
    let host = &world.tabs[HOST];
    assert_eq!(host.state_of_play(), "Your friend wins.");
    assert_eq!(host.news().unwrap(), "Your time ran out.");
    assert_eq!(
        host.last_failure().unwrap(),
        "The game changed before your move arrived, so it was not made."
    );
}

#[test]
fn a_winning_move_is_a_win_once_the_server_has_it() {
    let (mut world, _) = World::after(X_CAN_WIN, None);
    world.tabs[HOST].network = Network::LOSES_REPLIES;
    world.tabs[HOST].tap("1,3");
    world.wait(3);
    assert_eq!(world.tabs[GUEST].state_of_play(), "Your friend wins.");
    assert_eq!(world.tabs[HOST].state_of_play(), "Sending your move…");
    assert_eq!(world.tabs[HOST].news().unwrap(), NOT_CONFIRMED);

    world.tabs[HOST].network = Network::GOOD;
    world.wait(2);
    let host = &world.tabs[HOST];
    assert_eq!(host.state_of_play(), "You win!");
    assert_eq!((host.news(), host.last_failure()), (None, None));
}

#[test]
fn a_player_who_is_offline_during_the_friends_turn_is_warned_of_the_clock_too() {
    let (mut world, _) = World::after(X_CAN_WIN, CLOCK);
    world.tabs[GUEST].network = Network::OFFLINE;
    world.tabs[HOST].tap("3,3");
    world.wait(15);
    let warning = "No connection. Trying again… Your clock may be running!";
    assert_eq!(world.tabs[GUEST].news().unwrap(), warning);
}

#[test]
fn the_failure_to_send_one_move_is_not_reported_of_the_next() {
    let (mut world, _) = World::after("", None);
    world.tabs[HOST].network = Network::LOSES_REPLIES;
    world.tabs[HOST].tap("1,1");
    world.step();
    world.tabs[HOST].network = Network::GOOD;
    world.tabs[GUEST].tap("2,2");
    world.step();
    assert_eq!(world.tabs[HOST].state_of_play(), "Your turn");
    world.tabs[HOST].tap("3,3");
    assert_eq!(world.tabs[HOST].news(), None);
}

#[test]
fn a_first_move_still_arrives_if_the_friend_joins_while_it_is_on_its_way() {
    let (mut world, _) = World::after("", None);
    let rules = world.tabs[HOST].session.record().rules();
    world.tabs[HOST].session.live_client_mut().create(rules, Player::X, None);
    world.wait(1);
    let id = world.tabs[HOST].session.record().live().unwrap().id.clone();
    world.tabs[HOST].network = Network::OFFLINE;
    world.tabs[HOST].tap("2,2");
    world.open_tab(Browser::default(), &id);
    world.tabs[HOST].network = Network::GOOD;
    world.wait(3);
    assert_eq!(world.latest(&id).moves, ["2,2"]);
}

#[test]
fn an_offline_resignation_is_shown_as_unsent_and_survives_a_reload() {
    let (mut world, id) = World::after("1,1", None);
    world.tabs[HOST].network = Network::OFFLINE;
    world.act(HOST, LiveAction::Resign);
    world.tabs[HOST].reload_page();
    world.wait(1);
    assert_eq!(world.tabs[HOST].state_of_play(), "Sending your resignation…");
    assert_eq!(world.tabs[HOST].news().unwrap(), NOT_CONFIRMED);

    world.tabs[HOST].network = Network::GOOD;
    world.wait(2);
    assert_eq!(world.latest(&id).result, Some(GameResult::O));
    assert_eq!(world.tabs[HOST].news().unwrap(), "You resigned.");
}

#[test]
fn an_offline_resignation_does_not_fire_after_the_game_has_gone_on() {
    let (mut world, id) = World::after("1,1", None);
    world.tabs[HOST].network = Network::OFFLINE;
    world.act(HOST, LiveAction::Resign);
    world.tabs[GUEST].tap("2,2");
    world.wait(1);
    world.tabs[HOST].network = Network::GOOD;
    world.wait(10);
    assert_eq!(world.latest(&id).result, None);
    assert_eq!(world.tabs[HOST].state_of_play(), "Your turn");
    assert_eq!(
        world.tabs[HOST].last_failure().unwrap(),
        "The game changed before your resignation arrived, so you have not resigned."
    );
}

#[test]
fn a_takeback_whose_reply_is_lost_takes_back_one_move() {
    let (mut world, id) = World::after("1,1 2,2 3,3", None);
    world.tabs[HOST].network = Network::LOSES_REPLIES;
    world.act(HOST, LiveAction::Offer(OfferKind::Takeback));
    assert_eq!(world.tabs[GUEST].news().unwrap(), "May your friend take a move back?");
    world.act(GUEST, accept(OfferKind::Takeback));
    world.wait(5);
    world.tabs[HOST].network = Network::GOOD;
    world.wait(5);
    assert_eq!(world.latest(&id).moves, ["1,1", "2,2"]);
    assert_eq!(world.tabs[GUEST].news(), None);
    assert_eq!(world.tabs[HOST].state_of_play(), "Your turn");
}

#[test]
fn two_who_ask_for_a_rematch_at_once_have_agreed() {
    let (mut world, id) = World::after("1,1 2,1 1,2 2,2 1,3", None);
    world.tabs[HOST].session.send_live(LiveAction::Offer(OfferKind::Rematch));
    world.act(GUEST, LiveAction::Offer(OfferKind::Rematch));
    assert!(world.latest(&id).next.is_some());
    assert_eq!(world.tabs[GUEST].state_of_play(), "Your turn");
    assert_eq!(world.tabs[HOST].state_of_play(), "Your friend's turn");
}

#[test]
fn a_rematch_reaches_an_asker_who_is_in_another_game() {
    let (mut world, id) = World::after("1,1 2,1 1,2 2,2 1,3", None);
    world.act(GUEST, LiveAction::Offer(OfferKind::Rematch));
    world.tabs[GUEST].go_to_another_game();
    world.act(HOST, accept(OfferKind::Rematch));
    world.wait(4);
    let rematch = world.latest(&id).next.as_ref().unwrap();
    assert_eq!(world.tabs[GUEST].in_list(rematch), ("Your turn".into(), true));
    assert!(world.tabs[GUEST].session.record().live().is_none());
}

#[test]
fn a_friends_question_gives_a_badge() {
    for (moves, kind) in
        [("1,1 2,2", OfferKind::Takeback), ("1,1 2,1 1,2 2,2 1,3", OfferKind::Rematch)]
    {
        let (mut world, id) = World::after(moves, None);
        world.tabs[GUEST].go_to_another_game();
        assert!(!world.tabs[GUEST].listed(&id).unwrap().waits_for_player());
        world.act(HOST, LiveAction::Offer(kind));
        world.wait(4);
        assert_eq!(world.tabs[GUEST].in_list(&id), ("Your friend has a question".into(), true));
    }
}

#[test]
fn following_a_series_leaves_the_dates_of_its_finished_games() {
    let (mut world, first) = World::after("1,1", None);
    let mut dates = Vec::new();
    let mut id = first.clone();
    for _ in 0..2 {
        world.act(HOST, LiveAction::Resign);
        dates.push((id.clone(), world.tabs[HOST].listed(&id).unwrap().changed));
        world.act(HOST, LiveAction::Offer(OfferKind::Rematch));
        world.act(GUEST, accept(OfferKind::Rematch));
        id = world.latest(&id).next.clone().unwrap();
    }
    world.tabs[HOST].reload_page();
    world.tabs[HOST].session.open_live(&first, NewVisitor::Joins).unwrap();
    world.wait(3);
    assert_eq!(world.tabs[HOST].session.record().live().unwrap().id, id);
    for (id, date) in dates {
        assert_eq!(world.tabs[HOST].listed(&id).unwrap().changed, date);
    }
}

#[test]
fn a_game_that_the_server_no_longer_has_is_not_your_turn() {
    let (mut world, id) = World::after("1,1", None);
    world.tabs[GUEST].go_to_another_game();
    assert_eq!(world.tabs[GUEST].in_list(&id), ("Your turn".into(), true));
    world.server = SteppedServer::new();
    world.act(HOST, LiveAction::Resign);
    world.wait(4);
    for tab in &world.tabs {
        assert_eq!(tab.in_list(&id), ("No longer on the server".into(), false));
    }
    let host = &world.tabs[HOST];
    assert_eq!(host.state_of_play(), "No longer on the server");
    assert_eq!(host.news().unwrap(), "The server no longer has this game. You can still study it.");
    // Otherwise it would fire if the server ever got the game back.
    assert_eq!(host.session.record().live().unwrap().unsent, None);
}

#[test]
fn clocks_stand_still_while_the_server_is_down() {
    let (mut world, id) = World::after("1,1 2,2", CLOCK);
    let at_start = world.tabs[HOST].status().clocks.unwrap();
    world.wait(2);
    assert_eq!(world.tabs[HOST].status().clocks.unwrap().x, at_start.x - 2_000);

    world.is_server_up = false;
    world.wait(15);
    let frozen = world.tabs[HOST].status().clocks.unwrap();
    world.wait(60);
    assert_eq!(world.tabs[HOST].status().clocks.unwrap(), frozen);
    assert!(frozen.x >= at_start.x - 2_000);
    assert!(world.tabs[HOST].news().unwrap().starts_with("No connection."));

    world.is_server_up = true;
    world.wait(2);
    assert_eq!(world.tabs[HOST].status().clocks, world.server.state(&id).unwrap().clocks);
    assert_eq!(
        (world.tabs[HOST].state_of_play().as_str(), world.tabs[HOST].news()),
        ("Your turn", None)
    );
}

#[test]
fn clocks_stand_still_while_requests_get_neither_a_reply_nor_an_error() {
    let (mut world, _) = World::after("1,1 2,2", CLOCK);
    world.tabs[HOST].network = Network { max_delay_ms: u32::MAX.into(), ..Network::OFFLINE };
    world.wait(40);
    let status = world.tabs[HOST].status();
    assert!(!status.is_connected);
    assert!(status.clocks.unwrap().x > 25_000);
}

#[test]
fn without_websockets_a_move_arrives_within_a_second_and_nobody_is_shown_as_away() {
    let (mut world, _) = World::after("", None);
    world.tabs[GUEST].network = Network::NO_SOCKETS;
    world.tabs[GUEST].reload_page();
    for (host_move, guest_move) in [("1,1", "2,2"), ("3,3", "1,2"), ("3,2", "3,1")] {
        world.wait(7);
        assert_eq!((world.tabs[HOST].news(), world.tabs[GUEST].news()), (None, None));
        world.tabs[HOST].tap(host_move);
        world.wait(1);
        assert_eq!(world.tabs[GUEST].state_of_play(), "Your turn");
        world.tabs[GUEST].tap(guest_move);
    }

    world.tabs[GUEST].go_to_another_game();
    world.wait(6);
    assert_eq!(world.tabs[HOST].news().unwrap(), "Your friend is away for now.");
}

#[test]
fn a_request_for_a_rematch_that_was_declined_unheard_is_not_made_again() {
    let (mut world, id) = World::after("1,1 2,1 1,2 2,2 1,3", None);
    world.tabs[HOST].network = Network::LOSES_REPLIES;
    world.act(HOST, LiveAction::Offer(OfferKind::Rematch));
    world.act(GUEST, LiveAction::Answer { to: OfferKind::Rematch, yes: false });
    world.act(GUEST, LiveAction::Offer(OfferKind::Rematch));
    world.tabs[HOST].network = Network::GOOD;
    world.wait(3);
    assert_eq!(world.latest(&id).next, None);
    assert_eq!(world.tabs[HOST].news().unwrap(), "Your friend wants to play again. Do you?");
}

#[test]
fn a_move_that_was_taken_back_on_another_device_is_not_made_again() {
    let (mut world, id) = World::after("1,1 2,2", None);
    let laptop = world.tabs.len();
    world.tabs.push(Tab::new(Browser::default(), None));
    let backup = world.tabs[HOST].session.back_up();
    world.tabs[laptop].session.restore(&backup).unwrap();
    world.tabs[laptop].session.open_live(&id, NewVisitor::Joins).unwrap();

    world.tabs[HOST].network = Network::LOSES_REPLIES;
    world.tabs[HOST].tap("3,3");
    world.wait(1);
    world.act(laptop, LiveAction::Offer(OfferKind::Takeback));
    world.act(GUEST, accept(OfferKind::Takeback));
    world.tabs[HOST].network = Network::GOOD;
    world.wait(3);
    assert_eq!(world.latest(&id).moves, ["1,1", "2,2"]);
    assert_eq!(world.tabs[HOST].state_of_play(), "Your turn");
}

#[test]
fn a_game_goes_on_from_where_a_restored_server_has_it() {
    let (mut world, _) = World::after("1,1 2,2", None);
    let backup = world.server.backup();
    world.tabs[HOST].tap("3,3");
    world.wait(1);
    world.server = backup;
    world.tabs[GUEST].tap("1,2");
    world.wait(15);
    assert_eq!(world.tabs[HOST].state_of_play(), "Your turn");
    assert_eq!(world.tabs[GUEST].state_of_play(), "Your friend's turn");
    assert_eq!(
        world.tabs[GUEST].last_failure().unwrap(),
        "The game changed before your move arrived, so it was not made."
    );
}
