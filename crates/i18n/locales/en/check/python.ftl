### Classes and functions in Python: the report, the causes, and how they are set to students.

cs50 = the exercise Tic-Tac-Toe of CS50's course on AI
not-java-or-python = This exercise is judged in Java and Python only, and the source is in { $language }.
not-python = This exercise is judged in Python only, and the source is in { $language }.
shortest-calls-in-python = These are the shortest calls that go wrong. Paste them below your definitions to see it yourself:
any-of = any of { $values }
any-exception = (an exception)
waits-for-input = (no answer; it waits for input from the keyboard)
python-stopped = { $criterion } is not judged: Python itself ended or stalled.
not-imported = { $criterion } is not judged: the file could not be imported.
too-few-positions = { $criterion } is not judged: it gave an answer in fewer than half of the positions. If it is only slow, raise --timeout.
best-move-in-all = { $function } was tried in all { $total } open positions.
best-move-in-some = { $function } was tried in { $tried } of the { $total } open positions, those with the most marks first.

import-raises = The file stops with an error when it is imported:
import-reads = When { $file } is imported, line { $line } waits for input.
import-hangs = When { $file } is imported, line { $line } does not finish in time.
import-raises-on-line = When { $file } is imported, line { $line } raises an exception.
import-cut-short = The calls were made without the code from that line on, which costs no points.
import-too-early = That is before the solution is defined, so nothing could be called.
import-advice = Put code that should only run when the file is started under: if __name__ == "__main__":

fails-at-import = code below the definitions raises an exception, so no other program can import this file
shared-rows = the three rows are one and the same list, as they are after [[None] * 3] * 3. Make each row by itself
not-a-set = the moves are right, but they have to be a set of tuples
not-a-tuple = the move is right, but it has to be a tuple and not a list
changes-its-argument = the board that was passed in is changed. Work on a copy of each row, such as copy.deepcopy(board) makes
no-exception-for-taken-cell = a move on a taken cell raises no exception
finished-board-not-noticed = a finished game does not give None. Test for that before all else
no-move-when-lost = no move is returned when every move loses. Start from a value that is worse than a loss
answer-varies = the same call was answered rightly when it was repeated, so the answer depends on chance or on earlier calls, as it does with a global variable
python-missing-function = the file has no { $declaration }
python-wrong-type = a move returns neither True nor False; the exercise asks for { $declaration }
python-no-exception-off-board = a move off the board raises no exception. Test that both numbers are from { $least } to { $most }; Python takes a negative index to count from the end
python-shared-state = games are not independent of each other. A variable of the class or the module belongs to all games at once: make it in __init__, with self
python-and-for-or = the game ends only with a winner and a full board, but either is enough. Use "or" instead of "and"
python-line-wraps-round = three marks that run on past the end of a row count as a line, as they do with "XXX" in the whole grid. Test each line by itself
python-newline-in-drawing = the board ends in a newline, to which print adds another. Leave the last \n out
python-line-not-ended = a line is not ended. input("...") does not end its prompt, so print the prompt and then call input(); and put \n between the lines of the board
python-none-in-cells = an empty cell is written as None. Write a space for it
python-no-move-accepted = no move ever appears on the board. Print the row and column that you read; they are text until you give them to int

exercise-class-and-functions = the roles of functions that take a board cannot be mixed with those of a class.
exercise-functions-with-enum = the marks of functions that take a board cannot be an enum; use String.
starter-not-java = This exercise asks for functions in Python, so it has no starter file in Java.
set-functions = Write these functions for tic-tac-toe in Python. A board is a list of three rows, each a list of three cells. A cell holds `{ $first }`, `{ $second }` or, if it is empty, `{ $empty }`, and `{ $first }` starts. A move is a tuple that gives a cell by { $order }, counted from { $from } at the top left.
set-function = Function
set-enum-in-starter = The enum `{ $name }` is in the starter file.
set-legal-moves = the set of all moves that can be made
set-next-board = a new board, after that move by the player whose turn it is; the given board stays as it was
set-value-of-board = for a finished game: 1 if { $first } has won, -1 if { $second } has, and 0 for a draw
set-best-move = a move with the best result if both play perfectly, or `None` if the game is over
set-raise-taken = `{ $function }` raises an exception for a move on a taken cell.
set-raise-off-board = `{ $function }` raises an exception for a move off the board, also with a negative number.
handout-sample-functions = Calls of your functions, with what each has to return:
handout-load = To see that Python accepts your file:
