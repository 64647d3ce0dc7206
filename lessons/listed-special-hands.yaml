format: 1
id: listed-special-hands
title: Special hands
summary: The rare patterns that end a deal on the spot.
chapter: Special rules at your table
order: 272
cards: 4♣ 4♦ J♠ J♥
themes: special-hands
when: {own_special_hands: yes}
steps:
  - say: Your table has {special_hand_count:special_hand}. Each is all fourteen cards, shown after a draw from the stock. The deal ends, and your side scores the award and nothing else.
    rests_on: special_hands_after_partner_opens
    do:
      kind: question
      question: Which of these makes it too late for one?
      choices:
        - {text: The opponents have opened, why: "Their melds don't stop you, even if they have made one of your ranks dead."}
        - {text: I have opened, right: yes, why: "From then on, you play the deal out in the usual way."}
        - {text: I have had three turns, why: "You may take as many as you need."}

  - say: Pairs is the easiest to spot. It is seven different pairs with no wild cards, and earns {award_for_pairs}.
    when: {award_for_pairs: not none}
    do:
      kind: pick
      cards: As Ah Kd Kc Js Jh 10d 9s 9c 6h 6d 4s 4c
      answer: 10d
      question: This hand is one draw away. Tap the card that needs a partner.

  - say:
      - Seven pairs may include like wilds, two twos or two jokers, if they include aces and sevens too.
      - With one such pair, it is Wild pairs, for {award_for_wild_pairs}.
      - text: With both, it is Miami pairs, for {award_for_miami_pairs}.
        when: {award_for_miami_pairs: not none}
    introduces: Like wilds
    when: {award_for_wild_pairs: not none}
    do:
      kind: question
      cards: 2 2 A A K K Q Q 10 10 8 8 4 4
      question: Is this Wild pairs?
      choices:
        - {text: "Yes", why: "It has the twos and the aces, but look for the sevens."}
        - {text: "No", right: yes, why: "With wild cards in it, it needs both aces and sevens."}

  - say: Garbage is better than it sounds, and earns {award_for_garbage}. It is groups of four, four, three and three, with no wild cards.
    when: {award_for_garbage: not none}
    do:
      kind: question
      cards: K K K K 10 10 10 8 8 8 5 5 5
      question: Which draw would turn this hand into Garbage?
      choices:
        - {text: "A ten, an eight or a five", right: yes, why: "Any of them gives you a second group of four."}
        - {text: A king, why: "That would be five kings."}
        - {text: A joker, why: "No wild card may be part of it."}

  - say: Zip code is groups of two, two, three, three and four, for {award_for_zip_code}. One group may be like wilds, all twos or all jokers.
    introduces: Like wilds
    when: {award_for_zip_code: not none}
    rests_on: special_hands
    do:
      kind: question
      cards: Jk 2 Q Q 10 10 10 9 9 9 6 6 6 6
      question: Is this a Zip code?
      choices:
        - {text: "Yes", why: "A joker and a two are both wild, but they are not alike."}
        - {text: "No", right: yes, why: "It would be, with two twos or two jokers."}

  - say: "Blast off counts down like a rocket: five, four, three, two. It earns {award_for_blast_off}, and one group may be like wilds."
    introduces: Like wilds
    when: {award_for_blast_off: not none}
    do:
      kind: question
      cards: Q Q Q Q J J J J 8 8 8 5 5
      question: Which draw would make this Blast off?
      choices:
        - {text: A queen or a jack, right: yes, why: "Then you have five, four, three and two."}
        - {text: An eight, why: "That makes four, four, four and two."}

  - say: Two hands are built round a pair of like wilds. Triples adds four groups of three, for {award_for_triples}. Quads adds three groups of four, for {award_for_quads}.
    introduces: Like wilds
    when: {award_for_triples: not none, award_for_quads: not none}
    show:
      - {cards: Jk Jk K K K 10 10 10 8 8 8 4 4 4, caption: Triples}
      - {cards: 2 2 Q Q Q Q 9 9 9 9 5 5 5 5, caption: Quads}
    do:
      kind: pick
      cards: 2c 2d Ks Kh Kd Js Jh Jc 9d 9s 6h 6c 6d
      answer: 9d 9s
      question: This hand is one draw from Triples. Tap the group that is short.

  - say: The Straight earns {award_for_straight}. It is one of every rank from ace to king, in any suits, and a joker. While it can still count, you may keep one three in your hand for it.
    when: {award_for_straight: not none}
    do:
      kind: question
      cards: As 2h 3c 4d 5s 6h 7c 8d 10h Jc Qd Ks Jk
      question: Which card would complete this Straight?
      choices:
        - {text: A second joker, why: "A joker can't stand in for a missing rank."}
        - {text: A nine, right: yes, why: "Then you have all thirteen ranks and the joker."}

  - say: The Dream hand is five, five and four like wilds. Five, four and any five wild cards will do too. It earns {award_for_dream_hand}, and wins the game outright.
    introduces: Like wilds
    when: {award_for_dream_hand: not none}
    show:
      - {cards: 2 2 2 2 K K K K K 8 8 8 8 8, caption: Dream hand}
    do:
      kind: question
      question: You show a Dream hand, but the opponents' total is still higher. Who wins the game?
      choices:
        - {text: We do, right: yes, why: "The totals don't matter. You will be talking about it for years."}
        - {text: They do, why: "With any other hand, the totals would decide."}
recap:
  - Show a special hand after drawing from the stock, before your side has opened.
  - text: It still counts in your first turn after partner has opened.
    when: {special_hands_after_partner_opens: yes, has_partner: yes}
  - "The awards are: {special_awards}."
  - Tables differ over the list. The Rules page has yours, with the shape of each hand.
can:
  - recognise a special hand, and tell when you may show it
