//! After a loss: the board that goes back, and what is drawn on it.

use noughts_app::modes::Command;
use noughts_app::remark::{Attempt, Remark};
use noughts_app::sitting::Sitting;
use noughts_app::sketch::Sketch;
use noughts_game::{Outcome, Player};

use crate::tabs::{Browser, board, think};
use crate::{ENGLISH, after, outcome};

const MISSED_BLOCK: &str = "#o=best&moves=1,2+2,2+3,3+2,1+3,2+2,3";
const FORKED: &str = "#x=best&moves=1,1+2,2+3,3+1,3+3,1+2,1+3,2";

fn lost(link: &str) -> Sitting {
    let mut tab = Browser::default().open(link);
    think(&mut tab);
    tab
}

fn drawn(tab: &Sitting) -> String {
    let view = tab.session().view();
    let Sketch { moves, threats } = Sketch::of(&view);
    let moves = moves.iter().map(|(cell, player, role)| format!("{role:?} {player} {cell}"));
    let threats = threats.iter().map(|(player, [from, to])| format!("{player} {from}-{to}"));
    Vec::from_iter(moves.chain(threats).chain(view.caption(ENGLISH.on(view.board.rules()))))
        .join("; ")
}

#[test]
fn the_threat_is_drawn_and_no_cell_is_named() {
    let tab = lost(MISSED_BLOCK);
    assert_eq!(board(&tab), ".X./OO./..X");
    assert_eq!(drawn(&tab), "Mistake X 3,2; Reply O 2,3; O 2,1-2,3; O is about to win. Stop it!");
    assert_eq!(
        drawn(&lost(FORKED)),
        "Mistake O 1,3; Reply X 3,1; X 3,1-1,1; X 3,1-3,3; X is about to make two threats. Stop it!"
    );
}

#[test]
fn just_the_moves_that_do_not_lose_are_right_and_the_game_stays_as_it_ended() {
    let misere = "#rule=misere&o=best&moves=1,1+2,2+1,2+2,1+1,3";
    for (link, winner) in [(MISSED_BLOCK, Player::O), (FORKED, Player::X), (misere, Player::O)] {
        let position = lost(link).session().view().board.position().clone();
        for cell in position.legal_moves() {
            let mut tab = lost(link);
            tab.obey(Command::Move(cell));
            think(&mut tab);
            let is_right = matches!(
                tab.session().view().remark,
                Some(Remark::Rescue(_, Attempt::Held { is_proved: true, .. }))
            );
            assert_eq!(
                is_right,
                outcome(&after(&position, cell)) != Outcome::Win(winner),
                "{cell}"
            );
            assert_eq!(tab.link(), link);
        }
    }
}

#[test]
fn both_players_oldest_marks_fade() {
    let fading = |moves| {
        let tab = Browser::default().open(&format!("#rule=vanishing&moves={moves}"));
        Vec::from_iter(tab.session().view().board.fading_cells().iter().map(ToString::to_string))
    };
    assert!(fading("1,1+2,1+1,2+2,2").is_empty());
    assert_eq!(fading("1,1+2,1+1,2+2,2+3,3"), ["1,1"]);
    assert_eq!(fading("1,1+2,1+1,2+2,2+3,3+3,2+1,3"), ["2,1", "1,2"]);
}
