//! Dodona's exports. Each has one file for a student and an exercise, whose path holds the
//! student's name either first or last: `[series/]exercise/Name.java` or `Name/[series/]exercise.java`.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::error::{ExportError, seen};
use super::item::{Item, Owner, mostly, names_at};
use super::student::Platform;
use crate::submission::files::{Content, DODONA_INFO};
use crate::submission::language::{Language, has_ending};
use crate::submission::names::{self, is_number, is_person, is_slug, unnumbered};

/// Where in a path the student's name stands.
#[derive(Clone, Copy)]
pub enum Grouping {
    ByStudent,
    ByExercise,
}

/// The owner and the date of each file, by its path in the export, as `info.csv` has it.
#[derive(Default)]
pub struct Info {
    /// The number of folders above `info.csv`.
    depth: usize,
    owners: HashMap<String, Owner>,
    dates: HashMap<String, String>,
    grouping: Option<Grouping>,
}

struct InfoRow {
    path: String,
    owner: Owner,
    date: Option<String>,
}

impl Info {
    /// Reads `info.csv`. Returns `None` if it is missing or empty.
    pub fn read(items: &[Item]) -> Option<Self> {
        let file = info_file(items)?;
        let Content::Text(bytes) = &file.entry.content else { return None };
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let folder = file.origin.strip_suffix(DODONA_INFO)?;
        // A spreadsheet may have saved it again, with its own separator.
        let rows = [b',', b';', b'\t'].into_iter().find_map(|separator| rows(&text, separator));
        let mut info = Self { depth: file.entry.path.len() - 1, ..Self::default() };
        for InfoRow { path, owner, date } in rows.unwrap_or_default() {
            if path.starts_with(&format!("{}/", owner.name)) {
                info.grouping = Some(Grouping::ByStudent);
            }
            info.grouping.get_or_insert(Grouping::ByExercise);
            info.dates.extend(date.map(|date| (format!("{folder}{path}"), date)));
            info.owners.insert(format!("{folder}{path}"), owner);
        }
        info.grouping.take_if(|_| !items.iter().any(|item| info.owners.contains_key(&item.origin)));
        (!text.trim().is_empty()).then_some(info)
    }

    pub fn grouping(&self) -> Option<Grouping> {
        self.grouping
    }

    /// Makes each path start where `info.csv` lies.
    pub fn enter(&self, items: &mut Vec<Item>) {
        items.retain(|item| item.entry.path.len() > self.depth);
        items.iter_mut().for_each(|item| drop(item.entry.path.drain(..self.depth)));
    }
}

/// Finds the export's `info.csv`, which lies above all the code. Any other is a student's own file.
fn info_file(items: &[Item]) -> Option<&Item> {
    items.iter().filter(|item| item.name() == DODONA_INFO).find(|file| {
        let folder = &file.entry.path[..file.entry.path.len() - 1];
        items.iter().all(|item| !item.is_code() || item.entry.path.starts_with(folder))
    })
}

/// Parses the rows. Returns `None` if no row names the columns.
fn rows(text: &str, separator: u8) -> Option<Vec<InfoRow>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let (path, id, name, date) = records.find_map(|heads| {
        let column = |name: &str| heads.iter().position(|head| head.eq_ignore_ascii_case(name));
        Some((column("filename")?, column("id")?, column("full_name")?, column("created_at")))
    })?;
    let row = |row: csv::StringRecord| {
        let filled = |column| row.get(column).filter(|text| !text.is_empty()).map(String::from);
        let owner = Owner::on(Platform::Dodona, row.get(name)?, row.get(id)?);
        Some(InfoRow { path: filled(path)?, owner, date: date.and_then(filled) })
    };
    Some(records.filter_map(row).collect())
}

/// With history, a folder of `<id>.java` stands in each file's place. The highest id is the latest.
pub fn keep_latest(items: &mut Vec<Item>) {
    let id = |item: &Item| {
        let (id, _) = item.name().split_once('.').filter(|_| item.entry.path.len() > 1)?;
        id.parse::<u64>().ok().filter(|_| is_number(id) && !item.is_folder())
    };
    let folder = |item: &Item| item.entry.path[..item.entry.path.len() - 1].to_vec();
    let mut tries: BTreeMap<Vec<String>, Vec<u64>> = BTreeMap::new();
    for item in items.iter() {
        if let Some(id) = id(item) {
            tries.entry(folder(item)).or_default().push(id);
        }
    }
    let numbered = items.iter().filter(|item| item.is_code() && id(item).is_some()).count();
    let others =
        items.iter().filter(|item| item.is_code() && id(item).is_none() && !item.entry.is_empty());
    // Files may also be named by students' numbers, in one folder or in a folder for each group.
    let is_deep = tries.keys().all(|path| path.len() > 1);
    let is_named = tries.keys().flatten().any(|name| is_person(name));
    let is_history = numbered > others.count()
        && ([tries.len() > 1, is_deep, is_named].iter().filter(|&&sign| sign).count() > 1
            || info_file(items).is_some());
    if !is_history {
        return;
    }
    // Dodona puts no folder among the tries, so one that is there was added by hand.
    items.retain(|item| {
        let path = &item.entry.path;
        !(1..path.len() - 1)
            .any(|end| tries.contains_key(&path[..end]) && names::is_copy(&path[end]))
    });
    items.retain_mut(|item| {
        let Some(id) = id(item) else { return !item.is_folder() };
        let (mut path, ending) = (folder(item), ending(item.name()).to_owned());
        let ids = &tries[&path];
        path.last_mut().into_iter().for_each(|name| name.push_str(&ending));
        (item.entry.path, item.tries) = (path, ids.len());
        ids.iter().all(|&other| other <= id)
    });
}

