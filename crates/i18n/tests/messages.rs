//! Checks the messages of every language against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use noughts_i18n::{Lang, say};
use proc_macro2::{TokenStream, TokenTree};

/// The names of a message's variables, each with its `$`.
type Arguments = BTreeSet<String>;

fn crate_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    let read =
        |path: &Path| fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    paths.map(|path| (path.clone(), read(&path))).collect()
}

fn variables(pattern: &Pattern<&str>) -> Arguments {
    let of_inline = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
        InlineExpression::MessageReference { id, .. } => Some(id.name.into()),
        InlineExpression::StringLiteral { .. } => None,
        other => Some(format!("{other:?}")),
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Arguments::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            of_inline(inline).into_iter().collect()
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let inside = variants.iter().flat_map(|variant| variables(&variant.value));
            inside.chain(of_inline(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

/// Returns the location and the arguments of each of a language's messages, by id.
fn messages(lang: Lang) -> BTreeMap<String, (String, Arguments)> {
    let mut messages = BTreeMap::new();
    for (path, text) in files(&crate_path("locales").join(lang.code()), "ftl") {
        let text = text.trim_start_matches('\u{feff}');
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
            let line = text[..errors[0].pos.start].split('\n').count();
            panic!("{}:{line}: {}", path.display(), errors[0])
        });
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                let arguments = variables(&message.value.unwrap());
                let line = text.lines().position(|line| line.split([' ', '=']).next() == Some(id));
                let location = format!("{}:{}", path.display(), line.unwrap_or(0) + 1);
                if let Some((first, _)) = messages.insert(id.into(), (location.clone(), arguments))
                {
                    panic!("{location}: {id} is also at {first}");
                }
            }
        }
    }
    messages
}

/// Returns the id and the arguments of each call of `say!` and `phrase!` in the code.
fn calls(code: TokenStream) -> Vec<(String, Arguments)> {
    let tokens = Vec::from_iter(code);
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(calls(group.stream()));
        let before: String =
            tokens[index.saturating_sub(2)..index].iter().map(|t| t.to_string()).collect();
        if before == "say!" || before == "phrase!" {
            let inside = Vec::from_iter(group.stream().into_iter().map(|token| token.to_string()));
            let parts = inside.split(|token| token == ",").skip(usize::from(before == "say!"));
            let mut starts = parts.filter_map(|part| part.first().cloned());
            let id = starts.next().filter(|id| id.starts_with('"'));
            found.extend(id.map(|id| {
                (id.trim_matches('"').into(), starts.map(|name| format!("${name}")).collect())
            }));
        }
    }
    found
}

#[test]
fn each_language_has_just_the_messages_that_are_said_with_just_their_arguments() {
    let sources = ["../../src", "../../crates"].map(crate_path);
    let sources = sources.iter().flat_map(|folder| files(folder, "rs"));
    let sources = sources.filter(|(path, _)| !path.ends_with("tests/messages.rs"));
    let calls: Vec<_> = sources.flat_map(|(_, code)| calls(code.parse().unwrap())).collect();
    let mut problems = BTreeSet::new();
    for lang in Lang::all() {
        let messages = messages(lang);
        let mut missing = BTreeSet::new();
        for (id, given) in &calls {
            match messages.get(id) {
                None => drop(missing.insert(id)),
                Some((_, used)) if used == given => {}
                Some((location, used)) => drop(
                    problems
                        .insert(format!("{location}: {id} has {used:?}, but is given {given:?}")),
                ),
            }
        }
        let first = Vec::from_iter(missing.iter().take(10));
        problems.extend(
            (!first.is_empty())
                .then(|| format!("{lang:?} lacks {} in all, among them {first:?}", missing.len())),
        );
        let unused =
            messages.iter().filter(|(id, _)| calls.iter().all(|(used_id, _)| used_id != *id));
        problems
            .extend(unused.map(|(id, (location, _))| format!("{location}: {id} is never used")));
    }
    assert!(problems.is_empty(), "\n{}", Vec::from_iter(problems).join("\n"));
}

#[test]
fn each_folder_has_its_line_among_the_languages() {
    for folder in fs::read_dir(crate_path("locales")).unwrap().map(|entry| entry.unwrap()) {
        let is_listed = Lang::all().any(|lang| folder.file_name() == lang.code());
        assert!(is_listed || folder.path().is_file(), "src/lang.rs lacks {:?}", folder.file_name());
    }
}

#[test]
fn an_argument_stays_the_text_that_it_was() {
    for file in ["7", "007", "1e3", "+1", "1.50", "4294967295", "{ $file }", "a\nb", ""] {
        assert_eq!(say!(Lang::ENGLISH, "saved", file), format!("The game is saved in {file}."));
    }
}

#[test]
fn an_integer_selects_a_plural_form_and_text_does_not() {
    assert_eq!(say!(Lang::ENGLISH, "in-moves", moves = 1_usize), " in 1 move");
    assert_eq!(say!(Lang::ENGLISH, "in-moves", moves = 2_u8), " in 2 moves");
    assert_eq!(say!(Lang::ENGLISH, "in-moves", moves = "1"), " in 1 moves");
    assert_eq!(say!(Lang::ENGLISH, "in-moves", moves = u64::MAX), " in 18446744073709551615 moves");
}
