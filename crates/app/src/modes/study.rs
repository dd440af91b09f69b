//! Studying the current game, finished or not: its review, variations from any move, and the best
//! moves wherever the board is. The game's own moves stay as they are.

use noughts_formats::seat::Move;
use noughts_formats::variations::{Node, Variations};
use noughts_game::coach::GameReview;
use noughts_game::coach::analysis::MoveEval;
use noughts_game::{Cell, Game, Player};

use super::board::Board;
use super::handler::{ModeHandler, Reply, WantedSearch};
use crate::context::Context;
use crate::message::{Message, Refusal};
use crate::record::NotAllowed;
use crate::search::{Search, SearchResult};

pub(crate) struct Study {
    /// The record's variations, with the game itself as the main line.
    tree: Variations,
    /// The start, and the node after each move of the game.
    main_line: Vec<Node>,
    node: Node,
    /// The moves that lead to `node`.
    game: Game,
    /// `None` in a plain review, which searches for no candidates.
    candidates: Option<Candidates>,
    /// Until the player goes somewhere, the board may still go to the move that matters most.
    follows_review: bool,
    /// The tree and the node as they were before a variation was deleted, until the next edit.
    before_deletion: Option<(Variations, Node)>,
}

#[derive(Default)]
struct Candidates {
    moves: Vec<MoveEval>,
    /// How many searches have been done. Each takes longer than the last.
    rounds: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open,
    /// Opens the review of a finished game, without candidates or variations.
    OpenReview,
    Go(Node),
    /// Goes to the game after so many moves.
    Show(usize),
    /// Tells of the candidate at this index, whose line can then be stepped through.
    ShowCandidate(usize),
    Comment(String),
    /// Deletes the move on the board and all after it, unless it is one of the game.
    DeleteVariation,
    UndoDeletion,
}

pub struct Status<'a> {
    pub node: Node,
    /// How many moves lead to `node`.
    pub depth: usize,
    /// How many of those are the game's own.
    pub shared: usize,
    /// How many moves the game has.
    pub move_count: usize,
    /// `None` for a record under a rule that we do not play.
    pub review: Option<&'a GameReview>,
    pub variations: &'a Variations,
    /// The best first.
    pub candidates: &'a [MoveEval],
    pub can_undo_deletion: bool,
    /// Whether it was opened with [`Command::OpenReview`].
    pub is_plain_review: bool,
    main_line: &'a [Node],
    first_player: Player,
}

/// One move in the list under the board.
pub struct ListedMove {
    pub node: Node,
    pub number: usize,
    pub made: Move,
    pub is_in_the_game: bool,
    /// Whether it is an alternative to the move before it in the list.
    pub is_branch: bool,
}

impl Status<'_> {
    pub fn is_in_variation(&self) -> bool {
        self.depth > self.shared
    }

    pub fn previous(&self) -> Option<Node> {
        Some(self.variations.parent(self.node)?.0)
    }

    pub fn next(&self) -> Option<Node> {
        self.variations.main_line_from(self.node).nth(1)
    }

    /// The index of the decisive move, once that is known.
    pub fn decisive(&self) -> Option<usize> {
        self.review?.decisive().ok()?
    }

    /// After the last mistake comes the first.
    pub fn next_mistake(&self) -> Option<Node> {
        let review = self.review?;
        let is_faulty = |&index: &usize| {
            self.decisive() == Some(index)
                || review.review_of_move(index).is_some_and(|review| review.has_fault())
        };
        let index = (self.shared..self.move_count).chain(0..self.shared).find(is_faulty)?;
        Some(self.main_line[index + 1]).filter(|&node| node != self.node)
    }

    /// The line that the board is on, each move followed by the others that were tried in its place.
    pub fn moves(&self) -> Vec<ListedMove> {
        let before = self.variations.path_to(self.node).into_iter().map(|(_, node)| node);
        let line = before.chain(self.variations.main_line_from(self.node).skip(1));
        let players = [self.first_player, self.first_player.other()].into_iter().cycle();
        let mut listed = Vec::new();
        for ((number, on_line), player) in (1..).zip(line).zip(players) {
            let parent = self.variations.parent(on_line).map_or(Node::START, |(parent, _)| parent);
            let mut choices = self.variations.children(parent).to_vec();
            choices.sort_by_cached_key(|&(_, node)| i64::from(node != on_line));
            listed.extend(choices.into_iter().map(|(cell, node)| ListedMove {
                node,
                number,
                made: (player, cell),
                is_in_the_game: self.main_line.get(number) == Some(&node),
                is_branch: node != on_line,
            }));
        }
        listed
    }
}

