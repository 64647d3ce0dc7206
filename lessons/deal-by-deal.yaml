format: 1
id: deal-by-deal
title: A game, deal by deal
summary: Each deal has its own minimum, and only the last total counts.
chapter: Finer points
order: 452
cards: A♠ K♥ Joker
themes: [scoring, opening]
when: {deals: more than 1}
steps:
  - say: There is no target to race for. You play {deals:deal}, and add up the scores.
    do:
      kind: question
      question: After the first deal, one side leads by 4,000. What happens?
      choices:
        - {text: They have won, why: "No total ends the game early."}
        - {text: We deal again, right: yes, why: "And one good deal can make up a lot of ground."}

  - say: "The minimum goes by the deal: {deal_minimums}. It is the same for every side, whatever the score."
    teaches: below-minimum
    when: {minimum: less than 61, minimum_in_deal_2: more than 60}
    do:
      kind: play
      goal: try
      position: {deal: 2, hand: A A A K Q J 10 9 9 6 5 4, pile: "8"}
      spare: 8 7 K 6 4
      play: {lay: [A A A]}
      expect: below-minimum
      question: Three aces would have opened the first deal. Try them in the second.

  - say: In the third deal you need {minimum_in_deal_3}. This is where aces and jokers earn their keep.
    when: {deals: more than 2, minimum_in_deal_3: less than 181, max_wilds: not 0}
    do:
      kind: play
      goal: open
      position: {deal: 3, hand: Jk Jk 2 K K J J 10 10 10 6 4, pile: "8"}
      spare: Q 9 7 5 A
      hint: A pair of kings or jacks and a joker are worth 70.

  - say: Even a canasta counts only its cards towards the minimum. The fourth deal needs {minimum_in_deal_4}.
    when: {deals: more than 3, minimum_in_deal_4: more than 70, canasta_waives_minimum: never}
    do:
      kind: legal
      position: {deal: 4, hand: K K K K K K K Q 10 9 6 5, pile: J}
      spare: 4 4 A J 7
      play: {lay: [K K K K K K K]}
      expect: below-minimum
      question: May you open it with seven kings?

  - say: Now count a deal from start to finish. Take the bonuses first, then the melded cards, and last what is left over.
    when: {has_foot: yes, max_wilds: not 0}
    rests_on: scores
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5 5 5 5 2, Q Q Q], hands: [A 6 4]}
      question: Somebody else went out. What does your side score?
      hint: "{natural_canasta_bonus} and {mixed_canasta_bonus} for the canastas, 150 for the melded cards, and 30 off."
    after:
      - text: At your table, a natural canasta of sevens would have earned {sevens_bonus}.
        when: {sevens_bonus: not none}

  - say: When the last deal has been scored, the highest total wins.
    rests_on: tie
    do:
      kind: question
      question: You go out in the last deal, but finish 200 behind. Who wins?
      choices:
        - {text: We do, why: "Going out ended the deal, but the higher total wins."}
        - {text: They do, right: yes, why: "So in the last deal, count before you go out."}
recap:
  - A game is {deals:deal}, opened with {deal_minimums}.
  - Your score never changes your minimum.
  - The highest total wins. If the leaders are level, another deal is played.
can:
  - open in any deal of the game
  - tell when the game is over, and who has won
