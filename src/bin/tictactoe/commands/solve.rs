//! `tictactoe solve`.

use std::io;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};
use noughts::solver::{self, Solution, Value};
use noughts::{Cell, Limit, Position};
use noughts_app::setup::{self, BoardChoice};
use noughts_app::text::Text;
use noughts_app::text::{self, Voice, rule_name};
use noughts_words::{Lang, excerpt, say};
use serde::Serialize;

use super::json::{cell_names, outcome_name};
use crate::failure::Failure;
use crate::input::Lines;
use crate::output::{print, print_json, tell};
use crate::view::View;

pub struct Settings {
    pub source: Source,
    /// To be made before solving.
    pub moves: String,
    pub board: BoardChoice,
    pub each: bool,
    pub json: bool,
    pub time_limit: Duration,
}

pub enum Source {
    EmptyBoard,
    Written(String),
    StandardInput,
}

pub fn run(settings: &Settings, view: View) -> Result<(), Failure> {
    // JSON is never translated.
    let view = if settings.json {
        View { voice: Voice { lang: Lang::ENGLISH, ..view.voice }, ..view }
    } else {
        view
    };
    // A rule that does not fit the size is wrong usage, whatever position comes with it.
    if let Some(size) = settings.board.size {
        let under_the_rule = size.with_rule(settings.board.rule);
        under_the_rule
            .map_err(|error| Failure::Usage(Text::from(view.voice.lang).rules_error(error)))?;
    }
    let all_good = match &settings.source {
        Source::EmptyBoard => {
            let empty =
                setup::position(None, settings.board, view.voice).map_err(Failure::Usage)?;
            return answer(empty, settings, view);
        }
        Source::StandardInput => answer_each_line(settings, view)?,
        Source::Written(written) => answer_written(written, settings, view)?,
    };
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

fn answer_each_line(settings: &Settings, view: View) -> Result<bool, Failure> {
    let (mut lines, mut all_good) = (Lines::new(), true);
    while let Some(line) = lines.next()? {
        all_good &= match line {
            // Nine spaces are the empty board; any other blank line is just blank.
            Ok(line) if line.trim().is_empty() && line.len() != 9 => true,
            Ok(line) => answer_written(&line, settings, view)?,
            Err(bad) => refuse("", bad.cause(view.voice.lang) + ".", settings).map(|()| false)?,
        };
    }
    Ok(all_good)
}

/// Returns whether the text was a position.
fn answer_written(written: &str, settings: &Settings, view: View) -> Result<bool, Failure> {
    match setup::position(Some(written), settings.board, view.voice) {
        Ok(position) => answer(position, settings, view).map(|()| true),
        Err(cause) => Ok(refuse(written, cause, settings).map(|()| false)?),
    }
}

fn refuse(position: &str, error: String, settings: &Settings) -> io::Result<()> {
    if settings.json {
        return print_json(&RefusalJson { position, error });
    }
    tell(if position.is_empty() { error } else { format!("{}: {error}", excerpt(position)) });
    Ok(())
}

struct Answer {
    solution: Option<Solution>,
    line: Vec<Cell>,
    each: Option<Vec<(Cell, Option<Value>)>>,
}

fn answer(start: Position, settings: &Settings, view: View) -> Result<(), Failure> {
    let game = setup::game(start, &settings.moves, view.voice).map_err(Failure::Usage)?;
    let position = game.position();
    let started = Instant::now();
    let first_part = if settings.each { settings.time_limit / 2 } else { settings.time_limit };
    let solve = |limit: &Limit| solver::solve_with_line(position, limit);
    let (solution, line) = with_progress(first_part, view.voice.lang, solve).unzip();
    let each = settings.each.then(|| {
        let rest = settings.time_limit.saturating_sub(started.elapsed());
        with_progress(rest, view.voice.lang, |limit| solver::solve_each(position, limit))
    });
    let answer = Answer { solution, line: line.unwrap_or_default(), each };
    if settings.json {
        Ok(print_json(&AnswerJson::new(position, answer))?)
    } else {
        Ok(describe(position, &answer, view)?)
    }
}

/// The progress line shows on a terminal only, and only once there is something to wait for.
fn with_progress<T>(time: Duration, lang: Lang, search: impl FnOnce(&Limit) -> T) -> T {
    let limit = Limit::new(time);
    let watched = limit.clone();
    let status = move |state: &ProgressState, line: &mut dyn std::fmt::Write| {
        if state.elapsed() > Duration::from_millis(200) {
            let searched =
                say!(lang, "solving", positions = HumanCount(watched.positions_searched()));
            let _ =
                write!(line, "{searched}, {} s / {} s", state.elapsed().as_secs(), time.as_secs());
        }
    };
    let progress = ProgressBar::new_spinner();
    if let Ok(style) = ProgressStyle::with_template("{status}")
        && !progress.is_hidden()
    {
        progress.set_style(style.with_key("status", status));
        progress.enable_steady_tick(Duration::from_millis(250));
    }
    let answer = search(&limit);
    progress.finish_and_clear();
    answer
}

fn describe(position: &Position, answer: &Answer, view: View) -> io::Result<()> {
    let (text, lang, mover) = (view.text(position), view.voice.lang, position.turn());
    match answer.each.as_deref() {
        None | Some([]) => print(view.board(position, None))?,
        Some(each) if view.is_spoken() => {
            print(view.board(position, None))?;
            for &(cell, value) in each {
                print(say!(
                    lang,
                    "value-of-move",
                    player = mover,
                    cell = text.cell(cell),
                    value = text.value(value)
                ))?;
            }
        }
        Some(each) => {
            let labels: Vec<_> =
                each.iter().map(|&(cell, value)| (cell, text::label(value, mover))).collect();
            print(view.labelled_board(position, &labels))?;
            let unknown = each
                .iter()
                .any(|(_, value)| value.is_none())
                .then(|| say!(lang, "legend-of-unknown"));
            print(Vec::from_iter([text.legend(mover)].into_iter().chain(unknown)).join(" "))?;
        }
    }
    print(match answer.solution {
        None => say!(lang, "out-of-time"),
        Some(Solution { value, best_move: None, .. }) => text.result(value.outcome()),
        Some(Solution { value, best_move: Some(cell), .. }) => {
            let verdict = text.verdict(value);
            format!("{verdict} {}", say!(lang, "best-move", player = mover, cell = text.cell(cell)))
        }
    })?;
    if answer.line.len() > 1 {
        print(say!(lang, "the-line", moves = text.line_of_play(mover, &answer.line)))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct AnswerJson {
    position: String,
    win: usize,
    to_move: Option<String>,
    #[serde(flatten)]
    value: ValueJson,
    r#move: Option<String>,
    line: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<MoveJson>>,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: String,
    #[serde(flatten)]
    value: ValueJson,
}

#[derive(Serialize)]
struct ValueJson {
    result: String,
    plies: Option<usize>,
}

#[derive(Serialize)]
struct RefusalJson<'a> {
    position: &'a str,
    error: String,
}

impl AnswerJson {
    fn new(position: &Position, Answer { solution, line, each }: Answer) -> Self {
        let value = |value: Option<Value>| ValueJson {
            result: outcome_name(value.map(Value::outcome)),
            plies: value.and_then(Value::plies),
        };
        let entry =
            |(cell, known): (Cell, _)| MoveJson { r#move: cell.to_string(), value: value(known) };
        Self {
            position: position.to_string(),
            win: position.rules().line_length(),
            to_move: position.outcome().is_none().then(|| position.turn().to_string()),
            value: value(solution.map(|solution| solution.value)),
            r#move: solution.and_then(|solution| solution.best_move).map(|cell| cell.to_string()),
            line: solution.and_then(|solution| solution.value.plies()).map(|_| cell_names(&line)),
            rule: rule_name(position.rules()),
            moves: each.map(|each| each.into_iter().map(entry).collect()),
        }
    }
}
