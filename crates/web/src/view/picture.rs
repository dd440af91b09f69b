//! A thumbnail of a board.

use noughts_app::courses;
use noughts_game::{Player, Position, Rule, Rules};
use serde::Serialize;
use tsify::Tsify;

use super::crop::Crop;
use super::small_boards::{SmallBoardView, small_boards};
use crate::action::CellIndex;

/// A larger board is pictured by a part of it, or its marks would be dots.
const MAX_SAMPLE_SIDE: usize = 7;

/// The board of this lesson illustrates Ultimate tic-tac-toe.
const ULTIMATE_SAMPLE: &str = "ultimate-game";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    /// The top left cell of the part that is shown, and the size of that part.
    origin: CellIndex,
    rows: usize,
    columns: usize,
    has_stones: bool,
    x: Vec<CellIndex>,
    o: Vec<CellIndex>,
    /// The marks of X that are drawn faintly, because they are about to vanish.
    faded: Vec<CellIndex>,
    small_boards: Vec<SmallBoardView>,
    stroke: Option<(CellIndex, CellIndex)>,
    /// Whether the line under the stroke loses, as it does in misère.
    loses: bool,
}

impl Picture {
    pub fn new(position: &Position, has_stones: bool) -> Self {
        let rules = position.rules();
        let marks = |player| {
            rules
                .cells()
                .filter(|&cell| {
                    position.mark(cell) == Some(player) && !position.is_in_a_won_board(cell)
                })
                .map(CellIndex::from)
                .collect()
        };
        let marked = Vec::from_iter(rules.cells().filter(|&cell| position.mark(cell).is_some()));
        let Crop { rows, columns } = Crop::around(&marked, 1, rules);
        Self {
            origin: CellIndex { row: rows.start, column: columns.start },
            rows: rows.len(),
            columns: columns.len(),
            has_stones,
            x: marks(Player::X),
            o: marks(Player::O),
            faded: Vec::new(),
            small_boards: small_boards(position),
            stroke: None,
            loses: false,
        }
    }

    /// Illustrates these rules with a line of X, and some of O's marks beside it.
    pub fn sample(rules: Rules, has_stones: bool) -> Option<Self> {
        if rules == Rules::ULTIMATE {
            let task = courses::lesson(ULTIMATE_SAMPLE)?.tasks.first()?;
            return Some(Self::new(task.game.position(), has_stones));
        }
        let (side, length) = (rules.rows().min(MAX_SAMPLE_SIDE), rules.line_length());
        let first = side.checked_sub(length)? / 2;
        let place = |row, column| rules.cell(row, column).map(CellIndex::from);
        let steps = first..first + length;
        let mut x: Vec<_> = steps.clone().filter_map(|step| place(step, step)).collect();
        let o =
            steps.skip(1).filter_map(|step| place(step - step % 2, step + step % 2 - 1)).collect();
        let vanishes = rules.rule() == Rule::Vanishing;
        Some(Self {
            origin: CellIndex { row: 0, column: 0 },
            has_stones,
            rows: side,
            columns: side,
            stroke: Some((*x.first()?, *x.last()?)).filter(|_| !vanishes),
            faded: x.drain(..usize::from(vanishes)).collect(),
            x,
            o,
            small_boards: Vec::new(),
            loses: rules.rule() == Rule::Misere,
        })
    }
}
