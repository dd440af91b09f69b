### What positions and moves are worth: proved values, and estimates.

wins = { $player } wint{ $soon }
in-moves = { " " }{ $moves ->
    [one] in 1 zet
   *[other] in { $moves } zetten
}
is-a-draw = gelijkspel
unknown = onbekend
after-moves-by = { " " }{ $moves ->
    [one] na de volgende zet van { $loser }
   *[other] na { $moves } zetten van { $loser }
}
estimated = naar schatting { $percent }% voor { $player }
wins-with-best-play = Bij perfect spel wint { $player }{ $soon }.
drawn-with-best-play = Bij perfect spel wordt het gelijkspel.
out-of-time = De uitslag is onbekend: de tijd was om voordat er een bewijs was.
best-move = { $player } kan het best { $cell } spelen.
value-of-move = Als { $player } { $cell } speelt: { $value }.
legend = Voor { $player }: +2 wint in 2 zetten, = geeft gelijkspel, -2 verliest in 2 zetten.
legend-misere = Voor { $player }: + wint, = geeft gelijkspel, - verliest. Het getal zegt in hoeveel zetten de verliezer een lijn maakt.
legend-of-unknown = ? is onbekend.
legend-of-estimates = De zetten die het best lijken, met de geschatte kansen van { $player } in procenten.
best-moves = De beste zetten die voor { $player } gevonden zijn:
expected-line = Een mogelijk vervolg: { $moves }.
solving = Bezig met oplossen: { $positions } stellingen
alternatives-to = alternatieven voor zet { $number }
