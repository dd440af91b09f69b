### The messages about saving and loading a game.

saved = Spillet er lagret i { $file }.
save-needs-a-name = Oppgi også et filnavn, for eksempel: lagre spill.toml
cannot-write = Kunne ikke lagre { $file }: { $cause }
cannot-load = Kunne ikke laste inn { $file }: { $cause }
cannot-autosave = Dette spillet kan ikke lagres for --resume: { $cause }
nothing-to-resume = Det er ikke noe spill å fortsette.
nothing-to-review = Du har ikke spilt i en terminal ennå; oppgi en fil, en lenke eller --moves.
not-found = filen eller mappen finnes ikke.
permission-denied = du har ikke tilgang.
unreadable = den kan ikke leses.
is-a-folder = det er en mappe.
names-a-folder = det er navnet på en mappe; legg til et filnavn.
would-replace = filen finnes og er ikke et lagret spill fra dette programmet, eller inneholder mer enn det som ville blitt lagret; velg et annet navn.
file-is-empty = filen er tom.
file-too-large = filen er for stor (over { $most } MiB).
cannot-open-link = Kunne ikke åpne lenken: { $cause }
link-too-long = den er for lang (over 16 KiB).
link-without-game = den inneholder ikke noe spill; det skal stå etter en #.
link-cut-or-changed = den er avkortet eller endret. Be vennen din om å sende den på nytt.
repeated-key = Nøkkelen "{ $key }" er oppgitt to ganger.
damaged = det er skadet eller avkortet.
on-line = linje { $line }: { $cause }
not-toml = Dette er ikke gyldig TOML. En linje ser slik ut: size = "3x3"
missing-key = nøkkelen "{ $key }" mangler.
unknown-key = Nøkkelen "{ $key }" er ukjent; nøklene er { $known }.
bad-value = Verdien til "{ $key }" skal se ut som { $example }.
key-needs-format = Nøkkelen "{ $key }" krever format = { $format }.
live-and-by-link = det er merket både som direkteparti og som parti via lenke.
newer-format = Format { $format } er nyere enn dette programmet, som leser format { $known }; oppdater programmet.
game-displaced = Et uferdig spill er tatt vare på. Fortsett det med: tictactoe --load "{ $file }"
holds-another-game = filen inneholder et annet spill, eller andre trekk i dette; velg et annet navn.
ask-to-replace = { $file } inneholder et annet spill, eller andre trekk i dette. Vil du erstatte det?
type-yes-or-no = Skriv ja eller nei.
yes-words = ja j
not-saved = Spillet er ikke lagret.
