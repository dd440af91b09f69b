//! What a screen seems to ask for, and the answers that are worth a try.
//!
//! The words here only decide what is tried first. Whatever works is found by trying.

use super::literals::Literals;
use crate::parse::text::{PLAYER, has_word, is_number, is_word, mentions, tokens};

/// Player names that are short, and unlike any word or menu option.
pub const NAMES: [&str; 3] = ["Ann", "Bo", "Kim"];

const ASKS_NAME: &str = "\
    name nome nombre_ nom_ naam navn namn imi имя prénom prenom nick pseudo isim";
const ASKS_MARK: &str = "\
    symbol símbolo simbolo character caract mark marca sign_ piece token ficha teken letter символ";
const ASKS_SIZE: &str = "many_rows many_col number_of_rows number_of_col";
const ASKS_KEY: &str = "\
    press presion pulsa aperte appuy drück druk trykk нажм naciśnij any_key hit_ continu";
const ASKS_MOVE: &str = "\
    row col move turn posi cell square coord linha fila ligne case_ casilla jogada rij \
    rad_ zeile wiersz pole строк ход vez 9_ 8_";
/// Word stems of menu options that lead away from a game for two people.
const UNHELPFUL_OPTIONS: &str = "\
    comput cpu ai_ ia_ bot robot machine máquina maquina ordi pc_ komput компьют single \
    solo exit quit sair salir выход rules regras help instru tutorial credit crédit score rank \
    load 1_player easy medium hard fácil difícil option opç opci setting config about sobre";
/// Word stems of menu options that lead towards a game for two people.
const TWO_PLAYER_OPTIONS: &str = "\
    start new_ play_ begin jogar iniciar jugar jouer spel_ spill_ spiel_ graj игра \
    two_ multi friend amig pvp human duo dois dos_ deux twee zwei";
/// Word stems of menu options that start no game.
const NOT_A_MODE: &str = "\
    exit quit sair salir выход rules regras help instru credit crédit score rank load option opç \
    opci setting config about sobre";
/// Word stems of a choice of who starts.
const SIDE_OPTIONS: &str = "first second primeir primer eerst først начин перв";
/// Word stems of a question whether the opponent is a person.
const PERSON: &str = "human friend amig vriend venn freund";
/// Word stems of a question how many people play.
const PLAYERS: &str = "\
    players jogadores jugadores joueurs spelers spillere spelare spieler graczy игроков giocatori";
/// Word stems of the key that ends a line, which a prompt may quote as it does an answer.
const ENTER_KEY: &str = "enter_ return_ intro_ entrée_";
/// The word "or" in several languages.
const OR: [&str; 9] = ["or", "ou", "of", "eller", "oder", "lub", "или", "vs", "o"];
const YES: [&str; 11] = ["y", "yes", "s", "sim", "si", "j", "ja", "oui", "t", "tak", "да"];
const NO: [&str; 10] = ["n", "no", "não", "nao", "nee", "nei", "nein", "non", "nie", "нет"];

/// How the game is started in JetBrains Academy's much-copied project: for two, and against its
/// computer.
const START_COMMANDS: [&str; 2] = ["start user user", "start user easy"];

/// Earlier stages of that project first ask for a position.
const EMPTY_BOARD: &str = "_________";

/// Common answers: a board size, a number of players, a menu key, yes or no, a mark, and Enter.
const USUAL: [&str; 10] = ["3", "2", "1", "y", "X", "", "n", "x", "yes", "O"];

/// What a screen seems to ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Move,
    Name,
    Other,
    Unknown,
}

/// The answers to try on one screen.
pub struct Guesses {
    pub question: Question,
    /// The answers with their search costs, the likeliest first.
    pub answers: Vec<(u32, String)>,
}

