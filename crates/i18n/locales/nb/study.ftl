### Studying a game, and setting up a position.

at-the-start = Starten
in-variation = Variant: trekk { $number }
too-many-variations = Det er ikke plass til flere varianter i dette partiet.
variations-cut-short = Forkortede varianter: { $count }. De har et umulig trekk, eller får ikke plass blant de { $most } trekkene som lagres.
tap-to-put = Trykk for å sette en { $mark }
not-possible = Umulig stilling
set-up-turn = { $player } er i trekket. Trykk på et merke for å fjerne det.
is-move = trekk { $number }
is-variation = En variant.
list-of-moves = Trekk
tap-to-vary = Gjør et trekk for å starte en variant.
short-wins = vinner
short-draws = remis
short-loses = taper
button-next-mistake = Neste feil
button-play-from-here = Spill herfra
button-play-as = Spill som { $mark }
button-comment = Kommentar
button-remove-variation = Slett dette trekket og resten
button-analyse = Analyser
button-set-up = Sett opp
button-only = Bare { $mark }
button-clear = Tøm
