//! The first screen of Learn: a path of stages for each course, and below it puzzles and old mistakes.

use noughts_app::courses::{self, Course, Stage};
use noughts_app::modes::stage::MOST_STARS;
use noughts_game::Position;
use noughts_words::say;
use serde::Serialize;
use tsify::Tsify;

use super::button::{Button, Icon};
use super::picture::Picture;
use crate::action::{Action, Screen};
use crate::app::App;

#[derive(Serialize, Tsify)]
pub struct CourseView {
    name: String,
    stages: Vec<StageCard>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StageCard {
    id: String,
    name: String,
    picture: Option<Picture>,
    stars: Stars,
    /// The first that has no star yet.
    is_next: bool,
    open: Action,
}

#[derive(Serialize, Tsify)]
pub struct Stars {
    earned: u8,
    most: u8,
    label: String,
}

impl Stars {
    pub fn of(earned: u8, app: &App) -> Self {
        Self { earned, most: MOST_STARS, label: say!(app.lang(), "stars-earned", stars = earned) }
    }
}

pub fn of(app: &App) -> Vec<CourseView> {
    let (progress, lang) = (app.sitting.session().progress(), app.lang());
    let view = |course: &Course| {
        let next = course.stages.iter().position(|stage| progress.stars(&stage.id) == 0);
        let card = |(place, stage): (usize, &Stage)| StageCard {
            id: stage.id.clone(),
            name: stage.name.get(lang),
            picture: picture(stage),
            stars: Stars::of(progress.stars(&stage.id), app),
            is_next: next == Some(place),
            open: Action::Learn(stage.id.clone()),
        };
        CourseView {
            name: course.name.get(lang),
            stages: course.stages.iter().enumerate().map(card).collect(),
        }
    };
    courses::all().iter().map(view).collect()
}

/// Of its first task that has a mark, or else of the game.
fn picture(stage: &Stage) -> Option<Picture> {
    let positions = || stage.tasks.iter().map(|task| &task.position);
    let marked = positions().find(|&position| *position != Position::new(position.rules()));
    marked.map(Picture::of).or_else(|| Picture::sample(positions().next()?.rules()))
}

pub fn bar(app: &App) -> Vec<Button> {
    let lang = app.lang();
    let counted = |name: String, count| if count == 0 { name } else { format!("{name} ({count})") };
    let solved = app.sitting.session().progress().puzzles_solved();
    let mistakes = counted(say!(lang, "my-mistakes"), app.sitting.mistakes_left());
    vec![
        Button::new(
            Icon::Puzzle,
            counted(say!(lang, "puzzles"), solved),
            Action::Go(Screen::Puzzle),
        ),
        Button::new(Icon::Mistake, mistakes, Action::Go(Screen::Mistakes)),
    ]
}
