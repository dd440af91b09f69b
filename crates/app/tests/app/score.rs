//! Which results count for which score, and when another level is suggested.

use noughts_app::import::OnConflict;
use noughts_app::modes::Command;
use noughts_app::modes::play::Command::{Redo, RetryFrom, Undo};
use noughts_app::record::Opponent;
use noughts_app::session::GameCommand;
use noughts_formats::files::link;
use noughts_game::{Level, Player, Rule, Rules};

use crate::browser::{Browser, play, play_for_both, points};
use crate::{O_LOSES, X_WINS, new_game, seated};

const EASY: Opponent = Opponent::Computer(Level::Easy);
const X_LOSES: &str = "1,1 2,1 1,2 2,2 3,3 2,3";

#[test]
fn a_result_counts_once_whatever_is_opened_or_tried_again() {
    let browser = Browser::default();
    let mut tab = browser.against(Opponent::Local);
    play(&mut tab, X_WINS);
    let last = tab.record().link();
    tab.open_link("#moves=1,1+2,1+1,2", OnConflict::Refuse).unwrap();
    tab.open_link(&last, OnConflict::Refuse).unwrap();
    assert_eq!((points(&tab), browser.games().len()), ([1, 0, 0], 2));

    tab.handle(Command::Play(Undo));
    play(&mut tab, "1,3");
    assert_eq!(points(&tab), [1, 0, 0]);
    tab.handle(Command::Play(RetryFrom(3)));
    play(&mut tab, "1,3 3,3 2,2 3,2 2,3");
    tab.open_file(seated("human", "human", O_LOSES).into());
    tab.open_link("#moves=3,1+2,1+3,2+2,2+3,3", OnConflict::Refuse).unwrap();
    tab.handle_game(new_game(Rules::CLASSIC, Opponent::Computer(Level::Easy), Player::X));
    assert_eq!(points(&tab), [0, 0, 0]);
    // The win was taken back, and O has won the game that was played in its place.
    assert_eq!(points(&browser.against(Opponent::Local)), [0, 0, 1]);
}

#[test]
fn two_on_one_device_take_turns_to_start_and_keep_their_points() {
    let mut tab = Browser::default().against(Opponent::Local);
    for (side, after) in [(Player::X, [1, 0, 0]), (Player::O, [1, 0, 1]), (Player::X, [2, 0, 1])] {
        assert_eq!(tab.record().side(), side);
        play(&mut tab, X_WINS);
        assert_eq!(points(&tab), after);
        tab.handle_game(GameCommand::Rematch);
    }
}

#[test]
fn a_streak_of_three_on_one_board_suggests_the_next_level_or_the_one_below() {
    let browser = Browser::default();
    let finish = |link: &str| {
        let mut tab = browser.tab();
        let seated = link::read(link).unwrap();
        let level = seated.seats.person_against_computer().unwrap().1;
        tab.handle_game(new_game(
            seated.game.start().rules(),
            Opponent::Computer(level),
            Player::X,
        ));
        let moves = Vec::from_iter(seated.game.moves().iter().map(ToString::to_string));
        play_for_both(&mut tab, &moves.join(" "));
        assert!(tab.record().is_over(), "{link}");
        tab.level_suggestion().map(|it| (it.level, it.is_harder))
    };
    let (win, loss) = ("moves=1,1+2,1+1,2+2,2+1,3", "moves=1,1+2,1+1,2+2,2+3,3+2,3");
    let draw = "moves=1,1+2,2+3,3+1,2+3,2+3,1+1,3+2,3+2,1";
    let (up, down) = (Some((Level::Five, true)), Some((Level::Six, false)));
    for (game, moves, expected) in [
        ("o=4", win, None),
        ("o=4", win, None),
        ("o=4", draw, None),
        ("o=4&size=4&win=3", win, None),
        ("o=3", win, None),
        ("o=4", win, up),
        ("o=4", win, None),
        ("o=hard", loss, None),
        ("o=hard", loss, None),
        ("o=hard", loss, down),
        ("o=1", loss, None),
        ("o=1", loss, None),
        ("o=1", loss, None),
    ] {
        assert_eq!(finish(&format!("#{game}&{moves}")), expected, "{game}");
    }
}

#[test]
fn each_board_and_opponent_has_a_score_of_its_own_that_can_be_reset() {
    let browser = Browser::default();
    play(&mut browser.against(Opponent::Local), X_WINS);
    let mut tab = browser.against(EASY);
    play_for_both(&mut tab, X_LOSES);
    assert_eq!(points(&tab), [0, 0, 1]);
    for rules in [Rules::sized(15, 15).unwrap(), Rules::CLASSIC.with_rule(Rule::Misere).unwrap()] {
        let mut other = browser.tab();
        other.handle_game(new_game(rules, EASY, Player::X));
        assert_eq!(points(&other), [0, 0, 0]);
        other.handle_game(GameCommand::ResetScore);
    }
    assert_eq!(points(&browser.against(EASY)), [0, 0, 1]);

    let backup = tab.back_up();
    tab.handle_game(GameCommand::ResetScore);
    tab.restore(&backup).unwrap();
    assert_eq!((points(&browser.reload(&tab)), browser.games().len()), ([0, 0, 0], 2));
    assert_eq!(points(&browser.against(Opponent::Local)), [1, 0, 0]);
}

#[test]
fn an_undone_win_loses_its_point_until_it_is_redone() {
    let mut tab = Browser::default().against(EASY);
    play_for_both(&mut tab, X_WINS);
    tab.handle(Command::Play(Undo));
    assert_eq!(points(&tab), [0, 0, 0]);
    tab.handle(Command::Play(Redo));
    assert_eq!(points(&tab), [1, 0, 0]);
}

#[test]
fn an_undone_loss_stays_and_the_retry_is_a_copy_that_does_not_count() {
    let browser = Browser::default();
    let mut tab = browser.against(EASY);
    play_for_both(&mut tab, X_LOSES);
    tab.handle(Command::Play(Undo));
    assert_eq!(points(&tab), [0, 0, 1]);
    play(&mut tab, "1,3");
    assert_eq!(points(&tab), [0, 0, 1]);
    assert_eq!(browser.games(), ["XX./OOO/..X", "XXX/OO./..."]);
}

#[test]
fn a_position_that_was_set_up_never_counts_not_even_when_played_again() {
    let mut tab = Browser::default().tab();
    tab.open_file(link::read("#start=XX./OO./...&moves=").unwrap().into());
    tab.handle_game(GameCommand::PlayFromHere(Player::X, EASY));
    for _ in 0..2 {
        play(&mut tab, "1,3");
        assert_eq!((tab.record().is_over(), points(&tab)), (true, [0, 0, 0]));
        tab.handle_game(GameCommand::Rematch);
    }
}

#[test]
fn finishing_the_game_of_a_link_earns_no_point() {
    for link in ["#o=best&moves=1,1+2,1+1,2+2,2", "#moves=1,1+2,1+1,2+2,2"] {
        let mut tab = Browser::default().open(link);
        play(&mut tab, "1,3");
        assert_eq!((tab.record().is_over(), points(&tab)), (true, [0, 0, 0]), "{link}");
    }
}
