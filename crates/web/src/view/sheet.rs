//! The sheets, which are the modal dialogs that open over a screen.

use noughts_app::modes::Status;
use noughts_app::record::{LiveAction, Opponent};
use noughts_app::setup::{Choice, Interface, LevelSuggestion, SetupOption};
use noughts_app::view::View;
use noughts_formats::files::Format;
use noughts_game::Player;
use noughts_game::coach::puzzle::Theme;
use noughts_i18n::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use super::button::{Button, Icon};
use super::picture::Picture;
use super::{buttons, live};
use crate::action::{Action, BoardAction, SheetName, Transfer};
use crate::preferences::{Preference, PreferenceOption};
use crate::ui::Ui;

/// The sides of the boards that are offered for pasted moves.
const PASTE_SIZES: [usize; 9] = [3, 4, 5, 7, 9, 13, 15, 19, 20];

#[derive(Serialize, Tsify)]
pub struct Sheet {
    title: String,
    close: Button,
    parts: Vec<SheetPart>,
    /// A button that stays visible while the parts scroll.
    footer: Option<Button>,
}

/// One block of a sheet's contents.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase", tag = "kind")]
pub enum SheetPart {
    Text {
        text: String,
    },
    Buttons {
        buttons: Vec<Button>,
    },
    /// Radio buttons, side by side.
    Options {
        field: Field,
    },
    /// Drop-down lists.
    Lists {
        fields: Vec<Field>,
    },
    /// A section that the player can collapse. It starts collapsed unless `open` is set.
    Fold {
        label: String,
        open: bool,
        parts: Vec<SheetPart>,
    },
    File {
        label: String,
    },
    Paste {
        label: String,
        size: Field,
        error: Option<String>,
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
        /// This is shown if the page's address is one that other devices cannot reach.
        warning: String,
    },
}

/// A labelled choice among several options.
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
    pub fn new(name: &SheetName, ui: &Ui, view: &View) -> Self {
        let lang = ui.lang();
        let start = || Button::new(Icon::Play, say!(lang, "button-start"), Action::Start).primary();
        let done = || Button::new(Icon::Check, say!(lang, "button-done"), Action::Close).primary();
        let comment = match &view.status {
            Status::Study(study) => study.variations.comment(study.node),
            _ => "",
        };
        let (parts, footer) = match name {
            SheetName::NewGame => (new_game(ui, true), Some(start())),
            SheetName::Puzzles => {
                let mut parts = new_game(ui, false);
                parts.insert(1, themes(ui));
                (parts, Some(start()))
            }
            SheetName::Board => (new_game(ui, false), Some(start())),
            SheetName::PlayFromHere => (play_from_here(ui), None),
            SheetName::OtherLevel => (other_level(ui), None),
            SheetName::Comment => (
                vec![SheetPart::Comment { label: ui.heading(), text: comment.into() }],
                Some(done()),
            ),
            SheetName::Settings => {
                (Preference::ALL.map(|one| preference(one, ui)).into(), Some(done()))
            }
            SheetName::More => {
                let comment = (!comment.is_empty()).then(|| comment.to_owned());
                let text = comment
                    .into_iter()
                    .chain(ui.text().full_account(view))
                    .map(|text| SheetPart::Text { text });
                let buttons = SheetPart::Buttons { buttons: buttons::more(ui, view) };
                (text.chain([buttons, downloads(None, lang)]).collect(), None)
            }
            SheetName::Download(id) => (vec![downloads(Some(id), lang)], None),
            SheetName::OpenGame => {
                let (label, button) = (say!(lang, "paste-here"), say!(lang, "button-open"));
                (
                    vec![
                        SheetPart::File { label: say!(lang, "choose-a-file") },
                        SheetPart::Paste {
                            label,
                            size: paste_size(ui),
                            error: ui.paste_error.clone(),
                            button,
                        },
                    ],
                    None,
                )
            }
            SheetName::Connecting => {
                let text = match ui.session.live_client().opening_error() {
                    Some(error) => ui.text().live_error(error),
                    None => say!(lang, "connecting"),
                };
                (vec![SheetPart::Text { text }], None)
            }
            SheetName::Invitation => {
                let share = Action::Transfer(Transfer::Share);
                let share = Button::new(Icon::Share, say!(lang, "button-send-link"), share);
                (vec![invitation(ui)], Some(share.primary()))
            }
            SheetName::Resign => {
                let buttons = vec![
                    live::button(ui, Icon::Flag, say!(lang, "button-resign"), LiveAction::Resign),
                    Button::new(Icon::Play, say!(lang, "button-play-on"), Action::Close).primary(),
                ];
                (
                    vec![
                        SheetPart::Text { text: say!(lang, "really-resign") },
                        SheetPart::Buttons { buttons },
                    ],
                    None,
                )
            }
            SheetName::LinkConflict { link, sentence } => {
                let accept = Action::Transfer(Transfer::AcceptLink(link.clone()));
                let buttons = vec![
                    Button::new(Icon::Close, say!(lang, "button-keep-my-game"), Action::Close)
                        .primary(),
                    Button::new(Icon::Open, say!(lang, "button-use-the-link"), accept),
                ];
                (
                    vec![
                        SheetPart::Text { text: sentence.clone() },
                        SheetPart::Buttons { buttons },
                    ],
                    None,
                )
            }
            SheetName::Link(link) => (
                vec![SheetPart::Link { label: say!(lang, "copy-this-link"), link: link.clone() }],
                None,
            ),
        };
        let close = Button::new(Icon::Close, say!(lang, "button-close"), Action::Close).bare();
        Self { title: ui.title(), close, parts, footer }
    }
}

