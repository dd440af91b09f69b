### Hints, the reasons for a move, and the variation that follows it.

hint = Hint: play { $cell }. { $reason }
# A $reason, here and in a review after "which", is one of the messages from `wins-now` to `looks-best`.
that = That { $reason }.
wins-now = wins at once, with { $line }
blocks = blocks { $other } on { $line }
forks = makes two threats at once, on { $cells }
forks-widely = makes several threats at once, on { $cells }
threatens = threatens to win on { $cell }
makes-a-four = makes a four, and threatens to win on { $cell }
chain-of-fours = wins by a chain of fours, on { $cells }
chain-of-threats = wins by a chain of threats, on { $cells }
# $three is `open-three` or `open-line-of`, $span is `from-to`, and $line names a row, a column or a diagonal.
open-three = open three
open-line-of = open line of { $count }
makes-a-three = makes an { $three }, { $span }
makes-threes = makes an { $three } { $one }, and another { $another }
blocks-a-three = blocks { $other }'s { $three }, { $span }
stops-fork = stops { $other } from making two threats at once with { $cell }
outruns-fork = forces { $other } to block, which stops { $other } from making two threats at once with { $cell }
forces-win = forces a win{ $soon }
draws = is proved to keep the draw
draws-unlike-fork = keeps the draw; after { $cell }, for example, { $other } could force two threats at once
draws-unlike = keeps the draw; after { $cell }, for example, { $other } could force a win
all-draw = is as good as any: with best play, every move comes to the same, a draw
all-lose = is worth a try, but every move comes to the same, a loss: with best play, { $other } wins{ $soon }
looks-best = looks strongest, but the result is unknown
walking = The line: move { $number } of { $total }
may-go-otherwise = This is one way that play could go.
the-line = The line: { $moves }.
no-line = There is no line to show. Ask for a hint first; not every hint has one.
