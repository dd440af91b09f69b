//! The class of the Norwegian exercise. Its `gridString` shows where every mark went.

use std::io;
use std::sync::Arc;

use noughts_game::exercise::norwegian::TicTacToe;
use noughts_game::{Cell, Outcome, Player, Rules};

use super::interference::{self, Disturbed, Step};
use super::members::Members;
use super::nodes::{self, Node};
use super::subject::Subject;
use super::tally::Tally;
use super::winner;
use crate::cause::{Cause, Symptom};
use crate::criterion::Criterion::{self, *};
use crate::criterion::Exercise;
use crate::grid::Grid;
use crate::java::{Answer, Answers, Call, Given};
use crate::run::parallel;
use crate::verdict::{Evidence, Verdict};

const GRID: Call = Call::of(GridString);
const WINNER: Call = Call::of(HasWon);
const SWAPPED: Cause = Cause::Always(Symptom::Transposed);

/// Some of these would land on the grid if x and y were not each tested.
const OFF_THE_BOARD: [[i8; 2]; 8] =
    [[3, 0], [0, 3], [-1, 0], [0, -1], [-1, 1], [3, 1], [3, 3], [3, -1]];
const OTHER_PLAYERS: [&str; 5] = ["Y", "x", " ", "", "XO"];

fn letter(player: Player) -> &'static str {
    if player == Player::X { "X" } else { "O" }
}

fn x_and_y(cell: Cell) -> [i8; 2] {
    [cell.column() as i8, cell.row() as i8]
}

fn placement(player: Given, numbers: [i8; 2]) -> Call {
    Call::Member { name: MakePlacement, player: Some(player), numbers: Some(numbers) }
}

fn place(&(player, cell): &(Player, Cell)) -> Call {
    placement(Given::Literal(letter(player)), x_and_y(cell))
}

/// What our own class has after these moves.
fn grid_string(moves: &[(Player, Cell)]) -> Answer {
    let mut game = TicTacToe::new();
    for &(player, cell) in moves {
        game.make_placement(player, cell.column(), cell.row());
    }
    Answer::Text(game.grid_string())
}

fn as_text(grid: Grid) -> String {
    Rules::CLASSIC.cells().map(|cell| grid.mark(cell).map_or(" ", letter)).collect()
}

pub fn examine(subject: &Subject) -> io::Result<Vec<(Criterion, Verdict)>> {
    let criteria = Exercise::Norwegian.criteria();
    let mut members = Members::of(subject, criteria)?;
    // This exercise has no criterion for the constructor, whose work is to set the grid.
    if let Some(verdict) = members.no_game.take() {
        let others = criteria[1..]
            .iter()
            .map(|&other| (other, members.verdict(other, || Verdict::because(GridString))));
        return Ok([(GridString, verdict)].into_iter().chain(others).collect());
    }
    let first_move = [(Player::X, Rules::CLASSIC.centre())];
    let steps: [Step; 4] = [
        (Call::New(0), Answer::value("void")),
        (GRID, grid_string(&[])),
        (place(&first_move[0]), Answer::value(true)),
        (GRID, grid_string(&first_move)),
    ];
    let groups = [Disturbed::by_earlier_games, Disturbed::by_later_games]
        .map(|disturb| disturb(&steps, MakePlacement).into());
    let changes = interference::changes(subject, &groups, MakePlacement)?;

    let mut judge =
        Judge { subject, members: &members, reloads: changes[0].is_seen, wrong_cells: Vec::new() };
    let index = judge.string_index()?;
    let nodes = if judge.reloads { nodes::sample(nodes::all(true)) } else { nodes::all(true) };
    let (positions, change_player) =
        parallel::both(subject.jobs, || judge.positions(&nodes), || judge.change_player());
    let ([grid, placing, has_won], change_player) = (positions?, change_player?);
    let grid = match changes.into_iter().find(|change| change.is_seen) {
        Some(change) => Verdict::Failed {
            causes: vec![Cause::SharedState],
            evidence: change.example.map_or(Evidence::None, Evidence::Calls),
        },
        None => grid.verdict(MakePlacement),
    };
    let others = [index, placing, has_won, change_player].map(|tally| tally.verdict(MakePlacement));
    let verdicts = criteria.iter().zip([grid].into_iter().chain(others));
    Ok(verdicts
        .map(|(&criterion, verdict)| (criterion, members.verdict(criterion, || verdict)))
        .collect())
}

struct Judge<'a> {
    subject: &'a Subject<'a>,
    members: &'a Members,
    /// Whether one game leaves something behind for the next.
    reloads: bool,
    /// The cells whose index in the string is given wrongly.
    wrong_cells: Vec<Cell>,
}

