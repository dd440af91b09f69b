//! Picks the solution out of a student's files, with the other classes that it needs.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::files::{Content, Entry};
use super::names;
use super::outline::{Outline, Type};
use super::repair;
use crate::cause::Cause;
use crate::exercise::{Exercise, Marks, Role, catalogue};

/// A class needs this many of an exercise's members to be a candidate, since any class may have
/// one.
pub(super) const MIN_MEMBERS: usize = 2;

/// Names from our exercises that nobody would choose by chance.
pub(super) const DISTINCTIVE_NAMES: [&str; 4] =
    ["TicTacToePlayer", "gridString", "getStringIndexForCoordinates", "makePlacement"];

/// A class that may be a solution.
struct Candidate<'a> {
    class: &'a Type,
    exercise: &'a Arc<Exercise>,
    /// Whether the class has the exercise's name, how many of its members it has, and whether it
    /// mentions the marks' type. The last separates exercises that share method names.
    fit: (bool, usize, bool),
}

/// One Java or Python file of a submission.
pub struct Source {
    /// The path in the submission, which is only used in messages.
    pub name: String,
    pub text: String,
    pub(super) outline: Outline,
}

impl Source {
    pub fn of_java_files(entries: &[Entry]) -> Vec<Self> {
        let sources = entries.iter().filter_map(|Entry { path, content }| match content {
            Content::Java(bytes) => Some(Self::new(path.join("/"), bytes)),
            _ => None,
        });
        sources.collect()
    }

    /// Reads UTF-8, or whatever a byte-order mark announces. Any other byte, such as an accent
    /// saved on Windows, becomes `¤`, which Java takes even in a name.
    pub fn new(name: String, bytes: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0.replace(char::REPLACEMENT_CHARACTER, "¤");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { name, outline: Outline::of(&text), text }
    }

    /// Returns the file name that javac requires for this source.
    pub fn file_name(&self) -> String {
        let types = &self.outline.types;
        let main = types.iter().find(|declared| declared.is_public).or(types.first());
        // No file system takes a name this long, and the compiler will say what is wrong.
        format!(
            "{}.java",
            main.map(|main| &main.name[..]).filter(|name| name.len() < 200).unwrap_or("TicTacToe")
        )
    }

    /// The class here that best fits one of the `exercises`.
    fn best_class<'a>(&'a self, exercises: &'a [Arc<Exercise>]) -> Option<Candidate<'a>> {
        let candidate = |class: &'a Type, exercise: &'a Arc<Exercise>| {
            let declares = |name| class.methods.contains(name) || class.fields.contains(name);
            let count = exercise.own_members().filter(|member| declares(&member.name)).count();
            let has_name = class.name == exercise.class;
            let knows_marks = self.outline.words.contains(exercise.marks.kind.name());
            // Where only one exercise is in question, the class's name will do for a member.
            let is_enough = count + usize::from(has_name && exercises.len() == 1) >= MIN_MEMBERS;
            is_enough.then_some(Candidate { class, exercise, fit: (has_name, count, knows_marks) })
        };
        let classes = self.outline.types.iter();
        let candidates = classes
            .flat_map(|class| exercises.iter().rev().filter_map(move |it| candidate(class, it)));
        candidates.max_by_key(|candidate| candidate.fit)
    }

    /// Returns a sort key that puts the likeliest solution first: not a copy, with the right names,
    /// in `src`, and then the most complete, the least deeply nested and the highest numbered.
    fn rank(&self, exercises: &[Arc<Exercise>]) -> impl Ord + use<> {
        let class = self.best_class(exercises).map(|candidate| candidate.fit);
        let path: Vec<&str> = self.name.split('/').collect();
        let has_own_name = path.last() == Some(&&*self.file_name());
        (
            (class.is_none(), names::copy_indicators(&self.name)),
            Reverse((class.map(|class| class.0), has_own_name, path.contains(&"src"), class)),
            (path.len(), Reverse(names::numbers(&self.name))),
        )
    }

