//! `tictactoe grade`: judges a whole class, and writes a sheet, pages and files for the gradebook.

mod cache;
mod choice;
mod csv_output;
mod gradebook;
mod judgement;
mod listing;
mod output_folder;
mod overrides;
mod pages;
mod points;
mod results;
mod row;
mod rubric;
mod sheet;
mod spreadsheet;

use std::sync::{Arc, Mutex, PoisonError};
use std::{io, mem};

use indicatif::ProgressBar;
use noughts_i18n::{Lang, excerpt, say};

use crate::args::GradeArgs;
use crate::assess::{Assessor, accepts};
use crate::error::CheckError;
use crate::exercise::{Exercise, catalogue};
use crate::java::Toolchain;
use crate::report::submission::Report;
use crate::sandbox::{self, parallel};
use crate::setup;
use crate::submission::export::{self, Class, Submission};
use crate::submission::files::{self, Entry};
use crate::submission::language::Language;
use crate::submission::versions::Versions;
use cache::Cache;
use choice::Choice;
use gradebook::Gradebook;
use judgement::Judgement;
use listing::Listing;
use overrides::TEMPLATE;
use results::{Results, Work};
use rubric::Rubric;

/// One student's files, until a thread takes them.
struct Job {
    place: usize,
    cache_key: String,
    /// The language whose tools are needed to judge the files, if any are.
    language: Option<Language>,
    entries: Mutex<Vec<Entry>>,
}

/// Grades the class, and returns the closing message. Warnings go to `notify` before the long wait.
pub fn run(args: &GradeArgs, lang: Lang, notify: fn(String)) -> Result<String, CheckError> {
    if !args.unconfined && !sandbox::can_confine() {
        return Err(CheckError::CannotConfine(None));
    }
    let chosen = args.exercise.open()?;
    let class = read_class(args, chosen.as_ref(), lang, notify)?;
    let (mut students, submissions): (Vec<_>, Vec<_>) = class.into_iter().unzip();
    let choice = Choice::new(chosen, &submissions);
    let change_of_exercise = choice.compare_with_earlier(&args.out, lang)?;
    if args.gradebook.is_some() && !choice.is_established() {
        return Err(CheckError::GradebookNeedsExercise);
    }
    let exercise = choice.exercise().cloned();

    // The teacher's files are read first, so that a mistake in them costs no waiting.
    let rubric = Rubric::new(choice, lang);
    let overrides = overrides::read(&args.out, &students, &rubric, lang, notify)?;
    let open_gradebook = |path| Gradebook::open(path, args, &students, lang);
    let gradebook = args.gradebook.as_deref().map(open_gradebook).transpose()?;
    if let Some(gradebook) = &gradebook {
        gradebook.add_dates(&mut students);
    }

    let cache = Cache::open(args, exercise.as_deref(), lang);
    let job = |(place, entries): (usize, Vec<Entry>)| Job {
        place,
        cache_key: cache.key(&entries),
        language: language(&entries).filter(|&it| accepts(exercise.as_ref(), it)),
        entries: Mutex::new(entries),
    };
    let jobs = Vec::from_iter(submissions.into_iter().enumerate().map(job));
    let (unchanged, pending): (Vec<&Job>, Vec<&Job>) =
        jobs.iter().partition(|job| cache.get(&job.cache_key).is_some());
    // A missing tool is fatal only if nobody can be judged, so the whole class's are looked for.
    let needs_tools = pending.iter().any(|job| job.language.is_some());
    let languages =
        if needs_tools { jobs.iter().filter_map(|job| job.language).collect() } else { Vec::new() };

    let (results, about_upload) = setup::with_tools(&languages, args.limits.timeout, |tools| {
        match tools.unconfined() {
            Some(_) if args.unconfined => notify(say!(lang, "not-confined")),
            Some(language) => return Ok(Err(CheckError::CannotConfine(Some(language)))),
            None => {}
        }
        let students = students.into_iter().zip(overrides);
        let results = match Results::prepare(args, students, rubric, gradebook, lang, notify) {
            Ok(results) => results,
            Err(write_error) => return Ok(Err(CheckError::CannotSave(write_error))),
        };
        tools.java().map_or(Ok(()), Toolchain::compile_harness)?;
        let hints = &args.exercise.hints;
        let assessor =
            Assessor { tools, exercise: exercise.as_ref(), hints, all_games: false, jobs: 1 };
        let grade = |job: &Job| {
            let mut entries =
                mem::take(&mut *job.entries.lock().unwrap_or_else(PoisonError::into_inner));
            entries.extend(files::within_zips(&entries));
            let mut listings = Listing::all(&entries);
            let judgement = match cache.get(&job.cache_key) {
                Some(judgement) => judgement.clone(),
                None => judge(&assessor, entries, exercise.as_deref(), lang)?,
            };
            listing::fit_on_page(&mut listings, judgement.file.as_deref());
            results.add(job.place, Work { cache_key: job.cache_key.clone(), judgement, listings });
            Ok(())
        };
        let progress = ProgressBar::new(jobs.len() as u64);
        parallel::map(&jobs, args.limits.jobs(), &progress, || true, grade)?;
        Ok(results.finish().map(|messages| (results, messages)).map_err(CheckError::CannotSave))
    })??;

    for row in results.rows().iter().filter(|row| row.judgement.is_over_quota) {
        notify(format!("{}: {}", excerpt(&row.student.name), row.judgement.summary));
    }
    let summary = summary(&results, unchanged.len(), lang);
    let lines = change_of_exercise.into_iter().chain([summary]).chain(about_upload);
    Ok(Vec::from_iter(lines).join("\n"))
}

