//! Chooses the one sentence under the board. Each function goes from the most urgent to the least.

use noughts_app::courses::Lesson;
use noughts_app::modes::challenge::{self, SourceStatus};
use noughts_app::modes::{Status, study};
use noughts_app::text::{Formatter, as_sentence, sentences};
use noughts_app::view::{LineStatus, View};
use noughts_game::Rules;
use noughts_i18n::say;

use crate::ui::Ui;

/// This many letters of a comment fit under the board. *More* has the whole comment.
const MAX_COMMENT_LETTERS: usize = 70;

/// The goal of the game is told until both players have made a move.
const MOVES_WITH_GOAL: usize = 2;

pub fn sentence(ui: &Ui, view: &View, text: Formatter) -> Option<String> {
    if ui.has_friends_question() {
        return ui.live_status_message();
    }
    if ui.aim.is_some() {
        return ui.aim_sentence();
    }
    if matches!(view.line, LineStatus::Shown { .. }) {
        return text.caption(view);
    }
    match &view.status {
        Status::Play(_) => in_play(ui, view, text),
        Status::Study(study) => in_study(study, view, text),
        Status::Challenge(challenge) => in_challenge(ui, challenge, view, text),
        Status::Editor(editor) => Some(text.editor_sentence(editor)),
    }
}

fn in_play(ui: &Ui, view: &View, text: Formatter) -> Option<String> {
    let record = view.record;
    let values = view.board.values;
    // A friend who has just opened an invitation may never have played this game.
    let is_invited = record.is_match_with_friend() && !record.game.moves().is_empty();
    let is_sending = record.live().is_some_and(|live| live.unsent.is_some());
    (ui.live_status_message().or_else(|| suggestion(ui)).or_else(|| text.caption(view)))
        .or_else(|| {
            (!values.is_empty()).then(|| text.legend_of(values, view.game.position().turn()))
        })
        .or_else(|| thinking(ui).filter(|_| view.board.awaits_a_move))
        .or_else(|| goal(view, text).filter(|_| view.board.awaits_a_move && is_invited))
        .or_else(|| text.next_step(record).filter(|_| !is_sending))
        .or_else(|| text.recorded_ending(record))
        .or_else(|| text.scoring(record))
        .or_else(|| (!record.is_over()).then(|| opening(view, text)))
}

fn suggestion(ui: &Ui) -> Option<String> {
    let lang = ui.lang();
    if ui.session.has_mastered_the_game() {
        return Some(say!(lang, "nobody-beats-it"));
    }
    Some(match ui.session.level_suggestion()?.is_harder {
        true => say!(lang, "try-harder-level"),
        false => say!(lang, "try-easier-level"),
    })
}

/// Says who starts, and the goal or else which small board is due.
fn opening(view: &View, text: Formatter) -> String {
    let due = || text.where_to_play(view.board.position()).filter(|_| view.board.awaits_a_move);
    sentences([text.who_starts(view.record), goal(view, text).or_else(due)])
}

/// The goal at the start of a game, unless everybody knows it.
fn goal(view: &View, text: Formatter) -> Option<String> {
    let is_told = view.board.rules() != Rules::CLASSIC && view.game.moves().len() < MOVES_WITH_GOAL;
    is_told.then(|| as_sentence(text.short_goal()))
}

fn in_study(study: &study::Status, view: &View, text: Formatter) -> Option<String> {
    let is_at_the_end = study.depth == study.move_count && !study.is_in_variation();
    let can_vary = !study.candidates.is_empty() && !study.is_in_variation();
    short_comment(study)
        .or_else(|| {
            text.recorded_ending(view.record).filter(|_| is_at_the_end && study.review.is_some())
        })
        .or_else(|| text.caption(view))
        .or_else(|| can_vary.then(|| say!(text, "tap-to-vary")))
}

fn short_comment(study: &study::Status) -> Option<String> {
    let comment = study.variations.comment(study.node);
    let start: String = comment.chars().take(MAX_COMMENT_LETTERS).collect();
    let rest = if start.len() < comment.len() { "…" } else { "" };
    (!start.is_empty()).then(|| format!("“{start}{rest}”"))
}

fn in_challenge(
    ui: &Ui,
    challenge: &challenge::Status,
    view: &View,
    text: Formatter,
) -> Option<String> {
    match challenge.source {
        SourceStatus::Lesson { lesson, stars: Some(_), .. } if lesson.next().is_none() => {
            end_of_course(ui, lesson)
        }
        SourceStatus::Lesson { lesson, task, .. } => {
            text.caption(view).or_else(|| Some(lesson.tasks[task].instruction.get(text.lang)))
        }
        SourceStatus::Daily { .. } if challenge.is_solved() => Some(say!(text, "daily-tomorrow")),
        SourceStatus::MistakeInCurrentGame | SourceStatus::PastMistakes
            if challenge.is_searching =>
        {
            Some(say!(text, "looking-for-better-move"))
        }
        _ => text.caption(view).or_else(|| thinking(ui)),
    }
}

fn end_of_course(ui: &Ui, last_lesson: &Lesson) -> Option<String> {
    let (course, lang) = (last_lesson.course()?, ui.lang());
    Some(if ui.session.progress().has_completed(course) {
        say!(lang, "course-completed", name = course.name.get(lang))
    } else {
        say!(lang, "last-lesson")
    })
}

/// The heading says so when the computer is thinking about its own move.
fn thinking(ui: &Ui) -> Option<String> {
    let mut requests = ui.session.requests().iter();
    let is_waiting = requests.any(|request| !request.is_background && !request.is_for_a_move());
    is_waiting.then(|| say!(ui.lang(), "thinking"))
}
