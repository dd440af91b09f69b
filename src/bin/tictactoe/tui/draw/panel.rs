//! Draws the panel beside or under the board, with the score, the turn, the message and the moves.

use noughts::{Outcome, Player, Rule};
use noughts_app::modes::challenge::SourceStatus;
use noughts_app::modes::{Status, study};
use noughts_i18n::say;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::canvas::{Canvas, player_style};

impl Canvas<'_> {
    pub(super) fn draw_side_panel(&mut self, area: Rect) {
        let message_paragraph = self.message_paragraph();
        let heights = [
            Constraint::Length(if area.height < 14 { 1 } else { 4 }),
            Constraint::Length(message_paragraph.line_count(area.width).max(3) as u16 + 1),
            Constraint::Fill(1),
        ];
        let [score, message, moves] = Layout::vertical(heights).areas(area);
        let table = if score.height > 1 { self.score_table() } else { vec![self.score_line()] };
        Paragraph::new(table).render(score, self.buffer);
        message_paragraph.render(message, self.buffer);
        self.draw_moves(moves);
    }

    pub(super) fn draw_bottom_panel(&mut self, area: Rect) {
        let message_paragraph = self.message_paragraph().centered();
        if message_paragraph.line_count(area.width) < usize::from(area.height) {
            let last_line = Rect { y: area.bottom() - 1, height: 1, ..area };
            self.score_line().centered().render(last_line, self.buffer);
        }
        message_paragraph.render(area, self.buffer);
    }

    fn score_table(&self) -> Vec<Line<'static>> {
        let lang = self.app.display.locale.lang;
        let score = self.app.session().score();
        let row = |mark: Span<'static>, name: String, count: u32| {
            Line::from(vec![mark, format!(" {name:<16}").into(), format!("{count:>3}").bold()])
        };
        if let Some(SourceStatus::Puzzles { progress, .. }) = self.view.source() {
            let counts = [
                (say!(lang, "puzzle-level"), progress.level()),
                (say!(lang, "puzzles-solved"), progress.solved()),
            ];
            return counts.map(|(name, count)| row(" ".into(), name, count as u32)).into();
        }
        let seat = |player| self.app.text().seat(self.view.record.seats().of(player));
        vec![
            row(mark(Player::X), seat(Player::X), score.x),
            row(mark(Player::O), seat(Player::O), score.o),
            row("=".into(), say!(lang, "draw-count"), score.draws),
        ]
    }

    fn score_line(&self) -> Line<'static> {
        if let Some(SourceStatus::Puzzles { progress, .. }) = self.view.source() {
            return self.app.text().puzzle_progress(progress).into();
        }
        let score = self.app.session().score();
        let counts = [format!(" {}   ", score.x), format!(" {}   = {}", score.o, score.draws)];
        Line::from_iter(
            [Player::X, Player::O]
                .into_iter()
                .zip(counts)
                .flat_map(|(player, count)| [mark(player), count.into()]),
        )
    }

    fn message_paragraph(&self) -> Paragraph<'static> {
        let view = self.view;
        let text = self.app.text();
        let mut lines = vec![self.status()];
        lines.extend(self.message().map(Line::from));
        if let Status::Study(study::Status { review: Some(review), .. }) = view.status {
            lines.extend(text.review_progress(review).map(|progress| progress.dim().into()));
        }
        if !view.board.values.is_empty() {
            let legend = text.legend_of(view.board.values, view.game.position().turn());
            lines.extend(legend.split_inclusive(", ").map(|part| part.to_owned().dim().into()));
        }
        Paragraph::new(lines).wrap(Wrap { trim: true })
    }

    fn message(&self) -> Option<String> {
        let view = self.view;
        let text = self.app.text();
        let is_thinking = self.app.session().is_busy() && !matches!(view.status, Status::Study(_));
        let thinking = || is_thinking.then(|| say!(text, "thinking"));
        let last_move = || view.board.last_move().map(|last| text.moves_made(&[last]));
        let goal = || (view.board.rules().rule() != Rule::Normal).then(|| text.goal() + ".");
        let message = self.app.notice.clone().or_else(|| text.detailed_message(view));
        message.or_else(thinking).or_else(last_move).or_else(goal)
    }

    fn status(&self) -> Line<'static> {
        let text = self.app.text();
        let position = self.view.game.position();
        let (heading, player) = match (text.heading(self.view), position.outcome()) {
            (Some(heading), _) => (heading, None),
            (_, Some(outcome @ Outcome::Win(winner))) => (text.result(outcome), Some(winner)),
            (_, Some(outcome)) => (text.result(outcome), None),
            (_, None) => (say!(text, "turn", player = position.turn()), Some(position.turn())),
        };
        Line::styled(heading, player.map(player_style).unwrap_or_default().bold())
    }

    /// Draws the list of moves, two to a line, scrolled so that the current move is visible.
    fn draw_moves(&mut self, area: Rect) {
        let text = self.app.text();
        let (moves, shown) = self.view.board.moves();
        let moves: Vec<_> = (1..).zip(moves).collect();
        let lines = moves.chunks(2).map(|pair| {
            Line::from_iter(pair.iter().flat_map(|&(number, (player, cell))| {
                let style =
                    if number == shown { Style::new().bold().underlined() } else { Style::new() };
                let cell = text.cell(cell);
                let padding = " ".repeat(7 - cell.len());
                [
                    format!("{:<4}", format!("{number}.")).dim(),
                    mark(player),
                    " ".into(),
                    Span::styled(cell, style),
                    padding.into(),
                ]
            }))
        });
        let hidden = shown.div_ceil(2).saturating_sub(area.height.into());
        Paragraph::new(lines.skip(hidden).collect::<Vec<_>>()).render(area, self.buffer);
    }
}

fn mark(player: Player) -> Span<'static> {
    Span::styled(player.to_string(), player_style(player).bold())
}
