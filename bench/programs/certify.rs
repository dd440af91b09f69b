//! Writes the proof that an empty board is a draw, as a certificate for `verify` to check.

use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use noughts_game::{Limit, Rules, solver};

/// Writes the proof that an empty board is a draw.
#[derive(Parser)]
struct Args {
    rows: usize,
    columns: usize,
    /// How many in a row win
    line_length: usize,
    /// The file for the certificate
    output: PathBuf,
    /// The memory for the solver's tables, in MiB
    #[arg(long, default_value_t = 4096)]
    table: usize,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let rules = Rules::new(args.rows, args.columns, args.line_length)?;
    let limit = Limit::none().with_table_bytes(args.table.saturating_mul(1 << 20));
    let file = File::create(&args.output)
        .with_context(|| format!("cannot create {}", args.output.display()))?;
    solver::write_certificate(rules, &limit, &mut BufWriter::new(file))?;
    println!("The proof is written. It took {} positions.", limit.positions_searched());
    Ok(())
}
