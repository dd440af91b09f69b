### What each rule means, and what it adds to a game.

menu-rule = Regel
rule-normal = Vanlig
rule-misere = Misère
rule-vanishing = Forsvinnende
rule-exact = Nøyaktig
goal-normal = Få { $length } på rad, vannrett, loddrett eller på skrå, for å vinne
goal-misere = Den som får { $length } på rad, vannrett, loddrett eller på skrå, taper
goal-vanishing = Få 3 på rad for å vinne, men når du setter et fjerde merke, forsvinner det eldste
goal-exact = Få nøyaktig { $length } på rad for å vinne: en lengre linje teller ikke
has-made = { $player } har fylt { $line }.
repeated = Samme stilling har oppstått tre ganger.
vanishes = { $player } på { $cell } er den neste som forsvinner.
is-vanishing = den neste som forsvinner
line-is-too-long = Linjen gjennom { $cell } er for lang og teller ikke.
rule-differs = Spillet følger regelen { $actual }, ikke { $wanted }.
board-differs = Spillet går på { $size } med { $length } på rad, og det kan ikke --size og --win endre.
