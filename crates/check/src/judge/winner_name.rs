//! Works out whom a program names as the winner, by comparing with its own prompts and marks.

use std::collections::BTreeSet;

use noughts_game::Player;

use super::baseline::{Baseline, is_question};
use super::endings::{Endings, FinalScreen};
use super::transcript::Transcript;
use crate::games::position::{is_over, mover};
use crate::parse::layout::Layout;
use crate::parse::text::{self, PLAYER, has_word, is_number, is_word, mentions};

/// Word stems that suggest a line names the loser, or who starts next time.
const LOSING: &str = "\
    lose lost loos perd pierd verl tape tapt förlor przegr проигр defeat derrot sorry luck kaybet \
    kalah next start begin começ comienz empiez commenc próxim revanch rematch";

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

/// In Portuguese, the O before these is an article.
const AFTER_ARTICLE: [&str; 5] = ["jogo", "jogador", "vencedor", "ganhador", "grande"];

/// Whom a final screen names.
#[derive(Clone, Copy, PartialEq)]
pub enum NamedPlayer {
    Winner,
    Loser,
    Unknown,
}

/// What one player is called in one game.
#[derive(Default)]
struct Labels {
    certain: BTreeSet<String>,
    /// Labels that are only probable. They can confirm that the winner is named, but not prove a
    /// fault.
    likely: BTreeSet<String>,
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
            let mut named =
                end.new_lines.iter().filter_map(|line| self.winner_in(line, end.transcript, human));
            return match named.next() {
                Some(first) if named.any(|other| other != first) => NamedPlayer::Unknown,
                Some(first) if first == winner => NamedPlayer::Winner,
                Some(_) => NamedPlayer::Loser,
                None if self.has_winners_own_term(end, winner, human) => NamedPlayer::Winner,
                None => NamedPlayer::Unknown,
            };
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

    /// Whether a game for two ends with words such as "Computer wins!", though no computer was
    /// mentioned while it was played.
    fn credits_absent_computer(&self, end: &FinalScreen) -> bool {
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
            let shown = if transcript.starter == Player::X { player } else { player.other() };
            self.layout
                .mark(shown)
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

    /// Returns the winner that a line names in a game against the computer. There are no prompts
    /// for both sides to learn from, so only a short line in known words counts.
    fn winner_in(&self, line: &str, transcript: &Transcript, human: Player) -> Option<Player> {
        let terms = self.terms(line);
        let has = |word: &str| terms.iter().any(|term| term == word);
        let is_named = |player: &Player| {
            let shown = if transcript.starter == Player::X { *player } else { player.other() };
            let mark = self.layout.mark(shown).filter(|mark| !is_number(mark));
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
        if terms.len() > MAX_WORDS_OF_RESULT || is_question(line) || mentions(line, INDIRECT) {
            return None;
        }
        match (mentions(line, HAS_WON), mentions(line, HAS_LOST)) {
            (true, false) => Some(subject),
            (false, true) => Some(subject.other()),
            _ => None,
        }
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

    fn labels(&self, transcript: &Transcript, player: Player) -> Labels {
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
        let shown = if transcript.starter == Player::X { player } else { player.other() };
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
