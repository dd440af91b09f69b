//! The result of one call, as the harness reports it.

use std::fmt::Display;

use noughts_game::Player;

use crate::exercise::{MarkType, Marks};

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Anything but a string or a char, as Java prints it: `true`, `7`, `X`, `null`; or `void`.
    Value(String),
    Char(String),
    /// A string, with `\n` for line ends.
    Text(String),
    Thrown {
        summary: String,
        frames: Vec<Frame>,
    },
    Hang {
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
    /// It was not tried, since an earlier call had stalled or ended Java.
    NotCalled,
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

    pub fn of_mark(mark: Option<Player>, marks: &Marks) -> Self {
        match (mark.map(|player| marks.name(player)).or(marks.empty.as_deref()), &marks.kind) {
            (None, _) => Self::Value("null".into()),
            (Some(name), MarkType::Char) => Self::Char(name.into()),
            (Some(name), MarkType::String) => Self::Text(name.into()),
            (Some(name), MarkType::Enum(_)) => Self::Value(name.into()),
        }
    }

    /// Reads the answer as a player or as nobody. Returns `None` if it is neither.
    pub fn mark(&self, marks: &Marks) -> Option<Option<Player>> {
        match self {
            Self::Value(text) if text == "null" => Some(None),
            Self::Value(text) | Self::Char(text) | Self::Text(text) => marks
                .player(text)
                .map(Some)
                .or((marks.empty.as_ref() == Some(text)).then_some(None)),
            _ => None,
        }
    }

    /// Whether the call came to its end.
    pub fn is_returned(&self) -> bool {
        matches!(self, Self::Value(_) | Self::Char(_) | Self::Text(_))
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
        if let Self::Thrown { frames, .. } | Self::Hang { frames } = self { frames } else { &[] }
    }

    /// Parses the list of strings that `Answers.java` writes.
    pub(super) fn decode(parts: &[String]) -> Option<Self> {
        let frames =
            |frames: &[&str]| frames.iter().filter_map(|frame| Frame::decode(frame)).collect();
        Some(match parts.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["value", text] => Self::value(text),
            ["char", text] => Self::Char(text.into()),
            ["text", text] => Self::Text(text.replace("\r\n", "\n")),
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
}

impl Frame {
    /// The student's steps in a stack trace as Java prints it.
    pub fn in_trace(trace: &str) -> Vec<Self> {
        // Java's own classes have a module, with a slash, before their names.
        let steps = trace
            .lines()
            .filter_map(|line| line.strip_prefix("\tat "))
            .filter(|step| !step.contains('/'));
        steps.filter_map(Self::decode).collect()
    }

    /// Reads `Class.method(File.java:12)`.
    fn decode(step: &str) -> Option<Self> {
        let (method, place) = step.strip_suffix(')')?.split_once('(')?;
        let (file, line) = place.split_once(':')?;
        Some(Self {
            method: method.rsplit('.').next()?.into(),
            file: file.into(),
            line: line.parse().ok()?,
        })
    }
}
