//! Splits and compares lines of text without knowing their language.

/// Characters from this one on are ideographs or emoji, each of which is a token by itself.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

pub const PLAYER: [&str; 12] = [
    "player",
    "jogador",
    "jugador",
    "joueur",
    "speler",
    "spiller",
    "spelare",
    "spieler",
    "gracz",
    "игрок",
    "giocatore",
    "p",
];

/// Word stems that show a line is about winning.
const WINNING: &str = "\
    win won victor congrat champ gewonn gewinn sieg gefeliciteerd vant vinn vund vann seier grat \
    gagn vainq gan venc vinc vint vitt voitt wygr zwyci vyhr vítěz nyer kazan menang thắng \
    побед выигр перем вигр";

/// Text about winning, in scripts that have no spaces between words.
const WINNING_SIGNS: [&str; 6] = ["胜", "勝", "赢", "贏", "승", "이겼"];

/// Splits a line into runs of letters, runs of digits, and single ideographs and emoji.
pub fn tokens(line: &str) -> Vec<&str> {
    #[derive(Clone, Copy, PartialEq)]
    enum Kind {
        Letter,
        Digit,
        Single,
        Between,
    }
    let kind = |sign: char| match sign {
        'a'..='z' | 'A'..='Z' => Kind::Letter,
        '0'..='9' => Kind::Digit,
        '\0'..='\x7f' | '─'..='╿' => Kind::Between,
        _ if sign.is_numeric() => Kind::Digit,
        _ if sign.is_alphabetic() && sign < FIRST_IDEOGRAPH => Kind::Letter,
        '\u{25a0}'.. => Kind::Single,
        _ => Kind::Between,
    };
    let (mut tokens, mut start, mut current) = (Vec::new(), 0, Kind::Between);
    for (place, sign) in line.char_indices().chain([(line.len(), ' ')]) {
        let next = kind(sign);
        if next != current || next == Kind::Single {
            tokens.extend((current != Kind::Between).then(|| &line[start..place]));
            (start, current) = (place, next);
        }
    }
    tokens
}

pub fn is_number(token: &str) -> bool {
    token.starts_with(char::is_numeric)
}

/// Whether a token is a word. Single letters and runs of X and O are marks, and not words.
pub fn is_word(token: &str) -> bool {
    let (mut letters, mut has_other_than_marks) = (0, false);
    for letter in token.chars().filter(|sign| sign.is_alphabetic()) {
        letters += 1;
        has_other_than_marks |= !matches!(letter, 'x' | 'o' | 'X' | 'O');
        if letter >= FIRST_IDEOGRAPH || letters > 1 && has_other_than_marks {
            return true;
        }
    }
    false
}

pub fn has_word(line: &str) -> bool {
    // Most lines are part of a board, and need not be split.
    let has_letters = line.chars().any(|sign| match sign {
        'x' | 'o' | 'X' | 'O' | '─'..='╿' => false,
        _ => sign.is_alphabetic(),
    });
    has_letters && tokens(line).into_iter().any(is_word)
}

/// Whether a word of the line begins with one of the `stems`, in which `_` ends a word.
pub fn mentions(line: &str, stems: &str) -> bool {
    let words = format!("_{}_", tokens(line).join("_").to_lowercase());
    let starts: Vec<&str> =
        words.match_indices('_').map(|(place, _)| &words[place + 1..]).collect();
    stems.split(' ').any(|stem| starts.iter().any(|rest| rest.starts_with(stem)))
}

pub fn mentions_winning(line: &str) -> bool {
    mentions(line, WINNING) || WINNING_SIGNS.iter().any(|sign| line.contains(sign))
}

/// Returns a line's signature: its words without the numbers, marks and `names` that vary between
/// games.
pub fn signature(line: &str, names: &[String]) -> String {
    let is_name = |token: &str| names.iter().any(|name| name.eq_ignore_ascii_case(token));
    let words: Vec<_> =
        tokens(line).into_iter().filter(|&it| is_word(it) && !is_name(it)).collect();
    if words.is_empty() {
        line.chars().filter(|sign| !sign.is_alphanumeric() && !sign.is_whitespace()).collect()
    } else {
        words.join(" ").to_lowercase()
    }
}

/// Returns the signature of the last line that has a word, or nothing if the program has no prompt.
pub fn prompt(lines: &[String], names: &[String]) -> String {
    lines.iter().rfind(|line| has_word(line)).map(|line| signature(line, names)).unwrap_or_default()
}
