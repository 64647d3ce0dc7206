format: 1
id: opening
title: Opening
summary: Your side's first melds must reach a minimum.
chapter: Opening and the pile
order: 60
core: yes
cards: As Ah Ac
themes: opening
steps:
  - say: >
      So far, your side has always had a meld on the table. But each time the cards are dealt, you
      start with none. Laying your side's first melds is called opening, and there is a price of
      admission. At the start of a game, those cards must be worth at least {minimum} points.
    teaches: below-minimum
    do:
      kind: question
      cards: Qs Qh Qd
      question: What would these count towards an opening?
      choices:
        - {text: "15", why: "It is the low cards, from four to seven, that are worth 5 each."}
        - {text: "30", right: yes, why: "Three queens at 10 each."}
        - {text: "60", why: "Three aces would be 60. Queens are worth 10 each."}
    after: You may also hear the opening called the initial meld, or going down.

  - say: Three queens are a perfectly good meld. See what happens when they are all that you lay. The points are added up for you as you go.
    when: {minimum: more than 30}
    do:
      kind: play
      goal: try
      position: {hand: A K Q Q Q J 10 9 8 6 5 4, pile: "7"}
      spare: 7 K 10 8 6
      play: {lay: [Q Q Q]}
      expect: below-minimum
      question: Tap the three queens, then “New meld”, then “Check”.
    after: They must wait in your hand. You can't lay some now and make up the rest in a later turn.

  - say: &together You may lay several melds in the same turn, and add their values together.
    when: {minimum: less than 61}
    do:
      kind: play
      goal: open
      position: {hand: A K Q Q Q J 9 9 9 6 5 4, pile: "7"}
      spare: 10 8 7 K 6
      question: Lay the queens as one new meld and the nines as another, then tap “Check”.

  - say: *together
    when: {minimum: more than 60}
    unless: [{minimum: more than 130}, {max_wilds: 0}]
    do:
      kind: play
      goal: open
      position: {hand: Jk A K K Q Q Q J 9 9 9 6, pile: "8"}
      spare: 5 4 10 8 7
      question: Lay three new melds, then tap “Check”. Use the queens, the nines, and the kings with the joker.

  - say: Your game asks for one thing more. An opening must include a meld with no wild card in it, or else a meld of nothing but wild cards.
    when: {opening_needs_pure_meld: yes, wild_melds: allowed, minimum: less than 141, max_wilds: not 0}
    do: &impure
      kind: legal
      position: {hand: Jk Jk K K Q Q J 10 9 8 6 5, pile: "9"}
      spare: 4 4 A 7 6
      play: {lay: [K K Jk, Q Q Jk]}
      expect: no-pure-meld
      question: These two melds are worth 140. May you open with them?

  - say: Your game asks for one thing more. An opening must include a meld with no wild card in it.
    when: {opening_needs_pure_meld: yes, wild_melds: not allowed, minimum: less than 141, max_wilds: not 0}
    do: *impure

  - say: Wild cards count at their full value, so they are a great help. A joker brings 50 points by itself.
    when: {minimum: less than 71, opening_needs_pure_meld: no}
    unless: {max_wilds: 0}
    do:
      kind: play
      goal: open-fewest
      position: {hand: Jk K K J 9 9 9 6 6 6 5 4, pile: "8"}
      spare: A Q 10 8 7
      hint: Which pair would the joker turn into a meld?
    after: Opening with few cards leaves you plenty in your hand to build with.

  - say:
      - Those {minimum} points are called the minimum. You pay it just once each time the cards are dealt. After that, any meld will do, however little it is worth.
      - text: When one partner has opened, the whole side has.
        when: {has_partner: yes}
    do:
      kind: legal
      position: {hand: K J 10 9 8 6 4 4 4, ours: [A A A A, Q Q Q, 9 9 9], pile: "5"}
      play: {lay: [4 4 4]}
      expect: legal
      question: Your side has opened. May you lay three fours, worth only 15?

  - say: Look this hand over before you start. There is more than one way to reach {minimum}.
    when: {minimum: 50, opening_needs_pure_meld: no, max_wilds: not 0}
    do:
      kind: find-all
      position: {hand: 2 As Ah Kd Kc Qs Jh 9d 5c 5s 5h 4d, pile: "7"}
      spare: 10d 8c 7s 6h 3s
      expect: 3
      question: Find all three ways to open. Tap “Check” after each, and the cards come back to you.
      hint: The two can go with the aces or with the kings, and the fives may come too.
    after: The kings and the two make only 40, so they need the fives as well.

  - say:
      - Now try one with no help.
      - text: An opening must leave you at least two cards, so never lay your whole hand.
        when: {opener_keeps_two: yes}
    when: {minimum: less than 181}
    unless: [{minimum: 50, opening_needs_pure_meld: no}, {max_wilds: 0}]
    do:
      kind: play
      goal: open
      position: {hand: Jk Jk 2 K K Q J J 10 10 10 8, pile: "6"}
      spare: 5 4 A 9 7
      hint: Start with the tens, and then give the jokers a pair each.
recap:
  - Your side's first melds are its opening. At the start of a game they must be worth {minimum} points.
  - Several melds laid in the same turn count together, wild cards and all.
  - text: One of them must be free of wild cards, unless you open with a meld of wild cards alone.
    when: {opening_needs_pure_meld: yes, wild_melds: allowed}
  - text: One of them must be free of wild cards.
    when: {opening_needs_pure_meld: yes, wild_melds: not allowed}
  - text: You must still hold at least two cards after opening.
    when: {opener_keeps_two: yes}
  - Once your side has opened, a meld may be worth any amount.
  - text: The minimum rises as your score grows. Here, it is always shown beside your melds.
    when: {minimum_steps: more than 1}
