format: 1
id: special-hands
title: Special hands
summary: Four rare hands that end the deal on the spot.
chapter: Special rules at your table
order: 270
cards: 4♣ 4♦ J♠ J♥
themes: [special-hands, at-the-table]
when: {special_hands: yes, own_special_hands: no}
steps:
  - say: A few hands are so unusual that you don't meld them at all. If your side has not opened, you may draw from the stock and show all fourteen cards. The deal ends there, and your side scores that hand's award and nothing else.
    do:
      kind: question
      question: When is it too late for a special hand?
      choices:
        - text: Once the opponents have opened
          why: Their melds don't stop you. Only your own side's do.
        - text: Once your side has opened
          right: yes
          why: From then on you play the deal out in the usual way.
        - text: After your first turn
          why: You may take as many turns as you need to collect one.
    after:
      - text: Your table allows one last chance, in your first turn after partner has opened.
        when: {special_hands_after_partner_opens: yes, has_partner: yes}

  - say: The first is called Pairs. It is seven different pairs, with no wild cards and no threes, and it earns 2,500.
    show:
      - {cards: K K Q Q 10 10 9 9 8 8 5 5 4 4, caption: Pairs}
    do:
      kind: pick
      cards: As Ah Kd Kc Js Jh 10d 9s 9c 6h 6d 4s 4c
      answer: 10d
      question: This hand is one draw away. Tap the card that needs a partner.

  - say: Wild pairs is seven pairs too, but three of them must be twos, sevens and aces. It earns 2,000.
    show:
      - {cards: 2 2 A A 7 7 K K J J 9 9 5 5, caption: Wild pairs}
    do:
      kind: question
      cards: 2 2 A A K K Q Q 10 10 8 8 4 4
      question: What is this hand?
      choices:
        - text: Pairs
          why: Pairs allows no wild cards, and here are two twos.
        - text: Wild pairs
          why: It has the twos and the aces, but no sevens.
        - text: Neither
          right: yes
          why: With twos in it, it needs both sevens and aces.

  - say: Garbage is better than it sounds. It is two fours of a kind and two threes of a kind, with no wild cards and no cards of rank three. It earns {garbage_hand_bonus}, though tables differ over that.
    show:
      - {cards: Q Q Q Q 9 9 9 9 6 6 6 4 4 4, caption: Garbage}
    do:
      kind: question
      cards: K K K K 10 10 10 8 8 8 5 5 5
      question: Which draw would turn this hand into Garbage?
      choices:
        - text: A ten, an eight or a five
          right: yes
          why: Any of them gives you a second four of a kind.
        - text: A king
          why: That would be five kings. You need groups of four, four, three and three.
        - text: A joker
          why: No wild card may be part of it.

  - say: The Straight earns 3,000. It is one card of every rank from ace to king, in any suits, and a joker. That includes a two and a three, so until your side opens you may keep one three in your hand for it.
    do:
      kind: question
      cards: As 2h 3c 4d 5s 6h 7c 8d 10h Jc Qd Ks Jk
      question: Which card would complete this Straight?
      choices:
        - text: A second joker
          why: One joker is all it takes, and it can't stand in for a missing rank.
        - text: A nine
          right: yes
          why: Then you have all thirteen ranks and the joker.
        - text: Another ace
          why: One of each rank is enough. Look for the gap.
recap:
  - Show a special hand after drawing from the stock, before your side has opened.
  - A Straight earns 3,000, Pairs 2,500, Wild pairs 2,000 and Garbage {garbage_hand_bonus}.
  - The deal ends at once, and the award is all that your side scores.
can:
  - recognise the four special hands
  - tell when you may show one
