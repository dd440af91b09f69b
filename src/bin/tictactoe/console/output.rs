//! What the console prints for each thing that the session says.

use std::io;

use noughts::Rule;
use noughts_app::modes::{Command, Status};
use noughts_app::remark::Remark;
use noughts_app::seat::Seat;
use noughts_app::session::Session;
use noughts_app::text::Text;
use noughts_app::view::LineStatus;
use noughts_words::say;

use super::typed::{Typed, Vocabulary};
use crate::files::{Autosave, Saver};
use crate::input::{BadLine, is_interactive};
use crate::look::Look;
use crate::output::{print, tell};

pub struct Console {
    pub(super) session: Session,
    pub(super) look: Look,
    pub(super) vocabulary: Vocabulary,
    pub(super) saver: Saver,
    /// On a terminal only: a piped game writes no file.
    autosave: Option<Autosave>,
}

impl Console {
    pub fn new(session: Session, saver: Saver, look: Look) -> Self {
        let view = session.view();
        let is_interactive = is_interactive();
        if is_interactive {
            tell(say!(look.voice.lang, "welcome"));
        }
        if view.board.rules().rule() != Rule::Normal && !look.is_spoken() {
            tell(look.voice.on(view.board.rules()).goal() + ".");
        }
        let vocabulary = Vocabulary {
            offers_more: is_interactive && view.seats.lone_person().is_some(),
            is_spoken: look.is_spoken(),
            is_puzzle: matches!(view.status, Status::Puzzle(_)),
        };
        let autosave = is_interactive.then(|| Autosave::new(&session));
        Self { session, look, vocabulary, saver, autosave }
    }

    pub fn is_game_over(&self) -> bool {
        self.session.view().game.position().outcome().is_some()
    }

    /// Whether there is more to do after the game: on a terminal, against the computer.
    pub fn offers_more(&self) -> bool {
        self.vocabulary.offers_more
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
                text.reminder(game.position(), game.moves().last().copied())
                    .map_or(Ok(()), print)?;
                print(text.prompt(game.position().turn()))
            }
        }
    }

    pub fn read(&self, line: Result<String, BadLine>) -> Result<Typed, String> {
        let typed = Typed::read(line, self.vocabulary, self.text());
        // Advice on how to type a cell is of no use when there is none to play.
        typed.map_err(|cause| {
            if self.is_game_over() { say!(self.look.voice.lang, "no-such-command") } else { cause }
        })
    }

    pub fn obey(&mut self, command: Command) -> io::Result<()> {
        self.session.obey(command).map_or(Ok(()), |remark| self.show(&remark))
    }

    /// Does all the slow work that the session asks for: its moves, a hint, the lesson.
    pub fn let_the_computer_think(&mut self) -> io::Result<()> {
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
        self.look.board(board.position(), board.last_cell())
    }

    /// The cause comes after the board, so that on a terminal it is next to the prompt.
    pub fn refuse(&mut self, cause: &str) -> io::Result<()> {
        self.session.close_line();
        if !self.look.is_spoken() && self.session.view().board.awaits_a_move {
            self.show_board()?;
        }
        tell(cause);
        Ok(())
    }

    pub(super) fn text(&self) -> Text {
        self.look.voice.on(self.session.view().board.rules())
    }

    fn show(&mut self, remark: &Remark) -> io::Result<()> {
        let sentence = remark.in_words(self.text());
        match remark {
            Remark::Refused(_) => self.refuse(&sentence),
            Remark::Hint(..) | Remark::Lesson(..) | Remark::Refuted(..) => {
                print(sentence)?;
                let can_ask =
                    self.autosave.is_some() && (self.offers_more() || !self.is_game_over());
                if can_ask && self.session.view().line == LineStatus::Offered {
                    tell(say!(self.look.voice.lang, "type-line"));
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
            // The next puzzle follows at once, so there is no time to ask for the line.
            Remark::Solved(player, hint) if hint.line.len() > 1 => {
                let line = self.text().line_of_play(*player, &hint.line);
                print(format!(
                    "{sentence} {}",
                    say!(self.look.voice.lang, "expected-line", moves = line)
                ))
            }
            Remark::Solved(..) => print(sentence),
            Remark::Played((player, _)) if self.session.view().seats.of(*player) != Seat::Human => {
                self.show_moves(Some(sentence))
            }
            Remark::Played(_) | Remark::Undone(_) | Remark::Redone(_) => {
                self.show_moves(self.look.is_spoken().then_some(sentence))
            }
            Remark::Started { .. } | Remark::BroughtBack | Remark::TryAgain(_) => {
                self.autosave();
                print(sentence)?;
                self.show_board()
            }
        }
    }

    /// Reading the whole board out after each move would take too long to hear.
    fn show_moves(&mut self, sentence: Option<String>) -> io::Result<()> {
        self.autosave();
        sentence.map_or(Ok(()), print)?;
        if self.look.is_spoken() { self.show_result() } else { self.show_board() }
    }

    fn show_result(&self) -> io::Result<()> {
        self.look.result(self.session.view().game.position()).map_or(Ok(()), print)
    }

    fn autosave(&mut self) {
        if let Some(autosave) = &mut self.autosave
            && let Some(message) = autosave.update(&self.session, self.look.voice.lang)
        {
            tell(message);
        }
    }
}
