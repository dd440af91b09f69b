//! One file or folder of an export, while its owner is being determined.

use std::collections::BTreeSet;

use super::student::{Platform, Upload};
use crate::submission::files::{Content, Entry};
use crate::submission::language::is_hand_in;
use crate::submission::names::stem;

pub struct Item {
    /// The entry, whose path is shortened as the export's outer folders are stripped.
    pub entry: Entry,
    /// Its whole path in the export.
    pub origin: String,
    pub is_solution: bool,
    /// The number of attempts, of which this is the latest.
    pub tries: usize,
    pub upload: Upload,
}

/// The student to whom a file belongs.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// The student's id on the platform, or an empty string.
    pub id: String,
    pub platform: Option<Platform>,
}

impl Owner {
    pub fn on(platform: Platform, name: &str, id: &str) -> Self {
        Self { name: name.into(), id: id.into(), platform: Some(platform) }
    }

    /// A student of whom only the name is known.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), id: String::new(), platform: None }
    }
}

impl Item {
    /// The first name in its path.
    pub fn top(&self) -> &str {
        &self.entry.path[0]
    }

    pub fn name(&self) -> &str {
        &self.entry.path[self.entry.path.len() - 1]
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.entry.content, Content::Folder)
    }

    pub fn top_is_folder(&self) -> bool {
        self.entry.path.len() > 1 || self.is_folder()
    }

    /// Whether it is a source or a zip.
    pub fn is_code(&self) -> bool {
        !self.is_folder() && is_hand_in(self.name())
    }

    /// Whether the name at the top could be a student's, without a platform's label.
    pub fn is_work(&self) -> bool {
        self.top_is_folder() || self.is_code()
    }

    /// The name of the student whose work this could be, without a platform's label. A file of any
    /// kind counts, but for a teacher's own: a row too many does no harm, and a student left out does.
    pub fn owner_name(&self) -> Option<&str> {
        const TEACHERS_ENDINGS: [&str; 6] = ["csv", "tsv", "xls", "xlsx", "ods", "toml"];
        const TEACHERS_NAMES: [&str; 3] = ["index", "readme", "license"];
        // What could not be read may be a folder.
        if self.is_work() || matches!(self.entry.content, Content::Unreadable(_)) {
            return Some(stem(self.top()));
        }
        let (name, ending) = self.top().rsplit_once('.').unwrap_or((self.top(), ""));
        let is_teachers = self.top().starts_with('.')
            || TEACHERS_ENDINGS.contains(&&*ending.to_lowercase())
            || TEACHERS_NAMES.contains(&&*name.to_lowercase());
        (!is_teachers).then_some(name)
    }

    /// Makes its path start within the folder at the top.
    pub fn enter(&mut self) {
        if self.entry.path.len() > 1 {
            self.entry.path.remove(0);
        }
    }
}

/// The different names that paths have at this depth.
pub fn names_at<'a>(depth: usize, items: impl IntoIterator<Item = &'a Item>) -> BTreeSet<&'a str> {
    items.into_iter().filter_map(|item| Some(item.entry.path.get(depth)?.as_str())).collect()
}

pub fn mostly(names: &BTreeSet<&str>, is: impl Fn(&str) -> bool) -> bool {
    2 * names.iter().filter(|name| is(name)).count() > names.len()
}
