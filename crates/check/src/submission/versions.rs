//! A submission may hold several versions of a file. One is judged, and the others are named.

use std::sync::Arc;

use super::files::{Content, Entry};
use super::names;
use super::project::Source;
use crate::exercise::Exercise;

/// Whether it is a class with the methods of one of the `exercises`.
pub fn is_solution(entry: &Entry, exercises: &[Arc<Exercise>]) -> bool {
    matches!(&entry.content, Content::Java(bytes) if Source::new(String::new(), bytes).is_solution(exercises))
}

/// The path of each source in a submission, and whether it is a solution.
pub struct Versions(Vec<(String, bool)>);

impl Versions {
    pub fn of(entries: &[Entry], exercises: &[Arc<Exercise>]) -> Self {
        let sources = entries.iter().filter(|entry| entry.language().is_some());
        Self(sources.map(|entry| (entry.path.join("/"), is_solution(entry, exercises))).collect())
    }

    /// The files that could have been judged in place of this one.
    pub fn besides(self, judged: Option<&str>) -> Vec<String> {
        let Some(judged) = judged else { return Vec::new() };
        let is_other_version = |(path, is_solution): &(String, bool)| {
            path != judged && (*is_solution || names::base(path) == names::base(judged))
        };
        self.0.into_iter().filter(is_other_version).map(|(path, _)| path).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::submission::{Project, Source};

    const BEGUN: &str = "class TicTacToe { Bord bord; int getCell() {} int setCell() {} }";
    const FULLER: &str = "class TicTacToe { int getCell() {} int setCell() {} int isEmpty() {} }";

    fn chosen(files: &[(&str, &str)]) -> Vec<String> {
        let sources = files.iter().map(|(name, text)| Source::new((*name).into(), text.as_bytes()));
        let project =
            Project::of(sources.collect(), crate::exercise::catalogue::classes()).unwrap();
        let names = project.sources.into_iter().map(|source| source.name);
        names.filter(|name| files.iter().any(|(given, _)| given == name)).collect()
    }

    #[test]
    fn a_copy_is_passed_over_even_if_it_is_fuller_and_less_hidden() {
        let folders = "backup,Backups,old,OLD_version,oud,gammel,kopi,src - Copy,src kopie,src (1),\
            bin,out/production,target/classes,build,.Trash,tmp,archief,starter,backup/src,srcOld";
        let names = "TicTacToe (1),TicTacToe - Copy,Kopie van TicTacToe,TicTacToeOld,TicTacToe_bak";
        let copies = (folders.split(',').map(|folder| format!("{folder}/TicTacToe.java")))
            .chain(names.split(',').map(|name| format!("{name}.java")));
        for copy in copies {
            for likely in ["src/TicTacToe.java", "p/Goldberg/spel/Bke.java"] {
                assert_eq!(chosen(&[(&copy, FULLER), (likely, BEGUN)]), [likely]);
                assert_eq!(chosen(&[(likely, BEGUN), (&copy, FULLER)]), [likely]);
            }
        }
    }

    #[test]
    fn the_highest_number_is_chosen_with_its_own_classes_and_no_old_main() {
        let main = "class Main { TicTacToe game; void main() {} }";
        let files = [
            ("old/Main.java", main),
            ("v9/Bord.java", "class Bord {}"),
            ("v9/TicTacToe.java", BEGUN),
            ("v10/old/Bord.java", "class Bord {}"),
            ("v10/model/Bord.java", "class Bord {}"),
            ("v10/TicTacToe.java", BEGUN),
        ];
        assert_eq!(chosen(&files), ["v10/TicTacToe.java", "v10/model/Bord.java"]);
    }
}
