### Studying a game, and setting up a position.

at-the-start = Het begin
in-variation = Variant: zet { $number }
too-many-variations = In deze partij passen geen varianten meer.
variations-cut-short = Ingekorte varianten: { $count }. Ze hebben een onmogelijke zet, of passen niet in de { $most } zetten die bewaard worden.
tap-to-put = Tik om een { $mark } te zetten
not-possible = Deze stelling kan niet
set-up-turn = { $player } is aan zet. Tik op een teken om het weg te halen.
is-move = zet { $number }
is-variation = Een variant.
list-of-moves = Zetten
tap-to-vary = Doe een zet om een variant te beginnen.
short-wins = wint
short-draws = remise
short-loses = verliest
button-next-mistake = Volgende fout
button-play-from-here = Hier verder
button-play-as = Speel als { $mark }
button-comment = Opmerking
button-remove-variation = Wis deze zet en het vervolg
button-analyse = Analyseren
button-set-up = Opzetten
button-only = Alleen { $mark }
button-clear = Leegmaken
