//! Players who act at random on a network that changes at random, and what must hold all the same.

use std::collections::HashMap;

use noughts_app::live::LiveUpdate;
use noughts_app::modes::Command;
use noughts_app::record::{GameRecord, LiveAction};
use noughts_app::session::NewVisitor;
use noughts_game::{Cell, Outcome};
use noughts_protocol::{GameState, OfferKind, TimeControl};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::tab::{Browser, Network};
use super::world::{GUEST, HOST, STEP_MS, World};

const SEEDS: u64 = 20;
const STEPS_PER_SEED: usize = 600;

/// This is long enough for every late message to arrive, and for a running clock to run out.
const SECONDS_TO_SETTLE: u64 = 60;
const CLOCK: TimeControl = TimeControl { seconds: 20, increment: 0 };

const NETWORKS: [Network; 7] = [
    Network::GOOD,
    Network::NO_SOCKETS,
    Network::OFFLINE,
    Network::LOSES_REPLIES,
    Network::BAD,
    Network::BAD,
    Network { allows_sockets: false, ..Network::BAD },
];

/// What a player has done, and what was on their screen when they did it.
#[derive(Debug)]
struct Intention {
    action: LiveAction,
    version: u64,
    moves: Vec<String>,
}

struct Simulation {
    world: World,
    first_game: String,
    /// The last thing that each player did in each game, by token and game id, until the server
    /// carries it out.
    intentions: HashMap<(String, String), Intention>,
    /// The date that a finished game first had, by token and game id.
    end_dates: HashMap<(String, String), u64>,
    /// The actions that the server has carried out.
    carried_out: Vec<LiveAction>,
    reported_failures: usize,
}

#[test]
fn clients_show_only_what_the_server_has_confirmed_and_end_up_agreeing_with_it() {
    let mut carried_out = Vec::new();
    let mut reported_failures = 0;
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut simulation = Simulation::new(seed);
        for _ in 0..STEPS_PER_SEED {
            simulation.act_at_random();
            simulation.step();
        }
        simulation.settle();
        simulation.check_agreement();
        carried_out.extend(simulation.carried_out);
        reported_failures += simulation.reported_failures;
    }

    // The checks would prove little if the players never got this far.
    println!("{} actions carried out, {reported_failures} reported as failed", carried_out.len());
    assert!(reported_failures >= 10);
    let accept = |to| LiveAction::Answer { to, yes: true };
    for action in [LiveAction::Resign, accept(OfferKind::Takeback), accept(OfferKind::Rematch)] {
        let count = carried_out.iter().filter(|done| **done == action).count();
        assert!(count >= 10, "{action:?} happened only {count} times");
    }
}

impl Simulation {
    /// Starts with two players, a second tab in the host's browser, and a spectator.
    fn new(seed: u64) -> Self {
        let clock = seed.is_multiple_of(3).then_some(CLOCK);
        let (mut world, first_game) = World::with_game(seed, clock, Network::BAD);
        world.open_tab(world.tabs[HOST].browser.clone(), &first_game);
        world.open_tab(Browser::default(), &first_game);
        Self {
            world,
            first_game,
            intentions: HashMap::new(),
            end_dates: HashMap::new(),
            carried_out: Vec::new(),
            reported_failures: 0,
        }
    }

    fn act_at_random(&mut self) {
        let World { tabs, rng, history, is_server_up, .. } = &mut self.world;
        *is_server_up = rng.random_bool(if *is_server_up { 0.997 } else { 0.05 });
        for tab in tabs.iter_mut() {
            match rng.random_range(0..400) {
                0..10 => tab.network = *NETWORKS.choose(rng).unwrap(),
                10..13 => tab.reload_page(),
                13..15 => tab.go_to_another_game(),
                15..30 => {
                    let mut ids = history.iter().map(|versions| &versions[0].id);
                    if let Some(newest) = ids.rfind(|id| tab.listed(id).is_some()) {
                        tab.session.open_live(newest, NewVisitor::Joins).unwrap();
                    }
                }
                // The browser tells a tab that another one has written to the storage.
                30..80 => _ = tab.session.reload(),
                _ => {}
            }
        }
        for index in 0..self.world.tabs.len() {
            if self.world.rng.random_bool(0.3) {
                self.act_in_game(index);
            }
        }
    }

