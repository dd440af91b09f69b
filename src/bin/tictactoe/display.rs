//! Turns a position into text for the console: a drawing, or sentences for a screen reader.

use anstyle::{AnsiColor, Style};
use clap::ValueEnum;
use noughts::{Cell, Frame, Place, Player, Position, Rules, SmallBoardState};
use noughts_app::text::{Formatter, Locale, eval_label};
use noughts_game::coach::analysis::MoveEval;

/// A board with a longer side than this is drawn without grid lines, so that it fits the screen.
const MAX_FRAMED_SIDE: usize = 10;

/// A board with more cells than this has its last move in brackets, since it is hard to find.
const MAX_CELLS_WITHOUT_LAST_MOVE: usize = 25;

/// These private-use characters surround the last move while the board is drawn. Afterwards each
/// becomes a bracket that replaces the space beside it, so that the columns stay aligned.
const BRACKET_PLACEHOLDERS: [&str; 2] = ["\u{e000}", "\u{e001}"];

// A small board that is won is drawn as one large mark.
const LARGE_X: [[char; 3]; 3] = [['\\', ' ', '/'], [' ', 'X', ' '], ['/', ' ', '\\']];
const LARGE_O: [[char; 3]; 3] = [['/', '-', '\\'], ['|', 'O', '|'], ['\\', '-', '/']];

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
        let small_boards = position.small_boards();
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
            match (symbol(position, cell), label) {
                (Some((player, symbol)), _) => {
                    let has_won = winning.iter().any(|&other| {
                        other == cell || (small_boards.is_some() && is_same_board(other, cell))
                    });
                    let style = mark_style(player, has_won);
                    let [open, close] =
                        if last_move == Some(cell) { BRACKET_PLACEHOLDERS } else { ["", ""] };
                    format!("{}{open}{style}{symbol}{style:#}{close}", " ".repeat(width - 1))
                }
                (None, Some((_, label))) => format!("{label:>width$}"),
                (None, None) => {
                    // Where no lines are drawn round the cells, a dot shows each that may be played.
                    let has_dot = !is_framed || (small_boards.is_some() && position.is_legal(cell));
                    format!("{:>width$}", if has_dot { "." } else { " " })
                }
            }
        };
        if !is_framed {
            let mut rows: Vec<String> = Vec::new();
            for cells in rules.cell_rows() {
                rows.push(cells.map(|cell| format!(" {}", content(cell))).collect());
            }
            let columns = self.column_labels(rules, width + 1);
            return self.add_coordinates(
                &rows.join("\n"),
                rules,
                &format!("   {}", columns.concat()),
                |_| true,
            );
        }
        let frame = if self.style == BoardStyle::Box { Frame::Box } else { Frame::Ascii };
        if small_boards.is_some() {
            return self.draw_small_boards(frame, width, content);
        }
        let drawing = frame.draw(rules, width as u8, content);
        if !self.text(position).is_labelled() {
            return drawing;
        }
        let columns = self.column_labels(rules, width + 3).concat();
        self.add_coordinates(&drawing, rules, &format!("  {columns}"), |line| line % 2 == 1)
    }

    /// Draws Ultimate tic-tac-toe, with lines only round the small boards.
    fn draw_small_boards(
        self,
        frame: Frame,
        width: usize,
        content: impl Fn(Cell) -> String,
    ) -> String {
        // Each row of a small board is drawn as one cell of a frame, which is three cells wide.
        let rows_of_boards = Rules::new(9, 3, 3).expect("that is a valid size");
        let row_of_board = |at: Cell| {
            let cells = (0..3).filter_map(|i| Rules::ULTIMATE.cell(at.row(), 3 * at.column() + i));
            Vec::from_iter(cells.map(&content)).join("  ")
        };
        let drawing = frame.draw(rows_of_boards, 3 * width as u8 + 4, row_of_board);
        let is_kept = |&(index, _): &(usize, &str)| index % 2 == 1 || index % 6 == 0;
        let lines = drawing.lines().enumerate().filter(is_kept).map(|(_, line)| line);

        let labels = self.column_labels(Rules::ULTIMATE, width + 2);
        let columns = Vec::from_iter(labels.chunks(3).map(<[String]>::concat)).join(" ");
        let drawing = Vec::from_iter(lines).join("\n");
        self.add_coordinates(&drawing, Rules::ULTIMATE, &format!("   {columns}"), |line| {
            line % 4 != 0
        })
    }

    /// The label of each column, at the right of `width` characters.
    fn column_labels(self, rules: Rules, width: usize) -> Vec<String> {
        let text = self.locale.on(rules);
        (0..rules.columns()).map(|column| format!("{:>width$}", text.column(column))).collect()
    }

    /// Puts `heading` above a drawing, and the label of a row before each line that `holds_cells`.
    fn add_coordinates(
        self,
        drawing: &str,
        rules: Rules,
        heading: &str,
        holds_cells: fn(usize) -> bool,
    ) -> String {
        let text = self.locale.on(rules);
        let mut labels = (0..rules.rows()).map(|row| text.row(row));
        let mut result = heading.to_owned();
        for (index, line) in drawing.lines().enumerate() {
            let label = if holds_cells(index) { labels.next() } else { None };
            result += &format!("\n{:>2} {line}", label.unwrap_or_default());
        }
        result
    }
}

/// The character that shows a player's mark on `cell`, or a part of their mark on a whole small board.
fn symbol(position: &Position, cell: Cell) -> Option<(Player, char)> {
    if let Some(SmallBoardState::Won(winner)) = position.small_board_at(cell) {
        let large_mark = match winner {
            Player::X => LARGE_X,
            Player::O => LARGE_O,
        };
        let place = Place::within_board(cell);
        return Some((winner, large_mark[place.row()][place.column()]));
    }
    let player = position.mark(cell)?;
    let letter = match player {
        Player::X => 'X',
        Player::O => 'O',
    };
    let is_vanishing = position.next_to_vanish() == Some(cell);
    Some((player, if is_vanishing { letter.to_ascii_lowercase() } else { letter }))
}

fn is_same_board(one: Cell, other: Cell) -> bool {
    Place::of_board(one) == Place::of_board(other)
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
