//! Links, files and backups. They add to the list, and never displace a game.

use noughts_game::Player;

use super::keeping::Sitting;
use crate::library::backup::{self, Restored};
use crate::library::{Entry, Kinship, Opponent, Tally};
use crate::saved::{Opened, SavedError, link};
use crate::seat::{SeatedGame, Seats};

/// What a link or a file turned out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// A game that is new here, or one of the list as it stands or with more moves.
    Game,
    /// An old link to a game with a friend, which is shown as it stands now.
    OldLink,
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
        // Equal moves prove nothing, so only a link with a game's own tag continues that game.
        let known = match arrival.tag {
            Some(_) => self.library.with_tag_of(&arrival),
            None => self.library.duplicate_of(&arrival).map(|entry| (Kinship::Same, entry)),
        };
        match known.map(|(kinship, entry)| (kinship, entry.clone())) {
            None => self.add(arrival, seated),
            Some((Kinship::Earlier, entry)) => return self.show(entry).map(|()| Arrival::OldLink),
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
    pub fn open_game(&mut self, opened: Opened) {
        let Opened { seated, unsupported_rule, variations, .. } = opened;
        let mut arrival = Entry::new(self.new_id(), &seated, Opponent::Device, Player::X);
        if unsupported_rule.is_some() {
            // Our rules cannot tell whether it is over.
            arrival.tally = Tally::Unplayed;
            arrival.unsupported_rule = unsupported_rule;
            arrival.set_game(&seated);
        }
        self.library.reload();
        let mut entry = self.library.duplicate_of(&arrival).cloned().unwrap_or(arrival);
        entry.add_variations(&seated.game, &variations);
        self.add(entry, seated);
    }

    /// The record on the board without its rule, which makes it a game that can be analysed.
    pub fn as_plain_game(&self) -> Opened {
        let seated = self.session.own_game().clone();
        Opened { variations: self.entry.variations(&seated.game), ..seated.into() }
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
