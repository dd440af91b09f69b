### The text of the web page. It is written for a child, and says "you" and "the computer" wherever it can.

you = You
your-turn = Your turn
computer-thinks = The computer is thinking…
you-win = You win!
computer-wins = The computer wins.
you-play = You play { $cell }.
computer-plays = The computer plays { $cell }.
cell-holds = Row { $row }, column { $column }: { $mark }
is-last-move = last move
is-in-the-line = in the line that ended the game
values-are-shown = The cells now say what each move is worth.
aiming-at = Tap { $cell } again to play there.
button-undo = Undo
button-redo = Redo
button-hint = Hint
button-values = Values
button-again = Play again
button-retry = Retry
button-previous = Previous
button-next = Next
button-close = Close
button-done = Done
button-line = Show how
button-first = First
button-last = Last
button-next-puzzle = Next puzzle
button-left = Left
button-up = Up
button-down = Down
button-right = Right
button-place = Play here
button-share = Share
button-settings = Settings
two-players = Two players
strongest = Strongest
choice-rows = Rows
choice-naming = Coordinates
paste-here = Or paste moves, a board or a link
score-title = Score
link-copied = The link is copied. Whoever opens it sees this board.
copy-this-link = Copy this link. Whoever opens it sees this board.
cannot-restore = A stored game could not be opened: { $cause }
cannot-think = The computer cannot go on, perhaps because there is no connection. Reload the page; your game is kept.
cannot-start-page = The game could not start. It needs JavaScript and WebAssembly, and a connection the first time.
tagline = Play a friend or the computer, and learn why you won or lost.

## Players and turns

player = Player { $number }
friend = Friend
friends-turn = Your friend's turn
friend-wins = Your friend wins.
step-move = You are { $mark }. Make your move.
step-invite = You are { $mark }. Invite your friend with a link.
step-send = You are { $mark }. Now send your move.
step-wait = You are { $mark }. Wait for your friend's link, and open it.
not-with-a-friend = That is not fair to your friend.
link-copied-for-friend = The link is copied. Paste it in a message to your friend.
aim-cancelled = The aim is cancelled.

## Tabs and buttons. A label has room for two short words.

tab-play = Play
tab-learn = Learn
button-new = New
button-more = More
button-cancel = Cancel
button-start = Start
button-invite = Invite
button-send = Send move
button-send-again = Send again
button-play-on = Play on

## Starting a game, and the settings

new-game = New game
choice-game = Game
on-this-device = Two on this device
by-link = A friend, by link
choice-starter = Who starts
choice-pieces = On the board
pieces-marks = X and O
pieces-stones = Stones
in-a-row =
    { $length ->
        [3] Three in a row
        [4] Four in a row
        [5] Five in a row
        [6] Six in a row
       *[other] { $length } in a row
    }
# In the messages below, $row is the message `in-a-row`.
game-misere = { $row } loses
game-vanishing = Vanishing marks
game-exact = Exactly { $row }
short-goal = { $row } wins
short-goal-misere = { $row } loses!
short-goal-vanishing = Three in a row wins. Your oldest mark disappears
short-goal-exact = Exactly { $row } wins
does-not-count = This game does not count for the score.
point-for = A point for { $person }.
try-harder-level = You keep winning! Try the next level?
try-easier-level = This level is tough. Try the one below?
button-reset-score = Reset the score
score-is-reset = The score is back at zero. Your games are kept.
automatic = Automatic
choice-sound = Sound
on = On
off = Off
about = { $tagline } Version { $version }.
choice-size = Board size
easiest = Easy
hardest = Hard
is-beaten = beaten
starts-with = { $person } starts, with { $mark }.
button-names = Names
friends-name = Your friend's name
names-stay-here = Names stay in this browser.
button-what-went-wrong = See what went wrong
nobody-beats-it = Nobody can beat this level, so a draw is the best there is. Try another game!
