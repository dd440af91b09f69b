//! Draws the title bar at the top, and the bar of keys at the bottom.

use noughts_app::modes::Status;
use noughts_app::view::LineStatus;
use noughts_i18n::say;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::widgets::Widget;

use super::canvas::{Canvas, width_of};
use crate::tui::action::{Action, SHORTCUTS};

/// A key and its description, shown on screen. Clicking it triggers the key's action.
pub struct Button {
    key: String,
    label: String,
    action: Action,
}

impl Button {
    pub fn new(key: impl Into<String>, label: String, action: Action) -> Self {
        Self { key: key.into(), label, action }
    }

    fn width(&self) -> u16 {
        width_of(&self.key) + 1 + width_of(&self.label)
    }
}

const BUTTON_SPACING: u16 = 2;

impl Canvas<'_> {
    /// Draws both bars, and returns the area between them.
    pub(super) fn draw_bars(&mut self, area: Rect) -> Rect {
        let lang = self.app.display.locale.lang;
        let size = self.app.text().board_name();
        let title =
            ratatui::text::Line::from(vec![say!(lang, "title").bold(), format!("  {size}").dim()]);
        let title = if title.width() > area.width.into() {
            say!(lang, "title").bold().into()
        } else {
            title
        };
        title.centered().render(area, self.buffer);
        self.draw_buttons(self.bottom_buttons(), Rect { y: area.bottom() - 1, height: 1, ..area });
        Rect { y: area.y + 1, height: area.height - 2, ..area }
    }

    /// Draws buttons centred on one line. If they do not fit, buttons are dropped from the end,
    /// except for the last two, which are help and quit.
    pub(super) fn draw_buttons(&mut self, mut buttons: Vec<Button>, line: Rect) {
        let total_width = |buttons: &[Button]| {
            buttons
                .iter()
                .map(|button| button.width() + BUTTON_SPACING)
                .sum::<u16>()
                .saturating_sub(BUTTON_SPACING)
        };
        while total_width(&buttons) > line.width {
            buttons.remove(buttons.len().saturating_sub(3));
        }
        let mut x = line.x + (line.width - total_width(&buttons)) / 2;
        for button in &buttons {
            self.write(x, line.y, &button.key, Style::new().bold());
            self.write(x + width_of(&button.key) + 1, line.y, &button.label, Style::new());
            self.click_targets.push((Rect { x, width: button.width(), ..line }, button.action));
            x += button.width() + BUTTON_SPACING;
        }
    }

    fn bottom_buttons(&self) -> Vec<Button> {
        use Action::*;
        let lang = self.app.display.locale.lang;
        let [.., left, right] = self.glyphs.arrows;
        let view = self.view;
        let steps = vec![
            Button::new(left, say!(lang, "key-previous"), Action::LEFT),
            Button::new(right, say!(lang, "key-next"), Action::RIGHT),
            Button::new("Esc", say!(lang, "key-close"), Back),
        ];
        let play = Button::new("Enter", say!(lang, "key-play"), Confirm);
        let (mut buttons, shortcut_actions): (Vec<Button>, &[Action]) = match view.status {
            _ if matches!(view.line, LineStatus::Shown { .. }) => (steps, &[Help, Quit]),
            Status::Study(_) => (steps, &[ShowVariation, Retry, Help, Quit]),
            Status::Challenge(_) => {
                let others = [
                    Button::new("n", say!(lang, "key-next"), NewGame),
                    Button::new("s", say!(lang, "key-link"), Save),
                    Button::new("Esc", say!(lang, "key-close"), Back),
                ];
                let play = view.board.awaits_a_move.then_some(play);
                (play.into_iter().chain(others).collect(), &[ShowVariation, Hint, Menu, Help, Quit])
            }
            Status::Play(_) if view.game.position().outcome().is_some() => (
                vec![],
                &[NewGame, ShowVariation, Review, Retry, Undo, Menu, Puzzles, Save, Help, Quit],
            ),
            _ => (
                vec![play],
                &[ShowVariation, Undo, Hint, Menu, Values, Puzzles, NewGame, Save, Help, Quit],
            ),
        };
        for &action in shortcut_actions {
            if action == ShowVariation && view.line == LineStatus::None {
                continue;
            }
            if let Some(shortcut) = SHORTCUTS.iter().find(|shortcut| shortcut.action == action) {
                buttons.push(Button::new(shortcut.key, (shortcut.name)(lang), action));
            }
        }
        buttons
    }
}
