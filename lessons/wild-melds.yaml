format: 1
id: wild-melds
title: Melds of wild cards
summary: When jokers and twos may be laid by themselves.
chapter: Special rules at your table
order: 230
cards: 2♣ Joker 2♥
themes: [wild-melds, wild-cards]
when: {wild_melds: not never}
steps:
  - say: You have met the wild meld, of three or more wild cards by themselves. Jokers and twos may share it as you please.
    when: &allowed {wild_melds: allowed}
    show:
      - {cards: Jk 2 2, caption: a wild meld}
    rests_on: wild_melds
    do:
      kind: play
      goal: try
      position: {hand: Jk 2 2 K 10 9 6 4, ours: [Q Q Q Q], pile: J 5}
      play: {lay: [Jk 2 2]}
      expect: legal
      question: Tap your three wild cards, then “New meld”, then “Check”.
    after:
      - text: A side has only one wild meld, and builds it up like any other.
        unless: {several_sets: yes}
      - text: A side builds one wild meld at a time, just like any other.
        when: {several_sets: yes}

  - say:
      - Seven wild cards are a wild canasta, with a bonus of {wild_canasta_bonus}.
      - text: With all {jokers:words} jokers in it, the bonus is {wild_canasta_all_jokers_bonus}.
        when: {wild_canasta_all_jokers_bonus: not none}
      - text: With nothing but twos, it is {wild_canasta_no_joker_bonus}.
        when: {wild_canasta_no_joker_bonus: not none}
    when: *allowed
    do:
      kind: play
      goal: wild-canasta
      position: {hand: Jk 2 K 9 9 6 5, ours: [Jk 2 2 2 2, 10 10 10], pile: Q 4}
      hint: Tap both wild cards, and then the wild meld on the table.
    after:
      - text: Unlike a natural canasta, it does not excuse you the opening minimum.
        when: {canasta_waives_minimum: natural}
      - text: Your side can't go out without {wild_canastas_to_go_out:wild_canasta}, so save wild cards from the start.
        when: {wild_canastas_to_go_out: more than 0}

  - say: An unfinished wild meld has first call on your side's wild cards. See what happens if you spend one elsewhere, even on a canasta.
    when: &first {wild_melds: allowed, wild_meld_first: yes, max_wilds: not 0}
    teaches: wild-meld-unfinished
    do:
      kind: play
      goal: try
      position: {hand: 2 Q 10 8 6 4, ours: [Jk 2 2 2, K K K K K K], pile: J 5}
      play: {lay: [2 on K]}
      expect: wild-meld-unfinished
      question: Add your two to the kings, and tap “Check”.
    after: This wild meld was already on the table. Until it has seven cards, every wild card that your side lays must go on it.

  - say: &exception There is one exception. The cards that you put down together are a lay-down, and the one that starts your wild meld may put wild cards elsewhere too. That can be a great help with an opening.
    introduces: Lay-down
    place: 10
    when: {wild_melds: allowed, wild_meld_first: yes, max_wilds: not 0, minimum: less than 161}
    rests_on: wild_meld_first
    unless: {opening_needs_pure_meld: yes, wild_meld_is_pure: no}
    do:
      kind: legal
      position: {hand: Jk Jk 2 2 K K J 10 9 8 6 4, pile: "5"}
      spare: Q 5 A 7 9
      play: {lay: [Jk Jk 2, K K 2]}
      expect: legal
      question: May you open with a wild meld of three, and put your other wild card with the kings?

  - say: *exception
    introduces: Lay-down
    place: 11
    when: {wild_melds: allowed, wild_meld_first: yes, max_wilds: not 0, minimum: less than 161, opening_needs_pure_meld: yes, wild_meld_is_pure: no}
    rests_on: wild_meld_first
    do:
      kind: legal
      position: {hand: Jk Jk 2 2 K K 10 9 8 4 4 4, pile: "5"}
      spare: Q 5 A 7 9
      play: {lay: [Jk Jk 2, K K 2, 4 4 4]}
      expect: legal
      question: May you open with a wild meld of three, the kings with your last wild card, and the fours?

  - say: Finish the wild meld, and you are free again. Any wild cards left over may go elsewhere, even in the same turn.
    when: *first
    do:
      kind: play
      goal: most-points
      position: {hand: 2 2 Q 10 8 6 4, ours: [Jk Jk 2 2 2 2, J J J J J J], pile: K 5}
      question: Make two canastas.
      hint: Each meld is one card short.

  - say: Starting a wild meld doesn't tie your hands. You may still use wild cards in your other melds.
    when: {wild_melds: allowed, wild_meld_first: no, max_wilds: not 0}
    do:
      kind: play
      goal: make-canasta
      position: {hand: 2 Q 10 8 6 4, ours: [Jk 2 2 2, K K K K K K], pile: J 5}

  - say: A wild card on top of the pile can be won, but only by two like wilds. This joker calls for two jokers.
    place: 12
    when: &wild-pair {wild_pair_takes_pile: yes, smallest_pile: less than 9}
    introduces: Like wilds
    do:
      kind: legal
      position: {stage: draw, hand: Jk 2 2 K 10 8 6, ours: [Q Q Q Q], pile: 9 4 J 6 5 8 K Jk}
      play: {claim: [Jk 2 2]}
      expect: pile-needs-pair
      question: May you take the pile with your two twos?

  - say: This time a two is on top. It must go into your wild meld, along with your pair.
    place: 13
    when: *wild-pair
    do:
      kind: play
      goal: wild-canasta
      position: {stage: draw, hand: 2 2 K 10 8 6 5, ours: [Jk Jk 2 2, Q Q Q Q], pile: 9 4 J 6 5 8 K 2}
      question: Take the pile, and make a wild canasta.
      hint: Tap “Take the pile”, your two twos, and then the wild meld.
    after: So at your table, a wild card is never quite safe to throw.

  - say: Your rules allow just one wild meld, which is a meld of wild cards alone. Seven of them, laid all at once as your side's opening, make a wild canasta.
    introduces: [Wild meld, Wild canasta]
    when: &rarity {wild_melds: opening-canasta}
    do:
      kind: play
      goal: wild-canasta
      position: {hand: Jk Jk 2 2 2 2 2 K 10 8 6 4, pile: "9"}
      spare: Q J 9 7 5
      question: Here is the hand of a lifetime. Open with a canasta of wild cards.
    after: It counts as a natural canasta, with a bonus of {wild_canasta_bonus}.

  - say: Could you start with four, and hope to add the rest?
    when: *rarity
    teaches: wild-meld
    do:
      kind: play
      goal: try
      position: {hand: Jk Jk 2 2 K Q 10 9 8 6 5 4, pile: J}
      spare: A J 7 9 5
      play: {lay: [Jk Jk 2 2]}
      expect: wild-meld
      question: Lay the four wild cards as a new meld, and tap “Check”.
    after: It is all seven or nothing.

  - say: This time you have all seven. Look at the table before you answer.
    when: *rarity
    do:
      kind: legal
      position: {hand: Jk Jk 2 2 2 2 2 9 6 4, ours: [K K K K K], pile: J 8}
      play: {lay: [Jk Jk 2 2 2 2 2]}
      expect: wild-meld
    after: Your side has opened already, so the moment has passed.

  - say: A canasta of wild cards is closed at seven.
    teaches: meld-closed
    do:
      kind: legal
      position: {hand: 2 K 10 8 6 5, ours: [Jk Jk 2 2 2 2 2, Q Q Q], pile: 9 4}
      play: {lay: [2 on Jk Jk 2 2 2 2 2]}
      expect: meld-closed
      question: May you add your two to it?
    after:
      - text: Any more wild cards must find a home in your other melds.
        unless: {several_sets: yes}
      - text: More wild cards can go in your other melds, or three of them can start a new wild meld.
        when: {several_sets: yes}

  - say: Starting a wild meld is a promise. If the deal ends before it has seven cards, your side pays {unfinished_wild_meld_penalty}.
    when: {wild_melds: allowed, unfinished_wild_meld_penalty: more than 0}
    do:
      kind: question
      cards: Jk Jk 2 2 2 2
      question: The deal ends with this on your side of the table. What happens?
      choices:
        - text: You pay the penalty
          right: yes
          why: One card short costs the whole {unfinished_wild_meld_penalty}.
        - text: Nothing happens
          why: Six cards are as unfinished as three.
        - text: You get part of the bonus
          why: The bonus is for seven cards, and is never shared out.
