//! `tictactoe solve` prints the exact value of one position, or of each line of standard input.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};
use noughts::solver::{Solution, Value};
use noughts::{Cell, Game, Limit, Position};
use noughts_app::text::{self, parse_position};
use noughts_formats::files::link;
use noughts_formats::notation::rule_name;
use noughts_formats::parse;
use noughts_game::solver::Solver;
use noughts_i18n::numbers::seconds;
use noughts_i18n::{Lang, excerpt, say};
use serde::Serialize;

use super::json::{cell_names, outcome_name};
use crate::display::DisplayOptions;
use crate::error::CliError;
use crate::input::InputLines;
use crate::options::BoardArgs;
use crate::options::parsers::board;
use crate::output::{print, print_json, print_stderr};

/// If at least this many lines are invalid and none is valid, the input was probably one board
/// drawn over several lines.
const MIN_ROWS_OF_DRAWN_BOARD: usize = 3;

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

pub fn run(args: &SolveArgs, mut display: DisplayOptions) -> Result<(), CliError> {
    if args.position.as_deref() == Some("-") && args.moves.is_some() {
        return Err(CliError::Usage("--moves needs one position, so it cannot go with -".into()));
    }
    // JSON is never translated.
    if args.json {
        display.locale.lang = Lang::ENGLISH;
    }
    let board = args.board.options();
    let usage_error = CliError::from_parse_error(display.locale.lang);
    // A rule that does not fit the size is wrong usage, whatever position comes with it.
    if let Some(size) = board.size {
        size.with_rule(board.rule).map_err(|error| usage_error(error.into()))?;
    }
    let solver = &mut Solver::default();
    let all_valid = match args.position.as_deref() {
        None => {
            let start = parse::position(None, board).map_err(usage_error)?;
            return solve_and_print(Game::new(start), solver, args, display);
        }
        Some("-") => solve_each_line(solver, args, display)?,
        Some(source) if link::is_link(source) || Path::new(source).is_file() => {
            solve_file_or_link(source, solver, args, display)?
        }
        Some(written) => solve_text(written, solver, args, display)?,
    };
    if all_valid { Ok(()) } else { Err(CliError::Reported) }
}

/// Solves a position for each line of standard input. Returns whether all of them were valid.
fn solve_each_line(
    solver: &mut Solver,
    args: &SolveArgs,
    display: DisplayOptions,
) -> Result<bool, CliError> {
    let mut lines = InputLines::new();
    let mut invalid_count = 0;
    let mut valid_count = 0;
    while let Some(line) = lines.next()? {
        let is_valid = match line {
            // Nine spaces are the empty board; any other blank line is just blank.
            Ok(line) if line.trim().is_empty() && line.len() != 9 => continue,
            Ok(line) if parse::is_header(&line) => continue,
            Ok(line) => solve_text(&line, solver, args, display)?,
            Err(error) => {
                report_bad_position("", error.message(display.locale.lang) + ".", args)?;
                false
            }
        };
        if is_valid {
            valid_count += 1;
        } else {
            invalid_count += 1;
        }
    }
    if valid_count == 0 && invalid_count >= MIN_ROWS_OF_DRAWN_BOARD && !args.json {
        print_stderr(say!(display.locale.lang, "one-board-a-line"));
    }
    Ok(invalid_count == 0)
}

/// Solves a position that is given as text. Returns whether the text was a valid position.
fn solve_text(
    written: &str,
    solver: &mut Solver,
    args: &SolveArgs,
    display: DisplayOptions,
) -> Result<bool, CliError> {
    match parse_position(Some(written), args.board.options(), display.locale.notation) {
        Ok(position) => {
            solve_and_print(Game::new(position), solver, args, display)?;
            Ok(true)
        }
        Err(error) => {
            report_bad_position(written, error.localize(display.locale.lang), args)?;
            Ok(false)
        }
    }
}

/// Solves the last position of a game. Returns whether the file or link could be opened.
fn solve_file_or_link(
    source: &str,
    solver: &mut Solver,
    args: &SolveArgs,
    display: DisplayOptions,
) -> Result<bool, CliError> {
    match args.board.load(source.as_ref(), display.locale.lang) {
        Ok(file) => {
            solve_and_print(file.seated.game, solver, args, display)?;
            Ok(true)
        }
        Err(CliError::Failed(error)) if args.json => {
            report_bad_position(source, error, args)?;
            Ok(false)
        }
        Err(failure) => Err(failure),
    }
}

fn report_bad_position(position: &str, error: String, args: &SolveArgs) -> io::Result<()> {
    if args.json {
        return print_json(&ErrorJson { position, error });
    }
    print_stderr(if position.is_empty() {
        error
    } else {
        format!("{}: {error}", excerpt(position))
    });
    Ok(())
}

