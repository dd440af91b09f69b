### The board in words, for screen readers.

board-size = Brettet er { $rows } ganger { $columns }, og { $length } på rad vinner.
board-size-and-goal = Brettet er { $rows } ganger { $columns }. { $goal }.
board-is-empty = Det er tomt.
row = Rad { $number }: { $cells }.
empty = ledig
mark-in-column = { $player } i kolonne { $column }
column = Kolonne { $name }: { $cells }.
mark-in-row = { $player } i rad { $row }
no-such-label = Oppgi hvilken, fra { $first } til { $last }.
last-move-was = Siste trekk var { $player } på { $cell }.
can-win = { $player } truer med å vinne på { $cells }.
would-lose = { $player } ville fått en linje, og tapt, på { $cells }.
has-a-three = { $player } har en { $three }, { $span }.
can-fork = { $player } kan få en dobbelttrussel på { $cells }.
no-threats = Det er ingen trusler.
spoken-commands =
    rad N      les opp én rad (row)
    kolonne N  les opp én kolonne (column)
row-words = rad
column-words = kolonne
last-words = siste
threats-words = trusler trussel