recap:
  - text: Three to seven wild cards are a meld, and a side may have one.
    when: {wild_melds: allowed, several_sets: no}
  - text: Three to seven wild cards are a meld, and a side builds one at a time.
    when: {wild_melds: allowed, several_sets: yes}
  - text: Wild cards are melded alone only as an opening of exactly seven.
    when: *rarity
  - text: A canasta of wild cards earns {wild_canasta_bonus}, and is closed.
    when: &one-bonus {wild_canasta_all_jokers_bonus: none, wild_canasta_no_joker_bonus: none}
  - text: A canasta of wild cards is closed. It usually earns {wild_canasta_bonus}, but its jokers can change that.
    unless: *one-bonus
  - text: After the lay-down that starts your wild meld, no wild card goes anywhere else until it is finished.
    when: *first
  - text: An unfinished wild meld costs {unfinished_wild_meld_penalty}.
    when: {wild_melds: allowed, unfinished_wild_meld_penalty: more than 0}
  - text: Two twos take the pile when a two is on top, and two jokers when a joker is.
    when: {wild_pair_takes_pile: yes}
  - text: With every joker in it, an unfinished one costs {unfinished_all_jokers_penalty}.
    when: {wild_melds: allowed, unfinished_all_jokers_penalty: not none}
can:
  - text: start a meld of wild cards, and finish it
    when: {wild_melds: allowed}
  - text: open with seven wild cards, should you ever hold them
    when: {wild_melds: opening-canasta}
