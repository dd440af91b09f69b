### Lines and sets of cells, as a person would name them.

and = and
or = or
top-row = the top row
middle-row = the middle row
bottom-row = the bottom row
numbered-row = row { $number }
left-column = the left column
middle-column = the middle column
right-column = the right column
numbered-column = column { $name }
diagonal = the diagonal { $span }
straight-line = the line { $span }
from-to = from { $first } to { $last }
the-centre = the centre
a-corner = a corner
an-edge = an edge
# If the decimal sign is a comma, even two cells in a list get brackets, so that they do not read as decimal numbers.
decimal-sign = { "." }