/// Reads the exports, and joins them into one class.
fn read_class(
    args: &GradeArgs,
    chosen: Option<&Arc<Exercise>>,
    lang: Lang,
    notify: fn(String),
) -> Result<Vec<Submission>, CheckError> {
    let mut class = Vec::new();
    for path in &args.exports {
        let unclear = |error| CheckError::Export(path.clone(), error);
        let entries = setup::read(path, Some(&args.out))?;
        let Class { students, lacks_ids } =
            export::class(entries, catalogue::candidates(chosen)).map_err(unclear)?;
        if lacks_ids {
            notify(say!(lang, "info-lacks-ids"));
        }
        export::join(&mut class, students).map_err(unclear)?;
    }
    Ok(class)
}

fn summary(results: &Results, unchanged: usize, lang: Lang) -> String {
    let rows = results.rows();
    let passed = rows.iter().filter(|row| row.judgement.has_passed()).count();
    let not_judged = rows.iter().filter(|row| row.is_not_judged()).count();
    let waiting = rows.iter().filter(|row| row.awaits_marks()).count();
    let overridden = rows.iter().filter(|row| !row.teacher.is_empty()).count();
    let [sheet, overview] = results.summaries().map(|path| excerpt(path.display()));
    let lines = [
        Some(results.rubric().choice.in_words(lang)),
        Some(say!(lang, "graded", students = rows.len(), passed, sheet, overview)),
        (unchanged > 0).then(|| say!(lang, "graded-unchanged", count = unchanged)),
        (overridden > 0).then(|| say!(lang, "graded-overridden", count = overridden)),
        (not_judged > 0).then(|| say!(lang, "graded-in-part", count = not_judged)),
        (waiting > 0)
            .then(|| say!(lang, "graded-awaiting-marks", count = waiting, template = TEMPLATE)),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// Returns a submission's language. Its zips are opened again for judging, so that few are in
/// memory at once.
fn language(entries: &[Entry]) -> Option<Language> {
    files::language(entries).into_iter().chain(files::language(&files::within_zips(entries))).min()
}

/// Judges one student. This fails only if the whole run is interrupted.
fn judge(
    assessor: &Assessor,
    entries: Vec<Entry>,
    exercise: Option<&Exercise>,
    lang: Lang,
) -> io::Result<Judgement> {
    let versions = Versions::of(&entries, catalogue::candidates(assessor.exercise));
    let assessment = &assessor.assess(entries)?;
    let others = &versions.besides(assessment.file());
    let report = Report { assessment, others, is_confined: assessor.tools.is_confined(), lang };
    Ok(Judgement::new(&report, exercise))
}
