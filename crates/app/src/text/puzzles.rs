//! Puzzles.

use super::hints::sentences;
use super::{Text, phrases};
use crate::remark::Move;
use noughts_game::coach::puzzle::Goal;
use noughts_game::coach::{Hint, Reason};
use noughts_game::{Outcome, Player};

impl Text {
    pub fn task(self, player: Player, goal: Goal) -> String {
        match goal {
            Goal::Win => self.lang.find_the_win(player),
            Goal::Hold => self.lang.find_the_defence(player),
        }
    }

    pub(super) fn solved(self, player: Player, hint: &Hint) -> String {
        self.lang.right(self.cell(hint.cell), self.explained(hint, player))
    }

    pub(super) fn refuted(self, (player, cell): Move, reply: Option<&Hint>) -> String {
        let (lang, other, cell) = (self.lang, player.other(), self.cell(cell));
        let Some(reply) = reply else {
            // With a choice of cells the board is not full yet, so a line has ended the game.
            return sentences([Some(lang.makes_a_line(cell)), Some(lang.try_another())]);
        };
        let verdict = match reply.value.map(|value| value.outcome()) {
            Some(Outcome::Draw) => lang.does_not_win(cell),
            Some(Outcome::Win(_)) => lang.loses(cell),
            None => lang.not_seen_to_win(cell),
        };
        let why = (reply.reason != Reason::Unproved).then(|| self.explained(reply, other));
        sentences([
            Some(verdict),
            Some(lang.answers(other, self.cell(reply.cell))),
            why,
            Some(lang.try_another()),
        ])
    }
}

phrases! {
    puzzles() { en: "Puzzles", nl: "Puzzels", nb: "Oppgaver" }
    puzzle() { en: "Puzzle", nl: "Puzzel", nb: "Oppgave" }
    puzzle_level() { en: "Level", nl: "Niveau", nb: "Nivå" }
    puzzles_solved() { en: "Solved", nl: "Opgelost", nb: "Løst" }
    course(level, solved) {
        en: "Level {level}. Solved: {solved}.",
        nl: "Niveau {level}. Opgelost: {solved}.",
        nb: "Nivå {level}. Løst: {solved}.",
    }
    find_the_win(player) {
        en: "{player} to move: find the win.",
        nl: "{player} is aan zet: zoek de winnende zet.",
        nb: "{player} sin tur: finn vinnertrekket.",
    }
    find_the_defence(player) {
        en: "{player} to move: find the only move that holds the draw.",
        nl: "{player} is aan zet: zoek de enige zet die niet verliest.",
        nb: "{player} sin tur: finn det eneste trekket som ikke taper.",
    }
    right(cell, why) {
        en: "Right: {cell}. {why}",
        nl: "Goed zo: {cell}. {why}",
        nb: "Riktig: {cell}. {why}",
    }
    is_solved() { en: "Solved!", nl: "Opgelost!", nb: "Løst!" }
    loses(cell) { en: "No, {cell} loses.", nl: "Nee, met {cell} verlies je.", nb: "Nei, med {cell} taper du." }
    does_not_win(cell) { en: "No, {cell} only draws.", nl: "Nee, met {cell} wordt het gelijkspel.", nb: "Nei, {cell} gir bare uavgjort." }
    makes_a_line(cell) {
        en: "No, {cell} makes a line, and that loses.",
        nl: "Nee, met {cell} maak je een lijn, en dan verlies je.",
        nb: "Nei, {cell} gir en linje, og da taper du.",
    }
    not_seen_to_win(cell) {
        en: "No win was found after {cell}.",
        nl: "Na {cell} is geen winst gevonden.",
        nb: "Det ble ikke funnet noen seier etter {cell}.",
    }
    answers(player, cell) {
        en: "{player} answers {cell}.",
        nl: "{player} antwoordt met {cell}.",
        nb: "{player} svarer med {cell}.",
    }
    try_another() { en: "Try again.", nl: "Probeer het nog eens.", nb: "Prøv igjen." }
    no_puzzle() {
        en: "That position is no puzzle: it has no proved win to find, and no single move that holds.",
        nl: "Die stelling is geen puzzel: er is geen bewezen winst, en ook niet precies één zet die \
             verlies voorkomt.",
        nb: "Den stillingen er ikke en oppgave: den har verken en påvist seier eller nøyaktig ett trekk \
             som hindrer tap.",
    }
    no_puzzle_found() {
        en: "No puzzle was found on this board. Try a shorter line, or another size.",
        nl: "Op dit bord is geen puzzel gevonden. Probeer een kortere lijn, of een ander formaat.",
        nb: "Fant ingen oppgave på dette brettet. Prøv en kortere linje, eller en annen størrelse.",
    }
    no_open_puzzle() {
        en: "There is no puzzle to solve now; go on to the next one.",
        nl: "Er is nu geen puzzel om op te lossen; ga door naar de volgende.",
        nb: "Det er ingen oppgave å løse nå; gå videre til neste.",
    }
    puzzle_link(link) {
        en: "This puzzle's link: {link}",
        nl: "De link naar deze puzzel: {link}",
        nb: "Lenken til denne oppgaven: {link}",
    }
    puzzle_commands() {
        en: "  hint       give the solution\n  \
               line       step through the play behind the last answer\n  \
               next       skip to another puzzle\n  \
               link       show this puzzle's link\n  \
               board      show the board\n  \
               help       show this list\n  \
               quit       stop",
        nl: "  tip        geef de oplossing (hint)\n  \
               variant    loop de zetten achter het laatste antwoord langs (line)\n  \
               volgende   ga door naar een andere puzzel (next)\n  \
               link       toon de link naar deze puzzel\n  \
               bord       toon het bord (board)\n  \
               hulp       toon deze lijst (help)\n  \
               stop       stop met puzzelen (quit)",
        nb: "  tips       vis løsningen (hint)\n  \
               variant    gå gjennom trekkene bak det siste svaret (line)\n  \
               neste      hopp til en annen oppgave (next)\n  \
               lenke      vis lenken til denne oppgaven (link)\n  \
               brett      vis brettet (board)\n  \
               hjelp      vis denne listen (help)\n  \
               avslutt    avslutt (quit)",
    }
    next_words() { en: "next skip", nl: "volgende", nb: "neste" }
    link_words() { en: "link", nl: "link", nb: "lenke" }
}
