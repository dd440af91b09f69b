//! Judges a game for two. A fault is only reported if it recurs in a fresh process.

mod replay;
mod results;

use std::collections::HashSet;
use std::io;
use std::mem::discriminant;

use noughts_game::{Cell, Player};

use super::dialogue::Runner;
use super::findings::{ConsoleFindings, NotUnderstoodReason, RuleResult};
use super::play::{self, InputProtocol, MAX_KINDS_OF_BAD_MOVE, MAX_REPLAYS};
use super::{advice, description, extra, free_play};
use crate::fault::{Fault, Rule};
use crate::games::position::{cell_at, cells, marks};
use crate::grid::Grid;
use crate::judge::baseline::Baseline;
use crate::judge::classify::{self, Classifier, JudgedGame};
use crate::judge::endings::Endings;
use crate::judge::progress::Progress;
use crate::judge::transcript::Transcript;
use replay::SuiteRunner;
use results::rule_result;

/// If more cells than one row's worth are refused, or get their mark in another place, the checker
/// has the notation or the layout wrong.
const MAX_FAULTY_CELLS: usize = 3;

pub fn judge(runner: &Runner, mut protocol: InputProtocol) -> io::Result<ConsoleFindings> {
    protocol.pauses_after_refusal = pauses_after_refusal(runner, &protocol)?;
    let jobs = protocol.jobs(runner.jobs);
    let mut judge = SuiteRunner { runner, protocol: &protocol, jobs, retries_crashes: false };
    let mut transcripts = judge.play_suite()?;
    if let Some(transcript) = game_with_computer(&transcripts) {
        let seen = Some(transcript.excerpt(1));
        return Ok(ConsoleFindings::NotUnderstood { reason: NotUnderstoodReason::Computer, seen });
    }
    if may_have_typed_marks(&protocol) {
        let seen = transcripts.first().map(|transcript| transcript.excerpt(0));
        return Ok(ConsoleFindings::NotUnderstood { reason: NotUnderstoodReason::NoMoves, seen });
    }
    let erratic = judge.random_crash(&transcripts)?;
    if erratic.is_some() {
        judge.retries_crashes = true;
        for transcript in transcripts.iter_mut().filter(|transcript| transcript.crash().is_some()) {
            *transcript = judge.replay(transcript.starter, &transcript.game)?;
        }
    }

    let baseline = Baseline::of(&transcripts, &protocol.answers);
    let endings = Endings::of(&transcripts, &baseline);
    let classifier = Classifier::new(&protocol.layout, &protocol.answers, &baseline, &endings);
    let cases = classifier.classify_all(&transcripts);

    if let Some(unexplained) = misread(&cases, &protocol) {
        return Ok(ConsoleFindings::NotUnderstood {
            reason: NotUnderstoodReason::NoCells,
            seen: Some(unexplained.excerpt()),
        });
    }

    let mut replays = Vec::from_iter(erratic);
    for rule in Rule::ALL {
        if rule == Rule::Result && classifier.winner_names.may_announce_the_loser() {
            continue;
        }
        replays.extend(judge.confirm(rule, &cases, &classifier)?);
    }
    replays.extend(extra::move_out_of_turn(runner, &protocol)?);
    let mut rule_results =
        Rule::ALL.map(|rule| (rule, rule_result(rule, &replays, &cases, &classifier)));
    let unseen = rule_results
        .iter()
        .find(|(_, it)| matches!(it, RuleResult::Unseen | RuleResult::WaitsFor(_)));
    if let Some(&(rule, _)) = unseen.filter(|_| replays.is_empty()) {
        let unexplained = cases
            .iter()
            .find(|case| matches!(case.progress, Progress::Unclear(_) | Progress::Fails(..)));
        let seen = unexplained.map(JudgedGame::excerpt);
        let mut reason = NotUnderstoodReason::Unseen(rule);
        if let Some(unexplained) = unexplained {
            let again =
                judge.replay(unexplained.transcript.starter, &unexplained.transcript.game)?;
            if classifier.classify(&again, &cases).progress != unexplained.progress {
                reason = NotUnderstoodReason::Erratic;
            }
        }
        return Ok(ConsoleFindings::NotUnderstood { reason, seen });
    }
    free_play::test_blocked_rules(runner, &protocol, &mut rule_results)?;
    let learned = Some(description::of(&protocol, &cases, &classifier).into());
    // A crash that comes at random says nothing about the input before it.
    let mut advice =
        if judge.retries_crashes { Vec::new() } else { advice::all(runner, &protocol, jobs)? };
    advice.extend(advice::hidden_ninth_move(&cases, &protocol));
    if !judge.retries_crashes && replays.iter().all(|replay| !replay.faults[0].breaks(Rule::Wins)) {
        advice.extend(extra::second_round(runner, &protocol)?);
    }
    Ok(ConsoleFindings::Understood {
        learned,
        rule_results: rule_results.into(),
        advice,
        opponents: Vec::new(),
    })
}

