### Beginners' mistakes, each with what mends it, as part of a sentence.

missing = in de klasse ontbreekt { $declaration }
wrong-type = het type klopt niet met de opgave; die vraagt om { $declaration }
not-public = het is niet public; de opgave vraagt om { $declaration }
shared-state = de spellen staan niet los van elkaar. Een static veld is van alle spellen tegelijk: laat static weg
board-never-made = een veld is in een nieuw spel nog null. Geef het zijn waarde in de constructor, zonder type ervoor, want anders maak je een nieuwe variabele
changes-the-game = deze methode verandert het spel, maar hoort alleen antwoord te geven
inverted = true en false zijn omgedraaid
strings-by-identity = strings worden met == vergeleken, en dat mislukt bij een ingelezen string. Gebruik equals
turns-enforced = een zet van wie niet aan de beurt is, wordt geweigerd, maar in deze opgave mag elke speler altijd zetten
win-does-not-finish = het spel eindigt alleen bij een vol bord, maar hoort ook te eindigen als iemand wint
line-wraps-round = drie tekens die over het einde van een rij doorlopen tellen als lijn, zoals bij contains("XXX") op het hele bord. Test elke lijn apart
false-line = drie vakjes die geen lijn vormen, tellen toch als lijn, zoals { $a } { $b } en { $c } (rij,kolom vanaf 1)
question-marks-in-source = in het bronbestand staan vraagtekens waar de kadertekens stonden. Plak die opnieuw, en sla het bestand op als UTF-8
garbled-source = de kadertekens zijn in het bronbestand verminkt. Plak ze opnieuw, en sla het bestand op als UTF-8
stops-at-once = het programma stopt met een fout voordat het iets leest
next-int = nextInt kan een zet als 1,1 niet lezen. Lees de regel met nextLine, splits hem bij de komma en geef elk deel aan Integer.parseInt
not-split = een zet als 1,1 wordt als één getal gelezen. Splits hem eerst, met split(",")
character-as-number = een teken wordt als getal gebruikt: '1' telt als 49. Trek er '0' vanaf, of gebruik Integer.parseInt
no-move-accepted = geen enkele zet verschijnt op het bord. Print de gelezen rij en kolom, om te zien of ze 1, 2 of 3 zijn; met charAt telt '1' als 49
cells-from-zero = de vakjes worden vanaf 0 geteld, maar de opgave telt vanaf 1. Gebruik [rij - 1][kolom - 1]
subtracted-twice = van de rij en de kolom wordt één keer te vaak 1 afgetrokken
refusals-counted = een geweigerde zet telt ook mee, zodat het bord te vroeg vol lijkt. Tel een zet pas als hij gedaan is
empty-line-ends-search = drie lege vakjes zijn ook gelijk, en bij zo'n lijn stopt het zoeken naar een winnaar. Doe alleen return als de lijn niet leeg is
equals-on-null = equals wordt aangeroepen op null, zoals een leeg vakje. Test eerst op null; enums kun je met == vergelijken
print-for-println = een regel wordt niet afgesloten. Gebruik println in plaats van print, en \n tussen de regels van het bord
null-in-cells = een leeg vakje wordt als null geschreven. Schrijf in plaats daarvan een spatie
off-board-not-refused = een vakje buiten het bord wordt niet geweigerd. Controleer eerst of beide getallen tussen { $least } en { $most } liggen
other-player-not-refused = een andere speler dan { $first } en { $second } wordt niet geweigerd
move-after-the-end = er wordt nog een zet aangenomen nadat het spel gewonnen is
o-starts = { $second } is als eerste aan de beurt, maar { $first } hoort te beginnen
other-marks = de tekens zijn niet die van de opgave; die heeft { $first } en { $second }, en { $empty } voor een leeg vakje
turn-never-passes = de beurt gaat nooit naar { $second }. Wissel één keer na elke zet; twee keer if zonder else wisselt weer terug
and-for-or = het spel eindigt alleen met een winnaar én een vol bord, maar één van beide is genoeg. Gebruik in { $method } || in plaats van &&
newline-in-to-string = het bord eindigt op een regeleinde, en println voegt er nog een toe. Laat de laatste \n weg uit { $method }
cells-from-one = de vakjes worden vanaf 1 geteld, maar de opgave telt vanaf 0
void-constructor = door void is de constructor een gewone methode, die new nooit aanroept. Laat void weg
constructor-takes-sizes = de constructor vraagt om getallen, maar de opdracht roept hem zonder aan. Hij kreeg voor elk een 3
thread-left-running = main is klaar, maar een Timer of een andere thread houdt het programma aan de gang. Annuleer of stop die, of maak er een daemon van
misspelt = een naam is verkeerd gespeld; bedoelde je { $name }? Onder die naam is hij beoordeeld
