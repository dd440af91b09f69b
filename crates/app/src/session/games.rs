//! The ways in which another game comes on the board: new, from the list, by link or from a file.

use noughts_formats::files::{FormatError, GameFile, link};
use noughts_game::{Game, Position};

use super::config::GameCommand;
use super::state::Session;
use crate::import::{self, LinkOutcome, OnConflict};
use crate::message::Message;
use crate::modes::Reply;
use crate::record::{Action, ByLink, GameKind, Opponent, first_moves};
use crate::setup::{Interface, Setup};
use crate::store::backup::{self, Restored};

impl Session {
    pub fn handle_game(&mut self, command: GameCommand) -> Option<Message> {
        self.sync_with_store();
        let reply = match command {
            GameCommand::Start(setup) => Ok(Some(self.start(setup, None))),
            GameCommand::Rematch => self.rematch(),
            GameCommand::PlayFromHere(side, opponent) => {
                let setup =
                    Setup::new(self.context.interface, self.view().board.rules(), opponent, side);
                self.play_from_here(setup)
            }
            GameCommand::Load(id) => {
                self.context.store.refresh(&id);
                if let Some(record) = self.store().get(&id).cloned() {
                    self.show(record);
                }
                Ok(None)
            }
            GameCommand::Delete(id) => {
                self.delete(&id);
                Ok(None)
            }
            GameCommand::Undelete => {
                self.undelete();
                Ok(None)
            }
            GameCommand::SetNicknames(nicknames) => {
                self.context.record.nicknames = nicknames;
                if self.is_listed() {
                    self.context.save();
                }
                Ok(None)
            }
            GameCommand::ResetScore => {
                self.context.store.reload();
                self.context.reset_score();
                Ok(None)
            }
        };
        self.commit(reply)
    }

    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn open_link(
        &mut self,
        text: &str,
        on_conflict: OnConflict,
    ) -> Result<LinkOutcome, FormatError> {
        let seated = link::read(text)?;
        let is_blank = seated.is_blank();
        self.context.store.reload();
        let id = self.context.new_id();
        let (record, outcome) =
            import::from_link(id, seated, link::tag_of(text), on_conflict, self.store());
        self.show(record);
        if !is_blank || self.record().is_match_with_friend() {
            self.context.save();
        }
        self.commit(Ok(None));
        Ok(outcome)
    }

    /// Opens a file, pasted moves or a position that was set up.
    pub fn open_file(&mut self, file: GameFile) {
        self.context.store.reload();
        let id = self.context.new_id();
        self.show(import::from_file(id, file, self.store()));
        self.context.save();
        self.commit(Ok(None));
    }

    /// Notes that the friend has been sent `link`, if that is the link to the game as it stands.
    pub fn note_sent(&mut self, link: &str) {
        self.sync_with_store();
        let record = &mut self.context.record;
        if link == record.link() && matches!(record.kind, GameKind::ByLink(_)) {
            let tag = record.link_tag().map(String::from);
            let sent = Some(record.game.moves().len());
            record.kind = GameKind::ByLink(ByLink { side: record.side(), tag, sent });
            self.context.save();
        }
        self.commit(Ok(None));
    }

    pub fn back_up(&mut self) -> String {
        self.reload();
        backup::write(self.store(), self.progress())
    }

    pub fn restore(&mut self, text: &str) -> Result<Restored, FormatError> {
        self.reload();
        let restored = backup::restore(text, &mut self.context.store, &mut self.context.progress)?;
        self.reload();
        Ok(restored)
    }

    /// `game` takes the place of the empty board.
    fn start(&mut self, setup: Setup, game: Option<Game>) -> Message {
        let mut record = setup.new_record(self.context.new_id());
        if let Some(game) = game {
            record.given_moves = game.moves().len();
            record.game = game;
        }
        let has_other_players = record.opponent() != self.record().opponent();
        let message = self.context.start(record);
        if has_other_players && self.context.interface == Interface::Terminal {
            self.context.reset_score();
        }
        self.reset_mode();
        message
    }

    /// On the page, two people take turns to begin.
    fn rematch(&mut self) -> Reply {
        let record = self.record();
        record.check(Action::Replay)?;
        let mut setup = self.setup();
        let has_two_people = matches!(setup.opponent, Opponent::Local | Opponent::Friend);
        if has_two_people && self.context.interface == Interface::Page {
            setup.side = setup.side.other();
        }
        let start = record.game.start();
        let start =
            if start.outcome().is_none() { start.clone() } else { Position::new(start.rules()) };
        let nicknames = record.nicknames.clone();
        let message = self.start(setup, Some(Game::new(start)));
        self.context.record.nicknames = nicknames;
        Ok(Some(message))
    }

    fn play_from_here(&mut self, setup: Setup) -> Reply {
        self.record().check(Action::Replay)?;
        let shown = self.view().game;
        let game = first_moves(shown, shown.moves().len());
        let notation = self.record().notation;
        let message = self.start(setup, Some(game));
        self.context.record.notation = notation;
        Ok(Some(message))
    }

    fn delete(&mut self, id: &str) {
        let Some(removed) = self.context.store.remove(id) else { return };
        if let Some(live) = removed.live()
            && let Some(token) = &live.token
        {
            self.context.store.put_seat_token(&live.id, token);
        }
        self.deleted.push(removed);
        // That may have made room for what could not be stored before.
        self.exchange_progress();
        self.context.store.retry_writes();
        if id == self.record().id {
            self.start(self.setup().without_invitation(), None);
        }
    }

    fn undelete(&mut self) {
        let Some(record) = self.deleted.pop() else { return };
        self.context.store.merge_in(record);
        self.sync_with_store();
    }
}
