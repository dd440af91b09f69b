//! Reviews, and the lesson after a loss.

use super::hints::sentences;
use super::{Text, phrases};
use noughts_game::coach::maxim::Maxim;
use noughts_game::coach::{Flag, MoveReview, Reason};
use noughts_game::solver::{self, Value};
use noughts_game::{Outcome, Player, Rule};

/// Whether the move has a fault that can be seen on the board.
fn is_a_blunder(review: &MoveReview) -> bool {
    review.flags.iter().any(|flag| *flag != Flag::LikelyMistake)
}

impl Text {
    /// The move, what it does or misses, and how the game then stands.
    pub fn reviewed(self, review: &MoveReview) -> String {
        let made = self.moves_made(&[(review.player, review.cell)]);
        let tactic = review.tactic.as_ref().filter(|_| !is_a_blunder(review));
        let tactic = tactic.map(|tactic| self.lang.that(self.reason(tactic, None, review.player)));
        let mistake = || {
            sentences([
                Some(self.lang.mistake(self.consequence(review))),
                self.alternatives(review),
            ])
        };
        sentences([
            Some(format!("{}. {made}", review.index + 1)),
            tactic,
            review.flags.iter().find_map(|flag| self.fault(flag, review)),
            review.is_mistake().then(mistake).or_else(|| self.standing(review)),
        ])
    }

    /// A fault that can be seen on the board, unless the account of a mistake will tell it.
    fn fault(self, flag: &Flag, review: &MoveReview) -> Option<String> {
        let (lang, other) = (self.lang, review.player.other());
        Some(match flag {
            Flag::MissedWin(_)
                if review.is_mistake()
                    && review.reply.is_some()
                    && review.after == Some(Outcome::Draw) =>
            {
                return None;
            }
            Flag::MissedWin(cell) => lang.missed_win(self.cell(*cell)),
            Flag::MissedBlock(cell) => lang.missed_block(other, self.cell(*cell)),
            Flag::MissedThree(three) => lang.missed_three(other, self.three(), self.span(three)),
            Flag::NeedlessLine(cell) => lang.needless_line(self.cell(*cell)),
            Flag::LikelyMistake => return None,
            _ => flag.name().into(),
        })
    }

    /// On a small board nothing changes but by a mistake, so there is nothing to add.
    fn standing(self, review: &MoveReview) -> Option<String> {
        let (lang, player) = (self.lang, review.player);
        let has_ended = matches!(review.tactic, Some(Reason::Wins(_)));
        if solver::is_small(self.rules) || has_ended {
            return None;
        }
        let [before, after] =
            [review.chance_before, review.chance_after].map(|chance| chance.percent(player));
        let is_likely_mistake = review.flags.contains(&Flag::LikelyMistake);
        let value = review.reply.as_ref().and_then(|reply| reply.value);
        let now = match (review.before, review.after) {
            (_, Some(outcome)) => self.with_best_play(value.map_or(outcome, Value::outcome), value),
            (None, None) if is_likely_mistake => lang.chances_fall(player, before, after),
            (_, None) => lang.chances_are(Player::X, review.chance_after.percent(Player::X)),
        };
        if !is_likely_mistake {
            return Some(now);
        }
        let proved = review
            .advice
            .as_ref()
            .map(|hint| lang.passed_over(self.cell(hint.cell), self.explained(hint, player)));
        let guessed =
            || review.suggestion.as_ref().map(|hint| lang.looks_better(self.cell(hint.cell)));
        Some(sentences([Some(lang.likely_mistake(now)), proved.or_else(guessed)]))
    }

    pub fn review_summary(self, reviews: &[MoveReview]) -> String {
        let lang = self.lang;
        let count = |is_counted: &dyn Fn(&MoveReview) -> bool| {
            let by =
                |player| reviews.iter().filter(|r| r.player == player && is_counted(r)).count();
            Some([Player::X, Player::O].map(by)).filter(|&counts| counts != [0, 0])
        };
        let is_proved = reviews.iter().all(|review| review.before.and(review.after).is_some());
        let mistakes = count(&MoveReview::is_mistake);
        let blunders = count(&is_a_blunder);
        let likely = count(&|review| review.flags.contains(&Flag::LikelyMistake));
        if mistakes.or(blunders).or(likely).is_none() {
            return if is_proved { lang.no_mistakes() } else { lang.no_mistakes_found() };
        }
        sentences([
            mistakes.map(
                |[x, o]| if is_proved { lang.mistakes(x, o) } else { lang.proved_mistakes(x, o) },
            ),
            likely.map(|[x, o]| lang.likely_mistakes(x, o)),
            blunders.map(|[x, o]| lang.blunders(x, o)),
        ])
    }

    pub fn turning_point(self, review: &MoveReview) -> String {
        let (number, cell) = (review.index + 1, self.cell(review.cell));
        if review.is_mistake() {
            self.lang.turning_point(number, review.player, cell)
        } else {
            self.lang.likely_turning_point(number, review.player, cell)
        }
    }

