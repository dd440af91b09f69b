//! What a program says at a win and at a draw, learned by comparing the ends of its games.

use std::collections::BTreeSet;

use noughts_game::Player;

use super::announcement::Announcement;
use super::baseline::{Baseline, is_question};
use super::progress::{self, Progress};
use super::transcript::{Reply, Transcript};
use crate::fault::{Fault, Rule};
use crate::games::position::{finished, winner};
use crate::games::sample::DRAWS;
use crate::grid::Grid;
use crate::parse::text::{has_word, mentions, mentions_winning};
use crate::sandbox::Ending;

/// Word stems of a line that says the board is full, and of one that goes on to call it a draw.
const FULL_BOARD: &str = "full_ filled_ no_more_ game_over_";
const NO_WINNER: &str = "draw tie stalemate cat_ cats_ nobody no_one lose";
/// Word stems of a line that calls a game drawn.
const DRAW: &str = "\
    draw_ tie_ tied_ stalemate gelijkspel uavgjort oavgjort unentschieden remis_ empat pareggio \
    match_nul_ ничья";

/// The last screen of a game that is over.
pub struct FinalScreen<'a> {
    pub transcript: &'a Transcript,
    /// The position in which the rules end the game.
    pub position: Grid,
    /// X is whoever started.
    pub winner: Option<Player>,
    /// Whether the board is full, so that a program may stop for that reason alone.
    pub is_full: bool,
    /// Whether the program ended the game before the rules do.
    is_cut_short: bool,
    /// Whether the program exited with no other text than it prints during a game.
    is_silent: bool,
    pub new_lines: Vec<&'a str>,
    signatures: BTreeSet<String>,
    /// The lines that never appear during a game, without any count of moves.
    lines: Vec<String>,
}

impl<'a> FinalScreen<'a> {
    /// Returns the game's final screen, even if the program announces the end and then carries on.
    pub fn of(transcript: &'a Transcript, progress: Progress, baseline: &Baseline) -> Option<Self> {
        let (Progress::Ends(turn, _)
        | Progress::Fails(
            turn,
            Fault::PlaysOnAfterWin | Fault::MissedDraw | Fault::PrintsForEver(Rule::Wins),
        )) = progress
        else {
            return None;
        };
        let (reply, grid) = (&transcript.replies[turn], finished(transcript.positions[turn + 1]));
        let mut new_lines = baseline.new_lines(reply);
        new_lines.dedup();
        let is_count = |sign| ('3'..='9').contains(&sign);
        let signatures = new_lines.iter().map(|line| baseline.signature(line)).collect();
        let unseen_lines = baseline.unseen_lines(reply);
        let end = Self {
            transcript,
            position: grid,
            winner: winner(grid),
            is_full: grid.is_full(),
            is_cut_short: grid != transcript.positions[turn + 1],
            is_silent: matches!(reply.ending, Some(Ending::Exited(_)))
                && unseen_lines.is_empty()
                && !reply.text.iter().any(|line| mentions_winning(line)),
            new_lines,
            signatures,
            lines: unseen_lines.iter().map(|line| line.replace(is_count, "")).collect(),
        };
        (matches!(progress, Progress::Ends(..)) || !end.new_lines.is_empty()).then_some(end)
    }
}

/// The final screens of all games, with the lines that separate wins from draws.
pub struct Endings<'a> {
    pub all: Vec<FinalScreen<'a>>,
    /// The signatures of lines that most draws have, and that the starter's early wins lack.
    of_draw: BTreeSet<String>,
    /// The signatures of lines that some early win has, and that most draws lack.
    of_win: BTreeSet<String>,
    /// Whether some game went on after a line, as if there were none.
    has_missed_win: bool,
    /// Whether some game ended though nobody had a line, and somebody could still get one.
    pub has_false_win: bool,
}

