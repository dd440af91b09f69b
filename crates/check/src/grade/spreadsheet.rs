//! Reads a CSV file as spreadsheets and course platforms save it, and changes single cells in it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use csv_core::ReadFieldResult;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use noughts_i18n::{Lang, files, say};

const SEPARATORS: [u8; 3] = *b"\t;,";
const MAX_MIB: u64 = 32;

pub struct Spreadsheet {
    /// The whole file, with its byte-order mark if it has one.
    text: String,
    encoding: &'static Encoding,
    separator: u8,
    /// The rows that are not blank. The first holds the headings.
    records: Vec<Record>,
}

pub struct Record(Vec<Cell>);

pub struct Cell {
    pub text: String,
    /// Where the cell is in the file's text, including its quotes.
    span: Range<usize>,
}

pub enum SheetError {
    Unreadable(io::Error),
    TooLarge,
    NotText,
    OpenQuote { line: usize },
}

impl SheetError {
    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(error) => files::cause(error, lang),
            Self::TooLarge => say!(lang, "sheet-too-large", most = MAX_MIB),
            Self::NotText => say!(lang, "sheet-not-text"),
            Self::OpenQuote { line } => say!(lang, "sheet-open-quote", line = *line),
        }
    }
}

impl Record {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.0.get(column)
    }

    /// Returns a cell's text without the spaces round it. A row that is too short has empty cells.
    pub fn text(&self, column: usize) -> &str {
        self.cell(column).map_or("", |cell| cell.text.trim())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|cell| cell.text.trim())
    }
}

