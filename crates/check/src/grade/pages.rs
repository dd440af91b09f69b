//! A page of feedback for each student, and an overview of the class.
//! The templates escape whatever is put into them, so no text can become markup.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use maud::{DOCTYPE, Markup, PreEscaped, html};
use noughts_i18n::{Lang, excerpt, printable, say};

use super::row::Row;
use super::sheet;
use crate::assess::Assessment;
use crate::messages;
use crate::report::layout::INDENT;
use crate::report::not_judged;
use crate::report::submission::Report;
use crate::score::Score;
use crate::verdict::Verdict;

/// The tag that identifies a page which `grade` wrote.
pub const MARK: &str = r#"<meta name="generator" content="tictactoe grade">"#;

/// Returns a student's page. It has no link to the overview, which students must not see.
pub fn feedback(Row { student, report, .. }: &Row) -> String {
    let (lang, verdicts) = (report.lang, report.assessment.verdicts());
    let headings = [say!(lang, "criterion"), say!(lang, "result"), say!(lang, "points")];
    let rows = html! {
        @for (criterion, verdict) in verdicts {
            tr {
                td { (criterion.name) }
                (verdict_cell(Some(verdict), lang))
                td { (messages::score(verdict.score(criterion.weight))) "/" (criterion.weight) }
            }
        }
    };
    let body = html! {
        @for (criterion, details) in report.details() {
            h2 { (criterion.name) }
            (prose(&details))
        }
        @if report.details().next().is_some() { h2 { (say!(lang, "result")) } }
        (prose(&report.summary()))
        @if !verdicts.is_empty() { (table(headings, rows)) }
        (prose(&report.remarks()))
        @if let sum @ [_, ..] = &report.sum()[..] {
            p { (say!(lang, "sum-heading")) }
            table.sum { @for (points, reason) in sum { tr { td { (points) } td { (reason) } } } }
        }

    };
    page(&printable(&student.name), body, lang)
}

/// Returns the overview of a class of `size` students, of whom `rows` have been judged.
pub fn overview(rows: &[Row], size: usize, is_confined: bool, lang: Lang) -> String {
    let assessments = rows.iter().map(|row| row.report.assessment);
    let passed = assessments.clone().filter(|assessment| assessment.has_passed()).count();
    let scores: Vec<u32> = (assessments.clone())
        .filter_map(|assessment| match assessment.score() {
            Score::Points(points) => Some(points),
            Score::NotJudged => None,
        })
        .collect();
    let criteria = sheet::criteria(assessments);
    let headings = [say!(lang, "student"), say!(lang, "points")]
        .into_iter()
        .chain(criteria.iter().map(|&name| name.into()));
    let students = html! {
        @for row in rows {
            @let assessment = row.report.assessment;
            tr {
                td {
                    (link(row))
                    @if !row.report.others.is_empty() { "\u{a0}" a href="#versions" { "*" } }
                }
                td { (messages::score(assessment.score())) }
                @if assessment.verdicts().is_empty() {
                    @let class = if assessment.score() == Score::NotJudged { "skipped" } else { "failed" };
                    td class=(class) colspan=(criteria.len().max(1)) { (messages::assessment(assessment, lang)) }
                } @else {
                    @for &criterion in &criteria {
                        (verdict_cell(assessment.verdict(criterion).map(|(verdict, _)| verdict), lang))
                    }
                }
            }
        }
    };
    let body = html! {
        @if rows.len() < size {
            p.failed { (say!(lang, "class-unfinished", done = rows.len(), students = size)) }
        }
        p {
            (say!(lang, "class-summary", students = rows.len(), passed))
            " "
            @if !scores.is_empty() {
                @let mean = (f64::from(scores.iter().sum::<u32>()) / scores.len() as f64).round();
                @if scores.len() == rows.len() {
                    (say!(lang, "class-mean", mean))
                } @else {
                    (say!(lang, "class-mean-of-judged", mean, judged = scores.len()))
                }
                " "
            }
            @if is_confined { (say!(lang, "confined")) } @else { (say!(lang, "not-confined")) }
        }
        (to_mark_by_hand(rows, lang))
        (commonest_mistakes(rows, lang))
        h2 { (say!(lang, "students")) }
        (table(headings, students))
        (choices(rows, lang))
    };
    page(&say!(lang, "overview"), body, lang)
}

