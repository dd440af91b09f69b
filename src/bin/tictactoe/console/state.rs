//! The state of the console front end, and what it prints for each message from the session.

use std::io;

use noughts::Rule;
use noughts_app::modes::{Command, Status};
use noughts_app::remark::Remark;
use noughts_app::seat::Seat;
use noughts_app::session::Session;
use noughts_app::text::Text;
use noughts_app::view::LineStatus;
use noughts_words::say;

use super::parse::{AvailableCommands, ParsedLine};
use crate::display::DisplayOptions;
use crate::files::{Autosave, Saver};
use crate::input::{LineError, is_interactive};
use crate::output::{print, print_stderr};

/// A session that is being played by typing lines.
pub struct Console {
    pub(super) session: Session,
    pub(super) display: DisplayOptions,
    pub(super) available: AvailableCommands,
    pub(super) saver: Saver,
    /// This is `None` unless the game is played on a terminal, so that a piped game writes no file.
    autosave: Option<Autosave>,
}

impl Console {
    pub fn new(session: Session, saver: Saver, display: DisplayOptions) -> Self {
        let view = session.view();
        let is_interactive = is_interactive();
        if is_interactive {
            print_stderr(say!(display.voice.lang, "welcome"));
        }
        if view.board.rules().rule() != Rule::Normal && !display.is_for_screen_reader() {
            print_stderr(display.voice.on(view.board.rules()).goal() + ".");
        }
        let available = AvailableCommands {
            continues_after_game: is_interactive && view.seats.lone_person().is_some(),
            is_for_screen_reader: display.is_for_screen_reader(),
            is_puzzle: matches!(view.status, Status::Puzzle(_)),
        };
        let autosave = is_interactive.then(|| Autosave::new(&session));
        Self { session, display, available, saver, autosave }
    }

    pub fn is_game_over(&self) -> bool {
        self.session.view().game.position().outcome().is_some()
    }

    /// Returns whether the prompt stays after the game ends, as it does on a terminal against the
    /// computer.
    pub fn continues_after_game(&self) -> bool {
        self.available.continues_after_game
    }

    pub fn prompt(&self) -> io::Result<()> {
        let text = self.text();
        let view = self.session.view();
        match view.seats.lone_person() {
            Some((side, _)) if self.is_game_over() => {
                let score = view.score;
                let score = say!(
                    text,
                    "score",
                    own = score.of(side),
                    computer = score.of(side.other()),
                    draws = score.draws
                );
                print(format!("{score} {}", say!(text, "what-next")))
            }
            _ => {
                let game = view.game;
                if let Some(reminder) = text.reminder(game.position(), game.moves().last().copied())
                {
                    print(reminder)?;
                }
                print(text.prompt(game.position().turn()))
            }
        }
    }

    pub fn parse(&self, line: Result<String, LineError>) -> Result<ParsedLine, String> {
        let parsed = ParsedLine::parse(line, self.available, self.text());
        // Advice on how to type a cell is of no use when there is none to play.
        parsed.map_err(|cause| {
            if self.is_game_over() {
                say!(self.display.voice.lang, "no-such-command")
            } else {
                cause
            }
        })
    }

    pub fn execute(&mut self, command: Command) -> io::Result<()> {
        if let Some(remark) = self.session.obey(command) {
            self.show(&remark)?;
        }
        Ok(())
    }

    /// Runs every search that the session is waiting for, such as the computer's move or a hint,
    /// and prints the results.
    pub fn run_pending_searches(&mut self) -> io::Result<()> {
        while let Some(remark) = self.session.think() {
            self.show(&remark)?;
        }
        Ok(())
    }

    pub fn show_board(&self) -> io::Result<()> {
        print(self.board())?;
        self.show_result()
    }

    pub(super) fn board(&self) -> String {
        let board = self.session.view().board;
        self.display.board(board.position(), board.last_cell())
    }

    /// Reports input that cannot be used. The reason is printed after the board, so that on a
    /// terminal it is next to the prompt.
    pub fn reject(&mut self, cause: &str) -> io::Result<()> {
        self.session.close_line();
        if !self.display.is_for_screen_reader() && self.session.view().board.awaits_a_move {
            self.show_board()?;
        }
        print_stderr(cause);
        Ok(())
    }

    pub(super) fn text(&self) -> Text {
        self.display.voice.on(self.session.view().board.rules())
    }

    fn show(&mut self, remark: &Remark) -> io::Result<()> {
        let sentence = remark.in_words(self.text());
        match remark {
            Remark::Refused(_) => self.reject(&sentence),
            Remark::Hint(..) | Remark::Lesson(..) | Remark::Refuted(..) => {
                print(sentence)?;
                let can_ask = self.autosave.is_some()
                    && (self.continues_after_game() || !self.is_game_over());
                if can_ask && self.session.view().line == LineStatus::Offered {
                    print_stderr(say!(self.display.voice.lang, "type-line"));
                }
                Ok(())
            }
            Remark::Reviewed(_)
            | Remark::Stepped(_)
            | Remark::Rescue(..)
            | Remark::Taught(_)
            | Remark::Foreseen(..)
            | Remark::Marked(..) => print(sentence),
            Remark::Posed(..) => {
                if let Status::Puzzle(status) = self.session.view().status {
                    print(status.progress(self.text()))?;
                }
                print(self.board())?;
                print(sentence)
            }
            Remark::Advanced(_) => {
                print(sentence)?;
                print(self.board())
            }
            // The solution's moves are printed now, because the next puzzle starts before the
            // player could ask.
            Remark::Solved(player, hint) if hint.line.len() > 1 => {
                let line = self.text().line_of_play(*player, &hint.line);
                print(format!(
                    "{sentence} {}",
                    say!(self.display.voice.lang, "expected-line", moves = line)
                ))
            }
            Remark::Solved(..) => print(sentence),
            Remark::Played((player, _)) if self.session.view().seats.of(*player) != Seat::Human => {
                self.show_moves(Some(sentence))
            }
            Remark::Played(_) | Remark::Undone(_) | Remark::Redone(_) => {
                self.show_moves(self.display.is_for_screen_reader().then_some(sentence))
            }
            Remark::Started { .. } | Remark::BroughtBack | Remark::TryAgain(_) => {
                self.autosave();
                print(sentence)?;
                self.show_board()
            }
        }
    }

    /// Shows the result of a move. A screen reader gets no board, which would take too long to
    /// hear.
    fn show_moves(&mut self, sentence: Option<String>) -> io::Result<()> {
        self.autosave();
        if let Some(sentence) = sentence {
            print(sentence)?;
        }
        if self.display.is_for_screen_reader() { self.show_result() } else { self.show_board() }
    }

    fn show_result(&self) -> io::Result<()> {
        if let Some(result) = self.display.result(self.session.view().game.position()) {
            print(result)?;
        }
        Ok(())
    }

    fn autosave(&mut self) {
        if let Some(autosave) = &mut self.autosave
            && let Some(message) = autosave.update(&self.session, self.display.voice.lang)
        {
            print_stderr(message);
        }
    }
}
