//! A JUnit 5 test with a method for each criterion. It holds no code that would solve the exercise.

use noughts_game::{Cell, Outcome, Player, Rules};
use noughts_i18n::{Lang, say};

use super::file::OutputFile;
use crate::class::expected;
use crate::exercise::Role::{self, *};
use crate::exercise::{Aspect, Exercise, MarkType, Order};
use crate::games::script::Script;
use crate::harness::{Answer, Call, MarkArgument};

pub fn files(exercise: &Exercise, scripts: &[Script], lang: Lang) -> Vec<OutputFile> {
    let name = format!("{}Test.java", exercise.class);
    let test = OutputFile::new(name, test_class(exercise, scripts, lang));
    [test].into_iter().chain(enum_file(exercise)).collect()
}

/// Returns the marks' enum, if the exercise has one.
pub fn enum_file(Exercise { marks, .. }: &Exercise) -> Option<OutputFile> {
    Some(OutputFile::new(format!("{}.java", marks.kind.name()), marks.enum_source()?))
}

pub fn test_class(exercise: &Exercise, scripts: &[Script], lang: Lang) -> String {
    let list = |texts: &[String]| texts.iter().map(|it| literal(it)).collect::<Vec<_>>().join(", ");
    let cells: Vec<String> =
        Rules::CLASSIC.cells().map(|cell| exercise.cells.written(cell)).collect();
    let games: Vec<String> = scripts.iter().map(game).collect();
    let games: Vec<String> = games.chunks(5).map(|line| format!("    {},", list(line))).collect();
    let movers = exercise.movers().map(|role| mover(exercise, role));
    let tests = exercise.criteria.iter().filter_map(|criterion| {
        let (name, body) = (&criterion.name, body(exercise, criterion.role)?);
        Some(format!("\n  @Test\n  void {name}Works() throws Exception {{\n{body}  }}\n"))
    });
    fill(
        include_str!("Test.java.in"),
        &[
            ("class", exercise.class.clone()),
            ("marks", list(&exercise.marks.names)),
            ("cells", list(&cells)),
            ("games", games.join("\n")),
            ("after", literal(&say!(lang, "after-the-moves"))),
            ("tests", movers.chain(tests).collect()),
        ],
    )
}

/// Puts each value in place of its `$name`, in one pass, since a value may hold a `$` too.
fn fill(template: &str, values: &[(&str, String)]) -> String {
    let filled = |piece: &str| {
        let value =
            values.iter().find_map(|(name, it)| Some(it.clone() + piece.strip_prefix(name)?));
        value.unwrap_or_else(|| piece.into())
    };
    let (start, rest) = template.split_once('$').unwrap_or((template, ""));
    start.to_owned() + &rest.split('$').map(filled).collect::<String>()
}

