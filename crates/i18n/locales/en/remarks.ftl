### The messages that report what a player's command has done.

started = A new game.
started-over = A new game. Undo brings the last one back.
opened = The game is open.
brought-back = The other game is back.
computers-turn = It is the computer's turn.
no-moves = This game has no moves.
no-such-move = Give the number of a move, from 1 to { $count }.
after-the-game = That is for after the game.
nothing-to-retry = No move lost this game.
try-again = Try again from move { $number }.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
