//! What a screen says of a whole session, where the full screen and the page agree.

use super::Text;
use super::hints::sentences;
use crate::remark::Remark;
use crate::session::Session;
use noughts_words::say;

impl Text {
    /// The heading while something other than the game is shown.
    pub fn heading(self, session: &Session) -> Option<String> {
        let lang = self.lang;
        if let Some([step, count]) = session.walking() {
            return Some(say!(lang, "walking", number = step, total = count));
        }
        if let Some(index) = session.reviewing() {
            return Some(say!(
                lang,
                "reviewing",
                number = index + 1,
                total = session.game().moves().len()
            ));
        }
        session.course().map(|_| match session.puzzle() {
            Some(_) if session.is_solved() => say!(lang, "is-solved"),
            Some(puzzle) => self.task(puzzle.game.position().turn(), puzzle.goal),
            None => say!(lang, "puzzle"),
        })
    }

    /// What was last said, unless the board or the heading shows it, and what the rule adds.
    pub fn message(self, session: &Session) -> Option<String> {
        let is_shown =
            |remark: &Remark| remark.is_about_moves() || matches!(remark, Remark::Posed(..));
        let remark = session.remark().filter(|remark| !is_shown(remark));
        let turning_point = match remark {
            Some(Remark::Reviewed(review)) if session.turning_point() == Some(review.index) => {
                Some(if review.is_mistake() {
                    say!(self, "is-turning-point")
                } else {
                    say!(self, "seems-turning-point")
                })
            }
            _ => None,
        };
        let said = remark.map(|remark| self.remark(remark));
        let said = sentences([
            said,
            turning_point,
            self.reminder(session.position_shown(), session.moves_shown().last().copied()),
        ]);
        Some(said).filter(|said| !said.is_empty())
    }

    /// How far a review has got, until it is whole.
    pub fn progress(self, session: &Session) -> Option<String> {
        let [done, total] = session.review()?.progress();
        (done < total).then(|| say!(self, "searched", done, total))
    }
}
