"""A right game for two, with names. The tests put mistakes into it."""

import os
import sys

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def main():
    names = [input(f"Name of player {number}: ") for number in (1, 2)]
    os.system("clear")
    board = [" "] * 9
    for turn in range(9):
        name, mark = names[turn % 2], "XO"[turn % 2]
        cell = int(input(f"{name}, pick a cell (1-9): ")) - 1
        while board[cell] != " ":
            cell = int(input("That one is taken: ")) - 1
        board[cell] = mark
        for row in (0, 3, 6):
            print(" | ".join(board[row : row + 3]))
        if any(all(board[int(cell)] == mark for cell in line) for line in LINES):
            sys.exit(f"{name} has won!")
    print("Nobody has won.")


main()
