### The messages that report what a player's command has done.

started = Een nieuw spel.
started-over = Een nieuw spel. Ga terug om verder te spelen met het vorige.
opened = Het spel is geopend.
brought-back = Het andere spel is terug.
computers-turn = De computer is aan de beurt.
no-moves = Dit spel heeft geen zetten.
no-such-move = Geef het nummer van een zet, van 1 tot en met { $count }.
after-the-game = Dat kan pas na het spel.
nothing-to-retry = In dit spel is er geen verliezende zet.
try-again = Probeer het opnieuw vanaf zet { $number }.
nothing-to-undo = Er is geen zet om terug te nemen.
nothing-to-redo = Er is geen zet om opnieuw te doen.
