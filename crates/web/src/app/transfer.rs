//! Games in and out: links, files, pasted text and the backup.

use noughts_app::library::backup;
use noughts_app::library::{NextStep, Opponent};
use noughts_app::modes::{Command, puzzle};
use noughts_app::reading::ReadError;
use noughts_app::saved::{self, FileText, Format, Opened, SavedError, link};
use noughts_app::seat::Seats;
use noughts_app::sitting::Arrival;
use noughts_app::text::sentences;
use noughts_words::{excerpt, say};

use super::state::App;
use crate::action::{Delivery, Effect, Screen, SheetName, Transfer};
use crate::browser;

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
                let library = self.sitting.library();
                if library.unreadable_count() > 0 || library.has_unreadable_progress() {
                    self.tell(say!(lang, "backup-lacks-unreadable"), false);
                } else {
                    self.tell(say!(lang, "backed-up"), false);
                }
                return Some(Effect::Download { name, text });
            }
            Transfer::Paste(text) => {
                if let Err(error) = self.paste(&text) {
                    self.tell(error.in_words(lang), true);
                }
            }
            Transfer::UnreadableFile(name) => self.refuse_file(&name, say!(lang, "unreadable")),
        }
        None
    }

    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let file =
            FileText::decode_with(bytes, |encoding, bytes| browser::decode(encoding.name(), bytes));
        let opened = if backup::is_backup(&file.text) {
            self.restore(&file.text)
        } else {
            let at_hand = self.sitting.session().own_game().game.start().rules();
            file.open(|text| saved::read_beside(text, at_hand)).map(|opened| self.open_game(opened))
        };
        if let Err(error) = opened {
            self.refuse_file(name, error.in_words(self.lang()));
        }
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
        let format = Format::of_name(&name);
        let written = match entry {
            Some(entry) => entry.export(format),
            None => format.write(&self.view().saved()),
        };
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
        self.open_game(saved::pasted(text, rules, naming)?);
        Ok(())
    }

    /// In Study, unless it is a game against the computer that can go on.
    pub(super) fn open_game(&mut self, opened: Opened) {
        let seated = &opened.seated;
        let goes_on =
            seated.seats != Seats::default() && seated.game.position().outcome().is_none();
        let notes = Vec::from_iter(opened.notes.iter().filter_map(|it| it.in_study(self.lang())));
        self.sitting.open_game(opened);
        self.arrive(Arrival::Game);
        if !goes_on {
            let said = self.announcement.take();
            self.go(Screen::Review);
            self.announcement = said;
        }
        if !notes.is_empty() {
            self.tell(notes.join(" "), false);
        }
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
        }
        let said = self.announcement.take();
        self.announcement = Some(sentences([said, last_move, Some(self.standing())]));
    }

    fn restore(&mut self, text: &str) -> Result<(), SavedError> {
        let restored = self.sitting.restore(text)?;
        // The message tells of the writes that failed, so they need no second one.
        let has_failed = self.sitting.store_mut().take_failure();
        self.listing = Some(Screen::Games);
        self.tell(restored.in_words(self.lang()), has_failed || !restored.is_complete());
        Ok(())
    }

    fn refuse_file(&mut self, name: &str, cause: String) {
        self.tell(say!(self.lang(), "cannot-load", file = excerpt(name), cause), true);
    }
}
