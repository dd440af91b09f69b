//! Parses the arguments, and reports usage errors in a form that is safe to print.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, CommandFactory, Error, FromArgMatches};
use noughts_i18n::excerpt;

use super::args::Cli;
use crate::commands::play::PlayArgs;

const DISPLAY_OPTIONS: &[&str] = &["lang", "coords", "board", "color"];

/// The global options that each subcommand does not have. clap has no way to declare an option
/// for only some subcommands and still accept it before the subcommand's name.
const EXCLUDED_OPTIONS: [(&str, &[&str]); 7] = [
    ("serve", &["coords", "board"]),
    ("grade", &["coords", "board", "color"]),
    ("check", &["coords", "board", "color"]),
    ("exercise", DISPLAY_OPTIONS),
    ("gomocup", DISPLAY_OPTIONS),
    ("completions", DISPLAY_OPTIONS),
    ("man", DISPLAY_OPTIONS),
];

/// Returns the definition of the command line, in which each subcommand's help lists only the
/// options that it has.
pub fn command() -> Command {
    let mut command = Cli::command();
    for (name, excluded) in EXCLUDED_OPTIONS {
        let hidden: Vec<Arg> = command
            .get_arguments()
            .filter(|option| excluded.contains(&option.get_id().as_str()))
            .map(|option| option.clone().hide(true))
            .collect();
        // A subcommand's own option replaces the global one with the same name.
        command = command.mut_subcommand(name, |subcommand| subcommand.args(hidden));
    }
    command
}

/// Parses the arguments. Exits with status 2 on wrong usage, and with 0 after `--help` or
/// `--version`.
pub fn parse_or_exit() -> Cli {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    if arguments.first().is_some_and(has_gomocup_name)
        && arguments.get(1).is_none_or(|first| first != "gomocup")
    {
        arguments.insert(1, "gomocup".into());
    }
    parse(&arguments).unwrap_or_else(|error| escape_arguments(error).exit())
}

/// Returns whether the program is named `pbrain-*`. A Gomocup manager starts an engine of such a
/// name without arguments.
fn has_gomocup_name(program: &OsString) -> bool {
    Path::new(program)
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

fn parse(arguments: &[OsString]) -> Result<Cli, Error> {
    let matches = command().try_get_matches_from(arguments)?;
    reject_excluded_options(&matches)?;
    let cli = Cli::from_arg_matches(&matches)?;
    if cli.subcommand.is_some() && cli.play != PlayArgs::default() {
        let message = "a game's options cannot come before a command; put the command first";
        return Err(command().error(ErrorKind::ArgumentConflict, message));
    }
    Ok(cli)
}

fn reject_excluded_options(matches: &ArgMatches) -> Result<(), Error> {
    for (name, excluded) in EXCLUDED_OPTIONS {
        if matches.subcommand_name() != Some(name) {
            continue;
        }
        for option in excluded {
            if matches.value_source(option) == Some(ValueSource::CommandLine) {
                let message = format!("'{name}' has no option '--{option}'");
                return Err(command().error(ErrorKind::UnknownArgument, message));
            }
        }
    }
    Ok(())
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
