//! Draws a terminal's screen as SVG.

use quick_xml::escape::escape;

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
const BACKGROUND: &str = "#1b1e24";

/// Returns the x, y, width and height of the rectangles that make up a block or line character.
/// Unlike the characters themselves, these join up without gaps in any font.
fn rectangles(glyph: &str) -> &'static [[u16; 4]] {
    match glyph {
        "█" => &[[0, 0, 10, 20]],
        "▀" => &[[0, 0, 10, 10]],
        "▄" => &[[0, 10, 10, 10]],
        "─" => &[[0, 9, 10, 2]],
        "│" => &[[4, 0, 2, 20]],
        "┼" => &[[0, 9, 10, 2], [4, 0, 2, 20]],
        _ => &[],
    }
}

fn draw_cell(cell: &vt100::Cell, x: u16, y: u16) -> String {
    let rectangle = |[left, top, width, height]: [u16; 4], colour: &str| {
        format!(
            r#"<path d="M{} {}h{width}v{height}h-{width}z" fill="{colour}"/>"#,
            x + left,
            y + top
        )
    };
    let mut colour = match cell.fgcolor() {
        vt100::Color::Idx(1) => "#ef6b73",
        vt100::Color::Idx(12) => "#64b0f4",
        _ if cell.dim() => "#7d8590",
        _ => "#e2e5ea",
    };
    let mut shapes = String::new();
    if cell.inverse() {
        shapes += &rectangle([0, 0, CELL_WIDTH, CELL_HEIGHT], colour);
        colour = BACKGROUND;
    }
    let glyph = cell.contents().trim();
    shapes.extend(rectangles(glyph).iter().map(|&part| rectangle(part, colour)));
    if rectangles(glyph).is_empty() && !glyph.is_empty() {
        let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
        shapes += &format!(
            r#"<text x="{x}" y="{}" fill="{colour}"{weight}>{}</text>"#,
            y + 15,
            escape(glyph)
        );
    }
    shapes
}

pub fn draw_screen(screen: &vt100::Screen) -> String {
    let [rows, columns] = <[_; 2]>::from(screen.size()).map(u16::from);
    let (width, height) = ((columns + 2) * CELL_WIDTH, (rows + 2) * CELL_HEIGHT);
    let row = |row| {
        let cell = |column| {
            draw_cell(
                screen.cell(row, column).unwrap(),
                (column + 1) * CELL_WIDTH,
                (row + 1) * CELL_HEIGHT,
            )
        };
        (0..columns).map(cell).collect::<String>() + "\n"
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16\" \
         shape-rendering=\"crispEdges\">\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{BACKGROUND}\"/>\n{}</svg>\n",
        (0..rows).map(row).collect::<String>()
    )
}
