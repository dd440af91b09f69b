//! The records of other programs.

use super::phrases;

phrases! {
    variations_left_out(count) {
        en: "This is the main line. Variations left out: {count}.",
        nl: "Dit is de hoofdvariant. Weggelaten varianten: {count}.",
        nb: "Dette er hovedvarianten. Utelatte varianter: {count}.",
    }
    games_left_out(count) {
        en: "This is the file's first game. Further games left out: {count}.",
        nl: "Dit is het eerste spel in het bestand. Weggelaten spellen: {count}.",
        nb: "Dette er det første spillet i filen. Andre spill som er utelatt: {count}.",
    }
    no_size_given(size) {
        en: "The record gives no size, so the board is taken to be {size}.",
        nl: "Het bestand noemt geen formaat, dus we gaan uit van {size}.",
        nb: "Filen oppgir ingen størrelse, så brettet er satt til {size}.",
    }
    other_rule(rule, goal) {
        en: "The record names the rule \"{rule}\". Here every move is allowed. {goal}.",
        nl: "Het bestand noemt de regel \"{rule}\". Hier is elke zet toegestaan. {goal}.",
        nb: "Filen oppgir regelen \"{rule}\". Her er alle trekk tillatt. {goal}.",
    }
    played_on(winner, rule) {
        en: "By our rules {winner} has already won. {rule}",
        nl: "Volgens onze regels heeft {winner} al gewonnen. {rule}",
        nb: "Etter våre regler har {winner} allerede vunnet. {rule}",
    }
    named_rule(rule) {
        en: "The record names the rule \"{rule}\", which is not played here.",
        nl: "Het bestand noemt de regel \"{rule}\", maar die wordt hier niet gebruikt.",
        nb: "Filen oppgir regelen \"{rule}\", som ikke brukes her.",
    }
    likely_exact() {
        en: "The line is longer than needed, so the rule is probably exactly five (--rule exact), or renju.",
        nl: "De lijn is langer dan nodig, dus de regel is vermoedelijk precies vijf (--rule exact), of renju.",
        nb: "Linjen er lengre enn nødvendig, så regelen er trolig nøyaktig fem (--rule exact), eller renju.",
    }
    likely_caro() {
        en: "The line is blocked at both ends, so the rule is probably caro.",
        nl: "De lijn is aan beide kanten geblokkeerd, dus de regel is vermoedelijk caro.",
        nb: "Linjen er blokkert i begge ender, så regelen er trolig caro.",
    }
    likely_continuous() {
        en: "The game is probably continuous play, or one with longer lines.",
        nl: "Vermoedelijk wordt hier na een lijn doorgespeeld, of zijn de lijnen langer.",
        nb: "Trolig spilles det videre etter en linje, eller så er linjene lengre.",
    }
    taken_in_record() {
        en: "That cell is taken. The game is probably one with captures, such as Go or Pente.",
        nl: "Dat vakje is al bezet. Vermoedelijk is het een spel waarin je stenen slaat, zoals go of Pente.",
        nb: "Den ruten er opptatt. Trolig er det et spill der brikker slås ut, som go eller Pente.",
    }
    out_of_turn(player) {
        en: "It is {player}'s turn: X (Black) moves first, then the players alternate. The game probably has a handicap, or is Connect6.",
        nl: "{player} is aan de beurt: X (zwart) begint, en daarna spelen ze om de beurt. Vermoedelijk is \
             er een voorgift, of is het Connect6.",
        nb: "Det er {player} sin tur: X (svart) begynner, og så spiller man annenhver gang. Trolig har \
             spillet handikap, eller så er det Connect6.",
    }
    a_pass() {
        en: "That is a pass, which our rules do not have. The game is probably renju or Go.",
        nl: "Daar wordt gepast, en dat kan volgens onze regels niet. Vermoedelijk is het renju of go.",
        nb: "Der meldes det pass, og det er ikke lov etter våre regler. Trolig er det renju eller go.",
    }
    not_a_point() {
        en: "A cell is two small letters, as in B[hh].",
        nl: "Een vakje schrijf je met twee kleine letters, zoals in B[hh].",
        nb: "En rute skrives med to små bokstaver, som i B[hh].",
    }
    stones_changed() {
        en: "Stones are added or removed there without a move.",
        nl: "Daar worden zonder zet stenen toegevoegd of weggehaald.",
        nb: "Der blir brikker lagt til eller fjernet uten et trekk.",
    }
    another_game(number) {
        en: "it is a record of another game: GM[{number}], where five in a row has GM[4].",
        nl: "het gaat over een ander spel: GM[{number}], terwijl vijf op een rij GM[4] heeft.",
        nb: "den gjelder et annet spill: GM[{number}], mens fem på rad har GM[4].",
    }
    not_sgf() {
        en: "This is not valid SGF; the file is damaged or cut short.",
        nl: "Dit is geen geldige SGF; het bestand is beschadigd of afgebroken.",
        nb: "Dette er ikke gyldig SGF; filen er skadet eller avkuttet.",
    }
    bad_psq_heading() {
        en: "The heading should give the size, as in: Piskvorky 20x20",
        nl: "In de kop hoort het formaat te staan, bijvoorbeeld: Piskvorky 20x20",
        nb: "Overskriften skal oppgi størrelsen, for eksempel: Piskvorky 20x20",
    }
    bad_psq_line(line) {
        en: "\"{line}\" does not belong here; a move is x,y,time, and the moves come without a break.",
        nl: "\"{line}\" hoort hier niet; een zet is x,y,tijd, en de zetten staan direct onder elkaar.",
        nb: "\"{line}\" hører ikke hjemme her; et trekk er x,y,tid, og trekkene står rett etter hverandre.",
    }
    not_for_psq() {
        en: "a .psq file cannot hold this start or this length of line; use .sgf or .toml.",
        nl: "deze beginstelling of lijnlengte past niet in een .psq-bestand; gebruik .sgf of .toml.",
        nb: "en .psq-fil kan ikke lagre denne startstillingen eller linjelengden; bruk .sgf eller .toml.",
    }
}
