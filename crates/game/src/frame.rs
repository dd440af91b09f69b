//! Drawing a board as text, with a border round each cell.

use crate::{Cell, Rules};

/// The characters that a board is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Frame {
    /// `╔═══╦═══╗`, as in the Dutch exercise.
    Box,
    /// `+---+---+`, for terminals that garble box characters.
    Ascii,
}

impl Frame {
    /// Draws a board with `text(cell)` in each cell, without a final newline.
    ///
    /// Every text should show as `width` characters. It may hold colour codes,
    /// which is why it is not measured.
    ///
    /// ```
    /// # use noughts_game as noughts;
    /// use noughts::{Frame, Rules};
    ///
    /// let board = Frame::Ascii.draw(Rules::CLASSIC, 3, |cell| cell.to_string());
    /// assert!(board.starts_with("+-----+-----+-----+\n| 1,1 | 1,2 | 1,3 |\n"));
    /// ```
    pub fn draw(self, rules: Rules, width: u8, text: impl Fn(Cell) -> String) -> String {
        let (horizontal, vertical) = match self {
            Self::Box => ("═", "║"),
            Self::Ascii => ("-", "|"),
        };
        let [top, middle, bottom] = match self {
            Self::Box => [["╔", "╦", "╗"], ["╠", "╬", "╣"], ["╚", "╩", "╝"]],
            Self::Ascii => [["+"; 3]; 3],
        };
        let edges = vec![horizontal.repeat(usize::from(width) + 2); rules.columns()];
        let border =
            |[left, joint, right]: [&str; 3]| format!("{left}{}{right}", edges.join(joint));

        let mut lines = vec![border(top)];
        for (number, row) in rules.cell_rows().enumerate() {
            if number > 0 {
                lines.push(border(middle));
            }
            let cells: Vec<String> = row.map(|cell| format!(" {} ", text(cell))).collect();
            lines.push(format!("{vertical}{}{vertical}", cells.join(vertical)));
        }
        lines.push(border(bottom));
        lines.join("\n")
    }
}
