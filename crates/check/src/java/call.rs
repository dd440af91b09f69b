//! One thing to ask of a solution's class: as the harness reads it, and as Java to paste.

use std::hash::{Hash, Hasher};

use noughts_game::{Cell, Player, Rules};

use crate::exercise::{Exercise, MarkType, Marks, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// Loads the classes anew, so that nothing static is left.
    Reload,
    /// Makes the game with this number, to which the next calls go.
    New(u8),
    Use(u8),
    /// The game's own array of cells, if it has one.
    Peek,
    /// How a member is declared.
    Declared(Role),
    Member {
        role: Role,
        mark: Option<MarkArgument>,
        /// A row and a column, from 0 whatever the exercise counts from, and from -1 to 3 at most.
        place: Option<[i8; 2]>,
    },
}

/// A mark as an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkArgument {
    Literal(Player),
    /// Equal to the literal, but another object, like any string that was read.
    Copy(Player),
    /// One of the `strange_marks`.
    Strange(u8),
}

/// Values of the marks' type that are neither player's.
fn strange_marks(marks: &Marks) -> Vec<String> {
    let first = &marks.names[0];
    let mut all = vec!["Y".into(), first.to_lowercase(), first.to_uppercase(), " ".into()];
    match marks.kind {
        MarkType::Char => {}
        MarkType::String => all.extend([String::new(), marks.names.concat()]),
        MarkType::Enum(_) => all = marks.empty.iter().cloned().collect(),
    }
    all.retain(|mark| !marks.names.contains(mark));
    all
}

impl MarkArgument {
    pub fn strange(marks: &Marks) -> impl Iterator<Item = Self> {
        (0..strange_marks(marks).len() as u8).map(Self::Strange)
    }

    fn name(self, marks: &Marks) -> String {
        match self {
            Self::Literal(player) | Self::Copy(player) => marks.name(player).into(),
            Self::Strange(number) => strange_marks(marks).swap_remove(number.into()),
        }
    }
}

impl Hash for Call {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.key());
    }
}

impl Call {
    /// Returns a call of this member without arguments.
    pub const fn of(role: Role) -> Self {
        Self::Member { role, mark: None, place: None }
    }

    pub fn at(self, cell: Cell) -> Self {
        self.at_place([cell.row() as i8, cell.column() as i8])
    }

    pub fn at_place(self, place: [i8; 2]) -> Self {
        let Self::Member { role, mark, .. } = self else { return self };
        Self::Member { role, mark, place: role.takes_a_cell().then_some(place) }
    }

    /// Adds a mark as an argument, if the method takes one.
    pub fn with(self, mark: MarkArgument) -> Self {
        let Self::Member { role, place, .. } = self else { return self };
        Self::Member { role, mark: role.takes_a_mark().then_some(mark), place }
    }

    pub fn role(self) -> Option<Role> {
        match self {
            Self::New(_) => Some(Role::NewGame),
            Self::Member { role, .. } => Some(role),
            Self::Reload | Self::Use(_) | Self::Peek | Self::Declared(_) => None,
        }
    }

    pub fn cell(self) -> Option<Cell> {
        let Self::Member { place: Some([row, column]), .. } = self else { return None };
        Rules::CLASSIC.cell(row as usize, column as usize)
    }

    /// A small number that no other call has. A check makes too many calls to hash them all.
    pub(super) fn key(self) -> usize {
        let (role, kind, place) = match self {
            Self::Reload => (Role::NewGame, 0, 0),
            Self::Peek => (Role::NewGame, 1, 0),
            Self::New(game) => (Role::NewGame, 2, game),
            Self::Use(game) => (Role::NewGame, 3, game),
            Self::Declared(role) => (role, 4, 0),
            Self::Member { role, mark, place } => {
                let kind = match mark {
                    None => 5,
                    Some(MarkArgument::Literal(player)) => 6 + player as u8,
                    Some(MarkArgument::Copy(player)) => 8 + player as u8,
                    Some(MarkArgument::Strange(number)) => 10 + number,
                };
                let Some([row, column]) = place else {
                    return (role as usize * 16 + kind as usize) * 32;
                };
                (role, kind, (5 * row + column + 7) as u8)
            }
        };
        (role as usize * 16 + kind as usize) * 32 + place as usize
    }

    fn numbers(self, exercise: &Exercise) -> Vec<i8> {
        let Self::Member { role, place: Some(place), .. } = self else { return Vec::new() };
        exercise.criterion(role).map_or(exercise.cells, |it| it.cells).numbers(place).into()
    }

    /// Encodes the call for `Invoker.java`.
    pub(super) fn encoded(self, exercise: &Exercise) -> String {
        match self {
            Self::Reload => "reload".into(),
            Self::New(game) => format!("new|{game}"),
            Self::Use(game) => format!("use|{game}"),
            Self::Peek => "peek".into(),
            Self::Declared(role) => {
                let any = Self::of(role).with(MarkArgument::Literal(Player::X)).at_place([0, 0]);
                format!("declared-{}", any.encoded(exercise))
            }
            Self::Member { role, mark, .. } => {
                let kind = if role == Role::CellsField { "field" } else { "method" };
                let mark = mark.map(|given| {
                    let tag = match (&exercise.marks.kind, given) {
                        (MarkType::Char, _) => 'h',
                        (MarkType::Enum(_), _) => 'e',
                        (MarkType::String, MarkArgument::Copy(_)) => 'c',
                        (MarkType::String, _) => 's',
                    };
                    format!("|{tag}{}", given.name(&exercise.marks))
                });
                let numbers =
                    self.numbers(exercise).into_iter().map(|number| format!("|i{number}"));
                let arguments: String = mark.into_iter().chain(numbers).collect();
                format!("{kind}|{}{arguments}", exercise.name_of(role))
            }
        }
    }

    /// Statements that make `calls`, and print the answer to the last.
    pub fn as_java(calls: &[Self], class: &str, exercise: &Exercise) -> Vec<String> {
        let variable = |game: u8| if game == 0 { "game" } else { "other" };
        let (mut statements, mut current) = (Vec::new(), 0);
        for (place, &call) in calls.iter().enumerate() {
            match call {
                Self::New(game) => {
                    current = game;
                    statements.push(format!("{class} {} = new {class}();", variable(game)));
                }
                Self::Use(game) => current = game,
                Self::Member { role, .. } => {
                    let used = format!("{}.{}", variable(current), call.member(exercise));
                    let is_printed = place + 1 == calls.len() && exercise.type_of(role) != "void";
                    statements.push(if is_printed {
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

    /// Returns the call without its receiver, such as `getCell(1, 2)`.
    pub fn member(self, exercise: &Exercise) -> String {
        let Self::Member { role, mark, .. } = self else { return String::new() };
        let mark = mark.map(|given| {
            let literal = exercise.marks.literal(&given.name(&exercise.marks));
            if matches!(given, MarkArgument::Copy(_)) {
                format!("new String({literal})")
            } else {
                literal
            }
        });
        let numbers = self.numbers(exercise).into_iter().map(|number| number.to_string());
        let arguments = mark.into_iter().chain(numbers).collect::<Vec<_>>().join(", ");
        let name = exercise.name_of(role);
        if role == Role::CellsField { name.into() } else { format!("{name}({arguments})") }
    }
}
