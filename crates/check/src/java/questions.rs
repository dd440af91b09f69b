//! Puts many probes to the harness in one JVM. A probe is a list of calls, and gets an answer for each.
//! `Harness.java` describes the two files that they travel in.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt::Write as _;
use std::hash::Hash;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;

use tempfile::NamedTempFile;

use super::answer::Answer;
use super::build::Build;
use super::call::Call;
use super::toolchain::CLASSES;
use crate::games::batch::MOST_TIME_OUTS;
use crate::games::script::Script;

/// A call is taken to hang once it has used this part of a game's time on the processor. Unlike
/// the clock, that measure does not depend on how busy the machine is.
const PROCESSOR_SHARE: u32 = 5;

const MOST_BYTES_OF_ANSWERS: u64 = 64 << 20;

/// One for each call of a probe.
pub type Answers = Vec<Arc<Answer>>;

impl Build<'_> {
    /// A method that hangs or runs out of memory is not called again, so that the rest is still tried.
    pub fn ask(&self, class: &str, probes: &[Vec<Call>]) -> io::Result<Vec<Answers>> {
        let (mut answers, mut banned) = (Vec::new(), Vec::new());
        while answers.len() < probes.len() {
            let encode = |call: Call| {
                if banned.contains(&call.criterion()) { "skip".into() } else { call.encoded() }
            };
            let ended_on_a_call =
                self.run_harness(class, &probes[answers.len()..], encode, &mut answers)?;
            let last_call = || {
                probes[answers.len() - 1].get(answers.last()?.len().checked_sub(1)?)?.criterion()
            };
            match ended_on_a_call.then(last_call).flatten() {
                Some(culprit) if !banned.contains(&Some(culprit)) => banned.push(Some(culprit)),
                _ => break,
            }
        }
        let unasked = Arc::new(Answer::Unasked);
        answers.resize(probes.len(), Vec::new());
        answers
            .iter_mut()
            .zip(probes)
            .for_each(|(answers, probe)| answers.resize(probe.len(), unasked.clone()));
        Ok(answers)
    }

    /// Plays the first of `scripts`: all, unless games keep hanging or one ends Java.
    pub fn play(&self, main_class: &str, scripts: &[Script]) -> io::Result<Answers> {
        let probes: Vec<_> = (0..scripts.len()).map(|index| vec![index]).collect();
        let encode = |index: usize| format!("main|{}", scripts[index].name());
        let mut answers = Vec::new();
        for _ in 0..MOST_TIME_OUTS {
            if !self.run_harness(main_class, &probes[answers.len()..], encode, &mut answers)? {
                break;
            }
        }
        Ok(answers.concat())
    }

    /// Adds to `answers`, and returns whether the last of them made the harness give up.
    fn run_harness<C: Copy + Eq + Hash>(
        &self,
        class: &str,
        probes: &[Vec<C>],
        encode: impl Fn(C) -> String,
        answers: &mut Vec<Answers>,
    ) -> io::Result<bool> {
        // The solution could put a link in a file's place, so these are used by their handles only.
        let (mut questions, replies) =
            (NamedTempFile::new_in(self.folder())?, NamedTempFile::new_in(self.folder())?);
        questions.write_all(write_questions(probes, encode).as_bytes())?;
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
            .java(self.folder(), arguments.into_iter().chain(times), self.toolchain.patience())
            .run("")?;
        let before = answers.len();
        let gave_up =
            read_answers(BufReader::new(replies.as_file().take(MOST_BYTES_OF_ANSWERS)), answers);
        answers.truncate(before + probes.len());
        Ok(gave_up && answers.len() > before)
    }
}

fn write_questions<C: Copy + Eq + Hash>(probes: &[Vec<C>], encode: impl Fn(C) -> String) -> String {
    let (mut numbers, mut calls, mut lines) = (HashMap::new(), Vec::new(), String::new());
    for probe in probes {
        for &call in probe {
            let number = numbers.entry(call).or_insert_with(|| {
                calls.push(encode(call));
                calls.len() - 1
            });
            let _ = write!(lines, "{number} ");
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
            let row = numbers
                .split_terminator(' ')
                .map(|number| known.get(number.parse::<usize>().ok()?).cloned());
            let Some(row) = row.collect() else { break };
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
