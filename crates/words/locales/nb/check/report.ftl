### The checker's report.

all-passed = Alle de { $total } spillene er godkjent.
some-passed = { $passed } av { $total } spill er godkjent.
rest-skipped = Programmet brukte stadig for lang tid, så { $skipped } ble hoppet over.
not-played = Ikke spilt.
did-not-start = Programmet startet ikke: det stoppet før det skrev eller leste noe. Det meldte:
shortest-game = Dette er det korteste spillet vi fant som feiler. Skriv disse linjene for å se selv:
first-difference = Det første avviket i utskriften er på linje { $line }.
before-input = Det første avviket i utskriften er på linje { $line }, før første trekk:
after-input = Det første avviket i utskriften er på linje { $line }, etter inntastet linje { $number } ({ $cell }):
the-line-itself = Linjen som avviker, med · for mellomrom:
expected = forventet
actual = faktisk
end-of-output = (ikke mer utskrift)
empty-line = (en tom linje)
in-this-game = I dette spillet: { $symptom }.
likely-cause = Sannsynlig årsak: { $cause }.
standard-error = Det skrev dette til feilutskriften (standard error), som ikke vurderes:
timed-out = Programmet ble ikke ferdig i tide og ble stoppet; er det bare tregt, kan du øke --timeout.
endless-output = Programmet skrev ut altfor mye og ble stoppet; kanskje en løkke aldri tar slutt.
exit-status = Programmet avsluttet med returkode { $code } i stedet for 0.
crashed = Programmet krasjet ({ $signal }).
input-unread = Programmet leste aldri inndataene sine.
cannot-start = Kunne ikke starte { $program }: { $cause }
emitted = { $games } spill ligger i { $folder }, som .in- og .out-filer.
other-file-in-the-way = en annen fil har det navnet, så ingenting ble skrevet; velg en tom mappe.
