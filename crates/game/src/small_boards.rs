//! The nine small boards of Ultimate tic-tac-toe, for code that draws or describes them.

use crate::{Cell, Place, Position, SmallBoardState};

impl Position {
    /// How each small board stands, in the order of [`Place::ALL`], or `None` under any other rule
    /// than [`Rule::Ultimate`](crate::Rule::Ultimate).
    ///
    /// ```
    /// # use noughts_game as noughts;
    /// use noughts::{Place, Position, Rules, SmallBoardState};
    ///
    /// let mut position = Position::new(Rules::ULTIMATE);
    /// position.play(Place::Centre.cell(Place::TopLeft))?;
    /// assert_eq!(position.due_board(), Some(Place::TopLeft));
    /// assert_eq!(position.small_boards().unwrap()[0], SmallBoardState::Playable);
    /// assert_eq!(position.legal_moves().count(), 9);
    /// # Ok::<(), noughts::PlayError>(())
    /// ```
    pub fn small_boards(&self) -> Option<[SmallBoardState; 9]> {
        let boards = self.ultimate()?;
        Some(Place::ALL.map(|place| match boards.state(place) {
            SmallBoardState::Playable if self.outcome().is_some() => SmallBoardState::Waiting,
            state => state,
        }))
    }

    /// How the small board that holds `cell` stands.
    pub fn small_board_at(&self, cell: Cell) -> Option<SmallBoardState> {
        Some(self.small_boards()?[Place::of_board(cell)? as usize])
    }

    /// Whether `cell` is in a small board that is won, which is drawn as one large mark.
    pub fn is_in_a_won_board(&self, cell: Cell) -> bool {
        matches!(self.small_board_at(cell), Some(SmallBoardState::Won(_)))
    }

    /// The small board in which the next move has to be made. It is `None` if the player has a choice
    /// of boards, if the game is over, and under the other rules.
    pub fn due_board(&self) -> Option<Place> {
        if self.outcome().is_some() { None } else { self.ultimate()?.due() }
    }
}
