//! The board: lines, numbers, marks, and the cursor.

use noughts::Cell;
use noughts_app::modes::Status;
use noughts_app::text::{self, Text};
use noughts_app::view::LineStatus;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, player_style, width_of};
use super::geometry::Geometry;
use super::marks;
use crate::tui::action::Action;

impl Canvas<'_> {
    pub(super) fn board(&mut self, geometry: &Geometry, room: Rect, scroll: &mut [usize; 2]) {
        let area = room
            .centered(Constraint::Length(geometry.width()), Constraint::Length(geometry.height()));
        let (app, position) = (self.app, self.view.board.position());
        let last_move = self.view.board.last_cell();
        let is_playing = position.outcome().is_none()
            && match &self.view.status {
                _ if matches!(self.view.line, LineStatus::Shown { .. }) => false,
                Status::Review(_) => false,
                Status::Puzzle(status) => !status.is_solved,
                _ => true,
            };
        let cursor = is_playing.then_some(app.cursor);

        let rules = position.rules();
        let [rows, columns] = [geometry.rows, geometry.columns].map(usize::from);
        *scroll = [scroll[0].min(rules.rows() - rows), scroll[1].min(rules.columns() - columns)];
        for cell in [last_move, cursor].into_iter().flatten() {
            let show = |first: usize, place: usize, count: usize| {
                first.min(place).max((place + 1).saturating_sub(count.max(1)))
            };
            *scroll = [show(scroll[0], cell.row(), rows), show(scroll[1], cell.column(), columns)];
        }
        let place = |cell: Cell| {
            let row = cell.row().checked_sub(scroll[0]).filter(|&row| row < rows)?;
            let column = cell.column().checked_sub(scroll[1]).filter(|&column| column < columns)?;
            let (x, y) = (area.x + geometry.x(column as u16), area.y + geometry.y(row as u16));
            Some(Rect::new(x, y, geometry.cell_width, geometry.cell_height))
        };

        if geometry.gap > 0 {
            self.lines(geometry, area);
        }
        if geometry.is_numbered {
            self.numbers(geometry, area, *scroll);
        }
        let winning = position.winning_cells();
        for (cell, spot) in rules.cells().filter_map(|cell| Some((cell, place(cell)?))) {
            self.cell(cell, spot, winning.contains(&cell), geometry);
            self.targets.push((spot, Action::Play(cell)));
        }
        let said = |text: Text| self.view.message(text).filter(|_| app.notice.is_none());
        for span in app.text().spans(|text| said(text).unwrap_or_default()) {
            if let Some((cell, spot)) = span.cell().and_then(|cell| Some((cell, place(cell)?))) {
                self.highlight(cell, spot);
            }
        }
        if let Some(spot) = last_move.filter(|_| winning.is_empty()).and_then(place) {
            self.point_at_last_move(spot);
        }
        if let Some(spot) = cursor.and_then(place) {
            self.cursor(spot);
        }
    }

    fn lines(&mut self, geometry: &Geometry, area: Rect) {
        for y in geometry.y(0)..geometry.height() {
            for x in geometry.x(0)..geometry.width() {
                let is_across = (1..geometry.rows).any(|row| y + 1 == geometry.y(row));
                let is_down = (1..geometry.columns).any(|column| x + 1 == geometry.x(column));
                let glyph = match (is_across, is_down) {
                    (true, true) => self.glyphs.crossing,
                    (true, false) => self.glyphs.across,
                    (false, true) => self.glyphs.down,
                    (false, false) => continue,
                };
                self.write(area.x + x, area.y + y, glyph, Style::new().dim());
            }
        }
    }

    /// An arrow takes the place of a number where there is more board beyond it.
    fn numbers(&mut self, geometry: &Geometry, area: Rect, scroll: [usize; 2]) {
        let (rules, [up, down, left, right]) =
            (self.view.board.position().rules(), self.glyphs.arrows);
        let text = self.app.text();
        let name = |index: u16,
                    count: u16,
                    skipped: usize,
                    total: usize,
                    [back, on]: [&str; 2],
                    label: fn(Text, usize) -> String| {
            match skipped + usize::from(index) {
                place if index == 0 && place > 0 => back.to_owned(),
                place if index + 1 == count && place + 1 < total => on.to_owned(),
                place => label(text, place),
            }
        };
        for row in 0..geometry.rows {
            let number = name(row, geometry.rows, scroll[0], rules.rows(), [up, down], Text::row);
            let y = area.y + geometry.y(row) + geometry.cell_height / 2;
            self.write(area.x, y, format!("{number:>2}"), Style::new().dim());
        }
        for column in 0..geometry.columns {
            let number = name(
                column,
                geometry.columns,
                scroll[1],
                rules.columns(),
                [left, right],
                Text::column,
            );
            // Two digits over every narrow column would run together.
            let is_crowded =
                rules.columns() > 9 && number.parse::<usize>().is_ok_and(|number| number % 2 == 1);
            if geometry.cell_width > 2 || !is_crowded {
                let x =
                    area.x + geometry.x(column) + geometry.cell_width / 2 + 1 - width_of(&number);
                self.write(x, area.y, number, Style::new().dim());
            }
        }
    }

    fn cell(&mut self, cell: Cell, spot: Rect, has_won: bool, geometry: &Geometry) {
        let middle = spot.y + spot.height / 2;
        let Some(player) = self.view.board.position().mark(cell) else {
            if let Some(label) = &self.label(cell) {
                // Where the whole does not fit, an estimate keeps its number and a value its sign.
                let label = match label.strip_suffix('%') {
                    Some(number) if spot.width <= 3 => number,
                    _ if width_of(label) > spot.width => &label[..1],
                    _ => label,
                };
                self.write(
                    spot.x + (spot.width + 1 - width_of(label)) / 2,
                    middle,
                    label,
                    Style::new().bold(),
                );
            } else if geometry.gap == 0 {
                self.write(spot.x + 1, middle, self.glyphs.empty_cell, Style::new().dim());
            }
            return;
        };
        let style = if has_won { player_style(player).reversed() } else { player_style(player) };
        let position = self.view.board.position();
        let is_vanishing = position.next_to_vanish() == Some(cell);
        if spot.height == 1 {
            let letter = player.to_string();
            self.buffer.set_style(spot, style);
            self.write(
                spot.x + 1,
                middle,
                if is_vanishing { letter.to_lowercase() } else { letter },
                style.bold(),
            );
        } else {
            let pixels = if is_vanishing { self.glyphs.faint_pixels } else { self.glyphs.pixels };
            for (y, row) in (spot.y..).zip(marks::large(player, spot.width, spot.height, pixels)) {
                self.write(spot.x, y, row, style);
            }
        }
    }

    /// What is written on an empty cell: its value, or a star for a move that would have held.
    fn label(&self, cell: Cell) -> Option<String> {
        let view = self.view;
        let value = view.board.values.iter().find(|value| value.cell == cell);
        let value = value.map(|value| text::label_of(value, view.game.position().turn()));
        value.or_else(|| view.board.better_moves.contains(&cell).then(|| "*".into()))
    }

    /// A cell that the message speaks of. A large one has room for its name.
    fn highlight(&mut self, cell: Cell, spot: Rect) {
        if spot.height > 1 {
            let name = format!(" {} ", self.app.text().cell(cell));
            let x = spot.x + (spot.width - width_of(&name)) / 2;
            return self.write(x, spot.bottom() - 1, name, Style::reset().yellow().reversed());
        }
        let middle = Rect { x: spot.x + 1, width: 1, ..spot };
        let style =
            Style::new().bold().underlined().black().on_light_yellow().not_dim().not_reversed();
        self.buffer.set_style(middle, style);
    }

    fn point_at_last_move(&mut self, spot: Rect) {
        if spot.height == 1 {
            self.enclose(spot, ["(", ")"]);
        } else {
            self.write(
                spot.right() - 1,
                spot.y + spot.height / 2,
                self.glyphs.last_move,
                Style::reset(),
            );
        }
    }

    fn cursor(&mut self, spot: Rect) {
        if spot.height == 1 {
            return self.enclose(spot, ["[", "]"]);
        }
        let (right, bottom) = (spot.right() - 1, spot.bottom() - 1);
        let corners = [(spot.x, spot.y), (right, spot.y), (spot.x, bottom), (right, bottom)];
        for ((x, y), glyph) in corners.into_iter().zip(self.glyphs.cursor) {
            self.write(x, y, glyph, Style::reset().bold());
        }
    }

    /// Brackets a one-line cell. Where they would hide a label, that is underlined instead.
    fn enclose(&mut self, spot: Rect, brackets: [&str; 2]) {
        for (x, bracket) in [spot.x, spot.x + 2].into_iter().zip(brackets) {
            match self.buffer.cell_mut((x, spot.y)) {
                Some(place) if " ()".contains(place.symbol()) => {
                    place.set_symbol(bracket).set_style(Style::reset().bold());
                }
                _ => self.buffer.set_style(spot, Style::new().underlined()),
            }
        }
    }
}
