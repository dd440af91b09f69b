//! One thing to ask of a solution's class: as the harness reads it, and as Java to paste.

use crate::criterion::Criterion;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Call {
    /// Loads the classes anew, so that nothing static is left.
    Reload,
    /// Makes the game with this number, to which the next calls go.
    New(u8),
    Use(u8),
    /// The game's own array of cells, if it has one.
    Peek,
    /// How a member is declared.
    Declared(Criterion),
    Member {
        name: Criterion,
        player: Option<Given>,
        numbers: Option<[i8; 2]>,
    },
}

/// A string as an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Given {
    Literal(&'static str),
    /// Equal to the literal, but another object, like any string that was read.
    Copy(&'static str),
}

impl Call {
    pub const fn of(name: Criterion) -> Self {
        Self::Member { name, player: None, numbers: None }
    }

    pub const fn at(name: Criterion, numbers: [i8; 2]) -> Self {
        Self::Member { name, player: None, numbers: Some(numbers) }
    }

    pub fn criterion(self) -> Option<Criterion> {
        match self {
            Self::New(_) => Some(Criterion::Constructor),
            Self::Member { name, .. } => Some(name),
            Self::Reload | Self::Use(_) | Self::Peek | Self::Declared(_) => None,
        }
    }

    /// For `Subject.java`.
    pub(super) fn encoded(self) -> String {
        let kind = |name: Criterion| if name == Criterion::GridString { "field" } else { "method" };
        match self {
            Self::Reload => "reload".into(),
            Self::New(game) => format!("new|{game}"),
            Self::Use(game) => format!("use|{game}"),
            Self::Peek => "peek".into(),
            Self::Declared(name) => {
                let words = name.signature().1.split(['(', ' ']);
                let types = words.filter_map(|word| match word {
                    "int" => Some("|i0"),
                    "String" => Some("|s"),
                    _ => None,
                });
                format!("declared-{}|{}{}", kind(name), name.id(), types.collect::<String>())
            }
            Self::Member { name, player, numbers } => {
                let player = player.map(|given| match given {
                    Given::Literal(text) => format!("|s{text}"),
                    Given::Copy(text) => format!("|c{text}"),
                });
                let numbers = numbers.map(|[first, second]| format!("|i{first}|i{second}"));
                format!(
                    "{}|{}{}{}",
                    kind(name),
                    name.id(),
                    player.unwrap_or_default(),
                    numbers.unwrap_or_default()
                )
            }
        }
    }

    /// Statements that make `calls`, and print the answer to the last.
    pub fn as_java(calls: &[Self], class: &str) -> Vec<String> {
        let variable = |game: u8| if game == 0 { "game" } else { "other" };
        let (mut statements, mut current) = (Vec::new(), 0);
        for (place, &call) in calls.iter().enumerate() {
            match call {
                Self::New(game) => {
                    current = game;
                    statements.push(format!("{class} {} = new {class}();", variable(game)));
                }
                Self::Use(game) => current = game,
                Self::Member { .. } => {
                    let used = format!("{}.{}", variable(current), call.member());
                    let is_last = place + 1 == calls.len();
                    statements.push(if is_last {
                        format!("System.out.println({used});")
                    } else {
                        used + ";"
                    });
                }
                Self::Reload | Self::Peek | Self::Declared(_) => {}
            }
        }
        statements
    }

    /// What follows the dot: `getCell(1, 2)`.
    pub fn member(self) -> String {
        let Self::Member { name, player, numbers } = self else { return String::new() };
        let player = player.map(|given| match given {
            Given::Literal(text) => format!("{text:?}"),
            Given::Copy(text) => format!("new String({text:?})"),
        });
        let arguments: Vec<_> = player
            .into_iter()
            .chain(numbers.into_iter().flatten().map(|n| n.to_string()))
            .collect();
        if name == Criterion::GridString {
            name.id().into()
        } else {
            format!("{}({})", name.id(), arguments.join(", "))
        }
    }
}