/// Tells from the names alone whether this is an export of several exercises.
pub fn grouping(items: &[Item]) -> Option<Grouping> {
    let code: Vec<&Item> = items.iter().filter(|item| item.is_code()).collect();
    if code.iter().any(|item| item.entry.path.len() == 1 || has_ending(item.name(), "zip")) {
        return None;
    }
    let (firsts, lasts) =
        (names_at(0, code.clone()), code.iter().map(|item| item.name()).collect());
    // Students with a folder each may have put their names on their files.
    let is_one_each = code.len() == firsts.len() && code.len() == BTreeSet::len(&lasts);
    if mostly(&lasts, is_person) && !mostly(&firsts, is_person) && !is_one_each {
        return Some(Grouping::ByExercise);
    }
    // No class has a name in lower case, and no module one with a hyphen.
    let is_exercise = |item: &&Item| {
        item.name().contains('-') || Language::of(item.name()) == Some(Language::Java)
    };
    let exercises: Vec<&Item> = code.iter().copied().filter(is_exercise).collect();
    let has_several = exercises.len() > names_at(0, exercises.clone()).len();
    let are_slugs = code.iter().all(|item| item.entry.path[1..].iter().all(|name| is_slug(name)));
    let has_history = code.iter().any(|item| !item.origin.ends_with(item.name()));
    (mostly(&firsts, is_person) && (has_history || has_several && are_slugs))
        .then_some(Grouping::ByStudent)
}

/// Everyone in the export, with their file for the exercise that is ours, if they have one.
pub fn by_owner(
    mut items: Vec<Item>,
    grouping: Grouping,
    info: &Info,
) -> Result<BTreeMap<Owner, Vec<Item>>, ExportError> {
    items.retain(|item| !item.is_folder() && (item.entry.path.len() > 1 || item.is_code()));
    let places: Vec<_> = items.iter().map(|item| place(item, grouping)).collect();
    let exercise = our_exercise(items.iter().zip(&places).map(|(item, (_, at))| (item, &at[..])))?;
    let known: HashMap<&String, &Owner> = (items.iter().zip(&places))
        .filter_map(|(item, (student, _))| Some((student, info.owners.get(&item.origin)?)))
        .collect();
    let mut all: BTreeMap<Owner, Vec<Item>> = BTreeMap::new();
    let has_handed_in: HashSet<&String> = (items.iter().zip(&places))
        .filter(|(item, (_, at))| *at == exercise && !item.entry.is_empty())
        .map(|(_, (student, _))| student)
        .collect();
    for (mut item, (student, at)) in items.into_iter().zip(&places) {
        let unknown = || Owner::named(student);
        let own =
            all.entry(known.get(student).copied().cloned().unwrap_or_else(unknown)).or_default();
        if at == exercise.as_str() {
            item.entry.path = vec![item.name().into()];
            item.upload.date = info.dates.get(&item.origin).cloned();
            own.push(item);
        } else if !has_handed_in.contains(student)
            && !item.entry.is_empty()
            && (item.is_solution || names::names_the_game(at))
        {
            // It may be meant for this exercise, so it is named for the teacher, but not judged.
            item.entry.content = Content::Other;
            own.push(item);
        }
    }
    Ok(all)
}

/// Returns the names of the student and the exercise in an item's path.
fn place(item: &Item, grouping: Grouping) -> (String, String) {
    let (mut names, name) =
        (Vec::from_iter(item.entry.path.iter().map(String::as_str)), item.name());
    names.pop();
    names.push(&name[..name.len() - ending(name).len()]);
    let student = match grouping {
        Grouping::ByStudent => names.remove(0),
        Grouping::ByExercise => names.remove(names.len() - 1),
    };
    (student.into(), names.join("/"))
}

/// Someone without a name is called `n/a`, which reads as a folder and a file.
pub fn join_nameless(items: &mut Vec<Item>) {
    let is_nameless = |two: &[String]| two[0] == "n" && unnumbered(names::stem(&two[1])) == "a";
    let mut folders = BTreeSet::new();
    for Item { entry, .. } in items.iter_mut() {
        if let Some(place) = entry.path.windows(2).position(is_nameless) {
            folders.insert(entry.path[..=place].to_vec());
            entry.path[place] = format!("n/{}", entry.path.remove(place + 1));
        }
    }
    items.retain(|item| !folders.contains(&item.entry.path));
}

/// Returns the exercise that has most of the solutions. Console games cannot be recognised without
/// running them, so for those it is the one named after the game.
fn our_exercise<'a>(
    files: impl Iterator<Item = (&'a Item, &'a str)> + Clone,
) -> Result<String, ExportError> {
    let mut solutions: BTreeMap<&str, usize> = BTreeMap::new();
    let has_code = files.clone().any(|(item, _)| item.is_code());
    for (item, exercise) in files.filter(|(item, _)| item.is_code() || !has_code) {
        *solutions.entry(exercise).or_default() += usize::from(item.is_solution);
    }
    let most = solutions.values().copied().max().unwrap_or(0);
    let mut likely: BTreeSet<&str> = solutions
        .into_iter()
        .filter(|&(_, count)| 2 * count >= most)
        .map(|(name, _)| name)
        .collect();
    if most == 0 && likely.iter().any(|name| names::names_the_game(name)) {
        likely.retain(|name| names::names_the_game(name));
    }
    match likely.len() {
        0 | 1 => Ok(likely.into_iter().collect()),
        _ => Err(ExportError::SeveralExercises(seen(likely))),
    }
}

/// Returns a name's extension, including the dot.
fn ending(name: &str) -> &str {
    name.rfind('.').map_or("", |place| &name[place..])
}
