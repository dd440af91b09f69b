//! The sheets, which are the modal dialogs that open over a screen.

use noughts_app::modes::Status;
use noughts_app::record::LiveAction;
use noughts_app::view::View;
use noughts_formats::files::Format;
use noughts_game::{Position, Rule, Rules};
use noughts_i18n::say;
use serde::Serialize;
use tsify::Tsify;

use super::button::{Button, Icon};
use super::field::{Field, FieldOption, SheetPart};
use super::{buttons, live, setup_sheet};
use crate::action::{Action, SheetName, Transfer};
use crate::preferences::{Preference, PreferenceOption};
use crate::ui::Ui;

/// The side lengths of the boards that are offered for pasted moves.
const PASTE_SIZES: [usize; 9] = [3, 4, 5, 7, 9, 13, 15, 19, 20];

#[derive(Serialize, Tsify)]
pub struct Sheet {
    title: String,
    close: Button,
    parts: Vec<SheetPart>,
    /// A button that stays visible while the parts scroll.
    footer: Option<Button>,
}

impl Sheet {
    pub fn new(name: &SheetName, ui: &Ui, view: &View) -> Self {
        let lang = ui.lang();
        let footer = match name {
            SheetName::NewGame | SheetName::Puzzles | SheetName::Board => {
                Some(Button::new(Icon::Play, say!(lang, "button-start"), Action::Start))
            }
            SheetName::Comment | SheetName::Settings | SheetName::Names => {
                Some(Button::new(Icon::Check, say!(lang, "button-done"), Action::Close))
            }
            SheetName::Invitation => Some(Button::new(
                Icon::Share,
                say!(lang, "button-send-link"),
                Action::Transfer(Transfer::Share),
            )),
            _ => None,
        };
        Self {
            title: ui.title(),
            close: Button::new(Icon::Close, say!(lang, "button-close"), Action::Close).bare(),
            parts: parts(name, ui, view),
            footer: footer.map(Button::primary),
        }
    }
}

fn parts(name: &SheetName, ui: &Ui, view: &View) -> Vec<SheetPart> {
    let lang = ui.lang();
    let comment = match &view.status {
        Status::Study(study) => study.variations.comment(study.node),
        _ => "",
    };
    match name {
        SheetName::NewGame => setup_sheet::new_game(ui),
        SheetName::Puzzles => setup_sheet::puzzles(ui),
        SheetName::Board => setup_sheet::board(ui, Vec::new()),
        SheetName::PlayFromHere => setup_sheet::play_from_here(ui),
        SheetName::Names => {
            vec![setup_sheet::names(ui), SheetPart::Text { text: say!(lang, "names-stay-here") }]
        }
        SheetName::Comment => {
            vec![SheetPart::Comment { label: ui.heading(), text: comment.into() }]
        }
        SheetName::Settings => settings(ui),
        SheetName::More => {
            let comment = (!comment.is_empty()).then(|| comment.to_owned());
            let texts = comment.into_iter().chain(ui.text().detailed_message(view));
            let buttons = SheetPart::Buttons { buttons: buttons::more(ui, view) };
            texts.map(|text| SheetPart::Text { text }).chain([buttons]).collect()
        }
        SheetName::Export => export(ui),
        SheetName::OpenGame => open_game(ui),
        SheetName::Connecting => {
            let error = ui.session.live_client().opening_error();
            let text =
                error.map_or_else(|| say!(lang, "connecting"), |error| ui.text().live_error(error));
            vec![SheetPart::Text { text }]
        }
        SheetName::Invitation => vec![invitation(ui)],
        SheetName::PlayOrWatch => question(
            say!(lang, "one-seat"),
            Button::new(Icon::Play, say!(lang, "button-join"), Action::JoinLive).primary(),
            Button::new(Icon::Show, say!(lang, "button-watch"), Action::Close),
        ),
        SheetName::Resign => question(
            say!(lang, "really-resign"),
            live::button(ui, Icon::Flag, say!(lang, "button-resign"), LiveAction::Resign),
            Button::new(Icon::Play, say!(lang, "button-play-on"), Action::Close).primary(),
        ),
        SheetName::LinkConflict { link, sentence } => question(
            sentence.clone(),
            Button::new(Icon::Check, say!(lang, "button-keep-my-game"), Action::Close).primary(),
            Button::new(
                Icon::Open,
                say!(lang, "button-use-the-link"),
                Action::Transfer(Transfer::AcceptLink(link.clone())),
            ),
        ),
        SheetName::Link(link) => {
            vec![SheetPart::Link { label: say!(lang, "copy-this-link"), link: link.clone() }]
        }
    }
}