/// What the solver found for one position.
struct SolveResult {
    /// This is `None` if the time ran out.
    solution: Option<Solution>,
    /// The moves of best play from the position.
    line: Vec<Cell>,
    /// The value of every legal move, if `--each` was given.
    each: Option<Vec<(Cell, Option<Value>)>>,
}

fn solve_and_print(
    game: Game,
    solver: &mut Solver,
    args: &SolveArgs,
    display: DisplayOptions,
) -> Result<(), CliError> {
    let game =
        parse::play_moves(game, args.moves.as_deref().unwrap_or_default(), display.locale.notation)
            .map_err(CliError::from_parse_error(display.locale.lang))?;
    let position = game.position();
    let started = Instant::now();
    let time_for_position = if args.each { args.time_limit / 2 } else { args.time_limit };
    let solve = |limit: &Limit| solver.solve_with_line(position, &limit.for_game(&game));
    let (solution, line) = with_progress(time_for_position, display.locale.lang, solve).unzip();
    let each = args.each.then(|| {
        let rest = args.time_limit.saturating_sub(started.elapsed());
        with_progress(rest, display.locale.lang, |limit| {
            solver.solve_each(position, &limit.for_game(&game))
        })
    });
    let result = SolveResult { solution, line: line.unwrap_or_default(), each };
    if args.json {
        Ok(print_json(&SolveResultJson::new(position, result))?)
    } else {
        Ok(print_result(position, &result, display)?)
    }
}

/// Runs a search with a time limit. On a terminal, a progress line appears if it takes a while.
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
    let result = search(&limit);
    progress.finish_and_clear();
    result
}

fn print_result(
    position: &Position,
    result: &SolveResult,
    display: DisplayOptions,
) -> io::Result<()> {
    let text = display.text(position);
    let lang = display.locale.lang;
    let mover = position.turn();
    match result.each.as_deref() {
        None | Some([]) => print(display.board(position, None))?,
        Some(each) if display.is_for_screen_reader() => {
            print(display.board(position, None))?;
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
            print(display.labelled_board(position, &labels))?;
            let mut legend = text.legend(mover);
            if each.iter().any(|(_, value)| value.is_none()) {
                legend = format!("{legend} {}", say!(lang, "legend-of-unknown"));
            }
            print(legend)?;
        }
    }
    print(match result.solution {
        None => say!(lang, "out-of-time"),
        Some(Solution { value, best_move: None, .. }) => text.result(value.outcome()),
        Some(Solution { value, best_move: Some(cell), .. }) => {
            let verdict = text.verdict(value);
            format!("{verdict} {}", say!(lang, "best-move", player = mover, cell = text.cell(cell)))
        }
    })?;
    if result.line.len() > 1 {
        print(say!(lang, "the-line", moves = text.line_of_play(mover, &result.line)))?;
    }
    Ok(())
}

/// The output of `solve --json` for one position.
#[derive(Serialize)]
struct SolveResultJson {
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
    moves: Option<Vec<MoveValueJson>>,
}

/// One legal move and its value, for `--each`.
#[derive(Serialize)]
struct MoveValueJson {
    r#move: String,
    #[serde(flatten)]
    value: ValueJson,
}

/// The result with best play, and the number of moves by both players until a win.
#[derive(Serialize)]
struct ValueJson {
    result: String,
    plies: Option<usize>,
}

/// The output of `solve --json` for text that is not a valid position.
#[derive(Serialize)]
struct ErrorJson<'a> {
    position: &'a str,
    error: String,
}

impl SolveResultJson {
    fn new(position: &Position, SolveResult { solution, line, each }: SolveResult) -> Self {
        let value = |value: Option<Value>| ValueJson {
            result: outcome_name(value.map(Value::outcome)),
            plies: value.and_then(Value::plies),
        };
        let move_json = |(cell, move_value): (Cell, _)| MoveValueJson {
            r#move: cell.to_string(),
            value: value(move_value),
        };
        Self {
            position: position.to_string(),
            win: position.rules().line_length(),
            to_move: position.outcome().is_none().then(|| position.turn().to_string()),
            value: value(solution.map(|solution| solution.value)),
            r#move: solution.and_then(|solution| solution.best_move).map(|cell| cell.to_string()),
            line: solution.and_then(|solution| solution.value.plies()).map(|_| cell_names(&line)),
            rule: rule_name(position.rules()),
            moves: each.map(|each| each.into_iter().map(move_json).collect()),
        }
    }
}