impl Judge<'_> {
    fn probe(&self, moves: &[(Player, Cell)], more: impl IntoIterator<Item = Call>) -> Vec<Call> {
        let start = self.reloads.then_some(Call::Reload).into_iter().chain([Call::New(0)]);
        start.chain(moves.iter().map(place)).chain(more).collect()
    }

    /// Judges the last answer of each probe, which stands by itself.
    fn alone(
        &self,
        cases: Vec<(Vec<Call>, Answer)>,
        cause: impl Fn(usize, &[Arc<Answer>]) -> Option<Cause>,
    ) -> io::Result<(Tally, Vec<usize>)> {
        let probes: Vec<_> =
            cases.iter().map(|(calls, _)| self.probe(&[], calls.clone())).collect();
        let answers: Answers = self
            .subject
            .ask(&probes)?
            .into_iter()
            .filter_map(|mut answers| answers.pop())
            .collect();
        let (mut tally, mut wrong) = (Tally::default(), Vec::new());
        for (number, ((_, expected), probe)) in cases.into_iter().zip(probes).enumerate() {
            match &answers[number] {
                answer if **answer == expected => tally.right(),
                answer if **answer == Answer::Unasked => tally.pass_over(),
                answer => {
                    wrong.push(number);
                    tally.fault(probe, expected, answer, cause(number, &answers));
                }
            }
        }
        Ok((tally, wrong))
    }

    fn string_index(&mut self) -> io::Result<Tally> {
        let cells: Vec<Cell> = Rules::CLASSIC.cells().collect();
        let index = |x, y| {
            Answer::value(
                TicTacToe::new().get_string_index_for_coordinates(x, y).unwrap_or_default(),
            )
        };
        let cases = cells.iter().map(|&cell| {
            (vec![Call::at(StringIndex, x_and_y(cell))], index(cell.column(), cell.row()))
        });
        let is_swapped = |answers: &[Arc<Answer>]| {
            cells
                .iter()
                .zip(answers)
                .all(|(cell, answer)| **answer == index(cell.row(), cell.column()))
        };
        let (tally, wrong) =
            self.alone(cases.collect(), |_, answers| is_swapped(answers).then_some(SWAPPED))?;
        self.wrong_cells = wrong.into_iter().map(|number| cells[number]).collect();
        Ok(tally)
    }

    fn change_player(&self) -> io::Result<Tally> {
        let change =
            |given| Call::Member { name: ChangePlayer, player: Some(given), numbers: None };
        let ways: [fn(&'static str) -> Vec<Given>; 3] = [
            |player| vec![Given::Literal(player)],
            |player| vec![Given::Literal(player); 2],
            |player| vec![Given::Copy(player)],
        ];
        let other = |player| Answer::Text(TicTacToe::new().change_player(player).to_string());
        let cases: Vec<_> = ways
            .iter()
            .flat_map(|way| {
                [Player::X, Player::O].map(|player| {
                    (way(letter(player)).into_iter().map(change).collect(), other(player))
                })
            })
            .collect();
        let literals: Vec<Answer> =
            cases[..4].iter().map(|(_, expected)| expected.clone()).collect();
        let takes_literals = |answers: &[Arc<Answer>]| {
            literals.iter().zip(answers).all(|(expected, answer)| **answer == *expected)
        };
        Ok(self
            .alone(cases, |_, answers| takes_literals(answers).then_some(Cause::StringsByIdentity))?
            .0)
    }

    /// The tallies of `gridString`, `makePlacement` and `hasWon`.
    fn positions(&self, nodes: &[Node]) -> io::Result<[Tally; 3]> {
        let probes: Vec<_> =
            nodes.iter().map(|node| self.probe(&node.moves, [GRID, WINNER])).collect();
        let answers = self.subject.ask(&probes)?;
        let last_three = |index: usize| answers[index].last_chunk().map(<[_; 3]>::each_ref);
        let [mut grid, mut placing, mut has_won] = <[Tally; 3]>::default();
        let Some([_, start, _]) = last_three(0) else { return Ok([grid, placing, has_won]) };
        if **start == grid_string(&[]) {
            grid.right()
        } else {
            grid.fault(self.probe(&[], [GRID]), grid_string(&[]), start, None)
        }
        if **start != grid_string(&[]) {
            placing.excuse(GridString);
            has_won.excuse(GridString);
            return Ok([grid, placing, has_won]);
        }

        let suffers = |method| {
            !self.wrong_cells.is_empty() && self.subject.depends_on(method).contains(&StringIndex)
        };
        let (placing_suffers, has_won_suffers) = (suffers(MakePlacement), suffers(HasWon));
        let (mut is_reached, mut wins_wrongly, mut judged) = (Vec::new(), Vec::new(), Vec::new());
        for (index, node) in nodes.iter().enumerate() {
            let Some([accepted, shown, named]) = last_three(index) else { break };
            let is_tried =
                node.parent.is_none_or(|parent| is_reached[parent]) && **shown != Answer::Unasked;
            let is_placed = is_tried && **shown == grid_string(&node.moves);
            let is_reported =
                accepted.truth() == Some(true) || !self.members.is_usable(MakePlacement);
            match (node.parent, node.moves.last()) {
                _ if is_placed && (is_reported || node.parent.is_none()) => placing.right(),
                (Some(parent), Some(_)) if is_tried && wins_wrongly[parent] => {
                    placing.excuse(HasWon)
                }
                (_, Some((_, cell)))
                    if is_tried && placing_suffers && self.wrong_cells.contains(cell) =>
                {
                    placing.excuse(StringIndex)
                }
                _ if !is_tried || **accepted == Answer::Unasked => placing.pass_over(),
                _ if !is_reported => {
                    let cause = (!node.is_ordinary && accepted.truth().is_some())
                        .then_some(Cause::TurnsEnforced);
                    placing.fault(
                        self.probe(&node.moves, []),
                        Answer::value(true),
                        accepted,
                        cause,
                    );
                }
                _ => {
                    let is_swapped = node.moves.last().zip(node.parent).is_some_and(
                        |(&(player, cell), parent)| {
                            let mirrored =
                                Rules::CLASSIC.cell(cell.column(), cell.row()).unwrap_or(cell);
                            shown.text()
                                == Some(&as_text(nodes[parent].grid.with(mirrored, Some(player))))
                        },
                    );
                    placing.fault(
                        self.probe(&node.moves, [GRID]),
                        grid_string(&node.moves),
                        shown,
                        is_swapped.then_some(SWAPPED),
                    );
                }
            }
            is_reached.push(is_placed);

            let expected = node
                .winner()
                .map_or(Answer::value("null"), |winner| Answer::Text(winner.to_string()));
            wins_wrongly.push(is_placed && node.outcome.is_none() && **named != expected);
            match is_placed {
                // The exercise does not say what a draw is called.
                _ if node.outcome == Some(Outcome::Draw) => {}
                false if !node.is_ordinary => {}
                false => has_won.pass_over(),
                true if **named == Answer::Unasked => has_won.pass_over(),
                true if **named != expected && has_won_suffers => has_won.excuse(StringIndex),
                true => {
                    judged.push((node, &**named));
                    if **named == expected {
                        has_won.right()
                    } else {
                        has_won.fault(self.probe(&node.moves, [WINNER]), expected, named, None)
                    }
                }
            }
        }
        has_won.explain(|| winner::causes(&judged));

        let is_open = |&index: &usize| {
            is_reached[index]
                && !wins_wrongly[index]
                && nodes[index].is_first_with_grid
                && nodes[index].outcome.is_none()
        };
        let open: Vec<&Node> =
            (0..is_reached.len()).filter(is_open).map(|index| &nodes[index]).collect();
        if placing_suffers {
            placing.excuse(StringIndex)
        } else {
            self.odd_placements(&open, &mut placing)?
        }
        Ok([grid, placing, has_won])
    }

    /// Those that must be refused and change nothing, and one with a string that is no literal.
    fn odd_placements(&self, open: &[&Node], tally: &mut Tally) -> io::Result<()> {
        let (x, free) = (Given::Literal("X"), Rules::CLASSIC.centre());
        let mut cases: Vec<(&Node, Call, Cause)> = Vec::new();
        for &node in open {
            let taken = node
                .taken_cells()
                .flat_map(|cell| [Player::X, Player::O].map(|player| place(&(player, cell))));
            cases.extend(
                taken
                    .filter(|_| node.is_ordinary)
                    .map(|call| (node, call, Cause::Always(Symptom::TakenCellOverwritten))),
            );
            if node.moves.is_empty() {
                cases.extend(
                    OFF_THE_BOARD
                        .map(|numbers| (node, placement(x, numbers), Cause::OffBoardNotRefused)),
                );
                cases.extend(OTHER_PLAYERS.map(|other| {
                    (
                        node,
                        placement(Given::Literal(other), x_and_y(free)),
                        Cause::OtherPlayerNotRefused,
                    )
                }));
                cases.push((
                    node,
                    placement(Given::Copy("X"), x_and_y(free)),
                    Cause::StringsByIdentity,
                ));
            }
        }
        cases.retain(|(node, ..)| !self.reloads || node.moves.len() <= 2);
        let probes: Vec<_> =
            cases.iter().map(|(node, call, _)| self.probe(&node.moves, [*call, GRID])).collect();
        for (((node, _, cause), mut probe), answers) in
            cases.into_iter().zip(probes.clone()).zip(self.subject.ask(&probes)?)
        {
            let Some([accepted, shown]) = answers.last_chunk() else { continue };
            let is_legal = cause == Cause::StringsByIdentity;
            let expected =
                if is_legal { grid_string(&[(Player::X, free)]) } else { grid_string(&node.moves) };
            if **accepted == Answer::Unasked || !self.members.is_usable(MakePlacement) {
                continue;
            } else if accepted.truth() != Some(is_legal) {
                probe.pop();
                // Saying yes is not yet overwriting.
                let is_known = **shown != expected
                    || !matches!(cause, Cause::Always(_))
                    || accepted.truth().is_some();
                tally.fault(probe, Answer::value(is_legal), accepted, is_known.then_some(cause));
            } else if **shown != expected {
                tally.fault(probe, expected, shown, Some(cause));
            }
        }
        Ok(())
    }
}
