//! The courses, as read from the files in `courses/`. docs/courses.md describes those.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use noughts_game::coach::rule_of_thumb;
use noughts_game::{Cell, Coords, Game, Player, Position, Rules};
use noughts_i18n::Lang;
use serde::Deserialize;

const FILES: [&str; 3] = [
    include_str!("../courses/tic-tac-toe.toml"),
    include_str!("../courses/ultimate.toml"),
    include_str!("../courses/five-in-a-row.toml"),
];

/// In a task's board, this marks a cell that is a right answer.
const ANSWER: char = '*';

static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
    FILES.iter().map(|file| Course::read(file).expect("a test reads every course")).collect()
});

pub struct Course {
    pub name: Translations,
    pub lessons: Vec<Lesson>,
}

pub struct Lesson {
    /// The key under which its stars are stored.
    pub id: String,
    pub name: Translations,
    /// A lesson has at least one task.
    pub tasks: Vec<Task>,
}

pub struct Task {
    pub instruction: Translations,
    /// The game that has reached the task's position.
    pub game: Game,
    pub goal: TaskGoal,
}

pub enum TaskGoal {
    /// The player has to tap one of these cells. There is at least one.
    Tap(Vec<Cell>),
    /// The player must not lose a whole game against the strongest level, with this mark.
    NeverLose(Player),
}

/// One text, by the code of its language.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Translations(BTreeMap<String, String>);

pub fn all() -> &'static [Course] {
    &COURSES
}

pub fn lesson(id: &str) -> Option<&'static Lesson> {
    all().iter().flat_map(|course| &course.lessons).find(|lesson| lesson.id == id)
}

/// The first lesson that teaches what to do in a position of the classic game.
pub fn lesson_for(position: &Position) -> Option<&'static Lesson> {
    let rule = |position| rule_of_thumb::first_applicable(position).map(|(rule, _)| rule);
    let wanted = rule(position)?;
    let mut lessons = all().iter().flat_map(|course| &course.lessons);
    lessons
        .find(|lesson| lesson.tasks.iter().any(|task| rule(task.game.position()) == Some(wanted)))
}

impl Lesson {
    fn read(table: LessonTable, line_length: usize) -> Result<Self, String> {
        let LessonTable { id, name, instruction, tasks } = table;
        if tasks.is_empty() {
            return Err(format!("{id} has no task"));
        }
        let tasks = (1..).zip(tasks).map(|(number, task)| {
            Task::read(task, &instruction, line_length)
                .map_err(|cause| format!("{id}, task {number}: {cause}"))
        });
        Ok(Self { tasks: tasks.collect::<Result<_, _>>()?, id, name })
    }

    /// The course that has this lesson.
    pub fn course(&self) -> Option<&'static Course> {
        all().iter().find(|course| course.lessons.iter().any(|lesson| lesson.id == self.id))
    }

    /// The next lesson of the same course.
    pub fn next(&self) -> Option<&'static Self> {
        let mut pairs = all().iter().flat_map(|course| course.lessons.windows(2));
        pairs.find(|pair| pair[0].id == self.id).map(|pair| &pair[1])
    }
}

impl Translations {
    pub fn in_language(&self, lang: Lang) -> Option<&str> {
        self.0.get(lang.code()).map(String::as_str)
    }

    /// A teacher's own lesson may have one language only.
    pub fn get(&self, lang: Lang) -> String {
        let any = || self.0.values().next().map(String::as_str);
        self.in_language(lang).or_else(any).unwrap_or_default().into()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseTable {
    #[serde(rename = "line")]
    line_length: usize,
    name: Translations,
    #[serde(rename = "stage")]
    lessons: Vec<LessonTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonTable {
    id: String,
    name: Translations,
    /// The instruction for each task that has none of its own.
    #[serde(rename = "say")]
    instruction: Translations,
    #[serde(rename = "task")]
    tasks: Vec<TaskTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TaskTable {
    board: Option<String>,
    play: Option<String>,
    /// The moves of a game of Ultimate tic-tac-toe, whose marks do not say which board is next.
    moves: Option<String>,
    /// The right answers after `moves`.
    answers: Option<String>,
    #[serde(rename = "say")]
    instruction: Option<Translations>,
}

impl Course {
    /// Reads a course's file. An error is in English, since only the author of a lesson sees it.
    pub fn read(file: &str) -> Result<Self, String> {
        let table: CourseTable = toml::from_str(file).map_err(|error| error.to_string())?;
        let lessons = table.lessons.into_iter().map(|it| Lesson::read(it, table.line_length));
        Ok(Self { name: table.name, lessons: lessons.collect::<Result<_, _>>()? })
    }
}

type TaskResult<T> = Result<T, Box<dyn std::error::Error>>;

impl Task {
    fn read(
        task: TaskTable,
        default_instruction: &Translations,
        line_length: usize,
    ) -> TaskResult<Self> {
        let instruction = task.instruction.unwrap_or_else(|| default_instruction.clone());
        let (game, answers) = match (task.board, task.moves, task.play) {
            (Some(board), None, None) => read_board(&board, line_length)?,
            (None, Some(moves), None) => read_moves(&moves, &task.answers.unwrap_or_default())?,
            (None, None, Some(side)) => {
                let game = Game::new(Position::new(Rules::CLASSIC));
                return Ok(Self { instruction, game, goal: TaskGoal::NeverLose(side.parse()?) });
            }
            _ => return Err("give one of board, moves and play".into()),
        };
        if answers.is_empty() || !answers.iter().all(|&cell| game.position().is_legal(cell)) {
            return Err("the task needs an answer, and each has to be a legal move".into());
        }
        Ok(Self { instruction, game, goal: TaskGoal::Tap(answers) })
    }
}

/// Returns the game of Ultimate tic-tac-toe with these moves, and the right answers.
fn read_moves(moves: &str, answers: &str) -> TaskResult<(Game, Vec<Cell>)> {
    let read = |cell| Coords::RowColumn.parse(cell, Rules::ULTIMATE);
    let mut game = Game::new(Position::new(Rules::ULTIMATE));
    for cell in moves.split_whitespace() {
        game.play(read(cell)?)?;
    }
    Ok((game, answers.split_whitespace().map(read).collect::<Result<_, _>>()?))
}

/// Returns the game that starts from a drawn board, and the right answers that are marked on it.
fn read_board(board: &str, line_length: usize) -> TaskResult<(Game, Vec<Cell>)> {
    let rows: Vec<&str> = board.split_whitespace().flat_map(|line| line.split('/')).collect();
    let rules = Rules::new(rows.len(), rows.first().map_or(0, |row| row.len()), line_length)?;
    if rows.iter().any(|row| row.len() != rules.columns()) {
        return Err("the rows are not all as long".into());
    }
    let (mut marks, mut answers) = (Vec::new(), Vec::new());
    for (cell, symbol) in rules.cells().zip(rows.concat().chars()) {
        match symbol {
            ANSWER => answers.push(cell),
            '.' => {}
            _ => marks.push((cell, symbol.to_string().parse()?)),
        }
    }
    Ok((Game::new(Position::from_marks(rules, marks)?), answers))
}
