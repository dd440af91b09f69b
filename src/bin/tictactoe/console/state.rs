//! The state of the console front end, and what it prints for each message from the session.

use std::io;

use noughts::Rule;
use noughts_app::message::{ChallengeEvent, ChallengeMessage, Message, Solution};
use noughts_app::modes::Command;
use noughts_app::modes::challenge::SourceStatus;
use noughts_app::session::{GameCommand, Session};
use noughts_app::text::Formatter;
use noughts_app::view::LineStatus;
use noughts_formats::seat::Seat;
use noughts_i18n::say;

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
            print_stderr(say!(display.locale.lang, "welcome"));
        }
        if view.board.rules().rule() != Rule::Normal && !display.is_for_screen_reader() {
            print_stderr(display.locale.on(view.board.rules()).goal() + ".");
        }
        let available = AvailableCommands {
            continues_after_game: is_interactive
                && view.record.seats().person_against_computer().is_some(),
            is_for_screen_reader: display.is_for_screen_reader(),
            is_puzzle: view.shows_puzzles(),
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
        match view.record.seats().person_against_computer() {
            Some((side, _)) if self.is_game_over() => {
                let score = self.session.score();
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
                if let Some(reminder) =
                    text.rule_reminder(game.position(), game.moves().last().copied())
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
                say!(self.display.locale.lang, "no-such-command")
            } else {
                cause
            }
        })
    }

    pub fn execute(&mut self, command: Command) -> io::Result<()> {
        if let Some(message) = self.session.handle(command) {
            self.show(&message)?;
        }
        Ok(())
    }

    pub fn rematch(&mut self) -> io::Result<()> {
        if let Some(message) = self.session.handle_game(GameCommand::Rematch) {
            self.show(&message)?;
        }
        Ok(())
    }

    /// Runs every search that the session is waiting for, such as the computer's move or a hint,
    /// and prints the results.
    pub fn run_pending_searches(&mut self) -> io::Result<()> {
        while let Some(message) = self.session.think() {
            self.show(&message)?;
        }
        Ok(())
    }

    pub fn show_board(&self) -> io::Result<()> {
        print(self.board())?;
        self.show_result()
    }

    pub(super) fn board(&self) -> String {
        let board = self.session.view().board;
        if self.display.is_for_screen_reader() {
            return self.text().read_marks(board.position());
        }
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

    pub(super) fn text(&self) -> Formatter {
        self.display.locale.on(self.session.view().board.rules())
    }

    fn show(&mut self, message: &Message) -> io::Result<()> {
        let sentence = self.text().message(message);
        match message {
            Message::Refused(_) => self.reject(&sentence),
            Message::Hint(..) | Message::Loss(..) => self.show_advice(sentence),
            Message::Challenge(challenge) => self.show_puzzle_event(challenge, sentence),
            Message::Reviewed(_)
            | Message::LineStep(_)
            | Message::Candidate(..)
            | Message::Marked(..) => print(sentence),
            Message::Played((player, _))
                if self.session.record().seats().of(*player) != Seat::Human =>
            {
                self.show_moves(Some(sentence))
            }
            Message::Played(_) | Message::Undone(_) | Message::Redone(_) => {
                self.show_moves(self.display.is_for_screen_reader().then_some(sentence))
            }
            Message::Started { .. } | Message::SwitchedGame | Message::TryAgain(_) => {
                self.autosave();
                print(sentence)?;
                self.show_board()
            }
        }
    }

    /// Prints a hint or an explanation, and says so if the player can ask for the moves behind it.
    fn show_advice(&self, sentence: String) -> io::Result<()> {
        print(sentence)?;
        let can_ask =
            self.autosave.is_some() && (self.continues_after_game() || !self.is_game_over());
        if can_ask && self.session.view().line == LineStatus::Offered {
            print_stderr(say!(self.display.locale.lang, "type-line"));
        }
        Ok(())
    }

    fn show_puzzle_event(&self, message: &ChallengeMessage, sentence: String) -> io::Result<()> {
        let text = self.text();
        match &message.event {
            ChallengeEvent::Posed => {
                if let Some(SourceStatus::Puzzles { progress, .. }) = self.session.view().source() {
                    print(text.puzzle_progress(progress))?;
                }
                print(self.board())?;
                print(sentence)
            }
            ChallengeEvent::Right { .. } => {
                print(sentence)?;
                print(self.board())
            }
            // The solution's moves are printed now, because the next puzzle starts before the
            // player could ask.
            ChallengeEvent::Solved(Solution { explanation: Some(hint), .. })
                if hint.line.len() > 1 =>
            {
                let moves = text.line_of_play(message.player, &hint.line);
                print(format!("{sentence} {}", say!(text, "expected-line", moves)))
            }
            ChallengeEvent::Solved(_) | ChallengeEvent::Reply(_) | ChallengeEvent::Question => {
                print(sentence)
            }
            ChallengeEvent::Hint(_) | ChallengeEvent::Wrong(..) | ChallengeEvent::AlsoGood(_) => {
                self.show_advice(sentence)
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
            && let Some(message) = autosave.update(&self.session, self.display.locale.lang)
        {
            print_stderr(message);
        }
    }
}
