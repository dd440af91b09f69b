//! Plays many games against the computer and judges each rule. A fault counts once it was seen twice.

use std::collections::HashSet;
use std::io;
use std::mem::discriminant;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use noughts_game::Cell;

use super::explorer::Explorer;
use super::play::{legal_moves, play};
use super::taken_cells::{TakenCells, win_after_try};
use super::{hidden_moves, strength};
use crate::console::dialogue::Runner;
use crate::console::findings::{ConsoleFindings, FailingGame, NotUnderstoodReason, RuleResult};
use crate::console::play::{InputProtocol, MAX_KINDS_OF_BAD_MOVE, MAX_REPLAYS};
use crate::console::{advice, description, free_play};
use crate::fault::{Fault, Rule};
use crate::games::position::{after, free_cells, is_over, winner};
use crate::judge::baseline::Baseline;
use crate::judge::classify::{self, Classifier, JudgedGame};
use crate::judge::endings::Endings;
use crate::judge::progress::Progress;
use crate::judge::transcript::Transcript;
use crate::judge::winner_name::NamedPlayer;
use crate::sandbox::parallel;

/// This many games are played, however slow the program is.
const MIN_GAMES: usize = 9;
/// A slow program gets extra time for this many games, or for up to the second number while some
/// line or the draw has not been seen twice.
const USUAL_GAMES: usize = 24;
const GAMES_TO_SEE_EVERY_ENDING: usize = 72;
/// About this many games cover every line of play, if a good computer moves second.
const GAMES_TO_COVER: u32 = 700;
/// A computer that does not vary allows at most 945 games.
const MAX_GAMES: usize = 1_200;
/// A computer that varies seldom repeats its moves, so a missed win gets more replays to recur in.
const MAX_REPLAYS_FOR_POSITION: usize = 24;

/// After how long no more games are started.
#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub once_beaten: Duration,
    pub while_unbeaten: Duration,
    /// For the games that every program needs, and for covering every line of play if that fits.
    pub extended: Duration,
}

/// Judges a game against the computer.
pub fn judge(
    runner: &Runner,
    mut protocol: InputProtocol,
    time: TimeLimits,
) -> io::Result<ConsoleFindings> {
    protocol.pauses_after_refusal = pauses_after_refusal(runner, &protocol)?;
    let (mut transcripts, explorer) = explore(runner, &protocol, time)?;
    let is_cut_short = !explorer.has_played_enough(transcripts.len());
    transcripts.retain(|transcript| !transcript.game.is_empty());
    transcripts.sort_by_key(|it| (it.has_taken_cell(), it.game.len(), it.game.clone()));
    let baseline = Baseline::of(&transcripts, &protocol.answers);
    let endings = Endings::of(&transcripts, &baseline);
    let classifier = Classifier::new(&protocol.layout, &protocol.answers, &baseline, &endings);
    let games = classifier.classify_all(&transcripts);

    let confirmed =
        confirm(runner, &protocol, &games, &classifier, explorer.varies, time.extended)?;
    if !confirmed.is_empty()
        && let Some(game) = hidden_moves::unexplained_refusal(runner, &protocol, &games)?
    {
        let seen = Some(game.excerpt());
        return Ok(ConsoleFindings::NotUnderstood { reason: NotUnderstoodReason::Computer, seen });
    }
    let unclear: Vec<_> =
        games.iter().filter(|it| matches!(it.progress, Progress::Unclear(_))).collect();
    if games.is_empty()
        || 4 * unclear.len() > games.len()
        || kinds_of_bad_move(&confirmed) > MAX_KINDS_OF_BAD_MOVE
    {
        let seen = unclear
            .first()
            .copied()
            .or(games.iter().find(|game| game.fault().is_some()))
            .map(|game| game.excerpt());
        return Ok(ConsoleFindings::NotUnderstood { reason: NotUnderstoodReason::Computer, seen });
    }
    let mut rule_results = Rule::ALL
        .map(|rule| (rule, rule_result(rule, &confirmed, &games, explorer.varies, is_cut_short)));
    free_play::test_blocked_rules(runner, &protocol, &mut rule_results)?;
    let mut advice = advice::all(runner, &protocol, protocol.jobs(runner.jobs))?;
    advice.extend(advice::hidden_ninth_move(&games, &protocol));
    Ok(ConsoleFindings::Understood {
        learned: Some(description::of(&protocol, &games, &classifier).into()),
        rule_results: rule_results.into(),
        advice,
        opponents: vec![strength::measure(&transcripts, &explorer, is_cut_short, &protocol)],
    })
}