    pub fn lesson(self, losing_move: Option<&MoveReview>, maxim: Option<Maxim>) -> String {
        let Some(review) = losing_move else { return self.lang.lost_from_start() };
        let (number, cell) = (review.index + 1, self.cell(review.cell));
        let account = if review.is_mistake() {
            sentences([
                Some(self.lang.lost_by(number, cell, self.consequence(review))),
                self.alternatives(review),
            ])
        } else {
            self.lang.lost_no_later_than(number, cell, self.consequence(review))
        };
        sentences([Some(account), maxim.map(|maxim| self.lang.maxim(maxim))])
    }

    fn consequence(self, review: &MoveReview) -> String {
        let (mover, other) = (review.player, review.player.other());
        let is_lost = review.after == Some(Outcome::Win(other));
        match (&review.reply, &review.advice) {
            (Some(reply), _) if is_lost => {
                // Whatever else the winning move does, that is not what wins.
                let is_why = matches!(
                    reply.reason,
                    Reason::Wins(_) | Reason::Forks(_) | Reason::ChainOfFours(_)
                );
                let reason = if is_why { &reply.reason } else { &Reason::ForcesWin };
                self.lang.allowed(
                    other,
                    self.cell(reply.cell),
                    self.reason(reason, reply.value, other),
                )
            }
            (None, _) if is_lost && self.rules.rule() == Rule::Misere => self.lang.made_a_line(),
            (None, _) if !is_lost && self.rules.rule() == Rule::Vanishing => {
                self.lang.repeated_it()
            }
            (_, Some(advice)) if review.before == Some(Outcome::Win(mover)) => self
                .lang
                .missed(self.cell(advice.cell), self.reason(&advice.reason, advice.value, mover)),
            _ if is_lost => self.lang.left_a_win(other),
            _ => self.lang.gave_away_the_win(),
        }
    }

    /// There are none where the only winning move repeats a position once too often.
    fn alternatives(self, review: &MoveReview) -> Option<String> {
        let cells = (!review.best.is_empty()).then(|| self.one_of(&review.best))?;
        let was_drawn = review.before == Some(Outcome::Draw);
        Some(if was_drawn {
            self.lang.would_have_drawn(cells)
        } else {
            self.lang.would_have_won(cells)
        })
    }
}

