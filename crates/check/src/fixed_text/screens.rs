//! Splits the output of a piped game into one screen for each line of input.

use std::ops::Range;

use noughts_game::{Outcome, Player};

use crate::exercise::{Exercise, Marks};
use crate::games::position::place;
use crate::grid::Grid;
use crate::judge::transcript::{Excerpt, Reply};
use crate::parse::layout::Layout;
use crate::parse::text::{has_word, signature, tokens};
use crate::parse::{find_layout, guess_layout};

/// A program's output, split at the places where it read input.
pub struct Screens {
    /// The screens after which the program read a line, or may have.
    pub complete: Vec<Reply>,
    /// The output after those.
    pub rest: Reply,
    /// Whether the screens end in a prompt. Otherwise they end in a board.
    pub has_prompt: bool,
}

/// Returns `None` if the output has no board that can be read.
pub fn split(output: &str, exercise: &Exercise) -> Option<Screens> {
    let marks = &exercise.marks;
    let lines: Vec<String> =
        anstream::adapter::strip_str(output).to_string().lines().map(String::from).collect();
    let layout = guess_layout::guess(&lines, marks).or_else(|| prescribed_layout(exercise))?;
    let boards = layout.locate(&lines);
    let is_text = |&number: &usize| {
        has_word(&lines[number]) && !boards.iter().any(|(rows, _)| rows.contains(&number))
    };
    let text: Vec<(usize, String)> = (0..lines.len())
        .filter(is_text)
        .map(|number| (number, signature(&lines[number], &marks.names)))
        .collect();

    // The prompt is the first line after the first board that is new there, and that comes again.
    let first_board = boards.first()?.0.start;
    let second_board = boards.get(1).map(|(rows, _)| rows.start);
    let (banner, later) = text.split_at(text.partition_point(|(number, _)| *number < first_board));
    let prompt = later.iter().find(|(number, words)| {
        let comes_again = || later.iter().any(|(other, again)| other > number && again == words);
        !is_result(&lines[*number], exercise)
            && banner.iter().all(|(_, earlier)| earlier != words)
            && second_board
                .is_none_or(|second| *number < second && (boards.len() == 2 || comes_again()))
    });
    let ends: Vec<usize> = match prompt {
        Some((_, prompt)) => later
            .iter()
            .filter(|(_, words)| words == prompt)
            .map(|(number, _)| number + 1)
            .collect(),
        None => boards.iter().map(|(rows, _)| rows.end).collect(),
    };

    let screen = |range: Range<usize>| {
        let shown = boards.iter().filter(|(rows, _)| range.contains(&rows.start));
        let words = text.iter().filter(|(number, _)| range.contains(number));
        Reply {
            boards: shown.map(|(_, board)| *board).collect(),
            text: words.map(|(number, _)| lines[*number].clone()).collect(),
            excerpt: Excerpt { typed: Vec::new(), screen: lines[range.clone()].into() },
            ..Reply::default()
        }
    };
    let (mut complete, mut start) = (Vec::new(), 0);
    for end in ends {
        let mut reply = screen(start..end);
        if prompt.is_some()
            && let [player] = named_players(&lines[end - 1..end], marks)[..]
        {
            reply.prompted = Some(player);
        }
        complete.push(reply);
        start = end;
    }
    Some(Screens { complete, rest: screen(start..lines.len()), has_prompt: prompt.is_some() })
}

/// Whether a line is one of the exercise's own results.
pub fn is_result(line: &str, exercise: &Exercise) -> bool {
    [Outcome::Win(Player::X), Outcome::Win(Player::O), Outcome::Draw]
        .into_iter()
        .any(|outcome| line == exercise.result(outcome))
}

/// Returns the layout of the exercise's own drawing, which a teacher may have made unusual.
fn prescribed_layout(exercise: &Exercise) -> Option<Layout> {
    let full = Grid::from_fn(|cell| Some([Player::X, Player::O][place(cell) % 2]));
    let [empty, full] = [Grid::default(), full]
        .map(|grid| Vec::from_iter(exercise.draw(grid).lines().map(String::from)));
    let layout = find_layout::of_drawing(&empty, &full)?;
    // Without a frame or a sign for an empty cell, blank lines would pass for a board.
    let is_visible = layout.locate(&vec![String::new(); empty.len() + 2]).is_empty();
    is_visible.then(|| Layout { marks: exercise.marks.names.to_vec(), ..layout })
}

/// Returns the players whose marks the lines mention, X first.
pub fn named_players(lines: &[impl AsRef<str>], marks: &Marks) -> Vec<Player> {
    let words: Vec<&str> = lines.iter().flat_map(|line| tokens(line.as_ref())).collect();
    let has = |name: &str| {
        words.iter().any(|&word| word == name || word.len() > 1 && word.eq_ignore_ascii_case(name))
    };
    let named = |spell: fn(&str) -> String| -> Vec<Player> {
        [Player::X, Player::O].into_iter().filter(|&it| has(&spell(marks.name(it)))).collect()
    };
    let in_capitals = named(str::to_uppercase);
    // A lower-case x beside a y is a coordinate.
    if in_capitals.is_empty() && !has("y") { named(str::to_lowercase) } else { in_capitals }
}
