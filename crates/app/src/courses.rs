//! The courses, as read from the files in `courses/`. docs/courses.md describes those.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use noughts_game::coach::rule_of_thumb;
use noughts_game::{Cell, Player, Position, Rules};
use noughts_words::Lang;
use serde::Deserialize;

const FILES: [&str; 2] =
    [include_str!("../courses/tic-tac-toe.toml"), include_str!("../courses/five-in-a-row.toml")];

const ANSWER: char = '*';

static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
    FILES.iter().map(|file| Course::read(file).expect("a test reads every course")).collect()
});

pub struct Course {
    pub name: Words,
    pub stages: Vec<Stage>,
}

pub struct Stage {
    /// Stars are kept under it.
    pub id: String,
    pub name: Words,
    /// Never empty.
    pub tasks: Vec<Task>,
}

pub struct Task {
    pub say: Words,
    pub position: Position,
    pub aim: Aim,
}

pub enum Aim {
    /// One of these cells. There is at least one.
    Tap(Vec<Cell>),
    /// Not to lose a whole game against the strongest level, with this mark.
    Hold(Player),
}

/// One text, by the code of its language.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Words(BTreeMap<String, String>);

pub fn all() -> &'static [Course] {
    &COURSES
}

pub fn stage(id: &str) -> Option<&'static Stage> {
    all().iter().flat_map(|course| &course.stages).find(|stage| stage.id == id)
}

/// The first stage that teaches what to do in a position of the classic game.
pub fn stage_for(position: &Position) -> Option<&'static Stage> {
    let rule = |position| rule_of_thumb::first_applicable(position).map(|(maxim, _)| maxim);
    let wanted = rule(position)?;
    let mut stages = all().iter().flat_map(|course| &course.stages);
    stages.find(|stage| stage.tasks.iter().any(|task| rule(&task.position) == Some(wanted)))
}

impl Stage {
    /// In the same course.
    pub fn next(&self) -> Option<&'static Self> {
        let mut pairs = all().iter().flat_map(|course| course.stages.windows(2));
        pairs.find(|pair| pair[0].id == self.id).map(|pair| &pair[1])
    }
}

impl Words {
    pub fn exactly(&self, lang: Lang) -> Option<&str> {
        self.0.get(lang.code()).map(String::as_str)
    }

    /// A teacher's own lesson may have one language only.
    pub fn get(&self, lang: Lang) -> String {
        let any = || self.0.values().next().map(String::as_str);
        self.exactly(lang).or_else(any).unwrap_or_default().into()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseTable {
    line: usize,
    name: Words,
    stage: Vec<StageTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageTable {
    id: String,
    name: Words,
    say: Words,
    task: Vec<TaskTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TaskTable {
    board: Option<String>,
    play: Option<String>,
    say: Option<Words>,
}

impl Course {
    /// The error is for whoever writes a lesson.
    pub fn read(file: &str) -> Result<Self, String> {
        let CourseTable { line, name, stage } =
            toml::from_str(file).map_err(|it| it.to_string())?;
        let read = |StageTable { id, name, say, task }| {
            let tasks = (1..).zip(task).map(|(number, task)| {
                Task::read(task, &say, line)
                    .map_err(|cause| format!("{id}, task {number}: {cause}"))
            });
            match tasks.collect::<Result<Vec<_>, _>>()? {
                tasks if tasks.is_empty() => Err(format!("{id} has no task")),
                tasks => Ok(Stage { id, name, tasks }),
            }
        };
        Ok(Self { name, stages: stage.into_iter().map(read).collect::<Result<_, _>>()? })
    }
}

impl Task {
    fn read(
        task: TaskTable,
        usual: &Words,
        line: usize,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let say = task.say.unwrap_or_else(|| usual.clone());
        let board = match (task.board, task.play) {
            (Some(board), None) => board,
            (None, Some(side)) => {
                let position = Position::new(Rules::CLASSIC);
                return Ok(Self { say, position, aim: Aim::Hold(side.parse()?) });
            }
            _ => return Err("give either a board or a side to play".into()),
        };
        let rows: Vec<&str> = board.split_whitespace().flat_map(|line| line.split('/')).collect();
        let rules = Rules::new(rows.len(), rows.first().map_or(0, |row| row.len()), line)?;
        if rows.iter().any(|row| row.len() != rules.columns()) {
            return Err("the rows are not all as long".into());
        }
        let (mut marks, mut answers) = (Vec::new(), Vec::new());
        for (cell, sign) in rules.cells().zip(rows.concat().chars()) {
            match sign {
                ANSWER => answers.push(cell),
                '.' => {}
                _ => marks.push((cell, sign.to_string().parse()?)),
            }
        }
        let position = Position::from_marks(rules, marks)?;
        if answers.is_empty() || position.outcome().is_some() {
            return Err("the board needs a * in a game that is not over".into());
        }
        Ok(Self { say, position, aim: Aim::Tap(answers) })
    }
}
