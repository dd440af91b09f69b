//! The title at the top, and the keys at the bottom.

use noughts_app::modes::Status;
use noughts_app::view::LineStatus;
use noughts_words::say;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::widgets::Widget;

use super::canvas::{Canvas, width_of};
use crate::tui::action::{Action, SHORTCUTS};

/// A key's name, what it does in words, and the action that a click on it stands for.
pub type Button = (String, String, Action);

const SPACING: u16 = 2;

impl Canvas<'_> {
    /// Returns the room between the bars.
    pub(super) fn bars(&mut self, area: Rect) -> Rect {
        let (lang, size) = (self.app.look.voice.lang, self.app.text().board_name());
        let title =
            ratatui::text::Line::from(vec![say!(lang, "title").bold(), format!("  {size}").dim()]);
        let title = if title.width() > area.width.into() {
            say!(lang, "title").bold().into()
        } else {
            title
        };
        title.centered().render(area, self.buffer);
        self.buttons(self.keys(), Rect { y: area.bottom() - 1, height: 1, ..area });
        Rect { y: area.y + 1, height: area.height - 2, ..area }
    }

    /// Where room is short, the last two are kept and those just before them go first.
    pub(super) fn buttons(&mut self, mut buttons: Vec<Button>, line: Rect) {
        let width = |(key, name, _): &Button| width_of(key) + 1 + width_of(name);
        let total = |buttons: &[Button]| {
            buttons.iter().map(|b| width(b) + SPACING).sum::<u16>().saturating_sub(SPACING)
        };
        while total(&buttons) > line.width {
            buttons.remove(buttons.len().saturating_sub(3));
        }
        let mut x = line.x + (line.width - total(&buttons)) / 2;
        for button @ (key, name, action) in &buttons {
            self.write(x, line.y, key, Style::new().bold());
            self.write(x + width_of(key) + 1, line.y, name, Style::new());
            self.targets.push((Rect { x, width: width(button), ..line }, *action));
            x += width(button) + SPACING;
        }
    }

    fn keys(&self) -> Vec<Button> {
        use Action::*;
        let lang = self.app.look.voice.lang;
        let [.., left, right] = self.glyphs.arrows;
        let view = self.view;
        let steps = vec![
            (left.into(), say!(lang, "key-previous"), Action::LEFT),
            (right.into(), say!(lang, "key-next"), Action::RIGHT),
            ("Esc".into(), say!(lang, "key-close"), Back),
        ];
        let play = ("Enter".into(), say!(lang, "key-play"), Confirm);
        let (first, letters): (Vec<Button>, &[Action]) = match view.status {
            _ if matches!(view.line, LineStatus::Shown { .. }) => (steps, &[Help, Quit]),
            Status::Review(_) => (steps, &[Line, Retry, Help, Quit]),
            Status::Puzzle(_) => {
                let others = [
                    ("n".into(), say!(lang, "key-next"), NewGame),
                    ("s".into(), say!(lang, "key-link"), Save),
                    ("Esc".into(), say!(lang, "key-close"), Back),
                ];
                let play = view.board.awaits_a_move.then_some(play);
                (play.into_iter().chain(others).collect(), &[Line, Hint, Menu, Help, Quit])
            }
            Status::Play(_) if view.game.position().outcome().is_some() => {
                (vec![], &[NewGame, Line, Review, Retry, Undo, Menu, Puzzles, Save, Help, Quit])
            }
            _ => {
                (vec![play], &[Line, Undo, Hint, Menu, Values, Puzzles, NewGame, Save, Help, Quit])
            }
        };
        let shortcuts = (letters.iter())
            .filter(|&&action| action != Line || view.line != LineStatus::None)
            .filter_map(|action| SHORTCUTS.iter().find(|s| s.action == *action));
        first
            .into_iter()
            .chain(shortcuts.map(|s| (s.key.into(), (s.name)(lang), s.action)))
            .collect()
    }
}
