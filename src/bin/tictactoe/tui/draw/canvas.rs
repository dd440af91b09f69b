//! The context that all the drawing functions share.

use noughts::Player;
use noughts_app::view::View;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::glyphs::Glyphs;
use crate::display;
use crate::tui::action::Action;
use crate::tui::app::App;

/// One frame that is being drawn: the state to show, and the buffer to draw it in.
pub struct Canvas<'a> {
    pub app: &'a App,
    pub view: &'a View<'a>,
    pub buffer: &'a mut Buffer,
    pub glyphs: &'static Glyphs,
    /// The clickable areas drawn so far, each with its action. Later ones cover earlier ones.
    pub click_targets: &'a mut Vec<(Rect, Action)>,
}

impl Canvas<'_> {
    /// Writes as much as fits on the screen.
    pub fn write(&mut self, x: u16, y: u16, text: impl AsRef<str>, style: Style) {
        if self.buffer.area.contains(Position::new(x, y)) {
            self.buffer.set_string(x, y, text, style);
        }
    }
}

pub fn player_style(player: Player) -> Style {
    let number = anstyle::Ansi256Color::from_ansi(display::player_color(player)).index();
    Style::new().fg(Color::Indexed(number))
}

pub fn width_of(text: &str) -> u16 {
    ratatui::text::Span::raw(text).width() as u16
}
