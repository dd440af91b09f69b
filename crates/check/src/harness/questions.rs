//! Puts many probes to a harness in one process. A probe is a list of calls, and gets an answer for
//! each. `Harness.java` describes the two files that they travel in.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::answer::Answer;
use super::call::Call;
use crate::exercise::Exercise;
use crate::fixed_text::batch::MAX_TIME_OUTS;
use crate::games::script::Script;
use crate::sandbox::Program;

/// A call is taken to hang once it has used this part of a game's time on the processor. Unlike
/// the clock, that measure does not depend on how busy the machine is.
const PROCESSOR_SHARE: u32 = 5;

const MAX_BYTES_OF_ANSWERS: u64 = 64 << 20;

/// Compiling, or a whole series of calls, gets at least this long.
const MIN_BATCH_TIMEOUT: Duration = Duration::from_secs(60);

/// The answer to each call of a probe.
pub type Answers = Vec<Arc<Answer>>;

/// How a console game gets its moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    /// All lines are there at the start, as from a pipe.
    Piped,
    /// Each read gets one line, as from a keyboard.
    Typed,
}

/// A solution that is ready to run, with the harness of its language.
pub trait Harness: Sync {
    fn folder(&self) -> &Path;

    /// The time-out for one game.
    fn timeout(&self) -> Duration;

    /// The harness for the class `target`. The `arguments` are the two files, and the milliseconds
    /// that a call may take on the processor and on the clock.
    fn harness(&self, target: &str, arguments: [OsString; 4]) -> Program;

    /// The console game, as a player would start it. `main` is its class in Java, or its file.
    fn program(&self, main: &str) -> Program;
}

/// How long one call may take on the processor and on the clock, and all calls together.
#[derive(Clone, Copy)]
struct Limits {
    processor: Duration,
    clock: Duration,
    total: Duration,
}

/// Returns how long compiling, or a whole series of calls, may take if a game has this `timeout`.
pub fn max_wait(timeout: Duration) -> Duration {
    timeout.saturating_mul(12).max(MIN_BATCH_TIMEOUT)
}

impl dyn Harness + '_ {
    /// A method that hangs or runs out of memory is not called again, so that the rest is still tried.
    pub fn ask(
        &self,
        class: &str,
        exercise: &Exercise,
        probes: &[Vec<Call>],
    ) -> io::Result<Vec<Answers>> {
        let (mut answers, mut banned) = (Vec::new(), Vec::new());
        while answers.len() < probes.len() {
            let encode = |call: Call| {
                if banned.contains(&call.role()) { "skip".into() } else { call.encoded(exercise) }
            };
            let questions = questions(&probes[answers.len()..], Call::key, encode);
            let ended_on_a_call =
                self.run(class, exercise, &questions, self.limits(), &mut answers)?;
            let last_call =
                || probes[answers.len() - 1].get(answers.last()?.len().checked_sub(1)?)?.role();
            match ended_on_a_call.then(last_call).flatten() {
                Some(faulty_method) if !banned.contains(&Some(faulty_method)) => {
                    banned.push(Some(faulty_method))
                }
                _ => break,
            }
        }
        let unasked = Arc::new(Answer::NotCalled);
        answers.resize(probes.len(), Vec::new());
        answers
            .iter_mut()
            .zip(probes)
            .for_each(|(answers, probe)| answers.resize(probe.len(), unasked.clone()));
        Ok(answers)
    }

    /// Makes the `calls` in order for as long as the `time` lasts, and returns the answers so far.
    /// No call is taken to hang, however slow it is.
    pub fn ask_within(
        &self,
        time: Duration,
        exercise: &Exercise,
        calls: &[Call],
    ) -> io::Result<Answers> {
        let probes = Vec::from_iter(calls.iter().map(|&call| vec![call]));
        let questions = questions(&probes, Call::key, |call| call.encoded(exercise));
        let limits = Limits { processor: Duration::MAX, clock: Duration::MAX, total: time };
        let mut answers = Vec::new();
        self.run("", exercise, &questions, limits, &mut answers)?;
        Ok(answers.concat())
    }

    /// Plays the `scripts` in order. It stops early if games keep hanging or one ends the process.
    pub fn play(
        &self,
        main_class: &str,
        exercise: &Exercise,
        scripts: &[Script],
        input: Input,
    ) -> io::Result<Answers> {
        let probes: Vec<_> = (0..scripts.len()).map(|index| vec![index]).collect();
        let kind = if input == Input::Typed { "main-typed" } else { "main" };
        let encode = |index: usize| format!("{kind}|{}", scripts[index].name(exercise));
        let mut answers = Vec::new();
        for _ in 0..MAX_TIME_OUTS {
            let questions = questions(&probes[answers.len()..], Some, encode);
            if !self.run(main_class, exercise, &questions, self.limits(), &mut answers)? {
                break;
            }
        }
        Ok(answers.concat())
    }

    fn limits(&self) -> Limits {
        let timeout = self.timeout();
        Limits { processor: timeout / PROCESSOR_SHARE, clock: timeout, total: max_wait(timeout) }
    }

    /// Adds to `answers`, and returns whether the last of them made the harness give up.
    fn run(
        &self,
        target: &str,
        exercise: &Exercise,
        asked: &Questions,
        limits: Limits,
        answers: &mut Vec<Answers>,
    ) -> io::Result<bool> {
        // The solution could put a link in a file's place, so these are used by their handles only.
        let (mut questions, replies) =
            (NamedTempFile::new_in(self.folder())?, NamedTempFile::new_in(self.folder())?);
        questions.write_all(asked.text.as_bytes())?;
        let [processor, clock] = [limits.processor, limits.clock]
            .map(|time| time.as_millis().min(u32::MAX.into()).to_string().into());
        let arguments = [questions.path().into(), replies.path().into(), processor, clock];
        Program { timeout: limits.total, ..self.harness(target, arguments) }.run("")?;
        let before = answers.len();
        let replies = BufReader::new(replies.as_file().take(MAX_BYTES_OF_ANSWERS));
        let gave_up = read_answers(replies, exercise, answers);
        answers.truncate(before + asked.probes);
        Ok(gave_up && answers.len() > before)
    }
}

/// The file of questions, and the number of probes in it.
struct Questions {
    text: String,
    probes: usize,
}

/// `key` is a small number that tells a call from all others, so that it is only written once.
fn questions<C: Copy>(
    probes: &[Vec<C>],
    key: impl Fn(C) -> Option<usize>,
    encode: impl Fn(C) -> String,
) -> Questions {
    let (mut numbers, mut calls, mut lines) = (Vec::new(), Vec::new(), String::new());
    for probe in probes {
        for &call in probe {
            let mut add = || {
                calls.push(encode(call));
                format!("{} ", calls.len() - 1)
            };
            let Some(key) = key(call) else {
                lines += &add();
                continue;
            };
            if key >= numbers.len() {
                numbers.resize(key + 1, None);
            }
            lines += numbers[key].get_or_insert_with(add);
        }
        lines.push('\n');
    }
    Questions { text: format!("{}\n{lines}", calls.join("\t")), probes: probes.len() }
}

/// Reads as far as the lines make sense: the harness may have been stopped in the middle of one.
fn read_answers(replies: impl BufRead, exercise: &Exercise, answers: &mut Vec<Answers>) -> bool {
    let mut known = Vec::new();
    for line in replies.lines().map_while(Result::ok) {
        if line == "!" {
            return true;
        } else if let Some(numbers) = line.strip_suffix('.') {
            let Some(row) = look_up(numbers, &known) else { break };
            answers.push(row);
        } else {
            let Some(answer) = serde_json::from_str::<Vec<String>>(&line)
                .ok()
                .and_then(|parts| Answer::decode(&parts, exercise))
            else {
                break;
            };
            known.push(Arc::new(answer));
        }
    }
    false
}

/// The answers with these numbers, each of which has a space after it. Unoptimised, splitting
/// and parsing half a million of them would take longer than Java does to answer.
fn look_up(numbers: &str, known: &[Arc<Answer>]) -> Option<Answers> {
    let (mut row, mut number) = (Vec::with_capacity(numbers.len() / 2), 0);
    for &byte in numbers.as_bytes() {
        match byte {
            b'0'..=b'9' if number < known.len() => number = 10 * number + (byte - b'0') as usize,
            b' ' if number < known.len() => {
                row.push(known[number].clone());
                number = 0;
            }
            _ => return None,
        }
    }
    Some(row)
}
