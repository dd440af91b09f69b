//! Study: variations and comments, their way through SGF, the candidates, and setting up.

use noughts_app::message::{Message, Refusal};
use noughts_app::modes::{Command, Status, editor, play, study};
use noughts_app::record::{NotAllowed, Opponent};
use noughts_app::search::Search;
use noughts_app::session::{GameCommand, Session};
use noughts_formats::files::{self, Format, GameFile, Note};
use noughts_formats::variations::{MAX_MOVES, Node};
use noughts_game::{Engine, Level, Limit, Player, Rules};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::browser::{Browser, board, outline, play, points, think};
use crate::{ENGLISH, move_to, study_status};

fn ask(tab: &mut Session, command: study::Command) -> Option<Message> {
    tab.handle(Command::Study(command))
}

fn studied(browser: &Browser, link: &str) -> Session {
    let mut tab = browser.open(link);
    ask(&mut tab, study::Command::Open);
    tab
}

fn read(record: &str) -> GameFile {
    files::read(record, Default::default()).unwrap()
}

fn tree(tab: &Session) -> String {
    outline(study_status(tab).variations, Node::START)
}

#[test]
fn a_variation_leaves_the_game_alone_and_is_kept() {
    let browser = Browser::default();
    let mut tab = studied(&browser, "#o=best&moves=1,1+2,2+3,3");
    ask(&mut tab, study::Command::Show(1));
    play(&mut tab, "1,2 2,2");
    ask(&mut tab, study::Command::Comment("X wins".into()));
    think(&mut tab);
    assert_eq!((board(&tab), browser.games()), ("XO./.X./...".into(), vec!["X../.O./..X".into()]));

    // The game goes on beside it.
    let mut tab = browser.reload(&tab);
    tab.handle(Command::Play(play::Command::Resume));
    think(&mut tab);
    let answer = tab.record().game.moves()[3];
    ask(&mut tab, study::Command::Show(1));
    assert_eq!(tree(&tab), format!(" 1,1 (2,2 3,3 {answer}) (1,2 2,2<X wins>)"));
    assert_eq!(
        ask(&mut tab, study::Command::DeleteVariation),
        Some(Message::Refused(Refusal::NothingToUndo))
    );
    tab.handle(move_to("1,2"));
    ask(&mut tab, study::Command::DeleteVariation);
    assert_eq!(tree(&studied(&browser, &tab.record().link())), format!(" 1,1 2,2 3,3 {answer}"));
}

#[test]
fn two_tabs_and_a_backup_lose_no_variation() {
    let (browser, other) = (Browser::default(), Browser::default());
    let mut first = studied(&browser, "#moves=1,1");
    other.tab().restore(&first.back_up()).unwrap();
    let (mut second, mut far) = (studied(&browser, "#moves=1,1"), studied(&other, "#moves=1,1"));
    for (tab, cell) in [(&mut first, "2,2"), (&mut second, "3,3"), (&mut far, "1,2")] {
        tab.handle(move_to(cell));
    }
    assert_eq!(first.restore(&far.back_up()).unwrap().added, 1);
    assert_eq!(first.restore(&far.back_up()).unwrap().added, 0);
    assert_eq!(tree(&studied(&browser, "#moves=1,1")), " 1,1 (2,2) (3,3) (1,2)");
}

#[test]
fn a_record_brings_its_variations_and_comments() {
    let opened = read(
        "(;SZ[3]RU[0]C[a \\] and a \\\\, on one\\\n line];C[first]B[aa]W[bb]C[centre]\
         (;B[cc](;W[ba])(;W[aa];B[ab]))(;B[ab];C[after])(;AB[ca];B[cb])(;W[ca]))",
    );
    assert_eq!(
        outline(&opened.variations, Node::START),
        r"<a ] and a \, on one line> 1,1<first> 2,2<centre> (3,3 1,2) (2,1<after>)"
    );
    assert_eq!(opened.notes, [Note::Variations { count: 4, cut_short: 3 }]);
}

#[test]
fn any_study_goes_out_to_sgf_and_back_in() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    for link in ["#moves=1,1+2,2", "#size=4&rule=misere&moves=1,1", "#rule=vanishing&moves=2,2"] {
        let mut tab = studied(&Browser::default(), link);
        for _ in 0..200 {
            let cell = tab.view().board.position().legal_moves().choose(&mut rng);
            let comment = ["", "a]b\\", "blåbær (;)", "two\nlines"][rng.random_range(0..4)];
            tab.handle(match (rng.random_range(0..6), cell) {
                (0, _) => Command::Study(study::Command::Comment(comment.into())),
                (1..4, Some(cell)) => Command::Move(cell),
                _ => Command::Study(study::Command::Go(
                    study_status(&tab).previous().unwrap_or(Node::START),
                )),
            });
        }
        let game = &tab.record().game;
        let opened = read(&Format::Sgf.write(&tab.record().to_file()).unwrap());
        assert_eq!(
            (&opened.seated.game, outline(&opened.variations, Node::START)),
            (game, tree(&tab))
        );
    }
}

