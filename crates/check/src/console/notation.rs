//! A program's notation for moves: the text to type for each cell.

use noughts_game::{Cell, Player};

use crate::games::position::place;

/// What to type for each cell, in reading order. A move may be several lines, and may contain
/// `MARK` or `mark` as a placeholder for the mover's mark.
#[derive(Clone, PartialEq)]
pub struct Notation(pub [String; 9]);

impl Notation {
    pub fn of(&self, cell: Cell, mover: Player) -> String {
        with_mark(&self.0[place(cell)], mover)
    }

    pub fn lines_per_move(&self) -> usize {
        self.0[0].split('\n').count()
    }

    /// Returns the indices of the lines of a move that are the same for all cells, such as a mark
    /// or Enter alone.
    pub fn extra_lines(&self) -> Vec<usize> {
        let is_shared = |&index: &usize| {
            let [first, others @ ..] = self.0.each_ref().map(|cell| cell.split('\n').nth(index));
            others.iter().all(|&other| other == first)
        };
        (0..self.lines_per_move()).filter(is_shared).collect()
    }

    pub fn without_lines(&self, indices: &[usize]) -> Self {
        Self(self.0.each_ref().map(|cell| {
            let kept = cell.split('\n').enumerate().filter(|(index, _)| !indices.contains(index));
            kept.map(|(_, line)| line).collect::<Vec<_>>().join("\n")
        }))
    }

    /// Returns the lines of a move that say which cell it is on.
    pub fn name(&self, cell: Cell) -> String {
        self.without_lines(&self.extra_lines()).0[place(cell)].clone()
    }

    /// Returns a move in which each line is replaced by a meaningless word.
    pub fn junk(&self) -> String {
        let line = |line: &str| if line.is_empty() { "" } else { "zz" };
        self.0[0].split('\n').map(line).collect::<Vec<_>>().join("\n")
    }

    /// Returns the moves just after the last cell and just before the first. A notation of words
    /// has none.
    pub fn off_board(&self, mover: Player) -> Vec<String> {
        let shifted = |text: &String, step: i8| {
            let text = text.replace("MARK", "\0").replace("mark", "\u{1}");
            let signs = text.chars().map(|sign| match sign {
                '0'..='9' => Some((sign as i8 - b'0' as i8 + step).to_string()),
                'c' | 'C' | 'i' | 'I' if step > 0 => Some(char::from(sign as u8 + 1).into()),
                'a' | 'A' if step < 0 && text.len() > 1 => Some(sign.into()),
                _ => (!sign.is_alphabetic()).then(|| sign.into()),
            });
            let text: String = signs.collect::<Option<_>>()?;
            Some(with_mark(&text.replace('\0', "MARK").replace('\u{1}', "mark"), mover))
        };
        let ends = [(self.0.iter().max(), 1), (self.0.iter().min(), -1)];
        ends.into_iter().filter_map(|(text, step)| shifted(text?, step)).collect()
    }
}

fn with_mark(text: &str, mover: Player) -> String {
    let mark = mover.to_string();
    text.replace("mark", &mark.to_lowercase()).replace("MARK", &mark)
}
