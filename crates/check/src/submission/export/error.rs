//! Why an export is not understood, with the names in it that show it.

use noughts_i18n::{Lang, excerpt, say};

const MAX_NAMED: usize = 5;

pub enum ExportError {
    NoStudents(Vec<String>),
    /// It is one student's work.
    OneProject(Vec<String>),
    /// Each of these exercises could be the one that is meant.
    SeveralExercises(Vec<String>),
    /// Folders that each hold the work of several students.
    SeveralClasses(Vec<String>),
    /// One student's tries, whose dates do not tell which is the latest.
    Undated(Vec<String>),
    /// Students who cannot be told apart when a further export joins the class.
    Namesakes(Vec<String>),
}

impl ExportError {
    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::NoStudents(names) if names.is_empty() => say!(lang, "export-empty"),
            Self::NoStudents(names) => say!(lang, "export-no-students", seen = list(names)),
            Self::OneProject(names) => say!(lang, "export-one-project", seen = list(names)),
            Self::SeveralExercises(names) => say!(lang, "export-exercises", seen = list(names)),
            Self::SeveralClasses(names) => say!(lang, "export-classes", seen = list(names)),
            Self::Namesakes(names) => say!(lang, "export-namesakes", seen = list(names)),
            Self::Undated(names) => say!(lang, "export-undated", seen = list(names)),
        }
    }
}

pub fn seen(names: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    names.into_iter().map(Into::into).collect()
}

fn list(names: &[String]) -> String {
    let named = names.iter().take(MAX_NAMED).map(|name| format!("\"{}\"", excerpt(name)));
    named.chain((names.len() > MAX_NAMED).then(|| "...".into())).collect::<Vec<_>>().join(", ")
}
