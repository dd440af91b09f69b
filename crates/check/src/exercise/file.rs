//! Reads an exercise's TOML, and refuses whatever could not be judged as it is written.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::value::{Error as ValueError, StrDeserializer};
use toml::Spanned;

use super::board::{CellNumbering, MarkType, Marks, Order, Template};
use super::definition::{Aspect, CodeLanguage, Criterion, Exercise, ManualCriterion, Texts};
use super::role::Role;

/// The columns that `grades.csv` has before those of the criteria.
const RESERVED_NAMES: [&str; 5] = ["student", "status", "score", "id", "file"];

/// Its other columns. Released files may use these names, so only `by-hand` criteria cannot.
const LATER_COLUMNS: [&str; 5] = ["date", "late", "checker_score", "overridden", "remark"];

/// Unless the file says otherwise, a slip costs the total divided by this.
const SLIPS_IN_TOTAL: u32 = 20;

pub struct Error {
    pub line: usize,
    pub problem: Problem,
}

pub enum Problem {
    /// In the words of the TOML library: bad syntax, or a key or value that is not known.
    Toml(String),
    NotUtf8,
    Missing(&'static str),
    NotOneLine,
    NotAJavaName,
    NotAMarkType,
    ReservedName,
    BadMark,
    SameMarks,
    BadFirstNumber,
    BadDrawing,
    BadPlaceholder,
    RoleTwice,
    OnlyMovesAreVoid,
    OnlyByHandIsDescribed,
    ClassAndAnyGame,
    ClassAndFunctions,
    FunctionsWithEnum,
    NoMover,
    TurnWithoutMove,
    NoPoints,
}

/// A problem, and the byte at which it is.
type Located<T> = Result<T, (usize, Problem)>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct ExerciseFile {
    name: Spanned<String>,
    class: Option<Spanned<String>>,
    slip: Option<u16>,
    #[serde(default)]
    not_judged: Vec<Aspect>,
    marks: Option<MarksTable>,
    cells: Option<CellsTable>,
    texts: Option<Spanned<TextsTable>>,
    criteria: Spanned<BTreeMap<Spanned<String>, CriterionTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MarksTable {
    r#type: Spanned<String>,
    first: Spanned<String>,
    second: Spanned<String>,
    empty: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CellsTable {
    order: Order,
    from: Spanned<i8>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct TextsTable {
    board: Option<Spanned<String>>,
    prompt: Option<Spanned<String>>,
    win: Option<Spanned<String>>,
    draw: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CriterionTable {
    role: WrittenRole,
    points: u16,
    #[serde(default)]
    void: bool,
    description: Option<Spanned<String>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
enum WrittenRole {
    Checked(Role),
    ByHand,
}

impl TryFrom<String> for WrittenRole {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if name == "by-hand" {
            return Ok(Self::ByHand);
        }
        let role = Role::deserialize(StrDeserializer::<ValueError>::new(&name));
        role.map(Self::Checked).map_err(|expected_one_of| format!("{expected_one_of}, `by-hand`"))
    }
}

pub fn parse(source: &str) -> Result<Exercise, Error> {
    let file = toml::from_str::<ExerciseFile>(source).map_err(|error| {
        (error.span().map_or(0, |span| span.start), Problem::Toml(error.message().into()))
    });
    let exercise = file.and_then(|file| file.exercise(source));
    // A comment may be in any encoding, but a garbled text would fail every student.
    let garbled = source.match_indices(char::REPLACEMENT_CHARACTER).find(|(place, _)| {
        !source[..*place].rsplit('\n').next().is_some_and(|line| line.trim().starts_with('#'))
    });
    garbled.map_or(exercise, |(place, _)| Err((place, Problem::NotUtf8))).map_err(
        |(place, problem)| {
            let line = source.bytes().take(place).filter(|&byte| byte == b'\n').count() + 1;
            Error { line, problem }
        },
    )
}

/// Returns the value if it `holds`, and otherwise the `problem` at its position.
fn checked<T>(value: Spanned<T>, holds: impl Fn(&T) -> bool, problem: Problem) -> Located<T> {
    if holds(value.get_ref()) { Ok(value.into_inner()) } else { Err((value.span().start, problem)) }
}

fn is_java_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

fn is_one_line(text: &str) -> bool {
    !text.trim().is_empty() && !text.contains(char::is_control)
}

impl ExerciseFile {
    fn exercise(self, source: &str) -> Located<Exercise> {
        let (marks, cells) =
            (self.marks.map(marks).transpose()?, self.cells.map(cells).transpose()?);
        let class = self
            .class
            .map(|it| checked(it, |it| is_java_name(it), Problem::NotAJavaName))
            .transpose()?;
        let (at_criteria, lacks) =
            (self.criteria.span().start, [class.is_none(), marks.is_none(), cells.is_none()]);
        let has_functions = (self.criteria.get_ref().values())
            .any(|it| matches!(it.role, WrittenRole::Checked(role) if role.is_function()));
        // A function's move indexes the board's lists.
        let from = if has_functions { 0 } else { 1 };
        let cells = cells.unwrap_or(CellNumbering { order: Order::RowFirst, from });
        let name = checked(self.name, |name| is_one_line(name), Problem::NotOneLine)?;
        let (criteria, by_hand) = criteria(self.criteria, cells)?;
        let mut exercise = Exercise {
            name,
            source: source.into(),
            class: class.unwrap_or_default(),
            language: if has_functions { CodeLanguage::Python } else { CodeLanguage::Java },
            marks: marks.unwrap_or_else(|| Marks {
                kind: MarkType::String,
                names: ["X", "O"].map(String::from),
                empty: None,
            }),
            cells,
            drawing: Template::BARE,
            texts: Texts::default(),
            criteria,
            by_hand,
            minor_mistake_cost: 0,
            not_judged: self.not_judged,
        };
        let default_slip = (exercise.total_points() / SLIPS_IN_TOTAL).max(1);
        exercise.minor_mistake_cost = self.slip.map_or(default_slip, u32::from);
        if has_functions && matches!(exercise.marks.kind, MarkType::Enum(_)) {
            return Err((at_criteria, Problem::FunctionsWithEnum));
        } else if !exercise.has_class() {
            return Ok(exercise);
        }
        if let Some((key, _)) =
            ["class", "[marks]", "[cells]"].into_iter().zip(lacks).find(|it| it.1)
        {
            return Err((at_criteria, Problem::Missing(key)));
        } else if exercise.movers().next().is_none() {
            return Err((at_criteria, Problem::NoMover));
        }
        let at_texts = self.texts.as_ref().map_or(at_criteria, |texts| texts.span().start);
        let texts = self.texts.map(Spanned::into_inner).unwrap_or_default();
        let required = |text: Option<_>, key| text.ok_or((at_texts, Problem::Missing(key)));
        if exercise.has(Role::Drawing) || exercise.has_fixed_game() {
            exercise.drawing = drawing(required(texts.board, "texts.board")?)?;
        }
        if exercise.has_fixed_game() {
            exercise.texts = Texts {
                prompt: line(required(texts.prompt, "texts.prompt")?, "{player}")?,
                win: line(required(texts.win, "texts.win")?, "{player}")?,
                draw: line(required(texts.draw, "texts.draw")?, "")?,
            };
        }
        Ok(exercise)
    }
}

fn marks(table: MarksTable) -> Located<Marks> {
    let at_type = table.r#type.span().start;
    let kind = match &checked(table.r#type, |it| is_java_name(it), Problem::NotAJavaName)?[..] {
        "char" if table.empty.is_none() => return Err((at_type, Problem::Missing("marks.empty"))),
        "char" => MarkType::Char,
        "String" => MarkType::String,
        name if ["char", "character", "string", "str", "int"].contains(&&*name.to_lowercase()) => {
            return Err((at_type, Problem::NotAMarkType));
        }
        name => MarkType::Enum(name.into()),
    };
    let fits_the_type = |mark: &String| match kind {
        MarkType::Char => mark.len() == 1 && !mark.contains(char::is_control),
        MarkType::String => !mark.is_empty() && !mark.contains(char::is_control),
        MarkType::Enum(_) | MarkType::Constants => is_java_name(mark),
    };
    let mut seen: Vec<String> = Vec::new();
    let mut mark = |mark: Spanned<String>, is_of_player: bool| {
        let is_word = mark.get_ref().chars().all(|letter| letter.is_ascii_alphabetic());
        let is_new = !seen.iter().any(|other| other.eq_ignore_ascii_case(mark.get_ref()));
        let is_valid = fits_the_type(mark.get_ref()) && (is_word || !is_of_player);
        seen.push(mark.get_ref().clone());
        checked(
            mark,
            |_| is_valid && is_new,
            if is_valid { Problem::SameMarks } else { Problem::BadMark },
        )
    };
    let names = [mark(table.first, true)?, mark(table.second, true)?];
    let empty = table.empty.map(|empty| mark(empty, false)).transpose()?;
    Ok(Marks { kind, names, empty })
}

fn cells(CellsTable { order, from }: CellsTable) -> Located<CellNumbering> {
    Ok(CellNumbering {
        order,
        from: checked(from, |from| matches!(from, 0 | 1), Problem::BadFirstNumber)?,
    })
}

fn drawing(board: Spanned<String>) -> Located<Template> {
    let text = board.get_ref().replace("\r\n", "\n");
    let is_text = !text.contains(|sign: char| sign.is_control() && !"\n\t".contains(sign));
    let template = Template::new(text.trim_end_matches('\n')).filter(|_| is_text);
    template.ok_or((board.span().start, Problem::BadDrawing))
}

/// A misspelt `placeholder` would be asked of every student as it stands.
fn line(text: Spanned<String>, placeholder: &str) -> Located<String> {
    if text.get_ref().replace(placeholder, "").contains(['{', '}']) {
        return Err((text.span().start, Problem::BadPlaceholder));
    }
    checked(text, |text| is_one_line(text), Problem::NotOneLine)
}

/// Validates the criteria, and returns them in the order of the file.
fn criteria(
    table: Spanned<BTreeMap<Spanned<String>, CriterionTable>>,
    cells: CellNumbering,
) -> Located<(Vec<Criterion>, Vec<ManualCriterion>)> {
    let start = table.span().start;
    let mut entries = Vec::from_iter(table.into_inner());
    entries.sort_by_key(|(name, _)| name.span().start);
    let has_move = entries.iter().any(|(_, entry)| entry.role == WrittenRole::Checked(Role::Move));
    let mut criteria: Vec<Criterion> = Vec::new();
    let mut by_hand = Vec::new();
    for (name, CriterionTable { role, points, void, description }) in entries {
        let (place, name) = (name.span().start, name.into_inner());
        if !is_java_name(&name) {
            return Err((place, Problem::NotAJavaName));
        } else if RESERVED_NAMES.contains(&&*name) {
            return Err((place, Problem::ReservedName));
        }
        let WrittenRole::Checked(role) = role else {
            if void {
                return Err((place, Problem::OnlyMovesAreVoid));
            } else if LATER_COLUMNS.contains(&&*name) {
                return Err((place, Problem::ReservedName));
            }
            let description = description
                .map(|text| checked(text, |text| is_one_line(text), Problem::NotOneLine))
                .transpose()?;
            by_hand.push(ManualCriterion { name, weight: points.into(), description });
            continue;
        };
        let mixes = |other: &Criterion| other.role.is_of_any_game() != role.is_of_any_game();
        let problems = [
            (criteria.iter().any(|other| other.role == role), Problem::RoleTwice),
            (criteria.iter().any(mixes), Problem::ClassAndAnyGame),
            (
                criteria.iter().any(|it| it.role.is_function() != role.is_function()),
                Problem::ClassAndFunctions,
            ),
            (void && !matches!(role, Role::Move | Role::PutMark), Problem::OnlyMovesAreVoid),
            (description.is_some(), Problem::OnlyByHandIsDescribed),
            (role == Role::Turn && !has_move, Problem::TurnWithoutMove),
        ];
        if let Some((_, problem)) = problems.into_iter().find(|(is_so, _)| *is_so) {
            return Err((place, problem));
        }
        criteria.push(Criterion {
            id: name.clone(),
            name,
            role,
            weight: points.into(),
            is_void: void,
            cells,
        });
    }
    if criteria.iter().all(|criterion| criterion.weight == 0) {
        return Err((start, Problem::NoPoints));
    }
    Ok((criteria, by_hand))
}