fn other_level(ui: &Ui) -> Vec<SheetPart> {
    let (lang, suggestion) = (ui.lang(), ui.session.level_suggestion());
    let stay = Action::Board(BoardAction::Rematch);
    let mut buttons = vec![Button::new(Icon::Retry, say!(lang, "button-same-level"), stay)];
    let Some(LevelSuggestion { level, is_harder }) = suggestion else {
        return vec![SheetPart::Buttons { buttons }];
    };
    let (icon, text) = match is_harder {
        true => (Icon::Up, say!(lang, "try-harder-level")),
        false => (Icon::Down, say!(lang, "try-easier-level")),
    };
    let label = say!(lang, "level", number = level.number());
    buttons.insert(0, Button::new(icon, label, Action::Start).primary());
    vec![SheetPart::Text { text }, SheetPart::Buttons { buttons }]
}

fn invitation(ui: &Ui) -> SheetPart {
    let (lang, is_full) = (ui.lang(), ui.session.record().live().is_some_and(|live| live.is_full));
    SheetPart::Invitation {
        fragment: ui.session.record().link(),
        label: if is_full { say!(lang, "link-to-watch") } else { say!(lang, "link-to-play") },
        code: say!(lang, "qr-code"),
        warning: say!(lang, "link-is-local"),
    }
}

fn new_game(ui: &Ui, has_players: bool) -> Vec<SheetPart> {
    let (setup, locale) = (ui.setup, ui.preferences.locale);
    let field = |choice| field(choice, ui);
    let games = field(Choice::Game);

    let more = SheetPart::Fold {
        label: locale.choice_label(Choice::OtherGame, Interface::Page),
        open: games.options.iter().all(|option| !option.is_chosen),
        parts: vec![
            SheetPart::Options { field: field(Choice::OtherGame) },
            SheetPart::Lists {
                fields: [Choice::Rows, Choice::Columns, Choice::Line, Choice::Rule]
                    .map(field)
                    .into(),
            },
        ],
    };
    // The level and the time control share a row, so that nothing below them moves.
    let detail = match setup.opponent {
        Opponent::Computer(_) => Some(Choice::Level),
        _ => setup.is_live().then_some(Choice::TimeControl),
    };
    let players = [Some(Choice::Opponent), detail, Some(Choice::Side)].map(|choice| match choice {
        Some(choice) => field(choice),
        None => Field { label: String::new(), options: Vec::new() },
    });
    let fields = [games].into_iter().chain(players.into_iter().filter(|_| has_players));
    let goal = SheetPart::Text { text: locale.on(setup.rules).goal() + "." };
    fields.map(|field| SheetPart::Options { field }).chain([more, goal]).collect()
}

