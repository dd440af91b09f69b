//! What positions and moves are worth: proved values, and estimates.

use noughts_game::coach::analysis::Prospect;
use noughts_game::solver::Value;
use noughts_game::{Outcome, Player, Rule};

use super::{Text, phrases};

/// The value of a move to `mover`, short enough for a cell. `legend` explains it.
pub fn label(value: Option<Value>, mover: Player) -> String {
    let Some(value) = value else { return "?".into() };
    let moves = value.winner_moves().map(|moves| moves.to_string()).unwrap_or_default();
    match value.outcome() {
        Outcome::Draw => "=".into(),
        Outcome::Win(winner) if winner == mover => format!("+{moves}"),
        Outcome::Win(_) => format!("-{moves}"),
    }
}

/// As [`label`], or an estimate in per cent.
pub fn label_of(prospect: &Prospect, mover: Player) -> String {
    match prospect.value {
        None => format!("{}%", prospect.chance.percent(mover)),
        value => label(value, mover),
    }
}

impl Text {
    /// Explains the labels of proved values, a part for each.
    pub fn legend(self, mover: Player) -> String {
        if self.rules.rule() == Rule::Misere {
            self.lang.legend_misere(mover)
        } else {
            self.lang.legend(mover)
        }
    }

    /// Explains the labels of `prospects`.
    pub fn legend_of(self, prospects: &[Prospect], mover: Player) -> String {
        let has =
            |is_proved| prospects.iter().any(|prospect| prospect.value.is_some() == is_proved);
        let estimates = has(false).then(|| self.lang.legend_of_estimates(mover));
        super::hints::sentences([has(true).then(|| self.legend(mover)), estimates])
    }

    /// Part of a sentence: the value, or else the estimate.
    pub fn prospect(self, prospect: &Prospect, mover: Player) -> String {
        match prospect.value {
            None => self.lang.estimated(prospect.chance.percent(mover), mover),
            value => self.value(value),
        }
    }

    pub fn move_and_prospect(self, prospect: &Prospect, mover: Player) -> String {
        self.lang.value_of_move(mover, self.cell(prospect.cell), self.prospect(prospect, mover))
    }

    pub fn verdict(self, value: Value) -> String {
        self.with_best_play(value.outcome(), Some(value))
    }

    /// The `value`, where there is one, tells how soon.
    pub(super) fn with_best_play(self, outcome: Outcome, value: Option<Value>) -> String {
        match outcome {
            Outcome::Win(winner) => self.lang.wins_with_best_play(winner, self.how_soon(value)),
            Outcome::Draw => self.lang.drawn_with_best_play(),
        }
    }

    /// Part of a sentence: "X wins in 3 moves".
    pub fn value(self, value: Option<Value>) -> String {
        let Some(value) = value else { return self.lang.unknown() };
        match value.outcome() {
            Outcome::Win(winner) => self.lang.wins(winner, self.how_soon(Some(value))),
            Outcome::Draw => self.lang.is_a_draw(),
        }
    }

    /// " in 3 moves", counting those of the player who makes the line; nothing if that is not known.
    pub(super) fn how_soon(self, value: Option<Value>) -> String {
        let soon = value.and_then(|value| Some((value.outcome(), value.winner_moves()?)));
        match (soon, self.rules.rule()) {
            (Some((Outcome::Win(winner), 1)), Rule::Misere) => {
                self.lang.after_one_move_by(winner.other())
            }
            (Some((Outcome::Win(winner), moves)), Rule::Misere) => {
                self.lang.after_moves_by(moves, winner.other())
            }
            (Some((_, 1)), _) => self.lang.in_one_move(),
            (Some((_, moves)), _) => self.lang.in_moves(moves),
            (None, _) => String::new(),
        }
    }
}

