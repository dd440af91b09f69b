### The pages about a whole class.

is-missing = nothing handed in
is-uncompilable = does not compile
is-wrong = { $criterion } is wrong
is-unfinished = nothing works yet
overview = The class
commonest-mistakes = The commonest mistakes
how-many = How many
mistake-heading = Mistake
student = Student
students = Students
criterion = Part
result = Result
points = Points
class-summary = { $passed } of { $students } passed everything.
confined = Each submission ran confined to a folder of its own.
graded = { $passed } of { $students } passed everything. The grades are in { $sheet }, and the overview is { $overview }.
emitted-exercise = The exercise for Dodona is in { $folder }.
class-unfinished = Only { $done } of { $students } students have been judged. The run is still busy, or was cut short.
several-versions = More than one version
judged-file = Judged
not-judged = Not judged
earlier-tries =
    { $tries ->
        [one] one earlier try
       *[other] { $tries } earlier tries
    }
other-versions = The file that was judged is { $file }. Not judged: { $others }.
is-stopped = was stopped
stopped-by-quota = The program was stopped, and gets no points: it used more than { $quota }.
quota-files = { $most } files
quota-disk = { $most } MiB of disk
quota-processes = { $most } processes
quota-threads = { $most } threads
quota-memory = { $most } MiB of memory
stopped-compiling = The compiler did not finish: it crashed, or ran out of time, memory or disk space. If this machine was busy, try again with fewer --jobs or a longer --timeout.
stopped-by-error = The program could not be judged to the end. The system said: { $cause }
export-unclear = The export { $export } is not understood, so nobody was graded. { $why }
export-empty = It is empty.
export-no-students = It has no source file, zip or folder, only { $seen }.
export-one-project = It looks like one student's work: { $seen }. Judge that with tictactoe check, or give each student a folder.
export-exercises = It holds several exercises that could be the one: { $seen }. Export just one of them.
export-classes = Its folders seem to hold several students each: { $seen }. Grade one folder at a time, or give each student a folder at the top.
export-undated = The dates do not tell which try is the latest: { $seen }. Remove the earlier tries.
info-lacks-ids = info.csv gives no id for some students, so theirs is left empty. It needs the columns filename, id and full_name, in UTF-8, as Dodona writes it.
is-not-judged = not judged
class-mean = The mean score is { $mean }.
class-mean-of-judged = The mean score is { $mean }, over the { $judged } with a score.
mark-by-hand = To mark by hand
mark-by-hand-explained = This work could not be judged. It has no score, and is left out of the mean and of the commonest mistakes.
why-not-judged = Reason
graded-in-part = Not judged, and so without a score: { $count }. The overview lists that work first, to mark by hand.
edits-kept = These results were changed by hand, and are kept in { $folder }: { $files }
earlier-results-kept = It is not known whether the earlier results were changed by hand, so they are all kept in { $folder }
cannot-confine = Nobody was graded: the students' code cannot be confined here, and could read, change and send whatever you can. Confining it needs Landlock, in Linux 5.13 or later on x86-64 or 64-bit ARM.
cannot-confine-tool = Nobody was graded: this installation of { $language } does not start when it is confined, and unconfined code could read, change and send whatever you can. Your distribution's own package may work.
use-a-container =
    Grade in a container or a virtual machine that holds nothing else of yours, and add --unconfined there. With an IMAGE that has tictactoe and the compilers (docs/grading.md shows one):
    docker run --rm --network none -v "$PWD/export.zip:/export.zip:ro" -v "$PWD/results:/results" IMAGE tictactoe grade /export.zip --out /results --unconfined
