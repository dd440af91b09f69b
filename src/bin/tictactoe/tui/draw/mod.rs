//! Draws the app, and remembers what each place on the screen does when clicked.

mod bars;
mod board;
mod canvas;
mod dialogs;
mod geometry;
mod glyphs;
mod panel;

use noughts_i18n::say;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::action::Action;
use super::app::App;
use board::Scroll;
use canvas::Canvas;
use geometry::BoardGeometry;
use glyphs::Glyphs;

const MIN_WINDOW_WIDTH: u16 = 24;
const MIN_WINDOW_HEIGHT: u16 = 10;

const PANEL_WIDTH: u16 = 30;
const MIN_PANEL_GAP: u16 = 2;
const MIN_PANEL_HEIGHT: u16 = 17;

/// In a window narrower than this, the panel goes under the board.
const MIN_WIDTH_FOR_SIDE_PANEL: u16 = 60;

/// Draws frames, and keeps the scroll position and the clickable areas from one to the next.
pub struct Renderer {
    has_color: bool,
    scroll: Scroll,
    click_targets: Vec<(Rect, Action)>,
}

impl Renderer {
    pub fn new() -> Self {
        let has_color =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        Self { has_color, scroll: Scroll::default(), click_targets: Vec::new() }
    }

    pub fn action_at(&self, position: Position) -> Option<Action> {
        self.click_targets
            .iter()
            .rfind(|(area, _)| area.contains(position))
            .map(|&(_, action)| action)
    }

    pub fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        self.click_targets.clear();
        let area = buffer.area;
        if area.width < MIN_WINDOW_WIDTH || area.height < MIN_WINDOW_HEIGHT {
            let notice = say!(
                app.display.locale.lang,
                "needs-room",
                width = MIN_WINDOW_WIDTH,
                height = MIN_WINDOW_HEIGHT
            );
            return Paragraph::new(notice).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let glyphs = Glyphs::for_style(app.display.style);
        let view = &app.session().view();
        let mut canvas =
            Canvas { app, view, buffer, glyphs, click_targets: &mut self.click_targets };
        let body = canvas.draw_bars(area);
        let rules = view.board.rules();
        let has_coordinates = app.text().is_labelled();
        let fit = |width, height| BoardGeometry::fit(rules, has_coordinates, width, height);

        if area.width >= MIN_WIDTH_FOR_SIDE_PANEL {
            let geometry = fit(body.width - PANEL_WIDTH - MIN_PANEL_GAP, body.height);
            let gap = ((body.width - PANEL_WIDTH - geometry.width()) / 3).clamp(MIN_PANEL_GAP, 8);
            let widths = [geometry.width(), PANEL_WIDTH].map(Constraint::Length);
            let [board, panel] =
                Layout::horizontal(widths).flex(Flex::Center).spacing(gap).areas(body);
            let height = Constraint::Length(geometry.height().max(MIN_PANEL_HEIGHT));
            canvas.draw_board(&geometry, board, &mut self.scroll);
            canvas.draw_side_panel(panel.centered_vertically(height));
        } else {
            let heights = [Constraint::Fill(1), Constraint::Length((body.height / 3).min(6))];
            let [board, panel] = Layout::vertical(heights).areas(body);
            canvas.draw_board(&fit(board.width, board.height), board, &mut self.scroll);
            canvas.draw_bottom_panel(panel);
        }
        canvas.draw_dialog(area);

        if !self.has_color {
            buffer.set_style(area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
    }
}
