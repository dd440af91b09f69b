"""A right solution of the Dutch exercise."""

from __future__ import annotations

from enum import Enum

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


class TicTacToePlayer(Enum):
    X = 1
    O = 2


class TicTacToe:
    def __init__(self) -> None:
        self.board: list[list[TicTacToePlayer | None]] = [[None] * 3 for _ in range(3)]
        self.turn = TicTacToePlayer.X

    def get_cell(self, row: int, column: int) -> TicTacToePlayer | None:
        return self.board[row - 1][column - 1]

    def get_current_turn(self) -> TicTacToePlayer:
        return self.turn

    def get_winner(self) -> TicTacToePlayer | None:
        cells = self.board[0] + self.board[1] + self.board[2]
        for line in LINES:
            first, second, third = (cells[int(place)] for place in line)
            if first is not None and first == second == third:
                return first
        return None

    def is_empty(self, row: int, column: int) -> bool:
        return self.get_cell(row, column) is None

    def is_finished(self) -> bool:
        return self.get_winner() is not None or all(map(all, self.board))

    def set_cell(self, row: int, column: int) -> bool:
        if not self.is_empty(row, column):
            return False
        self.board[row - 1][column - 1] = self.turn
        self.turn = TicTacToePlayer(3 - self.turn.value)
        return True

    def __str__(self) -> str:
        rows = [" ║ ".join(it.name if it else " " for it in row) for row in self.board]
        between = " ║\n╠═══╬═══╬═══╣\n║ "
        return f"╔═══╦═══╦═══╗\n║ {between.join(rows)} ║\n╚═══╩═══╩═══╝"


def main() -> None:
    game = TicTacToe()
    print(game)
    while not game.is_finished():
        print(f"De beurt is aan {game.turn.name}. Kies een vakje (rij,kolom).")
        row, column = input().split(",")
        game.set_cell(int(row), int(column))
        print(game)
    winner = game.get_winner()
    print(f"{winner.name} heeft gewonnen!" if winner else "Gelijkspel!")


if __name__ == "__main__":
    main()
