//! Where each platform's sheet has its students and its grades.

use super::hand_in::HandIn;
use crate::grade::points::Points;
use crate::grade::spreadsheet::{Record, Spreadsheet};
use crate::submission::export::Platform;
use crate::submission::names::is_number;

/// Headings in English, Dutch and Norwegian.
const USERNAME: &[&str] = &["username", "gebruikersnaam", "brukernavn"];
const FIRST_NAME: &[&str] = &["first name", "voornaam", "fornavn"];
const LAST_NAME: &[&str] = &["last name", "achternaam", "etternavn"];
const TEAM: &[&str] = &["group", "groep", "gruppe"];
const GRADE: &[&str] = &["grade", "cijfer", "karakter"];
const STATUS: &[&str] = &["status"];

/// What Blackboard calls a column that holds points, and not a percentage, a letter or text.
const BLACKBOARD_POINTS: &[&str] = &["score", "points", "punten", "poeng", "poengsum"];

pub struct Layout {
    pub platform: Platform,
    pub people: Vec<Person>,
    pub columns: Vec<GradeColumn>,
}

/// A student's row.
#[derive(Default)]
pub struct Person {
    /// The row's index among those below the headings.
    pub row: usize,
    /// The id that the platform also puts in its export. Brightspace's sheet does not have that one.
    pub id: Option<String>,
    pub name: String,
    /// A user name, a student number or an e-mail address, by which a folder may be named.
    pub aliases: Vec<String>,
    /// The student's team, if Moodle has the work handed in by teams.
    pub team: Option<String>,
    /// Whether the sheet is in a language in which a column of teams would not be recognised.
    pub is_team_unknown: bool,
    pub hand_in: Option<HandIn>,
}

pub struct GradeColumn {
    pub index: usize,
    /// The heading without what the platform has added to it.
    pub title: String,
    /// The highest grade as the sheet writes it, or an empty string if the column holds no points.
    pub maximum: String,
}

impl Layout {
    pub fn recognise(sheet: &Spreadsheet) -> Option<Self> {
        [canvas, brightspace, blackboard, moodle].iter().find_map(|read| read(sheet))
    }
}

/// Parses a number that a platform has written, which may have a sign between its thousands.
pub fn number(text: &str) -> Option<Points> {
    let mut text = text.replace([' ', '\u{a0}', '\u{202f}'], "");
    if let (Some(point), Some(comma)) = (text.rfind('.'), text.rfind(',')) {
        text = text.replace(if point < comma { '.' } else { ',' }, "");
    }
    Points::parse(&text)
}

fn find(headings: &[&str], names: &[&str]) -> Option<usize> {
    headings.iter().position(|heading| is_one_of(heading, names))
}

fn is_one_of(heading: &str, names: &[&str]) -> bool {
    names.contains(&&*heading.to_lowercase())
}

/// Returns the texts of those of these columns that exist and are not empty.
fn texts(record: &Record, columns: &[Option<usize>]) -> Vec<String> {
    // Brightspace puts a # before its identifiers.
    let texts = columns.iter().flatten().map(|&column| record.text(column).trim_start_matches('#'));
    texts.filter(|text| !text.is_empty()).map(String::from).collect()
}

/// Canvas's headings are English in every language. An assignment's is `Lab 1 (123)`.
fn canvas(sheet: &Spreadsheet) -> Option<Layout> {
    let headings = sheet.headings();
    let (names, id) = match headings[..] {
        ["Student", "ID", ..] => ([Some(0), None], 1),
        ["LastName", "FirstName", "ID", ..] => ([Some(1), Some(0)], 2),
        _ => return None,
    };
    let possible = sheet.rows().iter().find(|row| row.text(0).contains("Points Possible"));
    let column = |(index, heading): (usize, &&str)| {
        let (title, _) =
            heading.strip_suffix(')')?.rsplit_once('(').filter(|it| is_number(it.1))?;
        let maximum = possible.map_or("", |row| row.text(index)).into();
        Some(GradeColumn { index, title: title.trim().into(), maximum })
    };
    let aliases = ["sis user id", "sis login id"].map(|name| find(&headings, &[name]));
    let person = |(row, record): (usize, &Record)| Person {
        row,
        id: Some(record.text(id).into()),
        name: texts(record, &names).join(" "),
        aliases: texts(record, &aliases),
        ..Person::default()
    };
    let students = sheet.rows().iter().enumerate().filter(|(_, row)| !row.text(id).is_empty());
    Some(Layout {
        platform: Platform::Canvas,
        people: students.map(person).collect(),
        columns: headings.iter().enumerate().filter_map(column).collect(),
    })
}

