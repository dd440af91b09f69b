//! Finds the board: three rows in which three places change, into no more than two marks.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::games::position::{self, marks};
use crate::grid::Grid;
use crate::parse::layout::{Fields, Layout, Splitter, content, field};

/// The most lines from one board row to the next, which allows for marks that are drawn large.
const MAX_GAP_WIDTH: usize = 10;
/// Two lines that differ in more fields than this are not the same row of a board.
const MAX_CHANGES: usize = 45;
/// How many fields before the first cell still belong to the frame.
const MARGIN: usize = 2;

/// The board has more than three rows and columns.
pub struct TooLarge;

/// The layout that shows marks being added on most of the `screens`. The first is the one before
/// any move.
pub fn find(screens: &[Vec<String>]) -> Result<Option<Layout>, TooLarge> {
    let (mut best, mut most, mut tried) = (None, (1, usize::MAX), Vec::new());
    for splitter in Splitter::DISCOVERABLE {
        let rows = screens.iter().map(|lines| splitter.rows(lines).into_iter().map(|(_, row)| row));
        let rows: Vec<Vec<Fields>> = rows.map(Iterator::collect).collect();
        let pairs =
            (1..rows.len()).rev().flat_map(|late| (0..late.min(3)).map(move |it| (it, late)));
        for (early, late) in pairs {
            for mut layout in compare(splitter, &rows[early], &rows[late])? {
                if tried.contains(&layout) {
                    continue;
                }
                tried.push(layout.clone());
                layout = with_second_mark(layout, screens);
                layout.example_boards = example_boards(&layout, screens);
                let fit_score = fit_score(&layout, screens);
                if fit_score.1 + 1 >= screens.len() {
                    return Ok(Some(layout));
                } else if best.as_ref().is_some_and(|best| reads_more(best, &layout, screens)) {
                    continue;
                } else if fit_score > most
                    || best.as_ref().is_some_and(|best| reads_more(&layout, best, screens))
                {
                    (best, most) = (Some(layout), fit_score);
                }
            }
        }
    }
    Ok(best)
}

/// Returns the layout of a drawing, given how it shows an empty board and one with marks in every
/// row and column.
pub fn of_drawing(empty: &[String], full: &[String]) -> Option<Layout> {
    all_of_drawing(empty, full).next()
}

fn all_of_drawing(empty: &[String], full: &[String]) -> impl Iterator<Item = Layout> {
    Splitter::DISCOVERABLE.into_iter().flat_map(move |splitter| {
        let [early, late] = [empty, full]
            .map(|lines| Vec::from_iter(splitter.rows(lines).into_iter().map(|(_, row)| row)));
        compare(splitter, &early, &late).unwrap_or_default()
    })
}

/// Returns the possible layouts of a program that ends before a game fills its rows. The `replies` are
/// to three first moves in different rows and columns, each in a run of its own, and the `screens`
/// are those of one game.
pub fn of_first_moves(replies: &[Vec<String>; 3], screens: &[Vec<String>]) -> Vec<Layout> {
    let [first, second, third] = replies;
    // Where two replies share a line, that is an empty row, and the other reply has its mark there.
    let (empty, marked): (Vec<_>, Vec<_>) = (first.iter().zip(second).zip(third))
        .map(|((first, second), third)| match (first == second, first == third) {
            (true, _) => (first.clone(), third.clone()),
            (_, true) => (first.clone(), second.clone()),
            _ if second == third => (second.clone(), first.clone()),
            _ => Default::default(),
        })
        .unzip();
    all_of_drawing(&empty, &marked).map(|layout| with_second_mark(layout, screens)).collect()
}

/// If only one mark has been seen, adds a usual one with which more of the boards can be read.
fn with_second_mark(layout: Layout, screens: &[Vec<String>]) -> Layout {
    let [own] = &layout.marks[..] else { return layout };
    let boards = |layout: &Layout| -> usize {
        screens.iter().skip(1).map(|screen| layout.read(screen).boards.len()).sum()
    };
    let is_unused = |mark: &&str| own != mark && layout.empty.iter().flatten().all(|it| it != mark);
    let with_mark = |mark: &str| Layout { marks: vec![own.clone(), mark.into()], ..layout.clone() };
    let mut candidates = ["X", "O", "x", "o", "0"].into_iter().filter(is_unused).map(with_mark);
    candidates.find(|candidate| boards(candidate) > boards(&layout)).unwrap_or(layout.clone())
}

/// Counts the screens that show more marks than any before, and those that show one mark for each
/// move.
fn fit_score(layout: &Layout, screens: &[Vec<String>]) -> (usize, usize) {
    let (mut most, mut grown, mut exact) = (0, 0, 0);
    for (moves, screen) in screens.iter().enumerate().skip(1) {
        let count = layout.read(screen).boards.into_iter().map(marks).max().unwrap_or(0);
        grown += usize::from(count > most);
        exact += usize::from(count == moves);
        most = most.max(count);
    }
    (grown, exact)
}

