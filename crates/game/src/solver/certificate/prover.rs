//! Builds the steps of a certificate. It answers every attack as the proof search does, but keeps
//! the reason for each answer, and asks that search which reply holds.

use std::io::{self, Write};

use foldhash::HashMap;

use super::encoder::{Answer, Cells, Encoder, Reason, StepImage, WORDS};
use crate::limit::{Budget, LimitReached};
use crate::solver::and_or::AndOrSearch;
use crate::solver::cost::CostModel;
use crate::solver::knowledge::Knowledge;
use crate::solver::node::Node;
use crate::solver::node::Role::{Attacker, Defender};
use crate::solver::numbering::Numbering;
use crate::solver::parallel::Worker;
use crate::solver::symmetry::{MAX_DEFENDER_MARKS_FOR_IMAGES, Symmetry};
use crate::solver::zone::{self, Refutation};
use crate::solver::{moves, pairing};
use crate::{Limit, Player, Position, Rule, Rules};

/// Why a certificate could not be finished.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CertificateError {
    #[error("a certificate needs the normal rule, and a board of at most 128 cells")]
    Unsupported,
    #[error("X wins on this board, and only a draw has a certificate")]
    NoDraw,
    #[error("the limit ran out")]
    LimitReached,
    #[error(transparent)]
    Output(#[from] io::Error),
}

impl From<LimitReached> for CertificateError {
    fn from(_: LimitReached) -> Self {
        Self::LimitReached
    }
}

/// Proves on one thread that the empty board is a draw, and writes that proof to `output`.
///
/// Besides the limit's table, it keeps some 100 bytes in memory for each step.
pub fn write_certificate(
    rules: Rules,
    limit: &Limit,
    output: &mut dyn Write,
) -> Result<(), CertificateError> {
    if rules.rule() != Rule::Normal || rules.cell_count() > 64 * WORDS {
        return Err(CertificateError::Unsupported);
    }
    let numbering = Numbering::new(rules);
    let knowledge = Knowledge::new(rules, &numbering, limit.table_bytes());
    let model = CostModel::built_in(rules, &numbering);
    let mut prover = Prover {
        search: AndOrSearch::new(&knowledge, model.as_ref(), Worker::ALONE, Budget::new(limit)),
        encoder: Encoder::new(rules, &numbering, output)?,
        symmetries: Symmetry::all(rules, &numbering),
        steps: HashMap::default(),
    };
    prover.prove(&Node::new(&Position::new(rules), Player::X, &numbering))?;
    Ok(output.flush()?)
}

/// A step that has been written, with the cells that it needs to be empty.
type Step = (StepImage, Cells);

struct Prover<'a> {
    search: AndOrSearch<'a, WORDS>,
    encoder: Encoder<'a>,
    symmetries: Vec<Symmetry>,
    /// The steps so far, by the defender's marks.
    steps: HashMap<Cells, Vec<Step>>,
}

impl Prover<'_> {
    /// Writes the step which proves that the attacker, who is to move, cannot win `node`.
    fn prove(&mut self, node: &Node<WORDS>) -> Result<Step, CertificateError> {
        if !node.winning_cells(Attacker).is_empty() {
            return Err(CertificateError::NoDraw);
        }
        let mut answers = Vec::new();
        let threats = node.winning_cells(Defender);
        let zone = match (threats.first(), threats.len_up_to_two()) {
            (None, _) => self.answer_all(node, &mut answers)?,
            (Some(block), 1) => {
                let zone = self.answer(node, block, &mut answers)?;
                zone::after_forced_block(zone.with(block), node)
            }
            _ => zone::after_forced_block(threats, node),
        };

        let marks = node.defender_marks;
        let index = self.encoder.write_step(marks, zone, &answers)?;
        let step = (StepImage { index, symmetry: 0 }, zone);
        self.steps.entry(marks).or_insert_with(|| Vec::with_capacity(1)).push(step);
        if marks.len() <= MAX_DEFENDER_MARKS_FOR_IMAGES {
            for (number, symmetry) in (1..).zip(&self.symmetries) {
                let image = (StepImage { index, symmetry: number }, symmetry.apply(zone));
                self.steps.entry(symmetry.apply(marks)).or_default().push(image);
            }
        }
        Ok(step)
    }

    /// Adds `answers` until every attack has one, and returns the cells that they need.
    fn answer_all(
        &mut self,
        node: &Node<WORDS>,
        answers: &mut Vec<Answer>,
    ) -> Result<Cells, CertificateError> {
        let mut attacks = Vec::new();
        moves::order(node, Attacker, &mut attacks);
        let mut refutation = Refutation::new(node);
        for reply in attacks.iter().map(|attack| attack.cell) {
            for (image, zone) in self.steps_after(node, reply) {
                if refutation.add_if_useful(zone.with(reply)) {
                    answers.push(Answer { reply, reason: Reason::EarlierStep(image) });
                }
            }
        }
        pairing::refute(node, moves::undominated(&attacks), &mut refutation, |reply, matching| {
            answers.push(Answer { reply, reason: Reason::Pairing(matching.pairs()) });
        });
        for attack in attacks {
            if refutation.unrefuted().contains(attack.cell) {
                match attack.dominated_by {
                    Some(better) => refutation.add_dominated(better),
                    None => refutation.add_defence(self.answer(node, attack.cell, answers)?),
                }
            }
        }
        Ok(refutation.zone())
    }

    /// Adds an answer to `attack`, and returns the cells that it needs.
    fn answer(
        &mut self,
        node: &Node<WORDS>,
        attack: usize,
        answers: &mut Vec<Answer>,
    ) -> Result<Cells, CertificateError> {
        let attacked = node.after(Attacker, attack);
        let reply = self.choose_reply(&attacked)?;
        let defended = attacked.after(Defender, reply);
        let written = self.steps_after(&attacked, reply).next();
        let (reason, zone) = if let Some((image, zone)) = written {
            (Reason::EarlierStep(image), zone)
        } else if let Some((pairs, zone)) =
            pairing::find(&defended, |matching| (matching.pairs(), matching.cells()))
        {
            (Reason::Pairing(pairs), zone)
        } else {
            let (image, zone) = self.prove(&defended)?;
            (Reason::EarlierStep(image), zone)
        };
        answers.push(Answer { reply, reason });
        Ok(zone.with(reply))
    }

    /// A move with which the defender does not lose `node`. One that needs no new step is best.
    fn choose_reply(&mut self, node: &Node<WORDS>) -> Result<usize, CertificateError> {
        let is_written = |&reply: &usize| self.steps_after(node, reply).next().is_some();
        let obvious = node.winning_cells(Attacker).first().or_else(|| node.forking_cell(Defender));
        match obvious.or_else(|| node.empty.iter().find(is_written)) {
            Some(reply) => Ok(reply),
            None => self.search.find_defence(node)?.ok_or(CertificateError::NoDraw),
        }
    }

    /// The steps that hold in `node` once the defender has taken `reply`.
    fn steps_after(&self, node: &Node<WORDS>, reply: usize) -> impl Iterator<Item = Step> {
        let steps = self.steps.get(&node.defender_marks.with(reply)).into_iter().flatten();
        steps.copied().filter(|&(_, zone)| (zone - node.empty).is_empty())
    }
}