/// Returns each kind of fault that recurs, with the shortest game that has it. A fault that needs
/// a certain position is sought for up to this `time`.
fn confirm<'a>(
    runner: &Runner,
    protocol: &InputProtocol,
    games: &'a [JudgedGame<'a>],
    classifier: &Classifier,
    varies: bool,
    time: Duration,
) -> io::Result<Vec<(Fault, &'a JudgedGame<'a>)>> {
    let started = Instant::now();
    let kind = |game: &JudgedGame| game.fault().map(|fault| (fault.rule(), discriminant(&fault)));
    let mut failing: Vec<&JudgedGame> =
        games.iter().filter(|game| game.fault().is_some()).collect();
    failing.sort_by_key(|game| game.turns().len());
    let (mut kinds, mut confirmed) = (Vec::new(), Vec::new());
    for &game in &failing {
        if kinds.contains(&kind(game)) {
            continue;
        }
        kinds.push(kind(game));
        let mut recurs = failing.iter().filter(|other| kind(other) == kind(game)).count() > 1;
        let needs_position = matches!(
            game.fault(),
            Some(Fault::MissedWin | Fault::ComputerMovesAfterWin | Fault::EarlyDraw)
        );
        for replay in 0..MAX_REPLAYS_FOR_POSITION {
            let has_time = needs_position && varies && started.elapsed() < time;
            if !recurs && (replay < MAX_REPLAYS || has_time) {
                let again = play(runner, protocol, |so_far| {
                    if varies && game.fault() == Some(Fault::EarlyDraw) {
                        move_to_fill_same_cells(game.transcript, so_far)
                    } else {
                        game.transcript.game.get(so_far.game.len()).copied()
                    }
                })?;
                recurs = !again.game.is_empty()
                    && kind(&classifier.classify(&again, games)) == kind(game);
            }
        }
        let cause = classify::cause(game, games, &protocol.layout).filter(|_| recurs);
        confirmed.extend(cause.map(|fault| (fault, game)));
    }

    // If other wins on the ninth move are noticed, the full board is not what hides this one.
    let is_ninth_move_win = |game: &JudgedGame| {
        let end = game.transcript.end();
        end.is_full() && winner(end).is_some() && matches!(game.progress, Progress::Ends(..))
    };
    if games.iter().any(is_ninth_move_win) {
        for (fault, _) in confirmed.iter_mut().filter(|it| it.0 == Fault::NinthMoveWinIsDraw) {
            *fault = Fault::WinCalledDraw;
        }
    }

    Ok(confirmed)
}

/// All illegal moves of the computer count as one kind, since one mistake often causes several.
fn kinds_of_bad_move(confirmed: &[(Fault, &JudgedGame)]) -> usize {
    let bad_moves = confirmed.iter().map(|&(fault, _)| fault).filter(|it| it.breaks(Rule::Moves));
    let (by_computer, others): (Vec<Fault>, Vec<Fault>) = bad_moves.partition(|fault| {
        matches!(
            fault,
            Fault::ComputerOverwrites | Fault::ComputerSkipsTurn | Fault::ComputerMovesTwice
        )
    });
    others.len() + usize::from(!by_computer.is_empty())
}

/// Returns a move that leaves the same cells free as the `model` game, without winning if it can.
/// A wrong test for a full board depends on those cells, and not on who holds the others.
fn move_to_fill_same_cells(model: &Transcript, so_far: &Transcript) -> Option<Cell> {
    let last_turn = model.game.len().checked_sub(1)?;
    let filled = after(model.positions[last_turn], model.game[last_turn]);
    let wanted = free_cells(so_far.end()).filter(|&cell| filled.mark(cell).is_some());
    wanted.min_by_key(|&cell| winner(after(so_far.end(), cell)).is_some())
}

/// Whether the move after a taken cell is only answered if Enter is typed first.
fn pauses_after_refusal(runner: &Runner, protocol: &InputProtocol) -> io::Result<bool> {
    let goes_on = |protocol: &InputProtocol| {
        let transcript = play(runner, protocol, |so_far| match so_far.game[..] {
            [first] => Some(first),
            [] | [_, _] => free_cells(so_far.end()).next(),
            _ => None,
        })?;
        io::Result::Ok(
            transcript.replies.get(2).is_some_and(|it| it.boards.contains(&transcript.end())),
        )
    };
    Ok(!goes_on(protocol)?
        && goes_on(&InputProtocol { pauses_after_refusal: true, ..protocol.clone() })?)
}

