//! Poses a source's challenges, tests the player's moves, and tells the source how that went.

use noughts_game::coach::puzzle::{Puzzle, Theme};
use noughts_game::coach::tactic;
use noughts_game::{Cell, Game, Outcome, Player, Rules};

use super::daily::DailyPuzzle;
use super::lesson::{LessonPlace, LessonRun};
use super::mistakes::Mistakes;
use super::puzzles::Puzzles;
use super::source::{Attempts, ChallengeSource, Supply};
use crate::challenge::{Challenge, Verdict};
use crate::context::Context;
use crate::courses::Lesson;
use crate::message::{ChallengeEvent, ChallengeMessage, Message, Prompt, Refusal, Solution};
use crate::modes::board::Board;
use crate::modes::handler::{ModeHandler, Reply, WantedSearch};
use crate::progress::{DailyResult, Day, PuzzleProgress};
use crate::search::{Search, SearchResult};

pub(crate) struct ChallengeMode {
    source: Source,
    state: State,
}

enum Source {
    Puzzles(Puzzles),
    Daily(DailyPuzzle),
    Lesson(LessonRun),
    Mistakes(Mistakes),
}

enum State {
    Searching,
    Unavailable,
    Open(Box<OpenChallenge>),
    /// `index` is that of the player's last move in `game`.
    Solved {
        game: Game,
        index: usize,
    },
}

struct OpenChallenge {
    /// What is left to solve after the moves so far.
    challenge: Challenge,
    prompt: Prompt,
    attempts: Attempts,
    /// The move that is waiting for its verdict.
    tried: Option<Try>,
    /// The wrong moves that have been tried in this position. Trying one again is no new mistake.
    wrong_cells: Vec<Cell>,
    /// The steps of showing a mistake that are still to come, with the next one last.
    steps: Vec<ChallengeEvent>,
}

#[derive(Clone, Copy, PartialEq)]
enum Try {
    Move(Cell),
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Poses the unsolved puzzle on this board, or else a new one. Without a board, it takes the one
    /// that had the last puzzle.
    Puzzles(Option<Rules>),
    /// The same, after choosing one theme or all.
    PuzzlesWithTheme(Rules, Option<Theme>),
    /// Poses the puzzle that this game has reached.
    PuzzleInGame(Game),
    DailyPuzzle(Day),
    Lesson(LessonPlace),
    /// Poses the mistake in the current game, which the player has lost.
    MistakeInCurrentGame,
    /// Poses the mistake in the newest lost game of the list.
    PastMistakes,
    /// Goes on to the next step of showing a mistake, or else to the next challenge.
    Next,
}

pub struct Status<'a> {
    pub source: SourceStatus<'a>,
    /// The side that the player has, while there is a challenge.
    pub player: Option<Player>,
    pub is_searching: bool,
    /// Whether a mistake is being shown step by step, and the question has yet to be asked.
    pub is_explaining: bool,
    /// The index and the cell of the move that has solved the challenge.
    pub solution: Option<(usize, Cell)>,
}

pub enum SourceStatus<'a> {
    /// `puzzle` is `None` while one is being looked for.
    Puzzles {
        puzzle: Option<&'a Puzzle>,
        progress: PuzzleProgress,
    },
    Daily {
        puzzle: Option<&'a Puzzle>,
        result: DailyResult,
        /// For how many days in a row the puzzle has been solved.
        streak: usize,
    },
    /// `task` is an index. The stars are there once the last task is solved.
    Lesson {
        lesson: &'static Lesson,
        task: usize,
        stars: Option<u8>,
    },
    MistakeInCurrentGame,
    PastMistakes,
}

impl Status<'_> {
    pub fn is_solved(&self) -> bool {
        self.solution.is_some()
    }
}

impl ChallengeMode {
    pub fn open(
        command: Command,
        context: &mut Context,
    ) -> Result<(Self, Option<Message>), Refusal> {
        let puzzles = |rules, game| (Source::Puzzles(Puzzles::new(rules, game)), Supply::Searching);
        let mistakes = |(mistakes, supply)| (Source::Mistakes(mistakes), supply);
        let (source, supply) = match command {
            Command::Puzzles(rules) => {
                let rules = rules
                    .or(context.progress.last_puzzle_board())
                    .unwrap_or(context.record.rules());
                puzzles(rules, context.progress.puzzles_mut(rules).unsolved())
            }
            Command::PuzzlesWithTheme(rules, theme) => {
                let progress = context.progress.puzzles_mut(rules);
                progress.choose_theme(theme);
                puzzles(rules, progress.unsolved())
            }
            Command::PuzzleInGame(game) => puzzles(game.start().rules(), Some(game)),
            Command::DailyPuzzle(day) => (Source::Daily(DailyPuzzle::new(day)), Supply::Searching),
            Command::Lesson(place) => {
                let run = LessonRun::new(&place)?;
                let supply = run.supply(context);
                (Source::Lesson(run), supply)
            }
            Command::MistakeInCurrentGame => mistakes(Mistakes::in_current_game(context)?),
            Command::PastMistakes => mistakes(Mistakes::in_list(None, context)?),
            Command::Next => return Err(Refusal::NoOpenChallenge),
        };
        let mut mode = Self { source, state: State::Searching };
        let message = mode.pose(supply);
        Ok((mode, message))
    }

