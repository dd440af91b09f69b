### The checker's report.

all-passed = Alle { $total } spellen zijn geslaagd.
some-passed = { $passed } van de { $total } spellen zijn geslaagd.
rest-skipped = Het programma kwam steeds tijd tekort; daarom zijn er { $skipped } overgeslagen.
not-played = Niet gespeeld.
did-not-start = Het programma is niet gestart: het stopte voordat het iets schreef of las. Het meldde:
shortest-game = Dit is het kortste gevonden spel dat misgaat. Typ deze regels om het zelf te zien:
first-difference = De uitvoer wijkt voor het eerst af op regel { $line }.
before-input = De uitvoer wijkt voor het eerst af op regel { $line }, nog voor de eerste zet:
after-input = De uitvoer wijkt voor het eerst af op regel { $line }, na invoerregel { $number } ({ $cell }):
the-line-itself = De regel die afwijkt, met · voor een spatie:
expected = verwacht
actual = gekregen
end-of-output = (geen uitvoer meer)
empty-line = (een lege regel)
in-this-game = In dit spel: { $symptom }.
likely-cause = Waarschijnlijke oorzaak: { $cause }.
standard-error = Het schreef dit naar de foutuitvoer (standard error), die niet meetelt:
timed-out = Het programma was niet op tijd klaar en is gestopt; is het alleen traag, verhoog dan --timeout.
endless-output = Het programma gaf veel te veel uitvoer en is gestopt; misschien eindigt een lus nooit.
exit-status = Het programma eindigde met afsluitcode { $code } in plaats van 0.
crashed = Het programma is gecrasht ({ $signal }).
input-unread = Het programma heeft zijn invoer niet gelezen.
cannot-start = Kan { $program } niet starten: { $cause }
emitted = In { $folder } staan { $games } spellen, als .in- en .out-bestanden.
other-file-in-the-way = een ander bestand heet al zo, dus er is niets geschreven; kies een lege map.
