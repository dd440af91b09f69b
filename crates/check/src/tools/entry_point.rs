//! Which of a submission's files starts the game, and which are compiled with it.

use std::cmp::Reverse;
use std::path::Path;

use crate::submission::language::Language;
use crate::submission::names;
use crate::submission::unsupported::{Unsupported, reads_keyboard};

pub struct SourceFile<'a> {
    /// Its path within the submission.
    pub name: String,
    pub bytes: &'a [u8],
}

impl SourceFile<'_> {
    fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(self.bytes)
    }

    fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    fn defines_main(&self) -> bool {
        self.text().lines().any(|line| {
            line.split_once("main").is_some_and(|(before, after)| {
                ["", "int", "void", "auto", "signed"].contains(&before.trim())
                    && after.trim_start().starts_with('(')
                    && !after.trim_end().ends_with(");")
            })
        })
    }

    /// Whether it imports or includes the `other`.
    fn loads(&self, other: &Self) -> bool {
        let file_name = other.name.rsplit('/').next().unwrap_or_default();
        let is_in = |line: &str| {
            if line.trim_start().starts_with('#') {
                return line.contains("include") && line.contains(&format!("{file_name}\""));
            }
            let mut words =
                line.split(|sign: char| !sign.is_alphanumeric() && !"_-".contains(sign));
            (line.contains("import ") || line.contains("require("))
                && words.any(|word| word == other.stem())
        };
        self.name != other.name && self.text().lines().any(is_in)
    }
}

/// The file that starts the game, then those that a compiler needs besides.
pub fn sources<'a>(language: Language, files: &'a [SourceFile<'a>]) -> Vec<&'a SourceFile<'a>> {
    let is_source = |file: &&SourceFile| {
        Language::of(&file.name)
            .is_some_and(|own| own == language || own.is_c_family() && language.is_c_family())
    };
    let sources: Vec<_> = files.iter().filter(is_source).collect();
    let is_loaded = |file: &SourceFile| files.iter().any(|other| other.loads(file));
    let reads = |file: &SourceFile| reads_keyboard(&file.text());
    let first = sources.iter().copied().min_by_key(|&file| {
        let (text, stem) = (file.text(), file.stem().to_lowercase());
        let loaded: Vec<_> = sources.iter().filter(|other| file.loads(other)).collect();
        (
            language.is_c_family() && !file.defines_main(),
            stem.starts_with("test") || stem.ends_with("test") || stem == "setup",
            Unsupported::from_source(&text).is_some(),
            is_loaded(file),
            !reads(file) && loaded.is_empty(),
            names::copy_indicators(&file.name),
            // A folder of exercises has several programs.
            !names::names_the_game(&stem)
                && !loaded.iter().any(|other| names::names_the_game(other.stem())),
            !["main", "__main__", "index", "run", "app"].contains(&&*stem),
            file.name.matches('/').count(),
            Reverse((loaded.len(), file.bytes.len())),
        )
    });
    let is_linked = |file: &&SourceFile| {
        language.is_c_family()
            && first.is_some_and(|first| first.name != file.name)
            && !file.defines_main()
            && !is_loaded(file)
            && !sources.iter().any(|other| names::is_copy_of(&file.name, &other.name))
    };
    first.into_iter().chain(sources.iter().copied().filter(is_linked)).collect()
}
