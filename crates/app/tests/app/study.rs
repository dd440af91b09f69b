//! Study: variations and comments, their way through SGF, the candidates, and setting up.

use noughts_app::library::Opponent;
use noughts_app::modes::{Command, Status, editor, play, study};
use noughts_app::remark::{Refusal, Remark};
use noughts_app::saved::{self, Format, Note, Opened};
use noughts_app::sitting::Sitting;
use noughts_app::thinking::Question;
use noughts_app::variations::{MOST_MOVES, Node, Variations};
use noughts_game::{Engine, Level, Limit, Player, Rules};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::records::as_sgf;
use crate::tabs::{Browser, board, play, points, think};
use crate::{ENGLISH, mark};

fn studying(tab: &Sitting) -> study::Status<'_> {
    let Status::Study(status) = tab.session().view().status else { panic!("another mode is on") };
    status
}

fn ask(tab: &mut Sitting, command: study::Command) -> Option<Remark> {
    tab.obey(Command::Study(command))
}

fn studied(browser: &Browser, link: &str) -> Sitting {
    let mut tab = browser.open(link);
    ask(&mut tab, study::Command::Open);
    tab
}

fn read(record: &str) -> Opened {
    saved::read(record, Default::default()).unwrap()
}

/// Each move with its comment, and its branches in brackets.
fn outline(variations: &Variations, node: Node) -> String {
    let next = variations.next(node);
    let branch = |&(cell, node)| {
        let moves = format!("{cell}{}", outline(variations, node));
        if next.len() > 1 { format!(" ({moves})") } else { format!(" {moves}") }
    };
    let comment = Some(variations.comment(node)).filter(|it| !it.is_empty());
    comment.map(|it| format!("<{it}>")).into_iter().chain(next.iter().map(branch)).collect()
}

fn tree(tab: &Sitting) -> String {
    outline(studying(tab).variations, Node::START)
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
    think(&mut tab);
    let answer = tab.session().own_game().game.moves()[3];
    ask(&mut tab, study::Command::Show(1));
    assert_eq!(tree(&tab), format!(" 1,1 (2,2 3,3 {answer}) (1,2 2,2<X wins>)"));
    assert_eq!(
        ask(&mut tab, study::Command::Remove),
        Some(Remark::Refused(Refusal::NothingToUndo))
    );
    tab.obey(mark("1,2"));
    ask(&mut tab, study::Command::Remove);
    assert_eq!(tree(&studied(&browser, &tab.link())), format!(" 1,1 2,2 3,3 {answer}"));
}

#[test]
fn two_tabs_and_a_backup_lose_no_variation() {
    let (browser, other) = (Browser::default(), Browser::default());
    let mut first = studied(&browser, "#moves=1,1");
    other.tab().restore(&first.back_up()).unwrap();
    let (mut second, mut far) = (studied(&browser, "#moves=1,1"), studied(&other, "#moves=1,1"));
    for (tab, cell) in [(&mut first, "2,2"), (&mut second, "3,3"), (&mut far, "1,2")] {
        tab.obey(mark(cell));
    }
    assert_eq!(first.restore(&far.back_up()).unwrap().added, 1);
    assert_eq!(first.restore(&far.back_up()).unwrap().added, 0);
    assert_eq!(tree(&studied(&browser, "#moves=1,1")), " 1,1 (2,2) (3,3) (1,2)");
}

#[test]
fn a_record_brings_its_variations_and_comments() {
    let opened = read(
        "(;SZ[3]C[a \\] and a \\\\, on one\\\n line];C[first]B[aa]W[bb]C[centre]\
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
            let cell = tab.session().view().board.position().legal_moves().choose(&mut rng);
            let comment = ["", "a]b\\", "blåbær (;)", "two\nlines"][rng.random_range(0..4)];
            tab.obey(match (rng.random_range(0..6), cell) {
                (0, _) => Command::Study(study::Command::Comment(comment.into())),
                (1..4, Some(cell)) => Command::Move(cell),
                _ => {
                    Command::Study(study::Command::Go(studying(&tab).back().unwrap_or(Node::START)))
                }
            });
        }
        let game = &tab.session().own_game().game;
        let opened = read(&tab.entry().export(Format::Sgf).unwrap());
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
    assert!(matches!(opened.notes[..], [Note::Variations { cut_short: 1.., .. }]));
    let written = as_sgf(&opened);
    assert_eq!(written.matches("\n;").count(), MOST_MOVES);
}

