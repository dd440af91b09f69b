### The page's list of games, and its backup.

games = Games
unfinished = Not finished
games-wait =
    { $count ->
        [one] One game waits for you
       *[other] { $count } games wait for you
    }
no-games-yet = No games yet. Play one, or open a file or a backup.
may-be-cleared = This browser may clear your games if you stay away, even for a week. Keep a backup.
not-stored = This browser cannot store your games now. Make a backup before you close it.
damaged-game = A damaged game
games-unreadable =
    { $count ->
        [one] One game could not be read.
       *[other] { $count } games could not be read.
    }
game-deleted = The game is deleted.
game-undeleted = The game is back.
old-link = That was an older link. This is the game as it stands.
old-position = One of your games has been here. A move starts another.
open-a-game = Open a game
choose-a-file = Choose a game or a backup
button-open = Open
button-download = Download
download-as = Download as .{ $extension }
button-delete = Delete
button-undelete = Undo delete
button-back-up = Back up
backup-file-name = tic-tac-toe-backup
backed-up = That file has all your games and progress. Open it here or on another device.
restored =
    { $count ->
        [one] The backup is restored: one game is new.
       *[other] The backup is restored: { $count } games are new.
    }
