### Beginners' mistakes, each with what mends it, as part of a sentence.

missing = the class has no { $declaration }
wrong-type = the type is not that of the exercise, which asks for { $declaration }
not-public = it is not public; the exercise asks for { $declaration }
shared-state = games are not independent of each other. A static field belongs to all games at once: leave out static
board-never-made = a field is still null in a new game. Give it its value in the constructor, without a type in front, which would make a new variable
changes-the-game = calling this method changes the game, but it should only answer
inverted = true and false are the wrong way round
strings-by-identity = strings are compared with ==, which fails for one that was read in. Use equals
turns-enforced = a move out of turn is refused, but in this exercise either player may move at any time
win-does-not-finish = only a full board finishes the game, but a win should too
line-wraps-round = three marks that run on past the end of a row count as a line, as they do with contains("XXX") on the whole grid. Test each line by itself
false-line = three cells that are no line count as one, such as { $a } { $b } and { $c } (row,column from 1)
question-marks-in-source = the source file has question marks where the box characters were. Paste those in again, and save the file as UTF-8
garbled-source = the box characters are garbled in the source file. Paste them in again, and save the file as UTF-8
stops-at-once = the program stops with an error before it reads anything
next-int = nextInt cannot read a move such as 1,1. Read the line with nextLine, split it at the comma, and give each part to Integer.parseInt
not-split = a move such as 1,1 is read as one number. Split it first, with split(",")
character-as-number = a character is used as a number: '1' counts as 49. Subtract '0', or use Integer.parseInt
no-move-accepted = no move ever appears on the board. Print the row and column that you read, to see whether they are 1 to 3; taken with charAt, '1' counts as 49
cells-from-zero = cells are counted from 0, but the exercise counts from 1. Use [row - 1][column - 1]
subtracted-twice = 1 is subtracted from the row and the column once too often
refusals-counted = a refused move is counted too, so the board seems full too soon. Count a move only once it is made
empty-line-ends-search = three empty cells are equal too, and such a line ends the search for a win. Return only if the line is not empty
equals-on-null = equals is called on null, such as an empty cell. Test for null first; enums can be compared with ==
print-for-println = a line is not ended. Use println instead of print, and \n between the lines of the board
null-in-cells = an empty cell is written as null. Write a space for it
off-board-not-refused = a cell off the board is not refused. Test that both numbers are from { $least } to { $most }, before all else
other-player-not-refused = a player other than { $first } and { $second } is not refused
move-after-the-end = a move is accepted after the game has been won
o-starts = the game starts with { $second }'s turn, but { $first } begins
other-marks = the marks are not those of the exercise, which has { $first } and { $second }, and { $empty } for an empty cell
turn-never-passes = the turn never passes to { $second }. Change it once after each move; two ifs without else change it back
and-for-or = the game ends only with a winner and a full board, but either is enough. In { $method }, use || instead of &&
newline-in-to-string = the board ends in a newline, to which println adds another. Leave the last \n out of { $method }
cells-from-one = cells are counted from 1, but the exercise counts from 0
void-constructor = void makes the constructor an ordinary method, which new never calls. Leave void out
constructor-takes-sizes = the constructor asks for numbers, but the exercise calls it with none. It was given 3 for each
thread-left-running = main is over, but a Timer or another thread keeps the program running. Cancel or stop it, or make it a daemon
misspelt = a name is misspelt; did you mean { $name }? It was judged under that name
