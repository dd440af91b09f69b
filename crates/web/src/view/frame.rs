//! What is round every screen: the header, the bar of buttons and the tabs.

use noughts_app::library::NextStep;
use noughts_words::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use super::button::{Button, Icon};
use super::buttons;
use super::list::List;
use super::live::Wanted;
use super::path::{self, CourseView};
use super::sheet::Sheet;
use super::table::Table;
use crate::action::{Action, Screen, SheetName, Transfer};
use crate::app::{App, Notice};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    labels: Labels,
    screen: Screen,
    /// The fragment for the address bar, and what the tab has to remember with it.
    address: String,
    bookmark: String,
    title: String,
    /// Says what is being played, and leads to something else.
    chip: Option<Button>,
    tools: Vec<Button>,
    /// There is one of these three.
    table: Option<Table>,
    list: Option<List>,
    path: Option<Vec<CourseView>>,
    notice: Option<NoticeView>,
    bar: Vec<Button>,
    tabs: Vec<Tab>,
    sheet: Option<Sheet>,
    announcement: Option<String>,
    has_stones: bool,
    /// Whether there is anything that the browser should be asked to keep.
    has_games: bool,
    /// Whether closing the tab would lose anything, because the storage has refused it.
    has_unsaved: bool,
    /// Of the server.
    wanted: Wanted,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tab {
    icon: Icon,
    label: String,
    action: Action,
    is_current: bool,
    /// How many other games wait for the player, and that in words.
    badge: Option<(usize, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NoticeView {
    text: String,
    is_error: bool,
}

impl View {
    pub fn of(app: &App) -> Self {
        let (view, text, lang, screen) = (&app.view(), app.text(), app.lang(), app.screen());
        let chip = |label, sheet| Some(Button::new(Icon::Down, label, Action::Open(sheet)));
        let settings = Action::Open(SheetName::Settings);
        let settings = Button::new(Icon::Settings, say!(lang, "button-settings"), settings);
        let entry = app.sitting.entry();
        // Whoever opens a friend's link takes the side that is to move.
        let is_too_soon = entry.is_strict() && entry.next_step() == Some(NextStep::Move);
        let share = match screen {
            Screen::Play if entry.live().is_some() => Some(Action::Open(SheetName::Invitation)),
            Screen::Play if is_too_soon => None,
            // A link cannot name that rule.
            _ if view.unsupported_rule().is_some() => None,
            _ => Some(Action::Transfer(Transfer::Share)),
        };
        let share = Button::new(Icon::Share, say!(lang, "button-share"), share);
        let has_a_link = matches!(screen, Screen::Play | Screen::Puzzle | Screen::Review);
        let tools = has_a_link.then_some(share).into_iter().chain([settings]);
        let notice = |Notice { text, is_error }: &Notice| NoticeView {
            text: text.clone(),
            is_error: *is_error,
        };
        Self {
            labels: Labels::of(lang),
            screen,
            address: app.address(),
            bookmark: app.sitting.bookmark(),
            title: app.screen_title(),
            chip: match screen {
                Screen::Play => chip(text.chip(app.sitting.entry()), SheetName::NewGame),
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
            tools: tools.map(Button::bare).collect(),
            table: (app.listing.is_none()).then(|| Table::of(app, view)),
            list: (screen == Screen::Games).then(|| List::of(app)),
            path: (screen == Screen::Learn).then(|| path::of(app)),
            notice: app.notice.as_ref().map(notice),
            bar: match screen {
                Screen::Games => List::bar(app),
                Screen::Learn => path::bar(app),
                _ => buttons::bar(app, view),
            },
            tabs: tabs(app),
            sheet: app.sheet.as_ref().map(|name| Sheet::of(name, app, view)),
            announcement: app.announcement.clone(),
            has_stones: app.preferences.has_stones,
            has_games: !app.sitting.library().is_empty(),
            has_unsaved: !app.sitting.library().is_all_saved(),
            wanted: Wanted::of(app),
        }
    }
}

fn tabs(app: &App) -> Vec<Tab> {
    let (lang, screen) = (app.lang(), app.screen());
    let tab = |icon, label, own: &[Screen]| Tab {
        icon,
        label,
        action: Action::Go(own[0]),
        is_current: own.contains(&screen),
        badge: None,
    };
    let on_board = Some(&app.sitting.entry().id).filter(|_| screen == Screen::Play);
    let count = app.sitting.library().waiting().filter(|entry| Some(&entry.id) != on_board).count();
    vec![
        tab(Icon::New, say!(lang, "tab-play"), &[Screen::Play]),
        tab(
            Icon::Puzzle,
            say!(lang, "tab-learn"),
            &[Screen::Learn, Screen::Stage, Screen::Puzzle, Screen::Mistakes],
        ),
        Tab {
            badge: (count > 0).then(|| (count, say!(lang, "games-wait", count))),
            ..tab(
                Icon::Review,
                say!(lang, "tab-study"),
                &[Screen::Games, Screen::Review, Screen::Editor],
            )
        },
    ]
}

/// The words that only change with the language.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Labels {
    lang: String,
    title: String,
    tagline: String,
    cannot_start: String,
}

impl Labels {
    pub fn of(lang: Lang) -> Self {
        Self {
            lang: lang.code().into(),
            title: say!(lang, "title"),
            tagline: say!(lang, "tagline"),
            cannot_start: say!(lang, "cannot-start-page"),
        }
    }
}