fn question(text: String, first: Button, second: Button) -> Vec<SheetPart> {
    vec![SheetPart::Text { text }, SheetPart::Buttons { buttons: vec![first, second] }]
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

fn open_game(ui: &Ui) -> Vec<SheetPart> {
    let lang = ui.lang();
    let option = |board: Option<Rules>| {
        let label = match board {
            None => say!(lang, "automatic"),
            Some(Rules::ULTIMATE) => ui.text().rule(Rule::Ultimate),
            Some(board) => format!("{}×{}", board.rows(), board.columns()),
        };
        let choice = board.map(|board| (board.rows(), board.rule().to_string()));
        let action = Action::Transfer(Transfer::ChoosePasteBoard(choice));
        FieldOption::new(label, board == ui.paste_board, action)
    };
    let squares = PASTE_SIZES.map(|side| Rules::sized(side, side).ok());
    let sizes = [None].into_iter().chain(squares).chain([Some(Rules::ULTIMATE)]);
    vec![
        SheetPart::File { label: say!(lang, "choose-a-file") },
        SheetPart::Paste {
            label: say!(lang, "paste-here"),
            size: Field::new(say!(lang, "board-for-moves"), sizes.map(option)),
            error: ui.paste_error.clone(),
            button: say!(lang, "button-open"),
        },
    ]
}

fn settings(ui: &Ui) -> Vec<SheetPart> {
    let lang = ui.lang();
    let part = |preference: Preference| {
        let option = |PreferenceOption { value, label, result }| {
            FieldOption::new(
                label,
                result == ui.preferences,
                Action::Prefer(preference, value.into()),
            )
        };
        let field = Field::new(
            preference.label(lang),
            ui.preferences.options(preference).into_iter().map(option),
        );
        match preference {
            Preference::Notation => SheetPart::Lists { fields: vec![field] },
            _ => SheetPart::Options { field },
        }
    };
    let text =
        say!(lang, "about", tagline = say!(lang, "tagline"), version = env!("CARGO_PKG_VERSION"));
    Preference::ALL.map(part).into_iter().chain([SheetPart::Text { text }]).collect()
}

fn export(ui: &Ui) -> Vec<SheetPart> {
    let (text, game) = (ui.text(), &ui.session.record().game);
    let button = |label, transfer| Button::new(Icon::Export, label, Action::Transfer(transfer));
    let mut buttons = vec![button(say!(text, "export-picture"), Transfer::ExportPicture)];
    let file = ui.session.record().to_file();
    let formats = Format::ALL.into_iter().filter(|format| format.can_hold(&file));
    for extension in formats.map(Format::extension) {
        buttons.push(button(
            say!(text, "export-record", extension),
            Transfer::ExportRecord(extension.into()),
        ));
    }
    let mut parts = vec![SheetPart::Buttons { buttons }];
    // A list of moves cannot hold marks that were set up.
    if *game.start() == Position::new(game.start().rules()) && !game.moves().is_empty() {
        let moves = Vec::from_iter(game.moves().iter().map(|&cell| text.cell(cell))).join(" ");
        parts.push(SheetPart::Link { label: say!(text, "export-moves"), link: moves });
    }
    parts
}
