//! Help that lists only what matters, and usage errors that are safe to print.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, CommandFactory, Error, FromArgMatches};
use noughts::app::text::excerpt;

use super::args::{Cli, PlayArgs};

const LOOKS: &[&str] = &["lang", "coords", "board", "color"];

/// Every command accepts the options for language and looks, but here these do nothing.
const IDLE_OPTIONS: [(&str, &[&str]); 4] = [
    ("check", &["coords", "board", "color"]),
    ("gomocup", LOOKS),
    ("completions", LOOKS),
    ("man", LOOKS),
];

pub fn command() -> Command {
    IDLE_OPTIONS.into_iter().fold(Cli::command(), |command, (task, idle)| {
        let options =
            command.get_arguments().filter(|option| idle.contains(&option.get_id().as_str()));
        // A command's own option takes the place of the global one with the same name.
        let hidden: Vec<_> = options.map(|option| option.clone().hide(true)).collect();
        command.mut_subcommand(task, |task| task.args(hidden))
    })
}

/// Exits with status 2 on wrong usage, and with 0 after `--help` or `--version`.
pub fn parse_or_exit() -> Cli {
    let parsed = command().try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    let cli = parsed.unwrap_or_else(|error| with_excerpts(error).exit());
    if cli.task.is_some() && cli.play != PlayArgs::default() {
        let message = "a game's options cannot come before a command; put the command first";
        command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    cli
}

/// Left alone, clap quotes an argument whole, escape sequences and all.
fn with_excerpts(mut error: Error) -> Error {
    let changes = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) if excerpt(text) != *text => Some((kind, excerpt(text))),
        _ => None,
    });
    for (kind, text) in changes.collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(text));
        // A tip repeats the argument among clap's own colour codes.
        error.remove(ContextKind::Suggested);
    }
    error
}
