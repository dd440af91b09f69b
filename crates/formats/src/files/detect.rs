//! Detects the format of a text. The file's name is not used, since releases have saved TOML under
//! any name.

use super::error::UnsupportedFormat;
use super::{playok, psq};

/// The formats that are recognised, which are more than those that can be read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DetectedFormat {
    Toml,
    Psq,
    Sgf,
    PlayOk,
    Unsupported(UnsupportedFormat),
}

/// Returns `None` if the text is no game file. The start of a long text is enough.
pub(super) fn detect(source: &str) -> Option<DetectedFormat> {
    let start = source.trim_start();
    let contains_any = |parts: [&str; 2]| parts.iter().any(|part| source.contains(part));
    if start.starts_with(psq::SIGNATURE) {
        Some(DetectedFormat::Psq)
    } else if start.strip_prefix('(').is_some_and(starts_with_sgf_node) {
        Some(DetectedFormat::Sgf)
    } else if start.starts_with('[') && source.contains(playok::GAME_TYPE_TAG) {
        Some(DetectedFormat::PlayOk)
    } else if start.starts_with('<') && contains_any(["<countries>", "<games>"]) {
        Some(DetectedFormat::Unsupported(UnsupportedFormat::Rif))
    } else if start.trim_start_matches(char::REPLACEMENT_CHARACTER).starts_with("RenLib") {
        Some(DetectedFormat::Unsupported(UnsupportedFormat::Renlib))
    } else if source.split(['\r', '\n']).any(sets_a_required_toml_key) {
        Some(DetectedFormat::Toml)
    } else if contains_any(["(;FF[", "(;GM["]) {
        // SGF allows any text before a game.
        Some(DetectedFormat::Sgf)
    } else {
        None
    }
}

/// A node starts with a semicolon, but real files leave that out and start with a property.
fn starts_with_sgf_node(text: &str) -> bool {
    let text =
        text.trim_start_matches(|character: char| character == '(' || character.is_whitespace());
    let after_name = text.trim_start_matches(|character: char| character.is_ascii_alphabetic());
    text.starts_with(';') || (after_name != text && after_name.starts_with('['))
}

/// Only the required keys count, since any program's source may well set an `x` or a `size`.
fn sets_a_required_toml_key(line: &str) -> bool {
    let key = line.split_once('=').map(|(key, _)| key.trim().trim_matches(['"', '\'']));
    matches!(key, Some("format" | "moves"))
}
