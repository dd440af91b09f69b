//! The first screen of Learn: the puzzle of the day, the courses, puzzles and old mistakes.

use noughts_app::courses::{self, Course, Lesson};
use noughts_app::modes::challenge::MAX_STARS;
use noughts_app::text::sentences;
use noughts_game::Position;
use noughts_i18n::say;
use serde::Serialize;
use tsify::Tsify;

use super::button::{Button, Icon};
use super::picture::Picture;
use crate::action::{Action, Screen};
use crate::ui::Ui;

#[derive(Serialize, Tsify)]
pub struct LearnScreen {
    daily: DailyCard,
    courses: Vec<CourseView>,
}

/// The button that opens the puzzle of the day.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DailyCard {
    label: String,
    /// Whether it is solved, and the streak.
    state: String,
    is_solved: bool,
    action: Action,
}

#[derive(Serialize, Tsify)]
pub struct CourseView {
    name: String,
    /// The word "completed", if every lesson has a star.
    completed: Option<String>,
    lessons: Vec<LessonCard>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonCard {
    id: String,
    name: String,
    picture: Option<Picture>,
    stars: Stars,
    /// Whether it is the first that has no star yet.
    is_next: bool,
    open: Action,
}

#[derive(Serialize, Tsify)]
pub struct Stars {
    earned: u8,
    max: u8,
    label: String,
}

impl Stars {
    pub fn new(earned: u8, ui: &Ui) -> Self {
        Self { earned, max: MAX_STARS, label: say!(ui.lang(), "stars-earned", stars = earned) }
    }
}

impl LearnScreen {
    pub fn new(ui: &Ui) -> Self {
        let (progress, today, text) =
            (ui.session.progress().daily(), (ui.device.today)(), ui.text());
        let (is_solved, streak) = (progress.result(today).is_solved, progress.streak(today));
        let state = sentences([
            is_solved.then(|| say!(text, "is-solved")),
            Some(if streak > 0 { text.streak(streak) } else { say!(text, "daily-is-new") }),
        ]);
        let label = say!(text, "daily-puzzle");
        let daily = DailyCard { label, state, is_solved, action: Action::Go(Screen::Daily) };
        Self { daily, courses: course_views(ui) }
    }
}

fn course_views(ui: &Ui) -> Vec<CourseView> {
    let (progress, lang) = (ui.session.progress(), ui.lang());
    let view = |course: &Course| {
        let next = course.lessons.iter().position(|lesson| progress.stars(&lesson.id) == 0);
        let card = |(index, lesson): (usize, &Lesson)| LessonCard {
            id: lesson.id.clone(),
            name: lesson.name.get(lang),
            picture: picture(lesson),
            stars: Stars::new(progress.stars(&lesson.id), ui),
            is_next: next == Some(index),
            open: Action::Learn(lesson.id.clone()),
        };
        CourseView {
            name: course.name.get(lang),
            completed: progress.has_completed(course).then(|| say!(lang, "is-completed")),
            lessons: course.lessons.iter().enumerate().map(card).collect(),
        }
    };
    courses::all().iter().map(view).collect()
}

/// A picture of its first task that has a mark, or else of the game.
fn picture(lesson: &Lesson) -> Option<Picture> {
    let positions = || lesson.tasks.iter().map(|task| task.game.position());
    let marked = positions().find(|&position| *position != Position::new(position.rules()));
    let picture = marked.map(|position| Picture::new(position, false));
    picture.or_else(|| Picture::sample(positions().next()?.rules(), false))
}

pub fn bar(ui: &Ui) -> Vec<Button> {
    let lang = ui.lang();
    let counted = |name: String, count| if count == 0 { name } else { format!("{name} ({count})") };
    let solved = ui.session.progress().puzzles_solved();
    let mistakes = counted(say!(lang, "my-mistakes"), ui.session.mistakes_left());
    vec![
        Button::new(
            Icon::Puzzle,
            counted(say!(lang, "puzzles"), solved),
            Action::Go(Screen::Puzzle),
        ),
        Button::new(Icon::Mistake, mistakes, Action::Go(Screen::Mistakes)),
    ]
}
