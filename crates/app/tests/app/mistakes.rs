//! The player's own mistakes as challenges: which are posed, and what is drawn for them.

use noughts_app::annotations::Annotations;
use noughts_app::message::{ChallengeEvent, Message, Refusal};
use noughts_app::modes::challenge::Command::{MistakeInCurrentGame, Next, PastMistakes};
use noughts_app::modes::{Command, study};
use noughts_app::record::Opponent;
use noughts_app::search::Search;
use noughts_app::session::{GameCommand, Session};
use noughts_formats::files;
use noughts_game::{Engine, Level, Limit, Outcome, Player, solver};

use crate::browser::{Browser, board, play, play_for_both, think};
use crate::{ENGLISH, after, last_event, outcome, study_status, think_within};

const MISSED_BLOCK: &str = "#o=best&moves=1,2+2,2+3,3+2,1+3,2+2,3";
const FORKED: &str = "#x=best&moves=1,1+2,2+3,3+1,3+3,1+2,1+3,2";

fn lost(link: &str) -> Session {
    let mut tab = Browser::default().open(link);
    think(&mut tab);
    tab.handle(Command::Challenge(MistakeInCurrentGame));
    think(&mut tab);
    tab
}

fn drawn(tab: &Session) -> String {
    let view = tab.view();
    let Annotations { moves, threats, assumed_move } = Annotations::of(&view);
    let moves = moves.iter().map(|(cell, player, role)| format!("{role:?} {player} {cell}"));
    let threats = threats.iter().map(|(player, [from, to])| format!("{player} {from}-{to}"));
    let assumed = assumed_move.map(|(player, cell)| format!("After {player} {cell}"));
    Vec::from_iter(
        assumed
            .into_iter()
            .chain(moves)
            .chain(threats)
            .chain(ENGLISH.on(view.board.rules()).caption(&view)),
    )
    .join("; ")
}

#[test]
fn a_mistake_is_shown_one_thing_at_a_time_and_no_cell_is_named() {
    let steps = |link| {
        let mut tab = lost(link);
        [(); 3].map(|()| {
            let step = drawn(&tab);
            tab.handle(Command::Challenge(Next));
            step
        })
    };
    assert_eq!(board(&lost(MISSED_BLOCK)), ".X./OO./..X");
    assert_eq!(
        steps(MISSED_BLOCK),
        [
            "Mistake X 3,2; You played here.",
            "After X 3,2; Reply O 2,3; O 2,1-2,3; Then O wins here.",
            "O 2,1-2,3; O is about to win. Stop it!",
        ]
    );
    assert_eq!(
        steps(FORKED),
        [
            "Mistake O 1,3; You played here.",
            "After O 1,3; Reply X 3,1; X 3,1-1,1; X 3,1-3,3; Then X makes two threats here.",
            "X 3,1-1,1; X 3,1-3,3; X is about to make two threats. Stop it!",
        ]
    );
}

#[test]
fn just_the_moves_that_do_not_lose_are_right_and_the_game_stays_as_it_ended() {
    let misere = "#rule=misere&o=best&moves=1,1+2,2+1,2+2,1+1,3";
    for (link, winner) in [(MISSED_BLOCK, Player::O), (FORKED, Player::X), (misere, Player::O)] {
        let position = lost(link).view().board.position().clone();
        for cell in position.legal_moves() {
            let mut tab = lost(link);
            tab.handle(Command::Move(cell));
            think(&mut tab);
            let is_right = matches!(last_event(&tab), ChallengeEvent::Solved(it) if it.is_proved);
            assert_eq!(
                is_right,
                outcome(&after(&position, cell)) != Outcome::Win(winner),
                "{cell}"
            );
            assert_eq!(tab.record().link(), link);
        }
    }
}

#[test]
fn both_players_oldest_marks_fade() {
    let fading = |moves| {
        let tab = Browser::default().open(&format!("#rule=vanishing&moves={moves}"));
        Vec::from_iter(tab.view().board.fading_cells().iter().map(ToString::to_string))
    };
    assert!(fading("1,1+2,1+1,2+2,2").is_empty());
    assert_eq!(fading("1,1+2,1+1,2+2,2+3,3"), ["1,1"]);
    assert_eq!(fading("1,1+2,1+1,2+2,2+3,3+3,2+1,3"), ["2,1", "1,2"]);
}

