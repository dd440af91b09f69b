//! Learns what each of two players is called, from the prompts and from the opening screen.

use std::collections::BTreeSet;

use noughts_game::Player;

use super::WinnerNames;
use crate::games::position::{is_over, mover};
use crate::judge::endings::FinalScreen;
use crate::judge::transcript::Transcript;
use crate::parse::text::{PLAYER, is_number, is_word};

/// What one player is called in one game.
pub struct Labels {
    pub certain: BTreeSet<String>,
    /// Labels that are only probable. They can confirm that the winner is named, but not prove a
    /// fault.
    pub likely: BTreeSet<String>,
}

impl WinnerNames<'_> {
    pub(super) fn labels(&self, transcript: &Transcript, player: Player) -> Labels {
        let [own, other] = [player, player.other()].map(|player| self.called(transcript, player));
        let is_plain =
            |term: &&String| is_word(term) && !term.contains(' ') && !self.is_player_label(term);
        // Prompts that differ in just one word, such as "one" and "two", differ in the name.
        let are_parallel = [&own, &other].iter().all(|it| it.iter().filter(is_plain).count() == 1);
        let (certain, likely) = own
            .iter()
            .cloned()
            .partition(|term| !is_number(term) && (are_parallel || !is_plain(&term)));
        let mut labels = Labels { certain, likely };
        let shown = transcript.mark_of(player);
        if let Some(mark) = self.layout.mark(shown).map(str::to_lowercase) {
            labels.certain.extend(self.introduced(transcript, &mark));
            if is_number(&mark) { &mut labels.likely } else { &mut labels.certain }.insert(mark);
        }
        if !labels.certain.iter().any(|label| self.is_player_label(label)) {
            labels.certain.extend(self.announced(shown));
        }
        if !labels.certain.iter().any(|label| self.is_player_label(label)) {
            let seat = usize::from(shown == Player::O);
            labels.likely.extend(PLAYER.map(|word| format!("{word} {}", seat + 1)));
            labels.likely.extend(self.names().nth(seat));
        }
        labels
    }

    /// The terms that are in each of this player's prompts, and in none of the other's.
    fn called(&self, transcript: &Transcript, player: Player) -> BTreeSet<String> {
        let first = transcript.opening.last().map_or(&[][..], Vec::as_slice);
        let first: Vec<_> = first.iter().map(|line| self.baseline.signature(line)).collect();
        // A line about the previous move has no counterpart before the first move, so it is left
        // out.
        let looks_ahead = |line: &&String| {
            let signature = self.baseline.signature(line);
            let shared = |other: &String| {
                signature.split(' ').filter(|&it| other.split(' ').any(|word| word == it)).count()
            };
            first.iter().any(|other| 2 * shared(other) > signature.split(' ').count())
        };
        let prompts = |player: Player| {
            let replies = transcript.replies.iter().enumerate().take(transcript.game.len() - 1);
            let own = replies.filter(move |&(turn, _)| {
                let grid = transcript.positions[turn + 1];
                !transcript.is_taken(turn) && !is_over(grid) && mover(grid) == player
            });
            own.map(|(_, reply)| -> BTreeSet<String> {
                reply.text.iter().filter(looks_ahead).flat_map(|line| self.terms(line)).collect()
            })
        };
        let mut terms = prompts(player).reduce(|all, next| &all & &next).unwrap_or_default();
        prompts(player.other()).for_each(|theirs| terms = &terms - &theirs);
        terms
    }

    /// If the starter is random, returns the label that is printed more often when this mark
    /// starts.
    fn announced(&self, mark: Player) -> Option<String> {
        let (own, others): (Vec<&FinalScreen>, Vec<&FinalScreen>) =
            self.wins.iter().partition(|end| end.transcript.starter == mark);
        let said = |end: &FinalScreen| -> Vec<String> {
            end.transcript.opening.iter().flatten().flat_map(|line| self.terms(line)).collect()
        };
        let count = |end: &FinalScreen, player_label: &String| {
            said(end).iter().filter(|&term| term == player_label).count()
        };
        let mut player_labels =
            said(own.first().filter(|_| own.len().min(others.len()) > 3)?).into_iter();
        player_labels.find(|player_label| {
            let counts = |ends: &[&FinalScreen]| {
                ends.iter().map(|end| count(end, player_label)).collect::<Vec<_>>()
            };
            self.is_player_label(player_label)
                && counts(&own).iter().min() > counts(&others).iter().max()
        })
    }

    /// Returns the label that the opening screen puts before a mark, as in `Player 1 (X) - Player 2
    /// (O)`.
    fn introduced(&self, transcript: &Transcript, mark: &str) -> Option<String> {
        let marks = &self.layout.marks;
        let is_mark = |term: &String| marks.iter().any(|mark| mark.to_lowercase() == *term);
        transcript.opening.last()?.iter().find_map(|line| {
            let mut terms = self.terms(line);
            terms.retain(|term| self.is_player_label(term) || is_mark(term));
            let is_pair =
                |pair: &[String]| matches!(pair, [player_label, mark] if !is_mark(player_label) && is_mark(mark));
            let mut pairs = terms.chunks(2);
            pairs
                .clone()
                .all(is_pair)
                .then(|| pairs.find(|pair| pair[1] == mark))?
                .map(|pair| pair[0].clone())
        })
    }
}
