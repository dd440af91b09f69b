//! What opens over a screen.

use noughts_app::library::Suggestion;
use noughts_app::modes::Status;
use noughts_app::saved::Format;
use noughts_app::settings::Offer;
use noughts_app::setup::{Choice, Setup};
use noughts_app::view::View;
use noughts_game::Player;
use noughts_game::coach::puzzle::Theme;
use noughts_words::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use super::button::{Button, Icon};
use super::picture::Picture;
use super::{buttons, live};
use crate::action::{Action, BoardAction, LiveAction, Mark, SheetName, Transfer};
use crate::app::App;
use crate::preferences::Preference;

#[derive(Serialize, Tsify)]
pub struct Sheet {
    title: String,
    close: Button,
    parts: Vec<Part>,
    /// Always in sight, as `close` is.
    footer: Option<Button>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase", tag = "kind")]
pub enum Part {
    Text {
        text: String,
    },
    Buttons {
        buttons: Vec<Button>,
    },
    /// All in sight, side by side.
    Options {
        field: Field,
    },
    /// One in sight of each.
    Lists {
        fields: Vec<Field>,
    },
    /// Folded away, unless `open`.
    Fold {
        label: String,
        open: bool,
        parts: Vec<Part>,
    },
    File {
        label: String,
    },
    Paste {
        label: String,
        button: String,
    },
    Comment {
        label: String,
        text: String,
    },
    Link {
        label: String,
        link: String,
    },
    /// A link as a QR code and as text. Only the browser knows what comes before the fragment.
    Invitation {
        fragment: String,
        label: String,
        code: String,
        /// For an address that other devices do not have.
        warning: String,
    },
}

#[derive(Serialize, Tsify)]
pub struct Field {
    label: String,
    options: Vec<FieldOption>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FieldOption {
    label: String,
    is_chosen: bool,
    picture: Option<Picture>,
    action: Action,
}

impl Sheet {
    pub fn of(name: &SheetName, app: &App, view: &View) -> Self {
        let lang = app.lang();
        let start = || Button::new(Icon::Play, say!(lang, "button-start"), Action::Start).primary();
        let done = || Button::new(Icon::Place, say!(lang, "button-done"), Action::Close).primary();
        let comment = match &view.status {
            Status::Study(study) => study.variations.comment(study.at),
            _ => "",
        };
        let (parts, footer) = match name {
            SheetName::NewGame => (new_game(app, true), Some(start())),
            SheetName::Puzzles => {
                let mut parts = new_game(app, false);
                parts.insert(1, themes(app));
                (parts, Some(start()))
            }
            SheetName::Board => (new_game(app, false), Some(start())),
            SheetName::PlayFromHere => (play_from_here(app), None),
            SheetName::OtherLevel => (other_level(app), None),
            SheetName::Comment => {
                (vec![Part::Comment { label: app.heading(), text: comment.into() }], Some(done()))
            }
            SheetName::Settings => {
                (Preference::ALL.map(|one| preference(one, app)).into(), Some(done()))
            }
            SheetName::More => {
                let comment = (!comment.is_empty()).then(|| comment.to_owned());
                let text = comment
                    .into_iter()
                    .chain(view.message(app.text()))
                    .map(|text| Part::Text { text });
                let buttons = Part::Buttons { buttons: buttons::more(app, view) };
                (text.chain([buttons, downloads(None, lang)]).collect(), None)
            }
            SheetName::Download(id) => (vec![downloads(Some(id), lang)], None),
            SheetName::OpenGame => {
                let (label, button) = (say!(lang, "paste-here"), say!(lang, "button-open"));
                (
                    vec![
                        Part::File { label: say!(lang, "choose-a-file") },
                        Part::Paste { label, button },
                    ],
                    None,
                )
            }
            SheetName::Connecting => {
                let trouble = app.sitting.opening().and_then(|(_, trouble)| trouble);
                let text = trouble.map_or(say!(lang, "connecting"), |it| app.text().trouble(it));
                (vec![Part::Text { text }], None)
            }
            SheetName::Invitation => {
                let share = Action::Transfer(Transfer::Share);
                let share = Button::new(Icon::Share, say!(lang, "button-send-link"), share);
                (vec![invitation(app)], Some(share.primary()))
            }
            SheetName::Resign => {
                let buttons = vec![
                    live::resign(app, Action::Live(LiveAction::Resign)),
                    Button::new(Icon::Play, say!(lang, "button-play-on"), Action::Close).primary(),
                ];
                (
                    vec![
                        Part::Text { text: say!(lang, "really-resign") },
                        Part::Buttons { buttons },
                    ],
                    None,
                )
            }
            SheetName::Link(link) => {
                (vec![Part::Link { label: say!(lang, "copy-this-link"), link: link.clone() }], None)
            }
        };
        let close = Button::new(Icon::Close, say!(lang, "button-close"), Action::Close).bare();
        Self { title: app.title(), close, parts, footer }
    }
}

fn other_level(app: &App) -> Vec<Part> {
    let (lang, suggestion) = (app.lang(), app.suggestion());
    let stay = Action::Board(BoardAction::Rematch);
    let mut buttons = vec![Button::new(Icon::Retry, say!(lang, "button-same-level"), stay)];
    let Some(Suggestion { level, is_harder }) = suggestion else {
        return vec![Part::Buttons { buttons }];
    };
    let (icon, text) = match is_harder {
        true => (Icon::Up, say!(lang, "try-harder-level")),
        false => (Icon::Down, say!(lang, "try-easier-level")),
    };
    let label = say!(lang, "level", number = level.number());
    buttons.insert(0, Button::new(icon, label, Action::Start).primary());
    vec![Part::Text { text }, Part::Buttons { buttons }]
}

fn invitation(app: &App) -> Part {
    let (lang, is_full) = (app.lang(), app.sitting.entry().live().is_some_and(|live| live.is_full));
    Part::Invitation {
        fragment: app.sitting.link(),
        label: if is_full { say!(lang, "link-to-watch") } else { say!(lang, "link-to-play") },
        code: say!(lang, "qr-code"),
        warning: say!(lang, "link-is-local"),
    }
}

fn new_game(app: &App, has_players: bool) -> Vec<Part> {
    let (setup, voice) = (app.setup, app.preferences.voice);
    let field = |choice| field(choice, app);
    let games = field(Choice::Game);

    let more = Part::Fold {
        label: Choice::OtherGame.label(voice.lang),
        open: games.options.iter().all(|option| !option.is_chosen),
        parts: vec![
            Part::Options { field: field(Choice::OtherGame) },
            Part::Lists {
                fields: [Choice::Rows, Choice::Columns, Choice::Line, Choice::Rule]
                    .map(field)
                    .into(),
            },
        ],
    };
    // The one takes the place of the other, so that nothing below moves.
    let detail = if setup.is_live() { Choice::Clock } else { Choice::Level };
    let players = [Choice::Opponent, detail, Choice::Starter].into_iter().filter(|_| has_players);
    let fields = [games].into_iter().chain(players.map(field));
    let goal = Part::Text { text: voice.on(setup.rules).goal() + "." };
    fields.map(|field| Part::Options { field }).chain([more, goal]).collect()
}

fn field(choice: Choice, app: &App) -> Field {
    let (setup, voice) = (app.setup, app.preferences.voice);
    let has_pictures = matches!(choice, Choice::Game | Choice::OtherGame);
    let option = |Offer { value, label, is_chosen, result }: Offer<Setup>| FieldOption {
        label,
        is_chosen,
        picture: Picture::sample(result.rules).filter(|_| has_pictures),
        action: Action::Choose(choice, value),
    };
    let options = setup.offers(choice, voice).into_iter().map(option).collect();
    Field { label: choice.label(voice.lang), options }
}

fn play_from_here(app: &App) -> Vec<Part> {
    let side = |icon, mark: Mark| {
        let label = say!(app.lang(), "button-play-as", mark = Player::from(mark));
        Button::new(icon, label, Action::Board(BoardAction::PlayFromHere(mark)))
    };
    vec![
        Part::Options { field: field(Choice::Level, app) },
        Part::Text { text: say!(app.lang(), "turn", player = app.view().game.position().turn()) },
        Part::Buttons { buttons: vec![side(Icon::Cross, Mark::X), side(Icon::Nought, Mark::O)] },
    ]
}

fn themes(app: &App) -> Part {
    let (rules, chosen) = (app.setup.rules, app.chosen_theme());
    let option = |theme: Option<Theme>| FieldOption {
        label: app.preferences.voice.on(rules).theme(theme),
        is_chosen: theme == chosen,
        picture: None,
        action: Action::ChooseTheme(theme.map_or("", Theme::name).into()),
    };
    let themes = [None].into_iter().chain(Theme::available(rules).iter().copied().map(Some));
    Part::Lists {
        fields: vec![Field {
            label: say!(app.lang(), "theme"),
            options: themes.map(option).collect(),
        }],
    }
}

fn preference(preference: Preference, app: &App) -> Part {
    let (label, offers) = app.preferences.offers(preference);
    let option = |Offer { value, label, is_chosen, .. }| FieldOption {
        label,
        is_chosen,
        picture: None,
        action: Action::Prefer(preference, value),
    };
    let field = Field { label, options: offers.into_iter().map(option).collect() };
    match preference {
        Preference::Language | Preference::Pieces => Part::Options { field },
        Preference::Naming => Part::Lists { fields: vec![field] },
    }
}

fn downloads(id: Option<&String>, lang: Lang) -> Part {
    let button = |format: Format| {
        let extension = format.extension();
        let action = Action::Transfer(Transfer::Download(id.cloned(), extension.into()));
        Button::new(Icon::Save, say!(lang, "download-as", extension), action)
    };
    Part::Buttons { buttons: Format::ALL.map(button).into() }
}