fn try_move(tab: &mut Session, cell: &str) -> ChallengeEvent {
    play(tab, cell);
    think(tab);
    last_event(tab)
}

#[test]
fn a_lost_position_comes_back_until_it_is_solved_without_a_hint() {
    let browser = Browser::default();
    browser.open("#x=best&moves=1,1+1,2+2,2+3,3+3,1+2,1+1,3");
    browser.open("#o=best&moves=1,1+2,1+1,2+2,2+1,3");
    browser.open("#o=best&moves=1,2+2,2+3,3+2,1+3,2+2,3");
    let mut tab = browser.open("#o=best&moves=2,2+1,1");
    let pose = |tab: &mut Session| {
        let is_posing = tab.view().challenge().is_some();
        tab.handle(Command::Challenge(if is_posing { Next } else { PastMistakes }));
        think(tab);
        board(tab)
    };
    assert_eq!((tab.mistakes_left(), pose(&mut tab)), (2, ".X./OO./..X".into()));
    tab.handle(Command::Hint);
    assert!(matches!(try_move(&mut tab, "2,3"), ChallengeEvent::Solved(_)));
    assert_eq!((tab.mistakes_left(), pose(&mut tab)), (2, "X../.../...".into()));
    assert!(matches!(try_move(&mut tab, "3,3"), ChallengeEvent::Wrong(..)));
    try_move(&mut tab, "2,2");

    let mut tab = browser.reload(&tab);
    assert_eq!((board(&tab), tab.mistakes_left()), ("O../.X./...".into(), 1));
    pose(&mut tab);
    try_move(&mut tab, "2,3");
    assert_eq!(
        tab.handle(Command::Challenge(PastMistakes)),
        Some(Message::Refused(Refusal::NoMistakes))
    );
}

#[test]
fn a_wrong_try_corrects_nothing() {
    let mut tab = Browser::default().open(MISSED_BLOCK);
    tab.handle(Command::Challenge(PastMistakes));
    think(&mut tab);
    assert!(matches!(try_move(&mut tab, "1,1"), ChallengeEvent::Wrong(..)));
    assert_eq!(tab.mistakes_left(), 1);
}

#[test]
fn nothing_is_posed_if_no_move_was_better() {
    // X has two threats from the start.
    let link = "#x=best&start=X.O/.O./X.X&moves=2,1+3,2";
    for command in [MistakeInCurrentGame, PastMistakes] {
        let mut tab = Browser::default().open(link);
        tab.handle(Command::Challenge(command));
        think(&mut tab);
        let view = tab.view();
        assert_eq!(view.message, Some(&Message::Refused(Refusal::NoBetterMove)));
        assert!(!view.board.awaits_a_move);
    }
}

#[test]
fn the_player_is_not_blamed_for_a_move_of_a_record() {
    for command in [MistakeInCurrentGame, PastMistakes] {
        // The record's O has lost with 1,2.
        let mut tab = Browser::default().tab();
        tab.open_file(files::read("(;SZ[3];B[aa];W[ba];B[bb])", Default::default()).unwrap());
        tab.handle_game(GameCommand::PlayFromHere(Player::O, Opponent::Computer(Level::Best)));
        play_for_both(&mut tab, "3,3 3,1 2,1 1,3");
        think(&mut tab);
        assert_eq!(tab.view().message, Some(&Message::Loss(None, None)));
        tab.handle(Command::Challenge(command));
        think(&mut tab);
        assert_eq!(tab.view().message, Some(&Message::Refused(Refusal::NoBetterMove)));
    }
}

#[test]
fn a_move_that_replaces_one_of_a_record_is_the_players_own() {
    let mut tab = Browser::default().tab();
    tab.open_file(files::read("(;SZ[3];B[aa];W[bb];B[cc])", Default::default()).unwrap());
    tab.handle_game(GameCommand::PlayFromHere(Player::O, Opponent::Computer(Level::Best)));
    tab.handle(Command::Play(noughts_app::modes::play::Command::Undo));
    play_for_both(&mut tab, "1,2 2,2 3,3 3,1 2,1 1,3");
    tab.handle(Command::Challenge(PastMistakes));
    think(&mut tab);
    assert_eq!((board(&tab), last_event(&tab)), ("X../.../...".into(), ChallengeEvent::Posed));
}

