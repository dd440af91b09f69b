### The page's list of games, and its backup.

games = Partier
unfinished = Ikke ferdig
games-wait =
    { $count ->
        [one] Ett parti venter på deg
       *[other] { $count } partier venter på deg
    }
no-games-yet = Ingen partier ennå. Alle partier du spiller, havner her.
may-be-cleared = Nettleseren kan slette partiene hvis du er borte, selv i en uke. Ta en sikkerhetskopi.
not-stored = Nettleseren kan ikke lagre partiene og fremgangen nå. Ta en sikkerhetskopi før du lukker den.
games-unreadable =
    { $count ->
        [one] Ett parti kunne ikke leses.
       *[other] { $count } partier kunne ikke leses.
    }
game-deleted = Partiet er slettet.
game-undeleted = Partiet er tilbake.
old-link = Det var en eldre lenke. Slik står partiet nå.
open-a-game = Åpne et parti
choose-a-file = Velg et parti eller en sikkerhetskopi
button-open = Åpne
button-delete = Slett
button-undelete = Angre sletting
button-back-up = Ta kopi
backup-file-name = tre-på-rad-sikkerhetskopi
backed-up = Filen har alle partiene og fremgangen din. Åpne den her eller på en annen enhet.
restored =
    { $count ->
        [one] Kopien er hentet inn: ett parti er nytt.
       *[other] Kopien er hentet inn: { $count } partier er nye.
    }
progress-unreadable = Den tidligere fremgangen din kunne ikke leses. Den blir liggende urørt.
backup-lacks-unreadable = Filen har alle partier og all fremgang som kunne leses.
restored-in-part =
    { $count ->
        [one] En del av kopien er hentet inn: ett parti er nytt.
       *[other] En del av kopien er hentet inn: { $count } partier er nye.
    }
games-do-not-fit =
    { $count ->
        [one] Ett parti kunne ikke lagres i nettleseren, så ta vare på kopien.
       *[other] { $count } partier kunne ikke lagres i nettleseren, så ta vare på kopien.
    }
games-damaged =
    { $count ->
        [one] Ett skadet parti er utelatt.
       *[other] { $count } skadde partier er utelatt.
    }
progress-damaged = Fremgangen i den er skadet og er utelatt.
progress-does-not-fit = Fremgangen i den kunne ikke lagres.
backup-is-broken = Filen er skadet eller avkortet, og kan ha inneholdt mer.
has-ended = Partiet er slutt.
recorded-draw = Partiet endte uavgjort.
a-record = Notert parti
link-does-not-fit = Lenken passer ikke
link-changes-moves = Den endrer trekk som er gjort tidligere i partiet.
link-moves-for-you = Den har trekk for deg som du ikke har gjort i denne nettleseren.
button-keep-my-game = Behold partiet mitt
button-use-the-link = Bruk lenken
board-for-moves = Brett for trekkene
button-sample-game = Se et eksempelparti
