### The captions under a board that illustrates a hint or a mistake. $other is the opponent's mark.

role-mistake = Feil
role-reply = Mottrekk
role-better = Bedre trekk
play-here = Spill ved stjernen. { $why }
deed-wins = Det vinner.
deed-blocks = Det stopper { $other }.
deed-forks = Det gir to trusler på én gang.
deed-threatens = Det truer med å vinne.
deed-three = Det gir en { $three }.
deed-stops-fork = Det stopper en felle fra { $other }.
deed-forces-win = Det tvinger frem seier.
deed-draws = Det holder uavgjort.
deed-all-draw = Alle trekk er like gode her.
deed-all-lose = Ingen trekk redder deg sikkert.
deed-looks-best = Det ser sterkest ut.
line-loses = { $player } har fått en rad, og det taper.

## After a loss

went-wrong-here = Her gikk det galt
you-played = Du spilte { $cell }.
about-to-win = { $other } er i ferd med å vinne. Stopp det!
about-to-fork = { $other } får snart to trusler. Stopp det!
find-a-better-move = Hvor ville du spilt i stedet?
try-here = Prøv stjernen.
rescued = Bra!
held = Ja, det trekket taper ikke.
held-so-far = Ingen seier ble funnet mot det trekket.
wrong-loses = Nei, da kan { $other } vinne. Prøv igjen.
wrong-draws = Nei, det gir bare uavgjort. Prøv igjen.
wrong-ends-it = Nei, det gir en rad og taper. Prøv igjen.
wrong-unproved = Det ser ikke ut til å være riktig. Prøv igjen.

## In a review

mistake-loses = En feil av { $player }: nå kan { $other } vinne.
mistake-draws = En feil av { $player }: seieren er borte.
misses-a-win = { $player } overser en seier.
misses-a-block = { $player } stopper ikke { $other }.
probably-a-mistake = Trolig en feil av { $player }.
a-game-you-lost = Et parti du tapte
star-was-better = Stjernen viser et bedre trekk.
deed-threes = Det gir en { $three } to steder.
no-better-move = Det ble ikke funnet noe klart bedre trekk i dette partiet, så det er ingenting å øve på.
looking-for-better-move = Leter etter et bedre trekk…
find-better = Finn et bedre trekk
you-played-here = Du spilte her.
lost-by-a-later-move = Senest etter trekk { $number } var spillet tapt.
then-wins-here = Da vinner { $other } her.
then-forks-here = Da får { $other } to trusler her.
then-plays-here = Da har { $other } et sterkt trekk her.
chance-of = { $player } ≈{ $percent } %
line-has-vanished = Det ble ingen rad: den eldste { $player } forsvant først.
