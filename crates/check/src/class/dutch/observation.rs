//! All that a solution answers in one position.

use std::io;
use std::sync::Arc;

use noughts_game::exercise::dutch::TicTacToe;
use noughts_game::{Cell, Rules};

use super::calls;
use crate::class::nodes::Node;
use crate::class::subject::Subject;
use crate::criterion::Criterion::{self, *};
use crate::grid::Grid;
use crate::java::{Answer, Call};
use crate::reading;
use crate::run::parallel;

pub type Reply = (Call, Arc<Answer>);

pub struct Observation<'a> {
    pub node: &'a Node,
    /// Our own class, after the same moves.
    pub game: TicTacToe,
    /// The answer to the last move; at the start, to the constructor.
    pub accepted: Arc<Answer>,
    pub replies: Vec<Reply>,
    /// The observers that were not seen to be right here.
    pub wrong: Vec<Criterion>,
    /// Each taken cell is tried in turn, with questions after it.
    pub after_refusals: Vec<Reply>,
}

/// The board as one way of looking shows it.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Marks(Grid),
    /// Only which cells are taken, each as a cross.
    Taken(Grid),
}

pub struct Plan<'a> {
    pub observers: &'a [Criterion],
    /// Whether asking this changes the game.
    pub is_meddler: &'a dyn Fn(Criterion) -> bool,
    /// Whether one game leaves something behind for the next.
    pub reloads: bool,
}

impl Plan<'_> {
    pub fn look<'a>(
        &self,
        subject: &Subject,
        nodes: &'a [Node],
    ) -> io::Result<Vec<Observation<'a>>> {
        let (apart, together): (Vec<Criterion>, Vec<_>) = self
            .observers
            .iter()
            .partition(|&&observer| observer == IsFinished || (self.is_meddler)(observer));
        let together =
            [Call::Peek].into_iter().chain(together.into_iter().flat_map(calls::of)).collect();
        let groups: Vec<Vec<Call>> = [together]
            .into_iter()
            .chain(apart.into_iter().map(|observer| calls::of(observer).collect()))
            .collect();

        // Refusals get a JVM of their own, so that a `setCell` that hangs on them is still seen to work.
        let probe = |node: &Node, questions: &[Call]| [&self.start(node), questions].concat();
        let questions = nodes.iter().flat_map(|node| groups.iter().map(|group| probe(node, group)));
        let is_refusing = |node: &Node| node.is_first_with_grid && node.outcome.is_none();
        let refusals = nodes
            .iter()
            .filter(|node| is_refusing(node))
            .map(|node| probe(node, &self.refusals(node)));
        let probes: Vec<_> = questions.chain(refusals).collect();
        let (questions, refusals) = probes.split_at(nodes.len() * groups.len());
        let (answers, refused) =
            parallel::both(subject.jobs, || subject.ask(questions), || subject.ask(refusals));
        let answers: Vec<_> = answers?.into_iter().chain(refused?).collect();

        let mut refusals = questions.len()..;
        let sight = |(index, node): (usize, &'a Node)| {
            let asked_from = self.start(node).len();
            let replies = |probe: usize| {
                probes[probe].iter().copied().zip(answers[probe].iter().cloned()).skip(asked_from)
            };
            let first = index * groups.len();
            let after_refusals = is_refusing(node)
                .then(|| refusals.next())
                .flatten()
                .into_iter()
                .flat_map(replies)
                .collect();
            Observation::new(
                node,
                answers[first][asked_from - 1].clone(),
                (first..first + groups.len()).flat_map(replies).collect(),
                after_refusals,
            )
        };
        Ok(nodes.iter().enumerate().map(sight).collect())
    }

    fn start(&self, node: &Node) -> Vec<Call> {
        self.reloads.then_some(Call::Reload).into_iter().chain(moves_to(node)).collect()
    }

    fn refusals(&self, node: &Node) -> Vec<Call> {
        let may_ask = |call: &Call| {
            call.criterion().is_some_and(|name| {
                name == SetCell || self.observers.contains(&name) && !(self.is_meddler)(name)
            })
        };
        let refusal = |cell| {
            [
                calls::at(SetCell, cell),
                calls::at(GetCell, cell),
                Call::of(GetCurrentTurn),
                Call::of(IsFinished),
            ]
        };
        node.taken_cells()
            .flat_map(refusal)
            .chain([Call::of(GetWinner), Call::of(ToString)])
            .filter(may_ask)
            .collect()
    }
}

