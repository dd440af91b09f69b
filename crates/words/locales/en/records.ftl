### The records of other programs.

variations-left-out = This is the main line. Variations left out: { $count }.
games-left-out = This is the file's first game. Further games left out: { $count }.
no-size-given = The record gives no size, so the board is taken to be { $size }.
no-line-given = The record does not say how many in a row win, so that is taken to be { $length }, as on your board.
other-rule = The record names the rule "{ $rule }". Here every move is allowed. { $goal }.
played-on = By our rules { $winner } has already won. { $rule }
named-rule = The record names the rule "{ $rule }", which is not played here.
likely-exact = The line is longer than needed, so the rule is probably exactly five (--rule exact), or renju.
likely-caro = The line is blocked at both ends, so the rule is probably caro.
likely-continuous = The game is probably continuous play, or one with longer lines.
taken-in-record = That cell is taken. The game is probably one with captures, such as Go or Pente.
out-of-turn = It is { $player }'s turn: X (Black) moves first, then the players alternate. The game probably has a handicap, or is Connect6.
other-turn = PL gives move { $number } to { $named }, but it is { $player }'s turn: here X (Black) moves first, then the players alternate. If White began, swap the colours.
a-pass = That is a pass, which our rules do not have. The game is probably renju or Go.
not-a-point = A cell is two small letters, as in B[hh].
not-in-letters = A cell is a letter and a number, as in h8.
stones-changed = Stones are added or removed there without a move.
another-game = it is a record of another game: GM[{ $number }], where five in a row has GM[4].
not-a-game = it is not a game of ours. Games are read from .toml, .psq and .sgf files, and from PlayOK's text of five in a row.
is-rif = it is a RIF database of renju games. Copy the moves of one game, which stand between <move> and </move>, and paste them on a 15×15 board, or give them to --size 15 --coords letters --moves.
is-renlib = it is a Renlib library of renju variations. Open it in a renju program, and save one game as .sgf, or copy its moves, such as h8i9.
not-sgf = This is not valid SGF; the file is damaged or cut short.
bad-psq-heading = The heading should give the size, as in: Piskvorky 20x20
bad-psq-line = "{ $line }" does not belong here; a move is x,y,time, and the moves come without a break.
not-for-psq = a .psq file cannot hold this start or this length of line; use .sgf or .toml.
won-without-a-line = The record stops before a line is made, with a win for { $winner }.
