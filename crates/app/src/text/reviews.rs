//! Reviews, and the explanation of a loss.

use noughts_game::coach::rule_of_thumb::RuleOfThumb;
use noughts_game::coach::{Flag, GameReview, MoveReview, Reason};
use noughts_game::solver::Value;
use noughts_game::{Outcome, Player, Rule};
use noughts_i18n::say;

use super::{Formatter, sentences};

/// Whether the move has a fault that can be seen on the board.
fn is_a_blunder(review: &MoveReview) -> bool {
    review.flags.iter().any(|flag| *flag != Flag::LikelyMistake)
}

impl Formatter {
    /// The move, what it does or misses, and how the game then stands.
    pub fn reviewed(self, review: &MoveReview) -> String {
        let made = self.moves_made(&[(review.player, review.cell)]);
        let tactic = review.tactic.as_ref().filter(|_| !is_a_blunder(review));
        let tactic = tactic
            .map(|tactic| say!(self, "that", reason = self.reason(tactic, None, review.player)));
        let mistake = || {
            sentences([
                Some(say!(self, "mistake", consequence = self.consequence(review))),
                self.alternatives(review),
            ])
        };
        sentences([
            Some(format!("{}. {made}", review.index + 1)),
            tactic,
            review.flags.iter().find_map(|flag| self.fault(flag, review)),
            review.is_mistake().then(mistake).or_else(|| self.assessment(review)),
        ])
    }

    /// Describes a fault that can be seen on the board, unless the sentence about the mistake does.
    fn fault(self, flag: &Flag, review: &MoveReview) -> Option<String> {
        let other = review.player.other();
        Some(match flag {
            Flag::MissedWin(_)
                if review.is_mistake()
                    && review.reply.is_some()
                    && review.after == Some(Outcome::Draw) =>
            {
                return None;
            }
            Flag::MissedWin(cell) => say!(self, "missed-win", cell = self.cell(*cell)),
            Flag::MissedBlock(cell) => say!(self, "missed-block", other, cell = self.cell(*cell)),
            Flag::MissedThree(three) => {
                say!(self, "missed-three", other, three = self.three(), span = self.span(three))
            }
            Flag::NeedlessLine(cell) => say!(self, "needless-line", cell = self.cell(*cell)),
            Flag::AllowsWin(cell) => say!(self, "allows-win", other, cell = self.cell(*cell)),
            Flag::SendsToWinnableBoard(board) => {
                say!(self, "sends-to-winnable", other, board = self.small_board(*board))
            }
            Flag::GivesFreeMove => say!(self, "gives-free-move", other),
            Flag::MissedBoard(cell) => say!(self, "missed-board", cell = self.cell(*cell)),
            Flag::LikelyMistake => return None,
            _ => flag.name().into(),
        })
    }

    /// Says how the game stands after the move. On a small board only a mistake changes that, so
    /// there it returns `None`.
    fn assessment(self, review: &MoveReview) -> Option<String> {
        let player = review.player;
        let has_ended = matches!(review.tactic, Some(Reason::Wins(_)));
        if self.rules.is_small() || has_ended {
            return None;
        }
        let [before, after] =
            [review.chance_before, review.chance_after].map(|chance| chance.percent(player));
        let is_likely_mistake = review.flags.contains(&Flag::LikelyMistake);
        let value = review.reply.as_ref().and_then(|reply| reply.value);
        let now = match (review.before, review.after) {
            (_, Some(outcome)) => self.with_best_play(value.map_or(outcome, Value::outcome), value),
            (None, None) if is_likely_mistake => say!(self, "chances-fall", player, before, after),
            (_, None) => say!(
                self,
                "chances-are",
                player = Player::X,
                percent = review.chance_after.percent(Player::X)
            ),
        };
        if !is_likely_mistake {
            return Some(now);
        }
        Some(sentences([Some(say!(self, "likely-mistake", sequel = now)), self.suggestion(review)]))
    }

    /// Suggests another move in the place of one that is not proved to be a mistake.
    fn suggestion(self, review: &MoveReview) -> Option<String> {
        let player = review.player;
        let proved = review.advice.as_ref().map(|hint| {
            say!(
                self,
                "passed-over",
                cell = self.cell(hint.cell),
                why = self.explained(hint, player)
            )
        });
        let guessed = || {
            review
                .suggestion
                .as_ref()
                .filter(|hint| hint.cell != review.cell)
                .map(|hint| say!(self, "looks-better", cell = self.cell(hint.cell)))
        };
        proved.or_else(guessed)
    }

