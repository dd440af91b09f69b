### What positions and moves are worth: proved values, and estimates.

wins = { $player } wins{ $soon }
# `in-moves` and `after-moves-by` are inserted into other messages as $soon. They start with a space,
# because $soon is empty when the number of moves is unknown.
in-moves = { " " }{ $moves ->
    [one] in 1 move
   *[other] in { $moves } moves
}
is-a-draw = a draw
unknown = unknown
after-moves-by = { " " }{ $moves ->
    [one] after { $loser }'s next move
   *[other] after { $moves } moves by { $loser }
}
estimated = an estimated { $percent }% for { $player }
wins-with-best-play = With best play: { $player } wins{ $soon }.
drawn-with-best-play = With best play: a draw.
out-of-time = The result is unknown: the time ran out before it was proved.
best-move = A best move for { $player } is { $cell }.
value-of-move = If { $player } plays { $cell }: { $value }.
legend = For { $player }: +2 wins in 2 moves, = draws, -2 loses in 2 moves.
legend-misere = For { $player }: + wins, = draws, - loses. The number says in how many moves the loser makes a line.
legend-of-unknown = ? is unknown.
legend-of-estimates = The moves that look best, with { $player }'s estimated chances in per cent.
best-moves = The best moves that were found for { $player }:
expected-line = Play might go: { $moves }.
solving = Solving: { $positions } positions
alternatives-to = alternatives to move { $number }
