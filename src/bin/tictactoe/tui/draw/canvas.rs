//! One frame being drawn.

use noughts::Player;
use noughts_app::view::View;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::glyphs::Glyphs;
use crate::look;
use crate::tui::action::Action;
use crate::tui::app::App;

pub struct Canvas<'a> {
    pub app: &'a App,
    pub view: &'a View<'a>,
    pub buffer: &'a mut Buffer,
    pub glyphs: &'static Glyphs,
    pub targets: &'a mut Vec<(Rect, Action)>,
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
    let number = anstyle::Ansi256Color::from_ansi(look::colour(player)).index();
    Style::new().fg(Color::Indexed(number))
}

pub fn width_of(text: &str) -> u16 {
    ratatui::text::Span::raw(text).width() as u16
}
