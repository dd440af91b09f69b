//! Studying the current game, finished or not: its review, variations from any move, and the best
//! moves wherever the board is. The game itself stays as it is.

use noughts_game::coach::GameReview;
use noughts_game::coach::analysis::MoveEval;
use noughts_game::{Cell, Game, Player};
use noughts_words::say;

use super::{Activity, Board, Reply, State};
use crate::remark::{Refusal, Remark};
use crate::saved::UnsupportedRule;
use crate::text::Text;
use crate::thinking::{Answer, Question};
use crate::variations::{Node, Variations};

pub(crate) struct Study {
    /// The start, and the node after each move of the game.
    main: Vec<Node>,
    at: Node,
    /// The moves that lead there.
    game: Game,
    candidates: Vec<MoveEval>,
    /// How often they have been looked for. Each look is longer.
    looks: u32,
    /// Until the player goes somewhere, the board may still go to the move that matters most.
    is_opening: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open,
    Go(Node),
    /// To the game after so many moves.
    Show(usize),
    /// Tells of the candidate in this place, whose line can then be stepped through.
    Foresee(usize),
    Comment(String),
    /// The move on the board and all after it, unless it is one of the game.
    Remove,
}

pub struct Status<'a> {
    pub at: Node,
    /// How many moves lead there.
    pub depth: usize,
    /// How many of those are the game's, and how many the game has.
    pub shared: usize,
    pub move_count: usize,
    pub review: &'a GameReview,
    pub variations: &'a Variations,
    /// The best first.
    pub candidates: &'a [MoveEval],
    /// If this is set, the game can only be stepped through.
    pub unsupported_rule: Option<&'a UnsupportedRule>,
    main: &'a [Node],
    first: Player,
}

/// One move in the list under the board.
pub struct Listed {
    pub node: Node,
    pub number: usize,
    pub made: (Player, Cell),
    pub is_of_the_game: bool,
    /// Whether it is another choice than the move before it in the list.
    pub is_branch: bool,
}

impl Status<'_> {
    pub(super) fn heading(&self, text: Text) -> String {
        match self.depth {
            0 => say!(text, "at-the-start"),
            number if self.is_in_variation() => say!(text, "in-variation", number),
            number if self.unsupported_rule.is_some() => {
                say!(text, "move-of", number, total = self.move_count)
            }
            number => say!(text, "reviewing", number, total = self.move_count),
        }
    }

    pub fn is_in_variation(&self) -> bool {
        self.depth > self.shared
    }

    pub fn back(&self) -> Option<Node> {
        Some(self.variations.origin(self.at)?.0)
    }

    pub fn forward(&self) -> Option<Node> {
        self.variations.onward(self.at).nth(1)
    }

    /// After the last one comes the first.
    pub fn next_mistake(&self) -> Option<Node> {
        if self.unsupported_rule.is_some() {
            return None;
        }
        let is_faulty = |&index: &usize| {
            self.review.decisive() == Ok(Some(index))
                || self.review.review_of_move(index).is_some_and(|review| review.has_fault())
        };
        let index = (self.shared..self.move_count).chain(0..self.shared).find(is_faulty)?;
        Some(self.main[index + 1]).filter(|&node| node != self.at)
    }

    /// The line that the board is on, each move followed by the others that were tried in its place.
    pub fn moves(&self) -> Vec<Listed> {
        let way = self.variations.way_to(self.at).into_iter().map(|(_, node)| node);
        let line = way.chain(self.variations.onward(self.at).skip(1));
        let players = [self.first, self.first.other()].into_iter().cycle();
        let with_branches = |((number, own), player): ((usize, Node), Player)| {
            let before = self.variations.origin(own).map_or(Node::START, |(before, _)| before);
            let mut choices = self.variations.next(before).to_vec();
            choices.sort_by_key(|&(_, node)| node != own);
            choices.into_iter().map(move |(cell, node)| Listed {
                node,
                number,
                made: (player, cell),
                is_of_the_game: self.main.get(number) == Some(&node),
                is_branch: node != own,
            })
        };
        (1..).zip(line).zip(players).flat_map(with_branches).collect()
    }
}

