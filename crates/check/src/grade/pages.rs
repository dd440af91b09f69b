//! A page of feedback for each student, and an overview of the class.
//! Every piece of text passes through `element`, so none can become markup.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use noughts_words::{printable, say};
use quick_xml::escape::escape;

use super::sheet;
use crate::report::layout::INDENT;
use crate::report::submission::Report;
use crate::verdict::Verdict;
use crate::words::Words;

pub const OVERVIEW: &str = "index.html";

/// Tells our own pages from any other file.
pub const MARK: &str = r#"<meta name="generator" content="tictactoe grade">"#;

const LONGEST_FILE_NAME: usize = 50;

pub struct Row<'a> {
    pub name: &'a str,
    /// The path of this student's page.
    pub page: &'a str,
    pub report: Report<'a>,
}

/// Only letters and digits of a name go into a path, and no two are alike, even ignoring case.
pub fn file_names(names: &[String]) -> Vec<String> {
    let mut taken = HashSet::new();
    let file_name = |name: &String| {
        let words: Vec<&str> = name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let stem: String = words.join("-").chars().take(LONGEST_FILE_NAME).collect();
        // The number also keeps a student called Con or Aux from naming a device on Windows.
        let mut candidates = (1..).map(|number| format!("students/{stem}-{number}.html"));
        candidates.find(|path| taken.insert(path.to_lowercase())).unwrap_or_default()
    };
    names.iter().map(file_name).collect()
}

/// It has no link to the overview, since it is for the student.
pub fn feedback(Row { name, report, .. }: &Row) -> String {
    let words = report.words;
    let rows = report.assessment.verdicts().iter().map(|(criterion, verdict)| {
        let points = format!("{}/{}", verdict.points(criterion.weight()), criterion.weight());
        [element("td", criterion.id()), verdict_cell(Some(verdict), words), element("td", &points)]
            .concat()
    });
    let details = report
        .details()
        .map(|(criterion, details)| element("h2", criterion.id()) + &prose(&details));
    let table =
        table([say!(words, "criterion"), say!(words, "result"), say!(words, "points")], rows);
    page(
        &printable(name),
        &[prose(&report.summary()), table, prose(&report.remarks()), details.collect()].concat(),
        words,
    )
}

pub fn overview(rows: &[Row], is_confined: bool, words: Words) -> String {
    let assessments = rows.iter().map(|row| row.report.assessment);
    let passed = assessments.clone().filter(|assessment| assessment.has_passed()).count();
    let mean = assessments.clone().map(|assessment| assessment.score()).sum::<u32>() as f64
        / rows.len() as f64;
    let summary = say!(words, "class-summary", students = rows.len(), passed, mean = mean.round());
    let confinement =
        if is_confined { say!(words, "confined") } else { say!(words, "not-confined") };

    let criteria = sheet::criteria(assessments);
    let headings = [say!(words, "student"), say!(words, "points")]
        .into_iter()
        .chain(criteria.iter().map(|criterion| criterion.id().into()));
    let student = |row: &Row| {
        let assessment = row.report.assessment;
        let cells = match assessment.verdicts() {
            [] => element(
                &format!("td colspan={} class=failed", criteria.len().max(1)),
                &words.assessment(assessment),
            ),
            _ => criteria
                .iter()
                .map(|&criterion| verdict_cell(assessment.verdict(criterion), words))
                .collect(),
        };
        format!("<td>{}</td>{}{cells}", link(row), element("td", &assessment.score().to_string()))
    };
    let body = [
        element("p", &format!("{summary} {confinement}")),
        commonest_mistakes(rows, words),
        element("h2", &say!(words, "students")),
        table(headings, rows.iter().map(student)),
    ];
    page(&say!(words, "overview"), &body.concat(), words)
}

/// A mistake goes by its cause, or else by the criterion that it fails.
fn commonest_mistakes(rows: &[Row], words: Words) -> String {
    let mut mistakes: BTreeMap<String, Vec<&Row>> = BTreeMap::new();
    for row in rows {
        let assessment = row.report.assessment;
        let mut own: HashSet<String> = assessment
            .verdicts()
            .is_empty()
            .then(|| words.assessment(assessment))
            .into_iter()
            .collect();
        for (criterion, verdict) in assessment.verdicts() {
            if let Verdict::Failed { causes, .. } = verdict {
                own.extend(causes.iter().map(|&cause| words.cause(cause)));
                own.extend(
                    causes.is_empty().then(|| say!(words, "is-wrong", criterion = criterion.id())),
                );
            }
        }
        own.into_iter().for_each(|mistake| mistakes.entry(mistake).or_default().push(row));
    }
    if mistakes.is_empty() {
        return String::new();
    }
    let mut mistakes: Vec<_> = mistakes.into_iter().collect();
    mistakes.sort_by_key(|(_, makers)| Reverse(makers.len()));
    let lines = mistakes.iter().map(|(mistake, makers)| {
        let links: Vec<String> = makers.iter().map(|row| link(row)).collect();
        format!(
            "{}{}<td>{}</td>",
            element("td", &makers.len().to_string()),
            element("td", mistake),
            links.join(", ")
        )
    });
    element("h2", &say!(words, "commonest-mistakes"))
        + &table(
            [say!(words, "how-many"), say!(words, "mistake-heading"), say!(words, "students")],
            lines,
        )
}

fn page(title: &str, body: &str, words: Words) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n{MARK}\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         {}<style>\n{}</style>\n<main>\n{}{body}</main>\n</html>\n",
        words.0.code(),
        element("title", title),
        include_str!("page.css"),
        element("h1", title),
    )
}

/// A report's paragraphs, of which those that are indented are code.
fn prose(text: &str) -> String {
    let paragraph = |text: &str| {
        if !text.starts_with(INDENT) {
            return element("p", text);
        }
        let lines: Vec<&str> =
            text.lines().map(|line| line.strip_prefix(INDENT).unwrap_or(line)).collect();
        element("pre tabindex=0", &lines.join("\n"))
    };
    text.split("\n\n").filter(|text| !text.is_empty()).map(paragraph).collect()
}

/// Nothing, if there are no `rows`.
fn table(headings: impl IntoIterator<Item = String>, rows: impl Iterator<Item = String>) -> String {
    let headings: String = headings.into_iter().map(|heading| element("th", &heading)).collect();
    match rows.map(|cells| format!("<tr>{cells}</tr>\n")).collect::<String>() {
        rows if rows.is_empty() => rows,
        rows => format!(
            "<div class=table><table><thead><tr>{headings}</tr></thead>\n<tbody>{rows}</tbody></table></div>\n"
        ),
    }
}

fn verdict_cell(verdict: Option<&Verdict>, words: Words) -> String {
    verdict.map_or_else(
        || element("td", ""),
        |verdict| element(&format!("td class={}", verdict.status()), &words.verdict(verdict)),
    )
}

fn link(row: &Row) -> String {
    element(&format!("a href=\"{}\"", row.page), &printable(row.name)).trim_end().into()
}

/// `tag` is ours, and may have attributes; `text` may be anybody's.
fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{}>\n", escape(text), tag.split(' ').next().unwrap_or(tag))
}
