"""A right solution of the Norwegian exercise, with the names that Java has."""

LINES = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]


class TicTacToe:
    def __init__(self) -> None:
        self.gridString = " " * 9

    def getStringIndexForCoordinates(self, x: int, y: int) -> int:
        return 3 * y + x

    def makePlacement(self, player: str, x: int, y: int) -> bool:
        if player not in ("X", "O") or not (0 <= x < 3 and 0 <= y < 3):
            return False
        index = self.getStringIndexForCoordinates(x, y)
        if self.gridString[index] != " ":
            return False
        grid = self.gridString
        self.gridString = grid[:index] + player + grid[index + 1 :]
        return True

    def hasWon(self) -> str:
        for start, step in LINES:
            if self.gridString[start::step][:3] in ("XXX", "OOO"):
                return self.gridString[start]
        return ""

    def changePlayer(self, player: str) -> str:
        return "O" if player == "X" else "X"
