//! What is said in a stage of a course.

use noughts_game::coach::rule_of_thumb::RuleOfThumb;
use noughts_game::coach::{Hint, Reason};
use noughts_words::say;

use crate::courses::Words;
use crate::seat::Move;
use crate::text::{Text, sentences};

#[derive(Clone, Debug, PartialEq)]
pub enum Teaching {
    Posed(&'static Words),
    /// With the stars, if that was the stage's last task.
    Right {
        made: Move,
        tactic: Option<Reason>,
        stars: Option<u8>,
    },
    /// With the reply, if that is proved to win.
    Wrong {
        tried: Move,
        reply: Option<Hint>,
        task: &'static Words,
    },
    AlsoWins(&'static Words),
    AlsoHolds(&'static Words),
    Shown(Move),
    /// A whole game has been held, and ends with this move.
    Drawn(Move),
    /// The computer has won with this move.
    Lost(Move),
    /// The lost game is back at its decisive move.
    WentWrong {
        tried: Move,
        reply: Option<Hint>,
        maxim: Option<RuleOfThumb>,
    },
}

impl Teaching {
    /// To go with what is drawn.
    pub(crate) fn caption(&self, text: Text) -> String {
        match self {
            Self::Posed(task) => task.get(text.lang),
            Self::Right { stars: Some(stars), .. } => say!(text, "stage-passed", stars),
            // Of a four-three or a chain, that is only half the story.
            Self::Right { tactic: Some(Reason::Threatens(_)), .. } => say!(text, "that-is-right"),
            Self::Right { made, tactic: Some(tactic), .. } => text.deed(tactic, made.0),
            Self::Right { .. } => say!(text, "that-is-right"),
            Self::Wrong { task, .. } => say!(text, "not-there", task = task.get(text.lang)),
            Self::AlsoWins(task) => say!(text, "also-wins", task = task.get(text.lang)),
            Self::AlsoHolds(task) => say!(text, "also-holds", task = task.get(text.lang)),
            Self::Drawn(_) => say!(text, "held-the-draw"),
            Self::Shown(_) => say!(text, "try-here"),
            Self::Lost(_) => say!(text, "computer-wins"),
            Self::WentWrong { tried, reply, .. } => {
                text.threat_caption(reply.as_ref(), tried.0.other())
            }
        }
    }

    /// With the names of the cells, for whoever cannot see that.
    pub(crate) fn in_words(&self, text: Text) -> String {
        let caption = Some(self.caption(text));
        let answered = |tried, reply: &Option<Hint>| Some(text.answered(tried, reply.as_ref()));
        match self {
            Self::Posed(_) | Self::AlsoWins(_) | Self::AlsoHolds(_) => sentences([caption]),
            Self::Right { made, .. } | Self::Drawn(made) | Self::Lost(made) => {
                sentences([Some(text.moves_made(&[*made])), caption])
            }
            Self::Wrong { tried, reply, .. } => sentences([answered(*tried, reply), caption]),
            Self::Shown((_, cell)) => say!(text, "looks-better", cell = text.cell(*cell)),
            Self::WentWrong { tried, reply, maxim } => {
                sentences([answered(*tried, reply), caption, maxim.map(|maxim| text.maxim(maxim))])
            }
        }
    }
}
