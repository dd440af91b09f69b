//! The page's UI state, and how the session's messages update it.

use noughts_app::message::{ChallengeEvent, Message, Prompt, Refusal};
use noughts_app::modes::challenge::SourceStatus;
use noughts_app::modes::{Command, Status};
use noughts_app::progress::Day;
use noughts_app::record::{Nicknames, NotAllowed};
use noughts_app::search::SearchResponse;
use noughts_app::session::{Config, GameCommand, Session};
use noughts_app::setup::Setup;
use noughts_app::text::{Formatter, as_sentence, sentences};
use noughts_app::view::View;
use noughts_game::coach::puzzle::Theme;
use noughts_game::{Cell, Rules};
use noughts_i18n::{Lang, say};

use crate::action::{Screen, SheetName, Sound};
use crate::preferences::Preferences;

/// A sentence about a link, a file or the storage. It stays until the next action.
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

/// What the page knows of the device that it runs on.
pub struct Device {
    /// The browser's language tags, in order of preference.
    pub languages: Vec<String>,
    pub is_phone: bool,
    pub today: fn() -> Day,
}

/// A session, with all that the page adds to it.
pub struct Ui {
    pub device: Device,
    pub session: Session,
    pub preferences: Preferences,
    /// The list of courses or of games, if one is open. Searches pause while it is.
    pub list_screen: Option<Screen>,
    pub sheet: Option<SheetName>,
    /// The choices made so far in the sheet for a new game.
    pub setup: Setup,
    /// The names that have been typed in the open sheet.
    pub nicknames: Nicknames,
    /// What has been chosen in the sheet for puzzles, if anything has. The inner `None` is every theme.
    pub(super) theme: Option<Option<Theme>>,
    /// The board that has been chosen for pasted moves.
    pub paste_board: Option<Rules>,
    /// Why the text in the sheet was refused. The sheet stays open, so that the text is kept.
    pub paste_error: Option<String>,
    pub notice: Option<Notice>,
    /// The cell that a first tap has chosen, where cells are too small for a thumb.
    pub aim: Option<Cell>,
    /// What the last action or search gave a screen reader to say.
    pub announcement: Option<String>,
    /// The sound for the last action or search.
    pub sound: Option<Sound>,
    /// Whether the browser has promised to keep what is stored. It is `None` until it has been asked.
    pub is_storage_persisted: Option<bool>,
    /// Why something that was stored could not be opened, until the player has been told.
    load_error: Option<String>,
}

impl Ui {
    pub fn new(config: Config, device: Device) -> Self {
        let (session, error) = Session::with_storage(config);
        let preferences = Preferences::load(session.store().storage(), device.languages.clone());
        let lang = preferences.lang;
        Self {
            device,
            setup: session.setup(),
            nicknames: Nicknames::default(),
            sound: None,
            session,
            preferences,
            list_screen: None,
            sheet: None,
            theme: None,
            paste_board: None,
            paste_error: None,
            notice: None,
            aim: None,
            announcement: None,
            is_storage_persisted: None,
            load_error: error
                .map(|error| say!(lang, "cannot-restore", cause = error.localize_for_page(lang))),
        }
    }

    pub fn receive(&mut self, response: SearchResponse) {
        let (before, state) = (self.view().board.position().clone(), self.board_state());
        let message = self.session.receive(response);
        self.sound = self.sound_since(&state);
        // A search that was reported as failed has finished after all.
        let failure = say!(self.lang(), "cannot-think");
        self.notice.take_if(|notice| notice.text == failure);
        if *self.view().board.position() != before {
            self.aim = None;
        }
        self.announcement = message.map(|message| self.announce(&message));
        self.report_storage_errors();
    }