fn explore(
    runner: &Runner,
    protocol: &InputProtocol,
    limits: TimeLimits,
) -> io::Result<(Vec<Transcript>, Explorer)> {
    let shared = Mutex::new(Explorer::default());
    let explorer = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let taken_cells = Mutex::new(TakenCells::default());
    let (started, count) = (Instant::now(), AtomicUsize::new(0));
    let goes_on = || {
        let (count, explorer) = (count.load(Relaxed), explorer());
        let usual = if explorer.is_beaten { limits.once_beaten } else { limits.while_unbeaten };
        let elapsed = started.elapsed();
        let has_unseen_ending = !explorer.is_done() && !explorer.has_seen_every_ending_twice();
        let needed = if has_unseen_ending { GAMES_TO_SEE_EVERY_ENDING } else { USUAL_GAMES };
        let can_prove_unbeatable = !explorer.varies
            && !explorer.is_beaten
            && elapsed / count.max(1) as u32 * GAMES_TO_COVER < limits.extended;
        let wants_more = !explorer.has_played_enough(count);
        count < MIN_GAMES
            || wants_more && elapsed < usual
            || (count < needed || wants_more && can_prove_unbeatable) && elapsed < limits.extended
    };
    let play_one = |&number: &usize| {
        count.fetch_add(1, Relaxed);
        let transcript = play(runner, protocol, |so_far| {
            let taken =
                taken_cells.lock().unwrap_or_else(PoisonError::into_inner).next_try(number, so_far);
            taken
                .or_else(|| win_after_try(so_far))
                .or_else(|| explorer().choose(&legal_moves(so_far), so_far.human()?))
        })?;
        if let Some(human) = transcript.human().filter(|_| !transcript.has_taken_cell()) {
            explorer().record(&legal_moves(&transcript), human);
        }
        Ok(transcript)
    };
    let numbers = Vec::from_iter(0..MAX_GAMES);
    let transcripts = parallel::map(
        &numbers,
        protocol.jobs(runner.jobs),
        &ProgressBar::hidden(),
        goes_on,
        play_one,
    )?;
    Ok((transcripts, shared.into_inner().unwrap_or_else(PoisonError::into_inner)))
}

fn rule_result(
    rule: Rule,
    confirmed: &[(Fault, &JudgedGame)],
    games: &[JudgedGame],
    varies: bool,
    is_cut_short: bool,
) -> RuleResult {
    let mut own: Vec<_> = confirmed.iter().filter(|(fault, _)| fault.breaks(rule)).collect();
    // Overwriting one's own mark also costs the turn, so the second fault follows from the first.
    if own.iter().any(|(fault, _)| *fault == Fault::TakenCellOverwritten) {
        own.retain(|(fault, _)| *fault == Fault::TakenCellOverwritten);
    }
    if let Some((_, game)) = own.first() {
        let mut codes = HashSet::new();
        return RuleResult::Broken(FailingGame {
            faults: own
                .iter()
                .map(|(fault, _)| *fault)
                .filter(|it| codes.insert(it.code()))
                .collect(),
            moves: game.turns().into(),
            starter: None,
            varies,
            excerpt: game.excerpt(),
        });
    }
    let has_ended = |game: &JudgedGame| {
        matches!(game.progress, Progress::Ends(..)) || game.fault() == Some(Fault::WrongWinner)
    };
    let is_seen = games.iter().any(|game| {
        let (transcript, end) = (game.transcript, game.transcript.end());
        match rule {
            Rule::Moves => true,
            Rule::Taken => (1..game.turns().len().min(transcript.game.len())).any(|turn| {
                transcript.is_taken(turn - 1)
                    && transcript.replies[turn].boards.contains(&transcript.positions[turn + 1])
            }),
            Rule::Wins => has_ended(game) && winner(end).is_some(),
            Rule::Result => {
                game.named == NamedPlayer::Winner || has_ended(game) && winner(end).is_some()
            }
            Rule::Draw => has_ended(game) && winner(end).is_none(),
        }
    });
    let is_broken = |rule: &Rule| confirmed.iter().any(|(fault, _)| fault.breaks(*rule));
    let is_draw = |game: &JudgedGame| {
        is_over(game.transcript.end()) && winner(game.transcript.end()).is_none()
    };
    match [Rule::Moves, Rule::Wins].into_iter().find(is_broken) {
        _ if is_seen
            && rule == Rule::Result
            && games.iter().all(|game| game.named != NamedPlayer::Winner) =>
        {
            RuleResult::NothingToJudge
        }
        _ if is_seen => RuleResult::Passed,
        Some(other) => RuleResult::WaitsFor(other),
        // An ending that cannot be reached costs nothing, but it takes all the games to show that.
        None if rule == Rule::Draw && !is_cut_short && !games.iter().any(is_draw) => {
            RuleResult::Passed
        }
        None => RuleResult::Unseen,
    }
}

#[test]
fn a_draw_that_was_never_seen_only_passes_if_there_was_time_for_all_the_games() {
    let result = |is_cut_short| rule_result(Rule::Draw, &[], &[], true, is_cut_short);
    assert!(matches!(result(true), RuleResult::Unseen));
    assert!(matches!(result(false), RuleResult::Passed));
}
