//! Large marks, drawn in square pixels of half a character each.

use noughts::Player;

/// The rows of a mark that fills a cell of `width` by `height` characters.
pub fn large(player: Player, width: u16, height: u16, pixels: [&str; 4]) -> Vec<String> {
    let margin = if height < 4 { 0 } else { (height + 1) / 5 };
    let radius = f32::from(height - margin);
    let is_inked = |x: u16, y: u16| {
        let across = (f32::from(x) + 0.5 - f32::from(width) / 2.0).abs();
        let down = (f32::from(y) + 0.5 - f32::from(height)).abs();
        match player {
            Player::X => across.max(down) < radius && (across - down).abs() < 0.2 + radius / 4.0,
            Player::O => (radius * 0.52..radius).contains(&across.hypot(down)),
        }
    };
    let character = |x, row| {
        pixels[usize::from(is_inked(x, 2 * row)) + 2 * usize::from(is_inked(x, 2 * row + 1))]
    };
    (0..height).map(|row| (0..width).map(|x| character(x, row)).collect()).collect()
}
