//! What the page adds to a session: a language, a notice and an aim. Actions become its commands.

use std::time::Duration;

use noughts::app::remark::Remark;
use noughts::app::saved::{file, link};
use noughts::app::seat::{Seat, SeatedGame, Seats};
use noughts::app::session::{Command, Session};
use noughts::app::text::{Lang, Text, excerpt};
use noughts::app::thinking::Finding;
use noughts::{Cell, Game, Level, Player, Position, Rules};

use crate::action::{Action, FileFault, News};
use crate::choices::Settings;

const THINK: Duration = Duration::from_secs(1);

pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

pub struct Sitting {
    pub session: Session,
    pub text: Text,
    /// What became of a link or a file. It stays until the player's next action.
    pub notice: Option<Notice>,
    pub aim: Option<Cell>,
    /// What the last action or finding gave a screen reader to say.
    pub announcement: Option<String>,
    pub has_lost_stored: bool,
}

impl Sitting {
    pub fn new(lang: Lang, seed: u64, stored: Option<&str>) -> Self {
        let restored = stored.map(|text| Session::restore(text, seed, THINK, lang)).transpose();
        let failure = restored.as_ref().err().map(|cause| lang.cannot_restore(cause));
        let first_game = SeatedGame {
            game: Game::new(Position::new(Rules::CLASSIC)),
            seats: Seats::facing(Player::X, Seat::Computer(Level::Medium)),
        };
        Self {
            session: restored
                .ok()
                .flatten()
                .unwrap_or_else(|| Session::new(first_game, seed, THINK)),
            text: Text { lang, ..Text::ENGLISH },
            has_lost_stored: failure.is_some(),
            announcement: failure.clone(),
            notice: failure.map(|text| Notice { text, is_error: true }),
            aim: None,
        }
    }

    pub fn act(&mut self, action: Action) {
        let (lang, rules) = (self.text.lang, self.session.position().rules());
        self.announcement = None;
        match action {
            // A refusal of a stray tap would only take the place of the lesson.
            Action::Play(_) | Action::Aim(_) if !self.session.awaits_a_person() => {}
            Action::Aim(place) if place.on(rules) != self.aim => {
                (self.aim, self.notice) = (place.on(rules), None);
                self.announcement = self.aim.map(|cell| lang.aiming_at(self.text.cell(cell)));
            }
            Action::Play(place) | Action::Aim(place) => {
                place.on(rules).into_iter().for_each(|cell| self.obey(Command::Play(cell)));
            }
            Action::Undo => self.obey(Command::Undo),
            Action::Redo => self.obey(Command::Redo),
            Action::Hint => self.obey(Command::Hint),
            Action::ToggleValues => {
                self.obey(Command::ShowValues(!self.session.shows_values()));
                self.announcement = self.session.shows_values().then(|| lang.values_are_shown());
            }
            Action::Review(index) => self.obey(Command::Review(index)),
            Action::CloseReview => self.obey(Command::CloseReview),
            Action::Retry => self.obey(Command::Retry),
            Action::Rematch => self.obey(Command::Rematch),
            Action::Switch => self.obey(Command::Switch),
            Action::Choose { setting, value } => {
                self.settings().with(setting, &value).into_iter().for_each(|new| self.apply(new));
            }
            Action::OpenLink(text) => {
                self.open(link::read(&text, lang).map_err(|cause| lang.cannot_open_link(cause)));
            }
            Action::OpenFile { name, text } => {
                self.open(
                    file::read(&text, lang).map_err(|cause| lang.cannot_load(excerpt(name), cause)),
                );
            }
            Action::RefuseFile { name, fault } => {
                let cause = match fault {
                    FileFault::TooLarge => lang.file_too_large(),
                    FileFault::Unreadable => lang.unreadable(),
                };
                self.tell(lang.cannot_load(excerpt(name), cause), true);
            }
            Action::Tell(News::LinkCopied) => self.tell(lang.link_copied(), false),
            Action::Tell(News::LinkNotCopied) => self.tell(lang.copy_this_link(), false),
            Action::Tell(News::WorkerFailed) => self.tell(lang.cannot_think(), true),
        }
    }

    pub fn receive(&mut self, finding: Finding) {
        let remark = self.session.receive(finding);
        self.announcement = remark.map(|remark| self.announce(&remark));
    }

    pub fn settings(&self) -> Settings {
        Settings {
            rules: self.session.position().rules(),
            seats: self.session.seats(),
            lang: self.text.lang,
        }
    }

    /// Other players or another board mean a new game; another language does not.
    fn apply(&mut self, new: Settings) {
        (self.text.lang, self.notice) = (new.lang, None);
        if new != self.settings() {
            self.obey(Command::Start(new.rules, new.seats));
        }
    }

    fn open(&mut self, read: Result<SeatedGame, String>) {
        match read {
            Ok(seated) => self.obey(Command::Open(seated)),
            Err(error) => self.tell(error, true),
        }
    }

    fn obey(&mut self, command: Command) {
        (self.notice, self.aim) = (None, None);
        self.announcement = self.session.obey(command).map(|remark| self.announce(&remark));
    }

    fn tell(&mut self, text: String, is_error: bool) {
        self.announcement = Some(text.clone());
        self.notice = Some(Notice { text, is_error });
    }

    /// The remark, and after a change to the game also how that now stands.
    fn announce(&self, remark: &Remark) -> String {
        let (position, seats) = (self.session.position(), self.session.seats());
        let said = match remark {
            Remark::Played(made) => self.text.move_by(*made, seats),
            _ => self.text.remark(remark, position.rules()),
        };
        match remark {
            Remark::Hint(..) | Remark::Lesson(_) | Remark::Reviewed(_) | Remark::Refused(_) => said,
            _ => format!("{said} {}", self.text.lang.state_of_play(position, seats)),
        }
    }
}
