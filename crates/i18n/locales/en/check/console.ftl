### Any console game: what was learned of it, and what it gets wrong.

## What was learned

console-scored = Score: { $score } of { $total }.
console-file-scored = { $file } was played as a console game. Score: { $score } of { $total }.
console-no-answers = Nothing is asked before the first move.
console-answers = Before the first move it is given { $answers }.
console-starts = { $first } starts, against { $second }.
console-by-chance = { $first } started some games, and { $second } others.
console-one-mark = The only mark seen is { $mark }.
console-cells = The cells are typed, row by row from the top, as: { $cells }
console-win-told = At a win it says { $text }.
console-no-win-told = No words for a win were recognised.
console-draw-told = At a draw it says { $text }.
console-no-draw-told = No words for a draw were recognised.
console-then-exits = Once it has ended a game, it stops.
console-then-asks = Once it has ended a game, it waits for input.
console-then-starts-again = Once it has ended a game, it starts a new one.

## The verdicts

console-must-start = Chance decides who starts, and this game needs { $mark } to.
console-then-shown = The program then shows:
console-other-cause = Also seen, in another game: { $cause }.
console-winner-never-named = result is not judged, and costs nothing: the check could not tell which player, if any, is named as the winner.
console-unseen = The screens do not show whether { $criterion } holds.
console-as-advice = This exercise gives the console game no fixed text, so what follows is advice and does not count.
console-no-fault = No fault was found in its rules.
console-suggested = If this is a console game in words of its own, add --exercise console to have its rules judged.

## Faults, each as part of a sentence

console-misplaced = a move on row { $row }, column { $column } lands on another cell
console-refused = a move on the free cell in row { $row }, column { $column } does not appear on the board
console-mark-changes = a move changes other cells than its own
console-last-mark-missing = the board that is drawn after the ninth move lacks that mark
console-crash-at-move = a legal move crashes the program
console-taken-stops = a taken cell stops the game, where the same player should be asked again
console-taken-spoils = after a taken cell is refused the game goes wrong, in a way that was not seen without that try
console-never = { $what } ended none of the test games in which it came before the ninth move
console-never-for = { $what } for { $mark } ended none of the test games in which it came before the ninth move
console-a-win = a win
console-top-row = the row at the top
console-middle-row = the row in the middle
console-bottom-row = the row at the bottom
console-left-column = the column on the left
console-middle-column = the column in the middle
console-right-column = the column on the right
console-falling-diagonal = the diagonal from the top left
console-rising-diagonal = the diagonal from the top right
console-plays-on-after-win = a line is complete, but another move is asked for
console-win-not-announced = a win ends the game without the words that other wins get
console-crash-at-win = the program crashes where it should announce the win
console-draw-like-win = a draw ends just as a win does
console-crash-at-draw = the program crashes where it should announce the draw

## Advice

console-advice = Advice, which costs nothing: { $effect }.
console-junk = junk such as "{ $typed }"
console-off-board = a cell off the board such as "{ $typed }"
console-crashes = { $input } crashes the program
console-ends = { $input } ends the program
console-loops = { $input } leaves the program running without waiting for input again
console-costs-turn = { $input } costs the turn
console-places-mark = { $input } puts a mark on the board
console-ninth-move = the ninth move of a draw
console-not-drawn = { $input } has not been drawn on the board when the program stops or waits for input

## A program that is not understood

console-not-judged = The game was not understood, so it is not judged.
console-no-main = There is no main to start.
console-no-terminal = Playing it takes a pseudo-terminal, which the checker has only on Linux and macOS. On Windows, run it in WSL.
console-never-reads = It did not ask for input in time.
console-ends-unread = It ended before a move could be typed.
console-computer = It seems to answer moves with its own, but those games could not be followed on the screen.
console-no-moves = No board of three by three was recognised on which the typed moves appear one by one.
console-no-cells = The screen changed with what was typed, but no way was found to play the nine cells of a board of three by three.
console-crashes-unplayed = It crashed at what was typed, which may not have been a legal move.
console-seen-at-start = At the start it shows:
console-seen-part = This is part of what it shows before anything is typed:
console-seen-after = Given { $typed } it shows:
console-seen-nothing = It printed nothing.
console-try-timeout = If it is only slow, raise --timeout.
console-try-folder = If the game has more files than one, check their folder.
console-try-hints = If its board is three by three, it may help to give the replies before the first move, as in --answers 'Ann;Bo;X', and what to type for the nine cells in reading order, as in --cells 'a1;b1;c1;a2;b2;c2;a3;b3;c3'.

## What the machine or the arguments lack

console-hints-need-exercise = --answers and --cells are only for the exercise console.
no-compiler = No working { $language } compiler ({ $programs }) was found on PATH. Install the package { $package } on Debian and Ubuntu, or run xcode-select --install on macOS.
no-toolchain = No working { $language } compiler ({ $programs }) was found on PATH. Install a recent one from { $website }.
console-untried = These look like other choices of its menu, and were not judged: { $choices }.
console-seen-once = This happened in one run, after these lines:
console-crash-now-and-then = the program is erratic: it crashes now and then, but not every time that the same lines are typed
console-moves-twice = the same player may move twice running
console-hangs = the program hangs { $when }: it neither asks for input nor ends
console-prints-for-ever = the program keeps printing { $when }, until it is stopped
console-after-move = after a legal move
console-after-taken = after a move on a taken cell
console-after-win = after a win
console-after-draw = after a draw
console-erratic = It is erratic: the same lines gave different games in two runs.
console-second-round = answering "{ $typed }" for a second round
console-old-board = { $input } starts it on the old board
no-interpreter = No interpreter for { $language } ({ $programs }) was found on PATH. Install one, such as the package { $package } on Debian and Ubuntu.
console-other-mode = The mode after { $answers } was judged too.
computer-overwrites = the computer moves on a taken cell
computer-skips-turn = no new mark of the computer appears in its turn
computer-moves-twice = the computer makes more than one move in a turn
computer-moves-after-win = the computer still moves after the player has completed a line
computer-can-be-beaten = the computer can be beaten
computer-game-seen = This game was seen. If the computer varies, the same lines may give another:
computer-mode = After { $answers }:
computer-unbeatable = The computer is unbeatable: it always gave the same reply, and every line of play was covered, in { $games } games.
computer-beaten = The computer can be beaten. The shortest win found is: { $input }
computer-beaten-once = The computer was beaten, though the same lines do not always give the same game. The shortest win seen is: { $input }
computer-varies = The computer was not beaten in { $games } games. The same lines do not always give the same game, so that does not prove it unbeatable.
computer-broke-off = The computer was not beaten in { $games } games, but some games broke off, so not every line of play was covered.
computer-not-covered = The computer was not beaten in { $games } games, but not every line of play was covered. A longer --timeout allows more games.
computer-varies-cut-short = The computer was not beaten in the { $games } games that there was time for. That is too few, since the same lines do not always give the same game. A longer --timeout allows more games.
computer-losing-move = Here it played { $played }, which loses. The right move is { $best }.
computer-missed-win = Here it played { $played }, which only draws. { $best } wins.
computer-slower-win = Here it played { $played }, which still wins, but { $best } wins sooner.
