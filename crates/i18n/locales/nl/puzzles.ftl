### The tasks of puzzles, and the responses to an answer.

puzzles = Puzzels
puzzle = Puzzel
puzzle-level = Niveau
puzzles-solved = Opgelost
course = Niveau { $level }. Opgelost: { $solved }.
find-the-win = { $player } is aan zet: zoek de winnende zet.
find-the-defence = { $player } is aan zet: zoek de enige zet die niet verliest.
right = Goed zo: { $cell }. { $why }
is-solved = Opgelost!
loses = Nee, met { $cell } verlies je.
does-not-win = Nee, met { $cell } wordt het gelijkspel.
makes-a-line = Nee, met { $cell } maak je een lijn, en dan verlies je.
not-seen-to-win = Na { $cell } is geen winst gevonden.
answers = { $player } antwoordt met { $cell }.
try-another = Probeer het nog eens.
no-puzzle = Die stelling is geen puzzel: er is geen bewezen winst, en ook niet precies één zet die verlies voorkomt.
no-puzzle-found = Op dit bord is geen puzzel gevonden. Probeer een kortere lijn, of een ander formaat.
no-open-puzzle = Er is nu geen puzzel om op te lossen; ga door naar de volgende.
puzzle-link = De link naar deze puzzel: { $link }
puzzle-commands =
    tip        geef de oplossing (hint)
    variant    loop de zetten achter het laatste antwoord langs (line)
    volgende   ga door naar een andere puzzel (next)
    link       toon de link naar deze puzzel
    laatste    noem de laatste zet (last)
    dreigingen zeg wat elke speler dreigt (threats)
    bord       toon het bord (board)
    hulp       toon deze lijst (help)
    stop       stop met puzzelen (quit)
next-words = volgende
link-words = link
right-so-far = Goed zo: { $cell }.
quicker-win = Dat wint, maar met { $cell } ging het sneller.
right-go-on = Goed! Maak het nu af.
wins-but-slower = Dat wint ook, maar het kon sneller. Ga door.
theme = Thema
theme-any = Van alles
theme-win-in-one = Win in één zet
theme-block = Blokkeren
theme-fork = Dubbele dreiging
theme-defence = Verdedigen
theme-four-three = Vier-drie
theme-double-three = Dubbele drie
theme-fours = Steeds vier dreigen
theme-threats = Reeks dreigingen
theme-attack = Aanvallen
no-such-theme = Dit bord heeft geen puzzels met dat thema. Wel: { $themes }.
daily-puzzle = Puzzel van de dag
streak = Dagen op rij
days-in-a-row =
    { $count ->
        [one] 1 dag op rij
       *[other] { $count } dagen op rij
    }
daily-solved =
    { $slips ->
        [0] Ik heb puzzel van de dag nr. { $number } in één keer opgelost.
       *[other] Ik heb puzzel van de dag nr. { $number } opgelost. Fouten en tips: { $slips }.
    }
daily-is-new = Elke dag een nieuwe
daily-tomorrow = Morgen is er een nieuwe puzzel.
button-share-result = Deel je uitslag
result-copied = Je uitslag is gekopieerd.
