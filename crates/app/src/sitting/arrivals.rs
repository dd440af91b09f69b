//! Links, files and backups. They add to the list, and never displace a game.

use noughts_game::Player;

use super::keeping::Sitting;
use crate::library::backup::{self, Restored};
use crate::library::{Entry, Kinship, Opponent};
use crate::saved::{SavedError, link};
use crate::seat::{SeatedGame, Seats};
use crate::variations::Variations;

/// What a link or a file turned out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// A game that is new here, or one of the list as it stands or with more moves.
    Game,
    /// An old link to a game with a friend, which is shown as it stands now.
    OldLink,
    /// A position from a game of the list. Nothing tells whether it is that game, so it becomes a
    /// game of its own with the first move.
    OldPosition,
}

impl Sitting {
    pub fn open_link(&mut self, text: &str) -> Result<Arrival, SavedError> {
        let (seated, tag) = (link::read(text)?, link::tag_of(text));
        let (position, made) = (seated.game.position(), seated.game.moves().len());
        let tag = tag.filter(|_| seated.seats == Seats::default());
        // A friend sends a link when it is the turn of whoever gets it.
        let is_my_turn = position.outcome().is_none() && made > 0;
        let is_from_a_friend = tag.is_some() || (is_my_turn && seated.seats == Seats::default());
        let id = self.new_id();
        let mut arrival = if is_from_a_friend {
            Entry::new(id, &seated, Opponent::Friend, position.turn())
        } else {
            Entry::new(id, &seated, Opponent::Device, Player::X)
        };
        (arrival.tag, arrival.sent) = (tag, is_from_a_friend.then_some(made));
        if seated.is_blank() && !arrival.is_strict() {
            self.show_game(arrival, seated);
            return Ok(Arrival::Game);
        }

        self.library.reload();
        match self.library.kin_of(&arrival).map(|(kinship, entry)| (kinship, entry.clone())) {
            None => self.add(arrival, seated),
            Some((Kinship::Earlier, entry)) if entry.is_strict() => {
                return self.show(entry).map(|()| Arrival::OldLink);
            }
            Some((Kinship::Earlier, _)) => {
                self.show_game(arrival, seated);
                return Ok(Arrival::OldPosition);
            }
            Some((Kinship::Same, entry)) => self.show(entry)?,
            Some((kinship @ (Kinship::Redone | Kinship::Later), mut entry)) => {
                let mut longer = if kinship == Kinship::Later { seated } else { entry.game()? };
                while longer.game.moves().len() < made && longer.game.redo().is_some() {}
                entry.set_game(&longer);
                entry.sent = (entry.opponent == Opponent::Friend).then_some(made);
                self.add(entry, longer);
            }
        }
        Ok(Arrival::Game)
    }

    /// A file, or pasted moves. It is a game of its own, unless the list has just that game.
    pub fn open_game(
        &mut self,
        seated: SeatedGame,
        variations: &Variations,
    ) -> Result<(), SavedError> {
        let arrival = Entry::new(self.new_id(), &seated, Opponent::Device, Player::X);
        self.library.reload();
        let (mut entry, seated) = match self.library.kin_of(&arrival) {
            Some((Kinship::Same, entry)) => (entry.clone(), entry.game()?),
            _ => (arrival, seated),
        };
        entry.add_variations(&seated.game, variations);
        self.add(entry, seated);
        Ok(())
    }

    pub fn back_up(&mut self) -> String {
        self.reload();
        backup::write(&self.library, self.session.progress())
    }

    pub fn restore(&mut self, text: &str) -> Result<Restored, SavedError> {
        self.library.reload();
        let restored = backup::restore(text, &mut self.library, self.session.progress_mut())?;
        self.reload();
        Ok(restored)
    }

    fn add(&mut self, entry: Entry, seated: SeatedGame) {
        self.show_game(entry, seated);
        self.list();
    }
}
