//! `tictactoe grade`: judges a whole class, and writes a sheet and pages.

mod pages;
mod roster;
mod sheet;

use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;
use noughts_words::{Lang, excerpt, say};

use super::handin::files;
use super::report::submission::Report;
use super::run::parallel;
use super::setup;
use super::submission::{Assessment, Judge};
use super::words::Words;
use crate::args::GradeArgs;
use crate::failure::{Failure, Unwritten};

const SHEET: &str = "grades.csv";

/// Returns what to say at the end. A warning is given to `tell` before the long wait.
pub fn run(args: &GradeArgs, lang: Lang, tell: fn(String)) -> Result<String, Failure> {
    let (words, out) = (Words(lang), &args.out);
    let students = roster::students(setup::read(&args.export, Some(out))?);
    if students.is_empty() {
        return Err(Failure::NoStudents(args.export.clone()));
    }
    let languages: Vec<_> =
        students.iter().filter_map(|student| files::language(&student.entries)).collect();
    let (names, hand_ins): (Vec<_>, Vec<_>) =
        students.into_iter().map(|student| (student.name, Mutex::new(student.entries))).unzip();
    let page_names = pages::file_names(&names);
    // Better now than after all the work.
    refuse_other_files(out, &page_names).map_err(Failure::CannotSave)?;

    let (assessments, is_confined) = setup::with_tools(&languages, args.pace.timeout, |tools| {
        if !tools.is_confined() {
            tell(say!(words, "not-confined"));
        }
        let (is_console, hints) = (args.exercise.is_console(), &args.exercise.hints);
        let judge = Judge { tools, is_console, hints, all_games: false, jobs: 1 };
        let assess = |hand_in: &Mutex<_>| {
            let entries =
                std::mem::take(&mut *hand_in.lock().unwrap_or_else(PoisonError::into_inner));
            judge.assess(entries)
        };
        let progress = ProgressBar::new(hand_ins.len() as u64);
        Ok((
            parallel::map(&hand_ins, args.pace.jobs(), &progress, || true, assess)?,
            tools.is_confined(),
        ))
    })?;

    let report = |assessment| Report { assessment, is_confined, words };
    let rows: Vec<_> = names
        .iter()
        .zip(&page_names)
        .zip(&assessments)
        .map(|((name, page), assessment)| pages::Row { name, page, report: report(assessment) })
        .collect();
    let own_pages = rows.iter().map(|row| (row.page, pages::feedback(row).into_bytes()));
    let graded: Vec<(&String, &Assessment)> = names.iter().zip(&assessments).collect();
    let summaries = [
        (pages::OVERVIEW, pages::overview(&rows, is_confined, words).into_bytes()),
        (SHEET, sheet::write(&graded, args.separator)?),
    ];
    for (name, contents) in summaries.into_iter().chain(own_pages) {
        let path = out.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(out))
            .and_then(|()| fs::write(&path, contents));
        written.map_err(Unwritten::at(&path)).map_err(Failure::CannotSave)?;
    }
    let passed = assessments.iter().filter(|assessment| assessment.has_passed()).count();
    let [sheet, overview] = [SHEET, pages::OVERVIEW].map(|name| excerpt(out.join(name).display()));
    Ok(say!(words, "graded", students = assessments.len(), passed, sheet, overview))
}

/// The results of an earlier run are replaced, and no other file is.
fn refuse_other_files(out: &Path, page_names: &[String]) -> Result<(), Unwritten> {
    let is_ours =
        fs::read_to_string(out.join(pages::OVERVIEW)).is_ok_and(|page| page.contains(pages::MARK));
    let mut paths = [SHEET, pages::OVERVIEW]
        .into_iter()
        .chain(page_names.iter().map(String::as_str))
        .map(|name| out.join(name));
    match paths.find(|path| !is_ours && path.symlink_metadata().is_ok()) {
        Some(path) => Err(Unwritten::InTheWay(path)),
        None => fs::create_dir_all(out).map_err(Unwritten::at(out)),
    }
}
