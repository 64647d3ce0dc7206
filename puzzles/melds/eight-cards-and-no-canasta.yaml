format: 1
id: eight-cards-and-no-canasta
title: Eight cards and no canasta
theme: melds
level: 3
lesson: going-out
rules: classic
kind: play
goal: most-points
position:
  hand: Q Q Q 5 5 5 5 K
  ours: [K K K K, 9 9 9 Jk 2]
  theirs: [J J J Jk 2, 8 8 8 8]
  pile: 4 6 10 7
  score: 640
  their_score: 815
expect: 1
hint:
  - Every card here could be melded. How many are you allowed to part with?
  - The card worth most is not always the one to lay.
explanation: >
  With no canasta you can't go out, so two cards must stay behind: one to discard and one to keep.
  Three queens and three fives use all six places, for 30 + 15 = 45. Queens and the king make only
  40, and the two places left are too few for a meld of fives.
