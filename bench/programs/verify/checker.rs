//! Checks each step of a certificate against the rules of the game. It never searches.
//!
//! It relies on one fact throughout: an extra mark never hurts its owner. So a claim also holds
//! where O has more marks, or where cells that it gives to X are empty.

use std::io::{self, BufRead};

use super::reader::{self, Answer, Cells, Claim, Header, Reason, Step, invalid};

/// Checks a whole certificate, which must prove that X cannot force a win from the empty board.
/// Returns the game that it is about, and the number of its steps.
pub fn verify(input: &mut impl BufRead) -> io::Result<(Header, usize)> {
    let mut checker = Checker::new(reader::read_header(input)?);
    while !input.fill_buf()?.is_empty() {
        let index = checker.claims.len();
        reader::read_step(input)
            .and_then(|step| checker.accept(&step))
            .map_err(|error| io::Error::new(error.kind(), format!("step {index}: {error}")))?;
    }
    let covers_empty_board = checker.claims.last().is_some_and(|claim| claim.o_marks == 0);
    require(covers_empty_board, "it does not end with a step about the empty board")?;
    Ok((checker.header, checker.claims.len()))
}

/// The claims that have been proved so far.
pub struct Checker {
    header: Header,
    claims: Vec<Claim>,
    board: Cells,
    lines: Vec<Cells>,
}

impl Checker {
    pub fn new(header: Header) -> Self {
        let board = Cells::MAX >> (Cells::BITS as usize - header.rows * header.columns);
        Self { header, claims: Vec::new(), board, lines: all_lines(header) }
    }

    /// Checks a step. If it holds, later steps may refer to it.
    pub fn accept(&mut self, step: &Step) -> io::Result<()> {
        self.check(step)?;
        self.claims.push(step.claim);
        Ok(())
    }

    /// Checks that no move of X's wins.
    fn check(&self, step: &Step) -> io::Result<()> {
        let Claim { o_marks, empty } = step.claim;
        require(is_within(o_marks | empty, self.board), "a cell is outside the board")?;
        require(o_marks & empty == 0, "a cell is both empty and O's")?;
        let x_lines = self.gaps_of_lines(o_marks, empty);
        let o_lines = self.gaps_of_lines(self.board & !o_marks & !empty, empty);
        require(x_lines.iter().all(|gaps| gaps.count_ones() >= 2), "X wins at once")?;
        if x_lines.is_empty() {
            return Ok(());
        }

        let mut answered = 0;
        for answer in &step.answers {
            answered |= empty & !self.cells_needed_by(answer, step.claim, &x_lines)?;
        }
        // Where O lacks one mark for a line, O wins after any other move.
        for gap in o_lines.iter().filter(|gaps| gaps.count_ones() == 1) {
            answered |= empty & !gap;
        }
        // A move is no better than one that lies on every line through it, of either player.
        for cell in numbers_of(empty & !answered) {
            let lines = x_lines.iter().chain(&o_lines).filter(|&gaps| gaps >> cell & 1 == 1);
            let at_least_as_good = lines.fold(answered, |shared, gaps| shared & gaps);
            require(at_least_as_good != 0, "a move of X's has no answer")?;
        }
        Ok(())
    }

    /// The empty cells of each line that has none of the `opposing` marks.
    fn gaps_of_lines(&self, opposing: Cells, empty: Cells) -> Vec<Cells> {
        self.lines.iter().filter(|&line| line & opposing == 0).map(|line| line & empty).collect()
    }

    /// Checks an answer, and returns the cells that X's move must leave empty for it.
    fn cells_needed_by(
        &self,
        answer: &Answer,
        claim: Claim,
        x_lines: &[Cells],
    ) -> io::Result<Cells> {
        let needed = match &answer.reason {
            Reason::Pairing(pairs) => cells_of_pairing(pairs, answer.reply, x_lines)?,
            &Reason::EarlierStep { index, symmetry } => {
                let earlier = self.claims.get(index).ok_or_else(|| invalid("no such step"))?;
                let o_marks = self.image(earlier.o_marks, symmetry)?;
                let has_the_marks = is_within(o_marks, claim.o_marks | answer.reply);
                require(has_the_marks, "O lacks a mark that an earlier step needs")?;
                self.image(earlier.empty, symmetry)?
            }
        };
        require(needed & answer.reply == 0, "a reply takes a cell that has to stay empty")?;
        require(is_within(needed | answer.reply, claim.empty), "a needed cell is not empty")?;
        Ok(needed | answer.reply)
    }

    /// The cells after the flips and the transposition that the bits of `symmetry` ask for.
    fn image(&self, cells: Cells, symmetry: u8) -> io::Result<Cells> {
        let Header { rows, columns, .. } = self.header;
        let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| symmetry & bit != 0);
        require(!transpose || rows == columns, "only a square board can be transposed")?;
        if symmetry == 0 {
            return Ok(cells);
        }
        let mut image = 0;
        for cell in numbers_of(cells) {
            let (row, column) = (cell / columns, cell % columns);
            let row = if flip_rows { rows - 1 - row } else { row };
            let column = if flip_columns { columns - 1 - column } else { column };
            let (row, column) = if transpose { (column, row) } else { (row, column) };
            image |= 1 << (row * columns + column);
        }
        Ok(image)
    }
}

/// Checks that O blocks all of `x_lines` by `reply`, and by answering each cell of a pair with the
/// other. Returns the cells of the pairs.
fn cells_of_pairing(pairs: &[Cells], reply: Cells, x_lines: &[Cells]) -> io::Result<Cells> {
    let mut paired = 0;
    for pair in pairs {
        require(pair.count_ones() == 2 && pair & paired == 0, "a cell is paired twice")?;
        paired |= pair;
    }
    for &gaps in x_lines {
        let is_blocked = gaps & reply != 0 || pairs.iter().any(|&pair| is_within(pair, gaps));
        require(is_blocked, "a line holds no pair")?;
    }
    Ok(paired)
}

/// Every set of cells that wins: along a row, a column or either diagonal.
fn all_lines(Header { rows, columns, line_length }: Header) -> Vec<Cells> {
    let mut lines = Vec::new();
    for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for start in 0..rows * columns {
            let cell = |steps: usize| {
                let row = start / columns + down * steps;
                let column = (start % columns).checked_add_signed(right * steps as isize)?;
                (row < rows && column < columns).then(|| 1 << (row * columns + column))
            };
            lines.extend((0..line_length).map(cell).sum::<Option<Cells>>());
        }
    }
    lines
}

fn numbers_of(cells: Cells) -> impl Iterator<Item = usize> {
    (0..Cells::BITS as usize).filter(move |cell| cells >> cell & 1 == 1)
}

fn is_within(cells: Cells, others: Cells) -> bool {
    cells & !others == 0
}

fn require(holds: bool, otherwise: &str) -> io::Result<()> {
    if holds { Ok(()) } else { Err(invalid(otherwise)) }
}
