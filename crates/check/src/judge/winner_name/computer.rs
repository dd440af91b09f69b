//! Reads who has won where one side is the computer, which has no prompts to learn its name from.

use noughts_game::Player;

use super::{LOSING, NamedPlayer, WinnerNames};
use crate::judge::baseline::is_question;
use crate::judge::endings::FinalScreen;
use crate::judge::transcript::Transcript;
use crate::parse::text::{self, PLAYER, has_word, is_number, mentions};

/// The words of a result against the computer: who, what, and what makes its meaning uncertain.
const HUMAN: [&str; 8] = ["you", "human", "user", "você", "voce", "jij", "du", "вы"];
const COMPUTER: [&str; 10] =
    ["computer", "i", "ai", "cpu", "bot", "pc", "machine", "computador", "máquina", "компьютер"];
/// Unlike "I" or "Bot", these are never a person.
const ONLY_COMPUTER: &str = "comput cpu_ компьютер";
const MAX_WORDS_OF_RESULT: usize = 5;
const HAS_WON: &str = "win won_ gewonn gewinn vant_ venceu ganhou gagn побед выигр";
const HAS_LOST: &str = "lose_ loses_ lost_ perdeu проигр";
const INDIRECT: &str = "not_ t_ no_ never cannot can_ não against to_ next let_ will_ ll_ score";

impl WinnerNames<'_> {
    pub(super) fn named_against_computer(
        &self,
        end: &FinalScreen,
        winner: Player,
        human: Player,
    ) -> NamedPlayer {
        let sentences = end.new_lines.iter().flat_map(|line| line.split_inclusive(['!', '.']));
        let mut named = sentences.filter_map(|it| self.winner_in(it, end.transcript, human));
        match named.next() {
            Some(first) if named.any(|other| other != first) => NamedPlayer::Unknown,
            Some(first) if first == winner => NamedPlayer::Winner,
            Some(_) => NamedPlayer::Loser,
            None if self.has_winners_own_term(end, winner, human) => NamedPlayer::Winner,
            None => NamedPlayer::Unknown,
        }
    }

    /// Whether a game for two ends with words such as "Computer wins!", though no computer was
    /// mentioned while it was played.
    pub(super) fn credits_absent_computer(&self, end: &FinalScreen) -> bool {
        let FinalScreen { transcript, new_lines, .. } = end;
        let replies = transcript.replies.iter().take(transcript.game.len() - 1);
        let mut earlier =
            transcript.opening.last().into_iter().chain(replies.map(|it| &it.text)).flatten();
        let credits = |line: &&str| {
            let terms = self.terms(line);
            terms.len() <= MAX_WORDS_OF_RESULT
                && terms.first().is_some_and(|first| mentions(first, ONLY_COMPUTER))
                && !terms.iter().any(|term| is_number(term))
                && mentions(line, HAS_WON)
                && !mentions(line, INDIRECT)
        };
        new_lines.iter().any(credits) && !earlier.any(|line| mentions(line, ONLY_COMPUTER))
    }

    /// Whether a line about winning has the winner's mark or number, or a term of the human's prompt
    /// that only the human's wins have. That can confirm the winner, but cannot prove a fault.
    fn has_winners_own_term(&self, end: &FinalScreen, winner: Player, human: Player) -> bool {
        let said = |end: &FinalScreen| -> Vec<String> {
            let lines = end
                .new_lines
                .iter()
                .filter(|line| text::mentions_winning(line) && !mentions(line, LOSING));
            lines.flat_map(|line| self.terms(line)).collect()
        };
        let (transcript, terms) = (end.transcript, said(end));
        let has_mark = |player: Player| {
            self.layout
                .mark(transcript.mark_of(player))
                .is_some_and(|mark| !is_number(mark) && terms.contains(&mark.to_lowercase()))
        };
        if has_mark(winner) || has_mark(winner.other()) {
            return !has_mark(winner.other());
        }
        let seat = if winner == Player::X { 1 } else { 2 };
        if PLAYER.iter().any(|word| terms.contains(&format!("{word} {seat}"))) {
            return true;
        }
        let by_computer = self
            .endings
            .all
            .iter()
            .filter(|it| it.winner.is_some() && it.winner != it.transcript.human());
        let of_computer: Vec<String> = by_computer.flat_map(said).collect();
        // Whose turn it is may stand on a line before the prompt.
        let lines = transcript.opening.last().into_iter().flatten().filter(|line| has_word(line));
        let called: Vec<_> = lines.rev().take(2).flat_map(|line| self.terms(line)).collect();
        winner == human
            && !of_computer.is_empty()
            && terms.iter().any(|term| {
                !is_number(term) && called.contains(term) && !of_computer.contains(term)
            })
    }

    /// Returns the winner that a sentence names in a game against the computer. There are no prompts
    /// for both sides to learn from, so only a short one in known words counts.
    fn winner_in(&self, sentence: &str, transcript: &Transcript, human: Player) -> Option<Player> {
        let terms = self.terms(sentence);
        let has = |word: &str| terms.iter().any(|term| term == word);
        let is_named = |player: &Player| {
            let mark =
                self.layout.mark(transcript.mark_of(*player)).filter(|mark| !is_number(mark));
            let has_title = if *player == human {
                HUMAN.into_iter().any(has) || self.names().take(1).any(|name| has(&name))
            } else {
                COMPUTER.into_iter().any(has)
            };
            has_title || mark.is_some_and(|mark| has(&mark.to_lowercase()))
        };
        let [subject] = [human, human.other()].into_iter().filter(is_named).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        // A line such as "Your wins: 0" is printed whoever has won.
        let is_score = terms.last().is_some_and(|last| is_number(last));
        let is_indirect = is_score || is_question(sentence) || mentions(sentence, INDIRECT);
        if terms.len() > MAX_WORDS_OF_RESULT || is_indirect {
            return None;
        }
        match (mentions(sentence, HAS_WON), mentions(sentence, HAS_LOST)) {
            (true, false) => Some(subject),
            (false, true) => Some(subject.other()),
            _ => None,
        }
    }
}
