### The rules of thumb. The explanation of a loss on the 3×3 board ends with one of them.

remember = Remember: { $maxim }.
maxim-win = first look whether you can win at once
maxim-block = if you cannot win at once, block the other player's two in a line
maxim-fork = with nothing to block, make two threats at once if you can
maxim-corner = answer an opening in a corner with the centre
maxim-edge = answer an opening on an edge with the centre
maxim-centre = answer an opening in the centre with a corner
maxim-opposite-corners = with the centre against two opposite corners, take an edge
maxim-forking-cell = if just one cell would give the other player two threats at once, take it yourself
maxim-every-fork = if several cells would give the other player two threats at once, find the move that spoils them all
maxim-threaten-first = if no move spoils every double threat, threaten first, from the centre or else a corner, so that the block makes no double threat
maxim-quiet = when nothing else helps, take the centre, or else a corner
