format: 1
id: cards-and-values
title: The cards and their values
summary: Which cards are wild, and what each one is worth.
chapter: Making melds
order: 10
core: yes
cards: Jk As 2h
themes: melds
steps:
  - say: >
      You play with {packs:pack} shuffled together, jokers and all. The aim is to collect
      cards of one rank, which means the same letter or number.
    introduces: [Pack of cards, Joker, Rank, Suit]
    do:
      kind: pick
      cards: Ks 9h Kd Qc 5s Kd
      answer: Ks Kd Kd
      question: Tap all three kings, then “Check”.
      hint: A king has a K in its corner. If you tap a wrong card, tap it again to put it back.
    after:
      - text: Spades, hearts, diamonds or clubs, a king is a king. The suit hardly ever matters.
        when: {sequences: no}
      - text: Spades, hearts, diamonds or clubs, a king is a king. A rank takes in every suit.
        when: {sequences: yes}

  - say:
      - The jokers and all the twos are wild cards.
      - text: They are precious, because they can stand in for cards that you lack.
        unless: {max_wilds: 0}
    introduces: [Wild card, Two]
    do:
      kind: pick
      pick: wilds
      cards: As 2h 10c Jk Jd 7s 2c
      question: Tap the three wild cards, then “Check”.
      hint: The card with a J in its corner is a jack, and it is not wild.

  - say: The ordinary cards, from the fours up to the kings and aces, are naturals. Threes are neither wild nor natural, and have rules of their own.
    introduces: [Natural, Three]
    do: {kind: pick, pick: naturals, cards: Ah 3s 9d 2d 4c 3h Qs Jk, question: Tap every natural.}
    after: You will hear those two words, natural and wild, all evening.

  - say: Each card is worth some points. These are worth the most.
    show:
      - {cards: Jk, caption: 50 points}
      - {cards: 2d As, caption: 20 points each}
    do: {kind: pick, pick: worth-20, cards: Kh Ac 2s Jk 10d Ad 6c}
    after: An ace is worth as much as a two, but it is still a natural.

  - say: The other naturals are worth 10 or 5. The line falls between the eight and the seven.
    test: yes
    show:
      - {cards: Ks Qh Jc 10d 9s 8h, caption: 10 points each}
      - {cards: 7c 6d 5s 4h, caption: 5 points each}
    when: {eight_value: 10}
    do: {kind: pick, pick: worth-10, cards: 8c 7h Qd As 5c 10s 4d}

  - say: The other naturals are worth 10 or 5. At your table, the line falls between the ten and the nine.
    place: 7
    test: yes
    when: {eight_value: 5}
    show:
      - {cards: Ks Qh Jc 10d, caption: 10 points each}
      - {cards: 9s 8h 7c 6d 5s 4h, caption: 5 points each}
    do: {kind: pick, pick: worth-10, cards: 8c 9h Qd As 5c 10s 4d}

  - say: &sums You will often add up a few cards. It is easiest to begin with the biggest.
    when: {eight_value: 10}
    do:
      kind: question
      cards: Jk 9h 9c
      question: What are these three cards worth together?
      choices:
        - {text: "40", why: "That would be right with a two. A joker is worth 50."}
        - {text: "68", why: "A nine is worth 10, like every card from the eight to the king."}
        - {text: "70", right: yes, why: "50 for the joker, and 10 for each nine."}

  - say: *sums
    place: 8
    when: {eight_value: 5}
    do:
      kind: question
      cards: Jk 9h 9c
      question: What are these three cards worth together?
      choices:
        - {text: "30", why: "That would be right with a two. A joker is worth 50."}
        - {text: "60", right: yes, why: "50 for the joker, and 5 for each nine."}
        - {text: "70", why: "At many tables, yes. At yours, a nine is worth 5."}

  - say: Here is a longer sum. Take the twenties first, then the tens, then the fives.
    extra: yes
    when: {eight_value: 10}
    do:
      kind: question
      cards: Ad 2c 8s 7h 7d
      question: What are these five cards worth together?
      choices:
        - {text: "45", why: "The ace and the two are worth 20 each."}
        - {text: "60", right: yes, why: "20 and 20, then 10 for the eight and 5 for each seven."}
        - {text: "70", why: "Nearly. Sevens are worth only 5 each."}
recap:
  - Jokers and twos are wild. Fours up to aces are naturals.
  - A joker is worth 50, and a two or an ace 20.
  - text: Eights up to kings are worth 10, and fours up to sevens 5.
    when: {eight_value: 10}
  - text: Tens up to kings are worth 10, and fours up to nines 5.
    when: {eight_value: 5}
can:
  - tell a wild card from a natural
  - add up what your cards are worth
