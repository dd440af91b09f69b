//! A student's page. It holds all that an appeal needs, and no link to the overview, which students
//! must not see.

use maud::{Markup, html};
use noughts_i18n::{Lang, excerpt, printable, say};

use super::html::{page, points, remark, table};
use crate::grade::listing::Listing;
use crate::grade::points::Points;
use crate::grade::row::{Grade, Row};
use crate::grade::rubric::RubricItem;
use crate::report::layout::INDENT;
use crate::score::Score;

pub fn feedback(row: &Row, lang: Lang) -> String {
    let Row { student, judgement, teacher, rubric, .. } = row;
    let involves_teacher = !teacher.is_empty() || rubric.items.iter().any(|item| item.is_by_hand);
    let details = rubric.items.iter().filter_map(|item| {
        Some((row.label(item), judgement.criterion(&item.name)?.details.as_ref()?))
    });
    let details = Vec::from_iter(details);
    let teachers_sum = teachers_sum(row, lang);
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
        (summary(row, lang))
        (criteria(row, lang))
        (prose(&judgement.remarks))
        @if !judgement.sum.is_empty() {
            p { @if involves_teacher { (say!(lang, "checkers-sum")) } @else { (say!(lang, "sum-heading")) } }
            (sum_table(&judgement.sum))
        }
        @if !teachers_sum.is_empty() {
            h2 { (say!(lang, "teachers-points")) }
            (sum_table(&teachers_sum))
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

/// The checker's summary. That would say that there is no score, where only the teacher could give one.
fn summary(row: &Row, lang: Lang) -> Markup {
    let judgement = row.judgement;
    if judgement.score != Score::NotJudged || row.grade() == Grade::Unknown {
        return prose(&judgement.summary);
    }
    html! {
        p { (say!(lang, "marked-in-checkers-place")) }
        // Where there are criteria, the remarks give the reason for each.
        @if judgement.criteria.is_empty() {
            (prose(&judgement.why_no_score))
            p { (say!(lang, "files-found", files = judgement.files_found)) }
        }
    }
}

/// The table of the criteria that the checker tried, with the checker's own points.
fn criteria(row: &Row, lang: Lang) -> Markup {
    let items = row.rubric.items.iter();
    let results =
        Vec::from_iter(items.filter_map(|it| Some((it, row.judgement.criterion(&it.name)?))));
    let headings = [say!(lang, "criterion"), say!(lang, "result"), say!(lang, "points")];
    let rows = html! {
        @for (item, result) in &results {
            tr {
                td { (row.label(item)) }
                td class=(result.status) { (result.status_in_words) }
                td { (points(result.score.into(), lang)) "/" (item.weight) }
            }
        }
    };
    html! { @if !results.is_empty() { (table(headings, rows)) } }
}

/// The steps from the checker's points to the final score: each number with its reason. Empty if the
/// teacher has no points to give, or has set a score with nothing to add it to.
fn teachers_sum(row: &Row, lang: Lang) -> Vec<(String, String)> {
    let Row { judgement, teacher, rubric, .. } = row;
    let checkers_points = |item: &RubricItem| {
        judgement.criterion(&item.name).and_then(|result| Grade::from(result.score).points())
    };
    let (mut steps, mut from_checker, mut subtotal) = (Vec::new(), Points::ZERO, Points::ZERO);
    for item in &rubric.items {
        let earlier = checkers_points(item).unwrap_or(Points::ZERO);
        from_checker = from_checker + earlier;
        subtotal = subtotal + row.grade_for(item).points().unwrap_or(Points::ZERO);
        let criterion = match &item.description {
            Some(description) => format!("{} ({description})", item.label),
            None => row.label(item).into(),
        };
        match row.grade_for(item) {
            Grade::SetByTeacher(given) => {
                let (points, most) = (given.in_words(lang), item.weight);
                let reason = say!(lang, "sum-teacher-gives", criterion, points, most);
                steps.push((given.change_from(earlier, lang), reason));
            }
            Grade::Unknown if item.is_by_hand && teacher.score.is_none() => {
                steps.push((
                    "?".into(),
                    say!(lang, "sum-not-marked", criterion, most = item.weight),
                ));
            }
            Grade::Unknown | Grade::Computed(_) => {}
        }
    }
    let has_checkers_points = judgement.score != Score::NotJudged || !judgement.criteria.is_empty();
    if let Some(score) = teacher.score
        && (has_checkers_points || !steps.is_empty())
    {
        steps.push((score.change_from(subtotal, lang), say!(lang, "sum-teacher-sets")));
    }
    if steps.is_empty() {
        return steps;
    }
    if has_checkers_points {
        steps.insert(0, (from_checker.in_words(lang), say!(lang, "sum-from-checker")));
    }
    steps.push((points(row.grade(), lang), say!(lang, "sum-final")));
    steps
}

fn sum_table(steps: &[(String, String)]) -> Markup {
    html! { table.sum { @for (points, reason) in steps { tr { td { (points) } td { (reason) } } } } }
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
