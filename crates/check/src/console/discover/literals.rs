//! The short strings in a program's source, which suggest what it wants typed where its screen does
//! not say. They are only guesses, and each is tested by typing it.

use crate::parse::text::is_word;

const MAX_LENGTH: usize = 20;
const MAX_ANSWERS: usize = 8;

/// What stands before a string that input may be compared with, without spaces and in lower case.
const COMPARISONS: [&str; 11] = [
    "==",
    "!=",
    "equals(",
    "equalsignorecase(",
    "startswith(",
    "case",
    "when",
    "in[",
    "in(",
    "in{",
    "strcmp(",
];

/// The distinct short strings of a source, in order. A command has none.
#[derive(Default)]
pub struct Literals {
    all: Vec<String>,
    /// Those that something is compared with.
    compared: Vec<String>,
}

impl Literals {
    pub fn of(source: &str) -> Self {
        let mut literals = Self::default();
        for line in source.lines() {
            let (mut rest, mut is_compared) = (line, false);
            while let Some((before, text, after)) = split_at_string(rest) {
                let before = before.split_whitespace().collect::<String>().to_lowercase();
                // A comma continues a list of alternatives.
                is_compared = COMPARISONS.iter().any(|code| before.ends_with(code))
                    || before.ends_with(',') && before.contains("strcmp(")
                    || is_compared && before == ",";
                literals.add(text, is_compared || after.trim_start().starts_with(':'));
                rest = after;
            }
        }
        literals
    }

    fn add(&mut self, text: &str, is_compared: bool) {
        let is_plain = |sign: char| sign.is_alphanumeric() || " -_,".contains(sign);
        let can_be_typed = text.len() <= MAX_LENGTH
            && text.starts_with(char::is_alphanumeric)
            && text.ends_with(char::is_alphanumeric)
            && text.chars().all(is_plain);
        let lists = [Some(&mut self.all), is_compared.then_some(&mut self.compared)];
        for list in lists.into_iter().flatten() {
            if can_be_typed && list.iter().all(|other| other != text) {
                list.push(text.into());
            }
        }
    }

    pub fn contains(&self, text: &str) -> bool {
        self.all.iter().any(|own| own.eq_ignore_ascii_case(text))
    }

    /// Whether the source has this `word`, or its first letter. Without a source any word may be
    /// expected.
    pub fn could_expect(&self, word: &str) -> bool {
        // Every game has X and O as its marks, so those say nothing.
        let initial = String::from_iter(word.chars().take(1).filter(|&it| !"XOxo".contains(it)));
        self.all.is_empty() || self.contains(word) || self.contains(&initial)
    }

    /// Returns the words and letters that may answer a question.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        let compared = self.compared.iter().map(String::as_str);
        compared.filter(|text| text.chars().all(char::is_alphabetic)).take(MAX_ANSWERS)
    }

    /// Returns runs of nine strings that may be the names of the cells.
    pub fn cell_names(&self) -> Vec<Vec<&str>> {
        let mut runs = Vec::new();
        for list in [&self.compared, &self.all] {
            let is_name = |text: &&str| is_word(text) || !["X", "O", "x", "o"].contains(text);
            let names: Vec<&str> = list.iter().map(String::as_str).filter(is_name).collect();
            runs.extend(names.windows(9).filter(|run| are_alike(run)).map(<[_]>::to_vec));
        }
        runs
    }
}

/// Returns the code before the first string, the string without its quotes, and the code after it.
fn split_at_string(code: &str) -> Option<(&str, &str, &str)> {
    let start = code.find(['"', '\''])?;
    let (text, after) = code[start + 1..].split_once(&code[start..=start])?;
    Some((&code[..start], text, after))
}

/// Whether the names are built alike: all short and equally long, or all of two parts but for the
/// centre. Plain numbers are left out, since they are tried anyway.
fn are_alike(names: &[&str]) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| names.iter().filter(|name| test(name)).count();
    let length = names[0].len();
    let are_short = length <= 3 && count(&|name| name.len() == length) >= 8;
    let are_pairs = count(&|name| name.split([' ', '-', '_', ',']).count() == 2) >= 8;
    let start_with_row = count(&|name| name.to_lowercase().starts_with("top")) == 3;
    (are_short || are_pairs || start_with_row && names[0].to_lowercase().starts_with("top"))
        && count(&|name| name.parse::<u8>().is_ok_and(|number| number < 10)) == 0
}

#[test]
fn compared_strings_are_answers_and_nine_alike_are_cells() {
    let literals = Literals::of(
        r#"print("Welcome")
        if mode in ('duo', "solo") or mode.equals("go"): pass
        spots = ['nv', 'nm', 'nh', 'X', 'mv', 'mm', 'mh', 'sv', 'sm', 'sh']"#,
    );
    assert_eq!(Vec::from_iter(literals.answers()), ["duo", "solo", "go"]);
    let cells = ["nv", "nm", "nh", "mv", "mm", "mh", "sv", "sm", "sh"];
    assert!(literals.cell_names().contains(&cells.to_vec()));
}