/// Returns answers to try on this `screen`. `given` holds the answers that led to it.
pub fn guesses(screen: &[String], given: &[String], literals: &Literals) -> Guesses {
    let last = screen.iter().rposition(|line| has_word(line)).unwrap_or(0);
    let prompt = screen[last..].join(" ");
    let before = screen[..last].iter().rfind(|line| has_word(line));
    let near = format!("{} {prompt}", before.map_or("", |line| line));

    let has_board = screen.iter().filter(|line| line.len() >= 3 && !has_word(line)).count() >= 3;
    let name = NAMES.into_iter().find(|name| !given.iter().any(|answer| answer == name));
    let mut offered: Vec<&str> = Vec::new();
    offered.extend(name.filter(|_| mentions(&prompt, ASKS_NAME)));
    let menu = menu(screen);
    if menu.is_empty() {
        offered.extend(marks(&prompt, given));
        // A prompt may ask for "the symbol for your move", but then it shows no board.
        let asks_cell = mentions(&prompt, ASKS_MOVE)
            && (has_board || !mentions(&prompt, "symbol") || !mentions(&prompt, "move"));
        if mentions(&prompt, ASKS_MARK) && !asks_cell && !prompt.contains("place") {
            offered.push(if given.iter().any(|answer| answer == "X") { "O" } else { "X" });
        }
    }
    offered.extend(consent(&prompt));
    offered
        .extend(named_keys(&prompt).filter(|_| menu.is_empty() && !mentions(&prompt, ASKS_MOVE)));
    offered.extend(mentions(&prompt, "many_games many_rounds of_games of_rounds").then_some("1"));
    offered.extend(mentions(&prompt, ASKS_SIZE).then_some("3"));
    let takes_commands =
        mentions(&prompt, "command_") || literals.contains("start") && literals.contains("user");
    if takes_commands && !mentions(&prompt, ASKS_MOVE) {
        offered.extend(START_COMMANDS);
    }
    if prompt.to_lowercase().starts_with("enter cells") || prompt.starts_with("Enter the cells") {
        offered.push(EMPTY_BOARD);
    }
    let is_pause = mentions(&prompt, ASKS_KEY) && !prompt.contains(char::is_numeric);
    offered.extend((is_pause && menu.is_empty()).then_some(""));
    let is_plain = offered.is_empty();
    offered.extend(&menu);

    let question = if mentions(&prompt, "bot_ comput") {
        Question::Other
    } else if is_plain && mentions(&prompt, ASKS_MOVE) {
        Question::Move
    } else if mentions(&prompt, ASKS_NAME) {
        Question::Name
    } else if !offered.is_empty() {
        Question::Other
    } else if has_board || screen.is_empty() {
        Question::Move
    } else {
        Question::Unknown
    };
    offered.extend(marks(&near, given).into_iter().chain(consent(&near)));
    offered.extend(choices(&prompt).into_iter().chain(choices(&near)));
    offered.extend(mentions(&prompt, PLAYERS).then_some("2"));

    let either = alternatives(&prompt);
    let unprompted = if offered.is_empty() { 0 } else { 4 };
    let costs = |first: u32| (first..).step_by(2);
    let usual = costs(unprompted).zip(name.into_iter().chain(USUAL));
    let mut all: Vec<_> = costs(0).zip(offered).chain(usual).collect();
    all.extend(costs(unprompted + 1).zip(either.iter().map(String::as_str)));
    all.extend((unprompted + 1..).zip(literals.answers()));
    all.sort_by_key(|&(cost, _)| cost);
    let mut answers: Vec<(u32, String)> = Vec::new();
    for (cost, answer) in all {
        if answers.iter().all(|(_, other)| other != answer) {
            answers.push((cost, answer.into()));
        }
    }
    Guesses { question, answers }
}

/// If the screen asks for what may be wanted with every move, returns that: a mark, as its
/// placeholder in a notation, or else Enter or yes.
pub fn routine_answer(screen: &[String]) -> Option<String> {
    let prompt = screen.iter().rfind(|line| has_word(line))?;
    if let Some(&cross) = marks(prompt, &[]).first() {
        Some(if cross == "X" { "MARK" } else { "mark" }.into())
    } else if mentions(prompt, ASKS_MOVE) {
        None
    } else if mentions(prompt, ASKS_MARK) {
        Some("MARK".into())
    } else {
        agreement(screen).or_else(|| mentions(prompt, ASKS_KEY).then(String::new))
    }
}

