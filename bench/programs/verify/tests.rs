//! The checker accepts a proof of a tiny board, and refuses each way of breaking it.

use std::collections::HashMap;

use crate::checker::{Checker, verify};
use crate::reader::{Answer, Cells, Claim, Header, Reason, Step};

const PAIRING: u8 = 8;

fn set(cells: &[u8]) -> Cells {
    cells.iter().map(|cell| 1 << cell).sum()
}

fn step(o_marks: &[u8], empty: &[u8], answers: &[&[u8]]) -> Vec<u8> {
    let claim = [set(o_marks).to_le_bytes(), set(empty).to_le_bytes()].concat();
    [claim, vec![answers.len() as u8], answers.concat()].concat()
}

fn certificate(rows: u8, columns: u8, line_length: u8, steps: &[Vec<u8>]) -> Vec<u8> {
    [b"noughts proof 1\n".to_vec(), vec![rows, columns, line_length], steps.concat()].concat()
}

/// A row of four cells, with three in a row. X's lines are 0 1 2 and 1 2 3.
fn one_row(steps: &[Vec<u8>]) -> Vec<u8> {
    certificate(1, 4, 3, steps)
}

const WHOLE_ROW: [u8; 4] = [0, 1, 2, 3];

/// Once O has cell 1, X has no line. Flipped, this is a step about cell 2.
fn blocked() -> Vec<u8> {
    step(&[1], &[], &[])
}

const TAKE_1: &[u8] = &[1, 0, 0, 0, 0, 0];
const TAKE_2: &[u8] = &[2, 2, 0, 0, 0, 0];

