//! What the games have shown of how a program is played, and of what it says.

use noughts_game::Player;

use super::discover::answers;
use super::findings::GameDescription;
use super::play::InputProtocol;
use crate::fault::Fault;
use crate::games::position::{marks, winner};
use crate::judge::classify::{Classifier, JudgedGame};
use crate::judge::endings::FinalScreen;
use crate::judge::progress::{AfterGame, Progress};
use crate::judge::transcript::Transcript;
use crate::parse::text::{mentions_winning, tokens};
use crate::sandbox::Ending;

pub fn of(
    protocol: &InputProtocol,
    cases: &[JudgedGame],
    classifier: &Classifier,
) -> GameDescription {
    let of_mark = |mark: Player| {
        let has_won = |end: &FinalScreen| {
            end.winner.is_some_and(|winner| end.transcript.mark_of(winner) == mark)
        };
        classifier
            .endings
            .words(has_won, classifier.baseline)
            .or_else(|| words_of_faulty_win(mark, cases))
    };
    let mut wins: Vec<_> = [Player::X, Player::O].into_iter().filter_map(of_mark).collect();
    wins.dedup();
    let mut marks = protocol.layout.marks.clone();
    if !starts_by_chance(cases) && starters(cases).contains(&Player::O) {
        marks.reverse();
    }
    let opening = cases.iter().take(1).flat_map(|case| &case.transcript.opening);
    let (mut tried, mut untried) = (Vec::new(), Vec::new());
    for (screen, answer) in opening.zip(&protocol.answers) {
        for (key, line) in answers::certain_menu_lines(screen, answer) {
            // A table of scores has a number beside each name.
            if tokens(line).iter().any(|word| answers::NAMES.contains(word)) {
                continue;
            }
            if key == answer { &mut tried } else { &mut untried }.push(line.clone());
        }
    }
    GameDescription {
        tried,
        untried,
        other_modes: Vec::new(),
        answers: protocol.answers.clone(),
        cells: protocol.notation.0.clone(),
        marks,
        starts_by_chance: starts_by_chance(cases),
        wins,
        draw: classifier.endings.words(|end| end.winner.is_none(), classifier.baseline),
        afterwards: afterwards(cases),
    }
}

/// Returns what the program does once it has ended a game, if that is always the same.
fn afterwards(cases: &[JudgedGame]) -> Option<AfterGame> {
    let mut seen = cases.iter().filter_map(|case| {
        let Progress::Ends(turn, afterwards) = case.progress else { return None };
        // A program that hangs after the result neither stops nor asks.
        let ending = case.transcript.replies[turn].ending;
        let has_stopped = matches!(ending, Some(Ending::Exited(_) | Ending::Crashed(_)));
        Some((has_stopped == (afterwards == AfterGame::Exits)).then_some(afterwards))
    });
    let first = seen.next()?;
    if seen.all(|other| other == first) { first } else { None }
}

pub fn starts_by_chance(cases: &[JudgedGame]) -> bool {
    starters(cases).windows(2).any(|pair| pair[0] != pair[1])
}

/// Returns the mark that started each game in which that was seen beyond doubt. A first move may be
/// refused, or be overwritten by a try at its cell.
fn starters(cases: &[JudgedGame]) -> Vec<Player> {
    let is_clear = |game: &&Transcript| {
        let mut played = game.positions.iter().filter(|&&position| marks(position) > 0);
        !game.has_taken_cell() && played.any(|&position| game.shows(position))
    };
    cases.iter().map(|case| case.transcript).filter(is_clear).map(|game| game.starter).collect()
}

/// Returns what the program says at a win of this mark, where the game does not end as it should.
/// Such screens cannot be compared with others, so only a known word for winning counts.
fn words_of_faulty_win(mark: Player, cases: &[JudgedGame]) -> Option<String> {
    cases.iter().find_map(|case| {
        let Progress::Fails(turn, Fault::ComputerMovesAfterWin | Fault::PlaysOnAfterWin) =
            case.progress
        else {
            return None;
        };
        let transcript = case.transcript;
        if transcript.mark_of(winner(transcript.positions[turn + 1])?) != mark {
            return None;
        }
        let is_new = |line: &&String| {
            let earlier = transcript.replies[..turn].iter().map(|reply| &reply.text);
            transcript.opening.iter().chain(earlier).all(|text| !text.contains(line))
        };
        transcript.replies[turn]
            .text
            .iter()
            .filter(is_new)
            .find(|line| mentions_winning(line))
            .cloned()
    })
}
