### The board in words, for screen readers.

board-size = Het bord is { $rows } bij { $columns }, en { $length } op een rij wint.
board-size-and-goal = Het bord is { $rows } bij { $columns }. { $goal }.
board-is-empty = Het is leeg.
row = Rij { $number }: { $cells }.
empty = leeg
mark-in-column = { $player } in kolom { $column }
column = Kolom { $name }: { $cells }.
mark-in-row = { $player } in rij { $row }
no-such-label = Zeg erbij welke, van { $first } tot en met { $last }.
last-move-was = De laatste zet was { $player } op { $cell }.
can-win = { $player } dreigt te winnen op { $cells }.
would-lose = { $player } zou een lijn maken, en verliezen, op { $cells }.
has-a-three = { $player } heeft een { $three }, { $span }.
can-fork = { $player } kan een dubbele dreiging maken op { $cells }.
no-threats = Er dreigt niets.
spoken-commands =
    rij N            lees één rij voor (row)
    kolom N          lees één kolom voor (column)
row-words = rij
column-words = kolom
last-words = laatste
threats-words = dreigingen dreiging
