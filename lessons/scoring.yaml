format: 1
id: scoring
title: Scoring and winning
summary: Bonuses, plus the cards on the table, less the cards in hand.
chapter: Ending a deal
order: 120
core: yes
cards: Jk Ah 10s 5d
themes: scoring
when: {has_foot: no}
steps:
  - say: Look through each canasta before you score it. A natural canasta earns {natural_canasta_bonus}, and a mixed canasta {mixed_canasta_bonus}.
    extra: yes
    when: {max_wilds: [more than 1, none]}
    do:
      kind: question
      cards: 8s 8h 8h 8d 8c 2d 2s
      question: Which bonus does this earn?
      choices:
        - {text: "A natural canasta's {natural_canasta_bonus}", id: "The natural one, {natural_canasta_bonus}", why: "Look again. There are two wild cards in it."}
        - {text: "A mixed canasta's {mixed_canasta_bonus}", id: "The mixed one, {mixed_canasta_bonus}", right: yes, why: "At the table, the black card on top would remind you."}

  - say: After a deal, every side scores. Start with your bonuses, here {natural_canasta_bonus}. Then add every melded card, even those in canastas. A king is worth 10, and a five 5.
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5]}
      question: What do these melds score in all?
      hint: "{natural_canasta_bonus} for the canasta, 70 for its kings and 15 for the fives."
    after:
      - text: That canasta matters. A side with none has its melded cards taken off its score.
        when: {melds_minus_without_canasta: yes}

  - say:
      - text: Cards left in your hand, or in your partner's, come off the score.
        when: {has_partner: yes}
      - text: Cards left in your hand come off the score.
        when: {has_partner: no}
    test: yes
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5], hands: [Jk 9 9 9]}
      question: Your side was caught with four cards. What does it score?
      hint: The joker and the three nines come to 80.
    after: That joker would have been 50 for you on the table. In your hand, it was 50 against.

  - say: Don't forget the smaller bonuses. Going out earns {going_out_bonus}, and a red three {threes_worth_1}.
    test: yes
    when: {canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes, red_threes_laid_out: yes}
    do:
      kind: score
      side: {ours: [Q Q Q Q Q Q Q, 6 6 6 6 6 6 6], threes: 3h, went_out: yes}
      hint: &order Count the bonuses first. Then add the cards in both canastas.

  - say: A samba earns {samba_bonus}. Don't forget the smaller bonuses, {going_out_bonus} for going out and {threes_worth_1} for a red three.
    test: yes
    when: {canastas_to_go_out: less than 3, sambas_to_go_out: 1}
    do:
      kind: score
      side: {ours: [Q Q Q Q Q Q Q, 4h 5h 6h 7h 8h 9h 10h], threes: 3h, went_out: yes}
      hint: *order

  - say:
      - Your table has some heavy penalties.
      - text: Three or more aces left in one hand cost {held_aces_or_sevens_penalty}, and so do three or more sevens.
        when: {held_aces_or_sevens_penalty: more than 0}
    place: 7
    when:
      - {held_aces_or_sevens_penalty: more than 0}
      - {unfinished_aces_or_sevens_penalty: more than 0}
      - {unfinished_wild_meld_penalty: more than 0, wild_melds: allowed}
    do:
      kind: question
      cards: As Ah Kd 7s 7h 7c
      question: You are caught with these. What do they cost, on top of their values?
      choices:
        - {text: Nothing more, why: "Count the sevens.", when: {held_aces_or_sevens_penalty: more than 0}}
        - {text: Nothing more, right: yes, why: "The penalties are for unfinished melds.", when: {held_aces_or_sevens_penalty: 0}}
        - {text: "{held_aces_or_sevens_penalty}, for the sevens", right: yes, why: "Two aces are safe. Discard a third while you can.", when: {held_aces_or_sevens_penalty: more than 0}}
        - {text: A penalty for the aces and another for the sevens, why: "Two aces cost only their own values."}
    after:
      - text: An unfinished meld of sevens, or of aces with no wild card, costs {unfinished_aces_or_sevens_penalty}.
        when: {unfinished_aces_or_sevens_penalty: more than 0}
      - text: An unfinished wild meld costs {unfinished_wild_meld_penalty}.
        when: {unfinished_wild_meld_penalty: more than 0, wild_melds: allowed}
      - text: With every joker in it, it costs {unfinished_all_jokers_penalty}.
        when: {unfinished_all_jokers_penalty: not none, unfinished_wild_meld_penalty: more than 0, wild_melds: allowed}

  - say: Each deal's score joins your side's total. The game ends after the deal in which a side reaches {target}.
    place: 8
    when: {deals: none}
    do:
      kind: question
      question: Two sides pass {target} in the same deal. Who wins?
      choices:
        - {text: The side that went out, why: "Going out ends the deal, but only the totals decide the game."}
        - {text: The side with the higher total, right: yes, why: "So count before you go out."}
        - {text: The side with more canastas, why: "Their bonuses are in the totals already."}
    after:
      - text: Opening gets harder on the way. Your minimum starts at {minimum}, and becomes {later_minimums}.
        when: {minimum_steps: more than 1}

  - say: Each deal's score joins your side's total. A game is {deals:deal}, however high the totals go.
    place: 9
    when: {deals: not none}
    do:
      kind: question
      question: The last deal is over. Who wins?
      choices:
        - {text: The side that went out last, why: "Going out ends the deal, but only the totals decide the game."}
        - {text: The side with the highest total, right: yes, why: "So count before you go out."}

  - say:
      - A bad deal can leave you with a minus score. Your side never opened.
      - text: Remember what that does to a red three.
        when: {threes_count: not always-plus}
      - text: Your red three still counts for you.
        when: {threes_count: always-plus}
    extra: yes
    do:
      kind: score
      side: {threes: 3d, hands: [Jk 2 A K Q Q 10 9 8 6 4]}
      spare: J 7 9 5
      question: What do this hand and the three score?
      hint: Add up your hand, the biggest cards first. Type a minus sign in front of a minus score.

  - say: Now count a whole score by yourself. Use a pencil if you like. Everybody does.
    extra: yes
    when: {max_wilds: [more than 1, none]}
    do:
      kind: score
      side: {ours: [J J J J J J J, 9 9 9 9 9 2 Jk, 4 4 4 4], threes: 3h, hands: [K 10 6 5]}
recap:
  - Add your bonuses and your melded cards. Take away the cards that your side still holds.
  - text: A side with no canasta takes its melded cards away too.
    when: {melds_minus_without_canasta: yes}
  - text: Don't be caught with three aces, or three sevens.
    when: {held_aces_or_sevens_penalty: more than 0}
  - text: The game is to {target}, and the highest total wins.
    when: {deals: none}
  - text: A game is {deals:deal}, and the highest total wins.
    when: {deals: not none}
can:
  - score a deal
  - tell who has won the game