    pub fn is_solution(&self, exercises: &[Arc<Exercise>]) -> bool {
        !self.is_test() && self.best_class(exercises).is_some()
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

/// The files of a submission that are compiled or imported together.
pub struct Project {
    /// What to compile. The file with the solution is the first.
    pub sources: Vec<Source>,
    /// `None` if it is none of the exercises.
    pub solution: Option<Solution>,
}

/// The class that solves an exercise.
#[derive(Clone)]
pub struct Solution {
    pub exercise: Arc<Exercise>,
    /// The class's name, including its package.
    pub class: String,
    /// The class that starts the console game, or in Python the file.
    pub main_class: Option<String>,
}

impl Project {
    /// Picks the solution and the sources that it needs. Returns `None` if there is no code at all.
    pub fn of(mut sources: Vec<Source>, exercises: &[Arc<Exercise>]) -> Option<Self> {
        sources.retain(|source| !source.outline.words.is_empty() && !source.is_test());
        sources.sort_by_cached_key(|source| source.rank(exercises));
        let best = sources.first()?.best_class(exercises);
        let Some((class, exercise)) = best.map(|it| (it.class.name.clone(), it.exercise.clone()))
        else {
            let project = Self { sources: gather(sources, |_, _| true), solution: None };
            return Some(project.with_enum(&exercises.first()?.marks));
        };
        // An old `main` may call methods that are gone.
        let marks = names::copy_indicators(&sources[0].name);
        let sources = gather(sources, |chosen, other| {
            if names::copy_indicators(&other.name) > marks {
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
        let class = sources[0].full_name(&class);
        let solution = Solution { exercise: exercise.clone(), class, main_class };
        Some(Self { sources, solution: Some(solution) }.with_enum(&exercise.marks))
    }

    /// Whether the solution is clearly meant as its exercise. Any game may happen to have methods
    /// such as `isEmpty` and `getWinner`, but not most of an exercise's, nor one of its own names.
    pub fn is_clear_attempt(&self) -> bool {
        let Some(Solution { exercise, .. }) = &self.solution else { return false };
        let words = &self.sources[0].outline.words;
        let declared = exercise.own_members().filter(|member| words.contains(&member.name)).count();
        3 * declared >= 2 * exercise.own_members().count()
            || DISTINCTIVE_NAMES.iter().any(|&name| words.contains(name))
    }

    /// Returns the project of a console game and its main class, or `None` if there is no `main`.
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
                    !source.outline.bodies.contains_key("main"),
                    has_window(source),
                    !reads_input(source),
                    names::copy_indicators(&source.name),
                    // A class that the game uses may have a `main` to try it out.
                    sources
                        .iter()
                        .filter(|it| it.name != source.name && it.mentions(source))
                        .count(),
                    source.name.matches('/').count(),
                )
            })?;
        sources.swap(0, first);
        let project = Self { sources: gather(sources, Source::mentions), solution: None };
        let marks = &catalogue::dutch().marks;
        let needs_enum =
            project.sources.iter().any(|it| it.outline.words.contains(marks.kind.name()));
        Some((if needs_enum { project.with_enum(marks) } else { project }, main_class))
    }

    /// Adds the marks' enum, which students are told not to hand in, in the package where the
    /// solution expects it.
    fn with_enum(mut self, marks: &Marks) -> Self {
        let Some(declaration) = marks.enum_source() else { return self };
        let (first, name) = (&self.sources[0], marks.kind.name());
        let imported = first.text.lines().find_map(|line| {
            line.trim().strip_prefix("import ")?.trim().strip_suffix(&format!(".{name};"))
        });
        let package = imported.or(first.outline.package.as_deref());
        let declares_it = |source: &Source| {
            source.outline.types.iter().any(|declared| declared.name == name)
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
            self.sources
                .push(Source::new(format!("{name}.java"), (package + &declaration).as_bytes()));
        }
        self
    }

    /// Returns the sources with misspelt names and mistakes in the constructor repaired, and the
    /// causes that were repaired.
    pub fn repaired(&self) -> Option<(Vec<Source>, Vec<Cause>)> {
        let (first, solution) = (&self.sources[0], self.solution.as_ref()?);
        let class =
            first.outline.types.iter().find(|it| first.full_name(&it.name) == solution.class)?;
        let mut texts: Vec<String> =
            self.sources.iter().map(|source| source.text.clone()).collect();
        let mut causes = Vec::new();
        if let Some((text, repaired)) = repair::constructor(&first.text, class) {
            texts[0] = text;
            causes = repaired;
        }
        for (written, member) in repair::misspelt_names(class, &solution.exercise) {
            texts.iter_mut().for_each(|text| *text = repair::rename(text, written, &member.name));
            causes.push(Cause::MisspeltName(member.role));
        }
        let sources = self
            .sources
            .iter()
            .zip(texts)
            .map(|(source, text)| Source::new(source.name.clone(), text.as_bytes()));
        (!causes.is_empty()).then(|| (sources.collect(), causes))
    }

    /// Returns this project with other versions of its sources.
    pub fn with_sources(&self, sources: Vec<Source>) -> Self {
        Self { sources, solution: self.solution.clone() }
    }

    /// Whether this word or sign is in the body of `method`.
    pub fn has_token(&self, method: &str, token: &str) -> bool {
        self.sources[0].outline.bodies.get(method).is_some_and(|body| body.contains(token))
    }

    /// Whether both methods use the same field or method of their class.
    pub fn have_a_member_in_common(&self, first: &str, second: &str) -> bool {
        let types = self.sources[0].outline.types.iter();
        let mut members = types.flat_map(|class| class.fields.iter().chain(&class.methods));
        members.any(|name| self.has_token(first, name) && self.has_token(second, name))
    }

    /// The exercise's methods that `method` calls, itself or through helpers.
    pub fn uses(&self, method: &str) -> Vec<Role> {
        let members: Vec<_> =
            self.solution.iter().flat_map(|it| it.exercise.own_members()).collect();
        let (mut seen, mut open, mut used) = (HashSet::from([method]), vec![method], Vec::new());
        while let Some(caller) = open.pop() {
            let called =
                self.sources.iter().filter_map(|source| source.outline.calls.get(caller)).flatten();
            for name in called.filter(|name| seen.insert(name)) {
                match members.iter().find(|member| member.name == *name) {
                    Some(member) => used.push(member.role),
                    None => open.push(name),
                }
            }
        }
        used.sort();
        used
    }

    /// The student's own line, for a place in a stack trace.
    pub fn line(&self, file_name: &str, number: usize) -> Option<(&str, &str)> {
        let by_class = self.sources.iter().find(|source| source.file_name() == file_name);
        let by_name = self.sources.iter().find(|it| it.name.rsplit('/').next() == Some(file_name));
        let source = by_class.or(by_name)?;
        Some((&source.name, source.text.lines().nth(number.checked_sub(1)?)?.trim()))
    }
}

/// Returns the first source and, transitively, each that `belongs` with a chosen one. A second
/// version of a class is left out.
fn gather(mut rest: Vec<Source>, belongs: impl Fn(&Source, &Source) -> bool) -> Vec<Source> {
    let mut chosen = vec![rest.remove(0)];
    // Of several versions of a class, the one that lies nearest belongs with it.
    let (first, marks) = (chosen[0].name.clone(), names::copy_indicators(&chosen[0].name));
    rest.sort_by_cached_key(|other| {
        let shared = first.split('/').zip(other.name.split('/')).take_while(|(a, b)| a == b);
        (names::copy_indicators(&other.name) > marks, Reverse(shared.count()))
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
