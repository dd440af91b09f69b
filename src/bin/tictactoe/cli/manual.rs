//! Shell completions and the manual page, both made from the arguments.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

use super::usage;
use crate::failure::Failure;

pub fn print_completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut usage::command(), "tictactoe", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command's options instead of a page of its own.
pub fn print_page() -> Result<(), Failure> {
    let out = &mut io::stdout().lock();
    let command = usage::command();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for task in command.get_subcommands() {
        let about = task.get_about().unwrap_or_default();
        writeln!(out, ".SH \"TICTACTOE {}\"\n{about}.", task.get_name().to_uppercase())?;
        let mut options = Vec::new();
        Man::new(task.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        for line in
            String::from_utf8_lossy(&options).lines().filter(|line| !line.starts_with(".SH"))
        {
            writeln!(out, "{line}")?;
        }
    }
    Ok(page.render_version_section(out)?)
}
