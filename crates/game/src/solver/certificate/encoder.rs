//! Turns the steps of a certificate into bytes.

use std::io::{self, Write};

use crate::Rules;
use crate::bits::BitSet;
use crate::solver::numbering::Numbering;

/// A certificate has room for 128 cells.
pub const WORDS: usize = 2;

/// A set of cells, in the solver's `Numbering`.
pub type Cells = BitSet<WORDS>;

const SIGNATURE: &[u8] = b"noughts proof 1\n";

/// The byte that starts a pairing.
const PAIRING: u8 = 8;

/// A move of the defender, and why the attacker cannot win after it.
pub struct Answer {
    pub reply: usize,
    pub reason: Reason,
}

pub enum Reason {
    EarlierStep(StepImage),
    Pairing(Vec<Cells>),
}

/// A step that has been written, perhaps turned or flipped.
#[derive(Clone, Copy)]
pub struct StepImage {
    pub index: u32,
    /// 0 for the step as it is, and otherwise one more than an index in `Symmetry::all`.
    pub symmetry: u8,
}

/// Writes a certificate, step by step.
pub struct Encoder<'a> {
    output: &'a mut dyn Write,
    /// For each of the solver's cell numbers, the cell's number in reading order.
    reading_order: Vec<u8>,
    step_count: u32,
}

impl<'a> Encoder<'a> {
    /// Writes the header.
    pub fn new(rules: Rules, numbering: &Numbering, output: &'a mut dyn Write) -> io::Result<Self> {
        output.write_all(SIGNATURE)?;
        output.write_all(&[rules.rows(), rules.columns(), rules.line_length()].map(|n| n as u8))?;
        let cells = (0..rules.cell_count()).map(|number| numbering.cell(number));
        let reading_order = cells.map(|cell| (cell.row() * rules.columns() + cell.column()) as u8);
        Ok(Self { output, reading_order: reading_order.collect(), step_count: 0 })
    }

    /// Writes that a defender with these `marks` needs only `zone`, and returns the step's index.
    pub fn write_step(&mut self, marks: Cells, zone: Cells, answers: &[Answer]) -> io::Result<u32> {
        let mut bytes = Vec::new();
        for cells in [marks, zone] {
            let bits: u128 = cells.iter().map(|cell| 1 << self.reading_order[cell]).sum();
            bytes.extend(bits.to_le_bytes());
        }
        bytes.push(answers.len() as u8);
        for Answer { reply, reason } in answers {
            bytes.push(self.reading_order[*reply]);
            match reason {
                Reason::EarlierStep(StepImage { index, symmetry }) => {
                    bytes.push(*symmetry);
                    bytes.extend(index.to_le_bytes());
                }
                Reason::Pairing(pairs) => {
                    bytes.extend([PAIRING, pairs.len() as u8]);
                    let cells = pairs.iter().flat_map(|pair| pair.iter());
                    bytes.extend(cells.map(|cell| self.reading_order[cell]));
                }
            }
        }
        self.output.write_all(&bytes)?;
        let index = self.step_count;
        self.step_count = index.checked_add(1).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(index)
    }
}
