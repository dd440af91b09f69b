//! Chooses the size of the board's cells for the available area.

use noughts::{Rule, Rules};

/// The width of the column of row numbers at the left of the board.
const NUMBER_WIDTH: u16 = 3;

/// A cell of fewer lines than this shows a letter instead of a large mark.
const MIN_LARGE_CELL_HEIGHT: u16 = 3;

/// The sizes with which the board is drawn, in terminal characters.
pub struct BoardGeometry {
    pub cell_width: u16,
    pub cell_height: u16,
    /// The space between groups of cells, which is 1 if grid lines are drawn and 0 otherwise.
    pub gap: u16,
    /// How many cells there are from one grid line to the next: 3 in a small board, and otherwise 1.
    pub group: u16,
    /// The number of rows that are visible.
    pub rows: u16,
    /// The number of columns that are visible.
    pub columns: u16,
    pub has_coordinates: bool,
}

impl BoardGeometry {
    /// Chooses the largest cells with which the whole board fits. If none do, it chooses the
    /// smallest, and the board scrolls.
    pub fn fit(rules: Rules, has_coordinates: bool, width: u16, height: u16) -> Self {
        let rows = rules.rows() as u16;
        let columns = rules.columns() as u16;
        let with_cell_size = |(cell_width, cell_height, gap)| Self {
            cell_width,
            cell_height,
            gap,
            group: if rules.rule() == Rule::Ultimate { 3 } else { 1 },
            rows,
            columns,
            has_coordinates,
        };
        let large = (MIN_LARGE_CELL_HEIGHT..=(height / rows).min(width / columns / 2))
            .rev()
            .map(|cell_height| (2 * cell_height + 2, cell_height, 1));
        let mut sizes = large.chain([(3, 1, 1), (3, 1, 0), (2, 1, 0)]).map(with_cell_size);
        sizes.find(|size| size.width() <= width && size.height() <= height).unwrap_or_else(|| {
            let smallest = Self { rows: 0, columns: 0, ..with_cell_size((2, 1, 0)) };
            let rows = rows.min(height.saturating_sub(smallest.height()));
            let columns = columns.min(width.saturating_sub(smallest.width()) / 2);
            Self { rows, columns, ..smallest }
        })
    }

    /// Returns the offset of a visible column from the left edge of the board.
    pub fn x(&self, column: u16) -> u16 {
        u16::from(self.has_coordinates) * NUMBER_WIDTH
            + column * self.cell_width
            + column / self.group * self.gap
    }

    pub fn y(&self, row: u16) -> u16 {
        u16::from(self.has_coordinates) + row * self.cell_height + row / self.group * self.gap
    }

    /// Whether each cell has grid lines round it, so that an empty one needs no dot.
    pub fn has_lines_round_cells(&self) -> bool {
        self.gap > 0 && self.group == 1
    }

    /// Returns the total width. Two-character cells need one more column, for the cursor's right
    /// bracket.
    pub fn width(&self) -> u16 {
        self.x(self.columns) - self.gap + u16::from(self.cell_width == 2)
    }

    pub fn height(&self) -> u16 {
        self.y(self.rows) - self.gap
    }
}