/// Returns the answer that says yes to the question at the end of the screen, if it is one.
pub fn agreement(screen: &[String]) -> Option<String> {
    let question = screen[screen.len().saturating_sub(3)..].join(" ");
    let yes = consent(&question).into_iter().find(|word| YES.contains(&&*word.to_lowercase()));
    yes.map(String::from)
}

/// Returns the keys and lines of a menu on which `answer` was chosen.
fn menu_lines<'a>(screen: &'a [String], answer: &str) -> Vec<(&'a str, &'a String)> {
    let keys = menu(screen);
    if !keys.contains(&answer) {
        return Vec::new();
    }
    let options = screen.iter().filter_map(|line| Some((menu_option(line)?.1, line)));
    options.filter(|(key, _)| keys.contains(key)).collect()
}

/// Returns those of the [`menu_lines`] that are surely choices. Where punctuation sets the chosen
/// key apart, a key that runs on into words is part of a sentence, as in "A word of advice".
pub fn certain_menu_lines<'a>(screen: &'a [String], answer: &str) -> Vec<(&'a str, &'a String)> {
    let runs_on = |&(key, line): &(&str, &String)| {
        around(line, key).1.trim_start().starts_with(char::is_alphabetic)
    };
    let mut lines = menu_lines(screen, answer);
    if lines.iter().any(|option| option.0 == answer && !runs_on(option)) {
        lines.retain(|option| !runs_on(option));
    }
    lines
}

/// An answer that may lead to another mode of the game.
pub struct ModeChoice {
    pub answer: String,
    /// Whether it only chooses a mark, or who starts.
    pub is_side: bool,
}

/// Returns the answers to try in place of `given`, which led to a game with or without a computer.
pub fn other_modes(screen: &[String], given: &str, has_computer: bool) -> Vec<ModeChoice> {
    // The choices may follow the question on a line of their own, as "h/e" does.
    let prompt = &screen[screen.iter().rposition(|line| has_word(line)).unwrap_or(0)..].join(" ");
    let is_side = |line: &str| mentions(line, SIDE_OPTIONS);
    let menu = menu_lines(screen, given);
    let mut choices: Vec<(String, bool)> = Vec::new();
    if START_COMMANDS.contains(&given) {
        let levels = ["easy", "medium", "hard"];
        choices.extend(levels.map(|level| (format!("start user {level}"), false)));
    } else if !menu.is_empty() {
        let modes = menu.into_iter().filter(|(_, line)| !mentions(line, NOT_A_MODE));
        let is_mark = |line: &str| matches!(tokens(line)[..], [_, "X" | "O"]);
        choices.extend(modes.map(|(key, line)| (key.into(), is_side(line) || is_mark(line))));
    } else if let [first, .., last] = marks(prompt, &[])[..]
        && [first, last].iter().any(|mark| mark.eq_ignore_ascii_case(given))
    {
        choices.extend([first, last].map(|mark| (mark.into(), true)));
    } else if is_side(prompt)
        || mentions(prompt, UNHELPFUL_OPTIONS)
        || mentions(prompt, PERSON) && consent(prompt).contains(&given)
        || self::choices(prompt).contains(&given) && consent(prompt).is_empty()
        || has_computer && consent(prompt).is_empty()
    {
        choices.extend(offered_answers(prompt).into_iter().map(|answer| (answer, is_side(prompt))));
    }
    let counts = ["1", "2"];
    if choices.is_empty() && counts.contains(&given) && mentions(prompt, PLAYERS) {
        choices.extend(counts.map(|count| (count.into(), false)));
    }
    // Any word will do for a name, so there only one such as "computer" can choose a mode.
    let is_name = |answer: &str| {
        NAMES.contains(&given)
            && mentions(prompt, ASKS_NAME)
            && !mentions(answer, UNHELPFUL_OPTIONS)
    };
    choices.retain(|(answer, is_side)| {
        !answer.eq_ignore_ascii_case(given)
            && !is_name(answer)
            && !mentions(answer, ENTER_KEY)
            && (has_computer || !is_side)
    });
    choices.into_iter().map(|(answer, is_side)| ModeChoice { answer, is_side }).collect()
}

