//! The list of games, as tabs use it.

use noughts_app::library::backup::Restored;
use noughts_app::library::{NextStep, Opponent, Storage};
use noughts_app::modes::play::Command::{Redo, Rematch, RetryFrom, Undo};
use noughts_app::modes::{Command, puzzle};
use noughts_app::remark::{Refusal, Remark};
use noughts_app::setup::Setup;
use noughts_app::sitting::{Arrival, Sitting};
use noughts_app::thinking::{Answer, Finding};
use noughts_game::{Level, Player, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::tabs::{Browser, board, play, points, think};
use crate::{O_LOSES, mark, puzzling, seated};

const X_WINS: &str = "1,1 2,1 1,2 2,2 1,3";

fn against(browser: &Browser, opponent: Opponent) -> Sitting {
    let mut tab = browser.tab();
    tab.start(Setup::new(Rules::CLASSIC, opponent, Player::X));
    tab
}

fn send(from: &mut Sitting, to: &mut Sitting) -> String {
    let link = from.link();
    from.note_sent(&link);
    to.open_link(&link).unwrap();
    link
}

#[test]
fn links_and_files_add_games_in_whichever_tab() {
    let browser = Browser::default();
    let mut first = against(&browser, Opponent::Device);
    play(&mut first, "1,1 1,2");
    let own = first.entry().id.clone();
    play(&mut browser.open("#moves=2,2"), "3,3");
    first.open_link("#moves=3,1").unwrap();
    first.open_game(seated("human", "human", "1,3").into());
    first.resume(&own).unwrap();
    play(&mut first, "2,1");
    assert_eq!(browser.games(), [".../.../X..", ".../.X./..O", "..X/.../...", "XO./X../..."]);
}

#[test]
fn two_tabs_on_one_game_never_write_over_each_other() {
    let browser = Browser::default();
    let mut first = against(&browser, Opponent::Device);
    let mut blank = browser.reload(&first);
    play(&mut first, "1,1");
    let mut second = browser.reload(&first);
    play(&mut first, "2,2");
    play(&mut second, "3,3");
    assert_eq!(board(&second), "X../.O./...");
    play(&mut second, "3,3");
    play(&mut blank, "1,3");
    assert_eq!(browser.games(), ["..X/.../...", "X../.O./..X"]);
}

#[test]
fn whatever_tabs_do_every_finished_game_stays_and_no_point_is_lost() {
    let (mut rng, browser) = (rand_pcg::Pcg64::seed_from_u64(3), Browser::default());
    let mut tabs = [against(&browser, Opponent::Device), against(&browser, Opponent::Friend)];
    let (mut links, mut finished, mut most_points) =
        (vec![String::from("#moves=2,2")], Vec::new(), 0);
    for _ in 0..800 {
        let tab = &mut tabs[rng.random_range(0..2)];
        let cell = tab.session().own_game().game.position().legal_moves().choose(&mut rng);
        match rng.random_range(0..24) {
            0 => drop(tab.open_link(links.choose(&mut rng).unwrap())),
            1 => *tab = browser.reload(tab),
            2..6 => {
                drop(tab.obey(Command::Play(
                    [Undo, Redo, RetryFrom(2)].choose(&mut rng).unwrap().clone(),
                )))
            }
            6 => drop(tab.start(Setup::new(Rules::CLASSIC, Opponent::Device, Player::O))),
            _ => drop(tab.obey(cell.map_or(Command::Play(Rematch), Command::Move))),
        }
        links.push(tab.link());
        if let Some(entry) = tab.library().get(&tab.entry().id).filter(|entry| entry.is_over()) {
            finished.push((entry.id.clone(), entry.game().unwrap()));
        }
        if rng.random_bool(0.05) {
            let total = browser.tab().library().score(Opponent::Device).games();
            assert!(total >= most_points);
            most_points = total;
        }
    }
    let last = browser.tab();
    assert!(finished.len() > 20 && most_points > 15);
    for (id, game) in finished {
        assert_eq!(last.library().get(&id).unwrap().game().unwrap(), game);
    }
}

#[test]
fn a_result_counts_once_whatever_is_opened_or_tried_again() {
    let browser = Browser::default();
    let mut tab = against(&browser, Opponent::Device);
    play(&mut tab, X_WINS);
    let last = tab.link();
    tab.open_link("#moves=1,1+2,1+1,2").unwrap();
    tab.open_link(&last).unwrap();
    assert_eq!((points(&tab), browser.games().len()), ([1, 0, 0], 2));

    tab.obey(Command::Play(Undo));
    play(&mut tab, "1,3");
    tab.obey(Command::Play(RetryFrom(3)));
    play(&mut tab, "1,3 3,3 2,2 3,2 2,3");
    tab.open_game(seated("human", "human", O_LOSES).into());
    tab.open_link("#moves=3,1+2,1+3,2+2,2+3,3").unwrap();
    tab.start(Setup::new(Rules::CLASSIC, Opponent::Computer(Level::Easy), Player::X));
    assert_eq!(points(&tab), [0, 0, 0]);
    assert_eq!(points(&against(&browser, Opponent::Device)), [1, 0, 0]);
}

#[test]
fn two_on_one_device_take_turns_to_start_and_keep_their_points() {
    let mut tab = against(&Browser::default(), Opponent::Device);
    for (side, after) in [(Player::X, [1, 0, 0]), (Player::O, [1, 0, 1]), (Player::X, [2, 0, 1])] {
        assert_eq!(tab.entry().side(), side);
        play(&mut tab, X_WINS);
        assert_eq!(points(&tab), after);
        tab.obey(Command::Play(Rematch));
    }
}

#[test]
fn two_friends_play_one_game_by_links() {
    let (here, there) = (Browser::default(), Browser::default());
    let (mut ann, mut bob) = (against(&here, Opponent::Friend), there.tab());
    assert_eq!(ann.obey(Command::Hint), Some(Remark::Refused(Refusal::NotWithAFriend)));
    play(&mut ann, "3,3");
    ann.obey(Command::Play(Undo));
    play(&mut ann, "1,1");
    assert_eq!(ann.entry().next_step(), Some(NextStep::Invite));
    send(&mut ann, &mut bob);
    assert_eq!((ann.entry().next_step(), bob.entry().side()), (Some(NextStep::Wait), Player::O));
    assert_eq!(ann.obey(mark("3,3")), Some(Remark::Refused(Refusal::FriendsTurn)));
    assert_eq!(ann.obey(Command::Play(Undo)), Some(Remark::Refused(Refusal::NotWithAFriend)));

    let mut links = Vec::new();
    for (o, x) in [("2,1", "1,2"), ("2,2", "1,3")] {
        play(&mut bob, o);
        assert_eq!(bob.entry().next_step(), Some(NextStep::Send));
        send(&mut bob, &mut ann);
        play(&mut ann, x);
        links.push(send(&mut ann, &mut bob));
    }
    assert_eq!(bob.open_link(&links[0]), Ok(Arrival::OldLink));
    bob.open_link(&links[1]).unwrap();
    assert_eq!([points(&ann), points(&bob)], [[1, 0, 0], [0, 0, 1]]);
    assert_eq!([here.games(), there.games()], [["XXX/OO./..."]; 2]);
    assert_eq!([ann.entry().next_step(), bob.entry().next_step()], [None; 2]);
}

#[test]
fn a_link_keeps_the_moves_that_were_undone() {
    for link in ["#moves=1,1", "#moves=1,1+2,2", "#moves=1,1+1,2", "#moves=3,3", "#moves="] {
        let browser = Browser::default();
        let mut tab = browser.open("#moves=1,1+2,2+3,3");
        let id = tab.entry().id.clone();
        for _ in 0..2 {
            tab.obey(Command::Play(Undo));
        }
        tab.open_link(link).unwrap();
        let mut tab = browser.reload(&tab);
        tab.resume(&id).unwrap();
        for _ in 0..2 {
            tab.obey(Command::Play(Redo));
        }
        assert_eq!(board(&tab), "X../.O./..X", "{link}");
    }
}

#[test]
fn what_a_full_storage_refuses_stays_in_the_tab_and_in_its_backup() {
    let browser = Browser::default();
    let mut tab = browser.open("#moves=1,1");
    browser.room.set(Some(0));
    play(&mut tab, "2,2");
    let mut tab = browser.reload(&tab);
    assert!(tab.is_unsaved());
    assert_eq!(board(&tab), "X../.O./...");
    let elsewhere = Browser::default();
    elsewhere.tab().restore(&tab.back_up()).unwrap();
    assert_eq!([browser.games(), elsewhere.games()], [["X../.../..."], ["X../.O./..."]]);
}

#[test]
fn deleting_is_undone_with_the_point() {
    let browser = Browser::default();
    let mut tab = against(&browser, Opponent::Device);
    play(&mut tab, X_WINS);
    tab.delete(&tab.entry().id.clone());
    assert!(browser.games().is_empty() && board(&browser.reload(&tab)) == ".../.../...");
    tab.undelete();
    assert_eq!((browser.games().len(), points(&tab), tab.can_undelete()), (1, [1, 0, 0], false));
}

#[test]
fn a_backup_brings_games_and_progress_and_takes_nothing_away() {
    let (here, there) = (Browser::default(), Browser::default());
    let mut tab = against(&here, Opponent::Device);
    play(&mut tab, X_WINS);
    tab.obey(Command::Puzzle(puzzle::Command::Resume));
    think(&mut tab);
    tab.obey(Command::Move(puzzling(tab.session()).puzzle.unwrap().solution[0]));
    think(&mut tab);
    tab.open_link("#moves=3,3").unwrap();
    let backup = tab.back_up();

    let mut other = there.open("#moves=2,2");
    assert_eq!(other.restore(&backup), Ok(Restored { added: 2, ..Restored::default() }));
    other.obey(Command::Puzzle(puzzle::Command::Resume));
    assert_eq!(puzzling(other.session()).run.solved(), 1);
    other.resume(&tab.entry().id).unwrap();
    play(&mut other, "1,1");
    assert_eq!(other.restore(&backup), Ok(Restored::default()));
    play(&mut tab, "1,2");
    for added in [1, 0] {
        assert_eq!(other.restore(&tab.back_up()).unwrap().added, added);
    }
    assert_eq!(there.games(), [".../.X./...", ".O./.../..X", "O../.../..X", "XXX/OO./..."]);
    assert_eq!(other.library().score(Opponent::Device).x, 1);

    let mut empty = Browser::default().tab();
    assert!(empty.restore(&backup[..99]).is_err() && empty.restore("{\"format\":3}").is_err());
    assert_eq!(
        empty.restore(&backup.replace("3,3", "9,9")),
        Ok(Restored { added: 1, damaged: 1, ..Restored::default() })
    );
}

/// These texts stand for all that is stored in format 2, and must open for good.
#[test]
fn format_2_opens_and_what_is_newer_or_damaged_is_left_alone() {
    let browser = Browser::default();
    let game = r##"{"format":2,"id":"a","changed":5,"link":"#moves=2,2+1,1","undone":1,"turn":"O",
        "opponent":"friend","side":"X","tally":"open","tag":"a","sent":1}"##;
    for (id, text) in [("a", game), ("b", "{\"format\":3}"), ("c", "{")] {
        browser.set(&format!("noughts:game:{id}"), text).unwrap();
    }
    let mut tab = browser.tab();
    tab.resume("a").unwrap();
    assert_eq!(
        (tab.link().as_str(), tab.entry().next_step()),
        ("#game=a&moves=2,2", Some(NextStep::Wait))
    );
    assert_eq!(
        (tab.library().unreadable_count(), browser.get("noughts:game:c")),
        (2, Some("{".into()))
    );
}

#[test]
fn a_run_of_three_on_one_board_suggests_the_next_level_or_the_one_below() {
    let browser = Browser::default();
    let finish = |link: &str| {
        let mut tab = browser.tab();
        let seated = noughts_app::saved::link::read(link).unwrap();
        let level = seated.seats.lone_person().unwrap().1;
        tab.start(Setup::new(seated.game.start().rules(), Opponent::Computer(level), Player::X));
        for (place, cell) in seated.game.moves().iter().enumerate() {
            match tab.session().requests().first().filter(|_| place % 2 == 1) {
                Some(request) => {
                    tab.receive(Finding { ticket: request.ticket, answer: Answer::Move(*cell) })
                }
                None => tab.obey(Command::Move(*cell)),
            };
        }
        assert!(tab.entry().is_over(), "{link}");
        tab.library().suggestion(tab.entry()).map(|it| (it.level, it.is_harder))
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
