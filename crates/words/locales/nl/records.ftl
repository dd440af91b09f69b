### The records of other programs.

variations-left-out = Dit is de hoofdvariant. Weggelaten varianten: { $count }.
games-left-out = Dit is het eerste spel in het bestand. Weggelaten spellen: { $count }.
no-size-given = Het bestand noemt geen formaat, dus we gaan uit van { $size }.
other-rule = Het bestand noemt de regel "{ $rule }". Hier is elke zet toegestaan. { $goal }.
played-on = Volgens onze regels heeft { $winner } al gewonnen. { $rule }
named-rule = Het bestand noemt de regel "{ $rule }", maar die wordt hier niet gebruikt.
likely-exact = De lijn is langer dan nodig, dus de regel is vermoedelijk precies vijf (--rule exact), of renju.
likely-caro = De lijn is aan beide kanten geblokkeerd, dus de regel is vermoedelijk caro.
likely-continuous = Vermoedelijk wordt hier na een lijn doorgespeeld, of zijn de lijnen langer.
taken-in-record = Dat vakje is al bezet. Vermoedelijk is het een spel waarin je stenen slaat, zoals go of Pente.
out-of-turn = { $player } is aan de beurt: X (zwart) begint, en daarna spelen ze om de beurt. Vermoedelijk is er een voorgift, of is het Connect6.
a-pass = Daar wordt gepast, en dat kan volgens onze regels niet. Vermoedelijk is het renju of go.
not-a-point = Een vakje schrijf je met twee kleine letters, zoals in B[hh].
stones-changed = Daar worden zonder zet stenen toegevoegd of weggehaald.
another-game = het gaat over een ander spel: GM[{ $number }], terwijl vijf op een rij GM[4] heeft.
not-sgf = Dit is geen geldige SGF; het bestand is beschadigd of afgebroken.
bad-psq-heading = In de kop hoort het formaat te staan, bijvoorbeeld: Piskvorky 20x20
bad-psq-line = "{ $line }" hoort hier niet; een zet is x,y,tijd, en de zetten staan direct onder elkaar.
not-for-psq = deze beginstelling of lijnlengte past niet in een .psq-bestand; gebruik .sgf of .toml.
