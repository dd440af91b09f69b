//! Hints, reviews, and the lesson after a loss.

use crate::coach::{Hint, MoveReview, Reason};
use crate::{Outcome, Player};

use super::{Lang, Text, phrases};

/// More moves than this are a list, and no longer advice.
const MOST_ALTERNATIVES: usize = 4;

impl Text {
    pub fn hint(self, hint: &Hint, mover: Player) -> String {
        let advice = self.lang.hint(self.cell(hint.cell), self.reason(hint, mover));
        let is_lost =
            hint.value.is_some_and(|value| value.outcome() == Outcome::Win(mover.other()));
        if is_lost && hint.reason != Reason::AllLose {
            format!("{advice} {}", self.lang.with_best_play(self.value(hint.value)))
        } else {
            advice
        }
    }

    /// The move and, if it was a mistake, what it allowed and what would have held.
    pub fn reviewed(self, review: &MoveReview) -> String {
        let made =
            format!("{}. {}", review.index + 1, self.moves_made(&[(review.player, review.cell)]));
        if !review.is_mistake() {
            return if review.after.is_some() { made } else { self.lang.not_proved(made) };
        }
        self.lang.mistake(made, self.consequence(review), self.alternatives(review))
    }

    pub fn review_summary(self, reviews: &[MoveReview]) -> String {
        let by = |player| reviews.iter().filter(|r| r.player == player && r.is_mistake()).count();
        let is_proved = reviews.iter().all(|review| review.before.and(review.after).is_some());
        match (by(Player::X), by(Player::O)) {
            (0, 0) if is_proved => self.lang.no_mistakes(),
            (x, o) if is_proved => self.lang.mistakes(x, o),
            (x, o) => self.lang.proved_mistakes(x, o),
        }
    }

    pub fn lesson(self, losing_move: Option<&MoveReview>) -> String {
        let Some(review) = losing_move else { return self.lang.lost_from_start() };
        let (number, cell) = (review.index + 1, self.cell(review.cell));
        if review.is_mistake() {
            self.lang.lost_by(number, cell, self.consequence(review), self.alternatives(review))
        } else {
            self.lang.lost_no_later_than(number, cell, self.consequence(review))
        }
    }

    fn consequence(self, review: &MoveReview) -> String {
        let (mover, other) = (review.player, review.player.other());
        match (&review.reply, &review.advice) {
            (Some(reply), _) if review.after == Some(Outcome::Win(other)) => {
                // A block can be the winning move too, but its blocking is not what won.
                let reason = match reply.reason {
                    Reason::Blocks(_) => self.lang.forces_win(self.how_soon(reply.value)),
                    _ => self.reason(reply, other),
                };
                self.lang.allowed(other, self.cell(reply.cell), reason)
            }
            (_, Some(advice)) => {
                self.lang.missed(self.cell(advice.cell), self.reason(advice, mover))
            }
            _ => self.lang.left_a_win(other),
        }
    }

    fn alternatives(self, review: &MoveReview) -> String {
        let cells = self.cells(&review.best[..review.best.len().min(MOST_ALTERNATIVES)], Lang::or);
        if review.before == Some(Outcome::Draw) {
            self.lang.would_have_drawn(cells)
        } else {
            self.lang.would_have_won(cells)
        }
    }

    /// What the move does, to follow "That" or "which".
    fn reason(self, hint: &Hint, mover: Player) -> String {
        let (lang, other) = (self.lang, mover.other());
        match &hint.reason {
            Reason::Wins(line) => lang.wins_now(self.cells(line, Lang::and)),
            Reason::Blocks(line) => lang.blocks(other, self.cells(line, Lang::and)),
            Reason::Forks(cells) if cells.len() == 2 => lang.forks(self.cells(cells, Lang::and)),
            Reason::Forks(cells) => lang.forks_widely(self.cells(cells, Lang::and)),
            Reason::StopsFork(cell) => lang.stops_fork(other, self.cell(*cell)),
            Reason::OutrunsFork(cell) => lang.outruns_fork(other, self.cell(*cell)),
            Reason::ForcesWin => lang.forces_win(self.how_soon(hint.value)),
            Reason::Draws { unlike: Some(cell) } => lang.draws_unlike(self.cell(*cell), other),
            Reason::Draws { unlike: None } => lang.draws(),
            Reason::AllDraw => lang.all_draw(),
            Reason::AllLose => lang.all_lose(other, self.how_soon(hint.value)),
            Reason::Unproved => lang.looks_best(),
        }
    }
}

