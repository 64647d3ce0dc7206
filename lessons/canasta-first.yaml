format: 1
id: canasta-first
title: A canasta comes first
summary: Where your wild cards do the most good.
chapter: Playing well
order: 510
cards: 10♠ 10♥ 2♦ 2♣
themes: [canastas, tactics]
unless: {max_wilds: 0}
when: {has_foot: no}
steps:
  - say: Games are won on canastas. Their bonuses usually outweigh all the others put together. Even a mixed canasta earns {mixed_canasta_bonus}.
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      question: Your side has just opened. What is your next aim?
      choices:
        - text: Making a first canasta
          right: yes
          why: It brings the big bonus, and you can't go out without canastas.
        - text: Laying lots of melds
          why: Short melds score only their cards, and they use up your hand.
        - text: Getting rid of high cards
          why: That matters near the end. For now, build.

  - say: Your side has five tens and no canasta. Most beginners see two pairs and two wild cards here, so try it their way first.
    source: A British club's notes for beginners
    when: {rule_of_five: no, natural_canastas_to_go_out: 0}
    do:
      kind: play
      goal: try
      position: &tens {hand: Jk 2 Q Q 9 8 8 5, ours: [10 10 10 10 10, K K K], theirs: [J J J J], pile: 6 4}
      play: {lay: [Q Q Jk, 8 8 2]}
      expect: legal
      question: Lay the queens with the joker and the eights with the two. Then tap “Check”.
    after: That is legal, and lays 110 points. But you will have one card after your discard, no wild cards, and still no canasta.

  - say:
      - text: Here is the same hand again. This time, spend the wild cards where they finish a canasta.
        when: {rule_of_five: no}
      - text: Wild cards do the most good where they finish a canasta.
        when: {rule_of_five: yes}
    source: A British club's notes for beginners
    unless: [{max_wilds: less than 2}, {natural_canastas_to_go_out: more than 0}]
    do: {kind: play, goal: make-canasta, position: *tens}
    after: The same two wild cards have now earned {mixed_canasta_bonus} as well as their values, and you still hold both pairs.

  - say: Wild cards are best spent on finishing a canasta, before any short meld. But to go out at your table you need {to_go_out}, so one long meld must be kept free of them.
    place: 6
    when: &natural {natural_canastas_to_go_out: more than 0, max_wilds: [more than 1, none], rule_of_five: no}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners, adapted to your rules
      position: &kings {hand: Jk 2 Q Q 9 8 8 5, ours: [10 10 10 10 10, K K K K K 2], theirs: [J J J J], pile: 6 4}
      question: Where does a wild card do most good?
      choices:
        - text: With each of the pairs
          why: That leaves you one card after your discard, no wild cards, and still no canasta.
        - text: On the tens, with the other one
          why: It makes a canasta, but a mixed one. The tens are your best hope of the natural one that you need.
        - text: On the kings
          right: yes
          why: They are mixed already, so you gain a canasta and spoil nothing.

  - say: Do it now, on the same hand.
    place: 7
    when: *natural
    do:
      kind: play
      goal: try
      position: *kings
      play: {lay: [2 on K]}
      expect: legal
      question: Add your two to the kings, and tap “Check”.
    after: That earns {mixed_canasta_bonus}. You still hold the joker and both pairs, and the tens are still natural.

  - say: Sometimes no canasta is within reach, and you do want a new meld. Then you must choose which pair gets the wild card.
    when: {rule_of_five: no}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: 2 A 9 9 8 6 6 5 4 4, ours: [Q Q Q Jk], theirs: [K K K], pile: J 10}
      question: If you meld a pair here, which one?
      choices:
        - text: The fours
          why: They score the least, and nothing on the table favours them.
        - text: The sixes
          why: They are only 5 each, and nothing on the table favours them.
        - text: The nines
          right: yes
          why: Other things being equal, lay the most points.
    after:
      - text: If the opponents had melded sixes, you might choose your sixes instead. You would be unlikely to draw a third, and they would be dangerous to throw.
        when: {natural_pair_always: no}
      - text: If the opponents had melded sixes, yours would be good cards to throw. They need a pair in the hand to take the pile, and few sixes would be left.
        when: {natural_pair_always: yes}

  - say: Beware of running your hand down before your side has a canasta.
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: J J J 9 6, ours: [K K K K, 8 8 8], theirs: [Q Q Q Q, 5 5 5], pile: 10 4}
      question: Do you lay the jacks?
      choices:
        - text: No, keep them for now
          right: yes
          why: In your hand they can take the pile if a jack is thrown, and they leave you a choice of discards.
        - text: Yes, points are points
          why: You would be left with one card, unable to go out, and with hardly any choice of discard.

  - say: &find Now find the canasta for yourself, and then finish your turn.
    when: {natural_canastas_to_go_out: 0}
    do:
      kind: turn
      goal: make-canasta
      position: {hand: 2 K K J 9 9 6 5 4, ours: [Q Q Q Q, 9 9 9 9, 5 5 5], theirs: [10 10 10], pile: 8 J}

  - say: *find
    place: 8
    when: {natural_canastas_to_go_out: more than 0}
    do:
      kind: turn
      goal: natural-canasta
      position: {hand: 2 K K J 9 9 6 5 4, ours: [Q Q Q Q, 9 9 9 9 9, 5 5 5], theirs: [10 10 10], pile: 8 J}
    after: That is the kind that you need for going out, so never add a wild card to it.
recap:
  - Aim to open first, and then to make a canasta.
  - Spend wild cards on finishing a canasta before you spend them on short melds.
  - text: But keep them out of your best hope of a natural canasta, since you need {to_go_out} to go out.
    when: {natural_canastas_to_go_out: more than 0}
  - Until you have a canasta, keep enough cards to play with.
can:
  - spend your wild cards where they earn the most
