### The messages about saving and loading a game.

saved = Het spel is opgeslagen in { $file }.
save-needs-a-name = Geef ook een bestandsnaam, bijvoorbeeld: opslaan spel.toml
cannot-write = Kan { $file } niet opslaan: { $cause }
cannot-load = Kan { $file } niet laden: { $cause }
cannot-autosave = Dit spel kan niet worden bewaard voor --resume: { $cause }
nothing-to-resume = Er is geen spel om te hervatten.
nothing-to-review = Er is nog geen spel in een terminal gespeeld; geef een bestand, een link of --moves op.
not-found = het bestand of de map bestaat niet.
permission-denied = de toegang is geweigerd.
unreadable = het is niet te lezen.
is-a-folder = het is een map.
names-a-folder = dat is de naam van een map; zet er een bestandsnaam achter.
would-replace = het bestaat al en is geen opgeslagen spel van dit programma, of bevat meer dan er zou worden opgeslagen; kies een andere naam.
file-is-empty = het bestand is leeg.
file-too-large = het bestand is te groot (meer dan { $most } MiB).
cannot-open-link = Kan de link niet openen: { $cause }
link-too-long = hij is te lang (meer dan 16 KiB).
link-without-game = er staat geen spel in; dat hoort na een # te komen.
link-cut-or-changed = hij is afgebroken of veranderd. Vraag je vriend om hem opnieuw te sturen.
repeated-key = De sleutel "{ $key }" staat er twee keer in.
damaged = het is beschadigd of afgebroken.
on-line = regel { $line }: { $cause }
not-toml = Dit is geen geldige TOML. Een regel ziet er zo uit: size = "3x3"
missing-key = de sleutel "{ $key }" ontbreekt.
unknown-key = De sleutel "{ $key }" is onbekend; de sleutels zijn { $known }.
bad-value = De waarde van "{ $key }" hoort eruit te zien als { $example }.
key-needs-format = Bij de sleutel "{ $key }" hoort format = { $format }.
live-and-by-link = het staat te boek als live partij én als partij per link.
newer-format = Formaat { $format } is nieuwer dan dit programma, dat formaat { $known } leest; werk het programma bij.
game-displaced = Een onafgemaakt spel is bewaard. Speel het verder met: tictactoe --load "{ $file }"
holds-another-game = er staat een ander spel in, of andere zetten van dit spel; kies een andere naam.
ask-to-replace = In { $file } staat een ander spel, of andere zetten van dit spel. Wil je dat vervangen?
type-yes-or-no = Typ ja of nee.
yes-words = ja j
not-saved = Het spel is niet opgeslagen.
