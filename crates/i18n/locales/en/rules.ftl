### What each rule means, and what it adds to a game.

menu-rule = Rule
rule-normal = Normal
rule-misere = Misere
rule-vanishing = Vanishing
rule-exact = Exact
goal-normal = Get { $length } in a row, column or diagonal to win
goal-misere = Whoever gets { $length } in a row, column or diagonal loses
goal-vanishing = Get 3 in a row to win, but you keep only three marks: a fourth removes your oldest
goal-exact = Get exactly { $length } in a row to win: a longer line does not count
has-made = { $player } has completed { $line }.
repeated = The same position has arisen three times.
vanishes = The { $player } on { $cell } vanishes next.
is-vanishing = vanishes next
line-is-too-long = The line through { $cell } is too long to count.
rule-differs = The game is played under the rule { $actual }, not { $wanted }.
board-differs = The game is played on { $size } with { $length } in a row, which --size and --win cannot change.
