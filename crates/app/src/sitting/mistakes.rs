//! The player's lost games, posed again until each has been saved.

use super::keeping::Sitting;
use crate::library::Entry;
use crate::modes::{Command, Status, rescue};
use crate::remark::{Refusal, Remark};
use crate::saved::link;

impl Sitting {
    pub fn mistakes_left(&self) -> usize {
        self.losses().iter().filter(|entry| self.is_unmended(entry)).count()
    }

    /// The newest, or else the next older one than is on the board.
    pub fn pose_a_mistake(&mut self) -> Option<Remark> {
        let (losses, view) = (self.losses(), self.session.view());
        let shown = if let Status::Rescue(status) = view.status { status.key } else { None };
        let after =
            losses.iter().position(|entry| Some(entry.link()) == shown).map_or(0, |it| it + 1);
        let mut left =
            losses[after..].iter().chain(&losses[..after]).filter(|it| self.is_unmended(it));
        match left.find_map(|entry| Some((entry.link().into(), entry.game().ok()?.game))) {
            Some((key, game)) => self.obey(Command::Rescue(rescue::Command::Old(key, game))),
            None => Some(Remark::Refused(Refusal::NoMistakes)),
        }
    }

    /// The same game twice is one.
    fn losses(&self) -> Vec<&Entry> {
        let (mut losses, mut seen) = (self.library.sorted(), std::collections::HashSet::new());
        losses.retain(|entry| entry.is_a_loss() && seen.insert(entry.link()));
        losses
    }

    fn is_unmended(&self, entry: &Entry) -> bool {
        let mut mended = self.session.progress().mended.iter();
        !mended.any(|link| link::with_level_names(link) == entry.link())
    }
}