fn field(choice: Choice, ui: &Ui) -> Field {
    let (setup, locale) = (ui.setup, ui.preferences.locale);
    let has_pictures = matches!(choice, Choice::Game | Choice::OtherGame);
    let option = |option: SetupOption| FieldOption {
        label: locale.option_label(choice, &option),
        is_chosen: option.is_chosen,
        picture: Picture::sample(option.result.rules).filter(|_| has_pictures),
        action: Action::Choose(choice, option.value),
    };
    let options = setup.options(choice).into_iter().map(option).collect();
    Field { label: locale.choice_label(choice, Interface::Page), options }
}

fn paste_size(ui: &Ui) -> Field {
    let option = |side: Option<usize>| FieldOption {
        label: side
            .map_or_else(|| say!(ui.lang(), "size-from-moves"), |side| format!("{side}×{side}")),
        is_chosen: side == ui.paste_size,
        picture: None,
        action: Action::Transfer(Transfer::ChoosePasteSize(side)),
    };
    let options = [None].into_iter().chain(PASTE_SIZES.map(Some)).map(option).collect();
    Field { label: say!(ui.lang(), "board-for-moves"), options }
}

fn play_from_here(ui: &Ui) -> Vec<SheetPart> {
    let side = |icon, mark: Player| {
        let label = say!(ui.lang(), "button-play-as", mark);
        Button::new(icon, label, Action::Board(BoardAction::PlayFromHere(mark)))
    };
    vec![
        SheetPart::Options { field: field(Choice::Level, ui) },
        SheetPart::Text {
            text: say!(ui.lang(), "turn", player = ui.view().game.position().turn()),
        },
        SheetPart::Buttons {
            buttons: vec![side(Icon::Cross, Player::X), side(Icon::Nought, Player::O)],
        },
    ]
}

fn themes(ui: &Ui) -> SheetPart {
    let (rules, chosen) = (ui.setup.rules, ui.chosen_theme());
    let option = |theme: Option<Theme>| FieldOption {
        label: ui.preferences.locale.on(rules).theme(theme),
        is_chosen: theme == chosen,
        picture: None,
        action: Action::ChooseTheme(theme.map_or("", Theme::name).into()),
    };
    let themes = [None].into_iter().chain(Theme::available(rules).iter().copied().map(Some));
    SheetPart::Lists {
        fields: vec![Field {
            label: say!(ui.lang(), "theme"),
            options: themes.map(option).collect(),
        }],
    }
}

fn preference(preference: Preference, ui: &Ui) -> SheetPart {
    let option = |PreferenceOption { value, label, result }| FieldOption {
        label,
        is_chosen: result == ui.preferences,
        picture: None,
        action: Action::Prefer(preference, value.into()),
    };
    let options = ui.preferences.options(preference).into_iter().map(option).collect();
    let field = Field { label: preference.label(ui.lang()), options };
    match preference {
        Preference::Language | Preference::Pieces => SheetPart::Options { field },
        Preference::Notation => SheetPart::Lists { fields: vec![field] },
    }
}

fn downloads(id: Option<&String>, lang: Lang) -> SheetPart {
    let button = |format: Format| {
        let extension = format.extension();
        let action = Action::Transfer(Transfer::Download(id.cloned(), extension.into()));
        Button::new(Icon::Save, say!(lang, "download-as", extension), action)
    };
    SheetPart::Buttons { buttons: Format::ALL.map(button).into() }
}
