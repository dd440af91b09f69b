//! The drawing characters, and their stand-ins for `--board ascii`.

use ratatui::symbols::border;

use crate::look::BoardStyle;

pub struct Glyphs {
    pub across: &'static str,
    pub down: &'static str,
    pub crossing: &'static str,
    pub empty_cell: &'static str,
    /// Top left, top right, bottom left, bottom right.
    pub cursor: [&'static str; 4],
    pub last_move: &'static str,
    /// Two pixels to a character: neither, the top, the bottom, both.
    pub pixels: [&'static str; 4],
    /// For a mark that is about to vanish.
    pub faint_pixels: [&'static str; 4],
    /// Up, down, left, right.
    pub arrows: [&'static str; 4],
    pub border: border::Set<'static>,
}

const BOX: Glyphs = Glyphs {
    across: "─",
    down: "│",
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
    across: "-",
    down: "|",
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
    pub fn of(style: BoardStyle) -> &'static Self {
        if style == BoardStyle::Box { &BOX } else { &ASCII }
    }
}
