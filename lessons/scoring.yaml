format: 1
id: scoring
title: Scoring a deal
summary: Bonuses, plus the cards on the table, less the cards in hand.
chapter: Ending a deal
order: 120
core: yes
cards: Jk Ah 10s 5d
themes: scoring
steps:
  - say: >
      When the deal is over, every side scores, whoever went out. There are three parts to count:
      your bonuses, the cards on the table and the cards left in hand. Start with the bonuses. A
      natural canasta earns {natural_canasta_bonus}, and a mixed one {mixed_canasta_bonus}.
    when: {max_wilds: [more than 1, none]}
    do:
      kind: question
      cards: 8s 8h 8h 8d 8c 2d 2s
      question: Which bonus does this earn?
      choices:
        - {text: "The natural one, {natural_canasta_bonus}", why: "Look again. There are two wild cards in it."}
        - {text: "The mixed one, {mixed_canasta_bonus}", right: yes, why: "At the table, the black card on top would remind you."}

  - say: Next add the value of every card that you have melded, including the cards in your canastas. Beginners often forget those.
    show:
      - {cards: Jk, caption: 50 points}
      - {cards: 2d As, caption: 20 points}
      - {cards: Ks Qh Jc 10d 9s 8h, caption: 10 points}
      - {cards: 7c 6d 5s 4h, caption: 5 points}
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5]}
      question: Leave the hands aside for now. What do these melds score, with their bonus?
      hint: "{natural_canasta_bonus} for the canasta, 70 for its kings and 15 for the fives."

  - say:
      - Then take away the value of the cards left in your hand. They count against you even if they would have made a meld.
      - text: Your partner's cards count in the same way.
        when: {has_partner: yes}
    do:
      kind: score
      side: {ours: [K K K K K K K, 5 5 5], hands: [Jk 9 9 9]}
      question: These are the same melds, but you were caught with four cards. What is the score now?
      hint: The joker and the three nines come to 80.
    after: That joker would have been 50 for you on the table. In your hand, it was 50 against.

  - say: &more There are two more bonuses to remember. Going out earns {going_out_bonus}, and a red three {threes_worth_1}.
    when: {canastas_to_go_out: less than 3, sambas_to_go_out: 0}
    do:
      kind: score
      side: {ours: [Q Q Q Q Q Q Q, 6 6 6 6 6 6 6], threes: 3h, went_out: yes}
      hint: &order Count the bonuses first. Then add the cards in both canastas.

  - say:
      - *more
      - A samba earns {samba_bonus}.
    when: {canastas_to_go_out: less than 3, sambas_to_go_out: 1}
    do:
      kind: score
      side: {ours: [Q Q Q Q Q Q Q, 4h 5h 6h 7h 8h 9h 10h], threes: 3h, went_out: yes}
      hint: *order

  - say:
      - A bad deal can leave you with a minus score. Here your side never opened.
      - text: Count just your own hand this time.
        when: {has_partner: yes}
      - text: Remember what that does to a red three.
        when: {threes_count: not always-plus}
      - text: Your red three still counts for you, which is some comfort.
        when: {threes_count: always-plus}
      - text: In your game, even melded cards would count against a side with no canasta.
        when: {melds_minus_without_canasta: yes}
    do:
      kind: score
      side: {threes: 3d, hands: [Jk 2 A K Q Q 10 9 8 6 4]}
      spare: J 7 9 5
      hint: Add up your hand, the biggest cards first. Type a minus sign in front of a minus score.

  - say: Now count a whole score by yourself. Use a pencil if you like. Everybody does.
    when: {max_wilds: [more than 1, none]}
    do:
      kind: score
      side: {ours: [J J J J J J J, 9 9 9 9 9 2 Jk, 4 4 4 4], threes: 3h, hands: [K 10 6 5]}
    after:
      - text: Your game has some large bonuses and penalties besides, and they come next.
        when: [{aces_or_sevens_bonus: not none}, {sequences: yes}]
recap:
  - Add your bonuses, for canastas, threes laid out and going out.
  - Add the value of every card that your side has melded, in canastas too.
  - Take away the value of every card that your side still holds.
  - text: A side with no canasta takes its melded cards away, instead of adding them.
    when: {melds_minus_without_canasta: yes}
