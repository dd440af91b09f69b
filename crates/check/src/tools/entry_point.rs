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
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(self.bytes)
    }

    fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// Its path as an argument. Without the dot, a name could be taken for an option.
    pub fn argument(&self) -> String {
        format!("./{}", self.name)
    }

    pub fn folder(&self) -> &Path {
        Path::new(&self.name).parent().unwrap_or(Path::new(""))
    }

    pub fn is_test(&self) -> bool {
        let stem = self.stem().to_lowercase();
        stem.starts_with("test")
            || stem == "spec_helper"
            || ["test", "tests", "_spec"].iter().any(|end| stem.ends_with(end))
    }

    /// Whether it is a script that does nothing when it is started, since no line outside its
    /// classes and functions calls anything.
    fn only_defines(&self) -> bool {
        const DEFINING: [&str; 8] =
            ["def ", "class ", "module ", "end", "import ", "from ", "require", "@"];
        let is_statement = |line: &str| {
            line.starts_with(|sign: char| !sign.is_whitespace() && sign != '#')
                && !DEFINING.iter().any(|start| line.starts_with(start))
        };
        !self.text().lines().any(is_statement)
    }

    /// Whether it has the function at which a compiled program starts.
    pub fn defines_main(&self) -> bool {
        let is_csharp = Language::of(&self.name) == Some(Language::CSharp);
        let is_main = |line: &str| {
            let Some((before, after)) = line.split_once(if is_csharp { "Main" } else { "main" })
            else {
                return false;
            };
            let keyword = before.split_whitespace().next_back().unwrap_or_default();
            let is_definition = match Language::of(&self.name) {
                Some(Language::CSharp) => before.contains("static ") && before.ends_with(' '),
                Some(Language::Go | Language::Kotlin | Language::Rust) => {
                    ["func", "fun", "fn"].contains(&keyword)
                }
                Some(Language::C | Language::Cpp) => {
                    ["", "int", "void", "auto", "signed"].contains(&before.trim())
                        && !after.trim_end().ends_with(");")
                }
                _ => false,
            };
            is_definition && after.trim_start().starts_with('(') && !before.contains("//")
        };
        // A C# program may also be statements at the top of a file, which has this name by custom.
        self.text().lines().any(is_main) || is_csharp && self.stem() == "Program"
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
            let imports = ["import ", "require(", "require ", "require_relative"];
            // Ruby's `load` is also a common name for other functions, but it takes a whole file name.
            let is_ruby_load = line.trim_start().starts_with("load") && line.contains(".rb");
            (imports.iter().any(|it| line.contains(it)) || is_ruby_load)
                && words.any(|word| word == other.stem())
        };
        self.name != other.name && self.text().lines().any(is_in)
    }
}

/// The file that starts the game, then the others that have no `main` and may belong with it.
pub fn sources<'a>(language: Language, files: &'a [SourceFile<'a>]) -> Vec<&'a SourceFile<'a>> {
    let is_source = |file: &&SourceFile| {
        Language::of(&file.name)
            .is_some_and(|own| own == language || own.is_c_family() && language.is_c_family())
    };
    let sources: Vec<_> = files.iter().filter(is_source).collect();
    let is_loaded =
        |file: &SourceFile| files.iter().any(|other| !other.is_test() && other.loads(file));
    let reads = |file: &SourceFile| reads_keyboard(&file.text());
    let first = sources.iter().copied().min_by_key(|&file| {
        let (text, stem) = (file.text(), file.stem().to_lowercase());
        let loaded: Vec<_> = sources.iter().filter(|other| file.loads(other)).collect();
        (
            !file.defines_main(),
            text.trim().is_empty() || stem == "__init__" && !reads(file),
            file.is_test() || ["setup", "build"].contains(&&*stem),
            Unsupported::from_source(&text).is_some(),
            is_loaded(file),
            file.only_defines() && reads(file),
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
        let is_included = language.is_c_family() && is_loaded(file);
        first.is_some_and(|first| first.name != file.name)
            && !file.defines_main()
            && !is_included
            && !sources.iter().any(|other| names::is_copy_of(&file.name, &other.name))
    };
    first.into_iter().chain(sources.iter().copied().filter(is_linked)).collect()
}

#[test]
fn a_ruby_file_that_another_loads_does_not_start_the_game() {
    let files = [
        ("tic_tac_toe.rb", "load 'board.rb'\nclass Game\n  def ask = gets\nend"),
        ("board.rb", "class Board\nend"),
        ("main.rb", "load './tic_tac_toe.rb'\nGame.new.ask"),
    ]
    .map(|(name, text)| SourceFile { name: name.into(), bytes: text.as_bytes() });
    assert_eq!(sources(Language::Ruby, &files)[0].name, "main.rb");
}
