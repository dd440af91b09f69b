//! The two criteria of a console game with a fixed text: its rules, in any words, and that text.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use noughts_game::{Outcome, Player};

use crate::cause::Cause;
use crate::class::{ClassFindings, ClassUnderTest};
use crate::exercise::{Exercise, Role};
use crate::fault::Fault;
use crate::fixed_text::batch::{Batch, MAX_TIME_OUTS};
use crate::fixed_text::played::PlayedGame;
use crate::fixed_text::{causes, ran_out_of_input};
use crate::games::script::Script;
use crate::grid::Grid;
use crate::harness::{Answer, Answers, Input};
use crate::sandbox::{Ending, Run};
use crate::verdict::{Evidence, MinorMistake, Unknown, Verdict};

/// Output with fewer lines than this has no board, however it is drawn.
const LINES_OF_A_GAME: usize = 12;

/// The ending that the harness reports if `main` has returned while another thread still runs.
const THREAD_LEFT: &str = "thread";

/// The console game of a solution, with what is known about its class.
pub struct FixedGame<'a> {
    pub class: &'a ClassUnderTest<'a>,
    pub findings: &'a ClassFindings,
    pub exercise: &'a Arc<Exercise>,
    pub scripts: &'a [Script],
    /// The harness's output for all the games, played in a single process.
    pub answers: &'a Answers,
}

/// The output of one game, in three versions.
struct OutputVersions {
    printed: PlayedGame,
    /// The output with each board that the student's class draws wrongly replaced by the right one.
    redrawn: PlayedGame,
    /// `redrawn` with its frame and words disregarded, if a board can be read.
    by_rules: Option<PlayedGame>,
}

impl OutputVersions {
    fn rules(&self) -> &PlayedGame {
        self.by_rules.as_ref().unwrap_or(&self.redrawn)
    }

    /// Returns the game for the text criterion, without a crash that only came from our not
    /// answering a question after the result.
    fn text(&self) -> PlayedGame {
        let mut shown = self.redrawn.clone();
        if self.rules().ending != shown.ending {
            (shown.ending, shown.stderr) = (self.rules().ending, String::new());
        }
        shown
    }

    /// Whether the text goes wrong before the game does.
    fn is_misworded(&self) -> bool {
        let step = |game: &PlayedGame| game.difference.map_or(usize::MAX, |seen| seen.step);
        let fault = self.redrawn.difference.and_then(|seen| seen.fault);
        step(&self.redrawn) < step(self.rules())
            || self.by_rules.is_some() && fault.and_then(cause_of_wording).is_some()
            || self.rules().ending != self.printed.ending
            || self.by_rules.is_none() && self.printed.ending == Ending::Exited(0)
    }
}

