### Classes and functions in Python: the report, the causes, and how they are set to students.

cs50 = de opgave Tic-Tac-Toe van de AI-cursus van CS50
not-java-or-python = Deze opgave wordt alleen in Java en Python beoordeeld, en de broncode is in { $language }.
not-python = Deze opgave wordt alleen in Python beoordeeld, en de broncode is in { $language }.
shortest-calls-in-python = Dit zijn de kortste aanroepen die misgaan. Plak ze onder je definities om het zelf te zien:
any-of = een van { $values }
any-exception = (een exception)
waits-for-input = (geen antwoord; het wacht op invoer van het toetsenbord)
python-stopped = { $criterion } is niet beoordeeld: Python zelf is gestopt of vastgelopen.
not-imported = { $criterion } is niet beoordeeld: het bestand kon niet worden geïmporteerd.
too-few-positions = { $criterion } is niet beoordeeld: het gaf in minder dan de helft van de stellingen een antwoord. Is het alleen traag, verhoog dan --timeout.
best-move-in-all = { $function } is geprobeerd in alle { $total } onbesliste stellingen.
best-move-in-some = { $function } is geprobeerd in { $tried } van de { $total } onbesliste stellingen, die met de meeste tekens eerst.

import-raises = Het bestand stopt met een fout als het wordt geïmporteerd:
import-reads = Bij het importeren van { $file } wacht regel { $line } op invoer.
import-hangs = Bij het importeren van { $file } is regel { $line } niet op tijd klaar.
import-raises-on-line = Bij het importeren van { $file } geeft regel { $line } een exception.
import-cut-short = De aanroepen zijn gedaan zonder de code vanaf die regel; dat kost geen punten.
import-too-early = Dat is voordat de oplossing is gedefinieerd, dus er viel niets aan te roepen.
import-advice = Zet code die alleen moet draaien als het bestand wordt gestart onder: if __name__ == "__main__":

fails-at-import = code onder de definities geeft een exception, dus geen ander programma kan dit bestand importeren
shared-rows = de drie rijen zijn een en dezelfde lijst, zoals na [[None] * 3] * 3. Maak elke rij apart
not-a-set = de zetten kloppen, maar het moet een set van tuples zijn
not-a-tuple = de zet klopt, maar het moet een tuple zijn en geen lijst
changes-its-argument = het meegegeven bord wordt veranderd. Werk met een kopie van elke rij, zoals copy.deepcopy(board) die maakt
no-exception-for-taken-cell = een zet op een bezet vakje geeft geen exception
finished-board-not-noticed = een afgelopen spel geeft geen None. Test daar als eerste op
no-move-when-lost = er komt geen zet terug als elke zet verliest. Begin met een waarde die slechter is dan verlies
answer-varies = dezelfde aanroep gaf bij herhaling het goede antwoord, dus het antwoord hangt af van toeval of van eerdere aanroepen, zoals bij een globale variabele
python-missing-function = het bestand heeft geen { $declaration }
python-wrong-type = een zet geeft geen True of False terug; de opgave vraagt { $declaration }
python-no-exception-off-board = een zet buiten het bord geeft geen exception. Test of beide getallen van { $least } tot en met { $most } zijn; bij een negatieve index telt Python vanaf het eind
python-shared-state = spellen zijn niet onafhankelijk van elkaar. Een variabele van de klasse of de module hoort bij alle spellen tegelijk: maak hem in __init__, met self
python-and-for-or = het spel eindigt alleen met een winnaar én een vol bord, maar een van beide is genoeg. Gebruik "or" in plaats van "and"
python-line-wraps-round = drie tekens die doorlopen over het eind van een rij tellen als lijn, zoals bij "XXX" in het hele bord. Test elke lijn apart
python-newline-in-drawing = het bord eindigt op een regeleinde, en print voegt er nog een toe. Laat de laatste \n weg
python-line-not-ended = een regel wordt niet afgesloten. input("...") sluit de vraag niet af, dus print de vraag en roep dan input() aan; en zet \n tussen de regels van het bord
python-none-in-cells = een leeg vakje wordt geschreven als None. Schrijf er een spatie voor
python-no-move-accepted = er verschijnt nooit een zet op het bord. Print de rij en de kolom die je inleest; het is tekst totdat je ze aan int geeft

exercise-class-and-functions = de rollen van functies die een bord krijgen, gaan niet samen met die van een klasse.
exercise-functions-with-enum = de tekens van functies die een bord krijgen, kunnen geen enum zijn; gebruik String.
starter-not-java = Deze opgave vraagt functies in Python, en heeft dus geen startbestand in Java.
set-functions = Schrijf deze functies voor boter-kaas-en-eieren in Python. Een bord is een lijst van drie rijen, elk een lijst van drie vakjes. In een vakje staat `{ $first }`, `{ $second }` of, als het leeg is, `{ $empty }`, en `{ $first }` begint. Een zet is een tuple die een vakje aangeeft met { $order }, geteld vanaf { $from } linksboven.
set-function = Functie
set-enum-in-starter = De enum `{ $name }` staat in het startbestand.
set-legal-moves = de set van alle zetten die mogelijk zijn
set-next-board = een nieuw bord, na die zet van de speler die aan de beurt is; het meegegeven bord blijft zoals het was
set-value-of-board = voor een afgelopen spel: 1 als { $first } heeft gewonnen, -1 als { $second } heeft gewonnen, en 0 bij gelijkspel
set-best-move = een zet met de beste uitslag als beiden perfect spelen, of `None` als het spel is afgelopen
set-raise-taken = `{ $function }` werpt een uitzondering op (met `raise`) bij een zet op een bezet vakje.
set-raise-off-board = `{ $function }` werpt een uitzondering op (met `raise`) bij een zet buiten het bord, ook met een negatief getal.
handout-sample-functions = Aanroepen van je functies, met wat elk moet teruggeven:
handout-load = Zo zie je of Python je bestand accepteert:
