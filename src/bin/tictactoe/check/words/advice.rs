//! Beginners' mistakes, each with what mends it, as part of a sentence.

use noughts::app::text::phrases;

use super::Words;

phrases! {
    for Words;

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
        nl: "een teken wordt als getal gebruikt: '1' telt als 49. Trek er '0' van af, of gebruik \
             Integer.parseInt",
        nb: "et tegn brukes som tall: '1' teller som 49. Trekk fra '0', eller bruk Integer.parseInt",
    }
    no_move_accepted() {
        en: "no move ever appears on the board. Print the row and column that you read, to see \
             whether they are 1 to 3; taken with charAt, '1' counts as 49",
        nl: "geen enkele zet verschijnt op het bord. Print de gelezen rij en kolom, om te zien of ze \
             1 tot en met 3 zijn; met charAt telt '1' als 49",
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
        nb: "det trekkes fra 1 på raden og kolonnen én gang for mye",
    }
    o_starts() {
        en: "the game starts with O's turn, but X begins",
        nl: "het spel begint met de beurt van O, maar X begint",
        nb: "spillet starter med O sin tur, men X skal begynne",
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
        nl: "drie lege vakjes zijn ook gelijk, en zo'n lijn beëindigt het zoeken naar winst. Doe \
             alleen return als de lijn niet leeg is",
        nb: "tre ledige ruter er også like, og en slik linje avslutter letingen etter seier. Returner \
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
        nl: "een leeg vakje wordt als null geschreven. Schrijf er een spatie voor",
        nb: "en ledig rute skrives som null. Skriv et mellomrom i stedet",
    }
}
