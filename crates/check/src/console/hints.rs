//! What the user can tell the checker about a game. The comments are the text of `--help`.

use clap::Args;

/// The most bytes in one typed line, which stays within a terminal's line buffer.
const LONGEST: usize = 200;

/// The user's `--answers` and `--cells`, which replace the checker's search for them.
#[derive(Args, Debug)]
pub struct Hints {
    /// A console game's replies before the first move, such as 'Ann;Bo;X' [default: found by trying]
    #[arg(long, value_name = "LINES", value_parser = answers, allow_hyphen_values = true)]
    pub(super) answers: Option<Box<[String]>>,
    /// What to type for the nine cells in reading order, such as 'a1;b1;c1;a2;b2;c2;a3;b3;c3'.
    /// Write \n between two prompts, and MARK for the mover's mark [default: found by trying]
    #[arg(long, value_name = "LINES", value_parser = cells, allow_hyphen_values = true)]
    pub(super) cells: Option<Box<[String; 9]>>,
}

impl Hints {
    pub fn are_given(&self) -> bool {
        self.answers.is_some() || self.cells.is_some()
    }
}

fn answers(text: &str) -> Result<Box<[String]>, String> {
    let parts = parts(text)?;
    Ok(parts.iter().flat_map(|part| part.split('\n')).map(String::from).collect())
}

fn cells(text: &str) -> Result<Box<[String; 9]>, String> {
    let cells = parts(text.trim_end().strip_suffix(';').unwrap_or(text))?;
    let cells: Vec<String> = cells.iter().map(|cell| cell.trim_matches(' ').into()).collect();
    if (1..cells.len()).any(|place| cells[..place].contains(&cells[place])) {
        return Err("two cells are typed alike".into());
    }
    let count = cells.len();
    cells.try_into().map_err(|_| format!("give nine cells with ; between them, not {count}"))
}

/// Splits the text at semicolons. `\;` is a literal semicolon, and `\n` ends a line.
fn parts(text: &str) -> Result<Vec<String>, String> {
    if text.chars().any(|sign| sign.is_control() && sign != '\n') {
        return Err("a control character cannot be typed".into());
    }
    let text = text.replace("\\n", "\n").replace("\\;", "\0");
    let parts: Vec<_> = text.split(';').map(|part| part.replace('\0', ";")).collect();
    if text.len() > LONGEST * 9 || parts.iter().any(|part| part.len() > LONGEST) {
        return Err(format!("give at most {LONGEST} bytes for each, and {} in all", LONGEST * 9));
    }
    Ok(if text.is_empty() { Vec::new() } else { parts })
}
