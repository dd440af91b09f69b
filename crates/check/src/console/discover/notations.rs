//! The ways of typing a move that are worth a try. Each is tried as if it were in reading order,
//! and the screen tells how it is turned or mirrored.

use std::collections::HashSet;

use super::literals::Literals;
use crate::console::notation::Notation;
use crate::parse::text::mentions;

/// Notations with their search costs. `n` is the cell's number, `r` and `c` its row and column, `a`
/// or `A` a letter for the row, and `#` or `%` the mover's mark. `R` and `C` count the lines between
/// the cells too. Each is tried from 1 and from 0.
const FORMS: [(u32, &[&str]); 13] = [
    (0, &["n"]),
    (1, &["r\nc", "r c"]),
    (2, &["r,c"]),
    (3, &["ac", "Ac", "rc"]),
    (4, &["r\nC", "R\nC"]),
    (5, &["A\nc", "a\nc", "c\nA", "c\na", "r, c"]),
    (6, &["n\n", "r\nc\n", "r c\n", "ca", "cA"]),
    (7, &["r\nc\n#", "n\n#", "#\nn", "#\nr\nc"]),
    (9, &["rc\n", "ac\n", "Ac\n", "r,c\n", "A\nc\n#", "a\nc\n#", "%\nr\nc", "%\nn"]),
    (10, &["a c", "A c", "r-c", "r;c", "r.c", "r:c", "r/c", "rxc", "(r,c)", "a,c", "A,c", "c a"]),
    (12, &["n\n%", "r\nc\n%", "# n", "n #", "r c #", "# r c", "#\nr c", "r c\n#", "n\ny"]),
    (13, &["r,c,#", "#,r,c", "#n", "n#", "n,#", "#\nr,c", "#\nAc", "Ac\n#", "#\nac", "ac\n#"]),
    (14, &["[r,c]", "[r][c]", "(r, c)", "A-c", "a-c", "c A", "c,a", "c,A"]),
];

/// Some programs take commands, of which a move is one.
const VERBS: [&str; 4] = ["play", "move", "place", "put"];

const WORDS: [(u32, &str); 8] = [
    (6, "top-L top-M top-R mid-L mid-M mid-R low-L low-M low-R"),
    (6, "a b c d e f g h i"),
    (8, "A B C D E F G H I"),
    (8, "top-l top-m top-r mid-l mid-m mid-r low-l low-m low-r"),
    (8, "q w e a s d z x c"),
    (12, "TL TM TR ML MM MR BL BM BR"),
    (12, "tl tm tr ml mm mr bl bm br"),
    (12, "nw n ne w c e sw s se"),
];

/// How many lists of names from the source are tried.
const MAX_FROM_SOURCE: usize = 4;

/// A notation to try, with its cost in the search.
#[derive(Clone)]
pub struct Guess {
    pub cost: u32,
    pub notation: Notation,
    /// The first line of a move. If the program rejects it, all notations that start with it are
    /// ruled out.
    pub opener: String,
}

impl Guess {
    pub fn new(cost: u32, cells: [String; 9]) -> Self {
        let opener = cells[0].split('\n').next().unwrap_or_default().into();
        Self { cost, notation: Notation(cells), opener }
    }

    /// Returns the guess with this text before and after each cell.
    pub fn with_lines(&self, before: &str, after: &str) -> Self {
        Self::new(self.cost, self.notation.0.each_ref().map(|cell| [before, cell, after].concat()))
    }
}

/// Returns the notations to try, the likeliest first. `lines` is all that the program has shown.
pub fn guesses(lines: &[String], literals: &Literals) -> Vec<Guess> {
    let shown = tables(lines).into_iter().chain(lists(lines)).filter_map(|cells| nine(&cells));
    let mut guesses: Vec<Guess> = shown.map(|cells| Guess::new(0, cells)).collect();
    let named = literals.cell_names().into_iter().filter_map(|cells| nine(&cells));
    guesses.extend(named.take(MAX_FROM_SOURCE).map(|cells| Guess::new(3, cells)));
    let examples = examples(lines);
    let forms = FORMS.iter().flat_map(|&(cost, forms)| forms.iter().map(move |&form| (cost, form)));
    for (cost, form) in examples.iter().map(|form| (2, &form[..])).chain(forms) {
        let from_one = Guess::new(cost, spelled(form, 1));
        // Both variants keep the same opener, since 1 is valid whether counting starts at 0 or at
        // 1.
        let from_zero = Guess { notation: Notation(spelled(form, 0)), ..from_one.clone() };
        guesses.extend([from_one, from_zero]);
    }
    for (cost, words) in WORDS {
        let cells = nine(&words.split(' ').collect::<Vec<_>>());
        guesses.extend(cells.map(|cells| Guess::new(cost, cells)));
    }
    let names_rows = lines.iter().any(|line| mentions(line, "bottom"));
    for between in ["\n", " ", "-"] {
        let [rows, columns] = [["top", "middle", "bottom"], ["left", "middle", "right"]];
        let cell = |place: usize| [rows[place / 3], columns[place % 3]].join(between);
        guesses.push(Guess::new(if names_rows { 3 } else { 12 }, std::array::from_fn(cell)));
    }
    for (verb, form) in VERBS.into_iter().flat_map(|verb| [(verb, "n"), (verb, "r c")]) {
        let cells = |first| spelled(form, first).map(|cell| format!("{verb} {cell}"));
        let from_one = Guess::new(14, cells(1));
        guesses.extend([from_one.clone(), Guess { notation: Notation(cells(0)), ..from_one }]);
    }
    guesses.sort_by_key(|guess| guess.cost);
    let mut seen = HashSet::new();
    guesses.retain(|guess| seen.insert(guess.notation.0.clone()));
    guesses
}

