### The page's list of games, and its backup.

games = Partijen
unfinished = Nog bezig
games-wait =
    { $count ->
        [one] Eén partij wacht op jou
       *[other] { $count } partijen wachten op jou
    }
no-games-yet = Nog geen partijen. Elke partij die je speelt, komt hier.
may-be-cleared = Deze browser kan je partijen wissen als je wegblijft, soms al na een week. Bewaar een back-up.
not-stored = Deze browser kan je partijen en voortgang nu niet bewaren. Maak een back-up voor je hem sluit.
games-unreadable =
    { $count ->
        [one] Eén partij is niet te lezen.
       *[other] { $count } partijen zijn niet te lezen.
    }
game-deleted = De partij is verwijderd.
game-undeleted = De partij is terug.
old-link = Dat was een oudere link. Zo staat de partij nu.
open-a-game = Partij openen
choose-a-file = Kies een partij of een back-up
button-open = Openen
button-delete = Verwijderen
button-undelete = Ongedaan maken
button-back-up = Back-up
backup-file-name = boter-kaas-en-eieren-back-up
backed-up = In dat bestand staan al je partijen en je voortgang. Open het hier of op een ander apparaat.
restored =
    { $count ->
        [one] De back-up is teruggezet: één partij is nieuw.
       *[other] De back-up is teruggezet: { $count } partijen zijn nieuw.
    }
progress-unreadable = Je eerdere voortgang is niet te lezen. Die blijft zoals ze is.
backup-lacks-unreadable = In dat bestand staan alle partijen en alle voortgang die te lezen waren.
restored-in-part =
    { $count ->
        [one] Een deel van de back-up is teruggezet: één partij is nieuw.
       *[other] Een deel van de back-up is teruggezet: { $count } partijen zijn nieuw.
    }
games-do-not-fit =
    { $count ->
        [one] Eén partij kon niet in deze browser worden bewaard, dus houd de back-up.
       *[other] { $count } partijen konden niet in deze browser worden bewaard, dus houd de back-up.
    }
games-damaged =
    { $count ->
        [one] Eén beschadigde partij is weggelaten.
       *[other] { $count } beschadigde partijen zijn weggelaten.
    }
progress-damaged = De voortgang erin is beschadigd en is weggelaten.
progress-does-not-fit = De voortgang erin kon niet worden bewaard.
backup-is-broken = Het bestand is beschadigd of afgebroken, en bevatte misschien meer.
has-ended = De partij is afgelopen.
recorded-draw = Het verslag eindigt in remise.
a-record = Verslag
link-does-not-fit = Deze link klopt niet
link-changes-moves = Hij verandert zetten die eerder in jullie partij zijn gedaan.
link-moves-for-you = Er staan zetten voor jou in die je niet in deze browser hebt gedaan.
button-keep-my-game = Mijn partij houden
button-use-the-link = De link gebruiken
board-for-moves = Bord voor de zetten
button-sample-game = Bekijk een voorbeeld
