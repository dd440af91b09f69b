//! What the console prints for each thing that the session says.

use std::io::{self, IsTerminal};

use noughts::Rule;
use noughts_app::remark::Remark;
use noughts_app::seat::Seat;
use noughts_app::session::{Command, Session};
use noughts_app::text::Text;
use noughts_words::say;

use super::typed::{Typed, Vocabulary};
use crate::files::Autosave;
use crate::input::BadLine;
use crate::look::Look;
use crate::output::{print, tell};

pub struct Sitting {
    pub(super) session: Session,
    pub(super) look: Look,
    pub(super) vocabulary: Vocabulary,
    /// On a terminal only: a piped game writes no file.
    autosave: Option<Autosave>,
}

impl Sitting {
    pub fn new(session: Session, look: Look) -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_interactive {
            tell(say!(look.voice.lang, "welcome"));
        }
        if session.rules().rule() != Rule::Normal && !look.is_spoken() {
            tell(look.voice.on(session.rules()).goal() + ".");
        }
        let vocabulary = Vocabulary {
            goes_on: is_interactive && session.seats().lone_person().is_some(),
            is_spoken: look.is_spoken(),
            is_puzzle: session.course().is_some(),
        };
        let autosave = is_interactive.then(|| Autosave::new(&session));
        Self { session, look, vocabulary, autosave }
    }

    pub fn is_game_over(&self) -> bool {
        self.session.position().outcome().is_some()
    }

    /// Whether there is more to do after the game: on a terminal, against the computer.
    pub fn goes_on(&self) -> bool {
        self.vocabulary.goes_on
    }

    pub fn prompt(&self) -> io::Result<()> {
        let text = self.text();
        match self.session.seats().lone_person() {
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
                let game = self.session.game_at_hand();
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
        self.look.board(self.session.position_shown(), self.session.moves_shown().last().copied())
    }

    /// The cause comes after the board, so that on a terminal it is next to the prompt.
    pub fn refuse(&mut self, cause: &str) -> io::Result<()> {
        self.session.obey(Command::CloseLine);
        if !self.look.is_spoken() && self.session.awaits_a_person() {
            self.show_board()?;
        }
        tell(cause);
        Ok(())
    }

    pub(super) fn text(&self) -> Text {
        self.look.voice.on(self.session.rules())
    }

    fn show(&mut self, remark: &Remark) -> io::Result<()> {
        let sentence = self.text().remark(remark);
        match remark {
            Remark::Refused(_) => self.refuse(&sentence),
            Remark::Hint(..) | Remark::Lesson(..) | Remark::Refuted(..) => {
                print(sentence)?;
                let can_ask = self.autosave.is_some() && (self.goes_on() || !self.is_game_over());
                if can_ask && self.session.has_a_line() {
                    tell(say!(self.look.voice.lang, "type-line"));
                }
                Ok(())
            }
            Remark::Reviewed(_) | Remark::Stepped(_) => print(sentence),
            Remark::Posed(..) => {
                let course = self.session.course().map(|course| {
                    say!(
                        self.look.voice.lang,
                        "course",
                        level = course.level(),
                        solved = course.solved()
                    )
                });
                print([course.unwrap_or_default(), self.board(), sentence].join("\n"))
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
            Remark::Played((player, _)) if self.session.seats().of(*player) != Seat::Human => {
                self.show_moves(Some(sentence))
            }
            Remark::Played(_) | Remark::Undone(_) | Remark::Redone(_) => {
                self.show_moves(self.look.is_spoken().then_some(sentence))
            }
            Remark::Started { .. }
            | Remark::Opened(_)
            | Remark::BroughtBack
            | Remark::TryAgain(_) => {
                self.keep();
                print(sentence)?;
                self.show_board()
            }
        }
    }

    /// Reading the whole board out after each move would take too long to hear.
    fn show_moves(&mut self, sentence: Option<String>) -> io::Result<()> {
        self.keep();
        sentence.map_or(Ok(()), print)?;
        if self.look.is_spoken() { self.show_result() } else { self.show_board() }
    }

    fn show_result(&self) -> io::Result<()> {
        self.look.result(self.session.position()).map_or(Ok(()), print)
    }

    fn keep(&mut self) {
        if let Some(autosave) = &mut self.autosave
            && let Err(error) = autosave.keep(&self.session)
        {
            tell(error.in_words(self.look.voice.lang));
        }
    }
}
