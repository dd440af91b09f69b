//! The sheets that choose a game, its board and its players.

use noughts_app::record::{MAX_NICKNAME_CHARS, Opponent};
use noughts_app::setup::{Choice, Interface, SetupOption};
use noughts_app::text::Locale;
use noughts_game::Player;
use noughts_game::coach::puzzle::Theme;
use noughts_i18n::say;

use super::button::{Button, Icon};
use super::field::{Field, FieldOption, NameInput, SheetPart};
use super::picture::Picture;
use crate::action::{Action, BoardAction, NameField};
use crate::ui::Ui;

pub fn new_game(ui: &Ui) -> Vec<SheetPart> {
    let mut players = vec![options(Choice::Opponent, ui)];
    match ui.setup.opponent {
        Opponent::Computer(_) | Opponent::SelfPlay(_) => players.push(options(Choice::Level, ui)),
        Opponent::Local | Opponent::Friend => players.push(names(ui)),
    }
    players.extend(ui.setup.is_live().then(|| options(Choice::TimeControl, ui)));
    players.push(options(Choice::Side, ui));
    board(ui, players)
}

pub fn puzzles(ui: &Ui) -> Vec<SheetPart> {
    let (rules, chosen) = (ui.setup.rules, ui.chosen_theme());
    let option = |theme: Option<Theme>| {
        let action = Action::ChooseTheme(theme.map_or("", Theme::name).into());
        FieldOption::new(ui.preferences.text(rules, None).theme(theme), theme == chosen, action)
    };
    let themes = [None].into_iter().chain(Theme::available(rules).iter().copied().map(Some));
    let field = Field::new(say!(ui.lang(), "theme"), themes.map(option));
    board(ui, vec![SheetPart::Lists { fields: vec![field] }])
}

/// The games with the rule of the chosen one, then `middle`, and then the size of the board.
pub fn board(ui: &Ui, middle: Vec<SheetPart>) -> Vec<SheetPart> {
    let (rules, games) = (ui.setup.rules, field(Choice::Game, ui));
    let is_usual = ui.setup.options(Choice::Game).iter().any(|option| option.result.rules == rules);
    let size = SheetPart::Fold {
        label: format!("{}: {}×{}", say!(ui.lang(), "choice-size"), rules.rows(), rules.columns()),
        open: !is_usual,
        parts: vec![SheetPart::Lists {
            fields: [Choice::Rows, Choice::Columns, Choice::Line]
                .map(|choice| field(choice, ui))
                .into(),
        }],
    };
    let goal = SheetPart::Text { text: ui.preferences.text(rules, None).goal() + "." };
    [SheetPart::Options { field: games }, goal].into_iter().chain(middle).chain([size]).collect()
}

pub fn play_from_here(ui: &Ui) -> Vec<SheetPart> {
    let text = ui.text();
    let side = |icon, mark: Player| {
        let icon = if text.has_stones { Icon::Play } else { icon };
        let action = Action::Board(BoardAction::PlayFromHere(mark));
        Button::new(icon, say!(text, "button-play-as", mark), action)
    };
    vec![
        options(Choice::Level, ui),
        SheetPart::Text { text: say!(text, "turn", player = ui.view().game.position().turn()) },
        SheetPart::Buttons {
            buttons: vec![side(Icon::Cross, Player::X), side(Icon::Nought, Player::O)],
        },
    ]
}

pub fn names(ui: &Ui) -> SheetPart {
    let input = |field, label, name: &Option<String>| NameInput {
        field,
        label,
        name: name.clone().unwrap_or_default(),
        max_length: MAX_NICKNAME_CHARS,
    };
    let (text, names) = (ui.text(), &ui.nicknames);
    let fields = if ui.setup.opponent == Opponent::Friend {
        vec![input(NameField::Opponent, say!(text, "friends-name"), &names.opponent)]
    } else {
        vec![
            input(NameField::Player, text.person(true, Opponent::Local), &names.player),
            input(NameField::Opponent, text.person(false, Opponent::Local), &names.opponent),
        ]
    };
    SheetPart::Names { fields }
}

fn options(choice: Choice, ui: &Ui) -> SheetPart {
    SheetPart::Options { field: field(choice, ui) }
}

fn field(choice: Choice, ui: &Ui) -> Field {
    let (lang, locale) = (ui.lang(), Locale::new(ui.lang()));
    let beaten_levels =
        if choice == Choice::Level { ui.session.beaten_levels(ui.setup.rules) } else { Vec::new() };
    let option = |option: SetupOption| {
        let (rules, level) = (option.result.rules, option.result.level);
        let has_stones = ui.preferences.text(rules, None).has_stones;
        let starter = match option.result.side {
            _ if choice != Choice::Side => None,
            Player::X => ui.nicknames.player.clone(),
            Player::O => ui.nicknames.opponent.clone(),
        };
        let label = starter.unwrap_or_else(|| locale.option_label(choice, &option));
        FieldOption {
            picture: (choice == Choice::Game).then(|| Picture::sample(rules, has_stones)).flatten(),
            tick: beaten_levels.contains(&level).then(|| say!(lang, "is-beaten")),
            ..FieldOption::new(label, option.is_chosen, Action::Choose(choice, option.value))
        }
    };
    Field {
        ends: (choice == Choice::Level).then(|| [say!(lang, "easiest"), say!(lang, "hardest")]),
        ..Field::new(
            locale.choice_label(choice, Interface::Page),
            ui.setup.options(choice).into_iter().map(option),
        )
    }
}
