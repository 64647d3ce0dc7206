format: 1
id: wild-cards
title: Wild cards
summary: How jokers and twos help a meld along, and how far.
chapter: Making melds
order: 30
core: yes
cards: 8s 8h Jk
themes: wild-cards
steps:
  - say: A joker or a two can take the place of a natural in a meld. So a pair and a wild card are enough to start one.
    unless: &no-new-wilds [{rule_of_five: yes}, {max_wilds: 0}]
    show:
      - {cards: 8s 8h 2c, caption: a meld of eights}
      - {cards: 5d 5c 5s Jk, caption: a meld of fives}
    do:
      kind: play
      goal: try
      position: {hand: 2 Q J J 9 6 5 4, ours: [K K K], pile: "10"}
      play: {lay: [J J 2]}
      expect: legal
      question: Tap both jacks and the two, then “New meld”, then “Check”.
    after: The two is doing a jack's job, but it keeps its own value of 20.

  - say: >
      A joker or a two can take the place of a natural in a meld. In the first melds that your side
      lays, a pair and a wild card will do. After that, your table lets a wild card join only a meld
      with five naturals.
    when: {rule_of_five: yes}
    unless: {max_wilds: 0}
    do:
      kind: play
      goal: try
      position: {hand: 2 Q 10 9 6 5 4, ours: [J J J J J, K K K], pile: "10"}
      play: {lay: [2 on J]}
      expect: legal
      question: Tap the two, then the jacks on the table, then “Check”.
    after: The two is doing a jack's job, but it keeps its own value of 20.

  - say: If one wild card can help a pair, can two of them help a single card? Nearly every beginner tries it.
    teaches: too-few-naturals
    unless: [{rule_of_five: yes}, {max_wilds: less than 2}]
    do:
      kind: play
      goal: try
      position: {hand: Jk 2 Q 10 9 6 5 4, ours: [K K K], pile: "8"}
      play: {lay: [9 2 Jk]}
      expect: too-few-naturals
      question: Lay the nine, the two and the joker as a new meld, and tap “Check”.
    after: A meld of nines needs at least two real nines, and the same goes for every rank.

  - say: A meld of any rank needs at least two naturals of that rank.
    teaches: too-few-naturals
    when: [{rule_of_five: yes}, {max_wilds: less than 2}]
    do:
      kind: question
      cards: 9h 2c Jk
      question: Could these ever be a meld of nines?
      choices:
        - {text: "Yes", why: "Count the nines. There is only one."}
        - {text: "No", right: yes, why: "It takes two real nines."}

  - say: &limit
      - You may add wild cards to a meld that is already down, but it can hold no more than {max_wilds:words}.
      - text: That limit lifts only when the meld has grown to seven cards.
        when: {wilds_on_canasta: any-number}
    teaches: too-many-wilds
    when: {max_wilds: 3, rule_of_five: no, wild_share: not fewer-than-naturals}
    do:
      kind: play
      goal: try
      position: {hand: 2 J 10 9 6 5, ours: [Q Q Q 2 2 Jk, K K K], pile: "8"}
      play: {lay: [2 on Q]}
      expect: too-many-wilds
      question: Try adding your two to the queens.
    after: &room The kings have room for it, though.

  - say: *limit
    teaches: too-many-wilds
    when: {max_wilds: 2, rule_of_five: no}
    do:
      kind: play
      goal: try
      position: {hand: 2 J 10 9 6 5, ours: [Q Q Q 2 Jk, K K K], pile: "8"}
      play: {lay: [2 on Q]}
      expect: too-many-wilds
      question: Try adding your two to the queens.
    after: *room

  - say: *limit
    teaches: too-many-wilds
    unless:
      - {max_wilds: [none, 0]}
      - {max_wilds: 2, rule_of_five: no}
      - {max_wilds: 3, rule_of_five: no, wild_share: not fewer-than-naturals}
    do:
      kind: question
      question: A short meld of queens already holds {max_wilds:wild_card}. May you add a joker?
      choices:
        - {text: "Yes", why: "Jokers and twos count alike towards the limit."}
        - {text: "No", right: yes, why: "It has all the wild cards that it can hold."}

  - say: Most tables let a wild card take the place of a natural in a meld. Yours is stricter, and never does.
    teaches: too-many-wilds
    when: {max_wilds: 0}
    do:
      kind: legal
      position: {hand: 2 Q J J 9 6 5 4, ours: [K K K], pile: "10"}
      play: {lay: [J J 2]}
      expect: too-many-wilds

  - say: Tables differ over the next one. At yours, so long as a meld has its two naturals, wild cards may even outnumber them.
    when: {wild_share: any, max_wilds: [more than 2, none], rule_of_five: no}
    do:
      kind: legal
      position: {hand: Jk 2 2 J 10 10 8 6 5, ours: [K K K], pile: "4"}
      play: {lay: [10 10 2 2 Jk]}
      expect: legal
    after: Allowed, but not always wise. That is a lot of wild cards to spend on one short meld.

  - say: At your table, the wild cards in a meld may equal the naturals, but never outnumber them.
    teaches: too-many-wilds
    when: {wild_share: no-more-than-naturals, rule_of_five: no}
    do:
      kind: legal
      position: {hand: Jk 2 2 J 10 10 8 6 5, ours: [K K K], pile: "4"}
      play: {lay: [10 10 2 2 Jk]}
      expect: too-many-wilds

  - say:
      - At your table, a meld must always have more naturals than wild cards.
      - text: There is no other limit on them.
        when: {max_wilds: none}
    teaches: too-many-wilds
    when: {wild_share: fewer-than-naturals, rule_of_five: no}
    do:
      kind: legal
      position: {hand: Jk 2 J 10 10 8 6 5, ours: [K K K], pile: "4"}
      play: {lay: [10 10 2 Jk]}
      expect: too-many-wilds
    after: With a third ten, the naturals would be ahead.

  - say:
      - A handful of wild cards looks as if it ought to be a meld all by itself.
    teaches: wild-meld
    when: {wild_melds: not allowed}
    do:
      kind: legal
      position: {hand: 2 2 2 Q 9 8 6 4, ours: [K K K], pile: J}
      play: {lay: [2 2 2]}
      expect: wild-meld
    after:
      - text: Wild cards have no rank of their own. They can't make a meld without naturals.
        when: {wild_melds: never}
      - text: Your rules make one rare exception, for exactly seven wild cards among your side's very first melds.
        when: {wild_melds: opening-canasta}

  - say: In your game, three or more wild cards can also be a meld all by themselves. It is a big undertaking, and we shall come back to it.
    when: {wild_melds: allowed}
    do:
      kind: legal
      position: {hand: Jk 2 2 Q 9 8 6 4, ours: [K K K], pile: J}
      play: {lay: [2 2 Jk]}
      expect: legal

  - say: Your game does not let you throw a wild card away. It may be discarded only when you hold nothing else.
    when: {wild_discard_barred: yes}
    do:
      kind: play
      goal: try
      position: {hand: 2 Q J 9 8 6 4, ours: [K K K], pile: "5"}
      play: {discard: "2"}
      expect: discard-barred
      question: Try discarding the two.

  - say:
      - Now it is up to you where the wild cards go.
      - text: In your game they never go with sevens.
        when: {pure_sevens: yes}
      - text: Aces are fussy about them, as you will see later.
        when: {pure_aces: yes}
    unless: *no-new-wilds
    do:
      kind: play
      goal: most-points
      position: {hand: Jk 2 Q Q 10 9 9 5 5 4, ours: [K K K], pile: "6"}
      hint: Each wild card can turn one pair into a meld. Which pairs are worth most?
    after: One wild card for each of the better pairs brings down the most.
recap:
  - text: A joker or a two can stand in for a natural, and keeps its own value.
    unless: {max_wilds: 0}
  - A meld of any rank needs at least two naturals.
  - text: It holds no more than {max_wilds:wild_card}.
    when: {max_wilds: more than 0, wilds_on_canasta: not any-number}
  - text: At your table, it never holds a wild card.
    when: {max_wilds: 0, wilds_on_canasta: not any-number}
  - text: Until it has seven cards, it holds no more than {max_wilds:wild_card}.
    when: {max_wilds: not none, wilds_on_canasta: any-number}
  - text: Its wild cards never outnumber its naturals.
    when: {wild_share: no-more-than-naturals}
  - text: Its naturals always outnumber its wild cards.
    when: {wild_share: fewer-than-naturals}
  - text: Wild cards by themselves are not a meld.
    when: {wild_melds: never}
  - text: You may not discard a wild card while you hold anything else.
    when: {wild_discard_barred: yes}
