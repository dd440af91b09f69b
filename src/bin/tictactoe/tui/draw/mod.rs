//! Draws the app, and remembers what each place on the screen does when clicked.

mod bars;
mod board;
mod canvas;
mod dialogs;
mod geometry;
mod glyphs;
mod marks;
mod panel;

use noughts_words::say;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::action::Action;
use super::app::App;
use canvas::Canvas;
use geometry::Geometry;
use glyphs::Glyphs;

const LEAST_WIDTH: u16 = 24;
const LEAST_HEIGHT: u16 = 10;

const PANEL_WIDTH: u16 = 30;
const LEAST_GAP: u16 = 2;
const LEAST_PANEL_HEIGHT: u16 = 17;

/// In a smaller window the panel goes under the board.
const WIDTH_FOR_SIDE_PANEL: u16 = 60;

pub struct Screen {
    has_colour: bool,
    /// The first row and column in view, where the board is too large for the window.
    scroll: [usize; 2],
    targets: Vec<(Rect, Action)>,
}

impl Screen {
    pub fn new() -> Self {
        let has_colour =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        Self { has_colour, scroll: [0, 0], targets: Vec::new() }
    }

    pub fn action_at(&self, place: Position) -> Option<Action> {
        self.targets.iter().rfind(|(area, _)| area.contains(place)).map(|&(_, action)| action)
    }

    pub fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        self.targets.clear();
        let area = buffer.area;
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            let notice =
                say!(app.look.voice.lang, "needs-room", width = LEAST_WIDTH, height = LEAST_HEIGHT);
            return Paragraph::new(notice).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let glyphs = Glyphs::of(app.look.style);
        let view = &app.session().view();
        let mut canvas = Canvas { app, view, buffer, glyphs, targets: &mut self.targets };
        let body = canvas.bars(area);
        let (rules, is_numbered) = (view.board.rules(), app.text().is_labelled());
        let fit = |width, height| Geometry::fit(rules, is_numbered, width, height);

        if area.width >= WIDTH_FOR_SIDE_PANEL {
            let geometry = fit(body.width - PANEL_WIDTH - LEAST_GAP, body.height);
            let gap = ((body.width - PANEL_WIDTH - geometry.width()) / 3).clamp(LEAST_GAP, 8);
            let widths = [geometry.width(), PANEL_WIDTH].map(Constraint::Length);
            let [board, panel] =
                Layout::horizontal(widths).flex(Flex::Center).spacing(gap).areas(body);
            let height = Constraint::Length(geometry.height().max(LEAST_PANEL_HEIGHT));
            canvas.board(&geometry, board, &mut self.scroll);
            canvas.side_panel(panel.centered_vertically(height));
        } else {
            let heights = [Constraint::Fill(1), Constraint::Length((body.height / 3).min(6))];
            let [board, panel] = Layout::vertical(heights).areas(body);
            canvas.board(&fit(board.width, board.height), board, &mut self.scroll);
            canvas.low_panel(panel);
        }
        canvas.dialog(area);

        if !self.has_colour {
            buffer.set_style(area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
    }
}
