//! The choices that start a game, for the page's sheet and for the full screen's menu.

use std::ops::RangeInclusive;

use noughts_formats::parse::{change_rule, change_size};
use noughts_game::{Game, Level, Player, Position, Rule, Rules};
use noughts_protocol::TimeControl;
use serde::{Deserialize, Serialize};

use crate::record::{ByLink, GameKind, GameRecord, Opponent};

/// The side of the board for five in a row, as clubs play it.
pub(crate) const CLUB_SIDE: usize = 15;

/// On a phone five in a row starts on this board, whose cells are large enough to tap.
const PHONE_SIDE: usize = 9;

/// The name, the side of the board, the line length and the rule of each game that has a picture.
const GAMES: [(&str, usize, usize, Rule); 7] = [
    ("tic-tac-toe", 3, 3, Rule::Normal),
    ("ultimate", 9, 3, Rule::Ultimate),
    ("four", 5, 4, Rule::Normal),
    ("five", CLUB_SIDE, 5, Rule::Normal),
    ("vanishing", 3, 3, Rule::Vanishing),
    ("misere", 3, 3, Rule::Misere),
    ("exact", CLUB_SIDE, 5, Rule::Exact),
];

const DEFAULT_LEVEL: Level = Level::Medium;

/// The minutes for the game, and the seconds that each move adds.
const TIME_CONTROLS: [(u32, u32); 3] = [(1, 2), (3, 2), (10, 5)];

/// This is more than any side or line can be. The rules say which of these numbers fit.
const NUMBERS: RangeInclusive<usize> = 1..=99;

/// Which kind of front end a session has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interface {
    /// There is no list of games, so undo reaches the earlier ones and one score runs on.
    Terminal,
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Choice {
    Game,
    Opponent,
    Level,
    Side,
    TimeControl,
    /// The side of a square board.
    Size,
    Rows,
    Columns,
    Line,
    /// The terminal's menu has this instead of `Game`.
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub interface: Interface,
    pub rules: Rules,
    pub opponent: Opponent,
    /// The mark of the player, or of player 1 where two share a device. X starts.
    pub side: Player,
    /// This is remembered while the opponent is a person.
    pub level: Level,
    /// Only a live game uses this.
    pub time_control: Option<TimeControl>,
    /// The board that was last chosen. It comes back after a rule that it does not fit.
    board: Rules,
    has_server: bool,
    is_on_phone: bool,
}

/// One option of a [`Choice`].
pub struct SetupOption {
    /// Names it in an action. It is the same in every language.
    pub value: String,
    pub is_chosen: bool,
    /// The setup after choosing it.
    pub result: Setup,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelSuggestion {
    pub level: Level,
    pub is_harder: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Interface::Page, Rules::CLASSIC, Opponent::Computer(DEFAULT_LEVEL), Player::X)
    }
}

impl Setup {
    pub fn new(interface: Interface, rules: Rules, opponent: Opponent, side: Player) -> Self {
        let level = opponent.seats(side).of(side.other()).level().unwrap_or(DEFAULT_LEVEL);
        Self {
            interface,
            rules,
            opponent,
            side,
            level,
            time_control: None,
            board: rules,
            has_server: false,
            is_on_phone: false,
        }
    }

    pub(crate) fn with_server(self, has_server: bool, time_control: Option<TimeControl>) -> Self {
        let time_control = time_controls().find(|&offered| Some(offered) == time_control);
        Self { has_server, time_control, ..self }
    }

    pub fn on_phone(self, is_on_phone: bool) -> Self {
        Self { is_on_phone, ..self }
    }

    /// The same player against the default level, for a game that is new to them.
    pub fn against_default_level(self) -> Self {
        Self { level: DEFAULT_LEVEL, ..self }.against_the_computer()
    }

    /// Where there is a server, a friend is played live and not by link.
    pub fn is_live(self) -> bool {
        self.has_server && self.opponent == Opponent::Friend
    }

    pub fn against_the_computer(self) -> Self {
        Self { opponent: Opponent::Computer(self.level), ..self }
    }

    /// Returns the setup for a game that starts by itself, to which nobody should be invited unasked.
    pub(crate) fn without_invitation(self) -> Self {
        if self.is_live() { self.against_the_computer() } else { self }
    }

    pub(crate) fn new_record(self, id: String) -> GameRecord {
        let kind = match self.opponent {
            Opponent::Friend => {
                GameKind::ByLink(ByLink { side: self.side, tag: Some(id.clone()), sent: None })
            }
            opponent => GameKind::with_seats(opponent.seats(self.side), self.side),
        };
        GameRecord::new(id, Game::new(Position::new(self.rules)), kind)
    }

