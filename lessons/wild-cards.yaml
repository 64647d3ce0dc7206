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
  - say: A joker or a two can stand in for a natural. So a pair and a wild card make a meld.
    unless: &no-new-wilds [{rule_of_five: yes}, {max_wilds: 0}]
    do:
      kind: play
      goal: try
      position: {hand: 2 Q J J 9 6 5 4, ours: [K K K], pile: "10"}
      play: {lay: [J J 2]}
      expect: legal
      question: Tap both jacks and the two, then “New meld”, then “Check”.
    after: The two is doing a jack's job, but it keeps its own value of 20.

  - say: A wild card can stand in for a natural. By the rule of five, the meld needs five naturals first.
    when: {rule_of_five: yes}
    unless: {max_wilds: 0}
    teaches: rule-of-five
    introduces: [Rule of five, Opening]
    do:
      kind: play
      goal: try
      position: {hand: 2 Q 10 9 6 5 4, ours: [J J J J J, K K K], pile: "10"}
      play: {lay: [2 on J]}
      expect: legal
      question: Tap the two, then the jacks on the table, then “Check”.
    after: The rule spares your side's opening, its first melds of the deal. There, a pair and a wild card will do.

  - say: One wild card can help a pair. Can two help a single card? Nearly every beginner tries it.
    teaches: too-few-naturals
    unless: [{rule_of_five: yes}, {max_wilds: less than 2}]
    do:
      kind: play
      goal: try
      position: {hand: Jk 2 Q 10 9 6 5 4, ours: [K K K], pile: "8"}
      play: {lay: [9 2 Jk]}
      expect: too-few-naturals
      question: Lay the nine, the two and the joker together, and tap “Check”.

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
      - text: You may add wild cards to a meld later, but it can hold no more than {max_wilds:words}.
        when: {wilds_on_canasta: not any-number}
      - text: You may add wild cards to a meld later. Until it has seven cards, it can hold no more than {max_wilds:words}.
        when: {wilds_on_canasta: any-number}
    teaches: too-many-wilds
    when: {max_wilds: 3, rule_of_five: no, wild_share: [any, no-more-than-naturals]}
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
    when: {max_wilds: 2, rule_of_five: no, wild_share: not half-the-naturals}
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
      - {max_wilds: 2, rule_of_five: no, wild_share: not half-the-naturals}
      - {max_wilds: 3, rule_of_five: no, wild_share: [any, no-more-than-naturals]}
    do:
      kind: question
      question: A short meld of queens already holds {max_wilds:wild_card}. May you add a joker?
      choices:
        - {text: "Yes", why: "Jokers and twos count alike towards the limit."}
        - {text: "No", right: yes, why: "It has all the wild cards that it can hold."}

  - say: Most tables let a wild card stand in for a natural in a meld. Yours is stricter, and never does.
    teaches: too-many-wilds
    when: {max_wilds: 0}
    do:
      kind: legal
      position: {hand: 2 Q J J 9 6 5 4, ours: [K K K], pile: "10"}
      play: {lay: [J J 2]}
      expect: too-many-wilds

  - say: Tables differ over this. At yours, once a meld has its two naturals, wild cards may even outnumber them.
    extra: yes
    when: {wild_share: any, max_wilds: [more than 2, none], rule_of_five: no}
    do:
      kind: legal
      position: {hand: Jk 2 2 J 10 10 8 6 5, ours: [K K K], pile: "4"}
      play: {lay: [10 10 2 2 Jk]}
      expect: legal
      question: &three-wilds May you meld two tens with three wild cards?
    after: Allowed, but that is a lot of wild cards to spend on one short meld.

  - say: At your table, the wild cards in a meld may equal the naturals, but never outnumber them.
    teaches: too-many-wilds
    when: {wild_share: no-more-than-naturals, rule_of_five: no}
    do:
      kind: legal
      position: {hand: Jk 2 2 J 10 10 8 6 5, ours: [K K K], pile: "4"}
      play: {lay: [10 10 2 2 Jk]}
      expect: too-many-wilds
      question: *three-wilds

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
      question: May you meld two tens with two wild cards?
    after: With a third ten, the naturals would be ahead.

  - say: At your table, a meld needs two naturals for every wild card in it.
    place: 16
    teaches: too-many-wilds
    when: {wild_share: half-the-naturals, rule_of_five: no, max_wilds: not 0}
    do:
      kind: legal
      position: {hand: Jk 2 J 10 10 10 8 6 5, ours: [K K K], pile: "4"}
      play: {lay: [10 10 10 2 Jk]}
      expect: too-many-wilds
      question: May you meld three tens with two wild cards?
    after:
      - text: A fourth ten would make room for the second wild card.
        when: {max_wilds: not 1}

  - say:
      - text: Sevens never take a wild card.
        when: {pure_sevens: yes}
      - text: Aces take none, unless they got one in your side's opening, its first melds of the deal.
        when: {pure_aces: yes}
    place: 15
    when: [{pure_sevens: yes}, {pure_aces: yes}]
    unless: {max_wilds: 0}
    teaches: [wild-in-sevens, wild-in-aces]
    introduces: Opening
    do:
      kind: play
      goal: lay
      position: {hand: 2 K J 10 6 4, ours: [A A A A A, 8 8 8 8 8, 7 7 7 7 7], pile: Q}
      question: Add your two where it is allowed.
      hint: Tap the two, then the eights, then “Check”.
    after:
      - text: Be slow to start sevens, or aces with no wild card. Stop short of seven cards, and your side loses {unfinished_aces_or_sevens_penalty}.
        when: {unfinished_aces_or_sevens_penalty: more than 0}

  - say: Three twos look very like a meld. But what would they be standing in for?
    teaches: wild-meld
    introduces: Opening
    when: {wild_melds: not allowed}
    do:
      kind: legal
      position: {hand: 2 2 2 Q 9 8 6 4, ours: [K K K], pile: J}
      play: {lay: [2 2 2]}
      expect: wild-meld
      question: May you lay them by themselves?
    after:
      - text: Your table makes one rare exception, for exactly seven wild cards in your side's opening, its first melds of the deal.
        when: {wild_melds: opening-canasta}

  - say: At your table, three or more wild cards can also go down by themselves, as a wild meld.
    when: {wild_melds: allowed}
    introduces: Wild meld
    do:
      kind: legal
      position: {hand: Jk 2 2 Q 9 8 6 4, ours: [K K K], pile: J}
      play: {lay: [2 2 Jk]}
      expect: legal
      question: May you lay two twos and a joker?
    after:
      - text: It is a big undertaking. From then on, your side's wild cards must all go there until it has seven.
        when: {wild_meld_first: yes}
      - text: Left unfinished, it costs {unfinished_wild_meld_penalty}.
        when: {unfinished_wild_meld_penalty: more than 0}

  - say: A wild card can't be thrown away at your table, unless you hold nothing else.
    extra: yes
    when: {wild_discard_barred: yes}
    do:
      kind: play
      goal: try
      position: {hand: 2 Q J 9 8 6 4, ours: [K K K], pile: "5"}
      play: {discard: "2"}
      expect: discard-barred
      question: Try discarding the two.

  - say: You have three pairs and only two wild cards. Where they go is up to you.
    test: yes
    unless: *no-new-wilds
    do:
      kind: play
      goal: most-points
      position: {hand: Jk 2 Q Q 10 9 9 5 5 4, ours: [K K K], pile: "6"}
      hint: Each wild card can make one pair into a meld. Which pairs are worth most?
    after:
      - text: The queens and nines are worth twice as much as the fives.
        when: {eight_value: 10}
      - text: The queens are worth twice as much as the nines or the fives.
        when: {eight_value: 5}

  - say: Count the naturals in each meld, with those that you can add from your hand.
    place: 17
    test: yes
    when: {rule_of_five: yes, max_wilds: [more than 1, none]}
    do:
      kind: play
      goal: most-points
      position: {hand: Jk 2 K 10 9 6 4, ours: [Q Q Q Q, 9 9 9 9], pile: "5"}
      hint: Your nine is the fifth. Then both wild cards may follow it.
