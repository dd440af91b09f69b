### Lines and sets of cells, as a person would name them.

and = en
or = of
top-row = de bovenste rij
middle-row = de middelste rij
bottom-row = de onderste rij
numbered-row = rij { $number }
left-column = de linkerkolom
middle-column = de middelste kolom
right-column = de rechterkolom
numbered-column = kolom { $name }
diagonal = de diagonaal { $span }
straight-line = de lijn { $span }
from-to = van { $first } naar { $last }
the-centre = het midden
a-corner = een hoek
an-edge = een zijvakje
# If the decimal sign is a comma, even two cells in a list get brackets, so that they do not read as decimal numbers.
decimal-sign = { "," }
