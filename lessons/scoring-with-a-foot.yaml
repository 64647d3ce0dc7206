format: 1
id: scoring-with-a-foot
title: Scoring and winning
summary: Bonuses, plus the cards on the table, less every hand and foot.
chapter: Ending a deal
order: 122
core: yes
cards: Jk Ah 10s 5d
themes: scoring
when: {has_foot: yes}
steps:
  - say: After a deal, every side scores. Start with your bonuses, here {natural_canasta_bonus}. Then add every melded card, even those in canastas. A king is worth 10, and a five 5.
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5]}
      question: What do these melds score in all?
      hint: "{natural_canasta_bonus} for the canasta, 70 for its kings and 15 for the fives."

  - say: &unplayed
      - Cards left in your hand come off the score, and so does a foot that you never picked up.
      - text: Your partner's count too.
        when: {has_partner: yes}
    test: yes
    when: {foot_size: 11}
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5], hands: [Jk], feet: [K Q Q J 10 10 10 6 5 4 4]}
      question: &caught You were caught with a joker, and your whole foot. What does your side score?
      hint: The joker is 50, and the foot comes to 90.

  - say: *unplayed
    test: yes
    when: {foot_size: 13}
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5], hands: [Jk], feet: [K Q Q J 10 10 10 7 6 6 5 4 4]}
      question: *caught
      hint: The joker is 50, and the foot comes to 100.

  - say: *unplayed
    test: yes
    unless: {foot_size: [11, 13]}
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5], hands: [Jk Q J 10]}
      question: You reached your foot, and were caught with four cards. What does your side score?
      hint: The joker and the other three come to 80.

  - say: Look for red threes. Each one left in a hand or a foot costs {held_red_three_penalty}.
    when: {red_threes_laid_out: no}
    do:
      kind: score
      side: {ours: [Q Q Q Q Q Q Q], hands: [3h 5 4]}
      question: You drew a red three just too late to throw it. What does your side score?
      hint: The canasta and its queens are a plus. The three, the five and the four come off.

  - say: Don't forget the red threes that you have laid out, at {threes_worth_1} each.
    when: {red_threes_laid_out: yes, threes_count: [always-plus, minus-unless-melded]}
    do:
      kind: score
      side: {ours: [Q Q Q Q Q Q Q], threes: 3h, hands: [5 4]}
      hint: Add the canasta, its queens and the three. Then take off your two cards.

  - say:
      - Sometimes the stock runs out before anyone can go out.
      - text: Then the deal ends with the turn in which its last card is drawn.
        when: {stock_gone: deal-ends}
    do:
      kind: question
      question: The deal ends with everyone holding cards. What happens next?
      choices:
        - {text: We shuffle the pile and play on, why: "The pile is never made into a new stock."}
        - {text: "We score, with no bonus for going out", right: yes, why: "So when the stock is low, meld what you can."}
        - {text: We deal again without scoring, why: "Every deal is scored, however it ends."}

  - say: A game is {deals:deal}, and the highest total wins. The deals are opened with {deal_minimums}.
    when: {deals: more than 1}
    do:
      kind: question
      question: You are far behind after the first deal. What do you need to open in the second?
      choices:
        - {text: Less than the leaders, why: "The score makes no difference to the minimum."}
        - {text: "{minimum_in_deal_2}, like everyone else", right: yes, why: "The minimum goes by the deal, whatever the score."}

  - say: Each deal's score joins your side's total. The game ends after the deal in which a side reaches {target}.
    when: {deals: none}
    do:
      kind: question
      question: Two sides pass {target} in the same deal. Who wins?
      choices:
        - {text: The side that went out, why: "Going out ends the deal, but only the totals decide the game."}
        - {text: The side with the higher total, right: yes, why: "So count before you go out."}
    after:
      - text: Opening gets harder on the way. Your minimum starts at {minimum}, and becomes {later_minimums}.
        when: {minimum_steps: more than 1}
recap:
  - Add your bonuses and your melded cards. Take away every card left in a hand or a foot.
  - A red three among those costs {held_red_three_penalty}.
  - text: A game is {deals:deal}, and the highest total wins.
    when: {deals: not none}
  - text: The game is to {target}, and the highest total wins.
    when: {deals: none}
can:
  - score a deal
  - tell who has won the game
