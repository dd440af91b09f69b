//! The game on the board and its entry in the list, held to each other.

use std::time::Duration;

use noughts_game::Player;

use super::bookmark::{Bookmark, Kept, LAST};
use super::connection::{Connection, Opening};
use crate::library::{
    self, Entry, Library, Live, NextStep, Opponent, Storage, Store, Tally, id, migration,
};
use crate::live::Trouble;
use crate::modes::{Command, Status, play, rescue, study};
use crate::progress::Progress;
use crate::remark::{Refusal, Remark};
use crate::saved::{SavedError, link};
use crate::score::Score;
use crate::seat::SeatedGame;
use crate::session::Session;
use crate::setup::Setup;
use crate::thinking::Finding;

const VALUES: &str = "noughts:values";

pub struct Start {
    pub storage: Box<dyn Storage>,
    /// What [`Sitting::bookmark`] last gave in this tab.
    pub bookmark: Option<String>,
    /// The slot that this tab had in format 1.
    pub slot: Option<String>,
    /// Must differ from tab to tab, since ids are made from it.
    pub seed: u64,
    pub think: Duration,
    /// Milliseconds since 1970.
    pub clock: fn() -> u64,
    /// Where there is a server for live games: 32 letters and digits that nobody can guess.
    pub new_token: Option<fn() -> String>,
}

pub struct Sitting {
    pub(super) session: Session,
    pub(super) library: Library,
    /// Of the game on the board. It joins the library once there is something to lose.
    pub(super) entry: Entry,
    /// As it was when it was last exchanged with the storage.
    progress: Progress,
    /// The last is the first to come back.
    deleted: Vec<Entry>,
    shows_values: bool,
    seed: u64,
    pub(super) clock: fn() -> u64,
    pub(super) new_token: Option<fn() -> String>,
    pub(super) opening: Option<(Opening, Option<Trouble>)>,
    pub(super) connection: Connection,
    /// The ids of other games in the list that the server does not have.
    pub(super) gone: Vec<String>,
}

