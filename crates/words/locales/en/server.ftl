### What `tictactoe serve` says to whoever runs it.

serving-at = The game is at { $url }
only-this-machine = Only this machine can connect. To let the local network in, add: --listen 0.0.0.0:{ $port }
games-kept-in = The games are kept in { $file }. Ctrl-C stops the server, and loses none.
built-without-server = This program was built without the server. To build and start it: npm --prefix web run serve
built-without-page = This program was built without the page, so only the routes work. To build it: { $command }
bad-listen = --listen takes a host and a port, such as 0.0.0.0:8033, and not { $listen }.
cannot-listen = Could not listen on { $listen }: { $cause }
port-in-use = another program has that port. Choose another with --listen.
not-our-address = this machine does not have that address.
data-in-use = another server is using it. Choose another file with --data.
data-not-ours = it is no database of this server, and is left as it is.
data-is-newer = it is from a newer version of this program, and is left as it is.
