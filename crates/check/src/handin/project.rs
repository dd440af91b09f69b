//! Picks the solution out of a student's files, with the other classes that it needs.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::names;
use super::outline::{Outline, Type};
use crate::criterion::{Criterion, Exercise};

const CLASS: &str = "TicTacToe";
const ENUM: &str = "TicTacToePlayer";

/// One method such as `isEmpty` could be any class's.
const LEAST_METHODS: usize = 2;

pub struct Source {
    /// As it was handed in, for messages only.
    pub name: String,
    pub text: String,
    outline: Outline,
}

impl Source {
    /// Reads UTF-8, or whatever a byte-order mark announces. Any other byte, such as an accent
    /// saved on Windows, becomes `¤`, which Java takes even in a name.
    pub fn new(name: String, bytes: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0.replace(char::REPLACEMENT_CHARACTER, "¤");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { name, outline: Outline::of(&text), text }
    }

    /// The name that the compiler insists on.
    pub fn file_name(&self) -> String {
        let types = &self.outline.types;
        let main = types.iter().find(|declared| declared.is_public).or(types.first());
        // No file system takes a name this long, and the compiler will say what is wrong.
        format!(
            "{}.java",
            main.map(|main| &main.name[..]).filter(|name| name.len() < 200).unwrap_or(CLASS)
        )
    }

    /// The class here that has most methods of an exercise, with that exercise and their number.
    fn best_class(&self) -> Option<(&Type, Exercise, usize)> {
        let scores = self.outline.types.iter().flat_map(|class| {
            Exercise::ALL.map(|exercise| {
                let count = exercise
                    .own_methods()
                    .iter()
                    .filter(|method| class.methods.contains(method.id()))
                    .count();
                (class, exercise, count)
            })
        });
        scores
            .filter(|score| score.2 >= LEAST_METHODS)
            .max_by_key(|&(class, _, count)| (class.name == CLASS, count))
    }

    /// The least comes first: a solution that is no copy, with the right names, in `src`, and then
    /// the fullest, the least hidden and the one with the highest number.
    fn unlikelihood(&self) -> impl Ord + use<> {
        let class = self.best_class().map(|(class, _, count)| (class.name == CLASS, count));
        let path: Vec<&str> = self.name.split('/').collect();
        let has_own_name = path.last() == Some(&&*self.file_name());
        (
            (class.is_none(), names::copy_marks(&self.name)),
            Reverse((class.map(|class| class.0), has_own_name, path.contains(&"src"), class)),
            (path.len(), Reverse(names::numbers(&self.name))),
        )
    }

    pub fn is_solution(&self) -> bool {
        !self.is_test() && self.best_class().is_some()
    }

    fn is_test(&self) -> bool {
        self.outline.words.contains("junit")
    }

    fn full_name(&self, class: &str) -> String {
        self.outline.package.as_ref().map_or(class.into(), |package| format!("{package}.{class}"))
    }

    fn mentions(&self, other: &Self) -> bool {
        other.outline.types.iter().any(|declared| self.outline.words.contains(&declared.name))
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let is_mine =
            |declared: &Type| self.outline.types.iter().any(|own| own.name == declared.name);
        other.outline.types.iter().any(is_mine)
    }

    fn class_with_main(&self) -> Option<String> {
        let class = self.outline.types.iter().find(|class| class.methods.contains("main"))?;
        Some(self.full_name(&class.name))
    }
}

pub struct Project {
    /// What to compile. The file with the solution is the first.
    pub sources: Vec<Source>,
    /// `None` if it is neither exercise.
    pub solution: Option<Solution>,
}

pub struct Solution {
    pub exercise: Exercise,
    /// With its package.
    pub class: String,
    pub main_class: Option<String>,
}

impl Project {
    /// `None` if there is no code at all.
    pub fn of(mut sources: Vec<Source>) -> Option<Self> {
        sources.retain(|source| !source.outline.words.is_empty() && !source.is_test());
        sources.sort_by_cached_key(Source::unlikelihood);
        let Some((class, exercise)) = sources
            .first()?
            .best_class()
            .map(|(class, exercise, _)| (class.name.clone(), exercise))
        else {
            return Some(
                Self { sources: gather(sources, |_, _| true), solution: None }.with_enum(),
            );
        };
        // An old `main` may call methods that are gone.
        let marks = names::copy_marks(&sources[0].name);
        let sources = gather(sources, |chosen, other| {
            if names::copy_marks(&other.name) > marks {
                return chosen.mentions(other);
            }
            chosen.mentions(other)
                || other.mentions(chosen)
                    && other.class_with_main().is_some()
                    && other.outline.reads_input
                || other.outline.words.contains(&class) && other.class_with_main().is_some()
        });
        // A `main` that reads no input is likelier a student's own little test.
        let mains = sources.iter().filter(|source| source.class_with_main().is_some());
        let main_class = mains
            .min_by_key(|source| !source.outline.reads_input)
            .and_then(Source::class_with_main);
        let solution = Solution { exercise, class: sources[0].full_name(&class), main_class };
        Some(Self { sources, solution: Some(solution) }.with_enum())
    }

