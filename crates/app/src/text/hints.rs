//! Hints, what a move does, and the line behind it.

use super::{Lang, Text, phrases};
use crate::remark::Step;
use noughts_game::coach::{Hint, Reason};
use noughts_game::solver::Value;
use noughts_game::{Cell, Outcome, Player, Rule};

/// With a line of this length, shapes have names of their own.
const FIVE: usize = 5;

impl Text {
    pub fn hint(self, hint: &Hint, mover: Player) -> String {
        self.lang.hint(self.cell(hint.cell), self.explained(hint, mover))
    }

    /// "That blocks…", and the result, unless the reason has told it.
    pub(super) fn explained(self, hint: &Hint, mover: Player) -> String {
        use Reason::*;
        let is_told =
            matches!(hint.reason, Wins(_) | Forks(_) | ChainOfFours(_) | ForcesWin | AllLose);
        let won = hint.value.filter(|value| value.outcome() != Outcome::Draw && !is_told);
        let reason = self.lang.that(self.reason(&hint.reason, hint.value, mover));
        sentences([Some(reason), won.map(|value| self.verdict(value))])
    }

    /// What a move does, to follow "That" or "which".
    pub(super) fn reason(self, reason: &Reason, value: Option<Value>, mover: Player) -> String {
        let (lang, other) = (self.lang, mover.other());
        let is_five = self.rules.line_length() == FIVE;
        match reason {
            Reason::Wins(line) => lang.wins_now(self.line(line)),
            Reason::Blocks(line) => lang.blocks(other, self.line(line)),
            Reason::Forks(cells) if cells.len() == 2 => lang.forks(self.cells(cells, Lang::and)),
            Reason::Forks(cells) => lang.forks_widely(self.cells(cells, Lang::and)),
            Reason::Threatens(cell) if is_five => lang.makes_a_four(self.cell(*cell)),
            Reason::Threatens(cell) => lang.threatens(self.cell(*cell)),
            Reason::ChainOfFours(cells) if is_five => {
                lang.chain_of_fours(self.cells(cells, Lang::and))
            }
            Reason::ChainOfFours(cells) => lang.chain_of_threats(self.cells(cells, Lang::and)),
            Reason::OpenThrees(threes) => match &threes[..] {
                [one, another, ..] => {
                    lang.makes_threes(self.three(), self.span(one), self.span(another))
                }
                _ => lang.makes_a_three(self.three(), self.span(&threes.concat())),
            },
            Reason::BlocksThree(three) => {
                lang.blocks_a_three(other, self.three(), self.span(three))
            }
            Reason::StopsFork(cell) => lang.stops_fork(other, self.cell(*cell)),
            Reason::OutrunsFork(cell) => lang.outruns_fork(other, self.cell(*cell)),
            Reason::ForcesWin => lang.forces_win(self.how_soon(value)),
            // Under the other rules a game can be won without any fork.
            Reason::Draws { unlike: Some(cell) } if self.rules.rule() == Rule::Normal => {
                lang.draws_unlike_fork(self.cell(*cell), other)
            }
            Reason::Draws { unlike: Some(cell) } => lang.draws_unlike(self.cell(*cell), other),
            Reason::Draws { unlike: None } => lang.draws(),
            Reason::AllDraw => lang.all_draw(),
            Reason::AllLose => lang.all_lose(other, self.how_soon(value)),
            Reason::Unproved => lang.looks_best(),
            _ => lang.looks_best(),
        }
    }

    pub(super) fn three(self) -> String {
        match self.rules.line_length() {
            FIVE => self.lang.open_three(),
            length => self.lang.open_line_of(length - 2),
        }
    }

    pub(super) fn step(self, Step { made, tactic, is_proved, .. }: &Step) -> String {
        let tactic =
            tactic.as_ref().map(|tactic| self.lang.that(self.reason(tactic, None, made.0)));
        sentences([
            Some(self.moves_made(&[*made])),
            tactic,
            (!is_proved).then(|| self.lang.may_go_otherwise()),
        ])
    }

    /// All the moves of a line, with who makes each.
    pub fn line_of_play(self, first: Player, line: &[Cell]) -> String {
        let moves = [first, first.other()].into_iter().cycle().zip(line);
        let moves: Vec<_> =
            moves.map(|(player, &cell)| format!("{player} {}", self.cell(cell))).collect();
        moves.join("; ")
    }
}

pub(super) fn sentences<const COUNT: usize>(sentences: [Option<String>; COUNT]) -> String {
    join(&sentences)
}

fn join(sentences: &[Option<String>]) -> String {
    sentences.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ")
}

