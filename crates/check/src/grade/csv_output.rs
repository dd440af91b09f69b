//! Writes CSV that a spreadsheet opens as it was meant.

use noughts_i18n::printable;

/// Without a byte-order mark, Excel reads UTF-8 as the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Starts a CSV file that a spreadsheet opens rightly.
pub fn writer(separator: u8) -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK))
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. One that expects another
/// separator would start a new cell after that, so the same goes there.
pub fn as_text(name: &str) -> String {
    let starts_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let guard = |part: &str| if starts_formula(part) { format!("'{part}") } else { part.into() };
    printable(name).split_inclusive([',', ';']).map(guard).collect()
}
