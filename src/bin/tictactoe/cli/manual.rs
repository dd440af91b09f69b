//! Generates shell completions and the man page from the definitions of the arguments.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

use super::parse;
use crate::error::CliError;

pub fn print_completions(shell: Shell) -> Result<(), CliError> {
    // clap_complete panics on a closed pipe, so the script is written to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut parse::command(), "tictactoe", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Prints a single man page, with a section for the options of each subcommand.
pub fn print_man_page() -> Result<(), CliError> {
    let out = &mut io::stdout().lock();
    let command = parse::command();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let about = subcommand.get_about().unwrap_or_default();
        writeln!(out, ".SH \"TICTACTOE {}\"\n{about}.", subcommand.get_name().to_uppercase())?;
        let mut options = Vec::new();
        Man::new(subcommand.clone().disable_help_flag(true))
            .render_options_section(&mut options)?;
        for line in
            String::from_utf8_lossy(&options).lines().filter(|line| !line.starts_with(".SH"))
        {
            writeln!(out, "{line}")?;
        }
    }
    Ok(page.render_version_section(out)?)
}
