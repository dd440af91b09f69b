//! What the page adds to a session: a language, a notice and an aim. Actions become its commands.

use std::time::Duration;

use noughts_app::naming::cell_of_digit;
use noughts_app::remark::Remark;
use noughts_app::saved::{self, Format, Opened, SavedError, link};
use noughts_app::seat::{Seat, SeatedGame, Seats};
use noughts_app::session::{Command, Session};
use noughts_app::text::{Text, Voice};
use noughts_app::thinking::Finding;
use noughts_game::{Cell, Game, Level, Player, Position, Rule, Rules};
use noughts_words::{excerpt, say};

use crate::action::{Action, FileFault, News};
use crate::choices::Settings;

const THINK: Duration = Duration::from_secs(1);

pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

pub struct Sitting {
    pub session: Session,
    pub voice: Voice,
    /// What became of a link or a file. It stays until the player's next action.
    pub notice: Option<Notice>,
    pub aim: Option<Cell>,
    /// What the last action or finding gave a screen reader to say.
    pub announcement: Option<String>,
    pub has_lost_stored: bool,
}

impl Sitting {
    pub fn new(voice: Voice, seed: u64, stored: Option<&str>) -> Self {
        let lang = voice.lang;
        let restored = stored.map(|text| Session::restore(text, seed, THINK)).transpose();
        let failure = restored
            .as_ref()
            .err()
            .map(|error| say!(lang, "cannot-restore", cause = error.in_words(lang)));
        let first_game = SeatedGame {
            game: Game::new(Position::new(Rules::CLASSIC)),
            seats: Seats::facing(Player::X, Seat::Computer(Level::Medium)),
        };
        Self {
            session: restored
                .ok()
                .flatten()
                .unwrap_or_else(|| Session::new(first_game, seed, THINK)),
            voice,
            has_lost_stored: failure.is_some(),
            announcement: failure.clone(),
            notice: failure.map(|text| Notice { text, is_error: true }),
            aim: None,
        }
    }

    pub fn act(&mut self, action: Action) {
        let (lang, rules) = (self.voice.lang, self.session.rules());
        self.announcement = None;
        match action {
            // A refusal of a stray tap would only take the place of the lesson.
            Action::Play(_) | Action::Aim(_) if !self.session.awaits_a_person() => {}
            Action::Aim(place) if place.on(rules) != self.aim => {
                (self.aim, self.notice) = (place.on(rules), None);
                self.announcement =
                    self.aim.map(|cell| say!(lang, "aiming-at", cell = self.text().cell(cell)));
            }
            Action::Play(place) | Action::Aim(place) => {
                place.on(rules).into_iter().for_each(|cell| self.obey(Command::Play(cell)));
            }
            Action::Digit(digit) => {
                cell_of_digit(digit, rules)
                    .into_iter()
                    .for_each(|cell| self.act(Action::Play(cell.into())));
            }
            Action::Undo => self.obey(Command::Undo),
            Action::Redo => self.obey(Command::Redo),
            Action::Hint => self.obey(Command::Hint),
            Action::ToggleValues => {
                self.obey(Command::ShowValues(!self.session.shows_values()));
                self.announcement =
                    self.session.shows_values().then(|| say!(lang, "values-are-shown"));
            }
            Action::ShowLine(step) => self.obey(Command::ShowLine(step)),
            Action::CloseLine => self.obey(Command::CloseLine),
            Action::TogglePuzzles if self.session.course().is_some() => {
                self.obey(Command::ClosePuzzles)
            }
            Action::TogglePuzzles | Action::NextPuzzle => self.obey(Command::NextPuzzle),
            Action::OpenReview => self.obey(Command::OpenReview),
            Action::Review(index) => self.obey(Command::Review(index)),
            Action::CloseReview => self.obey(Command::CloseReview),
            Action::Retry => self.obey(Command::Retry),
            Action::Rematch => self.obey(Command::Rematch),
            Action::Switch => self.obey(Command::Switch),
            Action::Choose { setting, value } => {
                self.settings().with(setting, &value).into_iter().for_each(|new| self.apply(new));
            }
            Action::OpenLink(text) | Action::OpenPasted(text) if link::is_puzzle(&text) => {
                match link::read(&text) {
                    Ok(seated) => self.obey(Command::OpenPuzzle(seated.game)),
                    Err(error) => self.tell(error.in_words(lang), true),
                }
            }
            Action::OpenLink(text) => self.open(link::read(&text).map(Opened::from), None),
            Action::OpenPasted(text) => self
                .open(saved::pasted(&text, rules, self.session.seats(), self.voice.naming), None),
            Action::OpenFile { name, text } => {
                self.open(saved::read(&text, Rule::Normal), Some(name))
            }
            Action::RefuseFile { name, fault } => {
                let cause = match fault {
                    FileFault::TooLarge => say!(lang, "file-too-large"),
                    FileFault::Unreadable => say!(lang, "unreadable"),
                };
                self.tell(say!(lang, "cannot-load", file = excerpt(name), cause), true);
            }
            Action::Tell(News::LinkCopied) => self.tell(say!(lang, "link-copied"), false),
            Action::Tell(News::LinkNotCopied) => self.tell(say!(lang, "copy-this-link"), false),
            Action::Tell(News::WorkerFailed) => self.tell(say!(lang, "cannot-think"), true),
        }
    }

    pub fn receive(&mut self, finding: Finding) {
        let remark = self.session.receive(finding);
        self.announcement = remark.map(|remark| self.announce(&remark));
    }

    pub fn text(&self) -> Text {
        self.voice.on(self.session.rules())
    }

    pub fn file(&mut self, name: &str) -> Option<String> {
        let lang = self.voice.lang;
        let written = Format::of_name(name).write(self.session.seated());
        self.announcement = None;
        written
            .map_err(|error| {
                self.tell(
                    say!(lang, "cannot-write", file = name, cause = error.in_words(lang)),
                    true,
                )
            })
            .ok()
    }

    pub fn settings(&self) -> Settings {
        Settings { rules: self.session.rules(), seats: self.session.seats(), voice: self.voice }
    }

    /// Other players or another board mean a new game; other words do not.
    fn apply(&mut self, new: Settings) {
        (self.voice, self.notice) = (new.voice, None);
        if new != self.settings() {
            self.obey(Command::Start(new.rules, new.seats));
        }
    }

    fn open(&mut self, read: Result<Opened, SavedError>, file: Option<String>) {
        let lang = self.voice.lang;
        match (read, file.map(excerpt)) {
            (Ok(Opened { seated, notes }), _) => {
                self.obey(Command::Open(seated));
                if !notes.is_empty() {
                    self.tell(
                        Vec::from_iter(notes.iter().map(|note| note.in_words(lang))).join(" "),
                        false,
                    );
                }
            }
            (Err(error), Some(file)) => {
                self.tell(say!(lang, "cannot-load", file, cause = error.in_words(lang)), true)
            }
            (Err(error), None) => self.tell(error.in_words(lang), true),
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
            Remark::Played(made) => self.text().move_by(*made, seats),
            _ => self.text().remark(remark),
        };
        let last_move = self.session.game().moves().last().copied();
        let cause = self.text().ending(position).or(self.text().reminder(position, last_move));
        let standing = Text::from(self.voice.lang).state_of_play(position, seats);
        match cause {
            _ if !remark.is_of_a_change() => said,
            Some(cause) => format!("{said} {cause} {standing}"),
            None => format!("{said} {standing}"),
        }
    }
}
