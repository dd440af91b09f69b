//! The cells that a sentence names.

use noughts_app::modes::Command;
use noughts_app::naming::Naming;
use noughts_app::text::{Span, Voice};
use noughts_game::{Coords, Rules};
use noughts_words::{Lang, say};

use crate::{ENGLISH, O_LOSES, session};

#[test]
fn a_sentence_gives_up_its_cells_and_no_other_number() {
    let mut hinted = session("human", "human", "1,1 1,2 2,2 3,3");
    hinted.obey(Command::Hint);
    let (hint, lesson) =
        (hinted.think().unwrap(), session("best", "human", O_LOSES).think().unwrap());
    let mut blocking = session("human", "human", "1,1 2,2 1,2");
    blocking.obey(Command::Hint);
    let block = blocking.think().unwrap();
    for lang in Lang::all() {
        for (remark, expected) in
            [(&block, "1,3 1,1 1,2 1,3"), (&hint, "2,1 2,3 3,1"), (&lesson, "1,2 2,1 2,2")]
        {
            let text = Voice { lang, naming: Naming::Numbers(Coords::Xy) }.on(Rules::CLASSIC);
            let (mut cells, mut sentence) = (Vec::new(), String::new());
            for span in text.spans(|text| remark.in_words(text)) {
                match span {
                    Span::Words(words) => sentence += &words,
                    Span::Implied(cell) => cells.push(cell.to_string()),
                    Span::Cell(cell) => {
                        cells.push(cell.to_string());
                        sentence += &text.cell(cell);
                    }
                }
            }
            assert_eq!((cells.join(" "), sentence), (expected.into(), remark.in_words(text)));
        }
    }
    let spans = ENGLISH.on(Rules::CLASSIC).spans(|text| say!(text.lang, "try-again", number = 12));
    assert_eq!(spans, [Span::Words("Try again from move 12.".into())]);
}
