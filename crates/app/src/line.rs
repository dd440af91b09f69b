//! Stepping through the line behind a hint, a review or a puzzle, without changing the game.

use noughts_game::coach::{Hint, MoveReview, tactic};
use noughts_game::{Cell, Game, Outcome};

use crate::modes::Board;
use crate::remark::{Remark, Step};
use crate::seat::go_back;

pub(crate) struct Line {
    /// The game as it would go.
    game: Game,
    /// How many of its moves were really made.
    made: usize,
    is_proved: bool,
    is_alternative: bool,
}

impl Line {
    /// The line behind what was said of `game`, if there is one. One move is no line,
    /// unless it was asked for.
    pub fn behind(remark: &Remark, game: &Game) -> Option<Self> {
        let made = game.moves().len();
        let (made, (moves, is_proved)) = match remark {
            Remark::Hint(_, hint) => (made, line_of(hint)),
            Remark::Foreseen(_, prospect) => (
                made,
                (
                    prospect.line.clone(),
                    prospect.value.is_some_and(|value| value.plies().is_some()),
                ),
            ),
            Remark::Solved(_, hint) => (made - 1, line_of(hint)),
            Remark::Refuted((_, cell), Some(reply)) => (made, answered(*cell, reply)),
            Remark::Reviewed(review) | Remark::Lesson(Some(review), _) => {
                (review.index, line_in(review)?)
            }
            _ => return None,
        };
        let is_alternative = game.moves().get(made).is_some_and(|cell| moves.first() != Some(cell));
        let mut game = game.clone();
        go_back(&mut game, made);
        // A repetition may end the game before the line does.
        let played = moves.iter().take_while(|&&cell| game.play(cell).is_ok()).count();
        let is_a_line = moves.len() > 1 || matches!(remark, Remark::Foreseen(..));
        (is_a_line && played > 0).then_some(Self { game, made, is_proved, is_alternative })
    }

    /// The step with this number from 1, or else the nearest.
    pub fn step(&self, number: usize) -> Step {
        let count = self.game.moves().len() - self.made;
        let number = number.clamp(1, count);
        let index = self.made + number - 1;
        let (position, rest) = (&self.game.positions()[index], &self.game.moves()[index..]);
        Step {
            place: [number, count],
            made: (position.turn(), rest[0]),
            tactic: tactic::identify(position, rest),
            is_proved: self.is_proved,
            is_alternative: self.is_alternative,
        }
    }

    pub fn board(&self, number: usize) -> Board<'_> {
        Board::at(&self.game, self.made + number)
    }
}

/// The moves of a line, and whether they are best play.
type Moves = (Vec<Cell>, bool);

fn line_of(hint: &Hint) -> Moves {
    (hint.line.clone(), hint.value.is_some_and(|value| value.plies().is_some()))
}

fn answered(cell: Cell, reply: &Hint) -> Moves {
    let (line, is_proved) = line_of(reply);
    ([vec![cell], line].concat(), is_proved)
}

/// How the move is punished, or else what it missed, or else how a proved win goes on.
fn line_in(review: &MoveReview) -> Option<Moves> {
    let reply = review.reply.as_ref().map(|reply| answered(review.cell, reply));
    let is_lost = review.after == Some(Outcome::Win(review.player.other()));
    let better = review.advice.as_ref().or(review.suggestion.as_ref());
    if review.has_fault() && !is_lost { better.map(line_of) } else { reply }
}
