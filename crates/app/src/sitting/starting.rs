//! The ways in which a new game comes on the board.

use noughts_game::{Game, Player, Rules};

use super::keeping::Sitting;
use crate::library::{Entry, Opponent, Tally};
use crate::remark::{Refusal, Remark};
use crate::seat::SeatedGame;
use crate::setup::Setup;

impl Sitting {
    pub fn start(&mut self, setup: Setup) -> Option<Remark> {
        self.start_from(setup.game(), setup)
    }

    /// A new game from the board that is shown. It does not count, since it may start from a win.
    pub fn play_from_here(&mut self, side: Player, opponent: Opponent) -> Option<Remark> {
        if self.session.view().unsupported_rule().is_some() {
            return Some(Remark::Refused(Refusal::UnsupportedRule));
        }
        let shown = self.session.view().game;
        let mut game = Game::new(shown.start().clone());
        shown.moves().iter().try_for_each(|&cell| game.play(cell)).ok()?;
        let setup = Setup::new(game.start().rules(), opponent, side);
        let remark = self.start_from(SeatedGame { game, ..setup.game() }, setup);
        self.entry.tally = Tally::Uncounted;
        self.mark();
        remark
    }

    /// Leaves a record that cannot be played, for the newest unfinished game or else a new one.
    pub(super) fn return_to_own_game(&mut self) {
        let unfinished = |entry: &&Entry| !entry.is_over() && !entry.is_a_study();
        let games = self.library.sorted().into_iter().filter(unfinished);
        let newest = games.max_by_key(|entry| entry.changed).cloned();
        if newest.is_none_or(|entry| self.show(entry).is_err()) {
            self.start(Setup::default());
        }
    }

    /// Nobody is invited to a live game unasked.
    pub(super) fn start_in_place_of(&mut self, deleted: &Entry, rules: Rules) {
        let setup = Setup::new(rules, deleted.opponent, deleted.side());
        self.start(if deleted.live().is_some() { setup.against_the_computer() } else { setup });
    }

    fn start_from(&mut self, seated: SeatedGame, setup: Setup) -> Option<Remark> {
        let mut entry = Entry::new(self.new_id(), &seated, setup.opponent, setup.side);
        entry.tag = (setup.opponent == Opponent::Friend).then(|| entry.id.clone());
        self.show_game(entry, seated);
        Some(Remark::Started { leaves_unfinished: false })
    }

    /// From the same start, unless nothing is left to play there. Two people take turns to begin.
    pub(super) fn rematch(&mut self) -> Option<Remark> {
        let (mut setup, own) = (self.setup(), self.session.own_game());
        let start = Some(own.game.start().clone()).filter(|start| start.outcome().is_none());
        let game = start.map_or(setup.game().game, Game::new);
        let seated = SeatedGame { game, seats: own.seats };
        if seated.seats.lone_person().is_none() {
            setup.side = setup.side.other();
        }
        self.start_from(seated, setup)
    }
}