impl Study {
    pub fn new(context: &Context) -> Self {
        let game = context.game().clone();
        let mut tree = context.record.variations.clone();
        let main_line = tree.set_main_line(game.moves());
        Self {
            node: main_line[game.moves().len()],
            tree,
            main_line,
            game,
            candidates: Some(Candidates::default()),
            follows_review: true,
            before_deletion: None,
        }
    }

    /// Opens at the position after `moves`, or as far along them as the variations go.
    pub fn at(moves: &[Cell], context: &mut Context) -> Self {
        let mut study = Self::new(context);
        let mut node = Node::START;
        for cell in moves {
            match study.tree.children(node).iter().find(|(known, _)| known == cell) {
                Some(&(_, next)) => node = next,
                None => break,
            }
        }
        context.message = study.go(node, context).unwrap_or_default();
        study
    }

    /// The moves that lead to the board, once the player has chosen where that is.
    pub fn chosen_moves(&self) -> Option<&[Cell]> {
        (!self.follows_review).then(|| self.game.moves())
    }

    /// Adds what another tab has added to the record's variations.
    pub fn merge_variations(&mut self, context: &Context) {
        self.tree.merge(&context.record.variations);
        self.before_deletion = None;
    }

    pub fn handle(&mut self, command: Command, context: &mut Context) -> Reply {
        let move_count = self.main_line.len() - 1;
        match command {
            Command::Open => Ok(self.follow_review(context)),
            Command::OpenReview if !context.record.is_over() => Err(Refusal::GameNotOver),
            Command::OpenReview if move_count == 0 => Err(Refusal::NoSuchMove(0)),
            Command::OpenReview => {
                self.candidates = None;
                Ok(self.follow_review(context))
            }
            Command::Go(node) => self.go(node, context),
            Command::Show(moves) => {
                self.go(*self.main_line.get(moves).ok_or(Refusal::NoSuchMove(move_count))?, context)
            }
            Command::ShowCandidate(index) => {
                let candidate = self.candidate_moves().get(index).ok_or(Refusal::NoLine)?.clone();
                self.follows_review = false;
                Ok(Some(Message::Candidate(self.game.position().turn(), candidate)))
            }
            Command::Comment(comment) => {
                self.tree.set_comment(self.node, &comment);
                self.follows_review = false;
                self.save_tree(context);
                Ok(None)
            }
            Command::DeleteVariation if self.main_line.contains(&self.node) => {
                Err(Refusal::NothingToUndo)
            }
            Command::DeleteVariation => {
                let (parent, _) = self.tree.parent(self.node).ok_or(Refusal::NothingToUndo)?;
                let before = (self.tree.clone(), self.node);
                self.tree.remove(self.node);
                self.save_tree(context);
                self.before_deletion = Some(before);
                self.go(parent, context)
            }
            Command::UndoDeletion => {
                let (tree, node) = self.before_deletion.take().ok_or(Refusal::NothingToUndo)?;
                self.tree = tree;
                self.save_tree(context);
                self.go(node, context)
            }
        }
    }

    pub fn status<'a>(&'a self, context: &'a Context) -> Status<'a> {
        let pairs = self.game.moves().iter().zip(context.game().moves());
        Status {
            node: self.node,
            depth: self.game.moves().len(),
            shared: pairs.take_while(|(shown, played)| shown == played).count(),
            move_count: self.main_line.len() - 1,
            review: review(context),
            variations: &self.tree,
            candidates: self.candidate_moves(),
            can_undo_deletion: self.before_deletion.is_some(),
            is_plain_review: self.candidates.is_none(),
            main_line: &self.main_line,
            first_player: self.game.start().turn(),
        }
    }

    fn candidate_moves(&self) -> &[MoveEval] {
        self.candidates.as_ref().map_or(&[], |candidates| &candidates.moves)
    }

    fn save_tree(&mut self, context: &mut Context) {
        self.before_deletion = None;
        context.record.variations = self.tree.clone();
        context.save();
    }

    fn go(&mut self, target: Node, context: &mut Context) -> Reply {
        let mut game = Game::new(self.game.start().clone());
        let mut node = Node::START;
        for (cell, next) in self.tree.path_to(target) {
            game.play(cell).map_err(|error| Refusal::Move(cell, error))?;
            node = next;
        }
        if node != self.node {
            self.node = node;
            self.game = game;
            self.candidates = self.candidates.take().map(|_| Candidates::default());
        }
        self.follows_review = false;
        context.message = None;
        let last_move = self.board(context).last_move().map(Message::Played);
        Ok(self.review_message(context).or(last_move))
    }

    /// How many moves of the game are on the board, unless that is in a variation.
    fn moves_of_the_game(&self) -> Option<usize> {
        let depth = self.game.moves().len();
        (self.main_line.get(depth) == Some(&self.node)).then_some(depth)
    }

