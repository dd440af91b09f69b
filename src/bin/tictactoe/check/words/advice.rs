//! Beginners' mistakes, each with what mends it, as part of a sentence.

use noughts_app::text::phrases;

use super::Words;

phrases! {
    for Words;

    missing(declaration) {
        en: "the class has no {declaration}",
        nl: "in de klasse ontbreekt {declaration}",
        nb: "klassen mangler {declaration}",
    }
    wrong_type(declaration) {
        en: "the type is not that of the exercise, which asks for {declaration}",
        nl: "het type klopt niet met de opgave; die vraagt om {declaration}",
        nb: "typen stemmer ikke med oppgaven, som ber om {declaration}",
    }
    not_public(declaration) {
        en: "it is not public; the exercise asks for {declaration}",
        nl: "het is niet public; de opgave vraagt om {declaration}",
        nb: "den er ikke public; oppgaven ber om {declaration}",
    }
    shared_state() {
        en: "games are not independent of each other. A static field belongs to all games at once: \
             leave out static",
        nl: "de spellen staan niet los van elkaar. Een static veld is van alle spellen tegelijk: laat \
             static weg",
        nb: "spillene er ikke uavhengige av hverandre. Et static-felt tilhører alle spill samtidig: \
             fjern static",
    }
    board_never_made() {
        en: "a field is still null in a new game. Give it its value in the constructor, without a type \
             in front, which would make a new variable",
        nl: "een veld is in een nieuw spel nog null. Geef het zijn waarde in de constructor, zonder \
             type ervoor, want anders maak je een nieuwe variabele",
        nb: "et felt er fortsatt null i et nytt spill. Gi det en verdi i konstruktøren, uten type foran, \
             ellers lager du en ny variabel",
    }
    changes_the_game() {
        en: "calling this method changes the game, but it should only answer",
        nl: "deze methode verandert het spel, maar hoort alleen antwoord te geven",
        nb: "denne metoden endrer spillet, men skal bare svare",
    }
    inverted() {
        en: "true and false are the wrong way round",
        nl: "true en false zijn omgedraaid",
        nb: "true og false er byttet om",
    }
    strings_by_identity() {
        en: "strings are compared with ==, which fails for one that was read in. Use equals",
        nl: "strings worden met == vergeleken, en dat mislukt bij een ingelezen string. Gebruik equals",
        nb: "strenger sammenlignes med ==, og det feiler for en streng som er lest inn. Bruk equals",
    }
    turns_enforced() {
        en: "a move out of turn is refused, but in this exercise either player may move at any time",
        nl: "een zet van wie niet aan de beurt is, wordt geweigerd, maar in deze opgave mag elke speler \
             altijd zetten",
        nb: "et trekk utenfor tur avvises, men i denne oppgaven kan begge spillere trekke når som helst",
    }
    off_board_not_refused() {
        en: "a cell off the board is not refused. Test that x and y are each from 0 to 2, before all else",
        nl: "een vakje buiten het bord wordt niet geweigerd. Controleer eerst of x en y allebei 0, 1 of 2 \
             zijn",
        nb: "en rute utenfor brettet avvises ikke. Sjekk aller først at både x og y er 0, 1 eller 2",
    }
    other_player_not_refused() {
        en: "a player other than \"X\" and \"O\" is not refused",
        nl: "een andere speler dan \"X\" en \"O\" wordt niet geweigerd",
        nb: "en annen spiller enn \"X\" og \"O\" avvises ikke",
    }
    win_does_not_finish() {
        en: "only a full board finishes the game, but a win should too",
        nl: "het spel eindigt alleen bij een vol bord, maar hoort ook te eindigen als iemand wint",
        nb: "spillet slutter bare når brettet er fullt, men skal også slutte når noen vinner",
    }
    line_wraps_round() {
        en: "three marks that run on past the end of a row count as a line, as they do with \
             contains(\"XXX\") on the whole grid. Test each line by itself",
        nl: "drie tekens die over het einde van een rij doorlopen tellen als lijn, zoals bij \
             contains(\"XXX\") op het hele bord. Test elke lijn apart",
        nb: "tre merker som fortsetter forbi enden av en rad, teller som linje, slik de gjør med \
             contains(\"XXX\") på hele brettet. Test hver linje for seg",
    }
    false_line(a, b, c) {
        en: "three cells that are no line count as one, such as {a} {b} and {c} (row,column from 1)",
        nl: "drie vakjes die geen lijn vormen, tellen toch als lijn, zoals {a} {b} en {c} \
             (rij,kolom vanaf 1)",
        nb: "tre ruter som ikke ligger på linje, teller likevel som en linje, for eksempel {a} {b} og {c} \
             (rad,kolonne fra 1)",
    }
    question_marks_in_source() {
        en: "the source file has question marks where the box characters were. Paste those in again, \
             and save the file as UTF-8",
        nl: "in het bronbestand staan vraagtekens waar de kadertekens stonden. Plak die opnieuw, en sla \
             het bestand op als UTF-8",
        nb: "kildefilen har spørsmålstegn der rammetegnene sto. Lim dem inn på nytt, og lagre filen som \
             UTF-8",
    }
    garbled_source() {
        en: "the box characters are garbled in the source file. Paste them in again, and save the file \
             as UTF-8",
        nl: "de kadertekens zijn in het bronbestand verminkt. Plak ze opnieuw, en sla het bestand op als \
             UTF-8",
        nb: "rammetegnene er forvansket i kildefilen. Lim dem inn på nytt, og lagre filen som UTF-8",
    }
    stops_at_once() {
        en: "the program stops before it prints or reads anything",
        nl: "het programma stopt voordat het iets schrijft of leest",
        nb: "programmet stopper før det skriver eller leser noe",
    }
    next_int() {
        en: "nextInt cannot read a move such as 1,1. Read the line with nextLine, split it at the \
             comma, and give each part to Integer.parseInt",
        nl: "nextInt kan een zet als 1,1 niet lezen. Lees de regel met nextLine, splits hem bij de \
             komma en geef elk deel aan Integer.parseInt",
        nb: "nextInt kan ikke lese et trekk som 1,1. Les linjen med nextLine, del den ved kommaet, \
             og gi hver del til Integer.parseInt",
    }
    not_split() {
        en: "a move such as 1,1 is read as one number. Split it first, with split(\",\")",
        nl: "een zet als 1,1 wordt als één getal gelezen. Splits hem eerst, met split(\",\")",
        nb: "et trekk som 1,1 leses som ett tall. Del det først, med split(\",\")",
    }
    character_as_number() {
        en: "a character is used as a number: '1' counts as 49. Subtract '0', or use Integer.parseInt",
        nl: "een teken wordt als getal gebruikt: '1' telt als 49. Trek er '0' vanaf, of gebruik \
             Integer.parseInt",
        nb: "et tegn brukes som tall: '1' teller som 49. Trekk fra '0', eller bruk Integer.parseInt",
    }
    no_move_accepted() {
        en: "no move ever appears on the board. Print the row and column that you read, to see \
             whether they are 1 to 3; taken with charAt, '1' counts as 49",
        nl: "geen enkele zet verschijnt op het bord. Print de gelezen rij en kolom, om te zien of ze \
             1, 2 of 3 zijn; met charAt telt '1' als 49",
        nb: "ingen trekk vises på brettet. Skriv ut raden og kolonnen du leser, for å se om de er 1 \
             til 3; med charAt teller '1' som 49",
    }
    cells_from_zero() {
        en: "cells are counted from 0, but the exercise counts from 1. Use [row - 1][column - 1]",
        nl: "de vakjes worden vanaf 0 geteld, maar de opgave telt vanaf 1. Gebruik [rij - 1][kolom - 1]",
        nb: "rutene telles fra 0, men oppgaven teller fra 1. Bruk [rad - 1][kolonne - 1]",
    }
    subtracted_twice() {
        en: "1 is subtracted from the row and the column once too often",
        nl: "van de rij en de kolom wordt één keer te vaak 1 afgetrokken",
        nb: "1 trekkes fra raden og kolonnen én gang for mye",
    }
    o_starts() {
        en: "the game starts with O's turn, but X begins",
        nl: "O is als eerste aan de beurt, maar X hoort te beginnen",
        nb: "O får den første turen, men X skal begynne",
    }
    turn_never_passes() {
        en: "the turn never passes to O. Change it once after each move; two ifs without else change \
             it back",
        nl: "de beurt gaat nooit naar O. Wissel één keer na elke zet; twee keer if zonder else wisselt \
             weer terug",
        nb: "turen går aldri videre til O. Bytt én gang etter hvert trekk; to if-er uten else bytter \
             tilbake",
    }
    refusals_counted() {
        en: "a refused move is counted too, so the board seems full too soon. Count a move only \
             once it is made",
        nl: "een geweigerde zet telt ook mee, zodat het bord te vroeg vol lijkt. Tel een zet pas als \
             hij gedaan is",
        nb: "et avvist trekk telles også, så brettet virker fullt for tidlig. Tell et trekk først når \
             det er gjort",
    }
    empty_line_ends_search() {
        en: "three empty cells are equal too, and such a line ends the search for a win. Return only \
             if the line is not empty",
        nl: "drie lege vakjes zijn ook gelijk, en bij zo'n lijn stopt het zoeken naar een winnaar. Doe \
             alleen return als de lijn niet leeg is",
        nb: "tre ledige ruter er også like, og en slik linje avslutter letingen etter en vinner. Returner \
             bare hvis linjen ikke er tom",
    }
    equals_on_null() {
        en: "equals is called on null, such as an empty cell. Test for null first; enums can be \
             compared with ==",
        nl: "equals wordt aangeroepen op null, zoals een leeg vakje. Test eerst op null; enums kun je \
             met == vergelijken",
        nb: "equals kalles på null, for eksempel en ledig rute. Test for null først; enum-verdier kan \
             sammenlignes med ==",
    }
    and_for_or() {
        en: "the game ends only with a winner and a full board, but either is enough. In isFinished, \
             use || instead of &&",
        nl: "het spel eindigt alleen met een winnaar én een vol bord, maar één van beide is genoeg. \
             Gebruik in isFinished || in plaats van &&",
        nb: "spillet slutter bare med både vinner og fullt brett, men én av delene er nok. Bruk || i \
             stedet for && i isFinished",
    }
    newline_in_to_string() {
        en: "the board ends in a newline, to which println adds another. Leave the last \\n out of \
             toString",
        nl: "het bord eindigt op een regeleinde, en println voegt er nog een toe. Laat de laatste \\n \
             weg uit toString",
        nb: "brettet slutter med et linjeskift, og println legger til enda et. Fjern den siste \\n fra \
             toString",
    }
    print_for_println() {
        en: "a line is not ended. Use println instead of print, and \\n between the lines of the board",
        nl: "een regel wordt niet afgesloten. Gebruik println in plaats van print, en \\n tussen de \
             regels van het bord",
        nb: "en linje blir ikke avsluttet. Bruk println i stedet for print, og \\n mellom linjene i \
             brettet",
    }
    null_in_cells() {
        en: "an empty cell is written as null. Write a space for it",
        nl: "een leeg vakje wordt als null geschreven. Schrijf in plaats daarvan een spatie",
        nb: "en ledig rute skrives som null. Skriv et mellomrom i stedet",
    }
}
