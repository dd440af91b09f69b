//! One exercise.

use noughts_game::{Outcome, Player};
use serde::{Deserialize, Serialize};

use super::board::{CellNumbering, Marks, Template};
use super::role::Role;
use crate::grid::Grid;

#[derive(Clone)]
pub struct Exercise {
    pub name: String,
    /// The text of the TOML file.
    pub source: String,
    pub class: String,
    /// The language for which the members are named, and in which calls are written.
    pub language: CodeLanguage,
    pub marks: Marks,
    /// How a player numbers the cells when typing a move.
    pub cells: CellNumbering,
    pub drawing: Template,
    pub texts: Texts,
    /// What the checker judges. No two have the same role.
    pub criteria: Vec<Criterion>,
    pub by_hand: Vec<ManualCriterion>,
    /// What a minor mistake costs.
    pub minor_mistake_cost: u32,
    pub not_judged: Vec<Aspect>,
}

/// A language in which a class or functions can be judged.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum CodeLanguage {
    Java,
    Python,
}

#[derive(Clone)]
pub struct Criterion {
    /// Its name in the exercise's file, which JSON and sheets use.
    pub id: String,
    /// For a method, a field or a function, its name in the code.
    pub name: String,
    pub role: Role,
    pub weight: u32,
    /// Whether it is a move that returns nothing.
    pub is_void: bool,
    /// How this member numbers the cells. It only differs from the exercise's after a minor mistake.
    pub cells: CellNumbering,
}

/// A criterion that the teacher marks, such as style.
#[derive(Clone, Serialize)]
pub struct ManualCriterion {
    #[serde(rename = "id")]
    pub name: String,
    pub weight: u32,
    /// What the teacher looks for, as students are told.
    #[serde(skip)]
    pub description: Option<String>,
}

/// The lines of the console game, with `{player}` for a mark.
#[derive(Clone, Default)]
pub struct Texts {
    pub prompt: String,
    pub win: String,
    pub draw: String,
}

/// What an exercise may leave open.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    TakenCells,
    CellsOffTheBoard,
    StrangeMarks,
    MovesAfterTheEnd,
    WinnerOfADraw,
}

impl Exercise {
    /// The most points that the checker can give.
    pub fn checked_points(&self) -> u32 {
        self.criteria.iter().map(|criterion| criterion.weight).sum()
    }

    /// The most points in all, with those that the teacher gives by hand.
    pub fn total_points(&self) -> u32 {
        self.checked_points() + self.by_hand.iter().map(|criterion| criterion.weight).sum::<u32>()
    }

    pub fn criterion(&self, role: Role) -> Option<&Criterion> {
        self.criteria.iter().find(|criterion| criterion.role == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.criterion(role).is_some()
    }

    pub fn roles(&self) -> impl Iterator<Item = Role> + Clone {
        self.criteria.iter().map(|criterion| criterion.role)
    }

    /// Empty if no criterion has this role.
    pub fn name_of(&self, role: Role) -> &str {
        self.criterion(role).map_or("", |criterion| &criterion.name)
    }

    pub fn judges(&self, aspect: Aspect) -> bool {
        !self.not_judged.contains(&aspect)
    }

    /// Whether it takes any console game, and no class.
    pub fn is_any_game(&self) -> bool {
        self.roles().any(Role::is_of_any_game)
    }

    /// Whether it asks for functions in Python, and no class.
    pub fn has_functions(&self) -> bool {
        self.roles().any(Role::is_function)
    }

    pub fn has_class(&self) -> bool {
        !self.is_any_game() && !self.has_functions()
    }

    pub fn is_void(&self, role: Role) -> bool {
        self.criterion(role).is_some_and(|criterion| criterion.is_void)
    }

    pub fn has_fixed_game(&self) -> bool {
        self.roles().any(Role::is_of_fixed_game)
    }

    /// The methods that put a mark on the board.
    pub fn movers(&self) -> impl Iterator<Item = Role> {
        [Role::PutMark, Role::Move].into_iter().filter(|&role| self.has(role))
    }

    /// The method that a game is played with.
    pub fn mover(&self) -> Role {
        if self.has(Role::Move) { Role::Move } else { Role::PutMark }
    }

    /// Returns the criterion that is charged for a faulty constructor, or for a module that cannot
    /// be imported.
    pub fn starter(&self) -> Role {
        let functions = self.roles().filter(|role| role.is_function());
        let mut roles = [Role::NewGame, Role::CellsField].into_iter().chain(functions);
        roles.find(|&role| self.has(role)).unwrap_or(self.mover())
    }

    /// Returns the methods, fields and functions.
    pub fn members(&self) -> impl Iterator<Item = &Criterion> {
        self.criteria.iter().filter(|it| it.role.is_member() || it.role.is_function())
    }

    /// Returns the members that identify this exercise. That excludes `toString`, which every class
    /// has.
    pub fn own_members(&self) -> impl Iterator<Item = &Criterion> {
        self.members().filter(|it| it.role != Role::Drawing)
    }

    /// How `Drawing` or `CellsField` shows the board.
    pub fn template(&self, role: Role) -> &Template {
        static BARE: Template = Template::BARE;
        if role == Role::CellsField { &BARE } else { &self.drawing }
    }

    pub fn draw(&self, grid: Grid) -> String {
        self.drawing.draw(grid, &self.marks)
    }

    pub fn prompt(&self, player: Player) -> String {
        self.texts.prompt.replace("{player}", self.marks.name(player))
    }

    pub fn result(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(player) => self.texts.win.replace("{player}", self.marks.name(player)),
            Outcome::Draw => self.texts.draw.clone(),
        }
    }
}
