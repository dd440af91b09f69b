//! A rough reading of Python source, before it is run: what it defines and what it calls.
//! It only steers what is imported and which method is at fault; Python decides what is valid.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::outline::{Outline, Type, is_word};

/// The code outside all functions counts as a part of the function with this name.
pub const MAIN: &str = "main";

/// The definitions and calls that were found in one Python file.
#[derive(Default)]
pub struct PythonOutline {
    /// What Java and Python have in common. It has a type for each class.
    pub common: Outline,
    /// Each class and function at the top level by its name, and each method as `Class.method`.
    pub definitions: HashMap<String, Definition>,
    /// The names of the classes that derive from one of Python's enums.
    pub enums: Vec<String>,
    /// Whether any code outside the functions and classes makes a call.
    pub runs_code: bool,
}

pub struct Definition {
    pub line: usize,
    /// How many arguments a function can take, including `self`.
    pub arity: RangeInclusive<usize>,
}

/// A statement, which may run over several lines.
#[derive(Default)]
struct Statement<'a> {
    line: usize,
    indent: usize,
    /// Its words and single signs, without comments and literals.
    tokens: Vec<&'a str>,
}

#[derive(Clone, Copy)]
enum Scope<'a> {
    /// The class with this index among the outline's types.
    Class(usize),
    Function(&'a str),
}

impl PythonOutline {
    pub fn of(source: &str) -> Self {
        let mut outline = Self::default();
        let mut scopes: Vec<(usize, Scope)> = Vec::new();
        for statement in statements(source) {
            scopes.retain(|&(indent, _)| indent < statement.indent);
            let scopes_here = Vec::from_iter(scopes.iter().map(|&(_, scope)| scope));
            let opened = outline.add(&statement, &scopes_here);
            scopes.extend(opened.map(|scope| (statement.indent, scope)));
        }
        outline
    }

    /// Adds a statement that lies within the `scopes`, and returns the scope that it opens.
    fn add<'a>(&mut self, statement: &Statement<'a>, scopes: &[Scope<'a>]) -> Option<Scope<'a>> {
        let tokens = &statement.tokens[..];
        let words = tokens.iter().filter(|token| is_word(token));
        self.common.words.extend(words.map(|&word| word.into()));
        self.common.reads_input |=
            tokens.contains(&"stdin") || tokens.windows(2).any(|two| two == ["input", "("]);
        let class = scopes.iter().rev().find_map(|scope| match *scope {
            Scope::Class(index) => Some(index),
            Scope::Function(_) => None,
        });
        let definition = Definition { line: statement.line, arity: arity(tokens) };
        match (tokens, scopes.last().copied()) {
            // Whatever is defined within a function counts as a part of it.
            (_, Some(Scope::Function(name))) => {
                self.add_code(name, tokens);
                let field = tokens.windows(4).find_map(|four| match four {
                    ["self", ".", name, "=" | ":"] => Some(*name),
                    _ => None,
                });
                if let Some(class) = class {
                    self.common.types[class].fields.extend(field.map(String::from));
                }
                None
            }
            (&["class", name, ref bases @ ..], within) => {
                if bases.iter().any(|base| base.ends_with("Enum")) {
                    self.enums.push(name.into());
                }
                if within.is_none() {
                    self.definitions.insert(name.into(), definition);
                }
                self.common.types.push(Type { name: name.into(), ..Type::default() });
                Some(Scope::Class(self.common.types.len() - 1))
            }
            (&["def", name, ref rest @ ..], _) => {
                let mut full_name = name.to_owned();
                if let Some(class) = class.map(|index| &mut self.common.types[index]) {
                    class.methods.insert(name.into());
                    full_name = format!("{}.{name}", class.name);
                }
                self.definitions.insert(full_name, definition);
                // The body may stand on the same line.
                self.add_code(name, rest);
                Some(Scope::Function(name))
            }
            (&[name, "=" | ":", ..], Some(Scope::Class(class))) => {
                self.common.types[class].fields.insert(name.into());
                None
            }
            (_, Some(Scope::Class(_))) => None,
            (_, None) => {
                self.runs_code |= calls(tokens).next().is_some();
                self.add_code(MAIN, tokens);
                None
            }
        }
    }

    fn add_code(&mut self, function: &str, tokens: &[&str]) {
        let Outline { bodies, calls: called, .. } = &mut self.common;
        bodies.entry(function.into()).or_default().extend(tokens.iter().map(|&it| it.into()));
        called.entry(function.into()).or_default().extend(calls(tokens).map(String::from));
    }
}

fn calls<'a>(tokens: &[&'a str]) -> impl Iterator<Item = &'a str> {
    tokens.windows(2).filter(|two| is_word(two[0]) && two[1] == "(").map(|two| two[0])
}

