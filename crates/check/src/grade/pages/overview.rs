//! The teacher's overview of the class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};
use noughts_i18n::{Lang, excerpt, printable, say};

use super::html::{page, points, remark, table};
use crate::grade::overrides::TEMPLATE;
use crate::grade::points::Points;
use crate::grade::row::{Grade, Row};
use crate::grade::rubric::{Rubric, RubricItem};
use crate::score::Score;

/// The sign for points that the teacher has set.
const PENCIL: &str = "✎";

/// Returns the overview of a class of `size` students, of whom `rows` have been judged.
pub fn overview(rows: &[Row], size: usize, rubric: &Rubric, lang: Lang) -> String {
    let passed = rows.iter().filter(|row| row.judgement.has_passed()).count();
    let scores = Vec::from_iter(rows.iter().filter_map(|row| row.grade().points()));
    let was_confined = rows.iter().all(|row| row.judgement.was_confined);
    let body = html! {
        @if rows.len() < size {
            p.failed { (say!(lang, "class-unfinished", done = rows.len(), students = size)) }
        }
        p.failed[!rubric.choice.is_established()] { (rubric.choice.in_words(lang)) }
        p {
            (say!(lang, "class-summary", students = rows.len(), passed))
            " "
            @if let Some(mean) = Points::mean(&scores).map(|mean| mean.in_words(lang)) {
                @if scores.len() == rows.len() {
                    (say!(lang, "class-mean", mean))
                } @else {
                    (say!(lang, "class-mean-of-judged", mean, judged = scores.len()))
                }
                " "
            }
            @if was_confined { (say!(lang, "confined")) } @else { (say!(lang, "not-confined")) }
        }
        (to_mark_by_hand(rows, rubric, lang))
        (commonest_mistakes(rows, lang))
        h2 { (say!(lang, "students")) }
        (class_table(rows, rubric, lang))
        (teachers_changes(rows, lang))
        (choices(rows, lang))
    };
    page(&say!(lang, "overview"), body, lang)
}

/// The criteria have upright headings and a sign each, so that the table fits on a laptop.
fn class_table(rows: &[Row], rubric: &Rubric, lang: Lang) -> Markup {
    let checked = rubric.items.iter().filter(|item| !item.is_by_hand).count();
    html! {
        div.table {
            table.class {
                thead { tr {
                    th { (say!(lang, "student")) }
                    th { (say!(lang, "points")) br; "/" (rubric.total.in_words(lang)) }
                    @for item in &rubric.items { th.upright { span { (item.label) " /" (item.weight) } } }
                } }
                tbody { @for row in rows { (class_row(row, checked, lang)) } }
            }
        }
        p.skipped {
            "✓\u{a0}" (say!(lang, "passed")) ", ✗\u{a0}" (say!(lang, "failed")) ", ○\u{a0}" (say!(lang, "not-judged-in-full"))
            ", " (PENCIL) "\u{a0}" (say!(lang, "set-by-teacher")) ". " (say!(lang, "how-to-override", template = TEMPLATE))
        }
    }
}

/// The first `checked` items of the rubric are the checker's.
fn class_row(row: &Row, checked: usize, lang: Lang) -> Markup {
    let Row { student, judgement, teacher, rubric, .. } = row;
    let (checked, by_hand) = rubric.items.split_at(checked);
    let is_overridden = checked.iter().any(|item| teacher.criteria.contains_key(&item.name));
    html! {
        tr {
            td {
                (link(row))
                @if !judgement.others.is_empty() { "\u{a0}" a href="#versions" { "*" } }
                @if student.upload.is_late == Some(true) { " " span.skipped { "(" (say!(lang, "is-late")) ")" } }
            }
            @if is_overridden || teacher.score.is_some() {
                td.teacher { (points(row.grade(), lang)) "\u{a0}" (PENCIL) }
            } @else {
                td { (points(row.grade(), lang)) }
            }
            @if judgement.criteria.is_empty() && !is_overridden {
                @let class = if judgement.score == Score::NotJudged { "skipped" } else { "failed" };
                td class=(class) colspan=(checked.len().max(1)) { (judgement.status_in_words) }
            } @else {
                @for item in checked { (criterion_cell(row, item, lang)) }
            }
            @for item in by_hand { (criterion_cell(row, item, lang)) }
        }
    }
}

fn criterion_cell(row: &Row, item: &RubricItem, lang: Lang) -> Markup {
    let grade = row.grade_for(item);
    let points = points(grade, lang);
    html! {
        @match (grade, row.judgement.criterion(&item.name)) {
            (Grade::SetByTeacher(_), _) => td.teacher { (points) "\u{a0}" (PENCIL) },
            (_, None) => td.skipped { (points) },
            (_, Some(result)) => td class=(result.status) title=(result.status_in_words) {
                @match &result.status[..] {
                    "passed" => "✓",
                    "failed" => { (points) "\u{a0}✗" },
                    _ => { (points) "\u{a0}○" },
                }
            },
        }
    }
}