impl<'a> Endings<'a> {
    pub fn of(transcripts: &'a [Transcript], baseline: &Baseline) -> Self {
        let plain = transcripts.iter().filter(|transcript| !transcript.has_taken_cell());
        let followed: Vec<_> = plain.map(|it| (it, progress::follow(it, baseline))).collect();
        let has_fault = |fault: Fault| {
            followed.iter().any(|(_, it)| matches!(it, Progress::Fails(_, own) if *own == fault))
        };
        let has_missed_win = has_fault(Fault::MissedWin);
        let has_false_win = has_fault(Fault::FalseWin);
        let all: Vec<_> = (followed.into_iter())
            .filter_map(|(transcript, progress)| FinalScreen::of(transcript, progress, baseline))
            .collect();
        let draws: Vec<_> = all.iter().filter(|end| end.winner.is_none()).collect();
        let early: Vec<_> = all.iter().filter(|end| !end.is_full).collect();
        let share = |ends: &[&FinalScreen], signature: &String| {
            ends.iter().filter(|end| end.signatures.contains(signature)).count() as f64
                / ends.len() as f64
        };
        let is_rare_for = |player: Player, signature: &String| {
            let own = early.iter().copied().filter(|end| end.winner == Some(player));
            share(&own.collect::<Vec<_>>(), signature) < 0.5
        };
        let signatures = |ends: &[&FinalScreen]| {
            ends.iter().flat_map(|end| end.signatures.clone()).collect::<BTreeSet<_>>()
        };
        let mut of_draw = signatures(&draws);
        of_draw.retain(|signature| {
            share(&draws, signature) > 0.5
                && (is_rare_for(Player::X, signature) || share(&early, signature) == 0.0)
        });
        let mut of_win = signatures(&early);
        of_win.retain(|signature| draws.is_empty() || share(&draws, signature) <= 0.5);
        Self { all, of_draw, of_win, has_missed_win, has_false_win }
    }

    pub fn has_early_win(&self) -> bool {
        self.all.iter().any(|end| !end.is_full)
    }

    /// Whether the program draws the board after a winning move of its computer.
    pub fn shows_wins_of_computer(&self) -> bool {
        let mut transcripts = self.all.iter().map(|end| end.transcript);
        transcripts.any(|it| it.is_won_by_computer() && !it.has_assumed_win())
    }

    /// Returns what a final screen announces, judging by the others. It ignores who is named.
    pub fn announcement(&self, end: &FinalScreen) -> Announcement {
        let mut draws = self.all.iter().filter(|other| other.winner.is_none());
        let tells_draw = !self.of_draw.is_empty() && self.of_draw.is_subset(&end.signatures);
        let tells_win = !self.of_win.is_disjoint(&end.signatures);
        match end.winner {
            None if self.ends_every_game_alike() => Announcement::SameForAll,
            _ if !self.has_early_win() => Announcement::Unknown,
            // If only some draws end like a win, those contain three marks that are mistaken for a
            // line.
            None if self.is_like_win(end)
                && draws.clone().count() >= DRAWS
                && draws.all(|it| self.is_like_win(it)) =>
            {
                Announcement::SameForAll
            }
            None if self.is_like_win(end) => Announcement::Win(None),
            None => Announcement::Draw,
            Some(_) if end.is_full && self.has_known_words_of_draw(end) => Announcement::Draw,
            Some(_) if end.is_full => {
                let is_as_draw = !tells_win
                    && draws.any(|draw| draw.lines == end.lines && !self.is_like_win(draw));
                if tells_win && self.only_says_board_is_full() {
                    Announcement::Win(None)
                } else if tells_draw || is_as_draw {
                    Announcement::Draw
                } else if !tells_win && self.lacks_words_of_win(end) {
                    Announcement::NoResult
                } else {
                    Announcement::Win(None)
                }
            }
            Some(_) if tells_draw && !tells_win => Announcement::Draw,
            Some(_) if end.is_silent && self.tells_some_win() => Announcement::NoResult,
            Some(_) => Announcement::Win(None),
        }
    }

    /// Whether some win before the board is full gets a known word for winning.
    fn tells_some_win(&self) -> bool {
        let early_wins = self.all.iter().filter(|end| !end.is_full);
        early_wins.flat_map(|end| &end.new_lines).any(|line| mentions_winning(line))
    }

    /// Whether only a full board ends a game, and in the same words whether it has a line or not.
    fn ends_every_game_alike(&self) -> bool {
        let words = |end: &FinalScreen| {
            Vec::from_iter(end.lines.iter().filter(|line| has_word(line)).cloned())
        };
        self.has_missed_win
            && self.all.iter().any(|end| end.winner.is_some())
            && self.all.iter().all(|end| end.is_full && words(end) == words(&self.all[0]))
    }

    /// Whether a line that no early win has calls the game drawn, in known words. That holds even if
    /// a true draw has further lines, or was never seen to end. A line that also speaks of winning,
    /// as "Nobody wins, it is a tie" does, only counts if the draws have it too.
    fn has_known_words_of_draw(&self, end: &FinalScreen) -> bool {
        let is_in_early_win = |signature: &String| {
            self.all.iter().any(|win| !win.is_full && win.signatures.contains(signature))
        };
        end.signatures.iter().any(|signature| {
            mentions(signature, DRAW)
                && !is_in_early_win(signature)
                && (!mentions_winning(signature) || self.of_draw.contains(signature))
        })
    }

