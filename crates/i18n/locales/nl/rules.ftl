### What each rule means, and what it adds to a game.

menu-rule = Spelregel
rule-normal = Gewoon
rule-misere = Misère
rule-vanishing = Verdwijnend
rule-exact = Precies
goal-normal = Wie er { $length } op een rij heeft, recht of schuin, wint
goal-misere = Wie er { $length } op een rij krijgt, recht of schuin, verliest
goal-vanishing = Wie er 3 op een rij heeft, wint, maar bij je vierde teken verdwijnt steeds je oudste
goal-exact = Wie er precies { $length } op een rij heeft, wint: een langere lijn telt niet
has-made = { $player } heeft { $line } volgemaakt.
repeated = Dezelfde stelling is drie keer voorgekomen.
vanishes = De { $player } op { $cell } is de volgende die verdwijnt.
is-vanishing = de volgende die verdwijnt
line-is-too-long = De lijn door { $cell } is te lang en telt niet.
rule-differs = Het spel wordt gespeeld met de regel { $actual }, niet met { $wanted }.
board-differs = Het spel wordt gespeeld op { $size } met { $length } op een rij; dat kunnen --size en --win niet veranderen.
