format: 1
id: three-packs
title: Playing with three packs
summary: More cards of every rank, and more to aim for.
chapter: Special rules at your table
order: 200
cards: K♠ K♠ K♠
themes: [canastas, opening]
when: {packs: 3, has_foot: no, deals: none}
steps:
  - say: Your three {packs_word} and {jokers:words} jokers come to {cards_in_all} cards. That makes {cards_of_a_rank:words} cards of every rank. So even when you can see a lot of kings, there may be more to come.
    do:
      kind: question
      position: {hand: K K K 10 9 9 6 5 4, ours: [J J J], theirs: [K K K K K], pile: "8"}
      question: Count the kings in your hand and on the table. How many more are there somewhere?
      choices:
        - text: None
          why: That would be right with two {packs_word}. The third brings four more.
        - text: Four
          right: yes
          why: You can see eight of the twelve.
        - text: Seven
          why: Count your own three as well as their five.

  - say: With so many cards about, canastas come more easily. So your side needs {to_go_out} before it may go out.
    when: {canastas_to_go_out: more than 1}
    do:
      kind: play
      goal: try
      position: {hand: 9 9 9 5, ours: [Q Q Q Q Q Q Q, 6 6 6], pile: J 4}
      play: {lay: [9 9 9]}
      expect: cannot-go-out
      question: You have one canasta. Lay the nines, leaving only a card to discard, and tap “Check”.
    after: Until your side has its canastas, keep two cards back, one to discard and one to hold.

  - say: The third {pack} also makes a natural canasta a fair hope. Before you spend a wild card, see whether you can manage without it.
    do:
      kind: play
      goal: natural-canasta
      position: {hand: 2 K 10 10 10 8 8 6 5 4, ours: [Q Q Q Q Q Q Q, 10 10 10 10, 8 8 8 8], pile: J 4}
    after: That earns {natural_canasta_bonus}, and you still have your two.

  - say: Six of you play as three pairs. Your partner sits straight across from you, and your two neighbours belong to different sides.
    when: {players: 6, sides: 3}
    do:
      kind: question
      question: You discard. How many opponents play before your partner does?
      choices:
        - text: One
          why: That is the game for four. Here each of the other two pairs has a turn first.
        - text: Two
          right: yes
          why: One from each of the other pairs. Then two more play, and it is you again.
        - text: Four
          why: You have four opponents, but your partner sits halfway round.

  - say:
      - The game is played to {target}.
      - text: "As your score climbs, so does the opening minimum: {later_minimums}."
        when: {minimum_steps: more than 1}
    when: {target: more than 7200, max_wilds: not 0}
    do:
      kind: play
      goal: open
      position: {score: 7200, hand: Jk 2 A A A K K K Q Q 9 6, pile: "8"}
      spare: 5 4 J 10 7
      question: Your side has 7,200, so it needs {minimum_at_7200}. Make your opening.
      hint: The aces and the joker will do most of the work.

  - say: Twelve of each rank means that most hands hold a meld or two.
    unless: [{target: more than 7200}, {max_wilds: 0}]
    do:
      kind: play
      goal: open
      position: {hand: Jk 2 A A A K K K Q Q 9 6, pile: "8"}
      spare: 5 4 J 10 7
recap:
  - Three {packs_word} hold {cards_of_a_rank:words} of each rank, {jokers:words} jokers and {red_threes:words} red threes.
  - Your side needs {to_go_out} to go out.
  - The game is played to {target}.
can:
  - count the cards of a rank when there are {cards_of_a_rank:words} of each
  - plan for the canastas that you need to go out
