### Classes and functions in Python: the report, the causes, and how they are set to students.

cs50 = oppgaven Tic-Tac-Toe fra KI-kurset til CS50
not-java-or-python = Denne oppgaven vurderes bare i Java og Python, og kildekoden er i { $language }.
not-python = Denne oppgaven vurderes bare i Python, og kildekoden er i { $language }.
shortest-calls-in-python = Dette er de korteste kallene som går galt. Lim dem inn under definisjonene dine for å se selv:
any-of = en av { $values }
any-exception = (et unntak)
waits-for-input = (ikke noe svar; det venter på inndata fra tastaturet)
python-stopped = { $criterion } er ikke vurdert: selve Python stoppet eller hang.
not-imported = { $criterion } er ikke vurdert: filen kunne ikke importeres.
too-few-positions = { $criterion } er ikke vurdert: den ga svar i færre enn halvparten av stillingene. Er det bare tregt, øk --timeout.
best-move-in-all = { $function } ble prøvd i alle de { $total } uavsluttede stillingene.
best-move-in-some = { $function } ble prøvd i { $tried } av de { $total } uavsluttede stillingene, de med flest merker først.

import-raises = Filen stopper med en feil når den importeres:
import-reads = Når { $file } importeres, venter linje { $line } på inndata.
import-hangs = Når { $file } importeres, blir linje { $line } ikke ferdig i tide.
import-raises-on-line = Når { $file } importeres, utløser linje { $line } et unntak.
import-cut-short = Kallene ble gjort uten koden fra og med den linjen, og det koster ingen poeng.
import-too-early = Det er før løsningen er definert, så ingenting kunne kalles.
import-advice = Legg kode som bare skal kjøres når filen startes, under: if __name__ == "__main__":

fails-at-import = kode under definisjonene utløser et unntak, så ingen andre programmer kan importere denne filen
shared-rows = de tre radene er en og samme liste, slik de blir med [[None] * 3] * 3. Lag hver rad for seg
not-a-set = trekkene er riktige, men de må være et set av tupler
not-a-tuple = trekket er riktig, men det må være en tuppel og ikke en liste
changes-its-argument = brettet som ble sendt inn, blir endret. Bruk en kopi av hver rad, slik copy.deepcopy(board) lager
no-exception-for-taken-cell = et trekk på en opptatt rute utløser ikke noe unntak
finished-board-not-noticed = et avsluttet spill gir ikke None. Test for det aller først
no-move-when-lost = det returneres ikke noe trekk når alle trekk taper. Begynn med en verdi som er dårligere enn tap
answer-varies = det samme kallet ga riktig svar da det ble gjentatt, så svaret avhenger av tilfeldigheter eller av tidligere kall, slik det gjør med en global variabel
python-missing-function = filen har ingen { $declaration }
python-wrong-type = et trekk returnerer verken True eller False; oppgaven ber om { $declaration }
python-no-exception-off-board = et trekk utenfor brettet utløser ikke noe unntak. Test at begge tallene er fra { $least } til { $most }; med en negativ indeks teller Python fra slutten
python-shared-state = spillene er ikke uavhengige av hverandre. En variabel i klassen eller modulen tilhører alle spill på én gang: lag den i __init__, med self
python-and-for-or = spillet slutter bare med både en vinner og et fullt brett, men én av delene er nok. Bruk "or" i stedet for "and"
python-line-wraps-round = tre merker som fortsetter forbi slutten av en rad, teller som en linje, slik de gjør med "XXX" i hele brettet. Test hver linje for seg
python-newline-in-drawing = brettet slutter med et linjeskift, og print legger til ett til. Sløyf den siste \n
python-line-not-ended = en linje blir ikke avsluttet. input("...") avslutter ikke spørsmålet, så skriv det ut med print og kall så input(); og sett \n mellom linjene i brettet
python-none-in-cells = en tom rute skrives som None. Skriv et mellomrom for den
python-no-move-accepted = det dukker aldri opp noe trekk på brettet. Skriv ut raden og kolonnen du leser inn; de er tekst til du gir dem til int

exercise-class-and-functions = rollene til funksjoner som tar et brett, kan ikke blandes med rollene til en klasse.
exercise-functions-with-enum = merkene til funksjoner som tar et brett, kan ikke være en enum; bruk String.
starter-not-java = Denne oppgaven ber om funksjoner i Python, og har derfor ingen startfil i Java.
set-functions = Skriv disse funksjonene for tre på rad i Python. Et brett er en liste med tre rader, hver en liste med tre ruter. En rute inneholder `{ $first }`, `{ $second }` eller, hvis den er tom, `{ $empty }`, og `{ $first }` begynner. Et trekk er en tuppel som angir en rute med { $order }, telt fra { $from } øverst til venstre.
set-function = Funksjon
set-enum-in-starter = Enumen `{ $name }` ligger i startfilen.
set-legal-moves = et set med alle trekk som kan gjøres
set-next-board = et nytt brett, etter det trekket av spilleren som har tur; brettet som ble gitt, forblir som det var
set-value-of-board = for et avsluttet spill: 1 hvis { $first } har vunnet, -1 hvis { $second } har vunnet, og 0 ved uavgjort
set-best-move = et trekk med best mulig resultat hvis begge spiller perfekt, eller `None` hvis spillet er slutt
set-raise-taken = `{ $function }` utløser et unntak ved et trekk på en opptatt rute.
set-raise-off-board = `{ $function }` utløser et unntak ved et trekk utenfor brettet, også med et negativt tall.
handout-sample-functions = Kall på funksjonene dine, med det hvert av dem skal returnere:
handout-load = Slik ser du at Python godtar filen din:
