//! Puts many probes to the harness in one JVM. A probe is a list of calls, and gets an answer for each.
//! `Harness.java` describes the two files that they travel in.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;

use tempfile::NamedTempFile;

use super::answer::Answer;
use super::build::Build;
use super::call::Call;
use super::toolchain::CLASSES;
use crate::exercise::Exercise;
use crate::fixed_text::batch::MAX_TIME_OUTS;
use crate::games::script::Script;

/// A call is taken to hang once it has used this part of a game's time on the processor. Unlike
/// the clock, that measure does not depend on how busy the machine is.
const PROCESSOR_SHARE: u32 = 5;

const MAX_BYTES_OF_ANSWERS: u64 = 64 << 20;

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

impl Build<'_> {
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
                self.run_harness(class, &questions, probes.len(), &mut answers)?;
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

    /// Plays the `scripts` in order. It stops early if games keep hanging or one ends the JVM.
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
            let questions = questions(&probes[answers.len()..], |index| index, encode);
            if !self.run_harness(main_class, &questions, probes.len(), &mut answers)? {
                break;
            }
        }
        Ok(answers.concat())
    }

    /// Adds to `answers` up to the `total`, and returns whether the last of them made the harness give up.
    fn run_harness(
        &self,
        class: &str,
        asked: &str,
        total: usize,
        answers: &mut Vec<Answers>,
    ) -> io::Result<bool> {
        // The solution could put a link in a file's place, so these are used by their handles only.
        let (mut questions, replies) =
            (NamedTempFile::new_in(self.folder())?, NamedTempFile::new_in(self.folder())?);
        questions.write_all(asked.as_bytes())?;
        let timeout = self.toolchain.timeout;
        let times = [timeout / PROCESSOR_SHARE, timeout]
            .map(|time| time.as_millis().min(u32::MAX.into()).to_string().into());
        let arguments: [OsString; 7] = [
            "-cp".into(),
            CLASSES.into(),
            "noughts.harness.Harness".into(),
            CLASSES.into(),
            class.into(),
            questions.path().into(),
            replies.path().into(),
        ];
        self.toolchain
            .java(self.folder(), arguments.into_iter().chain(times), self.toolchain.max_wait())
            .run("")?;
        let before = answers.len();
        let gave_up =
            read_answers(BufReader::new(replies.as_file().take(MAX_BYTES_OF_ANSWERS)), answers);
        answers.truncate(total);
        Ok(gave_up && answers.len() > before)
    }
}

/// `key` is a small number that tells a call from all others.
fn questions<C: Copy>(
    probes: &[Vec<C>],
    key: impl Fn(C) -> usize,
    encode: impl Fn(C) -> String,
) -> String {
    let (mut numbers, mut calls, mut lines) = (Vec::new(), Vec::new(), String::new());
    for probe in probes {
        for &call in probe {
            let key = key(call);
            if key >= numbers.len() {
                numbers.resize(key + 1, None);
            }
            let number: &String = numbers[key].get_or_insert_with(|| {
                calls.push(encode(call));
                format!("{} ", calls.len() - 1)
            });
            lines += number;
        }
        lines.push('\n');
    }
    format!("{}\n{lines}", calls.join("\t"))
}

/// Reads as far as the lines make sense: Java may have been stopped in the middle of one.
fn read_answers(replies: impl BufRead, answers: &mut Vec<Answers>) -> bool {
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
                .and_then(|parts| Answer::decode(&parts))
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
