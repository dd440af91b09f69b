### The screens for the courses and for practising past mistakes. The lessons themselves are in crates/app/courses.

you-are = Jij bent { $mark }
that-is-right = Dat klopt.
stage-passed = Klaar! Sterren: { $stars } van de 3.
not-there = Niet daar. { $task }
also-wins = Dat wint ook. { $task }
no-such-stage = Die les bestaat niet.
no-mistakes-left = Er zijn geen fouten meer over. Verloren potjes komen hier terug.
my-mistakes = Mijn fouten
button-lessons = Lessen
button-lesson = De les: { $name }
stars-earned = Sterren: { $stars } van de 3
task-of = Opdracht { $number } van { $total }
also-holds = Dat kan ook, maar probeer dit: { $task }
held-the-draw = Gelijkspel. Je hebt niet verloren!
course-completed = Je hebt de cursus afgerond: { $name }!
last-lesson = Dat was de laatste les. Er staan nog eerdere lessen open.
is-completed = Afgerond