    pub fn next(&mut self, context: &mut Context) -> Reply {
        if let State::Open(open) = &mut self.state
            && let Some(step) = open.steps.pop()
        {
            return Ok(Some(open.message(step)));
        }
        let is_solved = matches!(self.state, State::Solved { .. });
        let supply = self.source.get_mut().next(is_solved, context)?;
        context.message = None;
        Ok(self.pose(supply))
    }

    pub fn status<'a>(&'a self, context: &Context) -> Status<'a> {
        let (player, solution) = match &self.state {
            State::Searching | State::Unavailable => (None, None),
            State::Open(open) => (Some(open.player()), None),
            State::Solved { game, index } => {
                (Some(game.positions()[*index].turn()), Some((*index, game.moves()[*index])))
            }
        };
        let source = match &self.source {
            Source::Puzzles(puzzles) => SourceStatus::Puzzles {
                puzzle: puzzles.current.as_ref(),
                progress: context.progress.puzzles(puzzles.rules()),
            },
            Source::Daily(daily) => SourceStatus::Daily {
                puzzle: daily.puzzle.as_ref(),
                result: context.progress.daily().result(daily.day),
                streak: context.progress.daily().streak(daily.day),
            },
            Source::Lesson(run) => SourceStatus::Lesson {
                lesson: run.lesson,
                task: run.task,
                stars: solution.and(run.stars()),
            },
            Source::Mistakes(mistakes) if mistakes.key.is_some() => SourceStatus::PastMistakes,
            Source::Mistakes(_) => SourceStatus::MistakeInCurrentGame,
        };
        Status {
            source,
            player,
            is_searching: matches!(self.state, State::Searching),
            is_explaining: matches!(&self.state, State::Open(open) if !open.steps.is_empty()),
            solution,
        }
    }

    pub fn is_about_the_current_game(&self) -> bool {
        matches!(&self.source, Source::Mistakes(mistakes) if mistakes.key.is_none())
    }

    pub fn lesson_place(&self) -> Option<LessonPlace> {
        if let Source::Lesson(run) = &self.source { Some(run.place()) } else { None }
    }

    fn pose(&mut self, supply: Supply) -> Option<Message> {
        match supply {
            Supply::Ready(challenge, prompt) => {
                let open = OpenChallenge::new(challenge, prompt);
                let message = open.message(ChallengeEvent::Posed);
                self.state = State::Open(open.into());
                Some(message)
            }
            Supply::Searching => {
                self.state = State::Searching;
                None
            }
            Supply::Unavailable(refusal) => {
                self.state = State::Unavailable;
                Some(Message::Refused(refusal))
            }
        }
    }

    fn take_verdict(
        &mut self,
        tried: Try,
        verdict: Verdict,
        context: &mut Context,
    ) -> Option<Message> {
        let State::Open(open) = &mut self.state else { return None };
        let source = self.source.get_mut();
        let Try::Move(cell) = tried else {
            let (Verdict::Solved { explanation, .. } | Verdict::Right { explanation, .. }) =
                verdict
            else {
                return None;
            };
            return Some(Message::Hint(open.player(), explanation?));
        };
        let event = match verdict {
            Verdict::Wrong(reply) => {
                if !open.wrong_cells.contains(&cell) {
                    open.wrong_cells.push(cell);
                    open.attempts.wrong_moves += 1;
                    source.count_slip(open.attempts, context);
                }
                ChallengeEvent::Wrong(cell, reply)
            }
            Verdict::AlsoGood(outcome) => ChallengeEvent::AlsoGood(outcome),
            Verdict::Right { rest, quicker, .. } => {
                let reply = *rest.game.moves().last()?;
                open.challenge = *rest;
                open.wrong_cells.clear();
                ChallengeEvent::Right { cell, quicker, reply }
            }
            Verdict::Solved { game, explanation, is_proved } => {
                let before = &open.challenge.game;
                let reason = match &explanation {
                    Some(explanation) => Some(explanation.reason.clone()),
                    None => tactic::identify(before.position(), &[cell]),
                };
                let is_draw = game.position().outcome() == Some(Outcome::Draw);
                let stars = source.count_success(open.attempts, context);
                let solution = Solution { cell, reason, explanation, is_proved, is_draw, stars };
                let message = open.message(ChallengeEvent::Solved(solution));
                self.state = State::Solved { index: before.moves().len(), game };
                return Some(message);
            }
        };
        Some(open.message(event))
    }
}

