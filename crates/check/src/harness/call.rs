//! One thing to ask of a solution, and how a harness reads it.

use std::hash::{Hash, Hasher};

use noughts_game::{Cell, Player, Rules};

use crate::exercise::{Exercise, MarkType, Marks, Role};
use crate::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// Loads the classes anew, so that nothing static is left.
    Reload,
    /// Makes the game with this number, to which the next calls go.
    New(u8),
    Use(u8),
    /// The game's own array of cells, if it has one. After a function, the board that it was given.
    Peek,
    /// How a member is declared.
    Declared(Role),
    Member {
        role: Role,
        mark: Option<MarkArgument>,
        /// A row and a column, from 0 whatever the exercise counts from, and from -1 to 3 at most.
        place: Option<[i8; 2]>,
    },
    /// A call of a function in Python, which gets a board of its own.
    Function {
        role: Role,
        board: Grid,
        /// The move, as for a `Member`.
        place: Option<[i8; 2]>,
    },
    /// The value that a module in Python has for a player, or for an empty cell.
    Constant(Option<Player>),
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
        MarkType::Enum(_) | MarkType::Constants => all = marks.empty.iter().cloned().collect(),
    }
    all.retain(|mark| !marks.names.contains(mark));
    all
}

impl MarkArgument {
    pub fn strange(marks: &Marks) -> impl Iterator<Item = Self> {
        (0..strange_marks(marks).len() as u8).map(Self::Strange)
    }

    pub(super) fn name(self, marks: &Marks) -> String {
        match self {
            Self::Literal(player) | Self::Copy(player) => marks.name(player).into(),
            Self::Strange(number) => strange_marks(marks).swap_remove(number.into()),
        }
    }
}

impl Hash for Call {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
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
            Self::Member { role, .. } | Self::Function { role, .. } => Some(role),
            Self::Reload | Self::Use(_) | Self::Peek | Self::Declared(_) | Self::Constant(_) => {
                None
            }
        }
    }

    fn place(self) -> Option<[i8; 2]> {
        match self {
            Self::Member { place, .. } | Self::Function { place, .. } => place,
            _ => None,
        }
    }

    pub fn cell(self) -> Option<Cell> {
        let [row, column] = self.place()?;
        Rules::CLASSIC.cell(row as usize, column as usize)
    }

    /// A small number that no other call has. A check makes too many calls to hash them all. A
    /// function is only called once with the same arguments, and has none.
    pub(super) fn key(self) -> Option<usize> {
        let (role, kind, place) = match self {
            Self::Function { .. } | Self::Constant(_) => return None,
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
                    return Some((role as usize * 16 + kind as usize) * 32);
                };
                (role, kind, (5 * row + column + 7) as u8)
            }
        };
        Some((role as usize * 16 + kind as usize) * 32 + place as usize)
    }

    pub(super) fn numbers(self, exercise: &Exercise) -> Vec<i8> {
        let Some((role, place)) = self.role().zip(self.place()) else { return Vec::new() };
        exercise.criterion(role).map_or(exercise.cells, |it| it.cells).numbers(place).into()
    }

    /// Returns the move that a function is given, as a tuple in Python.
    pub(super) fn action(self, exercise: &Exercise) -> Option<String> {
        let [first, second] = self.numbers(exercise)[..] else { return None };
        Some(format!("({first}, {second})"))
    }

    /// Encodes the call for `Invoker.java` and `invoker.py`.
    pub(super) fn encoded(self, exercise: &Exercise) -> String {
        match self {
            Self::Reload => "reload".into(),
            Self::New(game) => format!("new|{game}"),
            Self::Use(game) => format!("use|{game}"),
            Self::Peek => "peek".into(),
            Self::Constant(mark) => format!("evaluate|{}", exercise.mark_literal(mark)),
            Self::Function { role, board, .. } => {
                let board = role.takes_a_board().then(|| exercise.board_literal(board));
                let arguments = board.into_iter().chain(self.action(exercise));
                let name = ["function".into(), exercise.name_of(role).into()];
                Vec::from_iter(name.into_iter().chain(arguments)).join("|")
            }
            Self::Declared(role) if role.is_function() => {
                let place = role.takes_a_cell().then_some([0, 0]);
                let any = Self::Function { role, board: Grid::default(), place };
                format!("declared-{}", any.encoded(exercise))
            }
            Self::Declared(role) => {
                let any = Self::of(role).with(MarkArgument::Literal(Player::X)).at_place([0, 0]);
                format!("declared-{}", any.encoded(exercise))
            }
            Self::Member { role, mark, .. } => {
                let kind = if role == Role::CellsField { "field" } else { "method" };
                let mark = mark.map(|given| {
                    let tag = match (&exercise.marks.kind, given) {
                        (MarkType::Char, _) => 'h',
                        (MarkType::Enum(_) | MarkType::Constants, _) => 'e',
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
}
