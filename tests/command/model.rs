//! The Dutch exercise's output, worked out without the library.

use std::fs;

use crate::data;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn transcript(input: &str) -> String {
    let (mut board, mut player, mut moves) = ([' '; 9], 'X', input.lines());
    let mut output = String::new();
    loop {
        let rows = board.chunks(3).map(|row| format!("║ {} ║ {} ║ {} ║\n", row[0], row[1], row[2]));
        let rows = rows.collect::<Vec<_>>().join("╠═══╬═══╬═══╣\n");
        output += &format!("╔═══╦═══╦═══╗\n{rows}╚═══╩═══╩═══╝\n");
        let has_won =
            |mark: &char| LINES.iter().any(|line| line.iter().all(|&i| board[i] == *mark));
        if let Some(winner) = ['X', 'O'].into_iter().find(has_won) {
            return output + &format!("{winner} heeft gewonnen!\n");
        }
        if !board.contains(&' ') {
            return output + "Gelijkspel!\n";
        }
        output += &format!("De beurt is aan {player}. Kies een vakje (rij,kolom).\n");
        let typed = moves.next().unwrap().as_bytes();
        let cell = usize::from(3 * (typed[0] - b'1') + typed[2] - b'1');
        if board[cell] == ' ' {
            board[cell] = player;
            player = if player == 'X' { 'O' } else { 'X' };
        }
    }
}

#[test]
fn the_model_gives_the_exercises_own_transcripts() {
    for name in ["x-wins", "o-wins", "draw"] {
        let read =
            |ending| fs::read_to_string(data(&format!("transcripts/nl-{name}.{ending}"))).unwrap();
        assert_eq!(transcript(&read("in")), read("out"));
    }
}
