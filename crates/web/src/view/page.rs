//! The whole view that the TypeScript draws, with the header and the tabs that every screen has.

use noughts_app::live::NetworkPlan;
use noughts_app::record::NextStep;
use noughts_i18n::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use super::board_screen::BoardScreen;
use super::button::{Button, Icon};
use super::buttons;
use super::courses::{self, LearnScreen};
use super::list::List;
use super::sheet::Sheet;
use crate::action::{Action, Screen, SheetName, Sound, Transfer};
use crate::ui::{Notice, Ui};

/// Everything that the page shows, in the player's language.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    labels: Labels,
    screen: Screen,
    /// The fragment for the address bar, and what the tab has to remember with it.
    address: String,
    bookmark: String,
    title: String,
    /// The button in the header, which names the game and opens the sheet that changes it.
    chip: Option<Button>,
    tools: Vec<Button>,
    /// Exactly one of `board_screen`, `list` and `learn` is set.
    board_screen: Option<BoardScreen>,
    list: Option<List>,
    learn: Option<LearnScreen>,
    notice: Option<NoticeView>,
    bar: Vec<Button>,
    tabs: Vec<Tab>,
    sheet: Option<Sheet>,
    announcement: Option<String>,
    has_stones: bool,
    sound: Option<Sound>,
    /// Whether to ask the browser for persistent storage now. Firefox shows the player a prompt for
    /// that, so it is only asked on the screen that explains why.
    wants_persistence: bool,
    /// Whether closing the tab would lose anything, because the storage has refused it.
    has_unsaved: bool,
    #[tsify(type = "NetworkPlan")]
    network: NetworkPlan,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tab {
    icon: Icon,
    label: String,
    action: Action,
    is_current: bool,
    /// How many other games wait for the player, as a number and as a sentence.
    badge: Option<(usize, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NoticeView {
    text: String,
    is_error: bool,
}

impl View {
    pub fn new(ui: &Ui) -> Self {
        let (view, text, lang, screen) = (&ui.view(), ui.text(), ui.lang(), ui.screen());
        let chip = |label, sheet| Some(Button::new(Icon::Expand, label, Action::Open(sheet)));
        let settings = Action::Open(SheetName::Settings);
        let settings = Button::new(Icon::Settings, say!(lang, "button-settings"), settings);
        let record = ui.session.record();
        // Whoever opens a friend's link takes the side that is to move.
        let is_too_soon =
            record.is_match_with_friend() && record.next_step() == Some(NextStep::Move);
        let share = match screen {
            Screen::Play if record.live().is_some() => Some(Action::Open(SheetName::Invitation)),
            Screen::Play if is_too_soon => None,
            // A link cannot name that rule.
            _ if view.unsupported_rule().is_some() => None,
            _ => Some(Action::Transfer(Transfer::Share)),
        };
        let share = Button::new(Icon::Share, say!(lang, "button-share"), share);
        let has_a_link = matches!(screen, Screen::Play | Screen::Puzzle | Screen::Study);
        let export =
            Button::new(Icon::Export, say!(lang, "button-export"), Action::Open(SheetName::Export));
        let tools = [
            has_a_link.then_some(share),
            (screen == Screen::Study).then_some(export),
            Some(settings),
        ];
        let notice = |Notice { text, is_error }: &Notice| NoticeView {
            text: text.clone(),
            is_error: *is_error,
        };
        Self {
            labels: Labels::new(lang),
            screen,
            address: ui.address(),
            bookmark: ui.session.bookmark(),
            title: text
                .players(record)
                .filter(|_| screen == Screen::Study)
                .unwrap_or_else(|| ui.screen_title()),
            chip: match screen {
                Screen::Play => chip(text.title_without_nicknames(record), SheetName::NewGame),
                Screen::Puzzle => chip(
                    format!("{} · {}", say!(lang, "puzzles"), text.game_name()),
                    SheetName::Puzzles,
                ),
                Screen::Editor => chip(
                    format!("{} · {}", say!(lang, "button-set-up"), text.game_name()),
                    SheetName::Board,
                ),
                _ => None,
            },
            tools: tools.into_iter().flatten().map(Button::bare).collect(),
            board_screen: (ui.list_screen.is_none()).then(|| BoardScreen::new(ui, view)),
            list: (screen == Screen::Games).then(|| List::new(ui)),
            learn: (screen == Screen::Learn).then(|| LearnScreen::new(ui)),
            notice: ui.notice.as_ref().map(notice),
            bar: match screen {
                Screen::Games => List::bar(ui),
                Screen::Learn => courses::bar(ui),
                _ => buttons::bar(ui, view),
            },
            tabs: tabs(ui),
            sheet: ui.sheet.as_ref().map(|name| Sheet::new(name, ui, view)),
            announcement: ui.announcement.clone(),
            has_stones: text.has_stones,
            sound: ui.sound,
            wants_persistence: screen == Screen::Games && ui.session.has_something_to_lose(),
            has_unsaved: !ui.session.store().is_all_saved(),
            network: ui.session.network_plan(),
        }
    }
}

fn tabs(ui: &Ui) -> Vec<Tab> {
    let (lang, screen) = (ui.lang(), ui.screen());
    let tab = |icon, label, own: &[Screen]| Tab {
        icon,
        label,
        action: Action::Go(own[0]),
        is_current: own.contains(&screen),
        badge: None,
    };
    let on_board = Some(&ui.session.record().id).filter(|_| screen == Screen::Play);
    let count = ui
        .session
        .store()
        .records()
        .filter(|record| record.waits_for_player())
        .filter(|record| Some(&record.id) != on_board)
        .count();
    vec![
        tab(Icon::Board, say!(lang, "tab-play"), &[Screen::Play]),
        tab(
            Icon::Learn,
            say!(lang, "tab-learn"),
            &[Screen::Learn, Screen::Lesson, Screen::Puzzle, Screen::Daily, Screen::Mistakes],
        ),
        Tab {
            badge: (count > 0).then(|| (count, say!(lang, "games-wait", count))),
            ..tab(Icon::List, say!(lang, "games"), &[Screen::Games, Screen::Study, Screen::Editor])
        },
    ]
}

/// The words that only change with the language.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Labels {
    lang: String,
    /// The codes of related languages whose readers get this one.
    aliases: Vec<String>,
    title: String,
    tagline: String,
    cannot_start: String,
}

impl Labels {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang: lang.code().into(),
            aliases: lang.aliases().iter().map(ToString::to_string).collect(),
            title: say!(lang, "title"),
            tagline: say!(lang, "tagline"),
            cannot_start: say!(lang, "cannot-start-page"),
        }
    }
}