impl Sitting {
    /// Also returns why something that was stored could not be opened.
    pub fn new(start: Start) -> (Self, Option<SavedError>) {
        let Start { storage, bookmark, slot, seed, think, clock, new_token } = start;
        let mut library = Library::new(storage);
        let migrated = migration::migrate(&mut library, slot.as_deref());
        if migrated.shows_values {
            library.store_mut().set_text(VALUES, "true");
        }
        let bookmark = (bookmark.as_deref().and_then(Bookmark::read))
            .or(migrated.current.map(|entry| Bookmark::of(entry, &library)))
            .or_else(|| library.store().get(LAST).value);
        let usual = Setup::default();
        let mut sitting = Self {
            session: Session::new(usual.game(), seed, think),
            entry: Entry::new(id::from_seed(seed), &usual.game(), usual.opponent, usual.side),
            shows_values: library.store().text(VALUES).is_some_and(|text| text == "true"),
            library,
            progress: Progress::default(),
            deleted: Vec::new(),
            seed,
            clock,
            new_token,
            opening: None,
            connection: Connection::default(),
            gone: Vec::new(),
        };
        sitting.exchange_progress();
        let fault = bookmark.and_then(|bookmark| sitting.return_to(bookmark).err());
        (sitting, migrated.fault.or(fault))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn store_mut(&mut self) -> &mut Store {
        self.library.store_mut()
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// Against this game's opponent, by the marks that the two have in it.
    pub fn score(&self) -> Score {
        if let Some(live) = self.entry.live() {
            return live.score;
        }
        let score = self.library.score(self.entry.opponent);
        if self.entry.side() == Player::X { score } else { score.swapped() }
    }

    pub fn setup(&self) -> Setup {
        let rules = self.session.own_game().game.start().rules();
        let setup = Setup::new(rules, self.entry.opponent, self.entry.side());
        setup.with_server(self.has_server(), self.standing().and_then(|standing| standing.clock))
    }

    pub fn bookmark(&self) -> String {
        library::write(&Bookmark::of(self.entry.clone(), &self.library))
    }

    /// Whether the game on the board would be lost with this tab.
    pub fn is_unsaved(&self) -> bool {
        self.is_listed() && !self.library.is_saved(&self.entry.id)
    }

    /// The fragment of a link to the player's own game.
    pub fn link(&self) -> String {
        if let Some(live) = self.entry.live() {
            return link::write_live(&live.id);
        }
        let link = link::write(self.session.own_game());
        self.tag().map_or(link.clone(), |tag| link::tagged(&link, tag))
    }

    /// A game that came by a link without a tag gets one with the first move that is sent back, so
    /// that the friend's reply can continue it.
    fn tag(&self) -> Option<&str> {
        let is_to_send = self.entry.next_step() == Some(NextStep::Send);
        self.entry.tag.as_deref().or(is_to_send.then_some(&self.entry.id))
    }

    /// Why this kind of game does not allow a command, if it does not.
    pub fn objection(&self, command: &Command) -> Option<Refusal> {
        let entry = &self.entry;
        let is_playing = matches!(self.session.view().status, Status::Play(_));
        let is_unsent = entry.live().is_none()
            && matches!(entry.next_step(), Some(NextStep::Invite | NextStep::Send));
        match command {
            Command::Play(play::Command::Resume) => None,
            Command::Play(_) | Command::Review(_) | Command::Rescue(rescue::Command::Open)
                if entry.unsupported_rule.is_some() =>
            {
                Some(Refusal::UnsupportedRule)
            }
            Command::Study(_) if entry.is_strict() && !entry.is_over() && !self.is_gone() => {
                Some(Refusal::NotWithAFriend)
            }
            _ if !entry.is_strict() || !is_playing => None,
            Command::Move(_) if entry.next_step() != Some(NextStep::Move) || self.is_gone() => {
                Some(Refusal::FriendsTurn)
            }
            Command::Play(play::Command::Undo) if is_unsent && !entry.is_over() => None,
            Command::Hint
            | Command::Play(
                play::Command::Undo | play::Command::Redo | play::Command::ShowValues(_),
            ) => Some(Refusal::NotWithAFriend),
            _ => None,
        }
    }

    /// A command is dropped if another tab has just changed the game that it was meant for.
    pub fn obey(&mut self, command: Command) -> Option<Remark> {
        if self.catch_up() {
            return None;
        }
        if let Some(refusal) = self.objection(&command) {
            return Some(Remark::Refused(refusal));
        }
        match command {
            Command::Play(play::Command::Rematch) => return self.rematch(),
            Command::Play(play::Command::Resume) if self.entry.unsupported_rule.is_some() => {
                self.return_to_own_game();
            }
            Command::Play(play::Command::ShowValues(is_on)) => {
                self.shows_values = is_on;
                self.library.store_mut().set_text(VALUES, &is_on.to_string());
            }
            _ => {}
        }
        let remark = self.session.obey(command);
        let is_playing = matches!(self.session.view().status, Status::Play(_));
        let mover = match remark {
            Some(Remark::Played((mover, _))) if is_playing => Some(mover),
            _ => None,
        };
        self.keep(mover);
        remark
    }

    /// After a loss to the computer, the board goes back to the move that lost.
    pub fn receive(&mut self, finding: Finding) -> Option<Remark> {
        self.catch_up();
        let remark = match self.session.receive(finding) {
            Some(Remark::Lesson(Some(_), _)) => {
                self.session.obey(Command::Rescue(rescue::Command::Open))
            }
            remark => remark,
        };
        self.keep(None);
        remark
    }

    pub fn show_line(&mut self, step: usize) -> Option<Remark> {
        self.session.show_line(step)
    }

    pub fn close_line(&mut self) {
        self.session.close_line();
    }

    /// The friend has been sent the link to the game as it stands.
    pub fn note_sent(&mut self, link: &str) {
        self.catch_up();
        let is_by_message = self.entry.opponent == Opponent::Friend && self.entry.live().is_none();
        if is_by_message && link == self.link() {
            self.entry.tag = self.tag().map(String::from);
            self.entry.sent = Some(self.entry.moves_made());
            self.list();
        }
    }

    /// Puts a game of the list on the board.
    pub fn resume(&mut self, id: &str) -> Result<(), SavedError> {
        self.library.refresh(id);
        self.library.get(id).cloned().map_or(Ok(()), |entry| self.show(entry))
    }

    pub fn delete(&mut self, id: &str) {
        let removed = self.library.remove(id);
        if let Some(Live { id, token: Some(token), .. }) = removed.as_ref().and_then(Entry::live) {
            self.library.put_seat_token(id, token);
        }
        self.deleted.extend(removed);
        // That may have made room for what could not be stored before.
        self.exchange_progress();
        self.library.store_mut().retry();
        if id == self.entry.id {
            self.start_in_place_of(&self.entry.clone(), self.setup().rules);
        }
    }

    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn undelete(&mut self) {
        let Some(entry) = self.deleted.pop() else { return };
        self.library.refresh(&entry.id);
        if self.library.get(&entry.id).is_none() {
            self.library.put(entry);
        }
    }

    /// Takes in what other tabs have stored. Returns whether the game on the board has changed.
    pub fn reload(&mut self) -> bool {
        self.library.reload();
        self.exchange_progress();
        self.catch_up()
    }

    pub(super) fn new_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    pub(super) fn new_id(&mut self) -> String {
        id::from_seed(self.new_seed())
    }

    /// Leaves whatever else was on, for this game.
    pub(super) fn show(&mut self, entry: Entry) -> Result<(), SavedError> {
        let seated = entry.game()?;
        self.show_game(entry, seated);
        Ok(())
    }

    pub(super) fn show_game(&mut self, entry: Entry, seated: SeatedGame) {
        self.take_up(entry, seated);
        self.session.obey(match self.entry.unsupported_rule {
            Some(_) => Command::Study(study::Command::Open),
            None => Command::Play(play::Command::Resume),
        });
        self.mark();
    }

    /// Stores the game on the board.
    pub(super) fn list(&mut self) {
        self.entry.changed = (self.clock)();
        self.library.put(self.entry.clone());
        self.mark();
    }

    /// Takes in what is stored, and stores what is new here. Every write makes the other tabs
    /// look, so a tab that has nothing new must not write back.
    fn exchange_progress(&mut self) {
        let has_news = *self.session.progress() != self.progress;
        self.session.progress_mut().merge(self.library.progress());
        self.progress = self.session.progress().clone();
        if has_news || !self.library.is_progress_saved() {
            self.library.put_progress(&self.progress);
        }
    }

    fn is_listed(&self) -> bool {
        self.library.get(&self.entry.id).is_some()
    }

    pub(super) fn mark(&mut self) {
        let bookmark = Bookmark::of(self.entry.clone(), &self.library);
        self.library.store_mut().set(LAST, &bookmark);
    }

    pub(super) fn take_up(&mut self, entry: Entry, seated: SeatedGame) {
        let seed = self.new_seed();
        let variations = entry.variations(&seated.game);
        let shows_values = self.shows_values && !entry.is_strict();
        self.session.take_up(
            seated,
            variations,
            entry.unsupported_rule.clone(),
            seed,
            shows_values,
        );
        self.entry = entry;
    }

    fn return_to(&mut self, Bookmark { game, kept }: Bookmark) -> Result<(), SavedError> {
        match (kept, self.library.get(&game.id).cloned()) {
            (Kept::Unlisted, _) => {
                // Another tab may have the same bookmark.
                let mut game = game;
                game.id = self.new_id();
                self.show(game)
            }
            (Kept::Saved, Some(entry)) => self.show(entry),
            (Kept::Unsaved, Some(entry)) if entry.changed > game.changed => self.show(entry),
            (Kept::Unsaved, _) => self.show(game).map(|()| self.list()),
            // It has been deleted.
            (Kept::Saved, None) => {
                self.start_in_place_of(&game, game.game()?.game.start().rules());
                Ok(())
            }
        }
    }

    /// Follows another tab that has played on in this game. Returns whether the board has changed.
    pub(super) fn catch_up(&mut self) -> bool {
        self.library.refresh(&self.entry.id);
        let Some(stored) = self.library.get(&self.entry.id).cloned() else { return false };
        if stored.has_the_moves_of(&self.entry) {
            if stored.study != self.entry.study {
                let variations = stored.variations(&self.session.own_game().game);
                self.session.add_variations(&variations);
            }
            self.entry = stored;
            return false;
        }
        stored.game().map(|seated| self.take_up(stored, seated)).is_ok()
    }

    /// Follows the session. `mover` is the side that a person has just moved for.
    fn keep(&mut self, mover: Option<Player>) {
        if *self.session.progress() != self.progress {
            self.exchange_progress();
        }
        if let Some(variations) = self.session.take_edited_variations() {
            self.entry.set_variations(&self.session.own_game().game, variations);
            self.list();
        }
        let mut entry = self.entry.clone();
        if mover.is_some() && entry.tally == Tally::Unplayed {
            entry.tally = Tally::Open;
        }
        entry.set_game(self.session.own_game());
        if entry.has_the_moves_of(&self.entry) {
            return;
        }
        // A finished game stays as it ended, and an imported record as it came. Changing either
        // begins another game, which does not count.
        let is_a_record = self.entry.is_a_study() && self.is_listed();
        let is_another_try = self.entry.is_over() || is_a_record;
        if is_another_try {
            (entry.id, entry.tally, entry.carried) = (self.new_id(), Tally::Uncounted, None);
            entry.live = None;
            entry.set_game(self.session.own_game());
        }
        let plays_both_sides = is_another_try || mover == Some(entry.side().other());
        if entry.opponent == Opponent::Friend && plays_both_sides {
            (entry.opponent, entry.tag, entry.sent) = (Opponent::Device, None, None);
        }
        // The move that takes the place of an undone one has not been sent.
        entry.sent = entry.sent.map(|sent| sent.min(entry.moves_made()));
        self.entry = entry;
        if mover.is_some() || self.is_listed() { self.list() } else { self.mark() }
    }
}
