//! Beside or under the board: the score, whose turn it is, the message, and the moves.

use noughts::{Outcome, Player};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::{Canvas, player_style};

impl Canvas<'_> {
    pub(super) fn side_panel(&mut self, area: Rect) {
        let words = self.words();
        let heights = [
            Constraint::Length(if area.height < 14 { 1 } else { 4 }),
            Constraint::Length(words.line_count(area.width).max(3) as u16 + 1),
            Constraint::Fill(1),
        ];
        let [score, message, moves] = Layout::vertical(heights).areas(area);
        let table = if score.height > 1 { self.score_table() } else { vec![self.score_line()] };
        Paragraph::new(table).render(score, self.buffer);
        words.render(message, self.buffer);
        self.moves(moves);
    }

    pub(super) fn low_panel(&mut self, area: Rect) {
        let words = self.words().centered();
        if words.line_count(area.width) < usize::from(area.height) {
            let last_line = Rect { y: area.bottom() - 1, height: 1, ..area };
            self.score_line().centered().render(last_line, self.buffer);
        }
        words.render(area, self.buffer);
    }

    fn score_table(&self) -> Vec<Line<'static>> {
        let (lang, score) = (self.app.view.voice.lang, self.app.session().score());
        let row = |mark: Span<'static>, name: String, count: u32| {
            Line::from(vec![mark, format!(" {name:<16}").into(), format!("{count:>3}").bold()])
        };
        let seat = |player| lang.seat(self.app.session().seats().of(player));
        vec![
            row(mark(Player::X), seat(Player::X), score.x),
            row(mark(Player::O), seat(Player::O), score.o),
            row("=".into(), lang.draw_count(), score.draws),
        ]
    }

    fn score_line(&self) -> Line<'static> {
        let score = self.app.session().score();
        let counts = [format!(" {}   ", score.x), format!(" {}   = {}", score.o, score.draws)];
        Line::from_iter(
            [Player::X, Player::O]
                .into_iter()
                .zip(counts)
                .flat_map(|(p, count)| [mark(p), count.into()]),
        )
    }

    fn words(&self) -> Paragraph<'static> {
        let (session, lang) = (self.app.session(), self.app.view.voice.lang);
        let mut lines = vec![self.status()];
        lines.extend(self.message().map(Line::from));
        if !session.values().is_empty() {
            let legend = lang.legend(session.position().turn());
            lines.extend(legend.split_inclusive(", ").map(|part| part.to_owned().dim().into()));
        }
        Paragraph::new(lines).wrap(Wrap { trim: true })
    }

    fn message(&self) -> Option<String> {
        let (session, text) = (self.app.session(), self.app.text());
        let remark = session.remark().filter(|remark| !remark.is_about_moves());
        let said = remark.map(|remark| text.remark(remark));
        let thinking = || (!session.requests().is_empty()).then(|| text.lang.thinking());
        let last_move = || session.moves().last().map(|&last| text.moves_made(&[last]));
        self.app.notice.clone().or(said).or_else(thinking).or_else(last_move)
    }

    fn status(&self) -> Line<'static> {
        let (text, position) = (self.app.text(), self.app.session().position());
        let (words, player) = match (self.app.session().reviewing(), position.outcome()) {
            (Some(index), _) => {
                (text.lang.reviewing(index + 1, self.app.session().game().moves().len()), None)
            }
            (_, Some(outcome @ Outcome::Win(winner))) => (text.result(outcome), Some(winner)),
            (_, Some(outcome)) => (text.result(outcome), None),
            (_, None) => (text.lang.turn(position.turn()), Some(position.turn())),
        };
        Line::styled(words, player.map(player_style).unwrap_or_default().bold())
    }

    /// Two moves a line, scrolled to the one on the board.
    fn moves(&mut self, area: Rect) {
        let (text, shown) = (self.app.text(), self.app.session().moves_shown().len());
        let moves: Vec<_> = (1..).zip(self.app.session().moves()).collect();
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
