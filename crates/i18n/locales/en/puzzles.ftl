### The tasks of puzzles, and the responses to an answer.

puzzles = Puzzles
puzzle = Puzzle
puzzle-level = Level
puzzles-solved = Solved
course = Level { $level }. Solved: { $solved }.
find-the-win = { $player } to move: find the win.
find-the-defence = { $player } to move: find the only move that holds the draw.
right = Right: { $cell }. { $why }
is-solved = Solved!
loses = No, { $cell } loses.
does-not-win = No, { $cell } only draws.
makes-a-line = No, { $cell } makes a line, and that loses.
not-seen-to-win = No win was found after { $cell }.
answers = { $player } answers { $cell }.
try-another = Try again.
no-puzzle = That position is no puzzle: it has no proved win to find, and no single move that holds.
no-puzzle-found = No puzzle was found on this board. Try a shorter line, or another size.
no-open-puzzle = There is no puzzle to solve now; go on to the next one.
puzzle-link = This puzzle's link: { $link }
puzzle-commands =
    hint       give the solution
    line       step through the play behind the last answer
    next       skip to another puzzle
    link       show this puzzle's link
    last       say the last move
    threats    say what each player threatens
    board      show the board
    help       show this list
    quit       stop
next-words = next skip
link-words = link
right-so-far = Right: { $cell }.
quicker-win = That wins, but { $cell } would have won sooner.
right-go-on = Right! Now finish it.
wins-but-slower = That wins too, but there was a quicker way. Go on.
theme = Theme
theme-any = Mixed
theme-win-in-one = Win in one
theme-block = Block
theme-fork = Two threats
theme-defence = Defence
theme-four-three = Four-three
theme-double-three = Double three
theme-fours = Chain of fours
theme-threats = Chain of threats
theme-attack = Attack
no-such-theme = This board has no puzzles of that theme. It has: { $themes }.
daily-puzzle = Puzzle of the day
streak = Days in a row
days-in-a-row =
    { $count ->
        [one] 1 day in a row
       *[other] { $count } days in a row
    }
daily-solved =
    { $slips ->
        [0] I solved puzzle of the day #{ $number } at the first try.
       *[other] I solved puzzle of the day #{ $number }. Wrong moves and hints: { $slips }.
    }
daily-is-new = A new one every day
daily-tomorrow = There is a new puzzle tomorrow.
button-share-result = Share result
result-copied = Your result is copied.