/// X is lost long before the end, and every move in the last positions loses.
const LONG_LOSS: &str = "#size=15x15&o=best&moves=8,8+7,9+6,9+6,8+5,7+7,7+7,8+5,9+4,10+8,7+8,6+10,9\
    +9,8+10,7+9,7+10,8+10,10+10,5+10,6+9,6+11,4+11,5+8,5+12,7+11,8+13,5+12,5+11,7+12,6+13,8+11,6\
    +13,7+14,7+13,6+13,9";

/// How many positions each search on the large board gets.
const POSITIONS: u64 = 20_000;

/// The engine makes the rest of the moves for both sides.
fn long_loss() -> Session {
    let mut tab = Browser::default().open(LONG_LOSS);
    think_within(&mut tab, POSITIONS);
    while !tab.record().is_over() {
        let limit = Limit::none().with_positions(POSITIONS).with_threads(1);
        let position = tab.record().game.position();
        let cell = Level::Best.choose_with(&mut Engine::new(), position, 1, &limit).unwrap();
        tab.handle(Command::Move(cell));
        think_within(&mut tab, POSITIONS);
    }
    assert_eq!(tab.record().outcome(), Some(Outcome::Win(Player::O)));
    tab
}

#[test]
fn on_a_large_board_the_posed_answer_survives_a_deeper_search() {
    let mut tab = long_loss();
    for command in [MistakeInCurrentGame, PastMistakes] {
        tab.handle(Command::Challenge(command));
        think_within(&mut tab, 3 * POSITIONS);
        tab.handle(Command::Hint);
        let ChallengeEvent::Hint(answer) = last_event(&tab) else { panic!("there is no hint") };
        let position = after(tab.view().board.position(), answer);
        let limit = Limit::none().with_positions(10 * POSITIONS).with_threads(1);
        let proved = solver::solve(&position, &limit).map(|solution| solution.value.outcome());
        assert_ne!(proved, Some(Outcome::Win(Player::O)), "{answer}");
        tab.handle(Command::Move(answer));
        assert!(matches!(last_event(&tab), ChallengeEvent::Solved(_)));
    }
}

#[test]
fn study_shows_no_estimate_for_a_position_that_is_proved_lost() {
    let mut tab = long_loss();
    tab.handle(Command::Study(study::Command::Open));
    // The candidates get less time than the review has had, and so prove less.
    think_within(&mut tab, 100);
    let status = study_status(&tab);
    let (first_lost, move_count) = (status.decisive().unwrap() + 1, status.move_count);
    for index in first_lost..move_count {
        tab.handle(Command::Study(study::Command::Show(index)));
        think_within(&mut tab, 100);
        let best = study_status(&tab).candidates[0].value.map(|value| value.outcome());
        assert_eq!(best, Some(Outcome::Win(Player::O)), "after {index} moves");
    }
}

#[test]
fn what_went_wrong_is_the_decisive_move_or_else_names_it() {
    // X has played in the corners, and was far behind before a review without time proves the loss.
    let far_behind = "#size=15&o=best&moves=8,8+8,9+1,1+9,9+1,15+10,9+15,1+11,9+12,9+7,9";
    for (link, is_earlier) in [(MISSED_BLOCK, false), (far_behind, true)] {
        // The player asks before the review has searched anything.
        let mut tab = Browser::default().open(link);
        tab.handle(Command::Challenge(MistakeInCurrentGame));
        while let Some(request) = tab.requests().first() {
            let positions = if matches!(request.search, Search::Review(_)) { 0 } else { 5_000 };
            let limit = Limit::none().with_positions(positions);
            tab.receive(request.run(&mut Engine::new(), &limit).unwrap());
        }
        let view = tab.view();
        let shown = view.game.moves().len();
        let caption = ENGLISH.on(view.board.rules()).caption(&view).unwrap();

        tab.handle(Command::Study(study::Command::Open));
        let decisive = study_status(&tab).decisive().unwrap();
        if is_earlier {
            assert!(shown < decisive);
            let number = decisive + 1;
            assert_eq!(caption, format!("You played here. By move {number} the game was lost."));
        } else {
            assert_eq!((shown, &*caption), (decisive, "You played here."));
        }
    }
}
