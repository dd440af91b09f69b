//! The programming languages that a hand-in may be written in.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Java,
    Python,
    Cpp,
    C,
    JavaScript,
}

const ENDINGS: [(&str, Language); 9] = [
    ("java", Language::Java),
    ("py", Language::Python),
    ("c", Language::C),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("cxx", Language::Cpp),
    ("js", Language::JavaScript),
    ("mjs", Language::JavaScript),
    ("cjs", Language::JavaScript),
];

impl Language {
    pub fn of(name: &str) -> Option<Self> {
        ENDINGS.iter().find(|(ending, _)| has_ending(name, ending)).map(|&(_, language)| language)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::C => "C",
            Self::JavaScript => "JavaScript",
        }
    }
}

pub fn has_ending(name: &str, ending: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, last)| last.eq_ignore_ascii_case(ending))
}

pub fn is_header(name: &str) -> bool {
    has_ending(name, "h") || has_ending(name, "hpp")
}

/// Whether a game may read this file, for its banner or its settings.
pub fn is_data(name: &str) -> bool {
    has_ending(name, "txt") || has_ending(name, "json")
}

/// Whether a file of this name can be a solution or a part of one.
pub fn is_hand_in(name: &str) -> bool {
    Language::of(name).is_some() || has_ending(name, "zip")
}

/// Whether a file of this name is taken for a solution, and not for a program to start.
pub fn is_source(name: &str) -> bool {
    is_hand_in(name) || is_header(name)
}
