### The screens for the courses and for practising past mistakes. The lessons themselves are in crates/app/courses.

you-are = You are { $mark }
that-is-right = That is right.
stage-passed = Done! Stars: { $stars } of 3.
not-there = Not there. { $task }
also-wins = That wins too. { $task }
no-such-stage = There is no such lesson.
no-mistakes-left = There are no mistakes left. Lost games come back here.
my-mistakes = My mistakes
button-lessons = Lessons
button-lesson = The lesson: { $name }
stars-earned = Stars: { $stars } of 3
task-of = Task { $number } of { $total }
also-holds = That is safe too, but try this: { $task }
held-the-draw = A draw. You did not lose!
course-completed = You have completed the course: { $name }!
last-lesson = That was the last lesson. Some earlier ones are still open.
is-completed = Completed
