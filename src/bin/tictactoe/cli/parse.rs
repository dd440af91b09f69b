//! Parses the arguments, and reports usage errors in a form that is safe to print.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, CommandFactory, Error, FromArgMatches};
use noughts_words::excerpt;

use super::args::{Cli, CliCommand};
use crate::commands::play::PlayArgs;

const LOOKS: &[&str] = &["lang", "coords", "board", "color"];

/// Every command accepts the options for language and looks, but here these do nothing.
const IDLE_OPTIONS: [(&str, &[&str]); 7] = [
    ("serve", &["coords", "board"]),
    ("grade", &["coords", "board", "color"]),
    ("check", &["coords", "board", "color"]),
    ("exercise", LOOKS),
    ("gomocup", LOOKS),
    ("completions", LOOKS),
    ("man", LOOKS),
];

pub fn command() -> Command {
    IDLE_OPTIONS.into_iter().fold(Cli::command(), |command, (subcommand, idle)| {
        let options =
            command.get_arguments().filter(|option| idle.contains(&option.get_id().as_str()));
        // A command's own option takes the place of the global one with the same name.
        let hidden: Vec<_> = options.map(|option| option.clone().hide(true)).collect();
        command.mut_subcommand(subcommand, |subcommand| subcommand.args(hidden))
    })
}

/// Exits with status 2 on wrong usage, and with 0 after `--help` or `--version`.
pub fn parse_or_exit() -> Cli {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    if arguments.first().is_some_and(has_gomocup_name)
        && arguments.get(1).is_none_or(|first| first != "gomocup")
    {
        arguments.insert(1, "gomocup".into());
    }
    let parsed =
        parse(&arguments).and_then(|cli| as_submission(&cli, &arguments).unwrap_or(Ok(cli)));
    let cli = parsed.unwrap_or_else(|error| escape_arguments(error).exit());
    if cli.subcommand.is_some() && cli.play != PlayArgs::default() {
        let message = "a game's options cannot come before a command; put the command first";
        command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    cli
}

/// Returns whether the program is named `pbrain-*`. A Gomocup manager starts an engine of such a
/// name without arguments.
fn has_gomocup_name(program: &OsString) -> bool {
    Path::new(program)
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

fn parse(arguments: &[OsString]) -> Result<Cli, Error> {
    Cli::from_arg_matches(&command().try_get_matches_from(arguments)?)
}

/// After `check PROGRAM` everything is the program's, even without `--`. After a solution's files
/// the options are ours, so then the arguments are read again with the files last.
fn as_submission(cli: &Cli, arguments: &[OsString]) -> Option<Result<Cli, Error>> {
    let Some(CliCommand::Check(check)) = &cli.subcommand else { return None };
    let is_source = |word: &OsString| noughts_check::is_source(&word.to_string_lossy());
    let count =
        check.command.iter().take_while(|word| is_source(word) || Path::new(word).is_dir()).count();
    let before = &arguments[..arguments.len() - check.command.len()];
    let (paths, options) = check.command.split_at(count);
    if paths.is_empty() || before.last().is_some_and(|word| word == "--") {
        return None;
    }
    let again =
        parse(&[before, options, paths].concat()).and_then(|mut cli| match &mut cli.subcommand {
            Some(CliCommand::Check(check)) if check.command == paths => {
                check.is_submission = true;
                Ok(cli)
            }
            _ => Err(command().error(
                ErrorKind::TooManyValues,
                "a solution is source files, a folder or a zip; put -- before a command",
            )),
        });
    // A folder may just happen to have the name of the program, as in `check java TicTacToe`.
    (again.is_ok()
        || is_source(&paths[0])
        || options.first().is_some_and(|word| word.as_encoded_bytes().starts_with(b"--")))
    .then_some(again)
}

/// Shortens and escapes the arguments that an error quotes. clap would print them whole, including
/// any terminal escape sequences.
fn escape_arguments(mut error: Error) -> Error {
    let changes = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) if excerpt(text) != *text => Some((kind, excerpt(text))),
        _ => None,
    });
    for (kind, text) in changes.collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(text));
        // clap's tip repeats the argument inside styled text, where it cannot be escaped.
        error.remove(ContextKind::Suggested);
    }
    error
}
