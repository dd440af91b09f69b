### Beginners' mistakes, each with what mends it, as part of a sentence.

missing = klassen mangler { $declaration }
wrong-type = typen stemmer ikke med oppgaven, som ber om { $declaration }
not-public = den er ikke public; oppgaven ber om { $declaration }
shared-state = spillene er ikke uavhengige av hverandre. Et static-felt tilhører alle spill samtidig: fjern static
board-never-made = et felt er fortsatt null i et nytt spill. Gi det en verdi i konstruktøren, uten type foran, ellers lager du en ny variabel
changes-the-game = denne metoden endrer spillet, men skal bare svare
inverted = true og false er byttet om
strings-by-identity = strenger sammenlignes med ==, og det feiler for en streng som er lest inn. Bruk equals
turns-enforced = et trekk utenfor tur avvises, men i denne oppgaven kan begge spillere trekke når som helst
win-does-not-finish = spillet slutter bare når brettet er fullt, men skal også slutte når noen vinner
line-wraps-round = tre merker som fortsetter forbi enden av en rad, teller som linje, slik de gjør med contains("XXX") på hele brettet. Test hver linje for seg
false-line = tre ruter som ikke ligger på linje, teller likevel som en linje, for eksempel { $a } { $b } og { $c } (rad,kolonne fra 1)
question-marks-in-source = kildefilen har spørsmålstegn der rammetegnene sto. Lim dem inn på nytt, og lagre filen som UTF-8
garbled-source = rammetegnene er forvansket i kildefilen. Lim dem inn på nytt, og lagre filen som UTF-8
stops-at-once = programmet stopper med en feil før det leser noe
next-int = nextInt kan ikke lese et trekk som 1,1. Les linjen med nextLine, del den ved kommaet, og gi hver del til Integer.parseInt
not-split = et trekk som 1,1 leses som ett tall. Del det først, med split(",")
character-as-number = et tegn brukes som tall: '1' teller som 49. Trekk fra '0', eller bruk Integer.parseInt
no-move-accepted = ingen trekk vises på brettet. Skriv ut raden og kolonnen du leser, for å se om de er 1 til 3; med charAt teller '1' som 49
cells-from-zero = rutene telles fra 0, men oppgaven teller fra 1. Bruk [rad - 1][kolonne - 1]
subtracted-twice = 1 trekkes fra raden og kolonnen én gang for mye
refusals-counted = et avvist trekk telles også, så brettet virker fullt for tidlig. Tell et trekk først når det er gjort
empty-line-ends-search = tre ledige ruter er også like, og en slik linje avslutter letingen etter en vinner. Returner bare hvis linjen ikke er tom
equals-on-null = equals kalles på null, for eksempel en ledig rute. Test for null først; enum-verdier kan sammenlignes med ==
print-for-println = en linje blir ikke avsluttet. Bruk println i stedet for print, og \n mellom linjene i brettet
null-in-cells = en ledig rute skrives som null. Skriv et mellomrom i stedet
off-board-not-refused = en rute utenfor brettet avvises ikke. Sjekk aller først at begge tallene er fra { $least } til { $most }
other-player-not-refused = en annen spiller enn { $first } og { $second } avvises ikke
move-after-the-end = et trekk godtas etter at spillet er vunnet
o-starts = { $second } får den første turen, men { $first } skal begynne
other-marks = merkene er ikke de samme som i oppgaven, som har { $first } og { $second }, og { $empty } for en ledig rute
turn-never-passes = turen går aldri videre til { $second }. Bytt én gang etter hvert trekk; to if-er uten else bytter tilbake
and-for-or = spillet slutter bare med både vinner og fullt brett, men én av delene er nok. Bruk || i stedet for && i { $method }
newline-in-to-string = brettet slutter med et linjeskift, og println legger til enda et. Fjern den siste \n fra { $method }
cells-from-one = rutene telles fra 1, men oppgaven teller fra 0
void-constructor = void gjør konstruktøren til en vanlig metode, som new aldri kaller. Fjern void
constructor-takes-sizes = konstruktøren ber om tall, men oppgaven kaller den uten. Den fikk 3 for hvert
thread-left-running = main er ferdig, men en Timer eller en annen tråd holder programmet i gang. Avbryt eller stopp den, eller gjør den til en daemon
misspelt = et navn er feilstavet; mente du { $name }? Det ble vurdert under det navnet
