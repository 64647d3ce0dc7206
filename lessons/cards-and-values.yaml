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
      Canasta is a game of collecting. You gather cards that match, lay them on the table and
      score points for them. It is played with {packs:words} ordinary packs and {jokers:words}
      jokers, all shuffled together: {cards_in_all} cards. So don't be surprised to meet the very
      same card twice.
    do:
      kind: pick
      cards: Ks 9h Kd Qc 5s Kd
      answer: Ks Kd Kd
      question: Tap each of the three kings, then tap “Check”.
      hint: A king has a K in its corner. If you tap a wrong card, tap it again to put it back.
    after:
      - Cards with the same letter or number are of the same rank. The kings are one rank, and the nines another.
      - text: Their suits (spades, hearts, diamonds and clubs) hardly ever matter.
        when: {sequences: no}

  - say:
      - The jokers and all the twos are wild cards.
      - text: A wild card can stand in for a card that you lack, which makes it precious.
        unless: {max_wilds: 0}
    show:
      - {cards: Jk, caption: a joker}
      - {cards: 2s 2h 2d 2c, caption: twos of any suit}
    do:
      kind: pick
      pick: wilds
      cards: As 2h 10c Jk Jd 7s 2c
      question: Tap the three wild cards, then “Check”.
      hint: The card with a J in its corner is a jack, and it is not wild.

  - say: >
      The ordinary cards, from the fours up to the kings and aces, are called naturals. That leaves
      the threes, which are neither wild nor natural. They have rules of their own, and we shall
      come to those later.
    do: {kind: pick, pick: naturals, cards: Ah 3s 9d 2d 4c 3h Qs Jk}
    after: You will hear those two words, natural and wild, all evening.

  - say: Cards are worth points, and a few are worth much more than the rest.
    show:
      - {cards: Jk, caption: 50 points}
      - {cards: 2d As, caption: 20 points each}
    do: {kind: pick, pick: worth-20, cards: Kh Ac 2s Jk 10d Ad 6c}
    after: An ace is worth as much as a two, but it is still a natural.

  - say: The other naturals are worth 10 or 5. The line falls between the eight and the seven.
    show:
      - {cards: Ks Qh Jc 10d 9s 8h, caption: 10 points each}
      - {cards: 7c 6d 5s 4h, caption: 5 points each}
    do: {kind: pick, pick: worth-10, cards: 8c 7h Qd As 5c 10s 4d}
    after:
      - text: A black three is worth 5 as well.
        when: {black_threes_laid_out: no}

  - say: You will often add up a few cards at a time. It is easiest to begin with the biggest.
    do:
      kind: question
      cards: Jk 9h 9c
      question: What are these three cards worth together?
      choices:
        - {text: "40", why: "That would be right with a two. A joker is worth 50."}
        - {text: "68", why: "A nine is worth 10, like every card from the eight to the king."}
        - {text: "70", right: yes, why: "50 for the joker, and 10 for each nine."}

  - do:
      kind: question
      cards: Ad 2c 8s 7h 7d
      question: And these five?
      choices:
        - {text: "45", why: "The ace and the two are worth 20 each."}
        - {text: "60", right: yes, why: "20 and 20, then 10 for the eight and 5 for each seven."}
        - {text: "70", why: "Nearly. Sevens are worth only 5 each."}
recap:
  - Jokers and twos are wild. Fours up to aces are naturals.
  - A joker is worth 50. A two or an ace is worth 20.
  - Eights up to kings are worth 10, and fours up to sevens 5.
  - Threes have rules of their own.
