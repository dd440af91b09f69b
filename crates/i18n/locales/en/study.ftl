### Studying a game, and setting up a position.

at-the-start = The start
in-variation = Variation: move { $number }
too-many-variations = This game has no room for more variations.
variations-cut-short = Variations cut short: { $count }. They have an impossible move, or lie past the { $most } moves that are kept.
tap-to-put = Tap to put an { $mark }
not-possible = Not a possible position
set-up-turn = { $player } is to move. A tap on a mark takes it away.
is-move = move { $number }
is-variation = A variation.
list-of-moves = Moves
tap-to-vary = Make any move to start a variation.
short-wins = wins
short-draws = draws
short-loses = loses
button-next-mistake = Next mistake
button-play-from-here = Play from here
button-play-as = Play as { $mark }
button-comment = Comment
button-remove-variation = Delete this move and what follows
button-analyse = Analyse
button-set-up = Set up
button-only = Only { $mark }
button-clear = Clear