    /// Tells of what could not be read or written, as soon as no sheet or other notice is in the way.
    pub(super) fn report_storage_errors(&mut self) {
        if self.notice.is_some() || self.sheet.is_some() {
            return;
        }
        let error = match self.load_error.take() {
            Some(error) => error,
            None if self.session.storage_mut().take_failure() => say!(self.lang(), "not-stored"),
            None => return,
        };
        let said = self.announcement.take();
        self.notify(error, true);
        self.announcement = Some(sentences([said, self.announcement.take()]));
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub fn lang(&self) -> Lang {
        self.preferences.lang
    }

    /// The formatter for the board that is shown. Pasted games keep their own notation.
    pub fn text(&self) -> Formatter {
        let view = self.view();
        let shows_record = matches!(self.screen(), Screen::Play | Screen::Study);
        let text = self
            .preferences
            .text(view.board.rules(), view.record.notation.filter(|_| shows_record));
        // The lessons' own sentences speak of X and O.
        text.with_stones(text.has_stones && self.screen() != Screen::Lesson)
    }

    pub fn screen(&self) -> Screen {
        self.list_screen.unwrap_or_else(|| match self.view().status {
            Status::Play(_) => Screen::Play,
            Status::Study(_) => Screen::Study,
            Status::Editor(_) => Screen::Editor,
            Status::Challenge(challenge) => match challenge.source {
                SourceStatus::Puzzles { .. } => Screen::Puzzle,
                SourceStatus::Daily { .. } => Screen::Daily,
                SourceStatus::Lesson { .. } => Screen::Lesson,
                SourceStatus::MistakeInCurrentGame => Screen::Play,
                SourceStatus::PastMistakes => Screen::Mistakes,
            },
        })
    }

    /// The theme that the sheet for puzzles shows. Each board remembers its own.
    pub fn chosen_theme(&self) -> Option<Theme> {
        let rules = self.setup.rules;
        let remembered = || self.session.progress().puzzles(rules).theme();
        self.theme
            .unwrap_or_else(remembered)
            .filter(|theme| Theme::available(rules).contains(theme))
    }

    pub fn heading(&self) -> String {
        let text = self.text();
        text.heading(&self.view()).unwrap_or_else(|| text.state_of_play(self.session.record()))
    }

    /// The title of the sheet, or else of the screen.
    pub fn title(&self) -> String {
        let lang = self.lang();
        match self.sheet {
            Some(SheetName::NewGame) => say!(lang, "new-game"),
            Some(SheetName::Puzzles) => say!(lang, "puzzles"),
            Some(SheetName::Board) => say!(lang, "button-set-up"),
            Some(SheetName::PlayFromHere) => say!(lang, "button-play-from-here"),
            Some(SheetName::Comment) => say!(lang, "button-comment"),
            Some(SheetName::Settings) => say!(lang, "button-settings"),
            Some(SheetName::More) => say!(lang, "button-more"),
            Some(SheetName::OpenGame) => say!(lang, "open-a-game"),
            Some(SheetName::Export) => say!(lang, "button-export"),
            Some(SheetName::Names) => say!(lang, "button-names"),
            Some(SheetName::PlayOrWatch) => say!(lang, "play-or-watch"),
            Some(SheetName::Link(_)) => say!(lang, "button-share"),
            Some(SheetName::Connecting) => say!(lang, "by-link"),
            Some(SheetName::Invitation) => say!(lang, "button-invite"),
            Some(SheetName::Resign) => say!(lang, "button-resign"),
            Some(SheetName::LinkConflict { .. }) => say!(lang, "link-does-not-fit"),
            None => self.screen_title(),
        }
    }

    pub fn screen_title(&self) -> String {
        let lang = self.lang();
        match self.screen() {
            Screen::Play => say!(lang, "tab-play"),
            Screen::Puzzle => say!(lang, "puzzles"),
            Screen::Games => say!(lang, "games"),
            Screen::Study => say!(lang, "study"),
            Screen::Daily => say!(lang, "daily-puzzle"),
            Screen::Lesson
                if let Some(SourceStatus::Lesson { lesson, .. }) = self.view().source() =>
            {
                lesson.name.get(lang)
            }
            Screen::Learn | Screen::Lesson => say!(lang, "tab-learn"),
            Screen::Mistakes => say!(lang, "my-mistakes"),
            Screen::Editor => say!(lang, "button-set-up"),
        }
    }

    pub fn live_status_message(&self) -> Option<String> {
        self.text().live_status_message(&self.view().live?, self.session.record())
    }

    pub(super) fn handle(&mut self, command: Command) {
        let message = self.session.handle(command);
        self.show_result(message);
    }

    pub(super) fn handle_game(&mut self, command: GameCommand) {
        let message = self.session.handle_game(command);
        self.list_screen = None;
        self.show_result(message);
    }

    /// Clears what belonged to the last action, and announces the result of this one.
    pub(super) fn show_result(&mut self, message: Option<Message>) {
        self.notice = None;
        self.aim = None;
        self.sheet = None;
        self.announcement = message.map(|message| self.announce(&message));
    }

    pub(super) fn notify(&mut self, text: String, is_error: bool) {
        self.announcement = Some(text.clone());
        self.sheet = None;
        self.notice = Some(Notice { text, is_error });
    }

    /// How the current game stands, and what to do next.
    pub(super) fn game_summary(&self) -> String {
        let (record, text) = (self.session.record(), self.text());
        if let Some(rule) = record.unsupported_rule() {
            return say!(text, "analysed-only-as-plain", rule = rule.printable());
        }
        let position = record.game.position();
        sentences([
            text.ending(position)
                .or(text.rule_reminder(position, record.game.moves().last().copied())),
            text.broken_line(&self.view().board),
            text.who_starts(record).or_else(|| Some(as_sentence(text.state_of_play(record)))),
            self.live_status_message()
                .or_else(|| text.recorded_ending(record))
                .or_else(|| text.next_step(record)),
        ])
    }

    /// The message in full, and after a change to the game also how that now stands.
    fn announce(&self, message: &Message) -> String {
        let text = self.text();
        let said = match message {
            Message::Played(_) if self.screen() != Screen::Play => return text.message(message),
            Message::Played(made) => text.move_by(*made, self.session.record()),
            _ => text.message(message),
        };
        match message {
            Message::Challenge(challenge) => {
                let needs_heading = match challenge.prompt {
                    Prompt::Puzzle(_) => false,
                    Prompt::Lesson(_) => challenge.event == ChallengeEvent::Posed,
                    Prompt::Mistake { .. } => !matches!(challenge.event, ChallengeEvent::Reply(_)),
                };
                sentences([needs_heading.then(|| as_sentence(self.heading())), Some(said)])
            }
            Message::Marked(..) if let Status::Editor(editor) = self.view().status => sentences([
                Some(said + "."),
                editor.position.is_err().then(|| text.editor_sentence(&editor)),
            ]),
            Message::Refused(Refusal::NotAllowed(NotAllowed::FriendsTurn)) => self.game_summary(),
            _ if message.reports_a_change() => format!("{said} {}", self.game_summary()),
            _ => said,
        }
    }
}