/// The work that has no score, each with the reason.
fn to_mark_by_hand(rows: &[Row], lang: Lang) -> Markup {
    let has_no_score = |row: &&Row| row.report.assessment.score() == Score::NotJudged;
    let rows: Vec<&Row> = rows.iter().filter(has_no_score).collect();
    let headings = [say!(lang, "student"), say!(lang, "why-not-judged")];
    let lines = html! {
        @for row in &rows {
            @let files = match row.report.assessment {
                Assessment::NotJudged(work) => not_judged::list(&work.files),
                judged_in_part => excerpt(judged_in_part.file().unwrap_or_default()),
            };
            tr {
                td { (link(row)) }
                td.path { (row.report.why_no_score()) div.skipped { (say!(lang, "files-found", files)) } }
            }
        }
    };
    html! {
        @if !rows.is_empty() {
            h2 { (say!(lang, "mark-by-hand")) }
            p { (say!(lang, "mark-by-hand-explained")) }
            (table(headings, lines))
        }
    }
}

/// Lists the students who handed in more than one version.
fn choices(rows: &[Row], lang: Lang) -> Markup {
    let has_choice = |row: &&Row| row.student.tries > 1 || !row.report.others.is_empty();
    let rows: Vec<&Row> = rows.iter().filter(has_choice).collect();
    let headings = [say!(lang, "student"), say!(lang, "judged-file"), say!(lang, "not-judged")];
    let lines = html! {
        @for row in &rows {
            tr {
                td { (link(row)) }
                td.path { (row.file().map_or_else(|| messages::assessment(row.report.assessment, lang), excerpt)) }
                td.path {
                    @for other in row.report.others { div { (excerpt(row.student.origin(other))) } }
                    @if row.student.tries > 1 {
                        div { (say!(lang, "earlier-tries", tries = row.student.tries - 1)) }
                    }
                }
            }
        }
    };
    html! {
        @if !rows.is_empty() {
            h2 #versions { (say!(lang, "several-versions")) }
            (table(headings, lines))
        }
    }
}

fn commonest_mistakes(rows: &[Row], lang: Lang) -> Markup {
    let mut makers: BTreeMap<String, Vec<&Row>> = BTreeMap::new();
    for row in rows {
        for mistake in mistakes(&row.report) {
            makers.entry(mistake).or_default().push(row);
        }
    }
    let mut mistakes: Vec<_> = makers.into_iter().collect();
    mistakes.sort_by_key(|(_, makers)| Reverse(makers.len()));
    let headings = [say!(lang, "how-many"), say!(lang, "mistake-heading"), say!(lang, "students")];
    let lines = html! {
        @for (mistake, makers) in &mistakes {
            tr {
                td { (makers.len()) }
                td { (mistake) }
                td {
                    @for (place, row) in makers.iter().enumerate() {
                        @if place > 0 { ", " }
                        (link(row))
                    }
                }
            }
        }
    };
    html! {
        @if !mistakes.is_empty() {
            h2 { (say!(lang, "commonest-mistakes")) }
            (table(headings, lines))
        }
    }
}

/// Returns a student's mistakes, each named by its cause or else by the criterion that it fails.
fn mistakes(report: &Report) -> HashSet<String> {
    let (assessment, lang) = (report.assessment, report.lang);
    if assessment.score() == Score::NotJudged {
        return HashSet::new();
    }
    if assessment.verdicts().is_empty() {
        return HashSet::from([messages::assessment(assessment, lang)]);
    }
    // Each method of an unfinished class would be a line of its own, and crowd out real mistakes.
    if assessment.score() == Score::Points(0) {
        return HashSet::from([say!(lang, "is-unfinished")]);
    }
    let mut mistakes = HashSet::new();
    for (criterion, verdict) in assessment.verdicts() {
        mistakes.extend(verdict.causes().into_iter().map(|cause| report.cause(cause)));
        if verdict.has_failed() && verdict.causes().is_empty() {
            mistakes.insert(say!(lang, "is-wrong", criterion = criterion.name));
        }
    }
    mistakes
}

fn page(title: &str, body: Markup, lang: Lang) -> String {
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

/// A report's paragraphs, of which those that are indented are code.
fn prose(text: &str) -> Markup {
    let unindented = |code: &str| {
        let lines = code.lines().map(|line| line.strip_prefix(INDENT).unwrap_or(line));
        lines.collect::<Vec<_>>().join("\n")
    };
    html! {
        @for paragraph in text.split("\n\n").filter(|text| !text.is_empty()) {
            @if paragraph.starts_with(INDENT) {
                pre tabindex="0" { (unindented(paragraph)) }
            } @else {
                p { (paragraph) }
            }
        }
    }
}

fn table(headings: impl IntoIterator<Item = String>, rows: Markup) -> Markup {
    html! {
        div.table {
            table {
                thead { tr { @for heading in headings { th { (heading) } } } }
                tbody { (rows) }
            }
        }
    }
}

fn verdict_cell(verdict: Option<&Verdict>, lang: Lang) -> Markup {
    html! {
        td class=[verdict.map(Verdict::status)] {
            @if let Some(verdict) = verdict { (messages::verdict(verdict, lang)) }
        }
    }
}

fn link(row: &Row) -> Markup {
    html! { a href=(row.page) { (printable(&row.student.name)) } }
}
