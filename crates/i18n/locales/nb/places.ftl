### Lines and sets of cells, as a person would name them.

and = og
or = eller
top-row = øverste rad
middle-row = midterste rad
bottom-row = nederste rad
numbered-row = rad { $number }
left-column = venstre kolonne
middle-column = midterste kolonne
right-column = høyre kolonne
numbered-column = kolonne { $name }
diagonal = diagonalen { $span }
straight-line = linjen { $span }
from-to = fra { $first } til { $last }
the-centre = midten
a-corner = et hjørne
an-edge = en siderute
# If the decimal sign is a comma, even two cells in a list get brackets, so that they do not read as decimal numbers.
decimal-sign = { "," }