phrases! {
    hint(cell, reason) {
        en: "Hint: play {cell}. That {reason}.",
        nl: "Hint: speel {cell}. Dat {reason}.",
        nb: "Hint: spill {cell}. Det {reason}.",
    }
    wins_now(line) {
        en: "wins at once, with the line {line}",
        nl: "wint meteen, met de lijn {line}",
        nb: "vinner med en gang, med linjen {line}",
    }
    blocks(other, line) {
        en: "blocks {other}'s line {line}",
        nl: "blokkeert de lijn van {other} over {line}",
        nb: "blokkerer linjen til {other} gjennom {line}",
    }
    forks(cells) {
        en: "makes two threats at once, on {cells}",
        nl: "maakt twee dreigingen tegelijk, op {cells}",
        nb: "lager to trusler samtidig, på {cells}",
    }
    forks_widely(cells) {
        en: "makes several threats at once, on {cells}",
        nl: "maakt meerdere dreigingen tegelijk, op {cells}",
        nb: "lager flere trusler samtidig, på {cells}",
    }
    stops_fork(other, cell) {
        en: "stops {other} from making two threats at once with {cell}",
        nl: "voorkomt dat {other} met {cell} twee dreigingen tegelijk maakt",
        nb: "hindrer {other} i å lage to trusler samtidig med {cell}",
    }
    outruns_fork(other, cell) {
        en: "forces {other} to block, which stops {other} from making two threats at once with {cell}",
        nl: "dwingt {other} te blokkeren, zodat {other} geen tijd heeft om met {cell} twee \
             dreigingen tegelijk te maken",
        nb: "tvinger {other} til å blokkere, så {other} ikke rekker å lage to trusler samtidig \
             med {cell}",
    }
    forces_win(soon) {
        en: "forces a win{soon}",
        nl: "dwingt winst af{soon}",
        nb: "tvinger fram seier{soon}",
    }
    draws() {
        en: "is proved to keep the draw",
        nl: "houdt het spel aantoonbaar gelijk",
        nb: "holder beviselig til uavgjort",
    }
    draws_unlike(cell, other) {
        en: "keeps the draw; after {cell}, for example, {other} could force two threats at once",
        nl: "houdt het spel gelijk; na bijvoorbeeld {cell} kan {other} twee dreigingen tegelijk \
             afdwingen",
        nb: "holder til uavgjort; etter for eksempel {cell} kan {other} tvinge fram to trusler \
             samtidig",
    }
    all_draw() {
        en: "is as good as any: with best play, every move comes to the same, a draw",
        nl: "is zo goed als elke andere zet: bij het beste spel wordt het altijd gelijkspel",
        nb: "er like godt som alt annet: med beste spill gir alle trekk uavgjort",
    }
    all_lose(other, soon) {
        en: "is worth a try, but every move comes to the same: with best play, {other} wins{soon}",
        nl: "is het proberen waard, maar elke zet verliest: bij het beste spel wint {other}{soon}",
        nb: "er verdt et forsøk, men alle trekk taper: med beste spill vinner {other}{soon}",
    }
    looks_best() {
        en: "looks strongest, but the result is unknown",
        nl: "lijkt het sterkst, maar de uitslag is onbekend",
        nb: "ser sterkest ut, men resultatet er ukjent",
    }
    allowed(other, cell, reason) {
        en: "it let {other} play {cell}, which {reason}",
        nl: "daarna kon {other} {cell} spelen, en dat {reason}",
        nb: "etterpå kunne {other} spille {cell}, og det {reason}",
    }
    missed(cell, reason) {
        en: "it gave away the win by missing {cell}, which {reason}",
        nl: "de winst ging verloren, want {cell} was mogelijk, en dat {reason}",
        nb: "seieren glapp, for {cell} var mulig, og det {reason}",
    }
    left_a_win(other) {
        en: "it left {other} a forced win",
        nl: "daarna kon {other} de winst afdwingen",
        nb: "etterpå kunne {other} tvinge fram seier",
    }
    would_have_drawn(cells) {
        en: "Playing {cells} would have held the draw.",
        nl: "Met {cells} was het gelijk gebleven.",
        nb: "Med {cells} hadde det holdt til uavgjort.",
    }
    would_have_won(cells) {
        en: "Playing {cells} would have kept the win.",
        nl: "Met {cells} was de winst behouden.",
        nb: "Med {cells} hadde seieren vært i behold.",
    }
    mistake(made, consequence, alternatives) {
        en: "{made} A mistake: {consequence}. {alternatives}",
        nl: "{made} Een fout: {consequence}. {alternatives}",
        nb: "{made} En feil: {consequence}. {alternatives}",
    }
    not_proved(made) {
        en: "{made} The result is unknown.",
        nl: "{made} De uitslag is onbekend.",
        nb: "{made} Resultatet er ukjent.",
    }
    no_mistakes() {
        en: "Neither player made a mistake.",
        nl: "Geen van beide spelers maakte een fout.",
        nb: "Ingen av spillerne gjorde noen feil.",
    }
    mistakes(x, o) {
        en: "Mistakes: {x} by X, {o} by O.",
        nl: "Fouten: {x} van X, {o} van O.",
        nb: "Feil: {x} av X, {o} av O.",
    }
    proved_mistakes(x, o) {
        en: "Mistakes, where the result is known: {x} by X, {o} by O.",
        nl: "Fouten, voor zover de uitslag bekend is: {x} van X, {o} van O.",
        nb: "Feil, der resultatet er kjent: {x} av X, {o} av O.",
    }
    lost_by(number, cell, consequence, alternatives) {
        en: "Move {number}, on {cell}, lost the game: {consequence}. {alternatives}",
        nl: "Zet {number}, op {cell}, kostte je het spel: {consequence}. {alternatives}",
        nb: "Trekk {number}, på {cell}, tapte spillet: {consequence}. {alternatives}",
    }
    lost_no_later_than(number, cell, consequence) {
        en: "The game was lost by move {number}, on {cell}, at the latest: {consequence}.",
        nl: "Het spel was uiterlijk na zet {number}, op {cell}, verloren: {consequence}.",
        nb: "Spillet var tapt senest etter trekk {number}, på {cell}: {consequence}.",
    }
    lost_from_start() {
        en: "No move of yours lost this game: it was already lost in the starting position.",
        nl: "Het lag niet aan jouw zetten: de beginstelling was al verloren.",
        nb: "Det var ikke dine trekk som tapte: startstillingen var allerede tapt.",
    }
}
