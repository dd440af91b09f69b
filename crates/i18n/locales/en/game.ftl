### The prompts and results of the console game, and the names of its commands.

turn = It is { $player }'s turn.
choose-a-cell = Choose a cell ({ $order }).
row-column = row,column
letter-and-number = a letter and a number
a-digit = a digit
won = { $player } wins!
drawn = Draw!
plays = { $player } plays { $cell }.
taken-back = The { $player } on { $cell } is taken back.
input-ended = The input ended before the game did.
welcome = Type help for the commands, or quit to stop.
commands =
    hint       name a best move, and why
    line       step through the play behind a hint
    values     show what the moves are worth
    undo       take back a move
    redo       make it again
    save FILE  save the game
    last       say the last move
    threats    say what each player threatens
    board      show the board
    help       show this list
    quit       stop
commands-against-computer =
    review     after the game: go through its moves and mistakes
    retry      after the game: try again from the move that lost it
    retry N    after the game: try again from move N
    rematch    start a new game
type-line = Type line to see it on the board, move by move.
only-imagined = The game has not changed. Type line for the next move, or board for the real board.
back-to-the-board = That was the line. The board is still:
what-next = Type review, retry, rematch or quit.
no-such-command = The game is over, and that is no command.
retry-needs-a-number = Give the number of a move, as in: retry 3
score = Score: you { $own }, the computer { $computer }, drawn { $draws }.
# Each message below lists the words that run one command, separated by spaces. The English words work in every language.
review-words = review
retry-words = retry
rematch-words = rematch new
hint-words = hint
line-words = line how
values-words = values
undo-words = undo
redo-words = redo
save-words = save
board-words = board
help-words = help ?
quit-words = quit exit q
black = Black
white = White
stone-taken-back = { $player }'s stone on { $cell } is taken back.
