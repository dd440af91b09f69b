//! Our own saved games, as files and as links.

use noughts_formats::files::{self, Format, link};
use noughts_formats::parse::BoardOptions;
use noughts_formats::seat::{Seat, SeatedGame, Seats};
use noughts_game::{Game, Position, Rule, Rules};
use noughts_i18n::Lang;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

/// These samples of format 1 must open in every later release.
#[test]
fn a_link_has_the_keys_of_the_file() {
    let expected = "format = 1\nsize = \"4x4\"\nwin = 3\nx = \"human\"\no = \"hard\"\nmoves = [\"2,2\", \"1,1\"]\n";
    for text in [
        "#size=4&win=3&o=hard&moves=2,2+1,1",
        " https://example.org/a?b=c#moves=2%2C2%201%2C1&o=Hard&win=3&size=4x4&format=1&\n",
    ] {
        assert_eq!(Format::Toml.write(&link::read(text).unwrap().into()).unwrap(), expected);
    }
}

/// These samples of format 2 must open in every later release.
#[test]
fn a_game_under_another_rule_is_of_format_2() {
    let file = include_str!("../../../../tests/data/format-2.toml");
    let seated = files::read(file, BoardOptions::default()).unwrap().seated;
    assert_eq!(seated.game.position().to_string(), "OX./.OX/.OX");
    assert_eq!(Format::Toml.write(&seated.clone().into()).as_deref(), Ok(file));
    let link = "#rule=vanishing&o=hard&moves=1,1+2,1+1,2+2,2+3,3+3,2+2,3+1,1";
    assert_eq!((link::write(&seated), link::read(link)), (link.into(), Ok(seated)));
}

#[test]
fn any_game_comes_back_whole_from_a_link_and_from_a_file() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    for &rule in Rule::ALL.iter().cycle().take(400) {
        let max_side = match rule {
            Rule::Vanishing => 3,
            Rule::Misere => 4,
            Rule::Ultimate => 9,
            _ => 20,
        };
        let min_side = if rule == Rule::Ultimate { 9 } else { 3 };
        let [rows, columns] = [(); 2].map(|()| rng.random_range(min_side..=max_side));
        let rules = Rules::new(rows, columns, rng.random_range(3..=rows.max(columns))).unwrap();
        let mut game = Game::new(Position::new(rules.with_rule(rule).unwrap()));
        // The first round of moves makes the start position, and the second makes the game.
        for max_moves in [if rule.needs_moves() { 0 } else { 2 }, rows * columns] {
            game = Game::new(game.position().clone());
            for _ in 0..rng.random_range(0..=max_moves) {
                if let Some(cell) = game.position().legal_moves().choose(&mut rng) {
                    game.play(cell).unwrap();
                }
            }
        }
        let [x, o] = [(); 2].map(|()| {
            *Seat::NAMES.map(|name| Seat::from_name(name).unwrap()).choose(&mut rng).unwrap()
        });
        let seated = SeatedGame { game, seats: Seats { x, o } };
        assert_eq!(link::read(&link::write(&seated)).as_ref(), Ok(&seated));
        assert_eq!(link::read_own(&link::write(&seated)).as_ref(), Ok(&seated));
        assert_eq!(link::read(&link::write_tagged(&seated, "a")).as_ref(), Ok(&seated));
        let round_trip = |format: Format| {
            files::read(&format.write(&seated.clone().into())?, BoardOptions::default())
        };
        assert_eq!(round_trip(Format::Sgf).unwrap().seated.game, seated.game);
        assert_eq!(round_trip(Format::Toml), Ok(seated.clone().into()));
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    for (text, cause) in [
        ("https://example.org/", "holds no game"),
        ("#moves=2,2+2,2", "Move 2 (\"2,2\"): Cell 2,2 is taken"),
        ("#moves=2,2+1,", "Move 2 (\"1\")"),
        ("#moves=2,2&moves=1,1", "\"moves\" is given twice"),
        ("#size=21", "A size is"),
        ("#o=god", "The value of \"o\""),
        ("#%1b=1", "The key \"\\u{1b}\" is unknown"),
        ("#format=3&clock=5", "Format 3 is newer"),
        ("#rule=renju", "\"misere\""),
        ("#format=1&rule=exact", "needs format = 2"),
        ("#size=4&rule=vanishing", "3x3 only"),
        ("#rule=vanishing&start=X../.../...", "which marks are oldest"),
        (&"#moves=".repeat(3_000), "too long"),
    ] {
        let error = link::read(text).unwrap_err().localize(Lang::ENGLISH);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_link_opens_whatever_a_message_has_put_round_it() {
    for fragment in ["#o=hard&moves=2,2+1,1", "#start=X../.../...", "#size=4", "#moves=2,2&o=easy"]
    {
        let expected = link::read(fragment).unwrap();
        for written in [fragment.into(), fragment.replace('+', "%2B"), fragment.replace('+', "%2b")]
        {
            for after in [
                "",
                ".",
                "...",
                "!",
                ",",
                ")",
                ").",
                "\"",
                ">",
                "…",
                "😀",
                "%22",
                " your turn",
                ". Your turn!",
                "%20jouw%20beurt",
                "\nSent from my phone",
                " 5 minutes",
                "?fbclid=x",
            ] {
                let text = format!("Look: https://example.org/?a=b{written}{after}");
                assert_eq!(link::read(&text).as_ref(), Ok(&expected), "{text}");
            }
        }
    }
    for text in ["#moves=2,2 2,2", "#moves=2,2+9,9.", "#moves=2,2+oops", "#moves=2,2%2B2,2"] {
        assert!(link::read(text).is_err(), "{text}");
    }
}
