### The page's list of games, and its backup.

games = Games
unfinished = Not finished
games-wait =
    { $count ->
        [one] One game waits for you
       *[other] { $count } games wait for you
    }
no-games-yet = No games yet. Each game that you play is kept here.
may-be-cleared = This browser may clear your games if you stay away, even for a week. Keep a backup.
not-stored = This browser cannot store your games and progress now. Make a backup before you close it.
games-unreadable =
    { $count ->
        [one] One game could not be read.
       *[other] { $count } games could not be read.
    }
game-deleted = The game is deleted.
game-undeleted = The game is back.
old-link = That was an older link. This is the game as it stands.
open-a-game = Open a game
choose-a-file = Choose a game or a backup
button-open = Open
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
progress-unreadable = Your earlier progress could not be read. It is left as it is.
backup-lacks-unreadable = That file has all games and progress that could be read.
restored-in-part =
    { $count ->
        [one] Part of the backup is restored: one game is new.
       *[other] Part of the backup is restored: { $count } games are new.
    }
games-do-not-fit =
    { $count ->
        [one] One game could not be stored in this browser, so keep the backup.
       *[other] { $count } games could not be stored in this browser, so keep the backup.
    }
games-damaged =
    { $count ->
        [one] One damaged game is left out.
       *[other] { $count } damaged games are left out.
    }
progress-damaged = Its progress is damaged, and is left out.
progress-does-not-fit = Its progress could not be stored.
backup-is-broken = The file is damaged or cut short, and may have held more.
has-ended = The game has ended.
recorded-draw = The record ends in a draw.
a-record = Record
link-does-not-fit = This link does not fit
link-changes-moves = It changes moves that were made earlier in your game.
link-moves-for-you = It has moves for you that you did not make in this browser.
button-keep-my-game = Keep my game
button-use-the-link = Use the link
board-for-moves = Board for the moves
button-sample-game = See a sample game
