format: 1
id: scoring-sambas
title: Scoring with sambas
summary: Counting a deal that has sequences in it.
chapter: Sequences and sambas
order: 330
cards: 8♦ 9♦ 10♦
themes: [scoring, sequences]
when: {sequences: yes}
steps:
  - say: A samba earns {samba_bonus}, in place of a canasta's usual bonus. Its cards count too, and their values may change along the row, so go carefully.
    do:
      kind: score
      side: {ours: [5h 6h 7h 8h 9h 10h Jh], hands: [4s]}
      hint: The five, six and seven are worth 5 each, and the other four hearts 10 each.

  - say: A sequence of fewer than seven cards is an ordinary meld.
    do:
      kind: question
      position: {hand: 9d 4c, ours: [Q Q Q Q Q Q Q, 8s 9s 10s Js Qs Ks]}
      question: The deal ends like this. What do your six spades score?
      choices:
        - text: Most of {samba_bonus}
          why: The bonus is all or nothing.
        - text: 60 for the cards
          right: yes
          why: Six cards at 10 each, with no bonus and no penalty.
        - text: Nothing
          why: They are melded, so their values count.

  - say: Red threes are harder to earn at your table. They count for your side only if it has two canastas, and a samba is one. With fewer, every red three counts against you.
    when: {threes_count: minus-unless-two-canastas}
    rests_on: threes_count
    do:
      kind: score
      side: {ours: [8c 9c 10c Jc Qc Kc Ac, 9 9 9], threes: 3h 3d, hands: [K]}
      hint: Count the canastas before you decide what the threes are worth.
    after: A second canasta would have turned those threes from minus {threes_worth_2} to plus {threes_worth_2}.

  - say:
      - A canasta of wild cards earns {wild_canasta_bonus}, and its cards count as well.
      - text: Look out for black threes in the hand, too, at {held_black_three_penalty} each.
        when: {held_black_three_penalty: more than 5}
    when: {wild_melds: allowed}
    do:
      kind: score
      side: {ours: [Jk Jk 2 2 2 2 2], hands: [3s]}

  - say: Now a deal that went well. Your side has gone out, which earns {going_out_bonus}. Count the bonuses first, and then the cards.
    unless: [{canastas_to_go_out: more than 2}, {sambas_to_go_out: more than 1}]
    rests_on: going_out_bonus
    do:
      kind: score
      side: {ours: [8d 9d 10d Jd Qd Kd Ad, 10 10 10 10 10 10 10], threes: 3h, hands: [""], went_out: yes}

  - say: Last, a deal that somebody else ended.
    when: {threes_count: not minus-unless-two-canastas, wild_melds: not allowed}
    do:
      kind: score
      side: {ours: [8c 9c 10c Jc Qc Kc Ac, 4h 5h 6h], hands: [K 5]}
recap:
  - A samba earns {samba_bonus}, as well as the values of its cards.
  - A shorter sequence scores only its cards.
  - text: Red threes count against a side with fewer than two canastas.
    when: {threes_count: minus-unless-two-canastas}
  - text: A black three left in a hand costs {held_black_three_penalty}.
    when: {held_black_three_penalty: more than 5}
can:
  - count a deal with sambas and sequences in it
