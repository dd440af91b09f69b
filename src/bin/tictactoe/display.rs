//! Turns a position into text for the console: a drawing, or sentences for a screen reader.

use anstyle::{AnsiColor, Style};
use clap::ValueEnum;
use noughts::{Cell, Frame, Player, Position, Rules};
use noughts_app::text::{Formatter, Locale, eval_label};
use noughts_game::coach::analysis::MoveEval;

/// A board with a longer side than this is drawn without grid lines, so that it fits the screen.
const MAX_FRAMED_SIDE: usize = 10;

/// A board with more cells than this has its last move in brackets, since it is hard to find.
const MAX_CELLS_WITHOUT_LAST_MOVE: usize = 25;

/// These private-use characters surround the last move while the board is drawn. Afterwards each
/// becomes a bracket that replaces the space beside it, so that the columns stay aligned.
const BRACKET_PLACEHOLDERS: [&str; 2] = ["\u{e000}", "\u{e001}"];

/// Whether the board is drawn with box characters, drawn in ASCII, or described in sentences.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum BoardStyle {
    Box,
    Ascii,
    Words,
}

/// The user's choices of language, cell notation and board style.
#[derive(Clone, Copy)]
pub struct DisplayOptions {
    /// The language, and the notation for cells.
    pub locale: Locale,
    pub style: BoardStyle,
}

impl DisplayOptions {
    /// Returns the formatter of sentences about this position.
    pub fn text(self, position: &Position) -> Formatter {
        self.locale.on(position.rules())
    }

    pub fn is_for_screen_reader(self) -> bool {
        self.style == BoardStyle::Words
    }

    pub fn board(self, position: &Position, last_move: Option<Cell>) -> String {
        let is_large = position.rules().cells().count() > MAX_CELLS_WITHOUT_LAST_MOVE;
        let bracketed_cell = if is_large { last_move } else { None };
        self.render(position, &[], bracketed_cell)
    }

    /// Renders the board with `labels` in some empty cells. A screen reader gets no labels.
    pub fn labelled_board(self, position: &Position, labels: &[(Cell, String)]) -> String {
        self.render(position, labels, None)
    }

    pub fn board_with_evaluations(self, position: &Position, evaluations: &[MoveEval]) -> String {
        let label =
            |evaluation: &MoveEval| (evaluation.cell, eval_label(evaluation, position.turn()));
        self.labelled_board(position, &Vec::from_iter(evaluations.iter().map(label)))
    }

    /// Describes how the game ended, or returns `None` if it has not. The reason comes first if the
    /// board does not show it.
    pub fn result(self, position: &Position) -> Option<String> {
        let text = self.text(position);
        let result = text.result(position.outcome()?);
        let reason = if self.is_for_screen_reader() {
            text.ending(position)
        } else {
            text.rule_reminder(position, None)
        };
        match reason {
            Some(reason) => Some(format!("{reason}\n{result}")),
            None => Some(result),
        }
    }

    fn render(
        self,
        position: &Position,
        labels: &[(Cell, String)],
        last_move: Option<Cell>,
    ) -> String {
        if self.is_for_screen_reader() {
            return self.text(position).read_out(position);
        }
        let [open, close] = BRACKET_PLACEHOLDERS;
        self.draw_grid(position, labels, last_move)
            .replace(&format!(" {open}"), "[")
            .replace(&format!("{close} "), "]")
            .replace(close, "]")
    }

    fn draw_grid(
        self,
        position: &Position,
        labels: &[(Cell, String)],
        last_move: Option<Cell>,
    ) -> String {
        let rules = position.rules();
        let is_framed = rules.rows().max(rules.columns()) <= MAX_FRAMED_SIDE;
        let min_width = if is_framed { 1 } else { 2 };
        // A board without grid lines has no room for the percent sign.
        let labels = labels.iter().map(|(cell, label)| {
            (*cell, if is_framed { label } else { label.trim_end_matches('%') })
        });
        let labels: Vec<(Cell, &str)> = labels.collect();
        let width = labels.iter().map(|(_, label)| label.len()).fold(min_width, usize::max);
        let winning = position.winning_cells();
        let content = |cell| {
            let label = labels.iter().find(|(labelled, _)| *labelled == cell);
            match (position.mark(cell), label) {
                (Some(player), _) => {
                    let style = mark_style(player, winning.contains(&cell));
                    let [open, close] =
                        if last_move == Some(cell) { BRACKET_PLACEHOLDERS } else { ["", ""] };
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
            let mut rows: Vec<String> = Vec::new();
            for cells in rules.cell_rows() {
                rows.push(cells.map(|cell| format!(" {}", content(cell))).collect());
            }
            return self.add_coordinates(&rows.join("\n"), rules, 1, width + 1, 0);
        }
        let frame = if self.style == BoardStyle::Box { Frame::Box } else { Frame::Ascii };
        let drawing = frame.draw(rules, width as u8, content);
        if self.text(position).is_labelled() {
            self.add_coordinates(&drawing, rules, 2, width + 3, 1)
        } else {
            drawing
        }
    }

    /// Adds the labels of rows and columns to a drawing whose cells are `height` lines by `width`
    /// characters, with their contents ending `margin` characters from the right.
    fn add_coordinates(
        self,
        drawing: &str,
        rules: Rules,
        height: usize,
        width: usize,
        margin: usize,
    ) -> String {
        let text = self.locale.on(rules);
        let columns = (0..rules.columns()).map(|column| format!("{:>width$}", text.column(column)));
        let mut result = " ".repeat(3 - margin) + &columns.collect::<String>();
        for (index, line) in drawing.lines().enumerate() {
            let holds_cells = (index + 1).is_multiple_of(height);
            let number = if holds_cells { text.row(index / height) } else { String::new() };
            result += &format!("\n{number:>2} {line}");
        }
        result
    }
}

/// Returns the colour of a player's marks, which is readable on both light and dark themes.
pub fn player_color(player: Player) -> AnsiColor {
    match player {
        Player::X => AnsiColor::Red,
        Player::O => AnsiColor::BrightBlue,
    }
}

fn mark_style(player: Player, has_won: bool) -> Style {
    let style = player_color(player).on_default().bold();
    if has_won { style.invert() } else { style }
}
