### The records of other programs.

variations-left-out = Dit is de hoofdvariant. Weggelaten varianten: { $count }.
games-left-out = Dit is het eerste spel in het bestand. Weggelaten spellen: { $count }.
no-size-given = Het bestand noemt geen formaat, dus we gaan uit van { $size }.
no-line-given = Het bestand zegt niet hoeveel op een rij winnen, dus dat zijn er { $length }, zoals op jouw bord.
other-rule = Het bestand noemt de regel "{ $rule }". Hier is elke zet toegestaan. { $goal }.
played-on = Volgens onze regels heeft { $winner } al gewonnen. { $rule }
named-rule = Het bestand noemt de regel "{ $rule }", maar die wordt hier niet gebruikt.
likely-exact = De lijn is langer dan nodig, dus de regel is vermoedelijk precies vijf (--rule exact), of renju.
likely-caro = De lijn is aan beide kanten geblokkeerd, dus de regel is vermoedelijk caro.
likely-continuous = Vermoedelijk wordt hier na een lijn doorgespeeld, of zijn de lijnen langer.
taken-in-record = Dat vakje is al bezet. Vermoedelijk is het een spel waarin je stenen slaat, zoals go of Pente.
out-of-turn = { $player } is aan de beurt: X (zwart) begint, en daarna spelen ze om de beurt. Vermoedelijk is er een voorgift, of is het Connect6.
other-turn = PL geeft zet { $number } aan { $named }, maar { $player } is aan de beurt: hier begint X (zwart), en daarna zetten de spelers om en om. Begon wit, verwissel dan de kleuren.
a-pass = Daar wordt gepast, en dat kan volgens onze regels niet. Vermoedelijk is het renju of go.
not-a-point = Een vakje schrijf je met twee kleine letters, zoals in B[hh].
not-in-letters = Een vakje is een letter en een getal, zoals h8.
stones-changed = Daar worden zonder zet stenen toegevoegd of weggehaald.
another-game = het gaat over een ander spel: GM[{ $number }], terwijl vijf op een rij GM[4] heeft.
not-a-game = het is geen partij van dit spel. Partijen worden gelezen uit .toml-, .psq- en .sgf-bestanden, en uit de tekst van PlayOK voor vijf op een rij.
is-rif = het is een RIF-database met renjupartijen. Kopieer de zetten van één partij, die tussen <move> en </move> staan, en plak ze op een bord van 15×15, of geef ze aan --size 15 --coords letters --moves.
is-renlib = het is een Renlib-bibliotheek met renjuvarianten. Open die in een renjuprogramma en sla één partij op als .sgf, of kopieer de zetten, zoals h8i9.
not-sgf = Dit is geen geldige SGF; het bestand is beschadigd of afgebroken.
bad-psq-heading = In de kop hoort het formaat te staan, bijvoorbeeld: Piskvorky 20x20
bad-psq-line = "{ $line }" hoort hier niet; een zet is x,y,tijd, en de zetten staan direct onder elkaar.
not-for-psq = deze beginstelling of lijnlengte past niet in een .psq-bestand; gebruik .sgf of .toml.
won-without-a-line = Het verslag stopt voordat er een rij is, met winst voor { $winner }.
