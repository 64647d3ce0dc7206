format: 1
id: big-bonuses-and-penalties
title: Big bonuses and penalties
summary: The few items that can swing a whole deal.
chapter: Special rules at your table
order: 260
cards: 7♠ A♥ Joker
themes: scoring
when:
  - {aces_or_sevens_bonus: not none}
  - {wild_melds: allowed, wild_canasta_all_jokers_bonus: not none}
  - {wild_melds: allowed, wild_canasta_no_joker_bonus: not none}
  - {wild_melds: allowed, unfinished_wild_meld_penalty: more than 0}
  - {unfinished_aces_or_sevens_penalty: more than 0}
  - {held_aces_or_sevens_penalty: more than 0}
  - {melds_minus_without_canasta: yes}
  - {threes_count: by-canastas}
steps:
  - say: A natural canasta of aces or of sevens earns {aces_or_sevens_bonus} in place of the usual {natural_canasta_bonus}. As always, the cards in it count as well.
    when: {aces_or_sevens_bonus: not none}
    rests_on: scores
    do:
      kind: score
      side: {ours: [7 7 7 7 7 7 7], hands: ["5"]}
      hint: Start with the bonus. Add 5 for each seven, and take off the five in your hand.
    after: Aces with a wild card among them are just a mixed canasta, worth {mixed_canasta_bonus}.

  - say:
      - A canasta of wild cards earns {wild_canasta_bonus}, but look at its jokers.
      - text: With all {jokers:words} it earns {wild_canasta_all_jokers_bonus}.
        when: {wild_canasta_all_jokers_bonus: not none}
      - text: With none it earns {wild_canasta_no_joker_bonus}.
        when: {wild_canasta_no_joker_bonus: not none}
    when:
      - {wild_melds: allowed, wild_canasta_all_jokers_bonus: not none}
      - {wild_melds: allowed, wild_canasta_no_joker_bonus: not none}
    do:
      kind: score
      side: {ours: [2 2 2 2 2 2 2], hands: [K 10 Q 8]}
      hint: Choose the bonus first. Then each two is worth 20.

  - say:
      - Some melds must be finished once they are started.
      - text: Sevens short of a canasta cost {unfinished_aces_or_sevens_penalty}, and so do aces with no wild card.
        when: {unfinished_aces_or_sevens_penalty: more than 0}
      - text: An unfinished wild meld costs {unfinished_wild_meld_penalty}.
        when: {wild_melds: allowed, unfinished_wild_meld_penalty: more than 0}
    when: {unfinished_aces_or_sevens_penalty: more than 0}
    unless: {max_wilds: 0}
    do:
      kind: question
      position: {hand: 9 4, ours: [K K K K K K K, A A A 2, 7 7 7 7 7, Q Q Q]}
      question: The deal ends like this. Which of your melds brings a penalty?
      choices:
        - text: The aces
          why: They have a wild card, so they are an ordinary meld.
        - text: The sevens
          right: yes
          why: Five sevens are two short, and that costs {unfinished_aces_or_sevens_penalty}.
        - text: The queens
          why: An ordinary meld may be left unfinished without a penalty.

  - say: A wild meld that is short of seven cards when the deal ends costs {unfinished_wild_meld_penalty}.
    when: {wild_melds: allowed, unfinished_wild_meld_penalty: more than 0, unfinished_aces_or_sevens_penalty: 0}
    do:
      kind: score
      side: {ours: [K K K K K K K, 2 2 2], hands: [9 8 10]}

  - say: Being caught with three or more aces in your hand costs {held_aces_or_sevens_penalty}, on top of their values. So does being caught with three or more sevens. Each player's hand is counted by itself.
    when: {held_aces_or_sevens_penalty: more than 0}
    do:
      kind: question
      question: Which of these hands pays the penalty?
      choices:
        - text: Two aces and two sevens
          why: Aces and sevens are counted separately, and two of each is safe.
        - text: Two sevens, when your partner holds two more
          why: Your hands are not added together.
          when: {has_partner: yes}
        - text: Three sevens and a king
          right: yes
          why: It pays {held_aces_or_sevens_penalty}, as well as 25 for the cards.

  - say: If your side ends the deal without a canasta, even the cards that it has melded count against it.
    when: {melds_minus_without_canasta: yes}
    do:
      kind: score
      side: {ours: [K K K K, Q Q Q], hands: [9 6 4]}
      hint: Everything here is a minus, so your answer starts with a minus sign.
    after: One canasta of any kind would have turned those melds into a plus.

  - say:
      - The threes that you have laid out depend on your canastas. With no canasta they count against you. With one they count nothing. With two or more they count for you.
    when: {threes_count: by-canastas}
    do:
      kind: question
      position: {hand: 8 5, ours: [J J J J J J J, 9 9 9 9], our_threes: 3h 3d}
      question: The deal ends like this. What do your two red threes score?
      choices:
        - text: Nothing
          right: yes
          why: You have exactly one canasta. A second would have made them worth {threes_worth_2}.
        - text: Plus {threes_worth_2}
          why: That takes two canastas, and the nines are not finished.
        - text: Minus {threes_worth_2}
          why: Your canasta of jacks saves you from that.

  - say:
      - Now count a whole deal. Take the bonuses first, then any penalties, and the cards last.
      - One three of a colour is worth {threes_worth_1}, and two are worth {threes_worth_2}.
    unless: {max_wilds: 0}
    do:
      kind: score
      side: {ours: [A A A A A A A, 10 10 10 10 10 10 2], threes: 3h 3d, hands: [7 7 7 5]}
    after:
      - text: A three caught in your hand costs just {held_red_three_penalty}.
        when: {black_threes_laid_out: yes, held_red_three_penalty: 5, held_black_three_penalty: 5}
      - Tables differ over some of these figures, so ask to see your club's score card.
recap:
  - text: A natural canasta of aces or sevens earns {aces_or_sevens_bonus}.
    when: {aces_or_sevens_bonus: not none}
  - text: The bonus for a wild canasta depends on its jokers.
    when: [{wild_melds: allowed, wild_canasta_all_jokers_bonus: not none}, {wild_melds: allowed, wild_canasta_no_joker_bonus: not none}]
  - text: Unfinished sevens or natural aces cost {unfinished_aces_or_sevens_penalty}.
    when: {unfinished_aces_or_sevens_penalty: more than 0}
  - text: An unfinished wild meld costs {unfinished_wild_meld_penalty}.
    when: {wild_melds: allowed, unfinished_wild_meld_penalty: more than 0}
  - text: Three aces or three sevens in one hand cost {held_aces_or_sevens_penalty}.
    when: {held_aces_or_sevens_penalty: more than 0}
  - text: Without a canasta, your melded cards count against you.
    when: {melds_minus_without_canasta: yes}
  - text: Threes are minus with no canasta, nothing with one, and plus with two.
    when: {threes_count: by-canastas}
can:
  - spot what will swing the score before the deal ends
  - count a deal with your table's own bonuses and penalties
