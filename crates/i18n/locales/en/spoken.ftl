### The board in words, for screen readers.

board-size = The board is { $rows } by { $columns }, and { $length } in a row wins.
board-size-and-goal = The board is { $rows } by { $columns }. { $goal }.
board-is-empty = It is empty.
row = Row { $number }: { $cells }.
empty = empty
mark-in-column = { $player } in column { $column }
column = Column { $name }: { $cells }.
mark-in-row = { $player } in row { $row }
no-such-label = Say which one, from { $first } to { $last }.
last-move-was = The last move was { $player } on { $cell }.
can-win = { $player } threatens to win on { $cells }.
would-lose = { $player } would make a line, and lose, on { $cells }.
has-a-three = { $player } has an { $three }, { $span }.
can-fork = { $player } could make two threats at once on { $cells }.
no-threats = There are no threats.
spoken-commands =
    row N      read one row
    column N   read one column
row-words = row
column-words = column col
last-words = last
threats-words = threats threat
