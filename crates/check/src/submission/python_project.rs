//! Picks the class or the functions that solve an exercise out of a student's Python files.

use std::cmp::Reverse;
use std::sync::Arc;

use super::files::{Content, Entry};
use super::language::Language;
use super::outline::Type;
use super::project::{DISTINCTIVE_NAMES, MIN_MEMBERS, Project, Solution, Source};
use super::python_outline::{MAIN, PythonOutline};
use super::{names, repair};
use crate::exercise::{Criterion, Exercise, MarkType, Role};

/// The Python code that seems meant as an exercise.
pub struct PythonAttempt {
    /// The exercise as it was set. The project's own has the names that the student has used.
    pub exercise: Arc<Exercise>,
    pub project: Project,
    pub solution: Solution,
    /// Whether no other program would have so many of the exercise's names by chance.
    pub is_clear: bool,
    /// The line on which the class, or the last of the functions, starts.
    pub last_definition: usize,
    pub misspelt: Vec<Role>,
}

/// One Python file of a submission.
struct Module {
    path: String,
    text: String,
    outline: PythonOutline,
}

/// A class, or the functions of a module, that may be a solution.
struct Candidate<'a> {
    module: &'a Module,
    class: Option<&'a Type>,
    exercise: &'a Arc<Exercise>,
}

impl PythonAttempt {
    /// Returns the best attempt at one of the `exercises`, if there is any.
    pub fn find(entries: &[Entry], exercises: &[Arc<Exercise>]) -> Option<Self> {
        let mut modules = Vec::from_iter(entries.iter().filter_map(Module::read));
        modules.retain(|module| !module.is_test());
        let candidates = modules.iter().flat_map(|module| module.candidates(exercises));
        // Where only one exercise is in question, a single function or the class's name will do.
        let is_enough = |it: &Candidate| {
            let is_expected = exercises.len() == 1 && (it.class.is_none() || it.has_class_name());
            it.declared().count() + usize::from(is_expected) >= MIN_MEMBERS
        };
        let best = candidates.filter(is_enough).min_by_key(|candidate| {
            let path = &candidate.module.path;
            (
                (!candidate.is_clear(), names::copy_indicators(path)),
                Reverse((
                    candidate.has_class_name(),
                    candidate.fitting(),
                    candidate.declared().count(),
                )),
                (path.matches('/').count(), Reverse(names::numbers(path))),
            )
        })?;

        let main = best.module.main(&modules).filter(|_| best.class.is_some());
        let used = modules.iter().filter(|other| {
            best.module.imports(other)
                || main.is_some_and(|main| main.is(other) || main.imports(other))
        });
        let used = used.filter(|other| !other.is(best.module));
        let used = Vec::from_iter([best.module].into_iter().chain(used));
        let (exercise, misspelt) = best.with_own_names(&used);
        let solution = Solution {
            exercise: Arc::new(exercise),
            class: best.class.map_or(String::new(), |class| class.name.clone()),
            main_class: main.map(|main| main.path.clone()),
        };
        let definitions = &best.module.outline.definitions;
        let defined = solution.exercise.members().filter(|it| it.role.is_function());
        let defined = defined.map(|it| &it.name).chain([&solution.class]);
        let lines = defined.filter_map(|name| Some(definitions.get(name)?.line));
        Some(Self {
            exercise: best.exercise.clone(),
            is_clear: best.is_clear(),
            last_definition: lines.max().unwrap_or(0),
            misspelt,
            project: Project {
                sources: used.into_iter().map(Module::source).collect(),
                solution: Some(solution.clone()),
            },
            solution,
        })
    }
}

impl Module {
    fn read(entry: &Entry) -> Option<Self> {
        let (Content::Text(bytes), Some(Language::Python)) = (&entry.content, entry.language())
        else {
            return None;
        };
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        Some(Self { path: entry.path.join("/"), outline: PythonOutline::of(&text), text })
    }

    fn source(&self) -> Source {
        let outline = self.outline.common.clone();
        Source { name: self.path.clone(), text: self.text.clone(), outline }
    }

    fn name(&self) -> &str {
        names::stem(self.path.rsplit('/').next().unwrap_or_default())
    }

    fn is(&self, other: &Self) -> bool {
        self.path == other.path
    }

    fn mentions(&self, word: &str) -> bool {
        self.outline.common.words.contains(word)
    }

    /// Whether it tests for being run as a script, or calls a function named `main`.
    fn has_main(&self) -> bool {
        let calls = self.outline.common.calls.get(MAIN);
        self.mentions("__name__") || calls.is_some_and(|called| called.contains(MAIN))
    }

    fn is_test(&self) -> bool {
        self.name().starts_with("test_") || self.name().ends_with("_test")
    }

    /// Whether it may import the `other`, which is not a copy of something.
    fn imports(&self, other: &Self) -> bool {
        self.mentions(other.name())
            && names::copy_indicators(&other.path) <= names::copy_indicators(&self.path)
    }

    fn candidates<'a>(&'a self, exercises: &'a [Arc<Exercise>]) -> Vec<Candidate<'a>> {
        let classes = self.outline.common.types.iter();
        let classes = classes.filter(|class| self.outline.definitions.contains_key(&class.name));
        let mut candidates = Vec::new();
        for exercise in exercises {
            if exercise.has_functions() {
                candidates.push(Candidate { module: self, class: None, exercise });
            } else if exercise.has_class() {
                let candidate = |class| Candidate { module: self, class: Some(class), exercise };
                candidates.extend(classes.clone().map(candidate));
            }
        }
        candidates
    }