/// Returns an example if the moves seem to be answered by a computer after all.
fn game_with_computer(transcripts: &[Transcript]) -> Option<&Transcript> {
    let has_reply = |transcript: &&Transcript| {
        let mut first_replies = transcript.replies.iter().zip([2, 4]);
        first_replies.any(|(reply, count)| reply.boards.iter().any(|&board| marks(board) == count))
    };
    let answered: Vec<_> = transcripts.iter().filter(has_reply).collect();
    // One move never puts both marks on the board, even in a game for two that is faulty.
    let has_both_marks = |board: &Grid| {
        let has = |mark| cells().any(|cell| board.mark(cell) == Some(mark));
        has(Player::X) && has(Player::O)
    };
    let with_both_marks =
        answered.iter().filter(|it| it.replies[0].boards.iter().any(has_both_marks));
    let is_usual = 2 * answered.len() > transcripts.len() || with_both_marks.count() > MAX_REPLAYS;
    is_usual.then(|| answered[0])
}

/// A game that lets players choose their symbols may have taken moves for that choice. Such marks
/// cannot be told from the numbers of empty cells, so nothing that it shows can be trusted.
fn may_have_typed_marks(protocol: &InputProtocol) -> bool {
    let InputProtocol { layout, notation, answers, .. } = protocol;
    let is_number = |text: &&String| text.parse::<u8>().is_ok();
    let labels: Vec<_> = layout.empty.iter().flatten().filter(is_number).collect();
    let may_be_typed = |mark: &String| {
        let mut typed = notation.0.iter().chain(answers).chain(labels.iter().copied());
        typed.any(|text| text.contains(mark))
    };
    labels.iter().any(|label| *label != labels[0])
        && layout.marks.iter().filter(is_number).count() == 2
        && layout.marks.iter().any(may_be_typed)
}

/// Whether the move after a taken cell shows only if Enter is typed first.
fn pauses_after_refusal(runner: &Runner, protocol: &InputProtocol) -> io::Result<bool> {
    let lands = |protocol: &InputProtocol, game: &[Cell]| {
        let transcript = play::play(runner, protocol, game)?;
        let mut boards = transcript.replies.iter().flat_map(|reply| &reply.boards);
        io::Result::Ok(boards.any(|board| game.iter().all(|&cell| board.mark(cell).is_some())))
    };
    // The second game is for a program that has a fault in a cell of the first.
    for game in [[0, 0, 4, 8], [1, 1, 3, 5]].map(|game| game.map(cell_at)) {
        if lands(protocol, &game)? {
            return Ok(false);
        }
        if lands(&InputProtocol { pauses_after_refusal: true, ..protocol.clone() }, &game)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Returns an example game if moves go wrong in so many ways that the checker must be misreading
/// the board.
fn misread<'a>(cases: &'a [JudgedGame], protocol: &InputProtocol) -> Option<&'a JudgedGame<'a>> {
    let cause =
        |case| classify::cause(case, cases, &protocol.layout).filter(|it| it.breaks(Rule::Moves));
    let causes = cases.iter().filter_map(cause);
    let kinds: HashSet<_> = causes.clone().map(|fault| discriminant(&fault)).collect();
    let misplaced: HashSet<_> = (causes.clone())
        .filter_map(|it| if let Fault::MarkMisplaced(cell) = it { Some(cell) } else { None })
        .collect();
    let refused: HashSet<_> = causes
        .filter_map(|it| if let Fault::MoveIgnored(Some(cell)) = it { Some(cell) } else { None })
        .collect();
    let is_too_much = kinds.len() > MAX_KINDS_OF_BAD_MOVE
        || refused.len().max(misplaced.len()) > MAX_FAULTY_CELLS;
    cases.iter().find(|&case| is_too_much && cause(case).is_some())
}