/// Whether a layout reads every board that the `other` reads, and a later position too. That
/// happens where a program draws its board in two ways, such as with and without spaces.
fn reads_more(layout: &Layout, other: &Layout, screens: &[Vec<String>]) -> bool {
    let mut has_later = false;
    for screen in screens {
        let [own, theirs] = [layout, other].map(|it| it.read(screen).boards);
        if !theirs.iter().all(|board| own.contains(board)) {
            return false;
        }
        let is_next = |board: &Grid| {
            !theirs.contains(board)
                && theirs.iter().any(|&earlier| {
                    position::free_cells(earlier)
                        .any(|cell| board.mark(cell).is_some() && board.with(cell, None) == earlier)
                })
        };
        has_later |= own.iter().any(is_next);
    }
    has_later
}

/// Boards with marks that are shown before any move, and that the game does not go on from.
fn example_boards(layout: &Layout, screens: &[Vec<String>]) -> Vec<Grid> {
    let later: Vec<_> =
        screens.iter().skip(1).flat_map(|screen| layout.read(screen).boards).collect();
    let grows = |board: Grid, other: &Grid| {
        let is_kept = |cell| board.mark(cell).is_none_or(|mark| other.mark(cell) == Some(mark));
        *other != board && position::cells().all(is_kept)
    };
    let mut boards = layout.read(&screens[0]).boards;
    boards.retain(|&board| {
        let own = later.iter().filter(|&&other| other != board && marks(other) > 0);
        marks(board) > 0
            && !(own.clone().next().is_some() && own.take(2).all(|it| grows(board, it)))
    });
    boards
}

/// Every layout that explains how three rows of the `late` screen came from the `early` one.
fn compare(splitter: Splitter, early: &[Fields], late: &[Fields]) -> Result<Vec<Layout>, TooLarge> {
    let is_new: Vec<bool> = late.iter().map(|row| !early.contains(row)).collect();
    let mut layouts = Vec::new();
    for gap in 1..=MAX_GAP_WIDTH {
        let tops = |rows: &[Fields]| 0..rows.len().saturating_sub(2 * gap);
        for top in tops(late).filter(|top| (0..3).all(|row| is_new[top + row * gap])) {
            let new = [0, 1, 2].map(|row| &late[top + row * gap][..]);
            for old_top in tops(early) {
                let old = [0, 1, 2].map(|row| &early[old_top + row * gap][..]);
                let columns = columns(old, new).into_iter();
                for found in columns.filter_map(|columns| layout(splitter, gap, columns, old, new))
                {
                    if is_part_of_larger(&found, late, top) {
                        return Err(TooLarge);
                    }
                    layouts.push(with_rules(found, &late[top..]));
                }
            }
        }
    }
    Ok(layouts)
}

