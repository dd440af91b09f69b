//! A board as `--board words` reads it out, in any of its languages.

use super::diagram::Diagram;
use crate::naming::Naming;
use crate::text::Voice;
use noughts_game::{Rule, Rules};
use noughts_words::Lang;

/// The words are skimmed, and count only if that board would be read out just so.
pub(super) fn diagram(written: &str, rule: Rule, naming: Naming) -> Option<Diagram> {
    let mut lines = written.trim().lines();
    let numbers = lines.next()?.split([' ', ',']).filter_map(|word| word.parse().ok());
    let [rows, columns, line_length] = Vec::from_iter(numbers).try_into().ok()?;
    let rules = Rules::new(rows, columns, line_length).ok()?.with_rule(rule).ok()?;

    let naming = naming.on(rules);

    let mut marks = vec![None; rules.cells().count()];
    for line in lines {
        let (heading, cells) = line.strip_suffix('.')?.split_once(": ")?;
        let row =
            (0..rows).find(|&row| heading.ends_with(&format!(" {}", naming.row(row, rules))))?;
        for (place, cell) in cells.split(", ").enumerate() {
            let column = match cell.rsplit_once(' ') {
                Some((_, label)) => (0..columns).find(|&column| naming.column(column) == label)?,
                None => place,
            };
            *marks.get_mut(row * columns + column)? = cell.split(' ').next()?.parse().ok();
        }
    }
    let diagram = Diagram { rules, marks, is_mixed: false };
    let position = diagram.on(rules).ok()?;
    let is_said = |lang| Voice { lang, naming }.on(rules).read_out(&position) == written.trim();
    Lang::all().any(is_said).then_some(diagram)
}