phrases! {
    hint(cell, reason) {
        en: "Hint: play {cell}. {reason}",
        nl: "Tip: speel {cell}. {reason}",
        nb: "Tips: spill {cell}. {reason}",
    }
    that(reason) { en: "That {reason}.", nl: "Die zet {reason}.", nb: "Trekket {reason}." }
    wins_now(line) {
        en: "wins at once, with {line}",
        nl: "wint meteen, met {line}",
        nb: "vinner med en gang, med {line}",
    }
    blocks(other, line) {
        en: "blocks {other} on {line}",
        nl: "blokkeert {other} op {line}",
        nb: "blokkerer {other} på {line}",
    }
    forks(cells) {
        en: "makes two threats at once, on {cells}",
        nl: "maakt een dubbele dreiging, op {cells}",
        nb: "gir en dobbelttrussel, på {cells}",
    }
    forks_widely(cells) {
        en: "makes several threats at once, on {cells}",
        nl: "maakt meerdere dreigingen tegelijk, op {cells}",
        nb: "gir flere trusler på en gang, på {cells}",
    }
    threatens(cell) {
        en: "threatens to win on {cell}",
        nl: "dreigt op {cell} te winnen",
        nb: "truer med å vinne på {cell}",
    }
    makes_a_four(cell) {
        en: "makes a four, and threatens to win on {cell}",
        nl: "maakt een vier, en dreigt op {cell} te winnen",
        nb: "gir en firer, og truer med å vinne på {cell}",
    }
    chain_of_fours(cells) {
        en: "wins by a chain of fours, on {cells}",
        nl: "wint met een reeks vieren, op {cells}",
        nb: "vinner med en serie firere, på {cells}",
    }
    chain_of_threats(cells) {
        en: "wins by a chain of threats, on {cells}",
        nl: "wint met een reeks dreigingen, op {cells}",
        nb: "vinner med en serie trusler, på {cells}",
    }
    open_three() { en: "open three", nl: "open drie", nb: "åpen treer" }
    open_line_of(count) { en: "open line of {count}", nl: "open rij van {count}", nb: "åpen rekke på {count}" }
    makes_a_three(three, span) {
        en: "makes an {three}, {span}",
        nl: "maakt een {three}, {span}",
        nb: "gir en {three}, {span}",
    }
    makes_threes(three, one, another) {
        en: "makes an {three} {one}, and another {another}",
        nl: "maakt een {three} {one}, en nog een {another}",
        nb: "gir en {three} {one}, og enda en {another}",
    }
    blocks_a_three(other, three, span) {
        en: "blocks {other}'s {three}, {span}",
        nl: "blokkeert de {three} van {other}, {span}",
        nb: "blokkerer en {three} som {other} har {span}",
    }
    stops_fork(other, cell) {
        en: "stops {other} from making two threats at once with {cell}",
        nl: "voorkomt dat {other} met {cell} een dubbele dreiging maakt",
        nb: "hindrer {other} i å få en dobbelttrussel med {cell}",
    }
    outruns_fork(other, cell) {
        en: "forces {other} to block, which stops {other} from making two threats at once with {cell}",
        nl: "dwingt {other} om te blokkeren, zodat er geen tijd is voor een dubbele dreiging met {cell}",
        nb: "tvinger {other} til å blokkere, så det ikke blir tid til en dobbelttrussel med {cell}",
    }
    forces_win(soon) {
        en: "forces a win{soon}",
        nl: "dwingt de winst af{soon}",
        nb: "tvinger fram seier{soon}",
    }
    draws() { en: "is proved to keep the draw", nl: "stelt een gelijkspel veilig", nb: "sikrer uavgjort" }
    draws_unlike_fork(cell, other) {
        en: "keeps the draw; after {cell}, for example, {other} could force two threats at once",
        nl: "stelt een gelijkspel veilig; na bijvoorbeeld {cell} kan {other} een dubbele dreiging afdwingen",
        nb: "sikrer uavgjort; etter for eksempel {cell} kan {other} tvinge fram en dobbelttrussel",
    }
    draws_unlike(cell, other) {
        en: "keeps the draw; after {cell}, for example, {other} could force a win",
        nl: "stelt een gelijkspel veilig; na bijvoorbeeld {cell} kan {other} de winst afdwingen",
        nb: "sikrer uavgjort; etter for eksempel {cell} kan {other} tvinge fram seier",
    }
    all_draw() {
        en: "is as good as any: with best play, every move comes to the same, a draw",
        nl: "is even goed als elke andere: bij perfect spel wordt het altijd gelijkspel",
        nb: "er like godt som alle andre: med perfekt spill gir alle trekk uavgjort",
    }
    all_lose(other, soon) {
        en: "is worth a try, but every move comes to the same, a loss: with best play, {other} wins{soon}",
        nl: "is het proberen waard, maar elke zet verliest: bij perfect spel wint {other}{soon}",
        nb: "er verdt et forsøk, men alle trekk taper: med perfekt spill vinner {other}{soon}",
    }
    looks_best() {
        en: "looks strongest, but the result is unknown",
        nl: "lijkt het sterkst, maar zeker is dat niet",
        nb: "ser sterkest ut, men det er ikke sikkert",
    }

    walking(number, total) {
        en: "The line: move {number} of {total}",
        nl: "De variant: zet {number} van {total}",
        nb: "Varianten: trekk {number} av {total}",
    }
    may_go_otherwise() {
        en: "This is one way that play could go.",
        nl: "Zo zou het kunnen gaan.",
        nb: "Slik kan det gå.",
    }
    the_line(moves) { en: "The line: {moves}.", nl: "De variant: {moves}.", nb: "Varianten: {moves}." }
    no_line() {
        en: "There is no line to show. Ask for a hint first; not every hint has one.",
        nl: "Er is geen variant om te tonen. Vraag eerst om een tip; niet elke tip heeft er een.",
        nb: "Det er ingen variant å vise. Be om et tips først; ikke alle tips har en.",
    }
}
