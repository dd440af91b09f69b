//! What a program says at a win and at a draw, learned by comparing the ends of its games.

use std::collections::BTreeSet;

use noughts_game::Player;

use super::course::Course;
use super::routine::{Routine, is_question};
use crate::console::play::Record;
use crate::console::text::has_word;
use crate::fault::{Fault, Rule};
use crate::games::position::{reached, winner};
use crate::games::sample::DRAWS;

/// The last screen of a game that is over.
pub struct End<'a> {
    pub record: &'a Record,
    /// X is whoever started.
    pub winner: Option<Player>,
    /// Whether the board is full, so that a program may stop for that reason alone.
    pub is_full: bool,
    pub news: Vec<&'a str>,
    gists: BTreeSet<String>,
    /// What tells it from any other screen, but for a count of moves.
    lines: Vec<String>,
}

impl<'a> End<'a> {
    /// Also where the end is told, but the program plays on.
    pub fn of(record: &'a Record, course: Course, routine: &Routine) -> Option<Self> {
        let (Course::Ends(turn, _)
        | Course::Breaks(
            turn,
            Fault::PlaysOnAfterWin | Fault::MissedDraw | Fault::PrintsForEver(Rule::Wins),
        )) = course
        else {
            return None;
        };
        let (reply, grid) =
            (&record.replies[turn], reached(&record.turns[..record.turns.len() - 1]));
        let mut news = routine.news(reply);
        news.dedup();
        let is_count = |sign| ('3'..='9').contains(&sign);
        let gists = news.iter().map(|line| routine.gist(line)).collect();
        let end = Self {
            record,
            winner: winner(grid),
            is_full: grid.is_full(),
            news,
            gists,
            lines: routine
                .unseen_lines(reply)
                .iter()
                .map(|line| line.replace(is_count, ""))
                .collect(),
        };
        (matches!(course, Course::Ends(..)) || !end.news.is_empty()).then_some(end)
    }
}

pub struct Endings<'a> {
    pub all: Vec<End<'a>>,
    /// The gists that most draws have, and that the starter's early wins lack.
    of_draw: BTreeSet<String>,
    /// Those that some early win has, and most draws lack.
    of_win: BTreeSet<String>,
}

impl<'a> Endings<'a> {
    pub fn new(all: Vec<End<'a>>) -> Self {
        let draws: Vec<_> = all.iter().filter(|end| end.winner.is_none()).collect();
        let early: Vec<_> = all.iter().filter(|end| !end.is_full).collect();
        let share = |ends: &[&End], gist: &String| {
            ends.iter().filter(|end| end.gists.contains(gist)).count() as f64 / ends.len() as f64
        };
        let is_rare_for = |player: Player, gist: &String| {
            let own = early.iter().copied().filter(|end| end.winner == Some(player));
            share(&own.collect::<Vec<_>>(), gist) < 0.5
        };
        let gists =
            |ends: &[&End]| ends.iter().flat_map(|end| end.gists.clone()).collect::<BTreeSet<_>>();
        let mut of_draw = gists(&draws);
        of_draw.retain(|gist| {
            share(&draws, gist) > 0.5
                && (is_rare_for(Player::X, gist) || share(&early, gist) == 0.0)
        });
        let mut of_win = gists(&early);
        of_win.retain(|gist| draws.is_empty() || share(&draws, gist) <= 0.5);
        Self { all, of_draw, of_win }
    }

    pub fn has_early_win(&self) -> bool {
        self.all.iter().any(|end| !end.is_full)
    }

    /// What is wrong with the kind of ending, whoever is named in it.
    pub fn fault(&self, end: &End) -> Option<Fault> {
        let mut draws = self.all.iter().filter(|other| other.winner.is_none());
        let tells_draw = !self.of_draw.is_empty() && self.of_draw.is_subset(&end.gists);
        let tells_win = !self.of_win.is_disjoint(&end.gists);
        match end.winner {
            _ if !self.has_early_win() => None,
            // Where only some draws end so, those have three marks that are taken for a line.
            None if self.is_like_win(end)
                && draws.clone().count() >= DRAWS
                && draws.all(|it| self.is_like_win(it)) =>
            {
                Some(Fault::DrawLikeWin)
            }
            None => self.is_like_win(end).then_some(Fault::FalseWin),
            Some(_) if end.is_full => {
                let is_as_draw = !tells_win
                    && draws.any(|draw| draw.lines == end.lines && !self.is_like_win(draw));
                (tells_draw || is_as_draw).then_some(Fault::NinthMoveWinIsDraw)
            }
            Some(_) => (tells_draw && !tells_win).then_some(Fault::WinCalledDraw),
        }
    }

    /// Whether a draw has the very words of a win, and none of its own.
    fn is_like_win(&self, draw: &End) -> bool {
        let is_told = !self.of_draw.is_empty() && self.of_draw.is_subset(&draw.gists);
        !is_told && self.all.iter().any(|win| !win.is_full && win.lines == draw.lines)
    }

    /// Whether this line is told of wins only.
    pub fn is_of_win(&self, line: &str, routine: &Routine) -> bool {
        self.of_win.contains(&routine.gist(line))
    }

    /// The line that says most about the first ending that `is_meant`.
    pub fn words(&self, is_meant: impl Fn(&End) -> bool, routine: &Routine) -> Option<String> {
        let ends =
            self.all.iter().filter(|end| is_meant(end) && (end.winner.is_none() || !end.is_full));
        // A drawn game in which the program sees a line does not show what it says at a draw.
        let end = ends.min_by_key(|end| end.winner.is_none() && self.is_like_win(end))?;
        let own = if end.winner.is_some() { &self.of_win } else { &self.of_draw };
        let best = end.news.iter().filter(|line| has_word(line)).min_by_key(|line| {
            let times = self.all.iter().filter(|other| other.news.contains(line)).count();
            (!own.contains(&routine.gist(line)), is_question(line), times)
        });
        best.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}
