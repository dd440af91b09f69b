//! What the page adds to a session: a language, a notice and an aim. Actions become its commands.

use std::time::Duration;

use noughts_app::modes::{Command, Status, play, puzzle, review};
use noughts_app::naming::cell_of_digit;
use noughts_app::remark::Remark;
use noughts_app::saved::{self, Format, Opened, SavedError, link};
use noughts_app::seat::{Seat, SeatedGame, Seats};
use noughts_app::session::Session;
use noughts_app::settings::Settings;
use noughts_app::text::{Text, Voice};
use noughts_app::thinking::Finding;
use noughts_game::{Cell, Game, Level, Player, Position, Rule, Rules};
use noughts_words::{excerpt, say};

use crate::action::{Action, FileFault, News};

const THINK: Duration = Duration::from_secs(1);

pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

pub struct App {
    pub session: Session,
    pub voice: Voice,
    /// What became of a link or a file. It stays until the player's next action.
    pub notice: Option<Notice>,
    pub aim: Option<Cell>,
    /// What the last action or finding gave a screen reader to say.
    pub announcement: Option<String>,
    pub has_lost_stored: bool,
}

impl App {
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
        let (lang, rules) = (self.voice.lang, self.session.view().board.rules());
        self.announcement = None;
        match action {
            // A refusal of a stray tap would only take the place of the lesson.
            Action::Play(_) | Action::Aim(_) if !self.session.view().board.awaits_a_move => {}
            Action::Aim(place) if place.on(rules) != self.aim => {
                (self.aim, self.notice) = (place.on(rules), None);
                self.announcement =
                    self.aim.map(|cell| say!(lang, "aiming-at", cell = self.text().cell(cell)));
            }
            Action::Play(place) | Action::Aim(place) => {
                place.on(rules).into_iter().for_each(|cell| self.obey(Command::Move(cell)));
            }
            Action::Digit(digit) => {
                cell_of_digit(digit, rules)
                    .into_iter()
                    .for_each(|cell| self.act(Action::Play(cell.into())));
            }
            Action::Undo => self.obey(Command::Play(play::Command::Undo)),
            Action::Redo => self.obey(Command::Play(play::Command::Redo)),
            Action::Hint => self.obey(Command::Hint),
            Action::ShowValues(is_on) => {
                self.obey(Command::Play(play::Command::ShowValues(is_on)));
                self.announcement = is_on.then(|| say!(lang, "values-are-shown"));
            }
            Action::ShowLine(step) => {
                let remark = self.session.show_line(step);
                self.follow(remark);
            }
            Action::CloseLine => {
                self.session.close_line();
                self.follow(None);
            }
            Action::TogglePuzzles if matches!(self.session.view().status, Status::Puzzle(_)) => {
                self.obey(Command::Play(play::Command::Resume))
            }
            Action::TogglePuzzles | Action::NextPuzzle => {
                self.obey(Command::Puzzle(puzzle::Command::Next))
            }
            Action::OpenReview => self.obey(Command::Review(review::Command::Open)),
            Action::Review(index) => self.obey(Command::Review(review::Command::Show(index))),
            Action::Resume => self.obey(Command::Play(play::Command::Resume)),
            Action::Retry => self.obey(Command::Play(play::Command::Retry)),
            Action::RetryFrom(index) => self.obey(Command::Play(play::Command::RetryFrom(index))),
            Action::Rematch => self.obey(Command::Play(play::Command::Rematch)),
            Action::Switch => self.obey(Command::Play(play::Command::Switch)),
            Action::Choose { setting, value } => {
                self.settings().with(setting, &value).into_iter().for_each(|new| self.apply(new));
            }
            Action::OpenLink(text) | Action::OpenPasted(text) if link::is_puzzle(&text) => {
                match link::read(&text) {
                    Ok(seated) => self.obey(Command::Puzzle(puzzle::Command::Open(seated.game))),
                    Err(error) => self.tell(error.in_words(lang), true),
                }
            }
            Action::OpenLink(text) => self.open(link::read(&text).map(Opened::from), None),
            Action::OpenPasted(text) => self.open(
                saved::pasted(&text, rules, self.session.view().seats, self.voice.naming),
                None,
            ),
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
        self.voice.on(self.session.view().board.rules())
    }

    pub fn file(&mut self, name: &str) -> Option<String> {
        let lang = self.voice.lang;
        let written = Format::of_name(name).write(&self.session.view().saved());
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
        let view = self.session.view();
        Settings::new(view.board.rules(), view.seats, self.voice)
    }

    fn apply(&mut self, new: Settings) {
        (self.voice, self.notice) = (new.voice, None);
        if let Some(command) = self.session.view().command_for(new) {
            self.obey(command);
        }
    }

    fn open(&mut self, read: Result<Opened, SavedError>, file: Option<String>) {
        let lang = self.voice.lang;
        match (read, file.map(excerpt)) {
            (Ok(Opened { seated, notes }), _) => {
                self.obey(Command::Play(play::Command::Open(seated)));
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
        let remark = self.session.obey(command);
        self.follow(remark);
    }

    fn follow(&mut self, remark: Option<Remark>) {
        (self.notice, self.aim) = (None, None);
        self.announcement = remark.map(|remark| self.announce(&remark));
    }

    fn tell(&mut self, text: String, is_error: bool) {
        self.announcement = Some(text.clone());
        self.notice = Some(Notice { text, is_error });
    }

    /// The remark, and after a change to the game also how that now stands.
    fn announce(&self, remark: &Remark) -> String {
        let view = self.session.view();
        let (position, seats) = (view.game.position(), view.seats);
        let said = match remark {
            Remark::Played(made) => self.text().move_by(*made, seats),
            _ => remark.in_words(self.text()),
        };
        let last_move = view.game.moves().last().copied();
        let cause = self.text().ending(position).or(self.text().reminder(position, last_move));
        let standing = self.text().state_of_play(position, seats);
        match cause {
            _ if !remark.is_of_a_change() => said,
            Some(cause) => format!("{said} {cause} {standing}"),
            None => format!("{said} {standing}"),
        }
    }
}
