//! The parts that the pages share.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use noughts_i18n::{Lang, printable};

use crate::grade::row::Grade;

/// The tag that identifies a page which `grade` wrote.
pub const MARK: &str = r#"<meta name="generator" content="tictactoe grade">"#;

pub fn page(title: &str, body: Markup, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            meta charset="utf-8";
            (PreEscaped(MARK))
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'";
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) }
            main { h1 { (title) } (body) }
        }
    };
    page.into_string()
}

pub fn table(headings: impl IntoIterator<Item = String>, rows: Markup) -> Markup {
    html! {
        div.table {
            table {
                thead { tr { @for heading in headings { th { (heading) } } } }
                tbody { (rows) }
            }
        }
    }
}

/// Returns the points, or a question mark if there are none yet.
pub fn points(grade: Grade, lang: Lang) -> String {
    grade.points().map_or_else(|| "?".into(), |points| points.in_words(lang))
}

/// Returns a teacher's remark with its line ends, and with other control characters escaped.
pub fn remark(text: &str) -> String {
    Vec::from_iter(text.lines().map(printable)).join("\n")
}