/// Returns the answers that a question offers, by the surest way of reading it that finds any.
fn offered_answers(prompt: &str) -> Vec<String> {
    let readings: [Vec<String>; 4] = [
        consent(prompt).into_iter().take(2).map(String::from).collect(),
        choices(prompt).into_iter().map(String::from).collect(),
        named_keys(prompt).map(String::from).collect(),
        alternatives(prompt).into_iter().filter(|word| is_word(word)).collect(),
    ];
    readings.into_iter().find(|answers| !answers.is_empty()).unwrap_or_default()
}

/// Returns the rank and the key of a line that looks like a menu option. The lowest rank is the
/// likeliest to lead to a game for two.
fn menu_option(line: &str) -> Option<((bool, bool), &str)> {
    let words = tokens(line);
    let is_key = |place: usize| {
        let is_player = place > 0 && PLAYER.contains(&&*words[place - 1].to_lowercase());
        let is_first = place == 0 || place == 1 && mentions(line, ASKS_KEY);
        let is_only_number = words.iter().filter(|word| is_number(word)).count() == 1;
        match words[place].as_bytes() {
            [b'0'..=b'6'] => is_first || is_only_number && !is_player,
            [letter] => is_first && letter.is_ascii_alphabetic() && !b"XxOoI".contains(letter),
            _ => false,
        }
    };
    let key = words[(0..words.len()).find(|&place| is_key(place))?];
    let is_mark = matches!(words[..], [_, "X" | "O" | "x" | "o"]) && !line.contains('|');
    let side = if let [_, side, "x" | "X", _] = words[..] { Some(side) } else { None };
    let side = side.filter(|side| is_number(side) && !line.contains('|'));
    (has_word(line) || is_mark || side.is_some()).then(|| {
        let is_unhelpful =
            mentions(line, UNHELPFUL_OPTIONS) || key == "0" || side.is_some_and(|it| it != "3");
        ((is_unhelpful, !mentions(line, TWO_PLAYER_OPTIONS)), key)
    })
}

/// Returns the keys of menu lines such as `2) Two players` or `Play - 1`, the likeliest first.
fn menu(screen: &[String]) -> Vec<&str> {
    let mut options: Vec<_> = screen.iter().filter_map(|line| menu_option(line)).collect();
    options.sort_by_key(|&(rank, _)| rank);
    let most = if options.len() > 1 { 6 } else { 0 };
    options.into_iter().map(|(_, key)| key).take(most).collect()
}

/// If the prompt offers both marks, returns them as written. A mark that was already chosen comes
/// last.
fn marks<'a>(prompt: &'a str, given: &[String]) -> Vec<&'a str> {
    let words = tokens(prompt);
    let find = |marks: &[&str]| words.iter().copied().find(|word| marks.contains(word));
    let zero = find(&["0"]).filter(|_| find(&["2", "8"]).is_none());
    let (Some(cross), Some(nought)) = (find(&["X", "x"]), find(&["O"]).or(find(&["o"])).or(zero))
    else {
        return Vec::new();
    };
    let is_chosen = given.last().is_some_and(|last| last.eq_ignore_ascii_case(cross));
    let other_case = if cross == "X" { "x" } else { "X" };
    if is_chosen { vec![nought, cross] } else { vec![cross, other_case, nought] }
}

