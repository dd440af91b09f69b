//! The report on how well a program's computer plays.

use noughts_i18n::{Lang, excerpt, say};
use serde_json::{Value, json};

use super::layout::{as_typed, in_quotes, indented, paragraphs};
use crate::console::{Opponent, Strength, Weakness};

/// Describes the computer of each mode, naming the mode if there are several.
pub fn text(opponents: &[Opponent], lang: Lang) -> String {
    paragraphs(opponents.iter().map(|opponent| {
        let mode = (opponents.len() > 1)
            .then(|| say!(lang, "computer-mode", answers = in_quotes(&opponent.answers)) + " ");
        Some(mode.unwrap_or_default() + &describe(opponent, lang))
    }))
}

fn describe(Opponent { strength, games, varies, weak_moves, .. }: &Opponent, lang: Lang) -> String {
    let summary = match strength {
        Strength::Unbeatable => say!(lang, "computer-unbeatable", games),
        Strength::NotBeaten if *varies => say!(lang, "computer-varies", games),
        Strength::OutOfTime if *varies => say!(lang, "computer-varies-cut-short", games),
        Strength::NotBeaten => say!(lang, "computer-broke-off", games),
        Strength::OutOfTime => say!(lang, "computer-not-covered", games),
        Strength::Beaten(win) => {
            let input = in_quotes(&win.excerpt.typed);
            if *varies {
                say!(lang, "computer-beaten-once", input)
            } else {
                say!(lang, "computer-beaten", input)
            }
        }
    };
    let examples = weak_moves.iter().flat_map(|weak_move| {
        let (played, best) = (as_typed(&weak_move.played), as_typed(&weak_move.best));
        let sentence = match weak_move.weakness {
            Weakness::LosingMove => say!(lang, "computer-losing-move", played, best),
            Weakness::MissedWin => say!(lang, "computer-missed-win", played, best),
            Weakness::SlowerWin => say!(lang, "computer-slower-win", played, best),
        };
        let cells = weak_move.board.each_ref().map(|mark| excerpt(mark.as_deref().unwrap_or(".")));
        [sentence, indented(cells.chunks(3).map(|row| row.join(" | ")))]
    });
    paragraphs([summary].into_iter().chain(examples).map(Some))
}

pub fn json(opponent: &Opponent) -> Value {
    let weak_moves = opponent.weak_moves.iter().map(|it| {
        json!({"code": <&str>::from(it.weakness), "board": it.board, "played": it.played, "best": it.best})
    });
    let input = if let Strength::Beaten(win) = &opponent.strength {
        Some(&win.excerpt.typed)
    } else {
        None
    };
    json!({
        "strength": <&str>::from(&opponent.strength),
        "input": input,
        "answers": opponent.answers,
        "games": opponent.games,
        "varies": opponent.varies,
        "weak_moves": weak_moves.collect::<Value>(),
    })
}