    /// Returns the module that starts a console game with this one's class: itself, or one that
    /// imports it.
    fn main<'a>(&self, modules: &'a [Self]) -> Option<&'a Self> {
        let reads_input = |module: &Self| module.outline.common.reads_input;
        let plays =
            |module: &Self| module.outline.runs_code && (reads_input(module) || reads_input(self));
        let is_no_copy = |other: &Self| {
            names::copy_indicators(&other.path) <= names::copy_indicators(&self.path)
        };
        let users = modules.iter().filter(|it| it.is(self) || it.imports(self) && is_no_copy(it));
        let mains = users.filter(|it| plays(it) || reads_input(it) || it.has_main());
        mains.min_by_key(|it| (!plays(it), !it.has_main(), !reads_input(it)))
    }
}

impl Candidate<'_> {
    fn has_class_name(&self) -> bool {
        self.class.is_some_and(|class| class.name == self.exercise.class)
    }

    /// Returns the name under which the code has this member, in camel case or in snake case.
    fn own_name(&self, member: &Criterion) -> Option<&str> {
        let bare = |name: &str| name.replace('_', "").to_lowercase();
        let is_same = |name: &&String| !name.starts_with('_') && bare(name) == bare(&member.id);
        let names: Vec<&String> = match self.class {
            Some(class) if member.role == Role::CellsField => {
                class.fields.iter().chain(&class.methods).filter(is_same).collect()
            }
            Some(class) => class.methods.iter().filter(is_same).collect(),
            None => self.module.outline.definitions.keys().filter(is_same).collect(),
        };
        // A name in capitals, such as `Player`, is that of a class.
        let names =
            names.into_iter().filter(|it| **it == member.id || !it.starts_with(char::is_uppercase));
        names.min_by_key(|name| (**name != member.id, *name)).map(String::as_str)
    }

    fn declared(&self) -> impl Iterator<Item = (&Criterion, &str)> {
        self.exercise.own_members().filter_map(|member| Some((member, self.own_name(member)?)))
    }

    /// Counts the members that also take the right number of arguments.
    fn fitting(&self) -> usize {
        let fits = |(member, name): &(&Criterion, &str)| {
            let (name, arity) = match self.class {
                Some(class) => (format!("{}.{name}", class.name), member.role.arity() + 1),
                None => (name.to_string(), member.role.arity()),
            };
            self.module.outline.definitions.get(&name).is_none_or(|it| it.arity.contains(&arity))
        };
        self.declared().filter(fits).count()
    }

    /// Names in snake case are commoner by chance than Java's, so two thirds of them are only enough
    /// in a class with the exercise's name. Functions come from a starter file that has them all, so
    /// a module that lacks one is a program of its own.
    fn is_clear(&self) -> bool {
        let (fitting, all) = (self.fitting(), self.exercise.own_members().count());
        let is_distinctive = |name: &String| DISTINCTIVE_NAMES.contains(&&name[..]);
        if self.class.is_none() {
            return if self.module.outline.common.reads_input {
                fitting == all
            } else {
                self.declared().count() == all && 3 * fitting >= 2 * all
            };
        }
        let enum_name = self.exercise.marks.kind.name().to_owned();
        self.declared().any(|(member, _)| is_distinctive(&member.id))
            || is_distinctive(&enum_name) && self.module.outline.enums.contains(&enum_name)
            || if self.has_class_name() { 3 * fitting >= 2 * all } else { fitting + 1 >= all }
    }

    /// Returns the exercise with the student's names for its members and its enum, and the members
    /// whose names are misspelt.
    fn with_own_names(&self, modules: &[&Module]) -> (Exercise, Vec<Role>) {
        let mut exercise = self.exercise.in_python();
        for member in &mut exercise.criteria {
            let is_in_code = member.role.is_member() || member.role.is_function();
            if let Some(name) = self.own_name(member).filter(|_| is_in_code) {
                member.name = name.into();
            }
        }
        let misspelt = self.class.map_or(Vec::new(), |class| {
            let methods = Type { methods: class.methods.clone(), ..Type::default() };
            let found = repair::misspelt_names(&methods, &exercise).into_iter();
            let found = found
                .filter(|(name, member)| member.role != Role::CellsField && !name.starts_with('_'));
            found.map(|(name, member)| (member.role, name.to_owned())).collect()
        });
        for (role, name) in &misspelt {
            let members = exercise.criteria.iter_mut().filter(|member| member.role == *role);
            members.for_each(|member| member.name.clone_from(name));
        }
        if let MarkType::Enum(_) = exercise.marks.kind {
            let mut enums = modules.iter().flat_map(|Module { outline, .. }| {
                outline.common.types.iter().filter(|class| outline.enums.contains(&class.name))
            });
            let own =
                enums.find(|it| exercise.marks.names.iter().all(|mark| it.fields.contains(mark)));
            exercise.marks.kind =
                own.map_or(MarkType::String, |it| MarkType::Enum(it.name.clone()));
        }
        (exercise, misspelt.into_iter().map(|(role, _)| role).collect())
    }
}
