//! The puzzle at hand, and the progress that is kept.

use super::keeping::Sitting;
use crate::library::Progress;
use crate::modes::{Command, Status, puzzle};
use crate::remark::Remark;
use crate::saved::link;

impl Sitting {
    /// The puzzle that was left unsolved; else a new one, on its board or on that of the game.
    pub fn open_puzzles(&mut self) -> Option<Remark> {
        let last = self.progress.as_ref().and_then(|progress| {
            Some((link::game_in(&progress.puzzle).ok()?.game, progress.is_solved))
        });
        self.obey(Command::Puzzle(match last {
            Some((game, false)) => puzzle::Command::Open(game),
            Some((game, true)) => puzzle::Command::NextOn(game.start().rules()),
            None => puzzle::Command::NextOn(self.setup().rules),
        }))
    }

    pub(super) fn load_progress(&mut self) {
        let stored = Progress::load(self.library.storage());
        // Puzzles that are under way go on from where they are.
        let is_puzzling = matches!(self.session.view().status, Status::Puzzle(_));
        if stored.is_some() && stored != self.progress && !is_puzzling {
            let seed = self.new_seed();
            if let Some(course) = stored.as_ref().and_then(|stored| stored.course(seed)) {
                self.session.resume_course(course);
                self.progress = stored;
            }
        }
    }

    pub(super) fn keep_progress(&mut self) {
        let Status::Puzzle(puzzle::Status { puzzle: Some(puzzle), is_solved, course }) =
            self.session.view().status
        else {
            return;
        };
        let (standing, solved) = (course.standing(), course.solved());
        let progress = Progress { puzzle: link::write_puzzle(puzzle), is_solved, standing, solved };
        if self.progress.as_ref() != Some(&progress) {
            self.progress.insert(progress).save(self.library.storage());
        }
    }
}
