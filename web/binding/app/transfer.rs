//! Games in and out: links, files, pasted text and the backup.

use noughts_app::library::backup::{self, Restored};
use noughts_app::library::{Entry, NextStep, Opponent};
use noughts_app::modes::{Command, puzzle};
use noughts_app::reading::ReadError;
use noughts_app::saved::{self, Format, Opened, SavedError, link, sgf};
use noughts_app::seat::{SeatedGame, Seats};
use noughts_app::sitting::Arrival;
use noughts_app::text::sentences;
use noughts_words::{excerpt, say};

use super::state::App;
use crate::action::{Delivery, Effect, FileFault, Screen, SheetName, Transfer};

impl App {
    pub(super) fn transfer(&mut self, transfer: Transfer) -> Option<Effect> {
        let lang = self.lang();
        match transfer {
            Transfer::Share => return Some(Effect::Share(self.link())),
            Transfer::Shared(fragment, delivery) => self.shared(&fragment, delivery),
            Transfer::Download(id, extension) => return self.download(id.as_deref(), &extension),
            Transfer::BackUp => {
                let (name, text) =
                    (say!(lang, "backup-file-name") + ".json", self.sitting.back_up());
                self.tell(say!(lang, "backed-up"), false);
                return Some(Effect::Download { name, text });
            }
            Transfer::Paste(text) => {
                if let Err(error) = self.paste(&text) {
                    self.tell(error.in_words(lang), true);
                }
            }
            Transfer::File { name, text } => {
                let opened = if backup::is_backup(&text) {
                    self.restore(&text)
                } else {
                    let at_hand = self.sitting.session().own_game().game.start().rules();
                    saved::read_beside(&text, at_hand).and_then(|opened| self.open_game(opened))
                };
                if let Err(error) = opened {
                    self.refuse_file(&name, error.in_words(lang));
                }
            }
            Transfer::BadFile { name, fault: FileFault::TooLarge(start) } => {
                let error = match backup::is_backup(&start) {
                    true => SavedError::TooLarge(backup::MOST_BYTES),
                    false => saved::refusal_of_large(&start),
                };
                self.refuse_file(&name, error.in_words(lang));
            }
            Transfer::BadFile { name, fault: FileFault::Unreadable } => {
                self.refuse_file(&name, say!(lang, "unreadable"));
            }
        }
        None
    }

    pub(super) fn open_link(&mut self, text: &str) {
        if let Some(id) = link::live_id_of(text) {
            return self.open_live(&id);
        }
        let opened = if link::is_puzzle(text) {
            link::read(text).map(|seated| {
                self.listing = None;
                self.obey(Command::Puzzle(puzzle::Command::Open(seated.game)));
            })
        } else {
            self.sitting.open_link(text).map(|arrival| self.arrive(arrival))
        };
        if let Err(error) = opened {
            let is_in_a_move = matches!(error, SavedError::Unreadable(ReadError::Move { .. }));
            let advice = is_in_a_move.then(|| say!(self.lang(), "link-may-be-cut"));
            self.tell(sentences([advice, Some(error.in_words(self.lang()))]), true);
        }
    }

    /// To the puzzle, or else the game. A link from Study must outlast a live game's server.
    fn link(&self) -> String {
        let is_studied = self.screen() == Screen::Review && self.sitting.live().is_some();
        if self.screen() == Screen::Puzzle || is_studied {
            self.view().link()
        } else {
            self.sitting.link()
        }
    }

    fn shared(&mut self, fragment: &str, delivery: Delivery) {
        self.sitting.note_sent(fragment);
        let entry = self.sitting.entry();
        let is_for_a_friend = self.screen() == Screen::Play
            && entry.opponent == Opponent::Friend
            && entry.live().map_or(entry.next_step() != Some(NextStep::Move), |live| !live.is_full);
        match delivery {
            Delivery::Sent => self.announcement = is_for_a_friend.then(|| self.standing()),
            Delivery::Copied if is_for_a_friend => {
                self.tell(say!(self.lang(), "link-copied-for-friend"), false);
            }
            Delivery::Copied => self.tell(say!(self.lang(), "link-copied"), false),
            // That shows the link already.
            Delivery::Refused(_) if self.sheet == Some(SheetName::Invitation) => {}
            Delivery::Refused(link) => self.sheet = Some(SheetName::Link(link)),
        }
    }

    fn download(&mut self, id: Option<&str>, extension: &str) -> Option<Effect> {
        let lang = self.lang();
        let name = format!("{}.{extension}", say!(lang, "suggested-file-name"));
        let entry = match id {
            Some(id) => Some(self.sitting.library().get(id)?),
            None => {
                matches!(self.screen(), Screen::Play | Screen::Review).then(|| self.sitting.entry())
            }
        };
        let write = |seated: SeatedGame| match (Format::of_name(&name), entry) {
            (Format::Sgf, Some(entry)) => {
                Ok(sgf::write(&seated.game, entry.variations(&seated.game)))
            }
            (format, _) => format.write(&seated),
        };
        let written = entry.map_or_else(|| Ok(self.view().saved()), Entry::game).and_then(write);
        self.sheet = None;
        match written {
            Ok(text) => return Some(Effect::Download { name, text }),
            Err(error) => {
                self.tell(
                    say!(lang, "cannot-write", file = name, cause = error.in_words(lang)),
                    true,
                );
            }
        }
        None
    }

    fn paste(&mut self, text: &str) -> Result<(), SavedError> {
        if saved::is_pasted_link(text) {
            self.open_link(text);
            return Ok(());
        }
        let (rules, naming) = (self.sitting.setup().rules, self.preferences.voice.naming);
        self.open_game(saved::pasted(text, rules, naming)?)
    }

    /// In Study, unless it is a game against the computer that can go on.
    pub(super) fn open_game(
        &mut self,
        Opened { seated, notes, variations }: Opened,
    ) -> Result<(), SavedError> {
        let goes_on =
            seated.seats != Seats::default() && seated.game.position().outcome().is_none();
        self.sitting.open_game(seated, &variations)?;
        self.arrive(Arrival::Game);
        if !goes_on {
            let said = self.announcement.take();
            self.go(Screen::Review);
            self.announcement = said;
        }
        let notes = Vec::from_iter(notes.iter().filter_map(|note| note.in_study(self.lang())));
        if !notes.is_empty() {
            self.tell(notes.join(" "), false);
        }
        Ok(())
    }

    fn arrive(&mut self, arrival: Arrival) {
        self.listing = None;
        self.follow(None);
        let text = self.text();
        let last_move = (self.view().board.last_move())
            .map(|(player, cell)| say!(text, "last-move-was", player, cell = text.cell(cell)));
        match arrival {
            Arrival::Game => self.announcement = Some(say!(text, "opened")),
            Arrival::OldLink => self.tell(say!(text, "old-link"), false),
            Arrival::OldPosition => self.tell(say!(text, "old-position"), false),
        }
        let said = self.announcement.take();
        self.announcement = Some(sentences([said, last_move, Some(self.standing())]));
    }

    fn restore(&mut self, text: &str) -> Result<(), SavedError> {
        let (Restored { added, damaged }, lang) = (self.sitting.restore(text)?, self.lang());
        let left_out = (damaged > 0).then(|| say!(lang, "games-unreadable", count = damaged));
        self.listing = Some(Screen::Games);
        self.tell(sentences([Some(say!(lang, "restored", count = added)), left_out]), damaged > 0);
        Ok(())
    }

    fn refuse_file(&mut self, name: &str, cause: String) {
        self.tell(say!(self.lang(), "cannot-load", file = excerpt(name), cause), true);
    }
}