/// If the prompt offers yes and no, returns them as written.
fn consent(prompt: &str) -> Vec<&str> {
    let words = tokens(prompt);
    let find =
        |all: &[&str]| words.iter().copied().rfind(|word| all.contains(&&*word.to_lowercase()));
    let (Some(yes), Some(no)) = (find(&YES), find(&NO)) else { return Vec::new() };
    let lower = |word: &str, all: &[&'static str]| {
        all.iter().copied().find(|&it| it == word.to_lowercase())
    };
    let both = [[Some(yes), lower(yes, &YES)], [Some(no), lower(no, &NO)]];
    let [first, second] =
        if mentions(prompt, UNHELPFUL_OPTIONS) { [both[1], both[0]] } else { both };
    [first[0], second[0], first[1], second[1]].into_iter().flatten().collect()
}

/// Returns the letters that the prompt says to press, as in "Press p to play", or that it lists, as
/// in "h/e". Marks, and yes or no, are found elsewhere.
fn named_keys(prompt: &str) -> impl Iterator<Item = &str> {
    let is_key = |&word: &&str| {
        let (before, after) = around(prompt, word);
        let is_letter = matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic());
        let is_known =
            ["x", "o"].iter().chain(&YES).chain(&NO).any(|it| it.eq_ignore_ascii_case(word));
        let is_listed = before.ends_with('/') || after.starts_with('/');
        let is_explained =
            before.ends_with(' ') && mentions(after.get(..5).unwrap_or(""), "to_ for_");
        is_letter && (is_explained || is_listed && !is_known)
    };
    tokens(prompt).into_iter().filter(is_key)
}

/// The words beside an "or", as in "Play a friend or the computer?", and their first letters.
fn alternatives(prompt: &str) -> Vec<String> {
    let words: Vec<_> =
        tokens(prompt).into_iter().filter(|&it| !["a", "an", "the"].contains(&it)).collect();
    let is_initial = |word: &str| matches!(word.as_bytes(), [b'A'..=b'Z']);
    let beside = words.windows(3).filter(|three| OR.contains(&three[1]));
    let beside = beside.flat_map(|three| [three[0], three[2]]);
    let words: Vec<_> = beside
        .filter(|word| (is_word(word) || is_initial(word)) && !mentions(word, UNHELPFUL_OPTIONS))
        .take(3)
        .collect();
    let initials = words.iter().filter_map(|word| word.chars().next()).map(String::from);
    words.iter().map(|&word| word.into()).chain(initials).collect()
}

/// What stands before and after a `part` that was cut from the `text`.
fn around<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    (&text[..start], &text[start + part.len()..])
}

/// Returns the prompt's small numbers, and its words that are quoted, in brackets, beside a slash,
/// or in capitals among others that are not.
fn choices(prompt: &str) -> Vec<&str> {
    const QUOTES: [char; 2] = ['\'', '"'];
    let has_numbers = ["1", "2"].iter().all(|number| tokens(prompt).contains(number));
    let is_offered = |word: &&str| {
        let (before, after) = around(prompt, word);
        // A quotation mark beyond a space belongs to another word.
        let is_opened =
            before.ends_with(QUOTES) || before.trim_end().ends_with(['(', '[', '/', '<', ',']);
        let is_closed =
            after.starts_with(QUOTES) || after.trim_start().starts_with([')', ']', '/', '>', ',']);
        let is_enclosed = is_opened && is_closed;
        let is_player = before.to_lowercase().trim_end().ends_with("player");
        let is_small = ["1", "2", "3"].contains(word) && !is_player && has_numbers;
        let stands_out = is_word(word)
            && word.chars().all(char::is_uppercase)
            && prompt.contains(char::is_lowercase);
        is_enclosed || is_small || stands_out || after.starts_with('/') && is_word(word)
    };
    let mut choices: Vec<_> = tokens(prompt).into_iter().filter(is_offered).take(5).collect();
    choices.sort_by_key(|choice| mentions(choice, UNHELPFUL_OPTIONS));
    choices
}

#[test]
fn a_word_beside_a_quotation_is_no_choice() {
    assert_eq!(choices("When ready, type 'ok' or 'later'"), ["ok", "later"]);
}
