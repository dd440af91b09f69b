//! The page's state, and how it takes in what the sitting says.

use noughts_app::library::Suggestion;
use noughts_app::modes::{Command, Status};
use noughts_app::remark::{Refusal, Remark};
use noughts_app::setup::Setup;
use noughts_app::sitting::{Sitting, Start};
use noughts_app::teaching::Teaching;
use noughts_app::text::{Text, sentences};
use noughts_app::thinking::Finding;
use noughts_app::view::View;
use noughts_game::Cell;
use noughts_game::coach::puzzle::Theme;
use noughts_words::{Lang, say};

use crate::action::{Screen, SheetName};
use crate::preferences::Preferences;

pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

pub struct App {
    pub sitting: Sitting,
    pub preferences: Preferences,
    /// The screen without a board that covers the session, which waits meanwhile.
    pub listing: Option<Screen>,
    pub sheet: Option<SheetName>,
    /// What the sheet for a new game has been given so far.
    pub setup: Setup,
    /// The outer `None`: none has been chosen in the sheet for puzzles yet.
    pub(super) theme: Option<Option<Theme>>,
    /// What became of a link or a file. It takes the sentence's place until the next action.
    pub notice: Option<Notice>,
    pub aim: Option<Cell>,
    /// What the last action or finding gave a screen reader to say.
    pub announcement: Option<String>,
    /// `None` until the browser has been asked.
    pub is_lasting: Option<bool>,
    /// Why something that was stored could not be opened, until that has been told.
    pub(super) fault: Option<String>,
}

impl App {
    pub fn new(start: Start, languages: Vec<String>) -> Self {
        let (sitting, fault) = Sitting::new(start);
        let preferences = Preferences::load(sitting.library().store(), languages);
        let lang = preferences.voice.lang;
        let fault = fault.map(|fault| say!(lang, "cannot-restore", cause = fault.in_words(lang)));
        Self {
            setup: sitting.setup(),
            sitting,
            preferences,
            listing: None,
            sheet: None,
            theme: None,
            notice: None,
            aim: None,
            announcement: None,
            is_lasting: None,
            fault,
        }
    }

    pub fn receive(&mut self, finding: Finding) {
        let before = self.view().board.position().clone();
        let remark = self.sitting.receive(finding);
        if *self.view().board.position() != before {
            self.aim = None;
        }
        self.announcement = remark.map(|remark| self.announce(&remark));
        self.report_storage_faults();
    }

    /// Tells of what could not be read or written, as soon as no sheet or other notice is in the way.
    pub(super) fn report_storage_faults(&mut self) {
        if self.notice.is_some() || self.sheet.is_some() {
            return;
        }
        let fault = match self.fault.take() {
            Some(fault) => fault,
            None if self.sitting.store_mut().take_failure() => say!(self.lang(), "not-stored"),
            None => return,
        };
        let said = self.announcement.take();
        self.tell(fault, true);
        self.announcement = Some(sentences([said, self.announcement.take()]));
    }

