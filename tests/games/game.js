// A right game for two, on Node's event loop.

const readline = require("node:readline");

const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
const board = Array(9).fill(".");
const terminal = readline.createInterface(process.stdin, process.stdout);

function ask(mark) {
  terminal.question(`${mark}, such as b2: `, (answer) => {
    const [, letter, digit] = answer.match(/^([abc])([123])$/) ?? [];
    const cell = 3 * (digit - 1) + "abc".indexOf(letter);
    if (board[cell] !== ".") return ask(mark);
    board[cell] = mark;
    for (const row of [0, 3, 6]) console.log(board.slice(row, row + 3).join(" "));
    const hasWon = lines.some((line) => [...line].every((place) => board[place] === mark));
    if (!hasWon && board.includes(".")) return ask(mark === "X" ? "O" : "X");
    console.log(hasWon ? `${mark} wins` : "A draw");
    terminal.close();
  });
}

ask("X");
