//! The suite as an exercise for Dodona, whose judge is TESTed.

use noughts_i18n::{Lang, say};
use serde_json::{Value, json};

use super::description;
use super::file::OutputFile;
use crate::class::expected::{self, Step};
use crate::exercise::{Exercise, Role, snake_case};
use crate::games::script::Script;
use crate::harness::{Answer, Call};

const ORACLES: &str = "oracles.py";

/// The time limit in Dodona, which is long because its judge starts a JVM for each console game.
const SECONDS: u32 = 120;

/// The only languages in which Dodona looks for a description.
pub const LANGUAGES: [&str; 2] = ["nl", "en"];

/// A language that Dodona lacks takes the place of English.
pub fn files(exercise: &Exercise, scripts: &[Script], lang: Lang) -> Vec<OutputFile> {
    let dutch = Lang::of_tag("nl").unwrap_or(Lang::ENGLISH);
    let other = if lang == dutch { Lang::ENGLISH } else { lang };
    let config = json!({
        "type": "exercise",
        "access": "private",
        "programming_language": "java",
        "description": {"names": {"nl": say!(dutch, "set-title"), "en": say!(other, "set-title")}},
        "evaluation": {"handler": "tested", "test_suite": "suite.yaml", "time_limit": SECONDS},
    });
    let games = exercise
        .movers()
        .flat_map(|mover| scripts.iter().map(move |it| near_the_end(exercise, mover, it)));
    let single = expected::single_calls(exercise).into_iter().map(|step| vec![step]);
    let calls: Vec<_> = games.chain(single).map(|steps| class_context(exercise, &steps)).collect();
    let mut tabs = vec![json!({"tab": "Klasse", "contexts": calls})];
    if exercise.has_fixed_game() {
        let games: Vec<_> =
            scripts.iter().map(|script| console_context(exercise, script)).collect();
        tabs.push(json!({"tab": "Spel", "contexts": games}));
    }
    // YAML takes in all of JSON. Dodona's judge derives the class's name from the namespace.
    let suite = json!({"namespace": snake_case(&exercise.class), "tabs": tabs});
    let mut files = vec![
        OutputFile::new("config.json", format!("{config:#}\n")),
        OutputFile::new("evaluation/suite.yaml", format!("{suite:#}\n")),
        OutputFile::new("evaluation/oracles.py", include_str!("oracles.py")),
    ];
    for (code, lang) in LANGUAGES.into_iter().zip([dutch, other]) {
        let task = description::markdown(exercise, &scripts[0], lang);
        let text = format!("{task}\n{}\n", say!(lang, "set-no-package"));
        files.push(OutputFile::new(format!("description/description.{code}.md"), text));
    }
    let name = format!("workdir/{}.java", exercise.marks.kind.name());
    files.extend(exercise.marks.enum_source().map(|source| OutputFile::new(name, source)));
    files
}

fn console_context(exercise: &Exercise, script: &Script) -> Value {
    let judged =
        |name, text| json!({"oracle": "custom_check", "file": ORACLES, "name": name, "data": text});
    let (stdout, stderr) =
        (judged("trimmed", script.transcript(exercise)), judged("anything", String::new()));
    json!({"testcases": [{"stdin": script.input(exercise), "stdout": stdout, "stderr": stderr}]})
}

/// The game's moves, and the questions just before its last move and after it.
fn near_the_end(exercise: &Exercise, mover: Role, script: &Script) -> Vec<Step> {
    let steps =
        expected::steps(exercise, mover, script.moves(), &expected::observers(exercise, mover));
    let mut moves_to_come = script.last_step();
    let is_kept = |(call, _): &Step| {
        let is_move = call.role() == Some(mover);
        moves_to_come -= usize::from(is_move);
        // Of all the cells, only that of the last move.
        is_move
            || moves_to_come <= 1
                && call.cell().is_none_or(|cell| script.moves().ends_with(&[cell]))
    };
    steps.into_iter().filter(is_kept).collect()
}

fn class_context(exercise: &Exercise, steps: &[Step]) -> Value {
    let case = |(call, expected): &(Call, Answer)| {
        let expression = format!("game.{}", call.member(exercise));
        match (expected.truth(), expected) {
            (Some(truth), _) => json!({"expression": {"java": expression}, "return": truth}),
            _ if *expected == Answer::value("void") => json!({"statement": {"java": expression}}),
            (_, Answer::Value(text) | Answer::Char(text)) => {
                json!({"expression": {"java": format!("String.valueOf({expression})")}, "return": text})
            }
            _ => json!({"expression": {"java": expression}, "return": expected.text()}),
        }
    };
    let new = json!({"statement": format!("game = {}()", exercise.class)});
    let cases: Vec<_> = [new].into_iter().chain(steps.iter().map(case)).collect();
    json!({"testcases": cases})
}
