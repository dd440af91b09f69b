### What positions and moves are worth: proved values, and estimates.

wins = { $player } vinner{ $soon }
in-moves = { " " }på { $moves } trekk
is-a-draw = uavgjort
unknown = ukjent
after-moves-by = { " " }{ $moves ->
    [one] etter neste trekk av { $loser }
   *[other] etter { $moves } trekk av { $loser }
}
estimated = anslagsvis { $percent } % for { $player }
wins-with-best-play = Med perfekt spill vinner { $player }{ $soon }.
drawn-with-best-play = Med perfekt spill blir det uavgjort.
out-of-time = Resultatet er ukjent: tiden løp ut før det var bevist.
best-move = { $player } bør spille { $cell }.
value-of-move = Hvis { $player } spiller { $cell }: { $value }.
legend = For { $player }: +2 vinner på 2 trekk, = gir uavgjort, -2 taper på 2 trekk.
legend-misere = For { $player }: + vinner, = gir uavgjort, - taper. Tallet sier hvor mange trekk det tar før taperen får en linje.
legend-of-unknown = ? er ukjent.
legend-of-estimates = Trekkene som ser best ut, med de anslåtte sjansene til { $player } i prosent.
best-moves = De beste trekkene som ble funnet for { $player }:
expected-line = En mulig fortsettelse: { $moves }.
solving = Løser: { $positions } stillinger
alternatives-to = alternativer til trekk { $number }