    /// On the page a choice changes only itself, and what does not fit is not offered. A terminal's
    /// menu steps through its options, so there the other choices give way.
    pub fn options(self, choice: Choice) -> Vec<SetupOption> {
        let Self { rules, level, .. } = self;
        let is_terminal = self.interface == Interface::Terminal;
        let (rows, columns, line) = (rules.rows(), rules.columns(), rules.line_length());
        let on = |rules| Self { rules, board: rules, ..self };
        let exact =
            |rows, columns, line| change_size(rules, rows, columns)?.with_line_length(line).ok();
        let option =
            |value: &str, is_chosen, result| SetupOption { value: value.into(), is_chosen, result };
        let numbers = |now: usize, rules_with: &dyn Fn(usize) -> Option<Rules>| {
            let fitting = NUMBERS.filter_map(|number| {
                let rules = if number == now { rules } else { rules_with(number)? };
                Some(option(&number.to_string(), number == now, on(rules)))
            });
            fitting.collect()
        };
        match choice {
            Choice::Game => {
                let games = GAMES.into_iter().filter_map(|(name, side, game_line, rule)| {
                    let side = if self.is_on_phone { side.min(PHONE_SIDE) } else { side };
                    let game = Rules::new(side, side, game_line).ok()?.with_rule(rule).ok()?;
                    // A game stays chosen on a board of another size.
                    let is_chosen = (game_line, rule) == (line, rules.rule());
                    Some(option(name, is_chosen, on(game)))
                });
                games.collect()
            }
            Choice::Opponent => {
                let is_computer =
                    matches!(self.opponent, Opponent::Computer(_) | Opponent::SelfPlay(_));
                let person = |value, opponent| {
                    option(value, self.opponent == opponent, Self { opponent, ..self })
                };
                let mut options = vec![
                    option("computer", is_computer, self.against_the_computer()),
                    person("device", Opponent::Local),
                ];
                options.extend((!is_terminal).then(|| person("friend", Opponent::Friend)));
                options
            }
            // Whoever picks a level means to play the computer.
            Choice::Level => Vec::from(Level::LADDER.map(|other| {
                option(
                    other.name(),
                    other == level,
                    Self { level: other, ..self }.against_the_computer(),
                )
            })),
            Choice::Side => Vec::from([Player::X, Player::O].map(|side| {
                let result = Self { side, ..self };
                let result = if is_terminal { result.against_the_computer() } else { result };
                option(&side.to_string(), side == self.side, result)
            })),
            Choice::TimeControl => {
                let all = [None].into_iter().chain(time_controls().map(Some));
                let with = |time_control: Option<TimeControl>| {
                    let value = time_control.map_or("none".into(), |it| it.seconds.to_string());
                    option(&value, time_control == self.time_control, Self { time_control, ..self })
                };
                all.map(with).collect()
            }
            Choice::Size => numbers(rows, &|side| change_size(rules, side, side)),
            Choice::Rows => numbers(rows, &|rows| exact(rows, columns, line)),
            Choice::Columns if is_terminal => {
                numbers(columns, &|columns| change_size(rules, rows, columns))
            }
            Choice::Columns => numbers(columns, &|columns| exact(rows, columns, line)),
            Choice::Line => numbers(line, &|line| exact(rows, columns, line)),
            Choice::Rule => Vec::from_iter(Rule::ALL.iter().map(|&rule| {
                let result = Self { rules: change_rule(self.board, rule), ..self };
                option(rule.name(), rule == rules.rule(), result)
            })),
        }
    }

    /// The setup after a choice, or `None` if that is not among its options.
    pub fn with(self, choice: Choice, value: &str) -> Option<Self> {
        Some(self.options(choice).into_iter().find(|option| option.value == value)?.result)
    }

    /// The setup with the next option, or with a `step` of -1 the one before. Numbers stop at their
    /// ends, and lists go round.
    pub fn stepped(self, choice: Choice, step: isize) -> Self {
        let options = self.options(choice);
        let index = options.iter().position(|option| option.is_chosen).unwrap_or(0) as isize + step;
        let count = options.len() as isize;
        let is_number =
            matches!(choice, Choice::Size | Choice::Rows | Choice::Columns | Choice::Line);
        let index = if is_number { index.clamp(0, count - 1) } else { index.rem_euclid(count) };
        options[index as usize].result
    }
}

fn time_controls() -> impl Iterator<Item = TimeControl> {
    let with_seconds = |(minutes, increment)| TimeControl { seconds: 60 * minutes, increment };
    TIME_CONTROLS.into_iter().map(with_seconds)
}
