//! Plays the sample of games and judges each rule. A fault is only reported if it recurs in a fresh
//! process.

use std::collections::HashSet;
use std::io;
use std::mem::discriminant;

use indicatif::ProgressBar;
use noughts_game::{Cell, Player};

use super::discover::answers;
use super::findings::{
    ConsoleFindings, FailingGame, GameDescription, NotUnderstoodReason, RuleResult,
};
use super::play::{self, InputProtocol};
use super::{advice, extra};
use crate::console::dialogue::Runner;
use crate::fault::{Fault, Rule};
use crate::games::position::{cell_at, cells, marks, reached, winner};
use crate::games::{sample, shrink};
use crate::judge::baseline::Baseline;
use crate::judge::classify::{self, Classifier, JudgedGame};
use crate::judge::endings::{Endings, FinalScreen};
use crate::judge::progress::Progress;
use crate::judge::transcript::Transcript;
use crate::judge::winner_name::NamedPlayer;
use crate::sandbox::{Ending, parallel};

/// How often a game is played again to get past a crash that comes at random.
const MAX_RETRIES: usize = 10;
const MAX_REPLAYS: usize = 3;
/// If more cells than one row's worth are refused, the checker has the notation wrong.
const MAX_REFUSED_CELLS: usize = 3;
const MAX_KINDS_OF_BAD_MOVE: usize = 2;
const MAX_SHORTER_GAMES: usize = 24;