type Rows<'a> = [&'a [&'a str]; 3];

/// Returns each way to divide the changed fields into three equal columns, the widest first.
fn columns(old: Rows, new: Rows) -> Vec<[Range<usize>; 3]> {
    let mut changed = BTreeSet::new();
    for (old, new) in old.into_iter().zip(new) {
        let fields = 0..old.len().max(new.len());
        changed.extend(fields.filter(|&number| field(old, number) != field(new, number)));
        if changed.len() > MAX_CHANGES {
            return Vec::new();
        }
    }
    let changed = Vec::from_iter(changed);
    let groups = |fields: &[usize]| {
        let width = fields.len() / 3;
        [0, 1, 2].map(|column| fields[column * width]..fields[(column + 1) * width - 1] + 1)
    };
    // What changes beside the board, such as a list of free cells, is on one side of it.
    let ends = |count: usize| [&changed[..count], &changed[changed.len() - count..]];
    (1..=changed.len() / 3).rev().flat_map(|width| ends(3 * width)).map(groups).collect()
}

fn layout(
    splitter: Splitter,
    gap: usize,
    columns: [Range<usize>; 3],
    old: Rows,
    new: Rows,
) -> Option<Layout> {
    let cell = |rows: Rows, place: usize| content(rows[place / 3], &columns[place % 3]);
    let changed: Vec<usize> =
        (0..9).filter(|&place| cell(old, place) != cell(new, place)).collect();
    let mut marks: BTreeSet<String> = changed.iter().map(|&place| cell(new, place)).collect();
    if marks.len() == 1 {
        // A computer's opening move is on both screens, so its mark need not be among the changes.
        let is_shown_once = |mark: &&str| (0..9).filter(|&it| cell(old, it) == *mark).count() == 1;
        marks.extend(["X", "O"].into_iter().filter(is_shown_once).map(String::from));
    }
    let has_every_row = (0..3).all(|row| changed.iter().any(|place| place / 3 == row));
    // The upper rows may be underlined, and each cell may have its number beside it.
    let bars = |row: &[&str]| {
        let between = (columns[0].end..columns[1].start).chain(columns[1].end..columns[2].start);
        let is_own = |sign: char| sign == '_' || sign.is_ascii_digit();
        between.map(|number| field(row, number).trim_matches(is_own)).collect::<String>()
    };
    let are_alike = new.iter().chain(&old).all(|row| bars(row) == bars(new[0]));
    let are_whole = new.iter().chain(&old).all(|row| splitter.is_whole(row, &columns[2]));
    // Only a mark that is drawn large, character by character, has bars of its own.
    let is_mark = |mark: &String| {
        !mark.is_empty() && (splitter == Splitter::Characters || !mark.contains('|'))
    };
    if !are_whole || marks.len() > 2 || !marks.iter().all(is_mark) || !has_every_row || !are_alike {
        return None;
    }
    // If a row loses fields as it fills, its empty cells are spaces, at which it must not be split.
    let splits_empty_cells = splitter == Splitter::SingleSpaces
        && old.iter().zip(new).any(|(old, new)| new.len() < old.len());
    if splits_empty_cells || is_one_mark_in_two_frames(&marks) {
        return None;
    }
    let mut empty: [Option<String>; 9] =
        std::array::from_fn(|place| Some(cell(old, place)).filter(|shown| !marks.contains(shown)));
    // Empty cells are all alike, but for their underlining, or else each has a name of its own.
    let kinds = BTreeSet::from_iter(empty.iter().flatten());
    let is_underlined = kinds.iter().all(|kind| kind.trim_matches('_').is_empty());
    match Vec::from_iter(&kinds)[..] {
        [&usual] => empty = [(); 9].map(|()| Some(usual.clone())),
        _ if is_underlined || kinds.len() == empty.iter().flatten().count() => {}
        _ => return None,
    }
    let frame = (0..3).flat_map(|row| {
        (columns[0].start.saturating_sub(MARGIN)..columns[2].start)
            .filter(|number| !columns.iter().any(|column| column.contains(number)))
            .filter(move |&number| field(old[row], number) == field(new[row], number))
            .map(move |number| (row * gap, number, field(new[row], number).into()))
    });
    let frame = frame.collect();
    let marks = marks.into_iter().collect();
    Some(Layout { splitter, gap, columns, frame, empty, marks, example_boards: Vec::new() })
}

/// Whether the two marks only differ in the signs round the same letter, which belong to the frame.
fn is_one_mark_in_two_frames(marks: &BTreeSet<String>) -> bool {
    let letters = marks.iter().map(|mark| mark.trim_matches(|sign: char| !sign.is_alphabetic()));
    matches!(Vec::from_iter(letters)[..], [one, other] if one == other && !one.is_empty())
}

/// Adds the horizontal lines between rows to the frame, so that blank lines cannot pass for an
/// empty board.
fn with_rules(mut layout: Layout, rows: &[Fields]) -> Layout {
    let is_blank = layout.frame.iter().all(|(.., fixed)| fixed.is_empty())
        && layout.empty.iter().flatten().all(String::is_empty);
    for line in (1..2 * layout.gap).filter(|line| is_blank && line % layout.gap != 0) {
        let first = rows[line].iter().position(|field| !field.is_empty());
        let rule =
            first.filter(|&number| rows[line][number].starts_with(['-', '_', '=', '+', '─']));
        layout.frame.extend(rule.map(|number| (line, number, rows[line][number].into())));
    }
    layout
}

/// Whether the board has a fourth row and a fourth column.
fn is_part_of_larger(layout: &Layout, rows: &[Fields], top: usize) -> bool {
    let [_, middle, last] = &layout.columns;
    let stride = last.start - middle.start;
    let goes_on = |row: &Fields| {
        let is_repeated = |number| field(row, number) == field(row, number + stride);
        row.len() > last.end && (middle.end..last.start).all(is_repeated)
    };
    let length =
        |row: usize| rows.get(top + row * layout.gap).filter(|row| goes_on(row)).map(Vec::len);
    let is_blank = |row: &Fields| content(row, last) == layout.empty[8].clone().unwrap_or_default();
    (0..4).all(|row| length(row).is_some())
        && length(3) == length(2)
        && is_blank(&rows[top + 3 * layout.gap])
}

#[test]
fn blank_cells_between_single_spaces_keep_their_width_in_a_game_against_a_computer() {
    // A dash stands for a refused move, after which nothing is drawn.
    let game = "......... X...O.... - XO..O...X - XO..O.OXX - XOX.OOOXX - XOXXOOOXX";
    let draw = |board: &str| -> Vec<String> {
        let cells: Vec<_> = board.replace('.', " ").chars().map(String::from).collect();
        cells.chunks_exact(3).map(|row| format!("| {} |", row.join(" "))).collect()
    };
    let screens: Vec<_> = game.split(' ').map(draw).collect();
    let Ok(Some(layout)) = find(&screens) else { panic!("no board was found") };
    let counts = layout.read(&draw("..X.O....")).boards.into_iter().map(marks);
    assert_eq!(Vec::from_iter(counts), [2]);
}
