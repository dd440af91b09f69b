//! The programming languages that a submission may be written in.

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
    ["h", "hpp", "hh", "hxx"].iter().any(|ending| has_ending(name, ending))
}

/// Whether a file of this name can be a solution or a part of one.
pub fn is_hand_in(name: &str) -> bool {
    Language::of(name).is_some() || has_ending(name, "zip")
}
