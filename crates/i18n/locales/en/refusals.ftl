### Why a move, a size or a position was refused.
### The page shows the messages that end in -on-page, which name no command-line option.

# $start is one of the messages below that have no full stop.
cell-advice = { $start }; type a cell as { $order }, from { $first } to { $last }.
not-numbers = That is not two numbers
not-a-cell = That is no cell
which-end = With letters, two numbers could count rows from the top or from the bottom
try-digits = { $refusal } With --coords digits, 1 to 9 name the cells.
list-has-no-size = { $refusal } For a larger board, choose its size first (--size).
list-has-no-size-on-page = { $refusal } For a larger board, choose its size first.
one-number = That is only one number
too-many-numbers = That is more than two numbers
off-board = That cell is off the board
line-too-long = That line is too long (over 4 KiB)
line-not-text = That line is not valid UTF-8 text
taken = Cell { $cell } is taken; choose an empty cell.
game-over = The game is already over.
bad-move = Move { $number } ("{ $written }"): { $cause }
bad-size = A size is rows and columns, each from 3 to 20: 4x5, or 15 for a square.
sides-out-of-range = A board has 3 to 20 rows and 3 to 20 columns.
bad-line-length = A winning line on this board is 3 to { $longest } marks long.
only-three-fit = A winning line on a 3x3 board is 3 marks long.
size-differs = The position is { $actual }, but the size is given as { $wanted }.
other-numbers = In a board of numbers, 0 is empty, 1 is X, and O is either 2 or -1.
moves-from-zero = These moves look counted from 0, but rows and columns count from 1 here. Add 1 to each number: { $moves }
unknown-character = The position has the unknown character '{ $character }'; write X, O, a dot for an empty cell, and / between rows.
zero-for-o = The position has a zero (0); write the letter O.
ambiguous-position = The position could be { $one } or { $other }: its spaces or dashes may be empty cells, or only stand between cells. Write a dot for each empty cell and no spaces, or give --size.
ambiguous-position-on-page = The position could be { $one } or { $other }: its spaces or dashes may be empty cells, or only stand between cells. Write a dot for each empty cell and no spaces, or choose the size.
position-too-long = The position is too long (over 64 KiB).
uneven-rows = The position has uneven rows; every row needs the same number of cells.
no-rows = A position is nine cells, or rows with / between them: XO./.X./..O
one-board-a-line = solve - reads a whole board from each line. Give a drawing of several lines as one argument, in quotes.
too-many-marks = The position has too many marks of { $player }; X moves first, then the players alternate.
two-winners = The position has two winners: X and O both have a line.
two-losers = The position has two losers: X and O both have a line.
needs-ages = With vanishing marks a board does not show which marks are oldest; give its moves instead (--moves).
needs-ages-on-page = With vanishing marks a board does not show which marks are oldest; give its moves instead.
vanishing-needs-three = The rule vanishing is played on 3x3 only.
misere-needs-a-small-board = The rule misere is played on boards of up to 16 cells: 3x3, 3x4, 4x3, 3x5, 5x3 and 4x4.
play-after-win = The position shows play after a win: the game ended when { $player } made a line.