/// Counts the parameters between the first pair of brackets.
fn arity(tokens: &[&str]) -> RangeInclusive<usize> {
    let (mut depth, mut outermost) = (0, Vec::new());
    for &token in tokens {
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" if depth == 1 => break,
            ")" | "]" | "}" => depth -= 1,
            _ if depth == 1 => outermost.push(token),
            _ => {}
        }
    }
    let parameters = outermost.split(|&token| token == ",");
    let named = parameters.filter(|parameter| parameter.first().is_some_and(|it| is_word(it)));
    let required = named.clone().filter(|parameter| !parameter.contains(&"=")).count();
    required..=if outermost.contains(&"*") { usize::MAX } else { named.count() }
}

fn statements(source: &str) -> Vec<Statement<'_>> {
    let mut statements: Vec<Statement> = Vec::new();
    let (mut rest, mut line, mut depth) = (source, 1, 0_usize);
    let mut indent = Some(0);
    while let Some(first) = rest.chars().next() {
        let (piece, after) = rest.split_at(length_of_piece(rest));
        let mut tokens = Vec::new();
        match first {
            '\n' if depth == 0 => indent = Some(0),
            _ if first.is_whitespace() => indent = indent.map(|width| width + 1),
            '#' | '\\' => {}
            '"' | '\'' => {
                let prefix = statements.last().and_then(|statement| statement.tokens.last());
                if prefix.is_some_and(|prefix| prefix.eq_ignore_ascii_case("f")) {
                    tokens = tokens_in_f_string(piece);
                }
            }
            _ => tokens.push(piece),
        }
        match first {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if !tokens.is_empty() {
            statements.extend(indent.take().map(|indent| Statement {
                line,
                indent,
                tokens: vec![],
            }));
            statements.last_mut().into_iter().for_each(|last| last.tokens.extend(&tokens));
        }
        line += piece.matches('\n').count();
        rest = after;
    }
    statements
}

/// Returns the length of the comment, literal, word or sign with which the text starts.
fn length_of_piece(text: &str) -> usize {
    let until = |is_end: fn(char) -> bool| text.find(is_end).unwrap_or(text.len());
    if let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|it| text.starts_with(it)) {
        text.len() - super::outline::after(quote, &text[quote.len()..]).len()
    } else if text.starts_with('#') {
        until(|sign| sign == '\n')
    } else if text.starts_with("\\\n") {
        2
    } else {
        let first = text.chars().next().map_or(0, char::len_utf8);
        until(|sign| !sign.is_alphanumeric() && sign != '_').max(first)
    }
}

/// Returns the words and signs between the braces, where the code is.
fn tokens_in_f_string(literal: &str) -> Vec<&str> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    fields.flat_map(super::outline::tokens).collect()
}

#[test]
fn definitions_and_calls_are_found_outside_comments_and_strings() {
    let outline = PythonOutline::of(
        r#""""def hidden(): it's a docstring"""
class Mark(enum.Enum):
    X = "x"
class Game:
    def __init__(self, size: dict[int, int] = 3):  # not_called()
        self.rows = [
"class Other:",
        ]
    def show(self): return f"{self.cell(1)} unread()"
def best(board,
         depth=0):
    def inner():
        return winner(board)
print(Game())
"#,
    );
    let mut defined = Vec::from_iter(
        outline.definitions.iter().map(|(name, it)| (it.line, &name[..], it.arity.clone())),
    );
    defined.retain(|(line, ..)| *line > 4);
    defined.sort_by_key(|(line, ..)| *line);
    assert_eq!(
        defined,
        [(5, "Game.__init__", 1..=2), (9, "Game.show", 1..=1), (10, "best", 1..=2)]
    );
    let calls = |caller: &str, callee: &str| outline.common.calls[caller].contains(callee);
    assert!(calls("show", "cell") && calls("best", "winner") && calls("main", "Game"));
    assert!(!calls("show", "unread") && !calls("__init__", "not_called"));
    assert_eq!(outline.enums, ["Mark"]);
    assert_eq!(Vec::from_iter(&outline.common.types[1].fields), ["rows"]);
}
