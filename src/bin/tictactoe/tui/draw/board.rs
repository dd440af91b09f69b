//! Draws the board: its grid lines, coordinates, marks and cursor.

use noughts::{Cell, Place, Player, SmallBoardState};
use noughts_app::modes::Status;
use noughts_app::text::{self, Formatter};
use noughts_app::view::LineStatus;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, player_style, width_of};
use super::geometry::BoardGeometry;
use super::glyphs::large_mark;
use crate::tui::action::Action;

/// The first row and column that are visible, when the board is too large for the window.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    row: usize,
    column: usize,
}

/// Returns the first index of a window of `count` items, moved as little as possible from `first`
/// so that it contains `index`.
fn scroll_into_view(first: usize, index: usize, count: usize) -> usize {
    first.min(index).max((index + 1).saturating_sub(count.max(1)))
}

impl Canvas<'_> {
    pub(super) fn draw_board(
        &mut self,
        geometry: &BoardGeometry,
        available_area: Rect,
        scroll: &mut Scroll,
    ) {
        let area = available_area
            .centered(Constraint::Length(geometry.width()), Constraint::Length(geometry.height()));
        let app = self.app;
        let position = self.view.board.position();
        let last_move = self.view.board.last_cell();
        let is_playing = position.outcome().is_none()
            && match &self.view.status {
                _ if matches!(self.view.line, LineStatus::Shown { .. }) => false,
                Status::Study(_) => false,
                Status::Challenge(puzzle) => !puzzle.is_solved(),
                _ => true,
            };
        let cursor = is_playing.then_some(app.cursor);

        let rules = position.rules();
        let [rows, columns] = [geometry.rows, geometry.columns].map(usize::from);
        scroll.row = scroll.row.min(rules.rows() - rows);
        scroll.column = scroll.column.min(rules.columns() - columns);
        for cell in [last_move, cursor].into_iter().flatten() {
            scroll.row = scroll_into_view(scroll.row, cell.row(), rows);
            scroll.column = scroll_into_view(scroll.column, cell.column(), columns);
        }
        let area_of = |cell: Cell| {
            let row = cell.row().checked_sub(scroll.row).filter(|&row| row < rows)?;
            let column =
                cell.column().checked_sub(scroll.column).filter(|&column| column < columns)?;
            let x = area.x + geometry.x(column as u16);
            let y = area.y + geometry.y(row as u16);
            Some(Rect::new(x, y, geometry.cell_width, geometry.cell_height))
        };

        if geometry.gap > 0 {
            self.draw_grid_lines(geometry, area);
        }
        if geometry.has_coordinates {
            self.draw_coordinates(geometry, area, *scroll);
        }
        let winning = position.winning_cells();
        for (cell, cell_area) in rules.cells().filter_map(|cell| Some((cell, area_of(cell)?))) {
            self.draw_cell(cell, cell_area, winning.contains(&cell), geometry);
            self.click_targets.push((cell_area, Action::Play(cell)));
        }
        for (board, state) in
            Place::ALL.into_iter().zip(position.small_boards().into_iter().flatten())
        {
            let [first, last] =
                [Place::TopLeft, Place::BottomRight].map(|at| area_of(board.cell(at)));
            if let (SmallBoardState::Won(winner), Some(first), Some(last)) = (state, first, last) {
                let is_in_the_line =
                    winning.iter().any(|&cell| Place::of_board(cell) == Some(board));
                self.draw_won_board(winner, first.union(last), is_in_the_line);
            }
        }
        let message = |text: Formatter| {
            if app.notice.is_none() { text.detailed_message(self.view) } else { None }
        };
        for span in app.text().spans(|text| message(text).unwrap_or_default()) {
            if let Some((cell, cell_area)) =
                span.cell().and_then(|cell| Some((cell, area_of(cell)?)))
            {
                self.highlight(cell, cell_area);
            }
        }
        if winning.is_empty()
            && !last_move.is_some_and(|cell| position.is_in_a_won_board(cell))
            && let Some(cell_area) = last_move.and_then(area_of)
        {
            self.mark_last_move(cell_area);
        }
        if let Some(cell_area) = cursor.and_then(area_of) {
            self.draw_cursor(cell_area);
        }
        if geometry.gap == 0 && position.small_boards().is_some() {
            for (cell, cell_area) in rules.cells().filter_map(|cell| Some((cell, area_of(cell)?))) {
                self.draw_small_board_edges(cell, cell_area);
            }
        }
    }

    /// Where there is no room for lines between the small boards, their edges are drawn within the
    /// cells: as an underline, and as a line in the space before a mark.
    fn draw_small_board_edges(&mut self, cell: Cell, cell_area: Rect) {
        let rules = self.view.board.rules();
        let is_in_another_board = |neighbour: Option<Cell>| {
            neighbour.is_some_and(|neighbour| Place::of_board(neighbour) != Place::of_board(cell))
        };
        let below = rules.cell(cell.row() + 1, cell.column());
        let left = cell.column().checked_sub(1).and_then(|column| rules.cell(cell.row(), column));
        let is_blank =
            self.buffer.cell(cell_area.as_position()).is_some_and(|it| it.symbol() == " ");
        if is_in_another_board(left) && is_blank {
            self.write(cell_area.x, cell_area.y, self.glyphs.vertical_line, Style::new().dim());
        }
        if is_in_another_board(below) {
            self.buffer.set_style(cell_area, Style::new().underlined());
        }
    }

    fn draw_grid_lines(&mut self, geometry: &BoardGeometry, area: Rect) {
        let after_a_line = |count| (geometry.group..count).step_by(geometry.group.into());
        for y in geometry.y(0)..geometry.height() {
            for x in geometry.x(0)..geometry.width() {
                let is_horizontal = after_a_line(geometry.rows).any(|row| y + 1 == geometry.y(row));
                let is_vertical =
                    after_a_line(geometry.columns).any(|column| x + 1 == geometry.x(column));
                let glyph = match (is_horizontal, is_vertical) {
                    (true, true) => self.glyphs.crossing,
                    (true, false) => self.glyphs.horizontal_line,
                    (false, true) => self.glyphs.vertical_line,
                    (false, false) => continue,
                };
                self.write(area.x + x, area.y + y, glyph, Style::new().dim());
            }
        }
    }

    /// Draws the row and column labels. An arrow replaces the first or last one if the board
    /// scrolls further.
    fn draw_coordinates(&mut self, geometry: &BoardGeometry, area: Rect, scroll: Scroll) {
        let rules = self.view.board.position().rules();
        let [up, down, left, right] = self.glyphs.arrows;
        let text = self.app.text();
        let name = |index: u16,
                    count: u16,
                    skipped: usize,
                    total: usize,
                    [back, on]: [&str; 2],
                    label: fn(Formatter, usize) -> String| {
            match skipped + usize::from(index) {
                place if index == 0 && place > 0 => back.to_owned(),
                place if index + 1 == count && place + 1 < total => on.to_owned(),
                place => label(text, place),
            }
        };
        for row in 0..geometry.rows {
            let number =
                name(row, geometry.rows, scroll.row, rules.rows(), [up, down], Formatter::row);
            let y = area.y + geometry.y(row) + geometry.cell_height / 2;
            self.write(area.x, y, format!("{number:>2}"), Style::new().dim());
        }
        for column in 0..geometry.columns {
            let number = name(
                column,
                geometry.columns,
                scroll.column,
                rules.columns(),
                [left, right],
                Formatter::column,
            );
            // Two-digit labels over narrow columns would run together, so the odd ones are left
            // out.
            let is_crowded =
                rules.columns() > 9 && number.parse::<usize>().is_ok_and(|number| number % 2 == 1);
            if geometry.cell_width > 2 || !is_crowded {
                let x =
                    area.x + geometry.x(column) + geometry.cell_width / 2 + 1 - width_of(&number);
                self.write(x, area.y, number, Style::new().dim());
            }
        }
    }

    fn draw_cell(&mut self, cell: Cell, cell_area: Rect, has_won: bool, geometry: &BoardGeometry) {
        let middle = cell_area.y + cell_area.height / 2;
        let Some(player) = self.view.board.position().mark(cell) else {
            if let Some(label) = &self.label(cell) {
                // If the label does not fit, an estimate loses its percent sign and an exact value
                // keeps only its first character.
                let label = match label.strip_suffix('%') {
                    Some(number) if cell_area.width <= 3 => number,
                    _ if width_of(label) > cell_area.width => &label[..1],
                    _ => label,
                };
                self.write(
                    cell_area.x + (cell_area.width + 1 - width_of(label)) / 2,
                    middle,
                    label,
                    Style::new().bold(),
                );
            } else if !geometry.has_lines_round_cells() {
                self.draw_dot(cell, cell_area);
            }
            return;
        };
        let style = if has_won { player_style(player).reversed() } else { player_style(player) };
        let position = self.view.board.position();
        let is_vanishing = position.next_to_vanish() == Some(cell);
        if cell_area.height == 1 {
            let letter = player.to_string();
            self.buffer.set_style(cell_area, style);
            self.write(
                cell_area.x + 1,
                middle,
                if is_vanishing { letter.to_lowercase() } else { letter },
                style.bold(),
            );
        } else {
            let pixels = if is_vanishing { self.glyphs.faint_pixels } else { self.glyphs.pixels };
            for (y, row) in
                (cell_area.y..).zip(large_mark(player, cell_area.width, cell_area.height, pixels))
            {
                self.write(cell_area.x, y, row, style);
            }
        }
    }

    /// Among small boards, only the cells that may be played have a dot.
    fn draw_dot(&mut self, cell: Cell, cell_area: Rect) {
        let (dot, style) = match self.view.board.position().small_board_at(cell) {
            None => (self.glyphs.empty_cell, Style::new().dim()),
            Some(SmallBoardState::Playable) => (self.glyphs.empty_cell, Style::new().bold()),
            Some(_) => return,
        };
        self.write(
            cell_area.x + cell_area.width / 2,
            cell_area.y + cell_area.height / 2,
            dot,
            style,
        );
    }

    /// Covers a small board that `winner` has won with one large mark.
    fn draw_won_board(&mut self, winner: Player, area: Rect, is_in_the_line: bool) {
        let style =
            if is_in_the_line { player_style(winner).reversed() } else { player_style(winner) };
        let rows = large_mark(winner, area.width, area.height, self.glyphs.pixels);
        for (y, row) in (area.y..).zip(rows) {
            self.write(area.x, y, row, Style::reset().patch(style));
        }
    }

    /// Returns the label of an empty cell: the value of that move, or a star if it was a better
    /// move.
    fn label(&self, cell: Cell) -> Option<String> {
        let view = self.view;
        let value = view.board.values.iter().find(|value| value.cell == cell);
        let value = value.map(|value| text::eval_label(value, view.game.position().turn()));
        value.or_else(|| view.board.better_moves.contains(&cell).then(|| "*".into()))
    }

    /// Highlights a cell that the current message mentions. A large cell also shows its name.
    fn highlight(&mut self, cell: Cell, cell_area: Rect) {
        if cell_area.height > 1 {
            let name = format!(" {} ", self.app.text().cell(cell));
            let x = cell_area.x + (cell_area.width - width_of(&name)) / 2;
            return self.write(x, cell_area.bottom() - 1, name, Style::reset().yellow().reversed());
        }
        let middle = Rect { x: cell_area.x + 1, width: 1, ..cell_area };
        let style =
            Style::new().bold().underlined().black().on_light_yellow().not_dim().not_reversed();
        self.buffer.set_style(middle, style);
    }

    fn mark_last_move(&mut self, cell_area: Rect) {
        if cell_area.height == 1 {
            self.enclose(cell_area, ["(", ")"]);
        } else {
            self.write(
                cell_area.right() - 1,
                cell_area.y + cell_area.height / 2,
                self.glyphs.last_move,
                Style::reset(),
            );
        }
    }

    fn draw_cursor(&mut self, cell_area: Rect) {
        if cell_area.height == 1 {
            return self.enclose(cell_area, ["[", "]"]);
        }
        let right = cell_area.right() - 1;
        let bottom = cell_area.bottom() - 1;
        let corners = [
            (cell_area.x, cell_area.y),
            (right, cell_area.y),
            (cell_area.x, bottom),
            (right, bottom),
        ];
        for ((x, y), glyph) in corners.into_iter().zip(self.glyphs.cursor) {
            self.write(x, y, glyph, Style::reset().bold());
        }
    }

    /// Puts brackets around a one-line cell. If they would hide its label, the cell is underlined
    /// instead.
    fn enclose(&mut self, cell_area: Rect, brackets: [&str; 2]) {
        for (x, bracket) in [cell_area.x, cell_area.x + 2].into_iter().zip(brackets) {
            match self.buffer.cell_mut((x, cell_area.y)) {
                Some(place) if " ()".contains(place.symbol()) => {
                    place.set_symbol(bracket).set_style(Style::reset().bold());
                }
                _ => self.buffer.set_style(cell_area, Style::new().underlined()),
            }
        }
    }
}
