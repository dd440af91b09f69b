//! Rules of thumb, analysis, reviews of whole games, and the lines behind them.

use std::collections::HashSet;

use noughts_app::message::{Message, Refusal};
use noughts_app::modes::{Command, play, study};
use noughts_app::session::Session;
use noughts_app::text::Locale;
use noughts_app::view::LineStatus;
use noughts_game::coach::Flag;
use noughts_game::coach::analysis::best_moves;
use noughts_game::coach::rule_of_thumb::{self, RuleOfThumb};
use noughts_game::coach::{GameReview, losing_move};
use noughts_game::{Engine, Game, Limit, Outcome, Player, Position, Rule, Rules, solver};
use noughts_i18n::Lang;

use crate::{ENGLISH, O_LOSES, after, large_game, move_to, outcome, session, study_status};

#[test]
fn whoever_follows_a_rule_of_thumb_does_not_lose_and_every_losing_move_breaks_one() {
    let (mut waiting, mut seen) = (vec![Position::new(Rules::CLASSIC)], HashSet::new());
    let mut broken = HashSet::new();
    while let Some(position) = waiting.pop() {
        if position.outcome().is_some() || !seen.insert(position.clone()) {
            continue;
        }
        waiting.extend(position.legal_moves().map(|cell| after(&position, cell)));
        let loses =
            |cell| outcome(&after(&position, cell)) == Outcome::Win(position.turn().other());
        let (rule, cells) = rule_of_thumb::first_applicable(&position).unwrap();
        if !position.legal_moves().all(loses) {
            assert!(!cells.into_iter().any(loses), "{position}: {rule:?}");
            broken.extend(position.legal_moves().any(loses).then_some(rule));
        }
    }
    assert_eq!((seen.len(), broken.len()), (4_520, 11));
}

#[test]
fn an_explanation_ends_with_its_rule_of_thumb() {
    for (moves, rule, ending) in [
        (
            O_LOSES,
            RuleOfThumb::CentreAgainstCorner,
            "answer an opening in a corner with the centre.",
        ),
        (
            "2,2 1,2 1,1 3,3 3,1 2,1 1,3",
            RuleOfThumb::CornerAgainstCentre,
            "Playing a corner would have held the draw. Remember: answer an opening in the centre with a corner.",
        ),
        ("1,1 2,2 3,3 1,3 3,1 2,1 3,2", RuleOfThumb::EdgeAgainstOppositeCorners, "take an edge."),
        ("1,1 2,2 1,2 3,3 1,3", RuleOfThumb::Block, "two in a line."),
    ] {
        let explanation = session("best", "human", moves).think().unwrap();
        assert!(
            matches!(explanation, Message::Loss(_, Some(broken)) if broken == rule),
            "{explanation:?}"
        );
        assert!(ENGLISH.on(Rules::CLASSIC).message(&explanation).ends_with(ending), "{moves}");
    }
}

#[test]
fn cells_side_by_side_are_no_decimal_numbers() {
    let mut session = session("human", "human", "1,1 1,2 2,2 3,3");
    session.handle(Command::Hint);
    let hint = session.think().unwrap();
    for (lang, cells) in [
        (Lang::of_tag("nl").unwrap(), "(2,3) en (3,1)"),
        (Lang::of_tag("nb").unwrap(), "(2,3) og (3,1)"),
    ] {
        assert!(Locale::new(lang).on(Rules::CLASSIC).message(&hint).contains(cells));
    }
}

#[test]
fn an_analysis_has_as_many_moves_as_are_asked_for_and_claims_only_what_is_proved() {
    let analyse = |moves, count| {
        let limit = Limit::none().with_positions(20_000);
        best_moves(large_game(moves).position(), count, &mut Engine::new(), &limit)
    };
    for (moves, mover) in [("", Player::X), ("8,8 7,7 8,9", Player::O)] {
        let best = analyse(moves, 4);
        let cells: HashSet<_> = best.iter().map(|best| best.cell).collect();
        assert_eq!(cells.len(), 4);
        assert!(best.is_sorted_by(|a, b| a.chance.percent(mover) >= b.chance.percent(mover)));
        for best in best {
            assert!(best.value.is_none() && (1..100).contains(&best.chance.percent(mover)));
            assert_eq!(best.line[0], best.cell);
        }
    }
    let blocking = analyse("8,8 8,7 8,9 1,1 8,10 1,3 8,11", 3);
    let results = blocking.iter().map(|best| best.value.map(|value| value.outcome()));
    assert_eq!(blocking[0].cell.to_string(), "8,12");
    assert!(results.skip(1).eq([Some(Outcome::Win(Player::X)); 2]));
}

