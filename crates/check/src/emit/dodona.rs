//! The suite as an exercise for Dodona, whose judge is TESTed.

use serde_json::{Value, json};

use crate::class::dutch::{self, OBSERVERS};
use crate::criterion::Criterion;
use crate::games::script::Script;
use crate::handin::Project;
use crate::java::{Answer, Call};

const ORACLES: &str = "oracles.py";

/// The judge starts a JVM for each console game.
const SECONDS: u32 = 120;

/// Each file's path and contents.
pub fn files(scripts: &[Script]) -> Vec<(String, String)> {
    let config = json!({
        "type": "exercise",
        "access": "private",
        "programming_language": "java",
        "description": {"names": {"nl": "Boter-kaas-en-eieren", "en": "Tic-tac-toe"}},
        "evaluation": {"handler": "tested", "test_suite": "suite.yaml", "time_limit": SECONDS},
    });
    // YAML takes in all of JSON.
    let suite = json!({
        "namespace": "tic_tac_toe",
        "tabs": [
            {"tab": "Klasse", "contexts": scripts.iter().map(class_context).collect::<Vec<_>>()},
            {"tab": "Spel", "contexts": scripts.iter().map(console_context).collect::<Vec<_>>()},
        ],
    });
    let example = scripts
        .first()
        .map(|game| format!("Met de zetten `{}`:\n\n```\n{}```\n", game.name(), game.transcript()));
    let files = [
        ("config.json", format!("{config:#}\n")),
        (
            "description/description.nl.md",
            include_str!("description.nl.md").to_owned() + &example.unwrap_or_default(),
        ),
        ("evaluation/suite.yaml", format!("{suite:#}\n")),
        ("evaluation/oracles.py", include_str!("oracles.py").into()),
        ("workdir/TicTacToePlayer.java", Project::ENUM_SOURCE.into()),
    ];
    files.map(|(path, contents)| (path.into(), contents)).into()
}

fn console_context(script: &Script) -> Value {
    let judged =
        |name, text| json!({"oracle": "custom_check", "file": ORACLES, "name": name, "data": text});
    let case = json!({"stdin": script.input(), "stdout": judged("trimmed", script.transcript()), "stderr": judged("anything", String::new())});
    json!({"testcases": [case]})
}

/// The game's moves, and the questions just before its last move and after it.
fn class_context(script: &Script) -> Value {
    let steps = dutch::steps(script.moves(), &OBSERVERS);
    let is_move = |call: Call| call.criterion() == Some(Criterion::SetCell);
    let moves: Vec<usize> = (0..steps.len()).filter(|&place| is_move(steps[place].0)).collect();
    let &[.., last_but_one, last] = &moves[..] else { return Value::Null };
    // Of all the cells, only that of the last move.
    let cell = |call: Call| if let Call::Member { numbers, .. } = call { numbers } else { None };
    let is_kept = |&(place, (call, _)): &(usize, &(Call, Answer))| {
        is_move(*call)
            || place > last_but_one
                && cell(*call).is_none_or(|asked| Some(asked) == cell(steps[last].0))
    };
    let case = |(_, (call, expected)): (usize, &(Call, Answer))| {
        let expression = format!("game.{}", call.member());
        match (expected.truth(), expected) {
            (Some(truth), _) => json!({"expression": {"java": expression}, "return": truth}),
            (_, Answer::Value(mark)) => {
                json!({"expression": {"java": format!("String.valueOf({expression})")}, "return": mark})
            }
            _ => json!({"expression": {"java": expression}, "return": expected.text()}),
        }
    };
    let cases = steps.iter().enumerate().filter(is_kept).map(case);
    let cases: Vec<_> =
        [json!({"statement": "game = TicTacToe()"})].into_iter().chain(cases).collect();
    json!({"testcases": cases})
}
