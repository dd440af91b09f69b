//! Minimax, for the rules under which an extra mark can hurt its owner. It asks whether a player can
//! force a win within a number of plies.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;

use foldhash::fast::FixedState;

use super::value::ExactSearch;
use crate::limit::{Budget, LimitReached};
use crate::memory;
use crate::{Cell, Limit, Outcome, Player, Position};

/// The memory for one entry of the table, counting its spare capacity and the copy made while it
/// grows.
const BYTES_PER_ENTRY: usize = 96;

/// What minimax has to know of a game.
pub(super) trait GameTree {
    /// A position in the form that is searched.
    type Node;
    /// Two nodes may share a key only if they have the same value.
    type Key: Copy + Eq + Hash;

    /// The node for `position`, or `None` if that belongs to another game.
    fn root(&self, position: &Position) -> Option<Self::Node>;

    fn turn(&self, node: &Self::Node) -> Player;

    /// The game cannot last longer than this many more plies.
    fn max_plies(&self, node: &Self::Node) -> usize;

    /// If this is false, `player` cannot win however the game goes on.
    fn could_win(&self, node: &Self::Node, player: Player) -> bool;

    /// A move that wins at once.
    fn winning_move(&self, node: &Self::Node) -> Option<Cell>;

    /// The moves to try where there is no winning move, the most promising first. It may leave out
    /// one that is no better than another, and must leave out one that loses on the spot.
    fn candidates(&self, node: &Self::Node) -> Vec<Cell>;

    /// The node's key in the table, or `None` to do without the table.
    fn key(&self, node: &Self::Node) -> Option<Self::Key>;

    /// Calls `visit` with the node after a move.
    fn with_move<T>(
        &self,
        node: &mut Self::Node,
        cell: Cell,
        visit: impl FnOnce(&mut Self::Node) -> T,
    ) -> T;
}

/// A minimax search with a transposition table.
pub(super) struct Minimax<G: GameTree> {
    tree: G,
    /// What is known of each position, for each attacker.
    table: RefCell<HashMap<(G::Key, Player), PlyBounds, FixedState>>,
    max_entries: usize,
}

/// The attacker cannot force a win within `too_few` plies, and can within `enough`.
#[derive(Clone, Copy)]
struct PlyBounds {
    too_few: u16,
    enough: u16,
}

/// One run of the search, which asks whether `attacker` can force a win.
struct WinQuery<'a, G: GameTree> {
    minimax: &'a Minimax<G>,
    attacker: Player,
    budget: &'a mut Budget,
}

impl<G: GameTree> Minimax<G> {
    pub fn new(tree: G, limit: &Limit) -> Self {
        Self { tree, table: RefCell::default(), max_entries: limit.table_bytes() / BYTES_PER_ENTRY }
    }

    /// Finds a move with which the attacker wins within `plies`, or the defender prevents it.
    fn successful_move(
        &self,
        position: &Position,
        attacker: Player,
        plies: usize,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, LimitReached> {
        let mut root = self.tree.root(position).ok_or(LimitReached)?;
        WinQuery { minimax: self, attacker, budget }.successful_move(&mut root, plies)
    }

    /// A move for a player who loses whatever they do.
    fn any_move(&self, position: &Position) -> Result<Cell, LimitReached> {
        let root = self.tree.root(position).ok_or(LimitReached)?;
        let first_choice = self.tree.candidates(&root).first().copied();
        first_choice.or(position.legal_moves().next()).ok_or(LimitReached)
    }
}

impl<G: GameTree> ExactSearch for Minimax<G> {
    fn outcome(&self, position: &Position, limit: &Limit) -> Result<(Outcome, Cell), LimitReached> {
        let (mover, other) = (position.turn(), position.turn().other());
        let plies = position.open_cell_count();
        let budget = &mut Budget::new(limit);
        if let Some(cell) = self.successful_move(position, mover, plies, budget)? {
            return Ok((Outcome::Win(mover), cell));
        }
        Ok(match self.successful_move(position, other, plies, budget)? {
            Some(cell) => (Outcome::Draw, cell),
            None => (Outcome::Win(other), self.any_move(position)?),
        })
    }

    fn plies(
        &self,
        position: &Position,
        winner: Player,
        mut budget: Budget,
    ) -> Result<(usize, Cell), LimitReached> {
        let makes_the_line = position.rules().rule().winner(position.turn()) == winner;
        let fewest = if makes_the_line { 1 } else { 2 };
        let mut longest_defence = self.any_move(position)?;
        for plies in (fewest..=position.open_cell_count()).step_by(2) {
            match (
                position.turn() == winner,
                self.successful_move(position, winner, plies, &mut budget)?,
            ) {
                (true, Some(cell)) => return Ok((plies, cell)),
                (true, None) => {}
                (false, Some(cell)) => longest_defence = cell,
                (false, None) => return Ok((plies, longest_defence)),
            }
        }
        Err(LimitReached)
    }
}

impl<G: GameTree> WinQuery<'_, G> {
    /// Finds a move with which the attacker wins within `plies`, or the defender prevents it.
    /// There must be a legal move, and `plies` must be at least 1.
    fn successful_move(
        &mut self,
        node: &mut G::Node,
        plies: usize,
    ) -> Result<Option<Cell>, LimitReached> {
        let tree = &self.minimax.tree;
        let is_attacking = tree.turn(node) == self.attacker;
        if let Some(win) = tree.winning_move(node) {
            return Ok(Some(win));
        }
        if plies == 1 && is_attacking {
            return Ok(None);
        }
        for cell in tree.candidates(node) {
            let is_won =
                plies > 1 && tree.with_move(node, cell, |node| self.is_won(node, plies - 1))?;
            if is_won == is_attacking {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether the attacker wins within `plies`, whoever is to move.
    fn is_won(&mut self, node: &mut G::Node, plies: usize) -> Result<bool, LimitReached> {
        self.budget.spend()?;
        let Minimax { tree, table, max_entries } = self.minimax;
        if !tree.could_win(node, self.attacker) {
            return Ok(false);
        }
        let plies = plies.min(tree.max_plies(node));
        let key = tree.key(node).map(|key| (key, self.attacker));
        let bounds = key.and_then(|key| table.borrow().get(&key).copied());
        let mut bounds = bounds.unwrap_or(PlyBounds { too_few: 0, enough: u16::MAX });
        if plies <= bounds.too_few.into() || plies >= bounds.enough.into() {
            return Ok(plies >= bounds.enough.into());
        }
        let is_attacking = tree.turn(node) == self.attacker;
        let is_won = self.successful_move(node, plies)?.is_some() == is_attacking;
        if is_won {
            bounds.enough = plies as u16;
        } else {
            bounds.too_few = plies as u16;
        }
        if let Some(key) = key {
            let mut table = table.borrow_mut();
            // A full table may hold only what an earlier position needed.
            if table.len() >= *max_entries {
                table.clear();
            }
            memory::insert_in_cache(&mut table, key, bounds);
        }
        Ok(is_won)
    }
}
