//! Checks a certificate that `certify` wrote: `verify FILE`.
//!
//! It uses nothing of the solver, and only the standard library, so it also builds by itself:
//! `rustc -O --edition 2024 main.rs -o verify`.

mod checker;
mod reader;
#[cfg(test)]
mod tests;

use std::env;
use std::fs::File;
use std::io::BufReader;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let [path] = &arguments[..] else {
        eprintln!("Usage: verify FILE");
        return ExitCode::from(2);
    };
    match File::open(path).and_then(|file| checker::verify(&mut BufReader::new(file))) {
        Ok((reader::Header { rows, columns, line_length }, steps)) => {
            // If O could force a win, X could do so first, by using O's strategy.
            println!("{rows}×{columns} with {line_length} in a row is a draw: {steps} steps hold.");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{} proves nothing: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}