#[track_caller]
fn assert_refused(certificate: &[u8], reason: &str) {
    let error = verify(&mut &certificate[..]).unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn a_proof_holds_by_earlier_steps_or_by_pairings() {
    let header = Header { rows: 1, columns: 4, line_length: 3 };
    let by_steps = one_row(&[blocked(), step(&[], &WHOLE_ROW, &[TAKE_1, TAKE_2])]);
    assert_eq!(verify(&mut &by_steps[..]).unwrap(), (header, 2));
    let by_pairings = one_row(&[step(&[], &WHOLE_ROW, &[&[1, PAIRING, 0], &[2, PAIRING, 0]])]);
    assert_eq!(verify(&mut &by_pairings[..]).unwrap(), (header, 1));
}

#[test]
fn a_missing_branch_is_refused() {
    // This reply needs cells 0, 1 and 2, and X's move on 3 is no better than one on 1 or 2.
    let answer = &[0, PAIRING, 1, 1, 2];
    assert_refused(&one_row(&[step(&[], &WHOLE_ROW, &[answer])]), "has no answer");
    assert_refused(&one_row(&[step(&[], &WHOLE_ROW, &[])]), "has no answer");
    // With two in a row no cell is as good as the centre, which O's reply there leaves open.
    let steps = [step(&[1], &[], &[]), step(&[], &[0, 1, 2], &[TAKE_1])];
    assert_refused(&certificate(1, 3, 2, &steps), "step 1: a move of X's has no answer");
}

#[test]
fn a_bad_pairing_is_refused() {
    let with_answer = |answer: &[u8]| one_row(&[step(&[], &WHOLE_ROW, &[answer])]);
    assert_refused(&with_answer(&[0, PAIRING, 0]), "a line holds no pair");
    assert_refused(&with_answer(&[3, PAIRING, 1, 2, 3]), "a line holds no pair");
    assert_refused(&with_answer(&[0, PAIRING, 2, 1, 2, 2, 3]), "paired twice");
    assert_refused(&with_answer(&[0, PAIRING, 1, 1, 1]), "paired twice");
    assert_refused(&with_answer(&[1, PAIRING, 1, 1, 2]), "has to stay empty");
    assert_refused(&with_answer(&[1, PAIRING, 1, 2, 4]), "is not empty");
}

#[test]
fn a_wrong_claim_is_refused() {
    assert_refused(&one_row(&[step(&[], &[0, 1], &[&[1, PAIRING, 0]])]), "X wins at once");
    assert_refused(&one_row(&[step(&[1], &[1], &[])]), "both empty and O's");
    assert_refused(&one_row(&[step(&[4], &WHOLE_ROW, &[])]), "outside the board");
    // The proof is right for three in a row, but X wins with two.
    let steps = [blocked(), step(&[], &WHOLE_ROW, &[TAKE_1, TAKE_2])];
    assert_refused(&certificate(1, 4, 2, &steps), "step 0: X wins at once");
    assert_refused(&one_row(&[blocked()]), "empty board");
    assert_refused(&one_row(&[]), "empty board");
}

#[test]
fn a_bad_reference_is_refused() {
    let with_answer = |answer: &[u8]| one_row(&[blocked(), step(&[], &WHOLE_ROW, &[answer])]);
    assert_refused(&with_answer(&[1, 0, 1, 0, 0, 0]), "no such step");
    assert_refused(&with_answer(&[2, 0, 0, 0, 0, 0]), "O lacks a mark");
    assert_refused(&with_answer(&[1, 4, 0, 0, 0, 0]), "only a square board");
    let needs_cell_3 = step(&[1], &[3], &[]);
    assert_refused(&one_row(&[needs_cell_3, step(&[], &[0, 1, 2], &[TAKE_1])]), "is not empty");
}

#[test]
fn a_damaged_file_is_refused() {
    let whole = one_row(&[blocked(), step(&[], &WHOLE_ROW, &[TAKE_1, TAKE_2])]);
    for length in 0..whole.len() {
        assert!(verify(&mut &whole[..length]).is_err(), "{length}");
    }
    assert_refused(&whole[1..], "not a certificate");
    assert_refused(&certificate(12, 12, 5, &[]), "1 to 128 cells");
    assert_refused(&one_row(&[step(&[], &WHOLE_ROW, &[&[1, 9]])]), "no known kind");
    assert_refused(&one_row(&[step(&[], &WHOLE_ROW, &[&[200, PAIRING, 0]])]), "outside the board");
}

const CLASSIC_BOARD: Cells = 0o777;
const CLASSIC_LINES: [Cells; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

fn has_line(marks: Cells) -> bool {
    CLASSIC_LINES.iter().any(|line| line & !marks == 0)
}

/// Plain minimax on 3×3: whether X, who is to move, can force a win.
fn x_wins(x_marks: Cells, o_marks: Cells) -> bool {
    let moves = |taken: Cells| (0..9).map(|cell| 1 << cell).filter(move |cell| cell & taken == 0);
    moves(x_marks | o_marks).map(|attack| x_marks | attack).any(|x_marks| {
        let loses = |reply| !has_line(o_marks | reply) && x_wins(x_marks, o_marks | reply);
        let is_full = x_marks | o_marks == CLASSIC_BOARD;
        has_line(x_marks) || !is_full && moves(x_marks | o_marks).all(loses)
    })
}

/// Each claim on 3×3 is offered with every reply that leads to a claim which was accepted before.
#[test]
fn on_the_classic_board_exactly_the_true_claims_can_be_proved() {
    let mut checker = Checker::new(Header { rows: 3, columns: 3, line_length: 3 });
    let mut accepted = HashMap::new();
    for empty in 0..=CLASSIC_BOARD {
        for o_marks in (0..=CLASSIC_BOARD).filter(|&marks| marks & empty == 0 && !has_line(marks)) {
            let cells = || (0..9).map(|cell| 1 << cell).filter(|cell| cell & empty != 0);
            let moves = cells().flat_map(|attack| cells().map(move |reply| (attack, reply)));
            let answers =
                moves.filter(|(attack, reply)| attack != reply).filter_map(|(attack, reply)| {
                    let &index = accepted.get(&(o_marks | reply, empty - attack - reply))?;
                    Some(Answer { reply, reason: Reason::EarlierStep { index, symmetry: 0 } })
                });
            let step = Step { claim: Claim { o_marks, empty }, answers: answers.collect() };
            let x_marks = CLASSIC_BOARD - o_marks - empty;
            let is_true = !has_line(x_marks) && !x_wins(x_marks, o_marks);
            assert_eq!(checker.accept(&step).is_ok(), is_true, "{o_marks:o} {empty:o}");
            if is_true {
                accepted.insert((o_marks, empty), accepted.len());
            }
        }
    }
    assert!(accepted.contains_key(&(0, CLASSIC_BOARD)));
}
