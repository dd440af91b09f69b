//! The result of one call, as the harness reports it.

use std::fmt::Display;

use noughts_game::Player;

use super::value::Value;
use crate::exercise::{CodeLanguage, Exercise, MarkType, Marks, Role};

/// The words and signs, in lower case, by which Python code may mean an empty cell or no winner.
const NOBODY: [&str; 9] = ["", "-", "_", ".", "empty", "none", "blank", "leeg", "tom"];

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Anything but a string or a char, as Java prints it: `true`, `7`, `X`, `null`; or `void`.
    Value(String),
    Char(String),
    /// A string, with `\n` for line ends.
    Text(String),
    /// A player or nobody, in any of the ways in which Python code writes those.
    Mark(ReturnedMark),
    /// What a function in Python has returned, and the board that it was given if it changed that.
    Returned {
        value: Value,
        changed_board: Option<Value>,
    },
    /// This is only ever expected: any of these values is right.
    AnyOf(Vec<Value>),
    /// This is only ever expected.
    AnyException,
    Thrown {
        summary: String,
        frames: Vec<Frame>,
    },
    Hang {
        frames: Vec<Frame>,
    },
    /// It tried to read the keyboard.
    AskedForInput {
        frames: Vec<Frame>,
    },
    Declared {
        access: String,
        result: String,
    },
    /// A whole run of `main`. The ending is an exit status, `flood`, `hang` or `thread`.
    Game {
        ending: String,
        stdout: String,
        stderr: String,
        read_input: bool,
    },
    /// There is no such member.
    Absent,
    /// It was not tried, since an earlier call had stalled or ended the harness.
    NotCalled,
}

/// Two of these are equal if they mean the same.
#[derive(Clone, Debug)]
pub struct ReturnedMark {
    player: Option<Player>,
    pub written: String,
}

impl PartialEq for ReturnedMark {
    fn eq(&self, other: &Self) -> bool {
        self.player == other.player
    }
}

/// A step of a stack trace, in the student's own code. The innermost comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub method: String,
    pub file: String,
    pub line: usize,
}

impl Answer {
    pub fn value(value: impl Display) -> Self {
        Self::Value(value.to_string())
    }

    pub fn truth_of(is_so: bool) -> Self {
        Self::Value(if is_so { "true" } else { "false" }.into())
    }

    pub fn of_mark(mark: Option<Player>, exercise: &Exercise) -> Self {
        let marks = &exercise.marks;
        if exercise.language == CodeLanguage::Python {
            return Self::Mark(ReturnedMark { player: mark, written: exercise.mark_literal(mark) });
        }
        match (mark.map(|player| marks.name(player)).or(marks.empty.as_deref()), &marks.kind) {
            (None, _) => Self::Value("null".into()),
            (Some(name), MarkType::Char) => Self::Char(name.into()),
            (Some(name), MarkType::String) => Self::Text(name.into()),
            (Some(name), MarkType::Enum(_) | MarkType::Constants) => Self::Value(name.into()),
        }
    }

    /// Returns the answer that says that nobody has won.
    pub fn no_winner(exercise: &Exercise) -> Self {
        match exercise.language {
            _ if exercise.marks.kind == MarkType::Char => Self::of_mark(None, exercise),
            CodeLanguage::Java => Self::value("null"),
            CodeLanguage::Python => {
                Self::Mark(ReturnedMark { player: None, written: "None".into() })
            }
        }
    }

    /// Reads the answer as a player or as nobody. Returns `None` if it is neither.
    pub fn mark(&self, marks: &Marks) -> Option<Option<Player>> {
        match self {
            Self::Mark(mark) => Some(mark.player),
            Self::Value(text) if text == "null" => Some(None),
            Self::Value(text) | Self::Char(text) | Self::Text(text) => marks
                .player(text)
                .map(Some)
                .or((marks.empty.as_ref() == Some(text)).then_some(None)),
            _ => None,
        }
    }

    /// Returns the answer of a function that gives this value, and leaves its board alone.
    pub fn of_function(value: Value) -> Self {
        Self::Returned { value, changed_board: None }
    }

    /// The value that a function has returned.
    pub fn returned(&self) -> Option<&Value> {
        if let Self::Returned { value, .. } = self { Some(value) } else { None }
    }

    /// Whether the call came to its end.
    pub fn is_returned(&self) -> bool {
        matches!(
            self,
            Self::Value(_) | Self::Char(_) | Self::Text(_) | Self::Mark(_) | Self::Returned { .. }
        )
    }

