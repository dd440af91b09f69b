//! Works out whom a program names as the winner, by comparing with its own prompts and marks.

mod computer;
mod labels;

use std::collections::BTreeSet;

use noughts_game::Player;

use super::baseline::{Baseline, is_question};
use super::endings::{Endings, FinalScreen};
use crate::parse::layout::Layout;
use crate::parse::text::{self, PLAYER, has_word, is_number, is_word, mentions};

/// Word stems that suggest a line names the loser, or who starts next time.
const LOSING: &str = "\
    lose lost loos perd pierd verl tape tapt förlor przegr проигр defeat derrot sorry luck kaybet \
    kalah next start begin começ comienz empiez commenc próxim revanch rematch";

/// In Portuguese, the O before these is an article.
const AFTER_ARTICLE: [&str; 5] = ["jogo", "jogador", "vencedor", "ganhador", "grande"];

/// Whom a final screen names.
#[derive(Clone, Copy, PartialEq)]
pub enum NamedPlayer {
    Winner,
    Loser,
    Unknown,
}

/// Finds whom each final screen names.
pub struct WinnerNames<'a> {
    layout: &'a Layout,
    /// The lines that were typed before the first move.
    answers: &'a [String],
    baseline: &'a Baseline<'a>,
    endings: &'a Endings<'a>,
    wins: Vec<&'a FinalScreen<'a>>,
}

impl<'a> WinnerNames<'a> {
    pub fn new(
        layout: &'a Layout,
        answers: &'a [String],
        baseline: &'a Baseline,
        endings: &'a Endings,
    ) -> Self {
        let is_win = |end: &&FinalScreen| {
            end.winner.is_some() && endings.announcement(end).fault(end.position).is_none()
        };
        Self {
            layout,
            answers,
            baseline,
            endings,
            wins: endings.all.iter().filter(is_win).collect(),
        }
    }

    pub fn has_seen_both_win(&self) -> bool {
        [Player::X, Player::O].iter().all(|&it| self.wins.iter().any(|end| end.winner == Some(it)))
    }

    /// Whether every win names the loser, in words that are not known to speak of winning. Such a
    /// game may be right, and say "X loses" in its own language.
    pub fn may_announce_the_loser(&self) -> bool {
        !self.wins.is_empty()
            && self.wins.iter().all(|end| {
                self.named(end) == NamedPlayer::Loser
                    && !end.new_lines.iter().any(|line| text::mentions_winning(line))
            })
    }

    pub fn named(&self, end: &FinalScreen) -> NamedPlayer {
        let Some(winner) = end.winner else { return NamedPlayer::Unknown };
        if let Some(human) = end.transcript.human() {
            return self.named_against_computer(end, winner, human);
        }
        let [own, other] =
            [winner, winner.other()].map(|player| self.labels(end.transcript, player));
        let plain = end.new_lines.iter().filter(|line| !mentions(line, LOSING));
        let plain: Vec<_> = plain.flat_map(|line| self.terms(line)).collect();
        let verdict = |terms: &[String], against: &BTreeSet<String>| {
            let has = |labels: &BTreeSet<String>| terms.iter().any(|term| labels.contains(term));
            if has(&own.certain) {
                Some(NamedPlayer::Winner)
            } else if terms.iter().any(|it| against.contains(it) && plain.contains(it)) {
                Some(NamedPlayer::Loser)
            } else {
                has(&own.likely).then_some(NamedPlayer::Winner)
            }
        };
        // A term that appears in every win names nobody, so look first at the terms that vary.
        let mut varying = self.terms_of(end);
        varying.retain(|term| {
            let count =
                |end: &FinalScreen| self.terms_of(end).iter().filter(|&it| it == term).count();
            self.wins.iter().any(|win| count(win) < count(end))
        });
        let is_constant = |line: &&&str| {
            has_word(line) && self.endings.is_of_win(line, self.baseline) && !is_question(line)
        };
        let constant: Vec<_> =
            end.new_lines.iter().filter(is_constant).flat_map(|it| self.terms(it)).collect();
        let mut against = other.certain.clone();
        if self.has_seen_both_win() && !varying.iter().any(|term| self.is_player_label(term)) {
            against
                .extend(other.likely.iter().filter(|label| self.is_player_label(label)).cloned());
        }
        let mut accusing = other.certain.clone();
        if self.numbers_follow_turn_order() {
            accusing
                .extend(other.likely.iter().filter(|label| self.is_player_label(label)).cloned());
        }
        verdict(&varying, &accusing)
            .filter(|_| !self.is_as_for_other(end))
            .or_else(|| self.is_as_for_other(end).then_some(NamedPlayer::Loser))
            .or_else(|| {
                // The same words for both players are wrong for one, or else name nobody.
                let named = verdict(&constant, &against)?;
                let names_both = constant.iter().any(|term| against.contains(term));
                (named == NamedPlayer::Loser || !names_both).then_some(named)
            })
            .or_else(|| self.credits_absent_computer(end).then_some(NamedPlayer::Loser))
            .unwrap_or(NamedPlayer::Unknown)
    }

    /// Whether "player 1" can only mean whoever moves first: X always starts, nothing was chosen
    /// beforehand, and no player has a number until the game is over.
    fn numbers_follow_turn_order(&self) -> bool {
        let has_title =
            |line: &String| self.terms(line).iter().any(|term| self.is_player_label(term));
        let x_starts =
            self.layout.mark(Player::X).is_some_and(|mark| mark.eq_ignore_ascii_case("x"));
        x_starts
            && self.answers.is_empty()
            && self.wins.iter().all(|FinalScreen { transcript, .. }| {
                let prompts = transcript.replies.iter().take(2).flat_map(|reply| &reply.text);
                transcript.starter == Player::X
                    && !transcript.opening.iter().flatten().chain(prompts).any(has_title)
            })
    }

    /// Whether this win ends as most of the other player's do, and unlike most of this player's.
    fn is_as_for_other(&self, end: &FinalScreen) -> bool {
        let usual = |winner: Option<Player>| {
            let is_alike = |win: &&&FinalScreen| {
                win.winner == winner
                    && (win.transcript.starter, &win.transcript.opening)
                        == (end.transcript.starter, &end.transcript.opening)
            };
            let all: Vec<_> = self.wins.iter().filter(is_alike).map(|win| &win.new_lines).collect();
            let is_usual = |new_lines: &&Vec<&str>| {
                2 * all.iter().filter(|&it| it == new_lines).count() > all.len()
            };
            all.iter().copied().find(is_usual).filter(|_| all.len() > 3)
        };
        let signatures = |new_lines: &[&str]| {
            new_lines.iter().map(|it| self.baseline.signature(it)).collect::<Vec<_>>()
        };
        let (Some(own), Some(other)) = (usual(end.winner), usual(end.winner.map(Player::other)))
        else {
            return false;
        };
        let player_labels = |new_lines: &[&str]| -> Vec<String> {
            new_lines
                .iter()
                .flat_map(|line| self.terms(line))
                .filter(|it| self.is_player_label(it))
                .collect()
        };
        end.new_lines == *other
            && signatures(own) == signatures(other)
            && player_labels(own) != player_labels(other)
    }

    /// Whether a term is a name that the checker typed, or a label such as "player 1".
    fn is_player_label(&self, term: &str) -> bool {
        let is_numbered = term.split_once(' ').is_some_and(|(word, _)| PLAYER.contains(&word));
        is_numbered || self.names().any(|name| name == term)
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let is_name = |answer: &&String| {
            is_word(answer) && answer.starts_with(char::is_uppercase) && *answer != "Yes"
        };
        self.answers.iter().filter(is_name).map(|name| name.to_lowercase())
    }

    fn terms_of(&self, end: &FinalScreen) -> Vec<String> {
        end.new_lines
            .iter()
            .filter(|line| has_word(line))
            .flat_map(|line| self.terms(line))
            .collect()
    }

    /// Returns the line's tokens in lower case. A number is returned alone, and also joined to the
    /// word before it.
    fn terms(&self, line: &str) -> Vec<String> {
        let (tokens, mut terms) = (text::tokens(line), Vec::new());
        for (place, &token) in tokens.iter().enumerate() {
            let next = tokens.get(place + 1).map(|next| next.to_lowercase());
            let is_mark = self.layout.marks.iter().any(|mark| mark == token);
            let is_little_word = match token {
                "o" | "y" => !is_mark && next.is_some(),
                _ => false,
            } || token.eq_ignore_ascii_case("o")
                && next.is_some_and(|it| AFTER_ARTICLE.contains(&&*it));
            if is_number(token) && place > 0 && !is_number(tokens[place - 1]) {
                terms.push(format!("{} {token}", tokens[place - 1].to_lowercase()));
            }
            terms.extend((!is_little_word).then(|| token.to_lowercase()));
        }
        terms
    }
}