#[test]
fn a_review_searches_each_position_once_and_marks_the_fall() {
    // O leaves an open three alone, and X wins.
    let game = large_game("8,8 7,7 8,9 7,9 8,7 1,1 8,10 8,11 8,6");
    let mut searches = 0;
    let review = GameReview::run(&game, |_| {
        searches += 1;
        Limit::none().with_positions(10_000)
    });
    let moves = review.moves();
    assert_eq!((searches, moves.len(), review.turning_point()), (10, 9, Some(5)));
    for pair in moves.windows(2) {
        assert_eq!((pair[0].after, pair[0].chance_after), (pair[1].before, pair[1].chance_before));
    }
    assert!(matches!(moves[5].flags[..], [Flag::MissedThree(_), ..]), "{:?}", moves[5].flags);
    assert_eq!((moves[5].is_mistake(), moves[5].chance_after.percent(Player::X)), (false, 100));

    let edge = large_game("8,8 8,9 1,1");
    let review = GameReview::run(&edge, |_| Limit::none().with_positions(10_000));
    assert_eq!(review.moves()[2].flags, [Flag::LikelyMistake]);
}

#[test]
fn a_review_opens_at_the_decisive_move_unless_the_player_has_stepped_elsewhere() {
    for (step, index) in [(None, 1), (Some(4), 4)] {
        let mut session = session("human", "human", O_LOSES);
        assert_eq!(session.handle(Command::Study(study::Command::OpenReview)), None);
        assert_eq!(study_status(&session).review.unwrap().progress(), [0, 8]);
        step.map(|index| session.handle(Command::Study(study::Command::Show(index + 1))));
        assert!(
            matches!(session.think(), Some(Message::Reviewed(review)) if review.index == index)
        );
        assert_eq!(session.think(), None);
        assert_eq!(
            (study_status(&session).depth - 1, study_status(&session).review.unwrap().progress()),
            (index, [8, 8])
        );
    }
}

#[test]
fn a_line_is_stepped_through_to_the_win_and_leaves_the_game_alone() {
    let mut session = session("human", "human", "1,1 2,1");
    assert_eq!(session.show_line(1), Some(Message::Refused(Refusal::NoLine)));
    session.handle(Command::Hint);
    let (hint, position) = (session.think(), session.view().game.position().clone());
    for step in 1..=5 {
        session.show_line(step);
        let left = solver::solve(session.view().board.position(), &Limit::none()).unwrap().value;
        assert_eq!((left.outcome(), left.plies()), (Outcome::Win(Player::X), Some(5 - step)));
        assert_eq!(
            (session.view().line, session.view().game.position()),
            (LineStatus::Shown { step, count: 5 }, &position)
        );
    }
    session.close_line();
    assert_eq!(
        (session.view().board.position(), session.view().message),
        (&position, hint.as_ref())
    );
}

/// X wins by threes and fours, a long way after O's last chance.
const LONG_WIN: &str = "8,8 1,1 8,9 1,3 9,9 1,15 7,9 6,9 10,9 11,9 7,7 6,6 10,10 15,1 11,11";

