//! What each rule means, and what it adds to a game.

use super::{Lang, Text, phrases, size_name};
use noughts_game::lines;
use noughts_game::{Cell, Outcome, Position, Rule};

impl Lang {
    pub fn rule(self, rule: Rule) -> String {
        match rule {
            Rule::Normal => self.rule_normal(),
            Rule::Misere => self.rule_misere(),
            Rule::Vanishing => self.rule_vanishing(),
            Rule::Exact => self.rule_exact(),
            _ => rule.to_string(),
        }
    }
}

impl Text {
    /// How the game is won, without a full stop.
    pub fn goal(self) -> String {
        let (lang, length) = (self.lang, self.rules.line_length());
        match self.rules.rule() {
            Rule::Normal => lang.goal_normal(length),
            Rule::Misere => lang.goal_misere(length),
            Rule::Vanishing => lang.goal_vanishing(),
            Rule::Exact => lang.goal_exact(length),
            other => other.to_string(),
        }
    }

    pub fn board_name(self) -> String {
        let name = self.lang.board_name(size_name(self.rules), self.rules.line_length());
        match self.rules.rule() {
            Rule::Normal => name,
            rule => format!("{name}, {}", self.lang.rule(rule).to_lowercase()),
        }
    }

    /// Why the game is over, if that can be said.
    pub fn ending(self, position: &Position) -> Option<String> {
        match position.outcome()? {
            Outcome::Win(_) => Some(
                self.lang.has_made(position.turn().other(), self.line(&position.winning_cells())),
            ),
            Outcome::Draw => (self.rules.rule() == Rule::Vanishing).then(|| self.lang.repeated()),
        }
    }

    /// What a player who sees the board could still miss under another rule.
    pub fn reminder(self, position: &Position, last_move: Option<Cell>) -> Option<String> {
        let vanishing = || {
            let cell = position.next_to_vanish()?;
            Some(self.lang.vanishes(position.mark(cell)?, self.cell(cell)))
        };
        match position.outcome() {
            None => vanishing().or_else(|| self.too_long(position, last_move?)),
            Some(Outcome::Win(_)) if self.rules.rule() != Rule::Misere => None,
            Some(_) => self.ending(position),
        }
    }

    /// If the mark on `cell` is in a line that did not end the game, that line is too long.
    pub fn too_long(self, position: &Position, cell: Cell) -> Option<String> {
        lines::is_in_an_overline(position, cell)
            .then(|| self.lang.line_is_too_long(self.cell(cell)))
    }
}

phrases! {
    menu_rule() { en: "Rule", nl: "Spelregel", nb: "Regel" }
    rule_normal() { en: "Normal", nl: "Gewoon", nb: "Vanlig" }
    rule_misere() { en: "Misere", nl: "Misère", nb: "Misère" }
    rule_vanishing() { en: "Vanishing", nl: "Verdwijnend", nb: "Forsvinnende" }
    rule_exact() { en: "Exact", nl: "Precies", nb: "Nøyaktig" }
    goal_normal(length) {
        en: "Get {length} in a row, column or diagonal to win",
        nl: "Wie er {length} op een rij heeft, recht of schuin, wint",
        nb: "Få {length} på rad, vannrett, loddrett eller på skrå, for å vinne",
    }
    goal_misere(length) {
        en: "Whoever gets {length} in a row, column or diagonal loses",
        nl: "Wie er {length} op een rij krijgt, recht of schuin, verliest",
        nb: "Den som får {length} på rad, vannrett, loddrett eller på skrå, taper",
    }
    goal_vanishing() {
        en: "Get 3 in a row to win, but you keep only three marks: a fourth removes your oldest",
        nl: "Wie er 3 op een rij heeft, wint, maar bij je vierde teken verdwijnt steeds je oudste",
        nb: "Få 3 på rad for å vinne, men når du setter et fjerde merke, forsvinner det eldste",
    }
    goal_exact(length) {
        en: "Get exactly {length} in a row to win: a longer line does not count",
        nl: "Wie er precies {length} op een rij heeft, wint: een langere lijn telt niet",
        nb: "Få nøyaktig {length} på rad for å vinne: en lengre linje teller ikke",
    }
    has_made(player, line) {
        en: "{player} has completed {line}.",
        nl: "{player} heeft {line} volgemaakt.",
        nb: "{player} har fylt {line}.",
    }
    repeated() {
        en: "The same position has arisen three times.",
        nl: "Dezelfde stelling is drie keer voorgekomen.",
        nb: "Samme stilling har oppstått tre ganger.",
    }
    vanishes(player, cell) {
        en: "The {player} on {cell} vanishes next.",
        nl: "De {player} op {cell} is de volgende die verdwijnt.",
        nb: "{player} på {cell} er den neste som forsvinner.",
    }
    is_vanishing() { en: "vanishes next", nl: "de volgende die verdwijnt", nb: "den neste som forsvinner" }
    line_is_too_long(cell) {
        en: "The line through {cell} is too long to count.",
        nl: "De lijn door {cell} is te lang en telt niet.",
        nb: "Linjen gjennom {cell} er for lang og teller ikke.",
    }
    rule_differs(actual, wanted) {
        en: "The game is played under the rule {actual}, not {wanted}.",
        nl: "Het spel wordt gespeeld met de regel {actual}, niet met {wanted}.",
        nb: "Spillet følger regelen {actual}, ikke {wanted}.",
    }
}
