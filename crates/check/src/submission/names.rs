//! Heuristics on file and folder names: whether one is a backup, a person's name or the game's.

use super::language::is_hand_in;

/// Words that mark a backup or a template, in English, Dutch and Norwegian.
const COPIES: &str = "archive archived backup backups bak copy deprecated draft example old older \
    orig original prev previous skeleton starter temp template tmp trash unused \
    archief klad kopie origineel oud oude reserve reservekopie sjabloon voorbeeld vorige \
    arkiv eksempel forrige gamle gammel gammelt kladd kopi sikkerhetskopi utkast";

/// Where a build puts copies of the source.
const BUILD_FOLDERS: [&str; 6] = ["bin", "build", "classes", "dist", "out", "target"];

const SOURCE_FOLDERS: [&str; 5] = ["include", "lib", "src", "test", "tests"];

/// Names of the game, without spaces or punctuation. They are sought anywhere in a name, so one that
/// occurs by chance, as `tateti` does in `GameStateTimer`, is left out.
const GAMES: &str = "tictactoe noughts boterkaas trepårad treparad drieopeenrij \
    jogodavelha jogovelha jogodogalo tresenraya morpion kolkoikrzyzyk крестикинолики";

/// The name without the ending of a source or a zip.
pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').filter(|_| is_hand_in(name)).map_or(name, |(stem, _)| stem)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Strips the suffix such as `-1` that a platform adds to a duplicate name.
pub fn unnumbered(stem: &str) -> &str {
    stem.rsplit_once('-').filter(|(_, number)| is_number(number)).map_or(stem, |(stem, _)| stem)
}

/// How many of the names in a path say that it is a copy.
pub fn copy_indicators(path: &str) -> usize {
    path.split('/').filter(|name| is_copy(name)).count()
}

/// Whether a name marks a copy, such as `old`, `TicTacToeBackup.java`, `Kopie van src`, `src (1)`
/// or `target`.
pub fn is_copy(name: &str) -> bool {
    let in_brackets = name.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    name.starts_with('.')
        || BUILD_FOLDERS.contains(&name)
        || in_brackets.into_iter().any(is_number)
        || words(name).iter().any(|word| is_copy_word(word))
}

pub fn is_copy_of(path: &str, original: &str) -> bool {
    copy_indicators(path) > copy_indicators(original) && base(path) == base(original)
}

/// What a file's name has in common with those of its copies.
pub fn base(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_kept =
        |word: &String| !is_copy_word(word) && !["of", "van", "av", "v"].contains(&&**word);
    words(name).into_iter().filter(is_kept).collect()
}

pub fn numbers(text: &str) -> Vec<u32> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}

pub fn is_source_folder(name: &str) -> bool {
    SOURCE_FOLDERS.contains(&name)
}

pub fn names_the_game(name: &str) -> bool {
    let letters = words(name).concat();
    GAMES.split(' ').any(|game| letters.contains(game))
}

/// Whether a name looks like a person's, such as `Zoë de Wit`, but not `Reeks 1` or `Mijn spel`.
pub fn is_person(name: &str) -> bool {
    let name = unnumbered(stem(name));
    name.rsplit_once(' ').is_some_and(|(_, last)| !last.starts_with(char::is_lowercase))
        && !name.contains(|sign: char| sign.is_ascii_digit())
        && !names_the_game(name)
}

/// Whether a name is in lower case without spaces, as Dodona writes `boter-kaas-en-eieren`.
pub fn is_slug(name: &str) -> bool {
    !name.contains(|sign: char| sign.is_uppercase() || sign == ' ')
}

fn is_copy_word(word: &str) -> bool {
    COPIES.split(' ').any(|copy| copy == word)
}

/// Splits a name into lower-case words, also at the capitals of camel case.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    letters
        .chunk_by(|a, b| {
            a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
        })
        .filter(|word| word[0].is_alphabetic())
        .map(|word| String::from_iter(word).to_lowercase())
        .collect()
}