    pub fn review_summary(self, reviews: &[MoveReview]) -> String {
        let count = |is_counted: &dyn Fn(&MoveReview) -> bool| {
            let by =
                |player| reviews.iter().filter(|r| r.player == player && is_counted(r)).count();
            Some([Player::X, Player::O].map(by)).filter(|&counts| counts != [0, 0])
        };
        let is_proved = reviews.iter().all(|review| review.before.and(review.after).is_some());
        let mistakes = count(&MoveReview::is_mistake);
        let blunders = count(&is_a_blunder);
        let likely = count(&|review| review.flags.contains(&Flag::LikelyMistake));
        if mistakes.or(blunders).or(likely).is_none() {
            return if is_proved {
                say!(self, "no-mistakes")
            } else {
                say!(self, "no-mistakes-found")
            };
        }
        sentences([
            mistakes.map(|[x, o]| {
                if is_proved {
                    say!(self, "mistakes", x, o)
                } else {
                    say!(self, "proved-mistakes", x, o)
                }
            }),
            likely.map(|[x, o]| say!(self, "likely-mistakes", x, o)),
            blunders.map(|[x, o]| say!(self, "blunders", x, o)),
        ])
    }

    pub fn turning_point(self, review: &MoveReview) -> String {
        let (number, cell) = (review.index + 1, self.cell(review.cell));
        if review.is_mistake() {
            say!(self, "turning-point", number, player = review.player, cell)
        } else {
            say!(self, "likely-turning-point", number, player = review.player, cell)
        }
    }

    /// How far the search has got, until it is done.
    pub fn review_progress(self, review: &GameReview) -> Option<String> {
        let [done, total] = review.progress();
        (done < total).then(|| say!(self, "searched", done, total))
    }

    pub fn decisive(self, review: &MoveReview) -> String {
        let (number, cell) = (review.index + 1, self.cell(review.cell));
        say!(self, "decisive", number, player = review.player, cell)
    }

    /// Says what one move means for the whole game. At the last move of a game without a fault, it
    /// says that there was none.
    pub(crate) fn significance(self, review: &MoveReview, whole: &GameReview) -> Option<String> {
        let [done, total] = whole.progress();
        match Some(review.index) {
            index if whole.decisive() == Ok(index) => {
                let said = say!(self, "is-decisive", player = review.player);
                Some(if review.is_mistake() {
                    said
                } else {
                    say!(self, "lost-at-the-latest", player = review.player)
                })
            }
            index if review.has_fault() && whole.turning_point() == index => {
                Some(if review.is_mistake() {
                    say!(self, "is-turning-point")
                } else {
                    say!(self, "seems-turning-point")
                })
            }
            _ if done == total && review.index + 2 == total => {
                let moves = whole.moves();
                (!moves.iter().any(MoveReview::has_fault)).then(|| self.review_summary(&moves))
            }
            _ => None,
        }
    }

    pub fn loss(
        self,
        losing_move: Option<&MoveReview>,
        rule_of_thumb: Option<RuleOfThumb>,
    ) -> String {
        let Some(review) = losing_move else { return say!(self, "lost-from-start") };
        let (number, cell) = (review.index + 1, self.cell(review.cell));
        let account = if review.is_mistake() {
            sentences([
                Some(say!(self, "lost-by", number, cell, consequence = self.consequence(review))),
                self.alternatives(review),
            ])
        } else {
            let consequence = self.consequence(review);
            sentences([
                Some(say!(self, "lost-no-later-than", number, cell, consequence)),
                self.suggestion(review),
            ])
        };
        sentences([
            Some(account),
            rule_of_thumb.map(|rule_of_thumb| self.rule_of_thumb(rule_of_thumb)),
        ])
    }

    fn consequence(self, review: &MoveReview) -> String {
        let (mover, other) = (review.player, review.player.other());
        let is_lost = review.after == Some(Outcome::Win(other));
        match (&review.reply, &review.advice) {
            (Some(reply), _) if is_lost => {
                // Whatever else the winning move does, that is not what wins.
                let is_why_it_wins = matches!(
                    reply.reason,
                    Reason::Wins(_) | Reason::Forks(_) | Reason::ChainOfFours(_)
                );
                let reason = if is_why_it_wins { &reply.reason } else { &Reason::ForcesWin };
                say!(
                    self,
                    "allowed",
                    other,
                    cell = self.cell(reply.cell),
                    reason = self.reason(reason, reply.value, other)
                )
            }
            (None, _) if is_lost && self.rules.rule() == Rule::Misere => {
                say!(self, "made-a-line")
            }
            (None, _) if !is_lost && self.rules.rule() == Rule::Vanishing => {
                say!(self, "repeated-it")
            }
            (_, Some(advice)) if review.before == Some(Outcome::Win(mover)) => say!(
                self,
                "missed",
                cell = self.cell(advice.cell),
                reason = self.reason(&advice.reason, advice.value, mover)
            ),
            _ if is_lost => say!(self, "left-a-win", other),
            // Only a proved mistake and the decisive move get here, so there was a win.
            _ => say!(self, "gave-away-the-win"),
        }
    }

    /// Names the moves that would have kept the result. There are none if the only winning move
    /// repeats a position once too often.
    fn alternatives(self, review: &MoveReview) -> Option<String> {
        let cells = (!review.best.is_empty()).then(|| self.one_of(&review.best))?;
        let was_drawn = review.before == Some(Outcome::Draw);
        Some(if was_drawn {
            say!(self, "would-have-drawn", cells)
        } else {
            say!(self, "would-have-won", cells)
        })
    }
}