#[test]
fn a_huge_tree_is_cut_short_and_says_so() {
    let points = |row| (b'a'..b'p').map(move |column| format!("[{}{row}]", char::from(column)));
    let tail: String = points('h')
        .zip(["B", "W"].iter().cycle())
        .map(|(at, side)| format!(";{side}{at}"))
        .collect();
    let mut record = String::from("(;SZ[15]");
    for (first, second, third) in points('a').flat_map(|a| {
        points('b').flat_map(move |b| {
            let a = a.clone();
            points('c').map(move |c| (a.clone(), b.clone(), c))
        })
    }) {
        record += &format!("(;B{first};W{second};B{third};W[ad];B[ae];W[af]{tail})");
    }
    let opened = read(&(record + ")"));
    assert!(matches!(opened.notes[..], [.., Note::Variations { cut_short: 1.., .. }]));
    let written = Format::Sgf.write(&opened).unwrap();
    assert_eq!(written.matches("\n;").count(), MAX_MOVES);
}

#[test]
fn it_opens_at_the_decisive_move_and_steps_from_mistake_to_mistake() {
    let mut tab = studied(&Browser::default(), "#moves=1,1+1,2+2,2+3,3+1,3+2,1+3,1");
    think(&mut tab);
    let mut stops = vec![study_status(&tab).depth];
    for _ in 0..3 {
        let next = study_status(&tab).next_mistake().unwrap();
        ask(&mut tab, study::Command::Go(next));
        stops.push(study_status(&tab).depth);
    }
    assert_eq!(stops, [6, 2, 5, 6]);
}

#[test]
fn three_candidates_are_sought_ever_longer_and_only_for_the_board_that_is_shown() {
    let mut tab = studied(&Browser::default(), "#size=15&moves=8,8+7,7");
    let mut rounds = Vec::new();
    while rounds.len() < 3 {
        let request = tab.requests()[0].clone();
        if let Search::Candidates { round } = request.search {
            rounds.push((round, request.is_background));
        }
        tab.receive(request.run(&mut Engine::new(), &Limit::none().with_positions(2_000)).unwrap());
    }
    assert_eq!(
        (rounds, study_status(&tab).candidates.len()),
        (vec![(0, false), (1, true), (2, true)], 3)
    );
    let late = tab.requests()[0].run(&mut Engine::new(), &Limit::none().with_positions(99));
    ask(&mut tab, study::Command::Show(1));
    tab.receive(late.unwrap());
    assert!(study_status(&tab).candidates.is_empty());
}

#[test]
fn playing_from_here_is_another_game_that_does_not_count() {
    let browser = Browser::default();
    let mut tab = studied(&browser, "#moves=1,1+2,1+3,3");
    ask(&mut tab, study::Command::Show(2));
    play(&mut tab, "1,2 2,2");
    tab.handle_game(GameCommand::PlayFromHere(Player::X, Opponent::Computer(Level::Best)));
    play(&mut tab, "1,3");
    assert_eq!(browser.games(), ["X../O../..X", "XXX/OO./..."]);
    assert_eq!(points(&tab), [0, 0, 0]);
}

#[test]
fn a_game_with_a_friend_cannot_be_studied_while_it_goes_on() {
    let mut tab = Browser::default().open("#game=a&moves=2,2");
    tab.handle(Command::Editor(editor::Command::Open(Rules::CLASSIC)));
    assert_eq!(
        ask(&mut tab, study::Command::Open),
        Some(Message::Refused(NotAllowed::UnfairToFriend.into()))
    );
    tab.handle(Command::Play(play::Command::Resume));
    assert_eq!(board(&tab), ".../.X./...");
}

#[test]
fn a_position_is_set_up_by_tapping_and_an_impossible_one_is_explained() {
    let mut tab = Browser::default().tab();
    let tap = |tab: &mut Session, cells| {
        play(tab, cells);
        let Status::Editor(editor) = tab.view().status else { panic!("another mode is on") };
        editor
            .position
            .as_ref()
            .map_or(ENGLISH.on(Rules::CLASSIC).editor_sentence(&editor), ToString::to_string)
    };
    tab.handle(Command::Editor(editor::Command::Open(Rules::CLASSIC)));
    assert_eq!(tap(&mut tab, "1,1 2,2 3,3"), "X../.O./..X");
    assert!(tap(&mut tab, "2,2").contains("too many marks of X"));
    tab.handle(Command::Editor(editor::Command::FixMark(Some(Player::O))));
    assert_eq!(tap(&mut tab, "1,2 1,3"), "XOO/.../..X");
}

#[test]
fn deleting_a_variation_can_be_undone() {
    let browser = Browser::default();
    let mut tab = studied(&browser, "#moves=1,1");
    play(&mut tab, "2,2");
    let first = study_status(&tab).node;
    play(&mut tab, "3,3");
    ask(&mut tab, study::Command::Comment("mine".into()));
    ask(&mut tab, study::Command::Go(first));
    ask(&mut tab, study::Command::DeleteVariation);
    assert_eq!(tree(&browser.reload(&tab)), " 1,1");
    assert!(study_status(&tab).can_undo_deletion);
    ask(&mut tab, study::Command::UndoDeletion);
    assert_eq!(tree(&browser.reload(&tab)), " 1,1 2,2 3,3<mine>");
}