fn spelled(form: &str, first: u8) -> [String; 9] {
    let cell = |place: u8| {
        let part = |sign: char| match sign {
            'n' => (place + first).to_string(),
            'r' => (place / 3 + first).to_string(),
            'c' => (place % 3 + first).to_string(),
            'R' => (place / 3 * 2 + first).to_string(),
            'C' => (place % 3 * 2 + first).to_string(),
            'a' | 'A' => char::from(sign as u8 + place / 3).into(),
            '#' => "MARK".into(),
            '%' => "mark".into(),
            _ => sign.into(),
        };
        form.chars().map(part).collect()
    };
    std::array::from_fn(|place| cell(place as u8))
}

/// The forms of what looks like an example of a move, such as `2|3` or `[1][2]`.
fn examples(lines: &[String]) -> Vec<String> {
    let form = |word: &str| {
        let word = word.trim_end_matches([':', '.', ',', '?', '!']).trim_matches(['"', '\'']);
        let digits = word.match_indices(['0', '1', '2', '3']).map(|(place, _)| place);
        let [row, column] = digits.collect::<Vec<_>>()[..] else { return None };
        let parts = [&word[..row], &word[row + 1..column], &word[column + 1..]];
        let is_plain = |part: &&str| part.len() <= 2 && !part.contains(char::is_alphanumeric);
        let [before, between, after] = parts;
        let bare = format!("r{between}c");
        (parts.iter().all(is_plain) && !word.contains(['#', '%', '-']))
            .then(|| [bare, format!("{before}r{between}c{after}")])
    };
    let words = lines.iter().flat_map(|line| line.split_whitespace());
    words.filter_map(form).flatten().take(6).collect()
}

fn nine(cells: &[&str]) -> Option<[String; 9]> {
    let cells: [&str; 9] = cells.try_into().ok()?;
    (HashSet::from(cells).len() == 9).then(|| cells.map(String::from))
}

/// Finds boards on the screen that show what to type for each cell.
fn tables(lines: &[String]) -> Vec<Vec<&str>> {
    fn names(line: &str) -> Vec<&str> {
        let is_bar = |sign: char| "|[]".contains(sign) || !sign.is_ascii() && !sign.is_alphabetic();
        let parts: Vec<_> = match line.contains(is_bar) {
            true if line.contains("', '") => line.split("', '").collect(),
            true => line.split(is_bar).collect(),
            false => line.split_whitespace().collect(),
        };
        let bare = parts.iter().map(|part| part.trim_matches(|sign: char| !sign.is_alphanumeric()));
        bare.filter(|name| !name.is_empty()).collect()
    }
    let rows: Vec<_> = lines.iter().map(|line| names(line)).filter(|row| !row.is_empty()).collect();
    let is_table = |rows: &&[Vec<&str>]| {
        let lengths = || rows.iter().flatten().map(|name| name.len());
        // Three lines of three words are no table, unless the words are much alike.
        let spread = lengths().max().unwrap_or(0) - lengths().min().unwrap_or(0);
        let are_pairs = rows.iter().flatten().all(|name| name.contains([' ', '-', '_']));
        rows.iter().all(|row| row.len() == 3) && (spread <= 1 || are_pairs)
    };
    rows.windows(3).filter(is_table).map(<[_]>::concat).collect()
}

/// Finds lines that list names with commas between them.
fn lists(lines: &[String]) -> Vec<Vec<&str>> {
    fn list(line: &str) -> Option<Vec<&str>> {
        // Ruby prints a colon before each symbol in a list.
        let mut names: Vec<&str> =
            line.split(',').map(|name| name.trim_start_matches([' ', ':'])).collect();
        let is_edge = |sign: char| ":([{)]}".contains(sign);
        *names.first_mut()? = names.first()?.rsplit(is_edge).next()?;
        *names.last_mut()? = names.last()?.split(is_edge).next()?;
        // The last name may follow a word such as "or".
        if !names[0].trim().contains(' ') {
            *names.last_mut()? = names.last()?.split_whitespace().last()?;
        }
        Some(names.iter().map(|name| name.trim_matches([' ', '\'', '"', '.'])).collect())
    }
    lines.iter().filter_map(|line| list(line)).collect()
}

#[test]
fn a_word_before_the_last_name_in_a_list_is_no_part_of_it() {
    let lines = ["Pick (a, b, or c):".into(), "Pick: top left, top right".into()];
    assert_eq!(lists(&lines), [&["a", "b", "c"][..], &["top left", "top right"]]);
}

#[test]
fn the_colon_of_a_symbol_is_no_part_of_its_name() {
    assert_eq!(lists(&["Free: [:nw, :north, :ne]".into()]), [["nw", "north", "ne"]]);
}
