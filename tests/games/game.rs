//! A right game for two.

const LINES: [&str; 8] = ["012", "345", "678", "036", "147", "258", "048", "246"];

pub fn main() {
    let mut board = ["."; 9];
    for mark in ["X", "O"].into_iter().cycle().take(9) {
        let cell = loop {
            println!("{mark}, pick a cell (1-9):");
            let mut line = String::new();
            std::io::stdin().read_line(&mut line).unwrap();
            let cell = line.trim().parse::<usize>().unwrap() - 1;
            if board[cell] == "." {
                break cell;
            }
        };
        board[cell] = mark;
        board.chunks(3).for_each(|row| println!("{}", row.join(" | ")));
        if LINES.iter().any(|line| line.bytes().all(|at| board[usize::from(at - b'0')] == mark)) {
            return println!("{mark} wins");
        }
    }
    println!("A draw");
}