impl Study {
    pub fn new(state: &mut State) -> Self {
        let game = state.game().clone();
        let main = state.variations.lead_with(game.moves());
        let at = main[game.moves().len()];
        Self { main, at, game, candidates: Vec::new(), looks: 0, is_opening: true }
    }

    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        match command {
            Command::Open => Ok(self.follow_the_review(state)),
            Command::Go(node) => self.go(node, state),
            Command::Show(moves) => self
                .go(*self.main.get(moves).ok_or(Refusal::NoSuchMove(self.main.len() - 1))?, state),
            Command::Foresee(place) => {
                let candidate = self.candidates.get(place).ok_or(Refusal::NoLine)?;
                self.is_opening = false;
                Ok(Some(Remark::Foreseen(self.game.position().turn(), candidate.clone())))
            }
            Command::Comment(comment) => {
                state.variations.set_comment(self.at, &comment);
                (state.is_edited, self.is_opening) = (true, false);
                Ok(None)
            }
            Command::Remove => {
                let before =
                    state.variations.origin(self.at).filter(|_| !self.main.contains(&self.at));
                let (before, _) = before.ok_or(Refusal::NothingToUndo)?;
                state.variations.remove(self.at);
                state.is_edited = true;
                self.go(before, state)
            }
        }
    }

    pub fn status<'a>(&'a self, state: &'a State) -> Status<'a> {
        let pairs = self.game.moves().iter().zip(state.game().moves());
        Status {
            at: self.at,
            depth: self.game.moves().len(),
            shared: pairs.take_while(|(own, games)| own == games).count(),
            move_count: self.main.len() - 1,
            review: &state.cache.review,
            variations: &state.variations,
            candidates: &self.candidates,
            unsupported_rule: state.unsupported_rule.as_ref(),
            main: &self.main,
            first: self.game.start().turn(),
        }
    }

    fn go(&mut self, node: Node, state: &mut State) -> Reply {
        let mut game = Game::new(self.game.start().clone());
        let mut at = Node::START;
        for (cell, next) in state.variations.way_to(node) {
            game.play(cell).map_err(|error| Refusal::Move(cell, error))?;
            at = next;
        }
        if at != self.at {
            (self.at, self.game, self.candidates, self.looks) = (at, game, Vec::new(), 0);
        }
        (self.is_opening, state.remark) = (false, None);
        let last = self.board(state).last_move().map(Remark::Played);
        Ok(self.reviewed(state).or(last))
    }

    /// Of the move on the board, if that is one of the game.
    fn index(&self) -> Option<usize> {
        let depth = self.game.moves().len();
        depth.checked_sub(1).filter(|_| self.main.get(depth) == Some(&self.at))
    }

    fn reviewed(&self, state: &State) -> Option<Remark> {
        if state.unsupported_rule.is_some() {
            return None;
        }
        Some(Remark::Reviewed(state.cache.review.review_of_move(self.index()?)?.into()))
    }

    /// What the review has newly found to say. A game that goes on stays where it stands, unless
    /// it is lost.
    fn follow_the_review(&mut self, state: &mut State) -> Option<Remark> {
        if state.unsupported_rule.is_some() {
            return None;
        }
        let review = &state.cache.review;
        let opening = if state.is_over() {
            review.first_move_to_show()
        } else {
            review.decisive().ok().flatten()
        };
        if let Some(index) = opening.filter(|_| self.is_opening) {
            return self.go(self.main[index + 1], state).ok()?;
        }
        let is_free = !matches!(state.remark, Some(Remark::Foreseen(..)));
        self.reviewed(state).filter(|said| is_free && Some(said) != state.remark.as_ref())
    }

    fn look(&self) -> Option<Question> {
        let is_settled = self.looks > 0 && self.candidates.iter().all(|it| it.value.is_some());
        (self.game.position().outcome().is_none() && !is_settled)
            .then_some(Question::Candidates(self.looks))
    }
}

impl Activity for Study {
    fn board<'a>(&'a self, state: &'a State) -> Board<'a> {
        Board {
            awaits_a_move: state.unsupported_rule.is_none()
                && self.game.position().outcome().is_none(),
            values: &self.candidates,
            ..Board::of(&self.game).with_better_moves(state.remark.as_ref())
        }
    }

    fn make_move(&mut self, cell: Cell, state: &mut State) -> Reply {
        if state.unsupported_rule.is_some() {
            return Err(Refusal::UnsupportedRule);
        }
        self.game.clone().play(cell).map_err(|error| Refusal::Move(cell, error))?;
        if state.variations.next(self.at).iter().all(|&(known, _)| known != cell) {
            if state.variations.is_full() {
                return Err(Refusal::TooManyVariations);
            }
            state.is_edited = true;
        }
        let node = state.variations.add(self.at, cell);
        self.go(node, state)
    }

    fn hint(&mut self, state: &mut State) -> Reply {
        self.obey(Command::Foresee(0), state)
    }

    fn questions(&self, state: &State) -> Vec<Question> {
        if state.unsupported_rule.is_some() {
            return Vec::new();
        }
        let graph = state.cache.review.next_search(self.index()).map(Question::Appraisal);
        self.look().filter(|_| self.looks == 0).into_iter().chain(graph).collect()
    }

    fn spare_questions(&self, _: &State) -> Vec<Question> {
        Vec::from_iter(self.look().filter(|_| self.looks > 0))
    }

    fn subject<'a>(&'a self, question: &Question, state: &'a State) -> &'a Game {
        if matches!(question, Question::Appraisal(_)) { state.game() } else { &self.game }
    }

    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply {
        match answer {
            Answer::Values(candidates) => {
                (self.candidates, self.looks) = (candidates, self.looks + 1)
            }
            Answer::Appraisal(index, appraisal) => state.cache.review.add(index, appraisal),
            _ => {}
        }
        Ok(self.follow_the_review(state))
    }
}
