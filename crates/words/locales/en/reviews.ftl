### Reviews, and the lesson after a loss.

missed-win = That misses a win: { $cell } would have won at once.
missed-block = That does not block { $other }, who threatens to win on { $cell }.
missed-three = That does not block { $other }'s { $three }, { $span }.
needless-line = There was still a cell that makes no line: { $cell }.
# The messages from here to `gave-away-the-win` are the $consequence of others.
allowed = it let { $other } play { $cell }, which { $reason }
missed = it gave away the win by missing { $cell }, which { $reason }
made-a-line = it made a line, and that loses
repeated-it = it brought the same position about a third time, which is a draw
left-a-win = it left { $other } a forced win
gave-away-the-win = it gave away the win
would-have-drawn = Playing { $cells } would have held the draw.
would-have-won = Playing { $cells } would have kept the win.
mistake = A mistake: { $consequence }.
likely-mistake = Probably a mistake. { $sequel }
chances-are = { $player }'s chances look to be about { $percent }%.
chances-fall = { $player }'s chances seem to fall from about { $before }% to { $after }%.
passed-over = A sure move was { $cell }. { $why }
looks-better = Playing { $cell } looks better.
no-mistakes = Neither player made a mistake.
no-mistakes-found = No mistake was found.
mistakes = Mistakes: { $x } by X, { $o } by O.
proved-mistakes = Proved mistakes: { $x } by X, { $o } by O.
likely-mistakes = Likely mistakes: { $x } by X, { $o } by O.
blunders = Blunders: { $x } by X, { $o } by O.
turning-point = The turning point is move { $number }, { $player } on { $cell }.
likely-turning-point = The turning point seems to be move { $number }, { $player } on { $cell }.
is-turning-point = This is the turning point.
seems-turning-point = This seems to be the turning point.
searched = Looking through the game: { $done } of { $total } positions
graph-of-chances = The chances after each move: up for X, down for O
lost-by = Move { $number }, on { $cell }, lost the game: { $consequence }.
lost-no-later-than = The game was lost by move { $number }, on { $cell }, at the latest: { $consequence }.
lost-from-start = No move of yours lost this game: it was already lost in the starting position.
