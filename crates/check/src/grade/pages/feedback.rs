//! A student's page. It holds all that an appeal needs, and no link to the overview, which students
//! must not see.

use maud::{Markup, html};
use noughts_i18n::{Lang, excerpt, printable, say};

use super::html::{page, points, remark, table};
use crate::grade::listing::Listing;
use crate::grade::row::{Grade, Row};
use crate::grade::rubric::RubricItem;
use crate::report::layout::INDENT;

pub fn feedback(row: &Row, lang: Lang) -> String {
    let Row { student, judgement, teacher, rubric, .. } = row;
    let involves_teacher = !teacher.is_empty() || rubric.items.iter().any(|item| item.is_by_hand);
    let details = rubric
        .items
        .iter()
        .filter_map(|item| Some((&item.label, judgement.criterion(&item.name)?.details.as_ref()?)));
    let details = Vec::from_iter(details);
    let body = html! {
        @if involves_teacher { (final_grade(row, lang)) }
        @for (label, details) in &details {
            h2 { (label) }
            (prose(details))
        }
        @if involves_teacher {
            h2 { (say!(lang, "checkers-result")) }
        } @else if !details.is_empty() {
            h2 { (say!(lang, "result")) }
        }
        (prose(&judgement.summary))
        (criteria(row, lang))
        (prose(&judgement.remarks))
        @if !judgement.sum.is_empty() {
            p { @if involves_teacher { (say!(lang, "checkers-sum")) } @else { (say!(lang, "sum-heading")) } }
            table.sum { @for (points, reason) in &judgement.sum { tr { td { (points) } td { (reason) } } } }
        }
        @if !row.listings.is_empty() {
            h2 { (say!(lang, "own-source")) }
            @for listing in row.listings { (source(listing, lang)) }
        }
        footer.skipped {
            @if let Some(date) = &student.upload.date { (say!(lang, "handed-in-on", date = excerpt(date))) " " }
            @if student.upload.is_late == Some(true) { (say!(lang, "handed-in-late")) " " }
            (say!(lang, "checked-on", date = judgement.checked_at, version = judgement.version))
        }
    };
    page(&printable(&student.name), body, lang)
}

/// The score that counts, and the teacher's remark.
fn final_grade(row: &Row, lang: Lang) -> Markup {
    let (score, total) = (points(row.grade(), lang), row.rubric.total.in_words(lang));
    let sentence = match row.grade() {
        Grade::SetByTeacher(_) => say!(lang, "final-score-by-teacher", score, total),
        Grade::Computed(_) => say!(lang, "final-score", score, total),
        Grade::Unknown => say!(lang, "final-score-awaited"),
    };
    html! {
        div.final {
            p { strong { (sentence) } }
            @if !row.teacher.remark.is_empty() {
                p { (say!(lang, "teachers-remark", remark = remark(&row.teacher.remark))) }
            }
        }
    }
}

/// The table of the criteria that the checker tried or the teacher marks.
fn criteria(row: &Row, lang: Lang) -> Markup {
    let is_shown = |item: &&RubricItem| {
        row.judgement.criterion(&item.name).is_some()
            || row.teacher.criteria.contains_key(&item.name)
            || item.is_by_hand && row.teacher.score.is_none() && !row.judgement.is_missing()
    };
    let items = Vec::from_iter(row.rubric.items.iter().filter(is_shown));
    let headings = [say!(lang, "criterion"), say!(lang, "result"), say!(lang, "points")];
    let rows = html! {
        @for item in &items {
            @let grade = row.grade_for(item);
            tr {
                td { (item.label) }
                @match (grade, row.judgement.criterion(&item.name)) {
                    (Grade::SetByTeacher(_), _) => td.teacher { (say!(lang, "set-by-teacher")) },
                    (_, Some(result)) => td class=(result.status) { (result.status_in_words) },
                    (_, None) => td.skipped { (say!(lang, "not-marked-yet")) },
                }
                td { (points(grade, lang)) "/" (item.weight) }
            }
        }
    };
    html! { @if !items.is_empty() { (table(headings, rows)) } }
}

/// A file, with the numbers by which the report refers to its lines.
fn source(Listing { path, text }: &Listing, lang: Lang) -> Markup {
    html! {
        h3.path { (printable(path)) }
        @if let Some(text) = text {
            pre.source tabindex="0" {
                @for line in text.lines() { span { (printable(line.replace('\t', INDENT))) } "\n" }
            }
        } @else {
            p.skipped { (say!(lang, "source-left-out")) }
        }
    }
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
