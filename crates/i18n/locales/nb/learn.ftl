### The screens for the courses and for practising past mistakes. The lessons themselves are in crates/app/courses.

you-are = Du er { $mark }
that-is-right = Det er riktig.
stage-passed = Ferdig! Stjerner: { $stars } av 3.
not-there = Ikke der. { $task }
also-wins = Det vinner også. { $task }
no-such-stage = Den leksjonen finnes ikke.
no-mistakes-left = Det er ingen feil igjen. Tapte partier kommer tilbake hit.
my-mistakes = Mine feil
button-lessons = Leksjoner
button-lesson = Leksjonen: { $name }
stars-earned = Stjerner: { $stars } av 3
task-of = Oppgave { $number } av { $total }
also-holds = Det er også trygt, men prøv dette: { $task }
held-the-draw = Uavgjort. Du tapte ikke!
course-completed = Du har fullført kurset: { $name }!
last-lesson = Det var den siste leksjonen. Noen av de tidligere gjenstår.
is-completed = Fullført
