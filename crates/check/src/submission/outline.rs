//! A rough reading of Java source, before it is compiled: what it declares and what it calls.
//! It only steers what is compiled and which method is at fault; the compiler decides what is valid.

use std::collections::{HashMap, HashSet};

const TYPE_WORDS: [&str; 4] = ["class", "interface", "enum", "record"];

/// The declarations and calls that were found in one file.
#[derive(Clone, Default)]
pub struct Outline {
    pub package: Option<String>,
    /// The types that are declared at the top level.
    pub types: Vec<Type>,
    /// Every word outside comments and literals.
    pub words: HashSet<String>,
    /// For each method, the methods that it calls. Both go by their bare names.
    pub calls: HashMap<String, HashSet<String>>,
    /// For each method, every word and sign in it.
    pub bodies: HashMap<String, HashSet<String>>,
    pub reads_input: bool,
}

#[derive(Clone, Default)]
pub struct Type {
    pub name: String,
    pub is_public: bool,
    /// The names of the methods that have a body.
    pub methods: HashSet<String>,
    pub fields: HashSet<String>,
}

#[derive(Clone, Copy)]
enum Scope<'a> {
    Type,
    Method(&'a str),
    Block,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let mut outline = Self {
            words: tokens.iter().filter(|token| is_word(token)).map(|&word| word.into()).collect(),
            reads_input: tokens.windows(3).any(|three| three == ["System", ".", "in"]),
            ..Self::default()
        };
        let (mut scopes, mut start) = (Vec::new(), 0);
        for (place, &token) in tokens.iter().enumerate() {
            let head = &tokens[start..place];
            match (token, scopes.last().copied()) {
                ("{", within) => {
                    let scope = outline.open(head, within, scopes.len());
                    scopes.push(scope);
                }
                ("}", _) => drop(scopes.pop()),
                (";", None) if head.first() == Some(&"package") => {
                    outline.package = Some(head[1..].concat())
                }
                (_, Some(Scope::Method(method))) => {
                    outline.bodies.entry(method.into()).or_default().insert(token.into());
                    if is_call(&tokens, place) {
                        outline.calls.entry(method.into()).or_default().insert(token.into());
                    }
                }
                ("=" | "," | ";", Some(Scope::Type)) if scopes.len() == 1 => {
                    if let (Some(class), Some(field)) = (outline.types.last_mut(), field(head)) {
                        class.fields.insert(field.into());
                    }
                }
                _ => {}
            }
            if ["{", "}", ";"].contains(&token) {
                start = place + 1;
            }
        }
        outline
    }

    /// The scope that a brace opens, from the `head` before it.
    fn open<'a>(&mut self, head: &[&'a str], within: Option<Scope<'a>>, depth: usize) -> Scope<'a> {
        if let Some(method @ Scope::Method(_)) = within {
            return method;
        }
        if let Some(pair) =
            head.windows(2).find(|pair| TYPE_WORDS.contains(&pair[0]) && is_word(pair[1]))
        {
            if depth == 0 {
                let is_public = head.contains(&"public");
                self.types.push(Type { name: pair[1].into(), is_public, ..Type::default() });
            }
            return Scope::Type;
        }
        let is_name =
            |&place: &usize| head.get(place + 1) == Some(&"(") && !head[..place].ends_with(&["@"]);
        match (0..head.len()).find(is_name) {
            Some(name)
                if matches!(within, Some(Scope::Type)) && !head[..name].ends_with(&["new"]) =>
            {
                if let Some(top) = self.types.last_mut().filter(|_| depth == 1) {
                    top.methods.insert(head[name].into());
                }
                Scope::Method(head[name])
            }
            _ => Scope::Block,
        }
    }
}

/// The name that the `head` of a statement in a class has just declared.
fn field<'a>(head: &[&'a str]) -> Option<&'a str> {
    let &[.., before, name] = head else { return None };
    let follows_a_type = is_word(before) || ["]", ">", ","].contains(&before);
    // A parameter has a bracket shortly before it. Looking no further keeps a long list quick.
    let is_parameter = head.iter().rev().take(12).any(|&token| token == "(");
    (follows_a_type && is_word(name) && !is_parameter).then_some(name)
}

fn is_call(tokens: &[&str], place: usize) -> bool {
    let (before, after) = (&tokens[..place], &tokens[place + 1..]);
    // Without arguments, that is the `isEmpty` of a string or a list.
    let is_librarys = tokens[place] == "isEmpty" && after.starts_with(&["(", ")"]);
    is_word(tokens[place])
        && !is_librarys
        && (after.starts_with(&["("]) || before.ends_with(&[":", ":"]))
}

/// `¤` stands for a letter that was not UTF-8.
fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "_$¤".contains(letter)
}

pub(super) fn is_word(token: &str) -> bool {
    token.starts_with(is_letter)
}

/// Words and single signs, without comments and literals.
pub(super) fn tokens(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")]
            .into_iter()
            .find_map(|(open, close)| Some(after(close, rest.strip_prefix(open)?)));
        rest = skipped.unwrap_or_else(|| {
            let word = rest.find(|letter| !is_letter(letter)).unwrap_or(rest.len());
            let (token, rest) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            rest
        });
        rest = rest.trim_start();
    }
    tokens
}

/// What follows the end of a comment or a literal. One that is left open ends with its line.
pub(super) fn after<'a>(close: &str, text: &'a str) -> &'a str {
    let mut letters = text.char_indices();
    while let Some((place, letter)) = letters.next() {
        if text[place..].starts_with(close) {
            return &text[place + close.len()..];
        } else if letter == '\n' && close.len() == 1 {
            return &text[place..];
        } else if letter == '\\' && close.starts_with(['"', '\'']) {
            letters.next();
        }
    }
    ""
}