phrases! {
    missed_win(cell) {
        en: "That misses a win: {cell} would have won at once.",
        nl: "Dat is een gemiste kans: met {cell} was het meteen gewonnen.",
        nb: "Der glapp en sjanse: {cell} ville gitt seier med en gang.",
    }
    missed_block(other, cell) {
        en: "That does not block {other}, who threatens to win on {cell}.",
        nl: "Die zet blokkeert niet, terwijl {other} op {cell} dreigt te winnen.",
        nb: "Trekket blokkerer ikke {other}, som truer med å vinne på {cell}.",
    }
    missed_three(other, three, span) {
        en: "That does not block {other}'s {three}, {span}.",
        nl: "Die zet laat de {three} van {other} staan, {span}.",
        nb: "Trekket blokkerer ikke en {three} som {other} har {span}.",
    }
    needless_line(cell) {
        en: "There was still a cell that makes no line: {cell}.",
        nl: "Er was nog een vakje dat geen lijn opleverde: {cell}.",
        nb: "Det fantes fortsatt en rute som ikke ga noen linje: {cell}.",
    }
    allowed(other, cell, reason) {
        en: "it let {other} play {cell}, which {reason}",
        nl: "daarna kon {other} op {cell} spelen, en die zet {reason}",
        nb: "etterpå kunne {other} spille {cell}, som {reason}",
    }
    missed(cell, reason) {
        en: "it gave away the win by missing {cell}, which {reason}",
        nl: "de winst is weggegeven. Beter was {cell}, want die zet {reason}",
        nb: "seieren glapp. Et bedre trekk var {cell}, som {reason}",
    }
    made_a_line() {
        en: "it made a line, and that loses",
        nl: "die zet maakte een lijn, en dan verlies je",
        nb: "trekket ga en linje, og da taper man",
    }
    repeated_it() {
        en: "it brought the same position about a third time, which is a draw",
        nl: "dezelfde stelling staat nu voor de derde keer op het bord, en dan is het gelijkspel",
        nb: "samme stilling oppsto for tredje gang, og da er det uavgjort",
    }
    left_a_win(other) {
        en: "it left {other} a forced win",
        nl: "daarna kon {other} de winst afdwingen",
        nb: "etterpå kunne {other} tvinge fram seier",
    }
    gave_away_the_win() { en: "it gave away the win", nl: "de winst is weggegeven", nb: "seieren glapp" }
    would_have_drawn(cells) {
        en: "Playing {cells} would have held the draw.",
        nl: "Met {cells} was gelijkspel nog haalbaar geweest.",
        nb: "Med {cells} hadde uavgjort vært sikret.",
    }
    would_have_won(cells) {
        en: "Playing {cells} would have kept the win.",
        nl: "Met {cells} was de winst zeker geweest.",
        nb: "Med {cells} hadde seieren vært sikret.",
    }
    mistake(consequence) {
        en: "A mistake: {consequence}.",
        nl: "Een fout: {consequence}.",
        nb: "En feil: {consequence}.",
    }
    likely_mistake(sequel) {
        en: "Probably a mistake. {sequel}",
        nl: "Waarschijnlijk een fout. {sequel}",
        nb: "Trolig en feil. {sequel}",
    }
    chances_are(player, percent) {
        en: "{player}'s chances look to be about {percent}%.",
        nl: "De kansen van {player} zijn naar schatting {percent}%.",
        nb: "Sjansene til {player} er anslagsvis {percent} %.",
    }
    chances_fall(player, before, after) {
        en: "{player}'s chances seem to fall from about {before}% to {after}%.",
        nl: "De kansen van {player} dalen naar schatting van {before}% naar {after}%.",
        nb: "Sjansene til {player} faller anslagsvis fra {before} % til {after} %.",
    }
    passed_over(cell, why) {
        en: "A sure move was {cell}. {why}",
        nl: "Een zekere zet was {cell}. {why}",
        nb: "Et sikkert trekk var {cell}. {why}",
    }
    looks_better(cell) {
        en: "Playing {cell} looks better.",
        nl: "De zet {cell} lijkt beter.",
        nb: "Trekket {cell} ser bedre ut.",
    }
    no_mistakes() {
        en: "Neither player made a mistake.",
        nl: "Geen van beide spelers heeft een fout gemaakt.",
        nb: "Ingen av spillerne gjorde noen feil.",
    }
    no_mistakes_found() {
        en: "No mistake was found.",
        nl: "Er zijn geen fouten gevonden.",
        nb: "Det ble ikke funnet noen feil.",
    }
    mistakes(x, o) {
        en: "Mistakes: {x} by X, {o} by O.",
        nl: "Fouten: {x} van X, {o} van O.",
        nb: "Feil: {x} av X, {o} av O.",
    }
    proved_mistakes(x, o) {
        en: "Proved mistakes: {x} by X, {o} by O.",
        nl: "Bewezen fouten: {x} van X, {o} van O.",
        nb: "Påviste feil: {x} av X, {o} av O.",
    }
    likely_mistakes(x, o) {
        en: "Likely mistakes: {x} by X, {o} by O.",
        nl: "Waarschijnlijke fouten: {x} van X, {o} van O.",
        nb: "Sannsynlige feil: {x} av X, {o} av O.",
    }
    blunders(x, o) {
        en: "Blunders: {x} by X, {o} by O.",
        nl: "Blunders: {x} van X, {o} van O.",
        nb: "Tabber: {x} av X, {o} av O.",
    }
    turning_point(number, player, cell) {
        en: "The turning point is move {number}, {player} on {cell}.",
        nl: "Het keerpunt is zet {number}, {player} op {cell}.",
        nb: "Vendepunktet er trekk {number}, {player} på {cell}.",
    }
    likely_turning_point(number, player, cell) {
        en: "The turning point seems to be move {number}, {player} on {cell}.",
        nl: "Het keerpunt lijkt zet {number} te zijn, {player} op {cell}.",
        nb: "Vendepunktet ser ut til å være trekk {number}, {player} på {cell}.",
    }
    is_turning_point() { en: "This is the turning point.", nl: "Dit is het keerpunt.", nb: "Dette er vendepunktet." }
    seems_turning_point() {
        en: "This seems to be the turning point.",
        nl: "Dit lijkt het keerpunt te zijn.",
        nb: "Dette ser ut til å være vendepunktet.",
    }
    searched(done, total) {
        en: "Looking through the game: {done} of {total} positions",
        nl: "Het spel wordt bekeken: {done} van de {total} stellingen",
        nb: "Går gjennom spillet: {done} av {total} stillinger",
    }
    graph_of_chances() {
        en: "The chances after each move: up for X, down for O",
        nl: "De kansen na elke zet: omhoog voor X, omlaag voor O",
        nb: "Sjansene etter hvert trekk: opp for X, ned for O",
    }
    lost_by(number, cell, consequence) {
        en: "Move {number}, on {cell}, lost the game: {consequence}.",
        nl: "Zet {number}, op {cell}, kostte je het spel: {consequence}.",
        nb: "Trekk {number}, på {cell}, kostet deg spillet: {consequence}.",
    }
    lost_no_later_than(number, cell, consequence) {
        en: "The game was lost by move {number}, on {cell}, at the latest: {consequence}.",
        nl: "Uiterlijk na zet {number}, op {cell}, stond je verloren: {consequence}.",
        nb: "Spillet var tapt senest etter trekk {number}, på {cell}: {consequence}.",
    }
    lost_from_start() {
        en: "No move of yours lost this game: it was already lost in the starting position.",
        nl: "Het lag niet aan jouw zetten: de beginstelling was al verloren.",
        nb: "Det skyldtes ikke trekkene dine: startstillingen var allerede tapt.",
    }
}