    fn index_of_shown_move(&self) -> Option<usize> {
        self.moves_of_the_game()?.checked_sub(1)
    }

    fn review_message(&self, context: &Context) -> Option<Message> {
        let review = review(context)?.review_of_move(self.index_of_shown_move()?)?;
        Some(Message::Reviewed(review.into()))
    }

    /// What the review has newly found to say. A game that goes on stays where it stands, unless it
    /// is lost.
    fn follow_review(&mut self, context: &mut Context) -> Option<Message> {
        let review = review(context)?;
        let first_to_show = if context.record.is_over() {
            review.first_move_to_show()
        } else {
            review.decisive().ok().flatten()
        };
        if self.follows_review
            && let Some(index) = first_to_show
        {
            return self.go(self.main_line[index + 1], context).ok()?;
        }
        // A plain review says nothing until it knows which move to start with.
        let is_waiting = self.follows_review && self.candidates.is_none();
        if is_waiting || matches!(context.message, Some(Message::Candidate(..))) {
            return None;
        }
        self.review_message(context).filter(|message| Some(message) != context.message.as_ref())
    }

    fn candidate_search(&self) -> Option<WantedSearch<'_>> {
        let Candidates { moves, rounds } = self.candidates.as_ref()?;
        let is_settled = *rounds > 0 && moves.iter().all(|candidate| candidate.value.is_some());
        if is_settled || self.game.position().outcome().is_some() {
            return None;
        }
        let search = Search::Candidates { round: *rounds };
        Some(WantedSearch { search, game: &self.game, is_background: *rounds > 0 })
    }
}

/// Nothing that our searches find holds under a rule that we do not play.
fn review(context: &Context) -> Option<&GameReview> {
    context.record.unsupported_rule().is_none().then_some(&context.analysis.review)
}

impl ModeHandler for Study {
    fn board<'a>(&'a self, context: &'a Context) -> Board<'a> {
        let can_vary = self.candidates.is_some() && review(context).is_some();
        // On the main line the board has the whole game, so that a front end can list its later moves.
        let board = match self.moves_of_the_game() {
            Some(moves) if self.candidates.is_none() => Board::after(context.game(), moves),
            _ => Board::new(&self.game),
        };
        Board {
            awaits_a_move: can_vary && self.game.position().outcome().is_none(),
            values: self.candidate_moves(),
            ..board.with_better_moves(context.message.as_ref())
        }
    }

    fn make_move(&mut self, cell: Cell, context: &mut Context) -> Reply {
        if review(context).is_none() {
            return Err(NotAllowed::UnsupportedRule.into());
        }
        if self.candidates.is_none() {
            return Err(Refusal::GameOver);
        }
        self.game.clone().play(cell).map_err(|error| Refusal::Move(cell, error))?;
        let is_new = self.tree.children(self.node).iter().all(|&(known, _)| known != cell);
        if is_new && self.tree.is_full() {
            return Err(Refusal::TooManyVariations);
        }
        let node = self.tree.add(self.node, cell);
        if is_new {
            self.save_tree(context);
        }
        self.go(node, context)
    }

    fn hint(&mut self, context: &mut Context) -> Reply {
        self.handle(Command::ShowCandidate(0), context)
    }

    fn searches<'a>(&'a self, context: &'a Context) -> Vec<WantedSearch<'a>> {
        let Some(review) = review(context) else { return Vec::new() };
        let for_review = review.next_search(self.index_of_shown_move());
        let for_review = for_review.map(|it| WantedSearch::now(Search::Review(it), context.game()));
        // The board is about to go to the decisive move, so its present candidates can wait.
        let awaits_decisive_move = self.follows_review && review.decisive().is_err();
        let in_order = if awaits_decisive_move && context.record.is_over() {
            [for_review, self.candidate_search()]
        } else {
            [self.candidate_search(), for_review]
        };
        let mut searches = Vec::from_iter(in_order.into_iter().flatten());
        searches.sort_by_cached_key(|wanted| i64::from(wanted.is_background));
        searches
    }

    fn receive(&mut self, result: SearchResult, context: &mut Context) -> Reply {
        let position_index = self.moves_of_the_game();
        match (result, &mut self.candidates) {
            (SearchResult::Values(moves), Some(candidates)) => {
                *candidates = Candidates { moves, rounds: candidates.rounds + 1 };
            }
            (SearchResult::Review(index, eval), _) => context.analysis.review.add(index, eval),
            _ => {}
        }
        if let (Some(index), Some(candidates)) = (position_index, &mut self.candidates) {
            context.analysis.review.reconcile(index, &mut candidates.moves);
        }
        Ok(self.follow_review(context))
    }
}