#[test]
fn it_opens_at_the_decisive_move_and_steps_from_mistake_to_mistake() {
    let mut tab = studied(&Browser::default(), "#moves=1,1+1,2+2,2+3,3+1,3+2,1+3,1");
    think(&mut tab);
    let mut stops = vec![studying(&tab).depth];
    for _ in 0..3 {
        let next = studying(&tab).next_mistake().unwrap();
        ask(&mut tab, study::Command::Go(next));
        stops.push(studying(&tab).depth);
    }
    assert_eq!(stops, [6, 2, 5, 6]);
}

#[test]
fn three_candidates_are_sought_ever_longer_and_only_for_the_board_that_is_shown() {
    let mut tab = studied(&Browser::default(), "#size=15&moves=8,8+7,7");
    let mut looks = Vec::new();
    while looks.len() < 3 {
        let request = tab.session().requests()[0].clone();
        if let Question::Candidates(earlier) = request.question {
            looks.push((earlier, request.is_spare));
        }
        tab.receive(
            request.answer(&mut Engine::new(), &Limit::none().with_positions(2_000)).unwrap(),
        );
    }
    assert_eq!(
        (looks, studying(&tab).candidates.len()),
        (vec![(0, false), (1, true), (2, true)], 3)
    );
    let late =
        tab.session().requests()[0].answer(&mut Engine::new(), &Limit::none().with_positions(99));
    ask(&mut tab, study::Command::Show(1));
    tab.receive(late.unwrap());
    assert!(studying(&tab).candidates.is_empty());
}

#[test]
fn playing_from_here_is_another_game_that_does_not_count() {
    let browser = Browser::default();
    let mut tab = studied(&browser, "#moves=1,1+2,1+3,3");
    ask(&mut tab, study::Command::Show(2));
    play(&mut tab, "1,2 2,2");
    tab.play_from_here(Player::X, Opponent::Computer(Level::Best));
    play(&mut tab, "1,3");
    assert_eq!(browser.games(), ["X../O../..X", "XXX/OO./..."]);
    assert_eq!(points(&tab), [0, 0, 0]);
}

#[test]
fn a_game_with_a_friend_cannot_be_studied_while_it_goes_on() {
    let mut tab = Browser::default().open("#game=a&moves=2,2");
    tab.obey(Command::Editor(editor::Command::Open(Rules::CLASSIC)));
    assert_eq!(ask(&mut tab, study::Command::Open), Some(Remark::Refused(Refusal::NotWithAFriend)));
    tab.obey(Command::Play(play::Command::Resume));
    assert_eq!(board(&tab), ".../.X./...");
}

#[test]
fn a_position_is_set_up_by_tapping_and_an_impossible_one_is_explained() {
    let mut tab = Browser::default().tab();
    let tap = |tab: &mut Sitting, cells| {
        play(tab, cells);
        let Status::Editor(editor) = tab.session().view().status else {
            panic!("another mode is on")
        };
        editor
            .position
            .as_ref()
            .map_or(editor.sentence(ENGLISH.on(Rules::CLASSIC)), ToString::to_string)
    };
    tab.obey(Command::Editor(editor::Command::Open(Rules::CLASSIC)));
    assert_eq!(tap(&mut tab, "1,1 2,2 3,3"), "X../.O./..X");
    assert!(tap(&mut tab, "2,2").contains("too many marks of X"));
    tab.obey(Command::Editor(editor::Command::Pen(Some(Player::O))));
    assert_eq!(tap(&mut tab, "1,2 1,3"), "XOO/.../..X");
}
