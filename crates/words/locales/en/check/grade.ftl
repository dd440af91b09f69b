### The pages about a whole class.

is-missing = nothing handed in
is-unreadable = cannot be read
is-uncompilable = does not compile
is-unrecognised = neither exercise
is-wrong = { $criterion } is wrong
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
no-students = No submission was found in { $export }: it has no source file, zip or folder.
emitted-exercise = The exercise for Dodona is in { $folder }.
