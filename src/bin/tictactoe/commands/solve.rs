//! `tictactoe solve`.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};
use noughts::solver::{self, Solution, Value};
use noughts::{Cell, Game, Limit, Position};
use noughts_app::naming::rule_name;
use noughts_app::saved::link;
use noughts_app::{reading, text};
use noughts_words::numbers::seconds;
use noughts_words::{Lang, excerpt, say};
use serde::Serialize;

use super::json::{cell_names, outcome_name};
use crate::failure::Failure;
use crate::input::Lines;
use crate::look::Look;
use crate::options::BoardArgs;
use crate::options::values::board;
use crate::output::{print, print_json, tell};

const ROWS_OF_A_DRAWING: usize = 3;

#[derive(Args)]
pub struct SolveArgs {
    /// Written row by row (XO./.X./..O), a game as a link or a file, or - to read one position a line
    /// [default: the empty board]
    #[arg(value_parser = board, allow_hyphen_values = true)]
    position: Option<String>,
    /// Make these moves first: "2,2 1,1" or h8i9
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    board: BoardArgs,
    /// Show the value of every move
    #[arg(long)]
    each: bool,
    /// Print one line of JSON a position
    #[arg(long)]
    json: bool,
    /// Answer "unknown" after this long on one position
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    time_limit: Duration,
}

pub fn run(args: &SolveArgs, mut look: Look) -> Result<(), Failure> {
    if args.position.as_deref() == Some("-") && args.moves.is_some() {
        return Err(Failure::Usage("--moves needs one position, so it cannot go with -".into()));
    }
    // JSON is never translated.
    if args.json {
        look.voice.lang = Lang::ENGLISH;
    }
    let (board, usage) = (args.board.choice(), Failure::usage(look.voice.lang));
    // A rule that does not fit the size is wrong usage, whatever position comes with it.
    if let Some(size) = board.size {
        size.with_rule(board.rule).map_err(|error| usage(error.into()))?;
    }
    let all_good = match args.position.as_deref() {
        None => {
            let start = reading::position(None, board, look.voice.naming).map_err(usage)?;
            return answer(Game::new(start), args, look);
        }
        Some("-") => answer_each_line(args, look)?,
        Some(source) if link::is_link(source) || Path::new(source).is_file() => {
            answer_game(source, args, look)?
        }
        Some(written) => answer_written(written, args, look)?,
    };
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

fn answer_each_line(args: &SolveArgs, look: Look) -> Result<bool, Failure> {
    let (mut lines, mut refused, mut answered) = (Lines::new(), 0, 0);
    while let Some(line) = lines.next()? {
        let is_good = match line {
            // Nine spaces are the empty board; any other blank line is just blank.
            Ok(line) if line.trim().is_empty() && line.len() != 9 => continue,
            Ok(line) if reading::is_header(&line) => continue,
            Ok(line) => answer_written(&line, args, look)?,
            Err(bad) => refuse("", bad.cause(look.voice.lang) + ".", args).map(|()| false)?,
        };
        *if is_good { &mut answered } else { &mut refused } += 1;
    }
    if answered == 0 && refused >= ROWS_OF_A_DRAWING && !args.json {
        tell(say!(look.voice.lang, "one-board-a-line"));
    }
    Ok(refused == 0)
}

/// Returns whether the text was a position.
fn answer_written(written: &str, args: &SolveArgs, look: Look) -> Result<bool, Failure> {
    match reading::position(Some(written), args.board.choice(), look.voice.naming) {
        Ok(position) => answer(Game::new(position), args, look).map(|()| true),
        Err(error) => Ok(refuse(written, error.in_words(look.voice.lang), args).map(|()| false)?),
    }
}

/// Solves the last position of a game. Returns whether the file or link could be opened.
fn answer_game(source: &str, args: &SolveArgs, look: Look) -> Result<bool, Failure> {
    match args.board.load(source.as_ref(), look.voice.lang) {
        Ok(opened) => answer(opened.seated.game, args, look).map(|()| true),
        Err(Failure::Failed(error)) if args.json => {
            Ok(refuse(source, error, args).map(|()| false)?)
        }
        Err(failure) => Err(failure),
    }
}

fn refuse(position: &str, error: String, args: &SolveArgs) -> io::Result<()> {
    if args.json {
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

fn answer(game: Game, args: &SolveArgs, look: Look) -> Result<(), Failure> {
    let game =
        reading::continued(game, args.moves.as_deref().unwrap_or_default(), look.voice.naming)
            .map_err(Failure::usage(look.voice.lang))?;
    let position = game.position();
    let started = Instant::now();
    let first_part = if args.each { args.time_limit / 2 } else { args.time_limit };
    let solve = |limit: &Limit| solver::solve_with_line(position, &limit.for_game(&game));
    let (solution, line) = with_progress(first_part, look.voice.lang, solve).unzip();
    let each = args.each.then(|| {
        let rest = args.time_limit.saturating_sub(started.elapsed());
        with_progress(rest, look.voice.lang, |limit| {
            solver::solve_each(position, &limit.for_game(&game))
        })
    });
    let answer = Answer { solution, line: line.unwrap_or_default(), each };
    if args.json {
        Ok(print_json(&AnswerJson::new(position, answer))?)
    } else {
        Ok(describe(position, &answer, look)?)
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
            let settled = watched
                .earliest_solved_move()
                .map(|number| say!(lang, "alternatives-to", number = number));
            let spent = format!("{} s / {} s", state.elapsed().as_secs(), time.as_secs());
            let parts = [Some(searched), settled, Some(spent)];
            let _ = line.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(", "));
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

fn describe(position: &Position, answer: &Answer, look: Look) -> io::Result<()> {
    let (text, lang, mover) = (look.text(position), look.voice.lang, position.turn());
    match answer.each.as_deref() {
        None | Some([]) => print(look.board(position, None))?,
        Some(each) if look.is_spoken() => {
            print(look.board(position, None))?;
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
            print(look.labelled_board(position, &labels))?;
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
