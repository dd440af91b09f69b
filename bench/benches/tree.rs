//! The whole 3×3 tree, through each crate's public API, without allocating.

use std::hint::black_box;

use board_game::board::{Board, BoardMoves};
use board_game::games::ttt::TTTBoard;
use criterion::{Criterion, criterion_group, criterion_main};
use internal_iterator::InternalIterator;
use minimax::Game as _;
use noughts::{Position, Rules};
use noughts_bench::minimax_game::{Game, Layout, MaskPosition};

const NODES: u64 = 549_946;

fn noughts(position: &Position) -> u64 {
    let mut nodes = 1;
    if position.outcome().is_none() {
        for cell in position.legal_moves() {
            let mut next = position.clone();
            next.play(cell).unwrap();
            nodes += noughts(&next);
        }
    }
    nodes
}

fn ai_tictactoe(position: ai_tictactoe::Position) -> u64 {
    let mut nodes = 1;
    if position.result() == ai_tictactoe::GameResult::Ongoing {
        for cell in position.legal_moves() {
            let mut next = position;
            next.make_move(cell).unwrap();
            nodes += ai_tictactoe(next);
        }
    }
    nodes
}

fn board_game(board: &TTTBoard) -> u64 {
    let mut nodes = 1;
    if let Ok(moves) = board.available_moves() {
        moves.for_each(|cell| nodes += board_game(&board.clone_and_play(cell).unwrap()));
    }
    nodes
}

fn minimax(mut state: MaskPosition, lists: &mut [Vec<u8>]) -> u64 {
    let (moves, deeper) = lists.split_first_mut().unwrap();
    moves.clear();
    Game::generate_moves(&state, moves);
    1 + moves
        .iter()
        .map(|&cell| minimax(Game::apply(&mut state, cell).unwrap(), deeper))
        .sum::<u64>()
}

fn whole_tree(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("whole tree");
    let mut measure = |name: &str, walk: &mut dyn FnMut() -> u64| {
        group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(walk(), NODES)));
    };
    let layout = Layout::new(3, 3, 3);
    let mut lists = vec![Vec::new(); 10];
    measure("noughts", &mut || noughts(&black_box(Position::new(Rules::CLASSIC))));
    measure("ai-tictactoe", &mut || ai_tictactoe(black_box(ai_tictactoe::Position::start())));
    measure("board-game", &mut || board_game(&black_box(TTTBoard::default())));
    measure("minimax", &mut || minimax(black_box(MaskPosition::new(layout)), &mut lists));
}

criterion_group!(benches, whole_tree);
criterion_main!(benches);