    pub fn view(&self) -> View<'_> {
        self.sitting.session().view()
    }

    pub fn lang(&self) -> Lang {
        self.preferences.voice.lang
    }

    pub fn text(&self) -> Text {
        self.preferences.voice.on(self.view().board.rules())
    }

    pub fn screen(&self) -> Screen {
        self.listing.unwrap_or_else(|| match self.view().status {
            Status::Rescue(rescue) if rescue.key.is_some() => Screen::Mistakes,
            Status::Play(_) | Status::Rescue(_) => Screen::Play,
            Status::Review(_) | Status::Study(_) => Screen::Review,
            Status::Puzzle(_) => Screen::Puzzle,
            Status::Stage(_) => Screen::Stage,
            Status::Editor(_) => Screen::Editor,
        })
    }

    /// In the sheet for puzzles. Each board remembers its own.
    pub fn chosen_theme(&self) -> Option<Theme> {
        let rules = self.setup.rules;
        let remembered = || self.sitting.session().progress().run_on(rules).theme();
        self.theme
            .unwrap_or_else(remembered)
            .filter(|theme| Theme::available(rules).contains(theme))
    }

    pub fn suggestion(&self) -> Option<Suggestion> {
        self.sitting.library().suggestion(self.sitting.entry())
    }

    pub fn heading(&self) -> String {
        let (view, text) = (self.view(), self.text());
        let in_play = || text.state_of_play(view.game.position(), self.sitting.entry());
        view.heading(text).unwrap_or_else(in_play)
    }

    /// Of what is on top.
    pub fn title(&self) -> String {
        let lang = self.lang();
        match self.sheet {
            Some(SheetName::NewGame | SheetName::OtherLevel) => say!(lang, "new-game"),
            Some(SheetName::Puzzles) => say!(lang, "puzzles"),
            Some(SheetName::Board) => say!(lang, "button-set-up"),
            Some(SheetName::PlayFromHere) => say!(lang, "button-play-from-here"),
            Some(SheetName::Comment) => say!(lang, "button-comment"),
            Some(SheetName::Settings) => say!(lang, "button-settings"),
            Some(SheetName::More) => say!(lang, "button-more"),
            Some(SheetName::OpenGame) => say!(lang, "open-a-game"),
            Some(SheetName::Download(_)) => say!(lang, "button-download"),
            Some(SheetName::Link(_)) => say!(lang, "button-share"),
            Some(SheetName::Connecting) => say!(lang, "by-link"),
            Some(SheetName::Invitation) => say!(lang, "button-invite"),
            Some(SheetName::Resign) => say!(lang, "button-resign"),
            None => self.screen_title(),
        }
    }

    pub fn screen_title(&self) -> String {
        let lang = self.lang();
        match self.screen() {
            Screen::Play => say!(lang, "tab-play"),
            Screen::Puzzle => say!(lang, "puzzles"),
            Screen::Games => say!(lang, "games"),
            Screen::Review => say!(lang, "tab-study"),
            Screen::Stage if let Status::Stage(status) = self.view().status => {
                status.stage.name.get(lang)
            }
            Screen::Learn | Screen::Stage => say!(lang, "tab-learn"),
            Screen::Mistakes => say!(lang, "my-mistakes"),
            Screen::Editor => say!(lang, "button-set-up"),
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let remark = self.sitting.obey(command);
        self.follow(remark);
    }

    pub(super) fn follow(&mut self, remark: Option<Remark>) {
        (self.notice, self.aim, self.sheet) = (None, None, None);
        self.announcement = remark.map(|remark| self.announce(&remark));
    }

    pub(super) fn tell(&mut self, text: String, is_error: bool) {
        (self.announcement, self.sheet) = (Some(text.clone()), None);
        self.notice = Some(Notice { text, is_error });
    }

    /// How the player's own game stands, and what to do next.
    pub(super) fn standing(&self) -> String {
        let (game, text) = (&self.sitting.session().own_game().game, self.text());
        let (position, entry) = (game.position(), self.sitting.entry());
        if let Some(rule) = &entry.unsupported_rule {
            return say!(text, "analysed-only-as-plain", rule = rule.printable());
        }
        sentences([
            text.ending(position).or(text.reminder(position, game.moves().last().copied())),
            Some(text.state_of_play(position, entry)),
            self.live_news().or_else(|| text.next_step(entry)),
        ])
    }

    /// The remark in full, and after a change to the game also how that now stands.
    fn announce(&self, remark: &Remark) -> String {
        let text = self.text();
        if self.screen() != Screen::Play && matches!(remark, Remark::Played(_)) {
            return remark.in_words(text);
        }
        let said = match remark {
            Remark::Played(made) => text.move_by(*made, self.sitting.entry()),
            _ => remark.in_words(text),
        };
        match remark {
            Remark::Taught(Teaching::Posed(_)) => {
                sentences([Some(self.heading() + "."), Some(said)])
            }
            Remark::Marked(..) if let Status::Editor(editor) = self.view().status => sentences([
                Some(said + "."),
                editor.position.is_err().then(|| editor.sentence(text)),
            ]),
            Remark::Rescue(..) => {
                sentences([Some(self.heading() + "."), Some(said), self.view().caption(text)])
            }
            Remark::Refused(Refusal::FriendsTurn) => self.standing(),
            _ if remark.is_of_a_change() => format!("{said} {}", self.standing()),
            _ => said,
        }
    }
}