    fn act_in_game(&mut self, tab: usize) {
        let World { tabs, rng, .. } = &mut self.world;
        let session = &mut tabs[tab].session;
        let record = session.record();
        let cell = record.rules().cell(rng.random_range(0..3), rng.random_range(0..3)).unwrap();
        let yes = rng.random_bool(0.7);
        let action = match rng.random_range(0..40) {
            0 => LiveAction::Resign,
            1..5 => LiveAction::Offer(OfferKind::Takeback),
            5..9 => LiveAction::Offer(OfferKind::Rematch),
            9..16 => LiveAction::Answer { to: OfferKind::Takeback, yes },
            16..23 => LiveAction::Answer { to: OfferKind::Rematch, yes },
            _ => LiveAction::move_to(cell),
        };
        if !record.allows_live(action) {
            return;
        }
        let moves = written_moves(record);
        match action {
            LiveAction::Move { .. } => _ = session.handle(Command::Move(cell)),
            _ => session.send_live(action),
        }
        let live = session.record().live().unwrap();
        if live.unsent == Some(action) && written_moves(session.record()) == moves {
            let intention = Intention { action, version: live.version, moves };
            self.intentions.insert((live.token.clone().unwrap(), live.id.clone()), intention);
        }
    }

    fn step(&mut self) {
        self.world.step();
        self.check_changes_were_intended();
        self.check_reported_failures();
        self.check_records_are_confirmed();
        self.check_end_dates();
    }

    /// Repairs the network, and lets time pass in which nobody acts.
    fn settle(&mut self) {
        self.world.is_server_up = true;
        self.world.set_network(Network::GOOD);
        for _ in 0..SECONDS_TO_SETTLE * 1000 / STEP_MS {
            self.step();
            for tab in &mut self.world.tabs {
                tab.session.reload();
            }
        }
    }

    /// Each change on the server uses up one thing that a player did, in the position that they saw.
    fn check_changes_were_intended(&mut self) {
        for (request, before) in self.world.applied.drain(..) {
            let intention = self.intentions.remove(&(request.token.clone().unwrap(), before.id));
            let intention = intention.unwrap_or_else(|| panic!("nobody meant {request:?}"));
            let route = match intention.action {
                LiveAction::Move { .. } => "/moves",
                LiveAction::Resign => "/resign",
                LiveAction::Offer(_) => "/ask",
                LiveAction::Answer { .. } => "/answer",
            };
            assert!(request.path.ends_with(route), "{request:?} is not {intention:?}");
            assert_eq!(before.moves, intention.moves, "{request:?} came in another position");
            if matches!(intention.action, LiveAction::Resign | LiveAction::Answer { .. }) {
                assert_eq!(before.version, intention.version, "{request:?} came in a later state");
            }
            self.carried_out.push(intention.action);
        }
    }

    /// A player is never told that an action has failed if the server has carried it out.
    fn check_reported_failures(&mut self) {
        for update in self.world.tabs.iter_mut().flat_map(|tab| tab.updates.drain(..)) {
            assert_ne!(update, LiveUpdate::NoSuchGame);
            if let LiveUpdate::ActionFailed(action) = update {
                let is_undone = self.intentions.values().any(|it| it.action == action);
                assert!(is_undone, "{action:?} was carried out, and reported as failed");
                self.reported_failures += 1;
            }
        }
    }

    fn check_records_are_confirmed(&self) {
        for session in self.world.tabs.iter().map(|tab| &tab.session) {
            for record in session.store().records().chain([session.record()]) {
                let Some(live) = record.live() else { continue };
                let versions = self.world.versions(&live.id).unwrap();
                let confirmed = versions.iter().find(|state| state.version == live.version);
                assert_shows(record, confirmed.expect("the server never had this version"));
            }
        }
    }

    fn check_end_dates(&mut self) {
        for record in self.world.tabs.iter().flat_map(|tab| tab.session.store().records()) {
            if let Some(live) = record.live()
                && record.is_over()
            {
                let key = (live.token.clone().unwrap_or_default(), live.id.clone());
                let first = *self.end_dates.entry(key).or_insert(record.changed);
                assert_eq!(record.changed, first, "a finished game got another date");
            }
        }
    }

    /// Both players have every game of the series as the server has it, wherever they are.
    fn check_agreement(&self) {
        let mut next = Some(&self.first_game);
        while let Some(id) = next {
            let state = self.world.latest(id);
            for player in [HOST, GUEST] {
                let record = self.world.tabs[player].listed(id).expect("a rematch got lost");
                let live = record.live().unwrap();
                assert_eq!((live.version, live.unsent), (state.version, None));
                assert_shows(record, state);
            }
            next = state.next.as_ref();
        }
        for tab in &self.world.tabs {
            let Some(live) = tab.session.record().live() else { continue };
            assert_shows(tab.session.record(), self.world.latest(&live.id));
            assert_eq!((tab.status().error, tab.status().is_connected), (None, true));
        }
    }
}

#[track_caller]
fn assert_shows(record: &GameRecord, state: &GameState) {
    assert_eq!(written_moves(record), state.moves);
    assert_eq!(record.outcome(), state.result.map(Outcome::from));
    assert_eq!(record.live().unwrap().offer, state.asked);
}

fn written_moves(record: &GameRecord) -> Vec<String> {
    record.game.moves().iter().map(Cell::to_string).collect()
}
