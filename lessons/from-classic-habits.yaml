format: 1
id: from-classic-habits
title: Scoring, and new habits
summary: Count a deal, and see which of your old instincts still serve.
chapter: From Classic
order: 925
coming_from: classic
cards: 10♠ 10♥ 2♦ Joker
themes: [scoring, tactics]
when: {has_foot: yes}
steps:
  - say: You count as in Classic. A natural canasta is {natural_canasta_bonus} and a mixed canasta {mixed_canasta_bonus}. Add the melded cards, and take off every hand and foot.
    when: {max_wilds: not 0}
    do:
      kind: score
      side: {ours: [K K K K K K K, Q Q Q Q Q Q 2], hands: [3h 6 4]}
      question: You reached your foot, and were caught with these three cards. What does your side score?
      hint: The melded cards come to 150. The red three costs {held_red_three_penalty}.
    after:
      - text: At your table, a natural canasta of sevens earns {sevens_bonus}.
        when: {sevens_bonus: not none}
      - text: A black three that you are caught with costs {held_black_three_penalty}.
        when: {held_black_three_penalty: not 5}

  - say: In Classic you are taught not to strip your hand. Here, a fresh one is waiting.
    do:
      kind: judgement
      advice_from: &ours our own reasoning (model-labelled)
      position: {hand: J J J 9, ours: [K K K K, 8 8 8], theirs: [Q Q Q Q], pile: 10 4}
      question: Your foot is still face down. Do you lay the jacks?
      choices:
        - text: No, keep them for the pile
          why: Good sense in Classic. Here they are all that stands between you and your foot.
        - text: Yes, and discard the nine
          right: yes
          why: That brings you {foot_size:words} new cards.

  - say: In Classic, any canasta lets you go out, so you finish one as soon as you can. Here the kind matters.
    when: {natural_canastas_to_go_out: more than 0, max_wilds: [more than 1, none], rule_of_five: no}
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: 2 Q J 8 6 4, ours: [K K K K K K, 10 10 10 10 2], theirs: [9 9 9], pile: 5 7}
      question: It is early in the deal. Do you finish the kings with your two?
      choices:
        - text: Yes, a canasta comes first
          why: It would be mixed, and these kings are your best hope of a natural one.
        - text: No, wait for a king
          right: yes
          why: Your game has {cards_of_a_rank} kings, so one should come. The two can go on the tens.

  - say: Last, your discards. With so many cards about, the next player often holds a pair, and a finished canasta is no guard against it.
    when: {several_sets: yes, black_threes_laid_out: no, smallest_pile: less than 9}
    do:
      kind: discard
      position: {hand: K J 10 6 5 3s, ours: [Q Q Q], theirs: [J J J J J J J, 8 8 8], pile: 4 A 7 4 K 7 A 6}
      expect: B3
    after: Two jacks in their hand would have started a second meld with yours.
recap:
  - Score bonuses and melds, less every hand and foot.
  - It usually pays to empty your hand early.
  - text: Keep wild cards off your best hope of a natural canasta.
    when: {natural_canastas_to_go_out: more than 0}
