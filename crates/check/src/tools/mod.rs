//! The interpreters and compilers on this machine, for the languages that were handed in.

mod c;
mod csharp;
mod entry_point;
mod go;
mod installation;
mod job;
mod kotlin;
mod rust;
mod tool;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use strum::VariantArray;

use crate::java::Toolchain;
use crate::submission::language::Language;
pub use job::BuildError;
pub use tool::{BuiltProgram, Tool};

/// The interpreters and compilers that this run needs.
pub struct Tools {
    java: Option<Toolchain>,
    others: BTreeMap<Language, Tool>,
    /// The tools for further programs in a submission, which are only looked for when one is tried.
    on_demand: BTreeMap<Language, OnceLock<Option<Tool>>>,
    timeout: Duration,
}

impl Tools {
    /// Finds the tools for the `languages`, leaving out any that are not installed.
    pub fn find(
        java: Option<Toolchain>,
        languages: &[Language],
        timeout: Duration,
    ) -> io::Result<Self> {
        let mut others = BTreeMap::new();
        for &language in BTreeSet::from_iter(languages) {
            others.extend(Tool::find(language, timeout)?.map(|tool| (language, tool)));
        }
        let rest = Language::VARIANTS.iter().filter(|language| !languages.contains(language));
        let on_demand = rest.map(|&language| (language, OnceLock::new())).collect();
        Ok(Self { java, others, on_demand, timeout })
    }

    pub fn java(&self) -> Option<&Toolchain> {
        self.java.as_ref()
    }

    pub fn other(&self, language: Language) -> Option<&Tool> {
        self.others.get(&language).or_else(|| {
            let find = || Tool::find(language, self.timeout).ok().flatten();
            let tool = self.on_demand.get(&language)?.get_or_init(find).as_ref()?;
            // The user has already been told whether programs are confined.
            (tool.is_confined() || !self.is_confined()).then_some(tool)
        })
    }

    pub fn is_empty(&self) -> bool {
        self.java.is_none() && self.others.is_empty()
    }

    pub fn is_confined(&self) -> bool {
        self.unconfined().is_none()
    }

    /// The first language whose programs would run with the user's own rights.
    pub fn unconfined(&self) -> Option<Language> {
        if self.java.as_ref().is_some_and(|java| !java.is_confined()) {
            return Some(Language::Java);
        }
        self.others.iter().find(|(_, tool)| !tool.is_confined()).map(|(&language, _)| language)
    }
}
