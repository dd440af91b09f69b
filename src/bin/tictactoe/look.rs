//! How things look in a terminal: a board as lines of text, drawn or said in words.

use anstyle::{AnsiColor, Style};
use clap::ValueEnum;
use noughts::{Cell, Frame, Player, Position, Rules};
use noughts_app::text::{Text, Voice, label_of};
use noughts_game::coach::analysis::MoveEval;

/// Boards with a longer side lose their inner lines, or they would not fit on a screen.
const LONGEST_FRAMED_SIDE: usize = 10;

/// On a board with more cells, the last move is hard to find.
const MOST_CELLS_WITHOUT_LAST_MOVE: usize = 25;

/// They stand round the last move until the board is drawn, and then take the place of a space each.
const BRACKETS: [&str; 2] = ["\u{e000}", "\u{e001}"];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum BoardStyle {
    Box,
    Ascii,
    Words,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub voice: Voice,
    pub style: BoardStyle,
}

impl Look {
    pub fn text(self, position: &Position) -> Text {
        self.voice.on(position.rules())
    }

    pub fn is_spoken(self) -> bool {
        self.style == BoardStyle::Words
    }

    pub fn board(self, position: &Position, last_move: Option<Cell>) -> String {
        let is_large = position.rules().cells().count() > MOST_CELLS_WITHOUT_LAST_MOVE;
        self.shown(position, &[], last_move.filter(|_| is_large))
    }

    /// The board, with `labels` on some of its empty cells if it is drawn.
    pub fn labelled_board(self, position: &Position, labels: &[(Cell, String)]) -> String {
        self.shown(position, labels, None)
    }

    pub fn board_with_prospects(self, position: &Position, prospects: &[MoveEval]) -> String {
        let label = |prospect: &MoveEval| (prospect.cell, label_of(prospect, position.turn()));
        self.labelled_board(position, &Vec::from_iter(prospects.iter().map(label)))
    }

    /// How the game ended. The cause comes first, where the board does not make it plain.
    pub fn result(self, position: &Position) -> Option<String> {
        let (text, outcome) = (self.text(position), position.outcome()?);
        let cause =
            if self.is_spoken() { text.ending(position) } else { text.reminder(position, None) };
        Some(cause.map_or_else(String::new, |cause| cause + "\n") + &text.result(outcome))
    }

    fn shown(
        self,
        position: &Position,
        labels: &[(Cell, String)],
        last_move: Option<Cell>,
    ) -> String {
        if self.is_spoken() {
            return self.text(position).read_out(position);
        }
        let ([open, close], drawing) = (BRACKETS, self.drawn(position, labels, last_move));
        drawing
            .replace(&format!(" {open}"), "[")
            .replace(&format!("{close} "), "]")
            .replace(close, "]")
    }

    fn drawn(
        self,
        position: &Position,
        labels: &[(Cell, String)],
        last_move: Option<Cell>,
    ) -> String {
        let rules = position.rules();
        let is_framed = rules.rows().max(rules.columns()) <= LONGEST_FRAMED_SIDE;
        let least_width = if is_framed { 1 } else { 2 };
        // The widest boards have no room for the sign of per cent.
        let labels = labels.iter().map(|(cell, label)| {
            (*cell, if is_framed { label } else { label.trim_end_matches('%') })
        });
        let labels: Vec<(Cell, &str)> = labels.collect();
        let width = labels.iter().map(|(_, label)| label.len()).fold(least_width, usize::max);
        let winning = position.winning_cells();
        let content = |cell| {
            let label = labels.iter().find(|(labelled, _)| *labelled == cell);
            match (position.mark(cell), label) {
                (Some(player), _) => {
                    let style = mark_style(player, winning.contains(&cell));
                    let [open, close] = if last_move == Some(cell) { BRACKETS } else { ["", ""] };
                    let mut letter = player.to_string();
                    if position.next_to_vanish() == Some(cell) {
                        letter.make_ascii_lowercase();
                    }
                    format!("{}{open}{style}{letter}{style:#}{close}", " ".repeat(width - 1))
                }
                (None, Some((_, label))) => format!("{label:>width$}"),
                (None, None) => format!("{:>width$}", if is_framed { " " } else { "." }),
            }
        };
        if !is_framed {
            let row = |cells| Iterator::map(cells, |cell| format!(" {}", content(cell))).collect();
            let rows: Vec<String> = rules.cell_rows().map(row).collect();
            return self.labelled(&rows.join("\n"), rules, 1, width + 1, 0);
        }
        let frame = if self.style == BoardStyle::Box { Frame::Box } else { Frame::Ascii };
        let drawing = frame.draw(rules, width as u8, content);
        if self.text(position).is_labelled() {
            self.labelled(&drawing, rules, 2, width + 3, 1)
        } else {
            drawing
        }
    }

    /// Adds the labels of rows and columns to a drawing whose cells are `height` lines by `width`
    /// characters, with their contents ending `margin` characters from the right.
    fn labelled(
        self,
        drawing: &str,
        rules: Rules,
        height: usize,
        width: usize,
        margin: usize,
    ) -> String {
        let text = self.voice.on(rules);
        let columns = (0..rules.columns()).map(|column| format!("{:>width$}", text.column(column)));
        let heading = " ".repeat(3 - margin) + &columns.collect::<String>();
        drawing.lines().enumerate().fold(heading, |all, (index, line)| {
            let holds_cells = (index + 1).is_multiple_of(height);
            let number = if holds_cells { text.row(index / height) } else { String::new() };
            format!("{all}\n{number:>2} {line}")
        })
    }
}

/// Colours that can be read on both light and dark themes.
pub fn colour(player: Player) -> AnsiColor {
    match player {
        Player::X => AnsiColor::Red,
        Player::O => AnsiColor::BrightBlue,
    }
}

fn mark_style(player: Player, has_won: bool) -> Style {
    let style = colour(player).on_default().bold();
    if has_won { style.invert() } else { style }
}
