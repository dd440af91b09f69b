//! Certificates, against the checker in `bench/`, which shares no code with the solver.

#[path = "../../../../bench/programs/verify/checker.rs"]
mod checker;
#[path = "../../../../bench/programs/verify/reader.rs"]
mod reader;

use noughts_game::solver::{CertificateError, write_certificate};
use noughts_game::{Limit, Rule, Rules};

use crate::{rules, variant};

fn certificate(rules: Rules, limit: &Limit) -> Result<Vec<u8>, CertificateError> {
    let mut bytes = Vec::new();
    write_certificate(rules, limit, &mut bytes).map(|()| bytes)
}

#[test]
fn the_checker_accepts_the_certificate_of_each_draw() {
    let boards = [(3, 3, 3), (5, 5, 4), (7, 4, 4), (7, 7, 5), (7, 8, 5), (6, 11, 6)];
    for (rows, columns, line_length) in boards {
        let bytes = certificate(rules(rows, columns, line_length), &Limit::none()).unwrap();
        let (header, _) = checker::verify(&mut &bytes[..]).unwrap();
        assert_eq!(header, reader::Header { rows, columns, line_length });
    }
}

#[test]
fn the_checker_refuses_a_certificate_that_is_given_out_for_a_shorter_line() {
    const LINE_LENGTH_AT: usize = 18;
    let mut bytes = certificate(rules(4, 4, 4), &Limit::none()).unwrap();
    assert_eq!(bytes[LINE_LENGTH_AT], 4);
    bytes[LINE_LENGTH_AT] = 3;
    assert!(checker::verify(&mut &bytes[..]).is_err());
}

#[test]
fn only_a_draw_that_is_proved_gets_a_certificate() {
    let error = |rules, limit| certificate(rules, &limit).unwrap_err();
    for won in [rules(4, 3, 3), rules(6, 5, 4)] {
        assert!(matches!(error(won, Limit::none()), CertificateError::NoDraw));
    }
    for other in [rules(12, 12, 12), variant(Rule::Misere, 3, 3, 3)] {
        assert!(matches!(error(other, Limit::none()), CertificateError::Unsupported));
    }
    let brief = Limit::none().with_positions(100);
    assert!(matches!(error(rules(8, 8, 5), brief), CertificateError::LimitReached));
}