/// The work that has no score yet: what was not judged, each with the reason, and what lacks a mark.
fn to_mark_by_hand(rows: &[Row], rubric: &Rubric, lang: Lang) -> Markup {
    let not_judged = Vec::from_iter(rows.iter().filter(|row| row.is_not_judged()));
    let waiting = Vec::from_iter(rows.iter().filter(|row| row.awaits_marks()));
    let by_hand = rubric.items.iter().filter(|item| item.is_by_hand).map(|item| &item.name[..]);
    let headings = [say!(lang, "student"), say!(lang, "why-not-judged")];
    let lines = html! {
        @for row in &not_judged {
            tr {
                td { (link(row)) }
                td.path {
                    (row.judgement.why_no_score)
                    div.skipped { (say!(lang, "files-found", files = row.judgement.files_found)) }
                }
            }
        }
    };
    html! {
        @if !not_judged.is_empty() || !waiting.is_empty() { h2 { (say!(lang, "mark-by-hand")) } }
        @if !not_judged.is_empty() {
            p { (say!(lang, "mark-by-hand-explained")) }
            (table(headings, lines))
        }
        @if !waiting.is_empty() {
            p { (say!(lang, "marks-awaited", criteria = Vec::from_iter(by_hand).join(", "))) " " (links(&waiting)) }
        }
    }
}

/// Lists the students whose score the teacher has corrected, or for whom there is a remark.
fn teachers_changes(rows: &[Row], lang: Lang) -> Markup {
    let is_changed = |Row { teacher, rubric, .. }: &&Row| {
        let is_corrected =
            |it: &RubricItem| !it.is_by_hand && teacher.criteria.contains_key(&it.name);
        teacher.score.is_some()
            || !teacher.remark.is_empty()
            || rubric.items.iter().any(is_corrected)
    };
    let rows = Vec::from_iter(rows.iter().filter(is_changed));
    let headings = [
        say!(lang, "student"),
        say!(lang, "checkers-score"),
        say!(lang, "points"),
        say!(lang, "remark-heading"),
    ];
    let lines = html! {
        @for row in &rows {
            tr {
                td { (link(row)) }
                td { (points(row.judgement.score.into(), lang)) }
                td.teacher { (points(row.grade(), lang)) }
                td.path { (remark(&row.teacher.remark)) }
            }
        }
    };
    html! {
        @if !rows.is_empty() {
            h2 { (say!(lang, "teachers-changes")) }
            (table(headings, lines))
        }
    }
}

/// Lists the students who handed in more than one version.
fn choices(rows: &[Row], lang: Lang) -> Markup {
    let has_choice = |row: &&Row| row.student.tries > 1 || !row.judgement.others.is_empty();
    let rows: Vec<&Row> = rows.iter().filter(has_choice).collect();
    let headings = [say!(lang, "student"), say!(lang, "judged-file"), say!(lang, "not-judged")];
    let lines = html! {
        @for row in &rows {
            tr {
                td { (link(row)) }
                td.path { (row.file().map_or_else(|| row.judgement.status_in_words.clone(), excerpt)) }
                td.path {
                    @for other in &row.judgement.others { div { (excerpt(row.student.origin(other))) } }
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
    let mut makers: BTreeMap<&str, Vec<&Row>> = BTreeMap::new();
    for row in rows {
        for mistake in &row.judgement.mistakes {
            makers.entry(mistake).or_default().push(row);
        }
    }
    let mut mistakes: Vec<_> = makers.into_iter().collect();
    mistakes.sort_by_key(|(_, makers)| Reverse(makers.len()));
    let headings = [say!(lang, "how-many"), say!(lang, "mistake-heading"), say!(lang, "students")];
    let lines = html! {
        @for (mistake, makers) in &mistakes {
            tr { td { (makers.len()) } td { (mistake) } td { (links(makers)) } }
        }
    };
    html! {
        @if !mistakes.is_empty() {
            h2 { (say!(lang, "commonest-mistakes")) }
            (table(headings, lines))
        }
    }
}

fn links(rows: &[&Row]) -> Markup {
    html! {
        @for (place, row) in rows.iter().enumerate() {
            @if place > 0 { ", " }
            (link(row))
        }
    }
}

fn link(row: &Row) -> Markup {
    html! { a href=(row.page) { (printable(&row.student.name)) } }
}