recap:
  - text: A joker or a two can stand in for a natural, in a meld with at least two naturals.
    when: {rule_of_five: no, max_wilds: not 0}
  - text: After your side's opening, a wild card joins only a meld with five naturals.
    when: {rule_of_five: yes, max_wilds: not 0}
  - text: A meld of one rank holds no more than {max_wilds:wild_card}.
    when: {max_wilds: more than 0, wilds_on_canasta: not any-number}
  - text: At your table, a meld of one rank never holds a wild card.
    when: {max_wilds: 0, wilds_on_canasta: not any-number}
  - text: Until it has seven cards, a meld of one rank holds no more than {max_wilds:wild_card}.
    when: {max_wilds: not none, wilds_on_canasta: any-number}
  - text: Its wild cards never outnumber its naturals.
    when: {wild_share: no-more-than-naturals}
  - text: Its naturals always outnumber its wild cards.
    when: {wild_share: fewer-than-naturals}
  - text: It needs two naturals for every wild card.
    when: {wild_share: half-the-naturals}
  - text: Sevens take no wild cards.
    when: {pure_sevens: yes}
  - text: Aces take them only if they got one in your side's opening.
    when: {pure_aces: yes, max_wilds: not 0}
  - text: Wild cards by themselves are not a meld.
    when: {wild_melds: never}
  - text: Three or more wild cards can be a meld by themselves.
    when: {wild_melds: allowed}
can:
  - text: build a meld with jokers and twos
    unless: {max_wilds: 0}
  - see where a wild card may not go
