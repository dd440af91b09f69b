//! The choices that start a game. Each changes only itself: what does not fit is not on offer.

use noughts_game::{Game, Level, Player, Position, Rule, Rules};
use noughts_words::{Lang, say};
use serde::{Deserialize, Serialize};

use crate::library::Opponent;
use crate::protocol::Clock;
use crate::seat::{Seat, SeatedGame, Seats};
use crate::settings::{NUMBERS, Offer};
use crate::text::Voice;

/// The side, the line and the rule of the games that have a picture. The main ones come first.
const GAMES: [(usize, usize, Rule); 7] = [
    (3, 3, Rule::Normal),
    (15, 5, Rule::Normal),
    (5, 4, Rule::Normal),
    (9, 5, Rule::Normal),
    (3, 3, Rule::Vanishing),
    (3, 3, Rule::Misere),
    (15, 5, Rule::Exact),
];
const MAIN_GAMES: usize = 2;

const USUAL_LEVEL: Level = Level::Medium;

/// Minutes for the game, and seconds more for each move.
const CLOCKS: [(u32, u32); 3] = [(1, 2), (3, 2), (10, 5)];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Choice {
    Game,
    OtherGame,
    Opponent,
    Level,

    Starter,
    Clock,
    Rows,
    Columns,
    Line,
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    /// Of the player, or of the first of two on one device. X starts.
    pub side: Player,
    /// Remembered while the opponent is a person.
    level: Level,
    has_server: bool,
    /// For a live game.
    pub clock: Option<Clock>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Rules::CLASSIC, Opponent::Computer(USUAL_LEVEL), Player::X)
    }
}

impl Setup {
    pub fn new(rules: Rules, opponent: Opponent, side: Player) -> Self {
        let level = opponent.seat().level().unwrap_or(USUAL_LEVEL);
        Self { rules, opponent, side, level, has_server: false, clock: None }
    }

    pub(crate) fn with_server(self, has_server: bool, clock: Option<Clock>) -> Self {
        Self { has_server, clock: clock.filter(|&clock| clocks().any(|it| it == clock)), ..self }
    }

    /// Where there is a server, a friend is played live and not by message.
    pub fn is_live(self) -> bool {
        self.has_server && self.opponent == Opponent::Friend
    }

    pub fn against_the_computer(self) -> Self {
        Self { opponent: Opponent::Computer(self.level), ..self }
    }

    pub fn game(self) -> SeatedGame {
        let seats = Seats::facing(self.side, self.opponent.seat());
        SeatedGame { game: Game::new(Position::new(self.rules)), seats }
    }

    /// Nothing where there is nothing to choose.
    pub fn offers(self, choice: Choice, voice: Voice) -> Vec<Offer<Self>> {
        let Self { rules, opponent, level, .. } = self;
        let text = voice.on(rules);
        let offer = |value: &str, label, result: Self| Offer {
            value: value.into(),
            label,
            is_chosen: result == self,
            result,
        };
        let games = |games: &[(usize, usize, Rule)]| {
            let game = |&(side, line, rule): &(usize, usize, Rule)| {
                let rules = Rules::new(side, side, line).ok()?.with_rule(rule).ok()?;
                let name = voice.on(rules).game_name();
                Some(offer(&format!("{side}-{rule}"), name, Self { rules, ..self }))
            };
            games.iter().filter_map(game).collect()
        };
        let numbers = |place: usize| {
            let number = |number: usize| {
                let mut numbers = [rules.rows(), rules.columns(), rules.line_length()];
                numbers[place] = number;
                let [rows, columns, line] = numbers;
                let rules = Rules::new(rows, columns, line).ok()?.with_rule(rules.rule()).ok()?;
                Some(offer(&number.to_string(), number.to_string(), Self { rules, ..self }))
            };
            NUMBERS.filter_map(number).collect()
        };
        match choice {
            Choice::Game => games(&GAMES[..MAIN_GAMES]),
            Choice::OtherGame => games(&GAMES[MAIN_GAMES..]),
            Choice::Opponent => [
                ("computer", say!(text, "computer"), Opponent::Computer(level)),
                ("device", say!(text, "on-this-device"), Opponent::Device),
                ("friend", say!(text, "by-link"), Opponent::Friend),
            ]
            .map(|(value, label, opponent)| offer(value, label, Self { opponent, ..self }))
            .into(),
            Choice::Level if opponent.seat() == Seat::Human => Vec::new(),
            Choice::Level => Level::LADDER
                .map(|level| {
                    let opponent = Opponent::Computer(level);
                    offer(
                        opponent.name(),
                        level.number().to_string(),
                        Self { opponent, level, ..self },
                    )
                })
                .into(),
            Choice::Starter => [Player::X, Player::O]
                .map(|side| {
                    let name = text.person(side == Player::X, opponent);
                    offer(&side.to_string(), name, Self { side, ..self })
                })
                .into(),
            Choice::Clock => {
                let timed = clocks().map(|clock| {
                    let minutes = clock.seconds / 60;
                    let label = say!(text, "clock-of", minutes, seconds = clock.increment);
                    offer(&minutes.to_string(), label, Self { clock: Some(clock), ..self })
                });
                let untimed = offer("none", say!(text, "no-clock"), Self { clock: None, ..self });
                [untimed].into_iter().chain(timed).filter(|_| self.is_live()).collect()
            }
            Choice::Rows => numbers(0),
            Choice::Columns => numbers(1),
            Choice::Line => numbers(2),
            Choice::Rule => {
                let rule = |&rule: &Rule| {
                    let rules = rules.with_rule(rule).ok()?;
                    Some(offer(rule.name(), text.rule(rule), Self { rules, ..self }))
                };
                Rule::ALL.iter().filter_map(rule).collect()
            }
        }
    }

    /// The setup after a choice, or `None` if it is not on offer.
    pub fn with(self, choice: Choice, value: &str) -> Option<Self> {
        let offers = self.offers(choice, Voice::usual(Lang::ENGLISH));
        Some(offers.into_iter().find(|offer| offer.value == value)?.result)
    }
}

fn clocks() -> impl Iterator<Item = Clock> {
    CLOCKS.into_iter().map(|(minutes, increment)| Clock { seconds: 60 * minutes, increment })
}

impl Choice {
    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Game => say!(lang, "choice-game"),
            Self::OtherGame => say!(lang, "more-games"),
            Self::Opponent => say!(lang, "menu-opponent"),
            Self::Level => say!(lang, "menu-level"),

            Self::Starter => say!(lang, "choice-starter"),
            Self::Clock => say!(lang, "choice-clock"),
            Self::Rows => say!(lang, "choice-rows"),
            Self::Columns => say!(lang, "menu-columns"),
            Self::Line => say!(lang, "menu-line"),
            Self::Rule => say!(lang, "menu-rule"),
        }
    }
}
