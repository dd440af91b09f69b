"""A right solution of CS50's exercise."""

from __future__ import annotations

X = "X"
O = "O"
EMPTY = None

Board = list[list["str | None"]]
Action = tuple[int, int]

LINES = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]
VALUES: dict[str, int] = {}


def initial_state() -> Board:
    return [[EMPTY] * 3 for _ in range(3)]


def player(board: Board) -> str:
    return X if sum(row.count(EMPTY) for row in board) % 2 else O


def actions(board: Board) -> set[Action]:
    return {(i, j) for i in range(3) for j in range(3) if board[i][j] == EMPTY}


def result(board: Board, action: Action) -> Board:
    i, j = action
    if min(action) < 0 or board[i][j] != EMPTY:
        raise ValueError(action)
    after = [row.copy() for row in board]
    after[i][j] = player(board)
    return after


def winner(board: Board) -> str | None:
    cells = board[0] + board[1] + board[2]
    for start, step in LINES:
        if cells[start] == cells[start + step] == cells[start + 2 * step] != EMPTY:
            return cells[start]
    return None


def terminal(board: Board) -> bool:
    return winner(board) is not None or not actions(board)


def utility(board: Board) -> int:
    return {X: 1, O: -1, None: 0}[winner(board)]


def value(board: Board) -> int:
    key = str(board)
    if key not in VALUES:
        action = minimax(board)
        VALUES[key] = value(result(board, action)) if action else utility(board)
    return VALUES[key]


def minimax(board: Board) -> Action | None:
    if terminal(board):
        return None
    best = max if player(board) == X else min
    return best(sorted(actions(board)), key=lambda it: value(result(board, it)))
