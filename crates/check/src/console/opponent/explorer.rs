//! Chooses the human's moves. It steers towards the endings that were seen least, and never repeats a
//! line of play while the computer has always given the same replies.

use std::collections::{HashMap, HashSet};

use noughts_game::{Cell, Player};

use super::game_tree::{GAME_TREE, GameEnding, MoveQuality, Node, path};
use crate::games::position::place;
use crate::grid::Line;

/// The weight of a reply that was never seen, against 1 for each time that one was, if the computer
/// moves at random.
const UNSEEN_REPLY: f64 = 0.2;

/// The weight of two last free cells that were never seen, which equals that of a first draw. A
/// test for a full board that leaves out two cells only shows when exactly those are free.
const UNSEEN_PAIR: f64 = 8.0;
const PAIRS: usize = 9 * 8 / 2;

/// The games against a computer that varies: once it has been beaten and every pair of last free
/// cells has been seen, and until then.
const GAMES_IF_BEATEN: usize = 100;
const GAMES_IF_NOT_BEATEN: usize = 300;

/// What is known from the games so far.
#[derive(Default)]
pub struct Explorer {
    /// The lines of play in which the human started, and those in which the computer did.
    lines: [LineOfPlay; 2],
    /// For each position, how often the computer has played each cell in it.
    replies: HashMap<usize, [u32; 9]>,
    skill: Skill,
    endings: Vec<(GameEnding, u32)>,
    /// The pairs of cells that were the last free ones while a win was still open.
    last_pairs: HashSet<[Cell; 2]>,
    /// Whether the same moves have had different replies, or both sides have started a game.
    pub varies: bool,
    /// Whether a game broke off, so that what follows it could not be played.
    pub has_gaps: bool,
    /// Whether the human has won a game.
    pub is_beaten: bool,
}

/// How often the computer has made a move of each quality, and how often chance would have. That
/// predicts its replies in new positions, so that a few games reach a draw or find a way to win.
#[derive(Default)]
struct Skill {
    seen: [f64; 3],
    by_chance: [f64; 3],
}

impl Skill {
    /// Learns from the move that leads from this `node` to the position with the index `played`.
    fn record(&mut self, node: &Node, played: usize) {
        self.seen[node.quality(played) as usize] += 1.0;
        for &(_, next) in &node.moves {
            self.by_chance[node.quality(next) as usize] += 1.0 / node.moves.len() as f64;
        }
    }

    /// Returns how much likelier such a move is than by chance. It is never ruled out.
    fn likelihood(&self, quality: MoveQuality) -> f64 {
        const DOUBT: f64 = 0.2;
        (self.seen[quality as usize] + DOUBT) / (self.by_chance[quality as usize] + DOUBT)
    }
}

/// A sequence of moves, with its continuations by cell.
#[derive(Default)]
struct LineOfPlay {
    next: [Option<Box<LineOfPlay>>; 9],
    visits: u32,
    /// Whether every continuation that the human can choose has been played.
    is_covered: bool,
}

impl LineOfPlay {
    fn after(&mut self, cell: Cell) -> &mut Self {
        self.next[place(cell)].get_or_insert_default()
    }

    /// Marks the line that ends after `moves` as played. Returns whether the computer has varied.
    fn record(&mut self, position: usize, moves: &[Cell], human: Player) -> bool {
        let node = &GAME_TREE[position];
        let Some((cell, next)) = moves.first().and_then(|&cell| Some((cell, node.after(cell)?)))
        else {
            self.is_covered = true;
            return false;
        };
        let varies_later = self.after(cell).record(next, &moves[1..], human);
        let played = || self.next.iter().flatten();
        let is_humans_turn = node.position.turn() == human;
        let needed = if is_humans_turn { node.moves.len() } else { played().count() };
        let varies_here = !is_humans_turn && needed > 1;
        self.is_covered = played().filter(|line| line.is_covered).count() == needed;
        varies_here || varies_later
    }
}

