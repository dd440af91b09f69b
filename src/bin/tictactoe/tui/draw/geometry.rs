//! How large the cells can be in the room that there is.

use noughts::Rules;

/// Room at the left for row numbers.
const NUMBER_WIDTH: u16 = 3;

/// A lower cell holds a letter instead of a large mark.
const LOWEST_LARGE_CELL: u16 = 3;

pub struct Geometry {
    pub cell_width: u16,
    pub cell_height: u16,
    /// 1 where lines run between the cells, else 0.
    pub gap: u16,
    /// The rows and columns in view.
    pub rows: u16,
    pub columns: u16,
    pub is_numbered: bool,
}

impl Geometry {
    /// The largest cells with which the whole board fits; else the smallest, to be scrolled.
    pub fn fit(rules: Rules, is_numbered: bool, width: u16, height: u16) -> Self {
        let (rows, columns) = (rules.rows() as u16, rules.columns() as u16);
        let sized = |(cell_width, cell_height, gap)| Self {
            cell_width,
            cell_height,
            gap,
            rows,
            columns,
            is_numbered,
        };
        let large = (LOWEST_LARGE_CELL..=(height / rows).min(width / columns / 2))
            .rev()
            .map(|high| (2 * high + 2, high, 1));
        let mut sizes = large.chain([(3, 1, 1), (3, 1, 0), (2, 1, 0)]).map(sized);
        sizes.find(|size| size.width() <= width && size.height() <= height).unwrap_or_else(|| {
            let smallest = Self { rows: 0, columns: 0, ..sized((2, 1, 0)) };
            let rows = rows.min(height.saturating_sub(smallest.height()));
            let columns = columns.min(width.saturating_sub(smallest.width()) / 2);
            Self { rows, columns, ..smallest }
        })
    }

    /// Where the cell in this column of the view starts.
    pub fn x(&self, column: u16) -> u16 {
        u16::from(self.is_numbered) * NUMBER_WIDTH + column * (self.cell_width + self.gap)
    }

    pub fn y(&self, row: u16) -> u16 {
        u16::from(self.is_numbered) + row * (self.cell_height + self.gap)
    }

    /// The narrowest cells borrow a column from their right for the cursor.
    pub fn width(&self) -> u16 {
        self.x(self.columns) - self.gap + u16::from(self.cell_width == 2)
    }

    pub fn height(&self) -> u16 {
        self.y(self.rows) - self.gap
    }
}