#[test]
fn however_short_the_search_the_explanation_says_only_what_is_so() {
    let game = large_game(LONG_WIN);
    let (text, won) = (ENGLISH.on(game.start().rules()), Some(Outcome::Win(Player::X)));
    let mut indices = HashSet::new();
    for positions in (0..14).map(|power| (1 << power) - 1) {
        let losing = losing_move(&game, &Limit::none().with_positions(positions)).unwrap();
        let explanation = text.loss(Some(&losing), None);
        assert_eq!((losing.player, losing.after), (Player::O, won));
        assert!(
            losing.before != won && !explanation.contains("gave away"),
            "{positions}: {explanation}"
        );

        let line = losing.reply.unwrap().line;
        let start = game.positions()[losing.index + 1].clone();
        let end = line.iter().fold(start.clone(), |position, &cell| after(&position, cell));
        assert_eq!(end.outcome(), won, "{positions}");
        if indices.insert(losing.index) {
            let proof = solver::solve(&start, &Limit::none().with_positions(300_000));
            assert_eq!(proof.map(|proof| proof.value.outcome()), won, "{positions}");
        }
    }
    assert!(indices.len() > 1, "the searches were not cut short");
}

#[test]
fn the_explanation_the_review_and_retry_go_to_one_move() {
    for positions in [0, 30, 1_000] {
        let mut seated = crate::seated("best", "human", "");
        seated.game = large_game(LONG_WIN);
        let mut session = Session::new(seated, 1, std::time::Duration::MAX);
        let think = |session: &mut Session| {
            while let Some(request) = session.requests().first() {
                let limit = Limit::none().with_positions(positions);
                session.receive(request.run(&mut Engine::new(), &limit).unwrap());
            }
            session.view().message.cloned()
        };
        let Some(Message::Loss(Some(losing), _)) = think(&mut session) else {
            panic!("no explanation")
        };
        session.handle(Command::Study(study::Command::OpenReview));
        think(&mut session);
        let status = study_status(&session);
        assert_eq!(
            (status.depth - 1, status.review.unwrap().decisive()),
            (losing.index, Ok(Some(losing.index)))
        );
        let retry = session.handle(Command::Play(play::Command::Retry));
        assert_eq!(retry, Some(Message::TryAgain(losing.index)));
    }
}

#[test]
fn the_decisive_move_is_the_last_that_lost_and_a_draw_has_none() {
    let decisive = |moves| {
        let game = crate::seated("human", "human", moves).game;
        GameReview::run(&game, |_| Limit::none()).decisive().unwrap()
    };
    // O loses at move 2, X lets it go, and O loses again.
    assert_eq!(decisive("1,1 1,2 2,2 3,3 1,3 2,1 3,1"), Some(5));
    assert_eq!(decisive("1,1 2,2 1,2 1,3 3,1 2,1 2,3 3,2 3,3"), None);
}

#[test]
fn a_game_without_a_fault_is_called_so() {
    let mut session = session("human", "human", "1,1 2,2 1,2 1,3 3,1 2,1 2,3 3,2 3,3");
    session.handle(Command::Study(study::Command::OpenReview));
    session.think();
    let said = ENGLISH.on(Rules::CLASSIC).detailed_message(&session.view()).unwrap();
    assert!(said.ends_with("Neither player made a mistake."), "{said}");
}

#[test]
fn in_misere_the_safe_cell_is_one_that_holds() {
    let start = Position::new(Rules::CLASSIC.with_rule(Rule::Misere).unwrap());
    let game: Game =
        noughts_formats::parse::game(start, "1,1 2,2 1,2 2,1 1,3", ENGLISH.notation).unwrap();
    let last = GameReview::run(&game, |_| Limit::none()).moves().pop().unwrap();
    let [Flag::NeedlessLine(safe)] = last.flags[..] else { panic!("{:?}", last.flags) };
    assert_eq!(outcome(&after(&game.positions()[4], safe)), outcome(&game.positions()[4]));
}

#[test]
fn a_line_that_was_not_played_is_called_an_alternative() {
    // X plays 3,3 and lets the win go.
    let mut session = session("human", "human", "1,1 2,1 3,3 2,2 2,3 1,3 3,1 3,2");
    session.handle(move_to("1,2"));
    session.handle(Command::Study(study::Command::OpenReview));
    session.handle(Command::Study(study::Command::Show(3)));
    session.think();
    session.show_line(1);
    let heading = ENGLISH.on(Rules::CLASSIC).heading(&session.view());
    assert_eq!(heading.as_deref(), Some("Alternative: move 1 of 5"));
}