    /// Any console game, with the class that starts it. `None` if there is no `main`.
    pub fn of_game(mut sources: Vec<Source>) -> Option<(Self, String)> {
        sources.retain(|source| !source.outline.words.is_empty() && !source.is_test());
        let reads_input = |source: &Source| {
            sources.iter().any(|other| other.outline.reads_input && source.mentions(other))
        };
        let has_window = |source: &Source| {
            ["swing", "javafx"].iter().any(|&kit| source.outline.words.contains(kit))
        };
        let (first, main_class) = (sources.iter().enumerate())
            .filter_map(|(place, source)| Some((place, source.class_with_main()?)))
            .min_by_key(|&(place, _)| {
                let source = &sources[place];
                (
                    has_window(source),
                    !reads_input(source),
                    names::copy_marks(&source.name),
                    source.name.matches('/').count(),
                )
            })?;
        sources.swap(0, first);
        let project = Self { sources: gather(sources, Source::mentions), solution: None };
        let needs_enum = project.sources.iter().any(|source| source.outline.words.contains(ENUM));
        Some((if needs_enum { project.with_enum() } else { project }, main_class))
    }

    /// Students are told not to hand in the enum. It goes where the solution looks for it.
    fn with_enum(mut self) -> Self {
        let first = &self.sources[0];
        let imported = first.text.lines().find_map(|line| {
            line.trim().strip_prefix("import ")?.trim().strip_suffix(&format!(".{ENUM};"))
        });
        let package = imported.or(first.outline.package.as_deref());
        let declares_it = |source: &Source| {
            source.outline.types.iter().any(|declared| declared.name == ENUM)
                && (source.outline.package.is_some() || package.is_none())
        };
        let is_nested = package.is_some_and(|package| {
            self.sources.iter().any(|source| {
                source.outline.types.iter().any(|outer| source.full_name(&outer.name) == package)
            })
        });
        if !is_nested && !self.sources.iter().any(declares_it) {
            let package =
                package.map(|package| format!("package {package};\n")).unwrap_or_default();
            self.sources.push(Source::new(
                format!("{ENUM}.java"),
                (package + Self::ENUM_SOURCE).as_bytes(),
            ));
        }
        self
    }

    pub const ENUM_SOURCE: &str = "public enum TicTacToePlayer { X, O }\n";

    /// The exercise's methods that `method` calls, itself or through helpers.
    pub fn uses(&self, method: &str) -> Vec<Criterion> {
        let criteria =
            self.solution.as_ref().map_or(&[][..], |solution| solution.exercise.own_methods());
        let (mut seen, mut open, mut used) = (HashSet::from([method]), vec![method], Vec::new());
        while let Some(caller) = open.pop() {
            let called =
                self.sources.iter().filter_map(|source| source.outline.calls.get(caller)).flatten();
            for name in called.filter(|name| seen.insert(name)) {
                match criteria.iter().find(|criterion| criterion.id() == name) {
                    Some(&criterion) => used.push(criterion),
                    None => open.push(name),
                }
            }
        }
        used.sort();
        used
    }

    /// The student's own line, for a place in a stack trace.
    pub fn line(&self, file_name: &str, number: usize) -> Option<(&str, &str)> {
        let source = self.sources.iter().find(|source| source.file_name() == file_name)?;
        Some((&source.name, source.text.lines().nth(number.checked_sub(1)?)?.trim()))
    }
}

/// The first source and all that `belongs` with one that is chosen, but for second versions of a class.
fn gather(mut rest: Vec<Source>, belongs: impl Fn(&Source, &Source) -> bool) -> Vec<Source> {
    let mut chosen = vec![rest.remove(0)];
    // Of several versions of a class, the one that lies nearest belongs with it.
    let (first, marks) = (chosen[0].name.clone(), names::copy_marks(&chosen[0].name));
    rest.sort_by_cached_key(|other| {
        let shared = first.split('/').zip(other.name.split('/')).take_while(|(a, b)| a == b);
        (names::copy_marks(&other.name) > marks, Reverse(shared.count()))
    });
    let mut next = 0;
    while next < chosen.len() {
        for other in rest.extract_if(.., |other| belongs(&chosen[next], other)).collect::<Vec<_>>()
        {
            if !chosen.iter().any(|source| source.clashes_with(&other)) {
                chosen.push(other);
            }
        }
        next += 1;
    }
    chosen
}
