### The page's list of games, and its backup.

games = Partier
unfinished = Ikke ferdig
games-wait =
    { $count ->
        [one] Ett parti venter på deg
       *[other] { $count } partier venter på deg
    }
no-games-yet = Ingen partier ennå. Spill ett, eller åpne en fil eller en sikkerhetskopi.
may-be-cleared = Nettleseren kan slette partiene hvis du er borte, selv i en uke. Ta en sikkerhetskopi.
not-stored = Nettleseren kan ikke lagre partiene nå. Ta en sikkerhetskopi før du lukker den.
damaged-game = Et skadet parti
games-unreadable =
    { $count ->
        [one] Ett parti kunne ikke leses.
       *[other] { $count } partier kunne ikke leses.
    }
game-deleted = Partiet er slettet.
game-undeleted = Partiet er tilbake.
old-link = Det var en eldre lenke. Slik står partiet nå.
old-position = Et av partiene dine har stått slik. Et trekk starter et nytt.
open-a-game = Åpne et parti
choose-a-file = Velg et parti eller en sikkerhetskopi
button-open = Åpne
button-download = Last ned
download-as = Last ned som .{ $extension }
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