impl FixedGame<'_> {
    /// Returns the verdicts on the rules and on the text. The harness's `answers` are used, unless
    /// replaying a failed game in its own process gives another result.
    pub fn judge(&self, main_class: &str) -> io::Result<[Verdict; 2]> {
        let verdicts = self.judge_piped(main_class)?;
        let loses_input =
            |cause: &Cause| matches!(cause, Cause::NewScannerEachMove | Cause::ReadsOnlyFirstMove);
        let Some(cause) = verdicts[0].causes().into_iter().find(loses_input) else {
            return Ok(verdicts);
        };
        // A game that works at the keyboard has only a minor mistake, and is judged as it plays there.
        let answers =
            self.class.build.play(main_class, self.exercise, self.scripts, Input::Typed)?;
        let games: Vec<_> = self
            .scripts
            .iter()
            .zip(&answers)
            .filter_map(|(script, answer)| self.played(script, answer))
            .collect();
        let [rules, text] = self.verdicts(&games);
        if games.len() < self.scripts.len() || rules.causes().iter().any(loses_input) {
            return Ok(verdicts);
        }
        Ok([
            rules.with_deduction(
                MinorMistake::new(cause, vec![Role::GameRules]),
                self.exercise.minor_mistake_cost,
            ),
            text,
        ])
    }

    fn judge_piped(&self, main_class: &str) -> io::Result<[Verdict; 2]> {
        let program = self.class.build.program(main_class);
        let games = self.scripts.iter().zip(self.answers);
        let games: Option<Vec<_>> =
            games.map(|(script, answer)| self.played(script, answer)).collect();
        let is_complete = |games: &Vec<PlayedGame>| {
            games.len() == self.scripts.len() || games.last().is_some_and(|last| !last.passed())
        };
        if let Some(games) = games.filter(is_complete) {
            let verdicts = self.verdicts(&games);
            let shown = verdicts.iter().filter_map(|verdict| match verdict.evidence()? {
                Evidence::PipedGame(shown) => Some(&shown.script),
                _ => None,
            });
            let first_failure = games.iter().find(|game| !game.passed()).map(|game| &game.script);
            let decisive: Vec<&Script> = shown.chain(first_failure).collect();
            let mut agrees = true;
            for quick in games.iter().filter(|game| decisive.contains(&&game.script)) {
                let run = program.run(&quick.script.input(self.exercise))?;
                agrees &= is_same_game(&PlayedGame::new(self.exercise, &quick.script, run), quick);
            }
            if agrees {
                return Ok(verdicts);
            }
        }
        let batch = Batch::new(&program, self.exercise, self.class.jobs, false);
        Ok(self.verdicts(&batch.run(self.scripts, MAX_TIME_OUTS)?))
    }

    fn played(&self, script: &Script, answer: &Answer) -> Option<PlayedGame> {
        let Answer::Game { ending, stdout, stderr, read_input } = answer else { return None };
        let ending = match ending.as_str() {
            "flood" => Ending::EndlessOutput,
            "hang" | THREAD_LEFT => Ending::TimedOut,
            status => Ending::Exited(status.parse().ok()?),
        };
        let (stdout, stderr) = (stdout.clone().into(), stderr.clone());
        let run = Run { ending, stdout, stderr, read_input: *read_input, time: Duration::ZERO };
        Some(PlayedGame::new(self.exercise, script, run))
    }

    fn verdicts(&self, games: &[PlayedGame]) -> [Verdict; 2] {
        if games.iter().all(PlayedGame::passed) {
            return [Verdict::PASSED, Verdict::PASSED];
        }
        let outputs: Vec<OutputVersions> = games.iter().map(|game| self.versions(game)).collect();
        [self.rules(&outputs), self.text(&outputs)]
    }

    fn versions(&self, printed: &PlayedGame) -> OutputVersions {
        let (mut redrawn, mut rest) = (String::new(), format!("{}\n", printed.output.trim_end()));
        for grid in printed.script.positions().iter().map(Grid::of) {
            let own = self.findings.drawn_wrongly.get(&grid).filter(|own| !own.trim().is_empty());
            if let Some((before, after)) = own.and_then(|own| rest.split_once(own)) {
                redrawn += &format!("{before}{}", self.exercise.draw(grid));
                rest = if after.starts_with('\n') { after.into() } else { format!("\n{after}") };
            }
        }
        let redrawn = printed.clone().with_output(redrawn + &rest);
        let mut by_rules = redrawn.by_rules();
        // A question after the result gets no answer, so whatever happens next is ignored.
        let is_over = |game: &&mut PlayedGame| game.difference.is_none() && !game.timed_out();
        if let Some(game) = by_rules.as_mut().filter(is_over).filter(|_| asks_more(&redrawn)) {
            game.ending = Ending::Exited(0);
        }
        OutputVersions { printed: printed.clone(), redrawn, by_rules }
    }

    fn rules(&self, outputs: &[OutputVersions]) -> Verdict {
        let is_unreadable = |output: &OutputVersions| {
            output.by_rules.is_none()
                && output.printed.ending == Ending::Exited(0)
                && output.printed.printed.lines().count() >= LINES_OF_A_GAME
        };
        if outputs.iter().all(is_unreadable) {
            return Verdict::NotJudged(Unknown::UnreadableBoard);
        }
        let used = self.class.project.uses("main");
        let (mut own, mut blocked_by) = (Vec::new(), None);
        for game in outputs.iter().map(OutputVersions::rules) {
            match self.faulty_method(game, &used).filter(|_| !game.passed()) {
                Some(faulty_method) => blocked_by = blocked_by.or(Some(faulty_method)),
                None => own.push(game.clone()),
            }
        }
        match (own.iter().find(|game| !game.passed()), blocked_by) {
            (Some(shortest), _) => {
                let is_left = |answer: &Arc<Answer>| matches!(&**answer, Answer::Game { ending, .. } if ending == THREAD_LEFT);
                let mut causes = causes::of(&own);
                if shortest.timed_out() && self.answers.iter().any(is_left) {
                    causes.push(Cause::ThreadLeftRunning);
                }
                Verdict::wrong(causes, Evidence::PipedGame(shortest.clone().into()))
            }
            (None, Some(faulty_method)) => {
                Verdict::blocked(faulty_method, self.share_of_worst_kind(&own))
            }
            (None, None) => Verdict::PASSED,
        }
    }

    /// Returns the share of passed games in the kind of game that did worst. Counting all games
    /// would let a worse method score higher, by hiding a mistake in `main`.
    fn share_of_worst_kind(&self, passed: &[PlayedGame]) -> f64 {
        let kinds: [fn(&Script) -> bool; 4] = [
            |game| game.outcome() == Some(Outcome::Win(Player::X)),
            |game| game.outcome() == Some(Outcome::Win(Player::O)),
            |game| game.outcome() == Some(Outcome::Draw),
            Script::has_refusal,
        ];
        let share = |kind: fn(&Script) -> bool| {
            let all = self.scripts.iter().filter(|game| kind(game)).count();
            let right = passed.iter().filter(|game| kind(&game.script)).count();
            (all > 0).then(|| right as f64 / all as f64)
        };
        kinds.into_iter().filter_map(share).fold(1.0, f64::min)
    }

    /// Returns a method that the program `used` and that is wrong in a position before the game
    /// fails.
    fn faulty_method(&self, game: &PlayedGame, used: &[Role]) -> Option<Role> {
        let (script, findings) = (&game.script, self.findings);
        let steps =
            0..=game.difference.map_or(usize::MAX, |seen| seen.step).min(script.last_step());
        let wrong_in = |step: usize| findings.wrong_in.get(&Grid::of(&script.positions()[step]));
        let refusal = (findings.refuses_wrongly
            && steps.clone().any(|step| script.is_refusal(step)))
        .then_some(self.exercise.mover());
        let throws_in = |role| game.stderr.contains(&format!(".{}(", self.exercise.name_of(role)));
        let wrong = steps.rev().filter_map(wrong_in).flatten();
        (wrong.chain(&refusal).chain(&findings.wrong_everywhere).copied())
            .find(|&role| role == Role::NewGame || used.contains(&role) || throws_in(role))
    }

    /// Whether the first difference is a line of the class's own wrong drawing. Such a line is left
    /// when the game reaches an unexpected position.
    fn differs_by_drawing(&self, game: &PlayedGame) -> bool {
        let line = game.difference.and_then(|seen| game.output.trim().lines().nth(seen.line?));
        line.is_some_and(|line| {
            !game.expected().lines().any(|right| right == line)
                && self
                    .findings
                    .drawn_wrongly
                    .values()
                    .any(|own| own.lines().any(|own| own == line))
        })
    }

    fn text(&self, outputs: &[OutputVersions]) -> Verdict {
        let mut misworded = outputs.iter().filter(|output| {
            !output.redrawn.passed()
                && output.is_misworded()
                && !self.differs_by_drawing(&output.redrawn)
        });
        let fault = |it: &OutputVersions| it.redrawn.difference.and_then(|seen| seen.fault);
        if let Some(shortest) = misworded.next() {
            let common =
                fault(shortest).filter(|_| misworded.all(|it| fault(it) == fault(shortest)));
            return Verdict::wrong(
                common.and_then(cause_of_wording).into_iter().collect(),
                Evidence::PipedGame(shortest.text().into()),
            );
        }
        let count = |version: fn(&OutputVersions) -> &PlayedGame| {
            outputs.iter().filter(|&it| version(it).difference.is_none()).count()
        };
        match (count(|it| &it.printed), count(|it| &it.redrawn)) {
            (0, 0) => Verdict::blocked(Role::GameRules, 0.0),
            (printed, redrawn) if printed >= redrawn => Verdict::PASSED,
            (_, redrawn) => {
                Verdict::blocked(Role::Drawing, redrawn as f64 / self.scripts.len() as f64)
            }
        }
    }
}

/// Whether the program asks a question after the game, such as "Again? (y/n)".
fn asks_more(game: &PlayedGame) -> bool {
    game.difference.is_some_and(|seen| {
        seen.fault == Some(Fault::OutputAfterEnd)
            || game.output.trim().lines().last().is_some_and(|line| line.contains('?'))
            || ran_out_of_input(&game.stderr)
    })
}

/// We compile and run in UTF-8 ourselves, so wrong characters were wrong in the source.
fn cause_of_wording(fault: Fault) -> Option<Cause> {
    use Fault::*;
    match fault {
        QuestionMarks => Some(Cause::QuestionMarksInSource),
        GarbledCharacters => Some(Cause::GarbledSource),
        Spacing
        | Capitals
        | Punctuation
        | ToStringEndsInNewline
        | PrintForPrintln
        | NullInCells
        | OutputAfterEnd => Some(Cause::Fault(fault)),
        _ => None,
    }
}

/// Whether two runs agree. Endless output is cut off at an arbitrary place, so it is not compared.
fn is_same_game(real: &PlayedGame, quick: &PlayedGame) -> bool {
    real.ending == quick.ending
        && (real.output == quick.output || real.ending == Ending::EndlessOutput)
}
