### The messages that report what a player's command has done.

started = Et nytt spill.
started-over = Et nytt spill. Angre for å få tilbake det forrige.
opened = Spillet er åpnet.
brought-back = Det andre spillet er tilbake.
computers-turn = Det er datamaskinens tur.
no-moves = Dette spillet har ingen trekk.
no-such-move = Oppgi nummeret på et trekk, fra 1 til { $count }.
after-the-game = Det kan du ikke gjøre før spillet er over.
nothing-to-retry = Dette spillet ble ikke tapt på noe bestemt trekk.
try-again = Prøv igjen fra trekk { $number }.
nothing-to-undo = Det er ingenting å angre.
nothing-to-redo = Det er ingenting å gjenta.
