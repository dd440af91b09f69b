//! Stepping through the line behind a hint, a review or a puzzle, without changing the game.

use super::{Reply, Session};
use crate::remark::{Refusal, Remark, Step};
use noughts_game::coach::{Hint, MoveReview, tactic};
use noughts_game::{Cell, Game, Outcome};

pub(super) struct Walk {
    /// The game as it would go.
    pub game: Game,
    /// How many of its moves were really made.
    made: usize,
    /// How many of the others are shown, from 1.
    step: usize,
    is_proved: bool,
    /// What was said before, to be said again afterwards.
    pub remark: Option<Remark>,
}

impl Walk {
    pub fn moves_shown(&self) -> usize {
        self.made + self.step
    }

    /// The step that is shown, and how many there are.
    pub fn place(&self) -> [usize; 2] {
        [self.step, self.game.moves().len() - self.made]
    }
}

/// The moves of a line, and whether they are best play.
type Line = (Vec<Cell>, bool);

fn line_of(hint: &Hint) -> Line {
    (hint.line.clone(), hint.value.is_some_and(|value| value.plies().is_some()))
}

fn answered(cell: Cell, reply: &Hint) -> Line {
    let (line, is_proved) = line_of(reply);
    ([vec![cell], line].concat(), is_proved)
}

/// How the move is punished, or else what it missed, or else how a proved win goes on.
fn line_in(review: &MoveReview) -> Option<Line> {
    let reply = review.reply.as_ref().map(|reply| answered(review.cell, reply));
    let is_lost = review.after == Some(Outcome::Win(review.player.other()));
    let better = review.advice.as_ref().or(review.suggestion.as_ref());
    if noughts_game::coach::has_a_fault(review) && !is_lost { better.map(line_of) } else { reply }
}

impl Session {
    /// Whether there is a line behind what was last said, or one is being shown.
    pub fn has_a_line(&self) -> bool {
        self.study.walk.is_some() || self.line().is_some()
    }

    /// While a line is shown: the step, from 1, and how many there are.
    pub fn walking(&self) -> Option<[usize; 2]> {
        self.study.walk.as_ref().map(Walk::place)
    }

    pub(super) fn show_line(&mut self, step: usize) -> Reply {
        let mut walk = self.study.walk.take().or_else(|| self.new_walk()).ok_or(Refusal::NoLine)?;
        let [_, count] = walk.place();
        walk.step = step.clamp(1, count);
        let index = walk.moves_shown() - 1;
        let (position, rest) = (&walk.game.positions()[index], &walk.game.moves()[index..]);
        let step = Step {
            place: walk.place(),
            made: (position.turn(), rest[0]),
            tactic: tactic::of(position, rest),
            is_proved: walk.is_proved,
        };
        self.study.walk = Some(walk);
        Ok(Some(Remark::Stepped(step)))
    }

    pub(super) fn close_line(&mut self) {
        if let Some(walk) = self.study.walk.take() {
            self.remark = walk.remark;
        }
    }

    /// The line, and after how many of the game's moves it starts. One move is no line.
    fn line(&self) -> Option<(usize, Line)> {
        let made = self.game_in_view().moves().len();
        let (made, line) = match self.remark.as_ref()? {
            Remark::Hint(_, hint) => (made, line_of(hint)),
            Remark::Solved(_, hint) => (made - 1, line_of(hint)),
            Remark::Refuted((_, cell), Some(reply)) => (made, answered(*cell, reply)),
            Remark::Reviewed(review) | Remark::Lesson(Some(review), _) => {
                (review.index, line_in(review)?)
            }
            _ => return None,
        };
        (line.0.len() > 1).then_some((made, line))
    }

    fn new_walk(&self) -> Option<Walk> {
        let ((made, (line, is_proved)), mut game) = (self.line()?, self.game_in_view().clone());
        while game.moves().len() > made {
            game.undo();
        }
        // A repetition may end the game before the line does.
        let played = line.iter().take_while(|&&cell| game.play(cell).is_ok()).count();
        (played > 0).then(|| Walk { game, made, step: 1, is_proved, remark: self.remark.clone() })
    }
}
