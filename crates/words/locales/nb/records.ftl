### The records of other programs.

variations-left-out = Dette er hovedvarianten. Utelatte varianter: { $count }.
games-left-out = Dette er det første spillet i filen. Andre spill som er utelatt: { $count }.
no-size-given = Filen oppgir ingen størrelse, så brettet er satt til { $size }.
other-rule = Filen oppgir regelen "{ $rule }". Her er alle trekk tillatt. { $goal }.
played-on = Etter våre regler har { $winner } allerede vunnet. { $rule }
named-rule = Filen oppgir regelen "{ $rule }", som ikke brukes her.
likely-exact = Linjen er lengre enn nødvendig, så regelen er trolig nøyaktig fem (--rule exact), eller renju.
likely-caro = Linjen er blokkert i begge ender, så regelen er trolig caro.
likely-continuous = Trolig spilles det videre etter en linje, eller så er linjene lengre.
taken-in-record = Den ruten er opptatt. Trolig er det et spill der brikker slås ut, som go eller Pente.
out-of-turn = Det er { $player } sin tur: X (svart) begynner, og så spiller man annenhver gang. Trolig har spillet handikap, eller så er det Connect6.
a-pass = Der meldes det pass, og det er ikke lov etter våre regler. Trolig er det renju eller go.
not-a-point = En rute skrives med to små bokstaver, som i B[hh].
stones-changed = Der blir brikker lagt til eller fjernet uten et trekk.
another-game = den gjelder et annet spill: GM[{ $number }], mens fem på rad har GM[4].
not-sgf = Dette er ikke gyldig SGF; filen er skadet eller avkuttet.
bad-psq-heading = Overskriften skal oppgi størrelsen, for eksempel: Piskvorky 20x20
bad-psq-line = "{ $line }" hører ikke hjemme her; et trekk er x,y,tid, og trekkene står rett etter hverandre.
not-for-psq = en .psq-fil kan ikke lagre denne startstillingen eller linjelengden; bruk .sgf eller .toml.