/// Returns a Java string literal in ASCII, which compiles whatever encoding the compiler expects.
fn literal(text: &str) -> String {
    let escaped = text.encode_utf16().map(|unit| match u8::try_from(unit) {
        Ok(b'\'') => "'".into(),
        Ok(byte @ (b'\t' | b'\n' | b' '..=b'~')) => byte.escape_ascii().to_string(),
        _ => format!("\\u{unit:04x}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn index(cell: Cell) -> usize {
    3 * cell.row() + cell.column()
}

fn game(script: &Script) -> String {
    let end = if script.outcome() == Some(Outcome::Draw) { "" } else { "+" };
    script.moves().iter().map(|&cell| index(cell).to_string()).collect::<String>() + end
}

fn constant(mover: Role) -> &'static str {
    if mover == Move { "MOVE" } else { "PUT_MARK" }
}

fn mover(exercise: &Exercise, role: Role) -> String {
    let [first, second] = exercise.marks.names.each_ref().map(|name| exercise.marks.literal(name));
    let mark =
        if role == PutMark { format!("isFirst ? {first} : {second}, ") } else { String::new() };
    let from = if exercise.cells.from == 1 { " + 1" } else { "" };
    let [a, b] = if exercise.cells.order == Order::RowFirst { ['/', '%'] } else { ['%', '/'] };
    let mut call =
        format!("game.{}({mark}cell {a} 3{from}, cell {b} 3{from})", exercise.name_of(role));
    if exercise.type_of(role) == "void" {
        call = format!("{{ {call}; return null; }}");
    }
    format!(
        "\n  private static final Mover {} =\n      (game, isFirst, cell) -> {call};\n",
        constant(role)
    )
}

/// Returns the body of a criterion's test, or `None` if only `check` can judge it.
fn body(exercise: &Exercise, role: Role) -> Option<String> {
    let at_each_step = |mover: Role, observers: &[Role]| {
        let questions = observers.iter().copied().flat_map(expected::questions);
        let checks: String =
            questions.map(|call| format!("      {}\n", check(exercise, call))).collect();
        format!("    atEachStep({}, (game, model) -> {{\n{checks}    }});\n", constant(mover))
    };
    let board = exercise.roles().find(|role| role.shows_the_board());
    let single =
        expected::single_calls(exercise).into_iter().filter(|it| it.0.role() == Some(role));
    let single = single.map(|(call, answer)| {
        let (class, call) = (&exercise.class, call.member(exercise));
        match answer {
            _ if exercise.type_of(role) == "void" => format!("    new {class}().{call};\n"),
            Answer::Value(text) | Answer::Char(text) | Answer::Text(text) => {
                format!(
                    "    new Model().check({}, {}, new {class}().{call});\n",
                    literal(&call),
                    literal(&text)
                )
            }
            _ => String::new(),
        }
    });
    let body = match role {
        GameRules => return None,
        GameText => fill(
            include_str!("main_test.java.in"),
            &[
                ("class", exercise.class.clone()),
                ("board", drawing(exercise, Drawing)),
                ("prompt", literal(&exercise.texts.prompt)),
                ("win", literal(&exercise.texts.win)),
                ("draw", literal(&exercise.texts.draw)),
            ],
        ),
        NewGame => {
            let (class, mover) = (&exercise.class, constant(exercise.mover()));
            let questions = board.into_iter().chain(exercise.has(Turn).then_some(Turn));
            let checks = questions
                .flat_map(expected::questions)
                .map(|it| format!("    {}\n", check(exercise, it)));
            format!(
                "    {class} game = new {class}();\n    {mover}.move(new {class}(), true, 4);\n    \
                 Model model = new Model();\n{}",
                checks.collect::<String>()
            )
        }
        Move | PutMark => {
            let answers = format!(
                "    checkAnswers({}, {});\n",
                constant(role),
                literal(exercise.name_of(role))
            );
            answers + &at_each_step(role, board.as_slice())
        }
        CellIndex | OtherMark => String::new(),
        _ => at_each_step(exercise.mover(), &[role]),
    };
    Some(body + &single.collect::<String>())
}

fn drawing(exercise: &Exercise, role: Role) -> String {
    let board = literal(&exercise.template(role).0.join("#"));
    format!("model.draw({board}, {})", literal(exercise.marks.drawn(None)))
}

/// A statement that compares an observer's answer with the model's.
fn check(exercise: &Exercise, call: Call) -> String {
    let (marks, cell) = (&exercise.marks, call.cell().map_or(0, index));
    let empty = marks.empty.as_deref().map_or("null".into(), literal);
    let expected = match call.role() {
        Some(role @ (CellsField | Drawing)) => drawing(exercise, role),
        Some(MarkAt) => format!("model.cell({cell}, {empty})"),
        Some(CellIsFree) => format!("model.isFree({cell})"),
        Some(CellIsTaken) => format!("!model.isFree({cell})"),
        Some(Turn) => "model.turn".into(),
        Some(Winner) if marks.kind == MarkType::Char => {
            format!("model.winner == null ? {empty} : model.winner")
        }
        Some(Winner) => "model.winner".into(),
        Some(MarkHasLine) => {
            format!(
                "MARKS[{}].equals(model.winner)",
                u8::from(call == call.with(MarkArgument::Literal(Player::O)))
            )
        }
        Some(AnyLine) => "model.winner != null".into(),
        _ => "model.isOver".into(),
    };
    let condition = match call.role() {
        Some(Turn) => "if (!model.isOver) ",
        Some(Winner) if !exercise.judges(Aspect::WinnerOfADraw) => {
            "if (!model.isOver || model.winner != null) "
        }
        _ => "",
    };
    let call = call.member(exercise);
    format!("{condition}model.check({}, {expected}, game.{call});", literal(&call))
}
