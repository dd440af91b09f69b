//! Turns a piped game into a transcript, and has the judge apply the rules to it.

use std::slice;

use noughts_game::{Outcome, Player};

use super::screens::{self, Screens, named_players};
use crate::exercise::Exercise;
use crate::fault::Fault;
use crate::games::script::Script;
use crate::grid::Grid;
use crate::judge::announcement::Announcement;
use crate::judge::baseline::Baseline;
use crate::judge::progress::{self, Progress};
use crate::judge::transcript::{GameKind, Transcript};
use crate::sandbox::Ending;

/// Whether a piped game keeps the rules, in whatever frame and words.
#[derive(Clone, Copy)]
pub enum RuleCheck {
    Kept,
    /// The game goes wrong after `step` lines of input. The fault is given if it is known.
    Broken {
        step: usize,
        fault: Option<Fault>,
    },
    NoBoard,
}

/// Whether Java or Python has reported that a program read past the end of its input.
pub fn ran_out_of_input(stderr: &str) -> bool {
    stderr.contains("NoSuchElementException") || stderr.contains("EOFError")
}

pub fn check(
    exercise: &Exercise,
    script: &Script,
    output: &str,
    ending: Ending,
    stderr: &str,
) -> RuleCheck {
    let Some(Screens { mut complete, rest, has_prompt }) = screens::split(output, exercise) else {
        return RuleCheck::NoBoard;
    };
    let wants_more_input = rest.text.is_empty() && ran_out_of_input(stderr);
    if has_prompt {
        complete.push(rest);
    } else if let Some(last) = complete.last_mut() {
        last.text.extend(rest.text);
    }
    if let Some(last) = complete.last_mut().filter(|_| has_prompt || !wants_more_input) {
        last.ending = Some(ending);
        last.has_crashed = matches!(ending, Ending::Crashed(_) | Ending::Exited(1..));
    }
    // Whatever follows a prompt that got no line is only the program's reaction to the end of input.
    complete.truncate(script.last_step() + 1);
    let opening = complete.remove(0);
    if !opening.boards.contains(&Grid::default()) {
        return RuleCheck::Broken { step: 0, fault: None };
    } else if opening.prompted == Some(Player::O) {
        return RuleCheck::Broken { step: 0, fault: Some(Fault::WrongTurn) };
    } else if complete.is_empty() {
        let result = opening.text.iter().find(|line| screens::is_result(line, exercise));
        let fault =
            result.and_then(|line| announcement(&[line], None, exercise).fault(Grid::default()));
        return RuleCheck::Broken { step: 0, fault: fault.or(Some(Fault::OutputEnds)) };
    }

    let moves = script.moves();
    let transcript =
        Transcript::new(GameKind::Prescribed, moves, moves.into(), vec![opening.text], complete);
    let baseline = Baseline::of(slice::from_ref(&transcript), &exercise.marks.names);
    let (turn, fault) = match progress::follow(&transcript, &baseline) {
        Progress::Ends(turn, _) => {
            let outcome = script.positions()[turn + 1].outcome();
            let words = baseline.new_lines(&transcript.replies[turn]);
            let announcement = announcement(&words, outcome, exercise);
            let fault = announcement.fault(transcript.positions[turn + 1]);
            if fault.is_none() && outcome.is_some() && announcement != Announcement::Unknown {
                return RuleCheck::Kept;
            }
            // Without a prompt, a result that comes too soon looks like a last board left out.
            (turn, fault.filter(|_| has_prompt || outcome.is_some()))
        }
        Progress::Fails(turn, fault) => (turn, Some(fault)),
        Progress::Unclear(turn) => (turn, None),
        Progress::Unfinished => (transcript.replies.len(), None),
    };
    RuleCheck::Broken { step: script.last_step().min(turn + 1), fault }
}

fn announcement(words: &[&str], expected: Option<Outcome>, exercise: &Exercise) -> Announcement {
    let named = named_players(words, &exercise.marks);
    Announcement::of_one_game(words, &named, &exercise.texts.draw, expected)
}

#[test]
fn the_rules_are_judged_in_any_frame_and_words() {
    use crate::games::position::cell_at;

    let exercise = crate::exercise::catalogue::dutch();
    let script = Script::new([0, 0, 3, 1, 4, 2].map(cell_at));
    let judged = |output: &str| match check(exercise, &script, output, Ending::Exited(0), "") {
        RuleCheck::Kept => None,
        RuleCheck::Broken { step, fault } => Some((step, fault)),
        RuleCheck::NoBoard => panic!("no board in {output}"),
    };
    let boards = [
        ".../.../...",
        "X../.../...",
        "X../.../...",
        "X../O../...",
        "XX./O../...",
        "XX./OO./...",
        "XXX/OO./...",
    ];
    let boards = boards.map(|board| {
        board
            .chars()
            .map(|sign| if sign == '/' { "\n".into() } else { format!("{sign} ") })
            .collect::<String>()
            + "\n"
    });
    let prompts = ["X", "O", "O", "X", "O", "X"].map(|mark| format!("Your move, {mark}\n"));
    let steps = || boards.iter().zip(&prompts);
    let prompt_last: String = steps().map(|(board, prompt)| format!("{board}{prompt}")).collect();
    let prompt_first: String = steps().map(|(board, prompt)| format!("{prompt}{board}")).collect();
    for game in [&prompt_last, &prompt_first] {
        let last = &boards[6];
        assert_eq!(judged(&format!("{game}{last}X wins")), None);
        assert_eq!(judged(&format!("{game}X wins\n{last}")), None);
        assert_eq!(judged(&format!("{game}{last}O wins")), Some((6, Some(Fault::WrongWinner))));
        assert_eq!(judged(&format!("{game}{last}A draw")), Some((6, Some(Fault::WinCalledDraw))));
    }
    assert_eq!(judged(&format!("{prompt_last}X wins")), Some((6, Some(Fault::NoLastBoard))));
    assert_eq!(
        judged(&format!("{prompt_last}{}Your move, O", boards[6])),
        Some((6, Some(Fault::MissedWin)))
    );
}
