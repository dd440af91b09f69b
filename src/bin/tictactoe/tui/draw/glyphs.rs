//! The characters with which the screen is drawn, and the large marks that are made of them.

use noughts::Player;
use ratatui::symbols::border;

use crate::display::BoardStyle;

/// A set of drawing characters: either Unicode, or ASCII for `--board ascii`.
pub struct Glyphs {
    pub horizontal_line: &'static str,
    pub vertical_line: &'static str,
    pub crossing: &'static str,
    pub empty_cell: &'static str,
    /// The cursor's corners: top left, top right, bottom left and bottom right.
    pub cursor: [&'static str; 4],
    pub last_move: &'static str,
    /// A character shows two pixels of a large mark. These fill neither, the top, the bottom and
    /// both.
    pub pixels: [&'static str; 4],
    /// These replace `pixels` for a mark that is about to vanish.
    pub faint_pixels: [&'static str; 4],
    /// The arrows that point up, down, left and right.
    pub arrows: [&'static str; 4],
    pub border: border::Set<'static>,
}

const BOX: Glyphs = Glyphs {
    horizontal_line: "─",
    vertical_line: "│",
    crossing: "┼",
    empty_cell: "·",
    cursor: ["┏", "┓", "┗", "┛"],
    last_move: "•",
    pixels: [" ", "▀", "▄", "█"],
    faint_pixels: [" ", "░", "░", "░"],
    arrows: ["↑", "↓", "←", "→"],
    border: border::ROUNDED,
};

const ASCII: Glyphs = Glyphs {
    horizontal_line: "-",
    vertical_line: "|",
    crossing: "+",
    empty_cell: ".",
    cursor: ["[", "]", "[", "]"],
    last_move: "*",
    pixels: [" ", "\"", "m", "#"],
    faint_pixels: [" ", "'", ".", ":"],
    arrows: ["^", "v", "<", ">"],
    border: border::Set {
        top_left: "+",
        top_right: "+",
        bottom_left: "+",
        bottom_right: "+",
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: "-",
        horizontal_bottom: "-",
    },
};

impl Glyphs {
    pub fn for_style(style: BoardStyle) -> &'static Self {
        if style == BoardStyle::Box { &BOX } else { &ASCII }
    }
}

/// Returns the lines of an X or O that fills a cell of `width` by `height` characters. It is drawn
/// in square pixels of half a character each.
pub fn large_mark(player: Player, width: u16, height: u16, pixels: [&str; 4]) -> Vec<String> {
    let margin = if height < 4 { 0 } else { (height + 1) / 5 };
    let radius = f32::from(height - margin);
    let is_filled = |x: u16, y: u16| {
        let dx = (f32::from(x) + 0.5 - f32::from(width) / 2.0).abs();
        let dy = (f32::from(y) + 0.5 - f32::from(height)).abs();
        match player {
            Player::X => dx.max(dy) < radius && (dx - dy).abs() < 0.2 + radius / 4.0,
            Player::O => (radius * 0.52..radius).contains(&dx.hypot(dy)),
        }
    };
    let character = |x, row| {
        pixels[usize::from(is_filled(x, 2 * row)) + 2 * usize::from(is_filled(x, 2 * row + 1))]
    };
    (0..height).map(|row| (0..width).map(|x| character(x, row)).collect()).collect()
}