/// A new game, and the moves to `node`.
pub fn moves_to(node: &Node) -> impl Iterator<Item = Call> {
    [Call::New(0)].into_iter().chain(node.taken_cells().map(|cell| calls::at(SetCell, cell)))
}

impl<'a> Observation<'a> {
    fn new(
        node: &'a Node,
        accepted: Arc<Answer>,
        replies: Vec<Reply>,
        after_refusals: Vec<Reply>,
    ) -> Self {
        let mut game = TicTacToe::new();
        for cell in node.taken_cells() {
            calls::make(&mut game, cell);
        }
        let mut observation =
            Self { node, game, accepted, replies, wrong: Vec::new(), after_refusals };
        let wrong = observation.replies.iter().filter(|reply| observation.is_wrong(reply));
        observation.wrong = wrong.filter_map(|(call, _)| call.criterion()).collect();
        observation.wrong.dedup();
        observation
    }

    pub fn is_wrong(&self, (call, answer): &Reply) -> bool {
        calls::expected(&self.game, *call).is_some_and(|expected| expected != **answer)
    }

    pub fn replies_of(&self, observer: Criterion) -> impl Iterator<Item = &Reply> {
        self.replies.iter().filter(move |(call, _)| call.criterion() == Some(observer))
    }

    pub fn answer(&self, call: Call) -> &Answer {
        self.replies
            .iter()
            .find(|(asked, _)| *asked == call)
            .map_or(&Answer::Unasked, |(_, answer)| answer)
    }

    pub fn view(&self, observer: Criterion) -> Option<View> {
        let grid = |mark: &dyn Fn(&Answer) -> Option<_>| {
            Rules::CLASSIC.cells().try_fold(Grid::default(), |grid, cell| {
                Some(grid.with(cell, mark(self.answer(calls::at(observer, cell)))?))
            })
        };
        match observer {
            GetCell => grid(&Answer::mark).map(View::Marks),
            IsEmpty => grid(&|answer| Some(View::cross_if(!answer.truth()?))).map(View::Taken),
            ToString => reading::board(self.answer(Call::of(ToString)).text()?).map(View::Marks),
            _ => None,
        }
    }

    /// The solution's own array, in which a cell is taken if it differs from that at the `start`.
    pub fn peek(&self, start: &Self) -> Option<View> {
        let [now, then] = [self, start].map(|observation| observation.answer(Call::Peek).text());
        let cell = |text: &'_ str, cell: Cell| {
            text.split(',').nth(3 * cell.row() + cell.column()).map(|mark| mark.trim().to_owned())
        };
        let (now, then) = (now?, then?);
        let taken = Grid::from_fn(|place| View::cross_if(cell(now, place) != cell(then, place)));
        let marks = Grid::from_fn(|place| cell(now, place)?.parse().ok());
        Some(if View::taken(marks) == taken { View::Marks(marks) } else { View::Taken(taken) })
    }
}

impl View {
    fn cross_if(is_taken: bool) -> Option<noughts_game::Player> {
        is_taken.then_some(noughts_game::Player::X)
    }

    fn taken(grid: Grid) -> Grid {
        Grid::from_fn(|cell| Self::cross_if(grid.mark(cell).is_some()))
    }

    pub fn has_cells_of(self, grid: Grid) -> bool {
        let (Self::Marks(own) | Self::Taken(own)) = self;
        Self::taken(own) == Self::taken(grid)
    }
}
