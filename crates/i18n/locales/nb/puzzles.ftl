### The tasks of puzzles, and the responses to an answer.

puzzles = Oppgaver
puzzle = Oppgave
puzzle-level = Nivå
puzzles-solved = Løst
course = Nivå { $level }. Løst: { $solved }.
find-the-win = { $player } sin tur: finn vinnertrekket.
find-the-defence = { $player } sin tur: finn det eneste trekket som ikke taper.
right = Riktig: { $cell }. { $why }
is-solved = Løst!
loses = Nei, med { $cell } taper du.
does-not-win = Nei, { $cell } gir bare uavgjort.
makes-a-line = Nei, { $cell } gir en linje, og da taper du.
not-seen-to-win = Det ble ikke funnet noen seier etter { $cell }.
answers = { $player } svarer med { $cell }.
try-another = Prøv igjen.
no-puzzle = Den stillingen er ikke en oppgave: den har verken en påvist seier eller nøyaktig ett trekk som hindrer tap.
no-puzzle-found = Fant ingen oppgave på dette brettet. Prøv en kortere linje, eller en annen størrelse.
no-open-puzzle = Det er ingen oppgave å løse nå; gå videre til neste.
puzzle-link = Lenken til denne oppgaven: { $link }
puzzle-commands =
    tips       vis løsningen (hint)
    variant    gå gjennom trekkene bak det siste svaret (line)
    neste      hopp til en annen oppgave (next)
    lenke      vis lenken til denne oppgaven (link)
    siste      si det siste trekket (last)
    trusler    si hva hver spiller truer med (threats)
    brett      vis brettet (board)
    hjelp      vis denne listen (help)
    avslutt    avslutt (quit)
next-words = neste
link-words = lenke
right-so-far = Riktig: { $cell }.
quicker-win = Det vinner, men { $cell } ville vunnet raskere.
right-go-on = Riktig! Fullfør det nå.
wins-but-slower = Det vinner også, men det fantes en raskere vei. Fortsett.
theme = Tema
theme-any = Blandet
theme-win-in-one = Vinn i ett trekk
theme-block = Blokkere
theme-fork = Dobbelttrussel
theme-defence = Forsvar
theme-four-three = Fire-tre
theme-double-three = Dobbel treer
theme-fours = Rekke av firere
theme-threats = Rekke av trusler
theme-attack = Angrep
no-such-theme = Dette brettet har ingen oppgaver med det temaet. Det har: { $themes }.
daily-puzzle = Dagens oppgave
streak = Dager på rad
days-in-a-row =
    { $count ->
        [one] 1 dag på rad
       *[other] { $count } dager på rad
    }
daily-solved =
    { $slips ->
        [0] Jeg løste dagens oppgave nr. { $number } på første forsøk.
       *[other] Jeg løste dagens oppgave nr. { $number }. Feil og tips: { $slips }.
    }
daily-is-new = En ny hver dag
daily-tomorrow = I morgen kommer en ny oppgave.
button-share-result = Del resultatet
result-copied = Resultatet ditt er kopiert.
