### The messages about saving and loading a game.

saved = The game is saved in { $file }.
save-needs-a-name = Give a file name too, as in: save game.toml
cannot-write = Could not save { $file }: { $cause }
cannot-load = Could not load { $file }: { $cause }
cannot-autosave = This game cannot be kept for --resume: { $cause }
nothing-to-resume = There is no game to resume.
nothing-to-review = No game has been played on a terminal yet; give a file, a link or --moves.
# Each message below that starts in lower case is inserted into another message as its $cause.
not-found = the file or folder does not exist.
permission-denied = permission is denied.
unreadable = it cannot be read.
is-a-folder = it is a folder.
names-a-folder = that is the name of a folder; add the name of a file.
would-replace = it exists and is not a saved game of this program, or holds more than would be saved; choose another name.
file-is-empty = the file is empty.
file-too-large = the file is too large (over { $most } MiB).
cannot-open-link = Could not open the link: { $cause }
link-too-long = it is too long (over 16 KiB).
link-without-game = it holds no game; that would come after a #.
link-cut-or-changed = it was cut short or changed. Ask your friend to send it again.
repeated-key = The key "{ $key }" is given twice.
damaged = it is damaged or cut short.
on-line = line { $line }: { $cause }
not-toml = This is not valid TOML. A line looks like: size = "3x3"
missing-key = the key "{ $key }" is missing.
unknown-key = The key "{ $key }" is unknown; the keys are { $known }.
bad-value = The value of "{ $key }" should look like { $example }.
key-needs-format = The key "{ $key }" needs format = { $format }.
live-and-by-link = it is marked as both a live game and a game by link.
newer-format = Format { $format } is newer than this program, which reads format { $known }; please upgrade.
game-displaced = An unfinished game is kept. Continue it with: tictactoe --load "{ $file }"
holds-another-game = it holds another game, or other moves of this one; choose another name.
ask-to-replace = { $file } holds another game, or other moves of this one. Replace it?
type-yes-or-no = Type yes or no.
yes-words = yes y
not-saved = The game is not saved.
