//! Counts the move sequences of Ultimate tic-tac-toe through each crate's public API, after checking
//! that the two crates play the same game.

use std::hint::black_box;

use board_game::board::{Board, BoardMoves, Outcome as PeerOutcome, Player as PeerPlayer};
use board_game::games::sttt::STTTBoard;
use board_game::util::game_stats::perft_naive;
use criterion::{Criterion, criterion_group, criterion_main};
use internal_iterator::InternalIterator;
use noughts::{Cell, Outcome, Player, Position, Rules};
use noughts_bench::board_game::{to_cell, to_coord};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

const LENGTH: u32 = 7;
const SEQUENCES: u64 = 33_782_544;
const RANDOM_GAMES: usize = 100_000;

/// The same algorithm as the crate's `perft_naive`: the last moves are counted, and not made.
fn count_sequences(position: &Position, length: u32) -> u64 {
    if length == 1 {
        return position.legal_moves().count() as u64;
    }
    let mut count = 0;
    for cell in position.legal_moves() {
        let mut next = position.clone();
        next.play(cell).unwrap();
        count += count_sequences(&next, length - 1);
    }
    count
}

fn compare_a_random_game(rng: &mut Pcg64) {
    let (mut ours, mut theirs) = (Position::new(Rules::ULTIMATE), STTTBoard::default());
    while let Ok(moves) = theirs.available_moves() {
        let mut cells: Vec<Cell> = moves.filter_map(to_cell).collect();
        cells.sort();
        assert_eq!(Vec::from_iter(ours.legal_moves()), cells, "{ours}");
        let cell = *cells.choose(rng).unwrap();
        ours.play(cell).unwrap();
        theirs.play(to_coord(cell)).unwrap();
    }
    let outcome = theirs.outcome().map(|outcome| match outcome {
        PeerOutcome::WonBy(PeerPlayer::A) => Outcome::Win(Player::X),
        PeerOutcome::WonBy(PeerPlayer::B) => Outcome::Win(Player::O),
        PeerOutcome::Draw => Outcome::Draw,
    });
    assert_eq!(ours.outcome(), outcome, "{ours}");
}

fn move_sequences(criterion: &mut Criterion) {
    let mut rng = Pcg64::seed_from_u64(1);
    (0..RANDOM_GAMES).for_each(|_| compare_a_random_game(&mut rng));
    println!("{RANDOM_GAMES} random games agree.");

    let mut group = criterion.benchmark_group("move sequences");
    group.sample_size(20);
    let mut measure = |name: &str, count: &dyn Fn() -> u64| {
        group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(count(), SEQUENCES)));
    };
    measure("noughts", &|| count_sequences(&black_box(Position::new(Rules::ULTIMATE)), LENGTH));
    measure("board-game", &|| perft_naive(&black_box(STTTBoard::default()), LENGTH));
}

criterion_group!(benches, move_sequences);
criterion_main!(benches);
