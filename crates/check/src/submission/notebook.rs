//! Turns a Jupyter notebook into a Python program that runs its code cells in order.

use serde::Deserialize;

/// Games in notebooks clear the screen with this, and IPython may not be installed.
const IMPORT_CLEAR_OUTPUT: &str = "from IPython.display import clear_output";
const CLEAR_OUTPUT: &str = r"clear_output = lambda wait=False: print('\033[H\033[2J', end='')";

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: CellSource,
}

/// The format allows a text to be given whole or as a list of lines.
#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Whole(String),
    Lines(Vec<String>),
}

/// Returns the program, or `None` if the bytes are not a notebook in Python.
pub fn program(bytes: &[u8]) -> Option<String> {
    let Notebook { cells, metadata } = serde_json::from_slice(bytes).ok()?;
    let language = metadata["kernelspec"]["language"].as_str().unwrap_or("python");
    if !language.to_lowercase().starts_with("python") {
        return None;
    }
    let mut program = String::new();
    for cell in cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let source = match cell.source {
            CellSource::Whole(text) => text,
            CellSource::Lines(lines) => lines.concat(),
        };
        // IPython ignores an indent that a whole cell shares.
        let first = source.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let shared_indent = &first[..first.len() - first.trim_start().len()];
        for line in source.lines() {
            program += &as_python(line.strip_prefix(shared_indent).unwrap_or(line));
            program.push('\n');
        }
    }
    Some(program)
}

/// Replaces what only IPython understands: magics such as `%time`, and shell commands.
fn as_python(line: &str) -> String {
    let code = line.trim_start();
    let indent = &line[..line.len() - code.len()];
    let command = code.strip_prefix("%%").or(code.strip_prefix(['%', '!']));
    if command.is_some_and(|name| name.starts_with(char::is_alphabetic)) {
        format!("{indent}pass")
    } else if code.trim_end() == IMPORT_CLEAR_OUTPUT {
        format!("{indent}{CLEAR_OUTPUT}")
    } else {
        line.into()
    }
}

#[test]
fn only_the_python_in_code_cells_is_kept() {
    let notebook = br#"{"cells": [
        {"cell_type": "markdown", "source": "A game"},
        {"cell_type": "code", "source": ["!pip install x\n", "a = (7\n", "  % 2)"]},
        {"cell_type": "code", "source": " %matplotlib inline\n print(a)"}]}"#;
    assert_eq!(program(notebook).unwrap(), "pass\na = (7\n  % 2)\npass\nprint(a)\n");
    assert_eq!(program(br#"{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}"#), None);
    assert_eq!(program(b"{"), None);
}