    pub fn truth(&self) -> Option<bool> {
        if let Self::Value(text) = self { text.parse().ok() } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn exception(&self) -> Option<&str> {
        if let Self::Thrown { summary, .. } = self { Some(summary) } else { None }
    }

    pub fn frames(&self) -> &[Frame] {
        match self {
            Self::Thrown { frames, .. }
            | Self::Hang { frames }
            | Self::AskedForInput { frames } => frames,
            _ => &[],
        }
    }

    /// Parses the list of strings that a harness writes.
    pub(super) fn decode(parts: &[String], exercise: &Exercise) -> Option<Self> {
        let frames =
            |frames: &[&str]| frames.iter().filter_map(|frame| Frame::decode(frame)).collect();
        Some(match parts.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["value", text] => Self::value(text),
            ["char", text] => Self::Char(text.into()),
            ["text", text] => Self::Text(text.replace("\r\n", "\n")),
            ["member", name, value] => {
                let role = exercise.members().find(|member| member.name == name)?.role;
                Self::of_python_member(role, serde_json::from_str(value).ok()?, exercise)
            }
            ["returned", value, changed_board] => Self::Returned {
                value: serde_json::from_str(value).ok()?,
                changed_board: serde_json::from_str(changed_board).ok()?,
            },
            ["input", _, ref rest @ ..] => Self::AskedForInput { frames: frames(rest) },
            ["thrown", summary, ref rest @ ..] => {
                Self::Thrown { summary: summary.into(), frames: frames(rest) }
            }
            ["hang", _, ref rest @ ..] => Self::Hang { frames: frames(rest) },
            ["declared", access, result] => {
                Self::Declared { access: access.into(), result: result.into() }
            }
            ["game", ending, stdout, stderr, read] => Self::Game {
                ending: ending.into(),
                stdout: stdout.into(),
                stderr: stderr.into(),
                read_input: read == "true",
            },
            ["absent"] => Self::Absent,
            ["unasked"] => Self::NotCalled,
            _ => return None,
        })
    }

    /// Converts what a member in Python has returned to the answer that Java would give.
    fn of_python_member(role: Role, value: Value, exercise: &Exercise) -> Self {
        if exercise.is_void(role) {
            return Self::value("void");
        }
        if role.gives_a_mark()
            && let Some(player) = meant_mark(&value, &exercise.marks)
        {
            return Self::Mark(ReturnedMark { player, written: value.to_string() });
        }
        match value {
            Value::None => Self::value("null"),
            Value::Bool(truth) => Self::truth_of(truth),
            Value::Text(text) => Self::Text(text.replace("\r\n", "\n")),
            other => Self::value(other),
        }
    }
}

/// Reads a value as a player or as nobody. Returns `None` if it is neither.
fn meant_mark(value: &Value, marks: &Marks) -> Option<Option<Player>> {
    let (name, player) = match value {
        Value::None => return Some(None),
        Value::Constant { name, .. } => (name, marks.player(name)),
        Value::Text(text) => (text, marks.player(text).filter(|&it| marks.name(it) == text)),
        _ => return None,
    };
    let is_nobody =
        marks.empty.as_ref() == Some(name) || NOBODY.contains(&&*name.trim().to_lowercase());
    (player.is_some() || is_nobody).then_some(player)
}

impl Frame {
    /// The steps in a stack trace as Java or Python prints it.
    pub fn in_trace(trace: &str) -> Vec<Self> {
        let in_python = trace.lines().rev().filter_map(Self::of_python_line);
        // Java's own classes have a module, with a slash, before their names.
        let steps = trace
            .lines()
            .filter_map(|line| line.strip_prefix("\tat "))
            .filter(|step| !step.contains('/'));
        steps.filter_map(Self::decode).chain(in_python).collect()
    }

    /// Reads `File "folder/game.py", line 12, in method`.
    fn of_python_line(line: &str) -> Option<Self> {
        let (path, rest) = line.strip_prefix("  File \"")?.split_once("\", line ")?;
        let (number, method) = rest.split_once(", in ")?;
        let file = path.rsplit(['/', '\\']).next()?.into();
        Some(Self { method: method.into(), file, line: number.parse().ok()? })
    }

    /// Reads `Class.method(File.java:12)`.
    fn decode(step: &str) -> Option<Self> {
        let (method, place) = step.strip_suffix(')')?.split_once('(')?;
        let (file, line) = place.rsplit_once(':')?;
        Some(Self {
            method: method.rsplit('.').next()?.into(),
            file: file.into(),
            line: line.parse().ok()?,
        })
    }
}
