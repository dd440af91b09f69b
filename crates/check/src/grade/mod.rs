//! `tictactoe grade`: judges a whole class, and writes a sheet and pages.

mod output_folder;
mod pages;
mod results;
mod row;
mod sheet;

use std::sync::{Arc, Mutex, PoisonError};
use std::{io, mem};

use indicatif::ProgressBar;
use noughts_words::{Lang, excerpt, say};

use crate::args::GradeArgs;
use crate::exercise::{Exercise, catalogue};
use crate::failure::Failure;
use crate::handin::export::{self, Class};
use crate::handin::files::{self, Entry};
use crate::handin::language::Language;
use crate::handin::versions::Versions;
use crate::java::Toolchain;
use crate::run::{self, parallel};
use crate::score::Score;
use crate::setup;
use crate::submission::{Assessment, Judge, accepts, attempted_exercise, common_exercise};
use results::Results;

/// Returns what to say at the end. A warning is given to `tell` before the long wait.
pub fn run(args: &GradeArgs, lang: Lang, tell: fn(String)) -> Result<String, Failure> {
    if !args.unconfined && !run::can_confine() {
        return Err(Failure::CannotConfine(None));
    }
    let exercise = args.exercise.open()?;
    let entries = setup::read(&args.export, Some(&args.out))?;
    let Class { students, lacks_ids } =
        export::class(entries, catalogue::candidates(exercise.as_ref()))
            .map_err(|unclear| Failure::UnclearExport(args.export.clone(), unclear))?;
    if lacks_ids {
        tell(say!(lang, "info-lacks-ids"));
    }
    let (students, hand_ins): (Vec<_>, Vec<_>) = students.into_iter().unzip();
    let exercise = exercise.or_else(|| {
        let attempts: Vec<_> = hand_ins.iter().filter_map(|entries| attempt(entries)).collect();
        common_exercise(&attempts)
    });
    let languages = hand_ins.iter().filter_map(|entries| language(entries));
    let languages: Vec<_> = languages.filter(|&it| accepts(exercise.as_ref(), it)).collect();
    let hand_ins: Vec<_> = hand_ins.into_iter().map(Mutex::new).enumerate().collect();

    let results = setup::with_tools(&languages, args.pace.timeout, |tools| {
        match tools.unconfined() {
            Some(_) if args.unconfined => tell(say!(lang, "not-confined")),
            Some(language) => return Ok(Err(Failure::CannotConfine(Some(language)))),
            None => {}
        }
        let results = match Results::prepare(args, students, tools.is_confined(), lang, tell) {
            Ok(results) => results,
            Err(unwritten) => return Ok(Err(Failure::CannotSave(unwritten))),
        };
        tools.java().map_or(Ok(()), Toolchain::compile_harness)?;
        let (exercise, hints) = (exercise.as_ref(), &args.exercise.hints);
        let judge = Judge { tools, exercise, hints, all_games: false, jobs: 1 };
        let grade = |(place, entries): &(usize, Mutex<Vec<Entry>>)| {
            let entries = mem::take(&mut *entries.lock().unwrap_or_else(PoisonError::into_inner));
            let (assessment, others) = assess(&judge, entries)?;
            results.add(*place, assessment, others);
            Ok(())
        };
        let progress = ProgressBar::new(hand_ins.len() as u64);
        parallel::map(&hand_ins, args.pace.jobs(), &progress, || true, grade)?;
        Ok(results.finish().map(|()| results).map_err(Failure::CannotSave))
    })??;

    let rows = results.rows();
    for row in &rows {
        if let Assessment::OverQuota(_) = row.report.assessment {
            tell(format!("{}: {}", excerpt(&row.student.name), row.report.summary()));
        }
    }
    let passed = rows.iter().filter(|row| row.report.assessment.has_passed()).count();
    let [sheet, overview] = results.summaries().map(|path| excerpt(path.display()));
    let graded = say!(lang, "graded", students = rows.len(), passed, sheet, overview);
    let unscored = rows.iter().filter(|row| row.report.assessment.score() == Score::NotJudged);
    Ok(match unscored.count() {
        0 => graded,
        count => format!("{graded}\n{}", say!(lang, "graded-in-part", count)),
    })
}

/// Their zips are opened again when it is their turn, so that only a few are in memory at once.
fn language(entries: &[Entry]) -> Option<Language> {
    files::language(entries).into_iter().chain(files::language(&files::within_zips(entries))).min()
}

fn attempt(entries: &[Entry]) -> Option<Arc<Exercise>> {
    let attempts = [attempted_exercise(entries), attempted_exercise(&files::within_zips(entries))];
    attempts.into_iter().flatten().min_by_key(|exercise| exercise.is_any_game())
}

/// With the other versions that were handed in. Whatever goes wrong costs only this row.
fn assess(judge: &Judge, mut entries: Vec<Entry>) -> io::Result<(Assessment, Vec<String>)> {
    entries.extend(files::within_zips(&entries));
    let versions = Versions::of(&entries, catalogue::candidates(judge.exercise));
    let assessment = judge.assess(entries)?;
    let others = versions.besides(assessment.file());
    Ok((assessment, others))
}
