### What `tictactoe serve` says to whoever runs it.

serving-at = The game is at { $url }
prefer-the-name = Prefer this name. A browser keeps its games per address, and the name stays the same when this machine's IP address changes.
if-the-name-fails = If a device cannot find the name, try { $url }
only-this-machine = Only this machine can connect. To let the local network in, add: --listen 0.0.0.0:{ $port }
games-kept-in = The games are kept in { $file }. Ctrl-C stops the server, and loses none.
built-without-server = This program was built without the server. To build and start it: npm --prefix web run serve
built-without-page = This program was built without the page, so only the routes work. To build it: { $command }
bad-listen = --listen takes a host and a port, such as 0.0.0.0:8033, and not { $listen }.
cannot-listen = Could not listen on { $listen }: { $cause }
port-in-use = another program has that port. Choose another with --listen.
not-our-address = this machine does not have that address.
data-in-use = another server is using it, or a program such as sqlite3. Stop that, or choose another file with --data.
data-not-ours = it is no database of this server, and is left as it is.
data-is-newer = it is from a newer version of this program, and is left as it is.
data-hard-linked = it has a second name (a hard link), under which the latest moves could be missed. Remove that name, or make it a copy.
data-damaged = it is damaged ({ $fault }), and is left as it is. Restore a backup, or choose another file with --data.
data-stale-log = it was replaced or removed, and { $log } belongs to the earlier file. To use the file as it is now, delete that log. To go on with the earlier games, put the earlier file back.
server-stopped = The server on { $file } has stopped: { $cause }
bad-host = --host takes only a name, such as games.example.org, and not { $name }.
