### The pages about a whole class.

is-missing = nothing handed in
is-unreadable = cannot be read
is-uncompilable = does not compile
is-unrecognised = neither exercise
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
class-summary = { $passed } of { $students } passed everything. The mean score is { $mean }.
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
stopped-compiling = The compiler did not finish in time, so the program has no points yet. If this machine was busy, try again with fewer --jobs or a longer --timeout.
stopped-by-error = The program could not be judged to the end, and has no points yet; it may have changed the folder that it ran in. The system said: { $cause }
export-unclear = The export { $export } is not understood, so nobody was graded. { $why }
export-empty = It is empty.
export-no-students = It has no source file, zip or folder, only { $seen }.
export-one-project = It looks like one student's work: { $seen }. Judge that with tictactoe check, or give each student a folder.
export-exercises = It holds several exercises that could be the one: { $seen }. Export just one of them.
export-classes = Its folders seem to hold several students each: { $seen }. Grade one folder at a time, or give each student a folder at the top.
export-undated = The dates do not tell which try is the latest: { $seen }. Remove the earlier tries.
info-lacks-ids = info.csv gives no id for some students, so theirs is left empty. It needs the columns filename, id and full_name, in UTF-8, as Dodona writes it.
