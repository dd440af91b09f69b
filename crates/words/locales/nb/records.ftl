### The records of other programs.

variations-left-out = Dette er hovedvarianten. Utelatte varianter: { $count }.
games-left-out = Dette er det første spillet i filen. Andre spill som er utelatt: { $count }.
no-size-given = Filen oppgir ingen størrelse, så brettet er satt til { $size }.
no-line-given = Filen sier ikke hvor mange på rad som vinner, så det blir { $length }, som på brettet ditt.
other-rule = Filen oppgir regelen "{ $rule }". Her er alle trekk tillatt. { $goal }.
played-on = Etter våre regler har { $winner } allerede vunnet. { $rule }
named-rule = Filen oppgir regelen "{ $rule }", som ikke brukes her.
likely-exact = Linjen er lengre enn nødvendig, så regelen er trolig nøyaktig fem (--rule exact), eller renju.
likely-caro = Linjen er blokkert i begge ender, så regelen er trolig caro.
likely-continuous = Trolig spilles det videre etter en linje, eller så er linjene lengre.
taken-in-record = Den ruten er opptatt. Trolig er det et spill der brikker slås ut, som go eller Pente.
out-of-turn = Det er { $player } sin tur: X (svart) begynner, og så spiller man annenhver gang. Trolig har spillet handikap, eller så er det Connect6.
other-turn = PL gir trekk { $number } til { $named }, men det er { $player } sin tur: her begynner X (svart), og så trekker spillerne annenhver gang. Bytt fargene hvis hvit begynte.
a-pass = Der meldes det pass, og det er ikke lov etter våre regler. Trolig er det renju eller go.
not-a-point = En rute skrives med to små bokstaver, som i B[hh].
not-in-letters = En rute er en bokstav og et tall, som h8.
stones-changed = Der blir brikker lagt til eller fjernet uten et trekk.
another-game = den gjelder et annet spill: GM[{ $number }], mens fem på rad har GM[4].
not-a-game = det er ikke et parti av dette spillet. Partier leses fra .toml-, .psq- og .sgf-filer, og fra PlayOKs tekst for fem på rad.
is-rif = det er en RIF-database med renjupartier. Kopier trekkene i ett parti, som står mellom <move> og </move>, og lim dem inn på et brett på 15×15, eller gi dem til --size 15 --coords letters --moves.
is-renlib = det er et Renlib-bibliotek med renjuvarianter. Åpne det i et renjuprogram og lagre ett parti som .sgf, eller kopier trekkene, som h8i9.
not-sgf = Dette er ikke gyldig SGF; filen er skadet eller avkuttet.
bad-psq-heading = Overskriften skal oppgi størrelsen, for eksempel: Piskvorky 20x20
bad-psq-line = "{ $line }" hører ikke hjemme her; et trekk er x,y,tid, og trekkene står rett etter hverandre.
not-for-psq = en .psq-fil kan ikke lagre denne startstillingen eller linjelengden; bruk .sgf eller .toml.
won-without-a-line = Partiet slutter før noen har fått en rad, med seier til { $winner }.