pub fn judge(
    runner: &Runner,
    mut protocol: InputProtocol,
    jobs: usize,
) -> io::Result<ConsoleFindings> {
    protocol.pauses_after_refusal = pauses_after_refusal(runner, &protocol)?;
    let jobs = protocol.jobs(jobs);
    let mut judge = SuiteRunner { runner, protocol: &protocol, jobs, retries_crashes: false };
    let mut transcripts = judge.play_suite()?;
    let has_reply =
        |transcript: &&Transcript| {
            transcript.replies.iter().take(2).enumerate().any(|(turn, reply)| {
                reply.boards.iter().any(|&board| marks(board) == 2 * (turn + 1))
            })
        };
    let answered: Vec<_> = transcripts.iter().filter(has_reply).collect();
    // One move never puts both marks on the board, even in a game for two that is faulty.
    let shows_both_marks = |transcript: &&Transcript| {
        transcript.replies.iter().take(1).flat_map(|reply| &reply.boards).any(|board| {
            [Player::X, Player::O]
                .iter()
                .all(|&mark| cells().any(|cell| board.mark(cell) == Some(mark)))
        })
    };
    if 2 * answered.len() > transcripts.len()
        || answered.iter().copied().filter(shows_both_marks).count() > MAX_REPLAYS
    {
        return Ok(ConsoleFindings::NotUnderstood {
            reason: NotUnderstoodReason::Computer,
            seen: Some(answered[0].excerpt(1)),
        });
    }
    // A game that lets players choose their symbols may have taken moves for that choice. Such marks
    // cannot be told from the numbers of empty cells, so nothing that it shows can be trusted.
    let is_number = |text: &&String| text.parse::<u8>().is_ok();
    let layout = &protocol.layout;
    let labels: Vec<_> = layout.empty.iter().flatten().filter(is_number).collect();
    let numbers_its_cells = labels.iter().any(|label| *label != labels[0]);
    if numbers_its_cells && layout.marks.iter().filter(is_number).count() == 2 {
        return Ok(ConsoleFindings::NotUnderstood {
            reason: NotUnderstoodReason::NoMoves,
            seen: transcripts.first().map(|transcript| transcript.excerpt(0)),
        });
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
    let rule_results =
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
    let learned = Some(learned(&protocol, &cases, &classifier).into());
    // A crash that comes at random says nothing about the input before it.
    let mut advice =
        if judge.retries_crashes { Vec::new() } else { advice::all(runner, &protocol, jobs)? };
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

/// Plays and replays games on one program.
struct SuiteRunner<'a> {
    runner: &'a Runner<'a>,
    protocol: &'a InputProtocol,
    jobs: usize,
    /// Whether the program crashes at random, so that a game with a crash is played again.
    retries_crashes: bool,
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
    fn play_suite(&self) -> io::Result<Vec<Transcript>> {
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

    fn replay(&self, starter: Player, game: &[Cell]) -> io::Result<Transcript> {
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
    fn random_crash(&self, transcripts: &[Transcript]) -> io::Result<Option<FailingGame>> {
        let crashed =
            transcripts.iter().filter_map(|transcript| Some((transcript, transcript.crash()?)));
        for (transcript, turn) in crashed.take(MAX_RETRIES) {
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
    fn confirm(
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
            || matches!(cause, Fault::NinthMoveWinIsDraw | Fault::Hangs(Rule::Wins));
        let shorter = if is_shortest { Vec::new() } else { shrink::candidates(first.turns()) };
        for games in shorter[..shorter.len().min(MAX_SHORTER_GAMES)].chunks(self.jobs) {
            let transcripts =
                self.each(games, |game| self.replay(first.transcript.starter, game))?;
            let is_shorter = |transcript: &Transcript| {
                repeats(first, transcript)
                    && classifier.classify(transcript, cases).turns().len() < first.turns().len()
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

/// Returns an example game if moves go wrong in so many ways that the checker must be misreading
/// the board.
fn misread<'a>(cases: &'a [JudgedGame], protocol: &InputProtocol) -> Option<&'a JudgedGame<'a>> {
    let cause =
        |case| classify::cause(case, cases, &protocol.layout).filter(|it| it.breaks(Rule::Moves));
    let causes = cases.iter().filter_map(cause);
    let kinds: HashSet<_> = causes.clone().map(|fault| discriminant(&fault)).collect();
    let refused: HashSet<_> = causes
        .filter_map(|it| if let Fault::MoveIgnored(Some(cell)) = it { Some(cell) } else { None })
        .collect();
    let is_too_much = kinds.len() > MAX_KINDS_OF_BAD_MOVE || refused.len() > MAX_REFUSED_CELLS;
    cases.iter().find(|&case| is_too_much && cause(case).is_some())
}

fn starts_by_chance(cases: &[JudgedGame]) -> bool {
    cases.windows(2).any(|pair| pair[0].transcript.starter != pair[1].transcript.starter)
}

/// Returns the result for a rule. It only passes if all the games that test it were followed far
/// enough.
fn rule_result(
    rule: Rule,
    replays: &[FailingGame],
    cases: &[JudgedGame],
    classifier: &Classifier,
) -> RuleResult {
    let broken = |rule: Rule| replays.iter().find(|replay| replay.faults[0].breaks(rule));
    if let Some(replay) = broken(rule) {
        return RuleResult::Broken(replay.clone());
    }
    let is_meant = |case: &&JudgedGame| match rule {
        Rule::Taken => case.has_taken_cell(),
        _ if case.has_taken_cell() => false,
        Rule::Moves | Rule::Wins => true,
        Rule::Result => winner(reached(&case.transcript.game)).is_some(),
        Rule::Draw => winner(reached(&case.transcript.game)).is_none(),
    };
    let mut meant = cases.iter().filter(is_meant);
    // A game that another confirmed fault cuts short does not count against this rule.
    let is_unexplained = |case: &JudgedGame| match case.progress {
        Progress::Unclear(_) => {
            replays.is_empty()
                || rule == Rule::Taken
                    && broken(Rule::Moves).is_none()
                    && broken(Rule::Wins).is_none()
        }
        Progress::Fails(..) if broken(Rule::Moves).is_some() && case.has_unplayable_cell(cases) => {
            false
        }
        Progress::Fails(_, fault) => fault.rule().and_then(broken).is_none(),
        Progress::Ends(..) | Progress::Unfinished => false,
    };
    if meant.clone().any(is_unexplained) {
        return if broken(Rule::Moves).is_some() {
            RuleResult::WaitsFor(Rule::Moves)
        } else {
            RuleResult::Unseen
        };
    }
    let has_ended = |case: &JudgedGame| matches!(case.progress, Progress::Ends(..));
    let is_seen = match rule {
        Rule::Moves => true,
        Rule::Taken => meant.any(|case| {
            case.transcript
                .replies
                .iter()
                .any(|it| it.boards.contains(&reached(&case.transcript.game[..4])))
        }),
        Rule::Wins => meant.all(|case| {
            has_ended(case) || case.fault().is_some_and(|it| it.rule() > Some(Rule::Wins))
        }),
        Rule::Result => classifier.winner_names.has_seen_both_win(),
        Rule::Draw => meant.any(has_ended) && classifier.endings.has_early_win(),
    };
    match rule {
        _ if !is_seen => [Rule::Moves, Rule::Wins]
            .into_iter()
            .find(|&it| broken(it).is_some())
            .map_or(RuleResult::Unseen, RuleResult::WaitsFor),
        Rule::Result if cases.iter().all(|case| case.named != NamedPlayer::Winner) => {
            RuleResult::NothingToJudge
        }
        _ => RuleResult::Passed,
    }
}

pub fn learned(
    protocol: &InputProtocol,
    cases: &[JudgedGame],
    classifier: &Classifier,
) -> GameDescription {
    let of_mark = |mark: Player| {
        let has_won = |end: &FinalScreen| {
            end.winner.is_some_and(|it| (it == end.transcript.starter) == (mark == Player::X))
        };
        classifier.endings.words(has_won, classifier.baseline)
    };
    let mut wins: Vec<_> = [Player::X, Player::O].into_iter().filter_map(of_mark).collect();
    wins.dedup();
    let mut marks = protocol.layout.marks.clone();
    if cases.iter().all(|case| case.transcript.starter == Player::O) {
        marks.reverse();
    }
    let opening = cases.iter().take(1).flat_map(|case| &case.transcript.opening);
    let (mut tried, mut untried) = (Vec::new(), Vec::new());
    for (screen, answer) in opening.zip(&protocol.answers) {
        for (key, line) in answers::menu_lines(screen, answer) {
            if key == answer { &mut tried } else { &mut untried }.push(line.clone());
        }
    }
    GameDescription {
        tried,
        untried,
        other_modes: Vec::new(),
        answers: protocol.answers.clone(),
        cells: protocol.notation.0.clone(),
        marks,
        starts_by_chance: starts_by_chance(cases),
        wins,
        draw: classifier.endings.words(|end| end.winner.is_none(), classifier.baseline),
        afterwards: cases.iter().find_map(|case| match case.progress {
            Progress::Ends(_, afterwards) => Some(afterwards),
            _ => None,
        }),
    }
}
