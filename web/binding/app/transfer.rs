//! Games in and out: links, files, pasted text and the backup.

use noughts_app::library::backup::{self, Restored};
use noughts_app::library::{NextStep, Opponent};
use noughts_app::modes::{Command, puzzle};
use noughts_app::reading::ReadError;
use noughts_app::saved::{self, Format, Opened, SavedError, link};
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
        let opened = if link::is_puzzle(text) {
            link::read(text).map(|seated| {
                self.is_listing = false;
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

    /// To the puzzle, or else the game.
    fn link(&self) -> String {
        if self.screen() == Screen::Puzzle { self.view().link() } else { self.sitting.link() }
    }

    fn shared(&mut self, fragment: &str, delivery: Delivery) {
        self.sitting.note_sent(fragment);
        let entry = self.sitting.entry();
        let is_for_a_friend = self.screen() == Screen::Play
            && entry.opponent == Opponent::Friend
            && entry.next_step() != Some(NextStep::Move);
        match delivery {
            Delivery::Sent => self.announcement = is_for_a_friend.then(|| self.standing()),
            Delivery::Copied if is_for_a_friend => {
                self.tell(say!(self.lang(), "link-copied-for-friend"), false);
            }
            Delivery::Copied => self.tell(say!(self.lang(), "link-copied"), false),
            Delivery::Refused(link) => self.sheet = Some(SheetName::Link(link)),
        }
    }

    fn download(&mut self, id: Option<&str>, extension: &str) -> Option<Effect> {
        let lang = self.lang();
        let name = format!("{}.{extension}", say!(lang, "suggested-file-name"));
        let seated = match id {
            Some(id) => self.sitting.library().get(id)?.game(),
            None if self.screen() == Screen::Puzzle => Ok(self.view().saved()),
            None => Ok(self.sitting.session().own_game().clone()),
        };
        self.sheet = None;
        match seated.and_then(|seated| Format::of_name(&name).write(&seated)) {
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
        let own = self.sitting.session().own_game();
        let (rules, naming) = (own.game.start().rules(), self.preferences.voice.naming);
        self.open_game(saved::pasted(text, rules, own.seats, naming)?)
    }

    fn open_game(&mut self, Opened { seated, notes }: Opened) -> Result<(), SavedError> {
        self.sitting.open_game(seated)?;
        self.arrive(Arrival::Game);
        if !notes.is_empty() {
            let notes = Vec::from_iter(notes.iter().map(|note| note.in_words(self.lang())));
            self.tell(notes.join(" "), false);
        }
        Ok(())
    }

    fn arrive(&mut self, arrival: Arrival) {
        self.is_listing = false;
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
        self.is_listing = true;
        self.tell(sentences([Some(say!(lang, "restored", count = added)), left_out]), damaged > 0);
        Ok(())
    }

    fn refuse_file(&mut self, name: &str, cause: String) {
        self.tell(say!(self.lang(), "cannot-load", file = excerpt(name), cause), true);
    }
}