impl Source {
    fn get(&self) -> &dyn ChallengeSource {
        match self {
            Self::Puzzles(puzzles) => puzzles,
            Self::Daily(daily) => daily,
            Self::Lesson(run) => run,
            Self::Mistakes(mistakes) => mistakes,
        }
    }

    fn get_mut(&mut self) -> &mut dyn ChallengeSource {
        match self {
            Self::Puzzles(puzzles) => puzzles,
            Self::Daily(daily) => daily,
            Self::Lesson(run) => run,
            Self::Mistakes(mistakes) => mistakes,
        }
    }
}

impl OpenChallenge {
    fn new(challenge: Challenge, prompt: Prompt) -> Self {
        let mut steps = Vec::new();
        if let Prompt::Mistake { reply, .. } = &prompt {
            steps.push(ChallengeEvent::Question);
            steps.extend(reply.clone().map(ChallengeEvent::Reply));
        }
        Self {
            challenge,
            prompt,
            attempts: Attempts::default(),
            tried: None,
            wrong_cells: Vec::new(),
            steps,
        }
    }

    fn player(&self) -> Player {
        self.challenge.game.position().turn()
    }

    fn message(&self, event: ChallengeEvent) -> Message {
        let message =
            ChallengeMessage { player: self.player(), prompt: self.prompt.clone(), event };
        Message::Challenge(message.into())
    }
}

impl ModeHandler for ChallengeMode {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        match &self.state {
            State::Searching | State::Unavailable => Board::new(self.source.get().placeholder()),
            State::Open(open) => {
                // Another move or a hint would discard the move that is waiting for its verdict.
                let awaits_a_move = !matches!(open.tried, Some(Try::Move(_)));
                Board { awaits_a_move, ..Board::new(&open.challenge.game) }
            }
            State::Solved { game, .. } => Board::new(game),
        }
    }

    fn make_move(&mut self, cell: Cell, context: &mut Context) -> Reply {
        let State::Open(open) = &mut self.state else { return Err(Refusal::NoOpenChallenge) };
        open.challenge.game.clone().play(cell).map_err(|error| Refusal::Move(cell, error))?;
        open.steps.clear();
        if let Some(verdict) = open.challenge.known_verdict(cell) {
            open.tried = None;
            return Ok(self.take_verdict(Try::Move(cell), verdict, context));
        }
        open.tried = Some(Try::Move(cell));
        context.message = None;
        Ok(None)
    }

    fn hint(&mut self, context: &mut Context) -> Reply {
        let State::Open(open) = &mut self.state else { return Err(Refusal::NoOpenChallenge) };
        open.steps.clear();
        open.attempts.hints += 1;
        self.source.get_mut().count_slip(open.attempts, context);
        if open.challenge.explains_hint() {
            open.tried = Some(Try::Hint);
            context.message = None;
            return Ok(None);
        }
        open.tried = None;
        Ok(Some(open.message(ChallengeEvent::Hint(open.challenge.hint))))
    }

    fn searches<'a>(&'a self, context: &'a Context) -> Vec<WantedSearch<'a>> {
        let open = if let State::Open(open) = &self.state { Some(open) } else { None };
        let test = open.and_then(|open| {
            let cell = if let Try::Move(cell) = open.tried? { cell } else { open.challenge.hint };
            let search = Search::TestMove(open.challenge.clone().into(), cell);
            Some(WantedSearch::now(search, &open.challenge.game))
        });
        let for_source = self.source.get().searches(open.map(|open| open.attempts), context);
        test.into_iter().chain(for_source).collect()
    }

    fn receive(&mut self, result: SearchResult, context: &mut Context) -> Reply {
        Ok(match (result, &mut self.state) {
            (SearchResult::Verdict(verdict), State::Open(open)) => {
                open.tried.take().and_then(|tried| self.take_verdict(tried, verdict, context))
            }
            (result, _) => {
                self.source.get_mut().receive(result, context).and_then(|supply| self.pose(supply))
            }
        })
    }
}
