//! `tictactoe grade`: judges a whole class, and writes a sheet and pages.

mod output_folder;
mod pages;
mod results;
mod row;
mod sheet;

use std::sync::{Arc, Mutex, PoisonError};
use std::{io, mem};

use indicatif::ProgressBar;
use noughts_i18n::{Lang, excerpt, say};

use crate::args::GradeArgs;
use crate::assess::{Assessment, Assessor, accepts, attempted_exercise, common_exercise};
use crate::error::CheckError;
use crate::exercise::{Exercise, catalogue};
use crate::java::Toolchain;
use crate::sandbox::{self, parallel};
use crate::score::Score;
use crate::setup;
use crate::submission::export::{self, Class};
use crate::submission::files::{self, Entry};
use crate::submission::language::Language;
use crate::submission::versions::Versions;
use results::Results;

/// Grades the class, and returns the closing message. Warnings go to `notify` before the long wait.
pub fn run(args: &GradeArgs, lang: Lang, notify: fn(String)) -> Result<String, CheckError> {
    if !args.unconfined && !sandbox::can_confine() {
        return Err(CheckError::CannotConfine(None));
    }
    let exercise = args.exercise.open()?;
    let entries = setup::read(&args.export, Some(&args.out))?;
    let Class { students, lacks_ids } =
        export::class(entries, catalogue::candidates(exercise.as_ref()))
            .map_err(|unclear| CheckError::Export(args.export.clone(), unclear))?;
    if lacks_ids {
        notify(say!(lang, "info-lacks-ids"));
    }
    let (students, submissions): (Vec<_>, Vec<_>) = students.into_iter().unzip();
    let exercise = exercise.or_else(|| {
        let attempts: Vec<_> = submissions.iter().filter_map(|entries| attempt(entries)).collect();
        common_exercise(&attempts)
    });
    let languages = submissions.iter().filter_map(|entries| language(entries));
    let languages: Vec<_> = languages.filter(|&it| accepts(exercise.as_ref(), it)).collect();
    let submissions: Vec<_> = submissions.into_iter().map(Mutex::new).enumerate().collect();

    let results = setup::with_tools(&languages, args.limits.timeout, |tools| {
        match tools.unconfined() {
            Some(_) if args.unconfined => notify(say!(lang, "not-confined")),
            Some(language) => return Ok(Err(CheckError::CannotConfine(Some(language)))),
            None => {}
        }
        let results = match Results::prepare(args, students, tools.is_confined(), lang, notify) {
            Ok(results) => results,
            Err(write_error) => return Ok(Err(CheckError::CannotSave(write_error))),
        };
        tools.java().map_or(Ok(()), Toolchain::compile_harness)?;
        let (exercise, hints) = (exercise.as_ref(), &args.exercise.hints);
        let assessor = Assessor { tools, exercise, hints, all_games: false, jobs: 1 };
        let grade = |(place, entries): &(usize, Mutex<Vec<Entry>>)| {
            let entries = mem::take(&mut *entries.lock().unwrap_or_else(PoisonError::into_inner));
            let (assessment, others) = assess(&assessor, entries)?;
            results.add(*place, assessment, others);
            Ok(())
        };
        let progress = ProgressBar::new(submissions.len() as u64);
        parallel::map(&submissions, args.limits.jobs(), &progress, || true, grade)?;
        Ok(results.finish().map(|()| results).map_err(CheckError::CannotSave))
    })??;

    let rows = results.rows();
    for row in &rows {
        if let Assessment::OverQuota(_) = row.report.assessment {
            notify(format!("{}: {}", excerpt(&row.student.name), row.report.summary()));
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

/// Returns a submission's language. Its zips are opened again for judging, so that few are in
/// memory at once.
fn language(entries: &[Entry]) -> Option<Language> {
    files::language(entries).into_iter().chain(files::language(&files::within_zips(entries))).min()
}

fn attempt(entries: &[Entry]) -> Option<Arc<Exercise>> {
    let attempts = [attempted_exercise(entries), attempted_exercise(&files::within_zips(entries))];
    attempts.into_iter().flatten().min_by_key(|exercise| exercise.is_any_game())
}

/// Judges one student, and also returns the other versions that they handed in. An error only
/// affects this student.
fn assess(assessor: &Assessor, mut entries: Vec<Entry>) -> io::Result<(Assessment, Vec<String>)> {
    entries.extend(files::within_zips(&entries));
    let versions = Versions::of(&entries, catalogue::candidates(assessor.exercise));
    let assessment = assessor.assess(entries)?;
    let others = versions.besides(assessment.file());
    Ok((assessment, others))
}