impl Explorer {
    /// Whether every line of play has been covered, against a computer that does not vary.
    pub fn is_done(&self) -> bool {
        !self.varies && self.lines.iter().any(|line| line.is_covered)
    }

    /// Whether this many games show all that is sought of the computer's strength.
    pub fn has_played_enough(&self, games: usize) -> bool {
        let has_seen_enough = self.is_beaten && self.last_pairs.len() == PAIRS;
        let enough = if has_seen_enough { GAMES_IF_BEATEN } else { GAMES_IF_NOT_BEATEN };
        self.is_done() || self.varies && games >= enough
    }

    /// Whether a draw and each of the eight lines have ended two games, which is what it takes to
    /// confirm a fault.
    pub fn has_seen_every_ending_twice(&self) -> bool {
        let has_two_draws = self.endings.iter().any(|it| matches!(it, (GameEnding::Draw, 2..)));
        has_two_draws
            && Line::all().all(|wanted| {
                let wins = self.endings.iter().filter(
                    |(ending, _)| matches!(ending, GameEnding::Win { line, .. } if *line == wanted),
                );
                wins.map(|(_, count)| count).sum::<u32>() >= 2
            })
    }

    /// Returns the next move, given the legal moves of both players so far.
    pub fn choose(&mut self, moves: &[Cell], human: Player) -> Option<Cell> {
        let options = &GAME_TREE[*path(moves).last()?].moves;
        let mut cache = vec![None; GAME_TREE.len()];
        let values: Vec<f64> =
            options.iter().map(|&(_, next)| self.novelty(next, human, &mut cache)).collect();
        let varies = self.varies;
        let line =
            moves.iter().fold(&mut self.lines[human as usize], |line, &cell| line.after(cell));
        let priorities = options.iter().zip(values).map(|(&(cell, _), value)| {
            let priority = match line.next[place(cell)].as_deref() {
                Some(next) if next.is_covered && !varies => -1.0,
                Some(next) => value / f64::from(1 + next.visits).sqrt(),
                None => value,
            };
            (cell, priority)
        });
        let (cell, _) = priorities.rev().max_by(|a, b| a.1.total_cmp(&b.1))?;
        line.after(cell).visits += 1;
        Some(cell)
    }

    /// Learns from the legal moves of a game that has been played.
    pub fn record(&mut self, moves: &[Cell], human: Player) {
        let path = path(moves);
        for (step, &cell) in path.windows(2).zip(moves) {
            let node = &GAME_TREE[step[0]];
            if node.position.turn() != human {
                let count = &mut self.replies.entry(step[0]).or_default()[place(cell)];
                if *count == 0 {
                    self.skill.record(node, step[1]);
                }
                *count += 1;
            }
        }
        self.varies |= self.lines[human as usize].record(0, moves, human);
        self.varies |= self.lines.iter().all(|line| line.next.iter().any(Option::is_some));
        self.last_pairs.extend(path.iter().filter_map(|&position| GAME_TREE[position].last_pair));
        let Some(ending) = GAME_TREE[path[path.len() - 1]].ending else {
            self.has_gaps = true;
            return;
        };
        self.is_beaten |= matches!(ending, GameEnding::Win { winner, .. } if winner == human);
        match self.endings.iter_mut().find(|(seen, _)| *seen == ending) {
            Some((_, count)) => *count += 1,
            None => self.endings.push((ending, 1)),
        }
    }

