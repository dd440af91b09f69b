//! Draws the dialogs on top of the game: the help page, the menu and those for saving.

use std::path::Path;

use noughts_formats::notation::cell_of_digit;
use noughts_i18n::{Lang, excerpt, printable, say};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget, Wrap};

use super::bars::Button;
use super::canvas::Canvas;
use crate::tui::action::{Action, SHORTCUTS};
use crate::tui::app::Dialog;
use crate::tui::menu::{Menu, SETTINGS};

const MENU_VALUE_WIDTH: u16 = 14;
const FILE_DIALOG_WIDTH: u16 = 44;
const RULE_DESCRIPTION_HEIGHT: u16 = 4;

impl Canvas<'_> {
    pub(super) fn draw_dialog(&mut self, screen: Rect) {
        match &self.app.dialog {
            Some(Dialog::Help(scroll)) => self.draw_help(screen, *scroll),
            Some(Dialog::Menu(menu)) => self.draw_menu(screen, menu),
            Some(Dialog::Save(name)) => self.draw_save_dialog(screen, name),
            Some(Dialog::Replace(path)) => self.draw_replace_dialog(screen, path),
            None => {}
        }
    }

    /// Draws a dialog's border and buttons, and returns the area for its contents.
    fn draw_frame(
        &mut self,
        screen: Rect,
        size: [u16; 2],
        title: String,
        lang: Lang,
        confirm: Option<Button>,
    ) -> Rect {
        // A window with room to spare gets a margin inside the box.
        let margin = u16::from(screen.width >= size[0] + 6 && screen.height >= size[1] + 5);
        let [width, height] = [size[0] + 2 + 4 * margin, size[1] + 3 + 2 * margin];
        let area = screen.centered(Constraint::Length(width), Constraint::Length(height));
        let block = Block::bordered()
            .border_set(self.glyphs.border)
            .title(format!(" {title} ").bold())
            .padding(Padding::new(2 * margin, 2 * margin, margin, 0));
        let inner = block.inner(area);
        Clear.render(Rect { y: screen.y + 1, ..screen }, self.buffer);
        Clear.render(area, self.buffer);
        block.render(area, self.buffer);

        self.click_targets.clear();
        let keys =
            confirm.into_iter().chain([Button::new("Esc", say!(lang, "key-close"), Action::Back)]);
        self.draw_buttons(keys.collect(), Rect { y: inner.bottom() - 1, height: 1, ..inner });
        Rect { height: inner.height - 1 - margin, ..inner }
    }

    fn draw_help(&mut self, screen: Rect, scroll: usize) {
        let lang = self.app.display.locale.lang;
        let entry = |key: String, description: String| {
            Line::from(vec![format!("{key:<11}").bold(), description.into()])
        };
        let mut lines = vec![
            Line::from(self.app.text().goal() + "."),
            Line::default(),
            entry(format!("{} hjkl", self.glyphs.arrows.concat()), say!(lang, "help-cursor")),
            entry("Enter".into(), say!(lang, "help-play")),
        ];
        if cell_of_digit(1, self.view.board.rules()).is_some() {
            lines.push(entry("1-9".into(), say!(lang, "help-digits")));
        }
        lines.extend(SHORTCUTS.iter().map(|key| entry(key.key.into(), (key.explanation)(lang))));
        let size = [lines.iter().map(Line::width).max().unwrap_or(0), lines.len()];
        let area =
            self.draw_frame(screen, size.map(|n| n as u16), say!(lang, "help-title"), lang, None);
        let hidden = if screen.width < size[0] as u16 + 2 {
            scroll
        } else {
            scroll.min(lines.len().saturating_sub(area.height.into()))
        };
        Paragraph::new(lines.split_off(hidden)).wrap(Wrap { trim: true }).render(area, self.buffer);
    }

    fn draw_menu(&mut self, screen: Rect, menu: &Menu) {
        let lang = menu.locale.lang;
        let [.., left, right] = self.glyphs.arrows;
        let size = [34, SETTINGS.len() as u16 + 1 + RULE_DESCRIPTION_HEIGHT];
        let area = self.draw_frame(
            screen,
            size,
            say!(lang, "menu-title"),
            lang,
            Some(enter_button(say!(lang, "key-apply"))),
        );
        let value_width = MENU_VALUE_WIDTH.min(area.width / 2 - 1);
        let value_x = area.right() - value_width - 2;
        let heights = [Constraint::Length(SETTINGS.len() as u16 + 1), Constraint::Fill(1)];
        let [_, below] = Layout::vertical(heights).areas(area);
        let goal = menu.locale.on(menu.setup.rules).goal() + ".";
        Paragraph::new(goal.dim()).wrap(Wrap { trim: true }).render(below, self.buffer);
        // If the window is too short for the list, the list scrolls to keep the selection visible.
        let hidden = (menu.selected + 1).saturating_sub(area.height.into());
        for (y, (index, &setting)) in
            (area.y..area.bottom()).zip(SETTINGS.iter().enumerate().skip(hidden))
        {
            let name = menu.label(setting);
            let value = menu.value(setting);
            let style = if index == menu.selected { Style::new().reversed() } else { Style::new() };
            let width = usize::from(value_width);
            self.write(area.x, y, name, Style::new());
            self.write(value_x, y, format!("{left}{value:^width$.width$}{right}"), style);
            let row = Rect { y, height: 1, ..area };
            self.click_targets.push((row, Action::AdjustSetting(index, 1)));
            self.click_targets
                .push((Rect { x: value_x - 1, width: 3, ..row }, Action::AdjustSetting(index, -1)));
        }
    }

    fn draw_save_dialog(&mut self, screen: Rect, name: &str) {
        let lang = self.app.display.locale.lang;
        let area = self.draw_frame(
            screen,
            [FILE_DIALOG_WIDTH, 2],
            say!(lang, "save-title"),
            lang,
            Some(enter_button(say!(lang, "key-save"))),
        );
        // A long name is aligned right, so that the end that is being typed stays visible.
        let field = Line::from(vec![printable(name).into(), " ".reversed()]);
        let field = if field.width() > area.width.into() { field.right_aligned() } else { field };
        self.write(area.x, area.y, say!(lang, "file-name"), Style::new());
        field.render(Rect { y: area.y + 1, ..area }, self.buffer);
    }

    fn draw_replace_dialog(&mut self, screen: Rect, path: &Path) {
        let lang = self.app.display.locale.lang;
        let question = say!(lang, "ask-to-replace", file = excerpt(path.display()));
        let question = Paragraph::new(question).wrap(Wrap { trim: true });
        let width = FILE_DIALOG_WIDTH.min(screen.width - 2);
        let size = [width, question.line_count(width) as u16];
        let confirm = Button::new("s", say!(lang, "key-replace"), Action::Save);
        let area = self.draw_frame(screen, size, say!(lang, "save-title"), lang, Some(confirm));
        question.render(area, self.buffer);
    }
}

fn enter_button(name: String) -> Button {
    Button::new("Enter", name, Action::Confirm)
}
