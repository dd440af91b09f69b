//! The cells that a sentence names, and reading a board back from its words.

use noughts_app::modes::Command;
use noughts_app::text::{Locale, Span, parse_position, parse_spoken_board};
use noughts_formats::notation::Notation;
use noughts_formats::parse::{self, BoardOptions, ParseError};
use noughts_game::{Coords, Position, Rule, Rules};
use noughts_i18n::{Lang, say};

use crate::{ENGLISH, O_LOSES, session};

#[test]
fn a_sentence_marks_its_cells_and_no_other_number() {
    let mut hinted = session("human", "human", "1,1 1,2 2,2 3,3");
    hinted.handle(Command::Hint);
    let (hint, lesson) =
        (hinted.think().unwrap(), session("best", "human", O_LOSES).think().unwrap());
    let mut blocking = session("human", "human", "1,1 2,2 1,2");
    blocking.handle(Command::Hint);
    let block = blocking.think().unwrap();
    for lang in Lang::all() {
        for (message, expected) in
            [(&block, "1,3 1,1 1,2 1,3"), (&hint, "2,1 2,3 3,1"), (&lesson, "1,2 2,1 2,2")]
        {
            let text = Locale { lang, notation: Notation::Numbers(Coords::Xy) }.on(Rules::CLASSIC);
            let (mut cells, mut sentence) = (Vec::new(), String::new());
            for span in text.spans(|text| text.message(message)) {
                match span {
                    Span::Words(words) => sentence += &words,
                    Span::Implied(cell) => cells.push(cell.to_string()),
                    Span::Cell(cell) => {
                        cells.push(cell.to_string());
                        sentence += &text.cell(cell);
                    }
                }
            }
            assert_eq!((cells.join(" "), sentence), (expected.into(), text.message(message)));
        }
    }
    let spans = ENGLISH.on(Rules::CLASSIC).spans(|text| say!(text.lang, "try-again", number = 12));
    assert_eq!(spans, [Span::Words("Try again from move 12.".into())]);
}

fn position(rules: Rules, moves: &str) -> Position {
    parse::game(Position::new(rules), moves, ENGLISH.notation).unwrap().position().clone()
}

#[test]
fn a_board_that_is_read_out_is_read_back_in_every_language_and_notation() {
    let misere = Rules::CLASSIC.with_rule(Rule::Misere).unwrap();
    let large = Rules::sized(15, 15).unwrap();
    let positions = [
        position(Rules::CLASSIC, ""),
        position(Rules::CLASSIC, "1,2 3,1 2,2"),
        position(misere, "1,2 3,1"),
        position(Rules::new(4, 5, 3).unwrap(), "1,5 4,1 2,2"),
        position(large, ""),
        position(large, "8,8 1,15 15,1 11,12 1,1"),
        position(large.with_rule(Rule::Exact).unwrap(), "8,8 12,2"),
    ];
    let numbers = [Coords::RowColumn, Coords::Xy].map(Notation::Numbers);
    for lang in Lang::all() {
        for notation in numbers.into_iter().chain([Notation::Letters, Notation::Digits]) {
            for position in &positions {
                let rule = position.rules().rule();
                let words = Locale { lang, notation }.on(position.rules()).read_out(position);
                let options = BoardOptions { rule, ..BoardOptions::default() };
                let read = parse_position(Some(&words), options, notation);
                assert_eq!(read.ok().as_ref(), Some(position), "{words}");
                assert_eq!(parse_spoken_board(&words, rule, notation).as_ref(), Some(position));
            }
        }
    }
}

#[test]
fn words_that_no_board_is_read_out_as_are_refused() {
    let words = ENGLISH.on(Rules::CLASSIC).read_out(&position(Rules::CLASSIC, "1,2 3,1"));
    let without_last_row = words.rsplit_once('\n').unwrap().0;
    for changed in ["", without_last_row, &words.replace('O', "Q"), &format!("{words}\nMore.")] {
        assert_eq!(parse_spoken_board(changed, Rule::Normal, ENGLISH.notation), None, "{changed}");
    }
}

#[test]
fn vanishing_marks_are_not_read_back_because_the_words_do_not_give_their_order() {
    let rules = Rules::CLASSIC.with_rule(Rule::Vanishing).unwrap();
    let words = ENGLISH.on(rules).read_out(&position(rules, "1,2 3,1 2,2 1,1"));
    let options = BoardOptions { rule: Rule::Vanishing, ..BoardOptions::default() };
    assert!(parse_position(Some(&words), options, ENGLISH.notation).is_err());
}

#[test]
fn a_position_may_be_written_in_other_ways_and_has_to_fit_the_options() {
    let read = |written, options| parse_position(written, options, ENGLISH.notation);
    let expected = position(Rules::CLASSIC, "1,2 3,1");
    assert_eq!(read(Some(".X./.../O.."), BoardOptions::default()).unwrap(), expected);
    assert_eq!(read(None, BoardOptions::default()).unwrap(), Position::new(Rules::CLASSIC));

    let words = ENGLISH.on(Rules::CLASSIC).read_out(&expected);
    let larger = BoardOptions { size: Rules::sized(4, 4).ok(), ..BoardOptions::default() };
    assert!(matches!(read(Some(&words), larger), Err(ParseError::SizeDiffers { .. })));
}