    /// Whether the words of a draw are just as true after a win on the ninth move.
    fn only_says_board_is_full(&self) -> bool {
        self.of_draw.iter().filter(|signature| has_word(signature)).all(|signature| {
            mentions(signature, FULL_BOARD)
                && !mentions(signature, NO_WINNER)
                && !mentions_winning(signature)
        })
    }

    /// Whether every earlier win of the same player has a line that this one lacks, and nothing here
    /// speaks of winning. A winning move of the computer only counts if it was shown.
    fn lacks_words_of_win(&self, end: &FinalScreen) -> bool {
        let (transcript, human) = (end.transcript, end.transcript.human());
        let is_alike = |win: &&FinalScreen| {
            !win.is_full && (win.winner, win.transcript.human()) == (end.winner, human)
        };
        let earlier: Vec<_> = self.all.iter().filter(is_alike).collect();
        let is_in_all = |signature: &String| {
            has_word(signature) && earlier.iter().all(|win| win.signatures.contains(signature))
        };
        // If the board has gone wrong, the program may have no line to announce.
        let last_reply = transcript.replies.get(transcript.game.len() - 1);
        let last_boards = last_reply.map_or(&[][..], |reply| &reply.boards);
        earlier.len() > 1
            && self.of_win.iter().any(is_in_all)
            && !end.is_cut_short
            && last_boards.iter().all(|board| transcript.positions.contains(board))
            && !end.lines.iter().any(|line| mentions_winning(line))
            && (human.is_none() || human == end.winner || transcript.shows(end.position))
    }

    /// Whether a draw has exactly the text of a win, and no text of its own.
    fn is_like_win(&self, draw: &FinalScreen) -> bool {
        let is_told = !self.of_draw.is_empty() && self.of_draw.is_subset(&draw.signatures);
        !is_told && self.repeats_win(draw)
    }

    /// Whether a screen has exactly the text of some win before the board is full.
    fn repeats_win(&self, end: &FinalScreen) -> bool {
        self.all.iter().any(|win| !win.is_full && win.lines == end.lines)
    }

    /// Whether a full board gets the words of a draw, which no earlier win gets.
    pub fn has_only_words_of_draw(&self, end: &FinalScreen) -> bool {
        let mut alike = self.all.iter().filter(|other| other.signatures == end.signatures);
        end.is_full
            && !end.new_lines.iter().any(|line| mentions_winning(line))
            && alike.clone().any(|other| other.winner.is_none())
            && alike.all(|other| other.is_full)
    }

    /// Whether a reply has the lines of a draw, and none of a win.
    pub fn tells_only_draw(&self, reply: &Reply, baseline: &Baseline) -> bool {
        let lines = baseline.new_lines(reply).into_iter();
        let signatures = lines.map(|line| baseline.signature(line)).collect();
        !self.of_draw.is_empty()
            && self.of_draw.is_subset(&signatures)
            && self.of_win.is_disjoint(&signatures)
    }

    /// Whether this line is only printed at wins.
    pub fn is_of_win(&self, line: &str, baseline: &Baseline) -> bool {
        self.of_win.contains(&baseline.signature(line))
    }

    /// Returns the most telling line of the first final screen that `is_meant` selects.
    pub fn words(
        &self,
        is_meant: impl Fn(&FinalScreen) -> bool,
        baseline: &Baseline,
    ) -> Option<String> {
        let ends =
            self.all.iter().filter(|end| is_meant(end) && (end.winner.is_none() || !end.is_full));
        // A drawn game in which the program sees a line does not show what it says at a draw.
        let is_false_win = |end: &FinalScreen| end.winner.is_none() && self.is_like_win(end);
        let is_doubtful =
            |end: &FinalScreen| self.has_false_win && end.transcript.has_assumed_win();
        let end = ends
            .filter(|end| !is_doubtful(end))
            .filter(|end| !(end.is_cut_short && end.winner.is_none() && self.repeats_win(end)))
            .min_by_key(|end| is_false_win(end))?;
        let own = if end.winner.is_some() { &self.of_win } else { &self.of_draw };
        // A question such as "Play again?" that follows every game announces nothing.
        let is_routine = |line: &str| is_question(line) && !own.contains(&baseline.signature(line));
        let lines = end.new_lines.iter().filter(|line| has_word(line) && !is_routine(line));
        let best = lines.min_by_key(|line| {
            let times = self.all.iter().filter(|other| other.new_lines.contains(line)).count();
            (!own.contains(&baseline.signature(line)), is_question(line), times)
        });
        best.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}
