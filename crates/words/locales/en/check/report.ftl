### The checker's report.

all-passed = All { $total } games passed.
some-passed = { $passed } of { $total } games passed.
rest-skipped = The program kept running out of time, so { $skipped } were skipped.
not-played = Not played.
did-not-start = The program did not start: it stopped before it printed or read anything. It said:
shortest-game = This is the shortest failing game found. To see it yourself, type these lines:
first-difference = The output first differs on line { $line }.
before-input = The output first differs on line { $line }, before any move:
after-input = The output first differs on line { $line }, after input line { $number } ({ $cell }):
the-line-itself = The line that differs, with · for a space:
expected = expected
actual = actual
end-of-output = (no more output)
empty-line = (an empty line)
in-this-game = In this game: { $symptom }.
likely-cause = Likely cause: { $cause }.
standard-error = It wrote this to standard error, which is not judged:
timed-out = The program did not end in time and was stopped; if it is only slow, raise --timeout.
endless-output = The program printed far too much output and was stopped; a loop may never end.
exit-status = The program ended with exit status { $code } instead of 0.
crashed = The program crashed ({ $signal }).
input-unread = The program never read its input.
cannot-start = Could not start { $program }: { $cause }
emitted = { $games } games are in { $folder }, as .in and .out files.
other-file-in-the-way = another file has that name, so nothing was written; choose an empty folder.