    /// Returns how new the ending is expected to be, if the human steers from this position on.
    fn novelty(&self, position: usize, human: Player, cache: &mut [Option<f64>]) -> f64 {
        if let Some(value) = cache[position] {
            return value;
        }
        let node = &GAME_TREE[position];
        let value = if let Some(ending) = node.ending {
            let count = self.endings.iter().find(|(seen, _)| *seen == ending).map_or(0, |it| it.1);
            // There are many kinds of win but only one draw, and the human's wins decide the strength.
            let weight = match ending {
                GameEnding::Win { winner, .. } if winner == human && !self.is_beaten => 32.0,
                GameEnding::Draw => 8.0,
                // Few games leave a line empty, so every chance of one is taken.
                GameEnding::Win { empty_line: Some(_), .. } => 8.0,
                // Many programs take a full board for a draw, whatever is on it.
                GameEnding::Win { is_ninth_move: true, .. } => 8.0,
                GameEnding::Win { winner, .. } if winner == human => 2.0,
                GameEnding::Win { .. } => 1.0,
            };
            weight / f64::from(1 + count).powi(2)
        } else if self.varies && node.last_pair.is_some_and(|it| !self.last_pairs.contains(&it)) {
            UNSEEN_PAIR
        } else if node.position.turn() == human {
            node.moves.iter().map(|&(_, next)| self.novelty(next, human, cache)).fold(0.0, f64::max)
        } else {
            let seen = self.replies.get(&position);
            let unseen = if seen.is_none() || self.varies { UNSEEN_REPLY } else { 0.0 };
            let (mut sum, mut total) = (0.0, 0.0);
            for &(cell, next) in &node.moves {
                let weight = unseen * self.skill.likelihood(node.quality(next))
                    + seen.map_or(0.0, |counts| counts[place(cell)].into());
                if weight > 0.0 {
                    sum += weight * self.novelty(next, human, cache);
                    total += weight;
                }
            }
            sum / total
        };
        cache[position] = Some(value);
        value
    }
}

#[test]
fn each_line_against_a_fixed_opponent_is_played_exactly_once() {
    /// Counts the games against a computer that always takes the first free cell.
    fn count(position: usize) -> usize {
        let moves = &GAME_TREE[position].moves;
        match moves.first() {
            None => 1,
            Some(&(_, next)) if GAME_TREE[position].position.turn() == Player::O => count(next),
            Some(_) => moves.iter().map(|&(_, next)| count(next)).sum(),
        }
    }
    let (mut explorer, mut games) = (Explorer::default(), 0);
    while !explorer.is_done() {
        let mut moves = Vec::new();
        while let Some(cell) = explorer.choose(&moves, Player::X) {
            moves.push(cell);
            moves.extend(GAME_TREE[path(&moves)[moves.len()]].moves.first().map(|it| it.0));
        }
        explorer.record(&moves, Player::X);
        games += 1;
    }
    assert_eq!((GAME_TREE.len(), games, explorer.has_gaps), (5_478, count(0), false));
}

/// Returns the endings of some games in which the computer makes the first move that it `allows`.
#[cfg(test)]
fn endings_against(
    allows: fn(MoveQuality) -> bool,
    human: Player,
    games: usize,
) -> Vec<GameEnding> {
    let mut explorer = Explorer::default();
    let mut play = || {
        let mut moves = Vec::new();
        loop {
            let node = &GAME_TREE[path(&moves)[moves.len()]];
            if let Some(ending) = node.ending {
                explorer.record(&moves, human);
                return ending;
            } else if node.position.turn() == human {
                moves.extend(explorer.choose(&moves, human));
            } else {
                moves
                    .extend(node.moves.iter().find(|it| allows(node.quality(it.1))).map(|it| it.0));
            }
        }
    };
    (0..games).map(|_| play()).collect()
}

#[test]
fn a_few_games_against_a_perfect_computer_reach_a_draw_and_a_win_on_the_ninth_move() {
    let is_sound = |quality| quality == MoveQuality::Sound;
    assert!(endings_against(is_sound, Player::X, 6).contains(&GameEnding::Draw));
    let endings = endings_against(is_sound, Player::O, 6);
    assert!(endings.contains(&GameEnding::Draw));
    assert!(endings.iter().any(|it| matches!(it, GameEnding::Win { is_ninth_move: true, .. })));
}

#[test]
fn a_few_games_beat_a_computer_that_only_sees_one_move_ahead() {
    let endings = endings_against(|quality| quality != MoveQuality::Blunder, Player::X, 6);
    assert!(endings.iter().any(|it| matches!(it, GameEnding::Win { winner: Player::X, .. })));
}