phrases! {
    wins(player, soon) {
        en: "{player} wins{soon}",
        nl: "{player} wint{soon}",
        nb: "{player} vinner{soon}",
    }
    in_one_move() { en: " in 1 move", nl: " in 1 zet", nb: " på 1 trekk" }
    in_moves(moves) { en: " in {moves} moves", nl: " in {moves} zetten", nb: " på {moves} trekk" }
    is_a_draw() { en: "a draw", nl: "gelijkspel", nb: "uavgjort" }
    unknown() { en: "unknown", nl: "onbekend", nb: "ukjent" }
    after_one_move_by(loser) {
        en: " after {loser}'s next move",
        nl: " na de volgende zet van {loser}",
        nb: " etter neste trekk av {loser}",
    }
    after_moves_by(moves, loser) {
        en: " after {moves} moves by {loser}",
        nl: " na {moves} zetten van {loser}",
        nb: " etter {moves} trekk av {loser}",
    }
    estimated(percent, player) {
        en: "an estimated {percent}% for {player}",
        nl: "naar schatting {percent}% voor {player}",
        nb: "anslagsvis {percent} % for {player}",
    }
    wins_with_best_play(player, soon) {
        en: "With best play: {player} wins{soon}.",
        nl: "Bij perfect spel wint {player}{soon}.",
        nb: "Med perfekt spill vinner {player}{soon}.",
    }
    drawn_with_best_play() {
        en: "With best play: a draw.",
        nl: "Bij perfect spel wordt het gelijkspel.",
        nb: "Med perfekt spill blir det uavgjort.",
    }
    out_of_time() {
        en: "The result is unknown: the time ran out before it was proved.",
        nl: "De uitslag is onbekend: de tijd was om voordat er een bewijs was.",
        nb: "Resultatet er ukjent: tiden løp ut før det var bevist.",
    }
    best_move(player, cell) {
        en: "A best move for {player} is {cell}.",
        nl: "{player} kan het best {cell} spelen.",
        nb: "{player} bør spille {cell}.",
    }
    value_of_move(player, cell, value) {
        en: "If {player} plays {cell}: {value}.",
        nl: "Als {player} {cell} speelt: {value}.",
        nb: "Hvis {player} spiller {cell}: {value}.",
    }
    legend(player) {
        en: "For {player}: +2 wins in 2 moves, = draws, -2 loses in 2 moves.",
        nl: "Voor {player}: +2 wint in 2 zetten, = geeft gelijkspel, -2 verliest in 2 zetten.",
        nb: "For {player}: +2 vinner på 2 trekk, = gir uavgjort, -2 taper på 2 trekk.",
    }
    legend_misere(player) {
        en: "For {player}: + wins, = draws, - loses. The number says in how many moves the loser makes a line.",
        nl: "Voor {player}: + wint, = geeft gelijkspel, - verliest. Het getal zegt in hoeveel zetten de \
             verliezer een lijn maakt.",
        nb: "For {player}: + vinner, = gir uavgjort, - taper. Tallet sier hvor mange trekk det tar før \
             taperen får en linje.",
    }
    legend_of_unknown() { en: "? is unknown.", nl: "? is onbekend.", nb: "? er ukjent." }
    legend_of_estimates(player) {
        en: "The moves that look best, with {player}'s estimated chances in per cent.",
        nl: "De zetten die het best lijken, met de geschatte kansen van {player} in procenten.",
        nb: "Trekkene som ser best ut, med de anslåtte sjansene til {player} i prosent.",
    }
    best_moves(player) {
        en: "The best moves that were found for {player}:",
        nl: "De beste zetten die voor {player} gevonden zijn:",
        nb: "De beste trekkene som ble funnet for {player}:",
    }
    expected_line(moves) {
        en: "Play might go: {moves}.",
        nl: "Een mogelijk vervolg: {moves}.",
        nb: "En mulig fortsettelse: {moves}.",
    }
    solving(positions) {
        en: "Solving: {positions} positions",
        nl: "Bezig met oplossen: {positions} stellingen",
        nb: "Løser: {positions} stillinger",
    }
}
