//! Plays the sample of games, and replays and shortens those that show a fault.

use std::io;
use std::mem::discriminant;

use indicatif::ProgressBar;
use noughts_game::{Cell, Player};

use crate::console::description::starts_by_chance;
use crate::console::dialogue::Runner;
use crate::console::findings::FailingGame;
use crate::console::play::{self, InputProtocol, MAX_REPLAYS};
use crate::fault::{Fault, Rule};
use crate::games::{sample, shrink};
use crate::judge::classify::{self, Classifier, JudgedGame};
use crate::judge::transcript::Transcript;
use crate::sandbox::{Ending, parallel};

/// How often a game is played again to get past a crash that comes at random.
const MAX_RETRIES: usize = 10;
const MAX_SHORTER_GAMES: usize = 24;

/// Plays and replays games on one program.
pub struct SuiteRunner<'a> {
    pub runner: &'a Runner<'a>,
    pub protocol: &'a InputProtocol,
    pub jobs: usize,
    /// Whether the program crashes at random, so that a game with a crash is played again.
    pub retries_crashes: bool,
}

impl SuiteRunner<'_> {
    fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> io::Result<R> + Sync,
    ) -> io::Result<Vec<R>> {
        parallel::map(items, self.jobs, &ProgressBar::hidden(), || true, work)
    }

    /// Plays the sample, and returns the games with only legal moves first. If the starter is
    /// random, every game is also played with the more common one.
    pub fn play_suite(&self) -> io::Result<Vec<Transcript>> {
        let mut transcripts =
            self.each(&sample::SAMPLE, |game| play::play(self.runner, self.protocol, game))?;
        // On a busy machine, a program that is right may run out of time now and then.
        let is_late = |transcript: &&mut Transcript| {
            transcript.replies.last().is_none_or(|it| it.ending == Some(Ending::TimedOut))
        };
        for transcript in transcripts.iter_mut().filter(is_late).take(MAX_REPLAYS) {
            *transcript = play::play(self.runner, self.protocol, &transcript.game)?;
        }
        let (usual, others): (Vec<_>, Vec<_>) =
            transcripts.iter().partition(|it| it.starter == Player::X);
        let (starter, again) =
            if usual.len() >= others.len() { (Player::X, others) } else { (Player::O, usual) };
        let again = self.each(&again, |transcript| self.replay(starter, &transcript.game))?;
        transcripts.extend(again);
        transcripts.sort_by_key(|transcript| transcript.has_taken_cell());
        Ok(transcripts)
    }

    pub fn replay(&self, starter: Player, game: &[Cell]) -> io::Result<Transcript> {
        let mut transcript = play::play_with(starter, self.runner, self.protocol, game)?;
        for _ in 0..MAX_RETRIES {
            if !self.retries_crashes || transcript.crash().is_none() {
                break;
            }
            transcript = play::play_with(starter, self.runner, self.protocol, game)?;
        }
        Ok(transcript)
    }

    /// Returns a game that crashed once, and got past the same turn when it was played again.
    pub fn random_crash(&self, transcripts: &[Transcript]) -> io::Result<Option<FailingGame>> {
        let crashed =
            transcripts.iter().filter_map(|transcript| Some((transcript, transcript.crash()?)));
        // One replay may crash by chance too, so a few crashed games are each played several times.
        for (transcript, turn) in crashed.cycle().take(MAX_RETRIES) {
            let again = self.replay(transcript.starter, &transcript.game)?;
            if again.replies.get(turn).is_some_and(|reply| !reply.has_crashed) {
                return Ok(Some(FailingGame {
                    faults: vec![Fault::Erratic],
                    moves: transcript.turns[..=turn].into(),
                    starter: None,
                    varies: false,
                    excerpt: transcript.excerpt(turn),
                }));
            }
        }
        Ok(None)
    }

    /// Replays the games that break a rule. Returns the faults that recur, with the shortest game
    /// found.
    pub fn confirm(
        &self,
        rule: Rule,
        cases: &[JudgedGame],
        classifier: &Classifier,
    ) -> io::Result<Option<FailingGame>> {
        let mut failing: Vec<_> =
            cases.iter().filter(|case| case.fault().is_some_and(|it| it.breaks(rule))).collect();
        failing.sort_by_key(|case| case.turns().len());
        let mut causes: Vec<(Fault, &JudgedGame)> = Vec::new();
        for case in failing {
            let cause = classify::cause(case, cases, &self.protocol.layout);
            causes.extend(
                cause.filter(|cause| causes.iter().all(|(it, _)| it != cause)).map(|it| (it, case)),
            );
        }
        if rule == Rule::Taken {
            // Report only the first, since others follow from it: overwriting one's own mark also
            // costs the turn.
            causes.sort_by_key(|&(cause, _)| {
                (cause != Fault::TakenCellOverwritten, cause == Fault::TakenCellSpoilsGame)
            });
            causes.truncate(1);
        }
        // Replay the whole game. The report shows only the turns up to the fault.
        let again = self.each(&causes, |(_, case)| {
            self.replay(case.transcript.starter, &case.transcript.game)
        })?;
        let repeats = |old: &JudgedGame, transcript: &Transcript| {
            let kind = |case: &JudgedGame| case.fault().as_ref().map(discriminant);
            kind(&classifier.classify(transcript, cases)) == kind(old)
        };
        let mut confirmed =
            causes.iter().zip(again).filter(|((_, old), transcript)| repeats(old, transcript));
        let Some((&(cause, first), mut shortest)) = confirmed.next() else { return Ok(None) };
        let faults = [cause].into_iter().chain(confirmed.map(|((cause, _), _)| *cause)).collect();

        // Some faults need a full board, and waiting for a hang again is not worth a move or two.
        let is_shortest = cause.breaks(Rule::Draw)
            || matches!(
                cause,
                Fault::NinthMoveWinIsDraw
                    | Fault::WinNotAnnounced
                    | Fault::LastMarkNotDrawn
                    | Fault::Hangs(Rule::Wins)
            );
        let shorter = if is_shortest { Vec::new() } else { shrink::candidates(first.turns()) };
        for games in shorter[..shorter.len().min(MAX_SHORTER_GAMES)].chunks(self.jobs) {
            let transcripts =
                self.each(games, |game| self.replay(first.transcript.starter, game))?;
            let is_shorter = |transcript: &Transcript| {
                let case = classifier.classify(transcript, cases);
                // The report gives the cause for this game, so it must have the same line and mark.
                classify::cause(&case, cases, &self.protocol.layout) == Some(cause)
                    && case.turns().len() < first.turns().len()
            };
            if let Some(transcript) = transcripts.into_iter().find(is_shorter) {
                shortest = transcript;
                break;
            }
        }
        let moves = classifier.classify(&shortest, cases).turns().to_vec();
        let starter =
            self.protocol.layout.mark(shortest.starter).filter(|_| starts_by_chance(cases));
        let (excerpt, starter) = (shortest.excerpt(moves.len() - 1), starter.map(String::from));
        Ok(Some(FailingGame { faults, moves, starter, varies: false, excerpt }))
    }
}
