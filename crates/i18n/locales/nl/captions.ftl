### The captions under a board that illustrates a hint or a mistake. $other is the opponent's mark.

role-mistake = Fout
role-reply = Tegenzet
role-better = Betere zet
play-here = Speel bij de ster. { $why }
deed-wins = Dat wint.
deed-blocks = Dat houdt { $other } tegen.
deed-forks = Nu kun je op twee plekken winnen!
deed-threatens = Dat dreigt te winnen.
deed-three = Dat maakt een { $three }.
deed-stops-fork = Dat voorkomt een val van { $other }.
deed-forces-win = Dat dwingt de winst af.
deed-draws = Zo blijft het gelijk.
deed-all-draw = Elke zet is hier even goed.
deed-all-lose = Geen zet redt je nog zeker.
deed-looks-best = Dat lijkt het sterkst.
line-loses = { $player } heeft een rij gemaakt, en dat verliest.

## After a loss

went-wrong-here = Hier ging het mis
you-played = Je speelde { $cell }.
about-to-win = { $other } gaat winnen. Hou dat tegen!
about-to-fork = { $other } krijgt een dubbele dreiging. Hou dat tegen!
find-a-better-move = Waar zou je nu spelen?
try-here = Probeer de ster.
rescued = Goed zo!
held = Ja, met die zet verlies je niet.
held-so-far = Tegen die zet is geen winst gevonden.
wrong-loses = Nee, dan kan { $other } winnen. Probeer het nog eens.
wrong-draws = Nee, dan wordt het gelijk. Probeer het nog eens.
wrong-ends-it = Nee, dat maakt een rij en verliest. Probeer het nog eens.
wrong-unproved = Dat lijkt hem niet te zijn. Probeer het nog eens.

## In a review

mistake-loses = Een fout van { $player }: nu kan { $other } winnen.
mistake-draws = Een fout van { $player }: de winst is weg.
misses-a-win = { $player } mist een winst.
misses-a-block = { $player } houdt { $other } niet tegen.
probably-a-mistake = Waarschijnlijk een fout van { $player }.
a-game-you-lost = Een potje dat je verloor
star-was-better = Bij de ster was beter.
deed-threes = Dat maakt twee keer een { $three }.
no-better-move = In deze partij is geen duidelijk betere zet gevonden, dus er valt niets te oefenen.
looking-for-better-move = Op zoek naar een betere zet…
find-better = Zoek een betere zet
you-played-here = Je speelde hier.
lost-by-a-later-move = Uiterlijk na zet { $number } stond je verloren.
then-wins-here = Dan wint { $other } hier.
then-forks-here = Dan maakt { $other } hier een dubbele dreiging.
then-plays-here = Dan heeft { $other } hier een sterke zet.
chance-of = { $player } ≈{ $percent }%
line-has-vanished = Dat is geen rij: de oudste { $player } verdween eerst.
