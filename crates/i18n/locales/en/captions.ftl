### The captions under a board that illustrates a hint or a mistake. $other is the opponent's mark.

role-mistake = Mistake
role-reply = Reply
role-better = Better move
# $why is one of the messages whose id starts with `deed-`.
play-here = Play at the star. { $why }
deed-wins = That wins.
deed-blocks = That blocks { $other }.
deed-forks = That makes two threats at once.
deed-threatens = That threatens to win.
deed-three = That makes an { $three }.
deed-stops-fork = That stops a trap by { $other }.
deed-forces-win = That forces a win.
deed-draws = That keeps the draw.
deed-all-draw = Every move is as good here.
deed-all-lose = Nothing is sure to save you.
deed-looks-best = That looks strongest.
line-loses = { $player } has made a line, and that loses.

## After a loss

went-wrong-here = This is where it went wrong
you-played = You played { $cell }.
about-to-win = { $other } is about to win. Stop it!
about-to-fork = { $other } is about to make two threats. Stop it!
find-a-better-move = Where would you play instead?
try-here = Try the star.
rescued = Well done!
held = Yes, that move does not lose.
held-so-far = No win was found against that move.
wrong-loses = No, then { $other } can win. Try again.
wrong-draws = No, that only draws. Try again.
wrong-ends-it = No, that makes a line and loses. Try again.
wrong-unproved = That does not seem to be it. Try again.

## In a review

mistake-loses = A mistake by { $player }: now { $other } can win.
mistake-draws = A mistake by { $player }: the win is gone.
misses-a-win = { $player } misses a win.
misses-a-block = { $player } does not block { $other }.
probably-a-mistake = Probably a mistake by { $player }.
a-game-you-lost = A game that you lost
star-was-better = The star marks a better move.
deed-threes = That makes an { $three } twice over.
no-better-move = No clearly better move was found in this game, so there is nothing to practise.
looking-for-better-move = Looking for a better move…
find-better = Find a better move
you-played-here = You played here.
lost-by-a-later-move = By move { $number } the game was lost.
then-wins-here = Then { $other } wins here.
then-forks-here = Then { $other } makes two threats here.
then-plays-here = Then { $other } has a strong move here.
chance-of = { $player } ≈{ $percent }%
line-has-vanished = That is no line: the oldest { $player } disappeared first.
