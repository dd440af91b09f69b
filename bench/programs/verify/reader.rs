//! Reads a certificate, which is a header and then steps until the end of the file.
//!
//! | Part | Bytes |
//! |---|---|
//! | header | `noughts proof 1` and a line feed; the rows, the columns and the line length |
//! | step | 16 for O's marks; 16 for the empty cells; the number of answers; the answers |
//! | answer by an earlier step | O's reply; a symmetry, from 0 to 7; 4 for that step's index, from 0 |
//! | answer by a pairing | O's reply; 8; the number of pairs; the two cells of each |
//!
//! Cells are numbered in reading order from 0, and a set has a bit for each. Numbers are
//! little-endian. In a symmetry, 1 flips the rows, 2 flips the columns, and 4 then transposes.

use std::io::{self, BufRead, ErrorKind};

/// A set of cells, with a bit for each in reading order.
pub type Cells = u128;

const SIGNATURE: &[u8; 16] = b"noughts proof 1\n";

/// The byte that starts a pairing. A smaller one is a symmetry, and starts a reference.
const PAIRING: u8 = 8;

/// The game that a certificate is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub rows: usize,
    pub columns: usize,
    pub line_length: usize,
}

/// The claim that X, who is to move and has all the other cells, cannot force a win.
#[derive(Clone, Copy)]
pub struct Claim {
    pub o_marks: Cells,
    pub empty: Cells,
}

/// A claim with its proof.
pub struct Step {
    pub claim: Claim,
    pub answers: Vec<Answer>,
}

/// A move of O's, which answers every move of X's on a cell that the reason does not need.
pub struct Answer {
    pub reply: Cells,
    pub reason: Reason,
}

/// Why X cannot win after a reply.
pub enum Reason {
    /// The claim of an earlier step holds, turned or flipped.
    EarlierStep { index: usize, symmetry: u8 },
    /// Each line that X can still complete holds one of these pairs.
    Pairing(Vec<Cells>),
}

pub fn read_header(input: &mut impl BufRead) -> io::Result<Header> {
    if read_bytes(input)? != *SIGNATURE {
        return Err(invalid("this is not a certificate of version 1"));
    }
    let [rows, columns, line_length] = read_bytes(input)?.map(usize::from);
    if !(1..=Cells::BITS as usize).contains(&(rows * columns)) || line_length < 2 {
        return Err(invalid("the board must have 1 to 128 cells, and a line at least 2"));
    }
    Ok(Header { rows, columns, line_length })
}

pub fn read_step(input: &mut impl BufRead) -> io::Result<Step> {
    let o_marks = Cells::from_le_bytes(read_bytes(input)?);
    let empty = Cells::from_le_bytes(read_bytes(input)?);
    let [count] = read_bytes(input)?;
    let answers = (0..count).map(|_| read_answer(input)).collect::<io::Result<_>>()?;
    Ok(Step { claim: Claim { o_marks, empty }, answers })
}

fn read_answer(input: &mut impl BufRead) -> io::Result<Answer> {
    let [reply, kind] = read_bytes(input)?;
    let reason = match kind {
        0..PAIRING => {
            let index = u32::from_le_bytes(read_bytes(input)?) as usize;
            Reason::EarlierStep { index, symmetry: kind }
        }
        PAIRING => {
            let [count] = read_bytes(input)?;
            let mut pairs = Vec::with_capacity(count.into());
            for _ in 0..count {
                let [first, second] = read_bytes(input)?;
                pairs.push(cell(first)? | cell(second)?);
            }
            Reason::Pairing(pairs)
        }
        _ => return Err(invalid("an answer is of no known kind")),
    };
    Ok(Answer { reply: cell(reply)?, reason })
}

fn cell(number: u8) -> io::Result<Cells> {
    Cells::checked_shl(1, number.into()).ok_or_else(|| invalid("a cell is outside the board"))
}

fn read_bytes<const COUNT: usize>(input: &mut impl BufRead) -> io::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    match input.read_exact(&mut bytes) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(invalid("it is cut short")),
        result => result.map(|()| bytes),
    }
}

/// The error for a certificate that is wrong.
pub fn invalid(reason: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, reason)
}
