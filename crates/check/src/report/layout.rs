//! A report is paragraphs with a blank line between them. Those that are indented are code.

use noughts_i18n::{excerpt, printable};
use std::fmt::Display;

pub const INDENT: &str = "    ";

pub fn paragraphs(all: impl IntoIterator<Item = Option<String>>) -> String {
    all.into_iter()
        .flatten()
        .filter(|paragraph| !paragraph.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

pub fn indented(lines: impl IntoIterator<Item = impl Display>) -> String {
    lines.into_iter().map(|line| format!("{INDENT}{line}")).collect::<Vec<_>>().join("\n")
}

/// Returns a list of untrusted texts, each in quotes.
pub fn in_quotes(texts: &[String]) -> String {
    texts.iter().map(|text| format!("\"{}\"", excerpt(text))).collect::<Vec<_>>().join(", ")
}

/// Returns typed lines as one line, with ↵ for Enter.
pub fn as_typed(lines: &str) -> String {
    excerpt(lines.replace('\n', "↵"))
}

/// Returns a line of untrusted text with control characters escaped, cut after `width` characters.
pub fn visible(line: &str, width: usize) -> String {
    let start = printable(line.chars().take(width).collect::<String>());
    if line.chars().nth(width).is_some() { start + "..." } else { start }
}

/// Indents the output of a program or compiler. Long lines are kept, since all of an exception's
/// message matters.
pub fn quoted<'a>(lines: impl IntoIterator<Item = &'a str>, max_lines: usize) -> String {
    const MAX_MESSAGE_WIDTH: usize = 1_000;
    indented(
        lines
            .into_iter()
            .take(max_lines)
            .map(|line| visible(&line.replace('\t', INDENT), MAX_MESSAGE_WIDTH)),
    )
}