impl Spreadsheet {
    pub fn open(path: &Path) -> Result<Self, SheetError> {
        let (mut bytes, most) = (Vec::new(), MAX_MIB << 20);
        let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
        if read.map_err(SheetError::Unreadable)? as u64 > most {
            return Err(SheetError::TooLarge);
        }
        Self::parse(&bytes)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, SheetError> {
        // Excel's plain "CSV" is in the system's code page, which in Western Europe is this one.
        let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let encoding = Encoding::for_bom(bytes).map_or(unmarked, |(encoding, _)| encoding);
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        let text = text.filter(|text| !text.contains('\0')).ok_or(SheetError::NotText)?;

        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        // Excel takes a first line such as `sep=;` to name the separator.
        let (start, separator) = match text.as_bytes()[start..] {
            [b's', b'e', b'p', b'=', sign, ..] if sign.is_ascii() => (start + "sep=;".len(), sign),
            _ => {
                let headings = |&sign: &u8| records(&text, start, sign).next().map(|it| it.0.len());
                (start, SEPARATORS.into_iter().max_by_key(headings).unwrap_or(b','))
            }
        };
        let records = records(&text, start, separator).collect();
        let sheet = Self { records, text: text.into_owned(), encoding, separator };
        match sheet.records.iter().find(|record| sheet.has_open_quote(record)) {
            Some(record) => Err(SheetError::OpenQuote { line: sheet.line(record) }),
            None => Ok(sheet),
        }
    }

    pub fn headings(&self) -> Vec<&str> {
        self.records.iter().take(1).flat_map(Record::texts).collect()
    }

    /// The rows below the headings.
    pub fn rows(&self) -> &[Record] {
        self.records.get(1..).unwrap_or_default()
    }

    pub fn separator(&self) -> u8 {
        self.separator
    }

    /// The number of the line on which a row starts.
    pub fn line(&self, record: &Record) -> usize {
        let before = &self.text[..record.0[0].span.start];
        1 + before.matches('\n').count().max(before.matches('\r').count())
    }

    /// Returns the file with these numbers in these cells. Every other byte stays as it was.
    pub fn with_numbers(&self, mut changes: Vec<(&Cell, String)>) -> Vec<u8> {
        changes.sort_by_key(|(cell, _)| cell.span.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (Cell { span, .. }, number) in changes {
            let is_quoted = self.text[span.clone()].starts_with('"');
            let quote =
                if is_quoted || number.contains(char::from(self.separator)) { "\"" } else { "" };
            text.extend([&self.text[copied..span.start], quote, &number, quote]);
            copied = span.end;
        }
        text += &self.text[copied..];
        // encoding_rs does not write UTF-16.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into()
        }
    }

    /// A quote that is not closed makes one cell of the rows below, which are other students'.
    fn has_open_quote(&self, record: &Record) -> bool {
        let mut cells = record.0.iter().map(|cell| &self.text[cell.span.clone()]);
        cells.any(|written| written.starts_with('"') && written.matches('"').count() % 2 == 1)
    }
}

/// Parses the rows from byte `start` on, leaving out blank ones.
fn records(text: &str, mut start: usize, separator: u8) -> impl Iterator<Item = Record> {
    let mut reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
    let mut unquoted = vec![0; text.len() + 1];
    let all = std::iter::from_fn(move || {
        let (mut cells, mut position, mut length) = (Vec::new(), start, 0);
        loop {
            let (result, read, written) =
                reader.read_field(&text.as_bytes()[position..], &mut unquoted[length..]);
            (position, length) = (position + read, length + written);
            let is_last = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::InputEmpty => continue,
                ReadFieldResult::OutputFull | ReadFieldResult::End => return None,
            };
            // The reader has also consumed the line ends before the cell, and the sign after it.
            let consumed = text[start..position].trim_start_matches(['\r', '\n']);
            let size = if is_last {
                consumed.trim_end_matches(['\r', '\n']).len()
            } else {
                consumed.len() - 1
            };
            let first = if size == 0 && is_last { start } else { position - consumed.len() };
            let text = String::from_utf8_lossy(&unquoted[..length]).into_owned();
            cells.push(Cell { text, span: first..first + size });
            (start, length) = (position, 0);
            if is_last {
                return Some(Record(cells));
            }
        }
    });
    all.filter(|record| record.texts().any(|text| !text.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::{SheetError, Spreadsheet};

    /// The text in each encoding, with each separator and line end, with and without a last one.
    fn saved(text: &str) -> Vec<Vec<u8>> {
        let mut files = Vec::new();
        for separator in [",", ";", "\t"] {
            for line_end in ["\n", "\r\n", "\r"] {
                let text = text.replace('|', separator).replace('\n', line_end);
                for text in
                    [format!("{text}{line_end}"), format!("sep={separator}{line_end}{text}")]
                {
                    let marked = format!("\u{feff}{text}");
                    files.push(text.chars().map(|letter| letter as u8).collect());
                    files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
                    files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
                    files.extend([text.into_bytes(), marked.into_bytes()]);
                }
            }
        }
        files
    }

    #[test]
    fn a_sheet_is_read_however_it_was_saved_and_only_the_given_cells_change() {
        let before = "\"name\"|a|b\nÅs||\n||\n\n\"B, \"\"o\"\";\"|\"\"|old\nCé|1|";
        let after = "\"name\"|a|b\nÅs|7|7\n||\n\n\"B, \"\"o\"\";\"|\"7\"|7\nCé|7|7";
        for (before, after) in saved(before).into_iter().zip(saved(after)) {
            let sheet = Spreadsheet::parse(&before).ok().unwrap();
            assert_eq!(sheet.headings(), ["name", "a", "b"]);
            let names = Vec::from_iter(sheet.rows().iter().map(|row| row.text(0)));
            assert_eq!(names, ["Ås", "B, \"o\";", "Cé"]);
            let cells = sheet.rows().iter().flat_map(|row| [row.cell(2), row.cell(1)]);
            let changes = cells.map(|cell| (cell.unwrap(), "7".into())).collect();
            assert_eq!(sheet.with_numbers(changes), after);
        }
    }

    #[test]
    fn a_workbook_and_an_open_quote_are_refused() {
        assert!(matches!(Spreadsheet::parse(b"PK\x03\x04\0\0"), Err(SheetError::NotText)));
        for open in ["a,b\r\nAnn,\"good\r\nBo,bad\r\n", "a,b\nAnn,\"good\nBo,\"bad\"\n"] {
            let sheet = Spreadsheet::parse(open.as_bytes());
            assert!(matches!(sheet, Err(SheetError::OpenQuote { line: 2 })));
        }
    }
}