/// An item's heading is `Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>`.
fn brightspace(sheet: &Spreadsheet) -> Option<Layout> {
    let headings = sheet.headings();
    find(&headings, &["end-of-line indicator"])?;
    let column = |(index, heading): (usize, &&str)| {
        let (title, details) = heading.rsplit_once(" Points Grade")?;
        let after = details.split_once("MaxPoints:").map_or("", |(_, after)| after);
        let maximum = after.split([' ', '>']).next().unwrap_or_default().into();
        Some(GradeColumn { index, title: title.into(), maximum })
    };
    let names = [FIRST_NAME, LAST_NAME].map(|names| find(&headings, names));
    let aliases = [USERNAME, &["orgdefinedid"], &["email"]].map(|names| find(&headings, names));
    let person = |(row, record): (usize, &Record)| Person {
        row,
        id: None,
        name: texts(record, &names).join(" "),
        aliases: texts(record, &aliases),
        ..Person::default()
    };
    Some(Layout {
        platform: Platform::Brightspace,
        people: sheet.rows().iter().enumerate().map(person).collect(),
        columns: headings.iter().enumerate().filter_map(column).collect(),
    })
}

/// A column's heading is `Lab 1 [Total Pts: 10 Score] |123`. A calculated one has `up to 10`.
fn blackboard(sheet: &Spreadsheet) -> Option<Layout> {
    let headings = sheet.headings();
    let username = find(&headings, USERNAME)?;
    let column = |(index, heading): (usize, &&str)| {
        let (start, _) = heading.rsplit_once('|').filter(|(_, id)| is_number(id.trim()))?;
        let (title, details) = start.trim_end().strip_suffix(']')?.rsplit_once('[')?;
        let details = details.split_once(':')?.1.trim();
        let (maximum, kind) = details.split_once(' ').unwrap_or((details, "score"));
        number(maximum)?;
        let holds_points = BLACKBOARD_POINTS.contains(&&*kind.to_lowercase());
        let maximum = if holds_points { maximum.into() } else { String::new() };
        Some(GradeColumn { index, title: title.trim().into(), maximum })
    };
    let columns = Vec::from_iter(headings.iter().enumerate().filter_map(column));
    let names = [FIRST_NAME, LAST_NAME].map(|names| find(&headings, names));
    let aliases = [Some(username), find(&headings, &["student id", "student-id"])];
    let person = |(row, record): (usize, &Record)| Person {
        row,
        id: Some(record.text(username).into()),
        name: texts(record, &names).join(" "),
        aliases: texts(record, &aliases),
        ..Person::default()
    };
    let people = sheet.rows().iter().enumerate().map(person).collect();
    (!columns.is_empty()).then_some(Layout { platform: Platform::Blackboard, people, columns })
}

/// Moodle translates every heading, so its worksheet is recognised by its shape. Each row starts
/// with a word and a number, such as `Participant 7`. The grade is followed by the maximum grade,
/// then by text, and later by `Last modified (submission)` and `Last modified (grade)`.
fn moodle(sheet: &Spreadsheet) -> Option<Layout> {
    let (headings, rows) = (sheet.headings(), sheet.rows());
    let has_brackets = |heading: &&str| heading.ends_with([')', '）']);
    let grade_date = headings.iter().rposition(has_brackets)?;
    let first = rows.first()?;
    let column = |index: usize| {
        let maximum = first.text(index + 1);
        let has_shape = |row: &Record| {
            let (grade, after) = (row.text(index), row.text(index + 2));
            (["", "-"].contains(&grade) || number(grade).is_some())
                && row.text(index + 1) == maximum
                && after.starts_with(char::is_alphabetic)
        };
        (number(maximum).is_some() && rows.iter().all(has_shape)).then(|| GradeColumn {
            index,
            title: headings[index].into(),
            maximum: maximum.into(),
        })
    };
    let columns = Vec::from_iter((1..grade_date).filter_map(column));

    // A site's own fields follow the student's name, and may have any heading. Moodle's columns
    // are therefore looked for from the grade outwards.
    let grade = columns.last().map_or(0, |column| column.index);
    let submission_date = (grade..grade_date).find(|&index| has_brackets(&headings[index]));
    let status = (0..grade).rfind(|&index| is_one_of(headings[index], STATUS));
    let team = (status.unwrap_or(0)..grade).find(|&index| is_one_of(headings[index], TEAM));
    let is_team_unknown = team.is_none() && !is_one_of(headings[grade], GRADE);

    let word = first.text(0).trim_end_matches(|sign: char| sign.is_ascii_digit());
    let person = |(row, record): (usize, &Record)| {
        let identifier = record.text(0);
        let id = identifier.strip_prefix(word).filter(|id| !word.is_empty() && is_number(id))?;
        let address = record.texts().take(grade).find(|text| text.contains('@'));
        // With anonymous submissions there is no column of names.
        let name = if status == Some(1) { identifier } else { record.text(1) };
        let [status, team] = [status, team].map(|column| column.map(|index| record.text(index)));
        Some(Person {
            row,
            id: Some(id.into()),
            name: name.into(),
            aliases: address.into_iter().chain([identifier]).map(String::from).collect(),
            team: team.filter(|team| !team.is_empty()).map(String::from),
            is_team_unknown,
            hand_in: submission_date.and_then(|column| HandIn::read(record.text(column), status)),
        })
    };
    let people = rows.iter().enumerate().map(person).collect::<Option<_>>()?;
    Some(Layout { platform: Platform::Moodle, people, columns })
}
