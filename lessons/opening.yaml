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
  - say: An opening counts only the values of the cards in it.
    extra: yes
    do:
      kind: question
      cards: Qs Qh Qd
      question: What would these count towards an opening?
      choices:
        - {text: "15", why: "It is the low cards, from four to seven, that are worth 5 each."}
        - {text: "30", right: yes, why: "Three queens at 10 each."}
        - {text: "60", why: "Three aces would be 60. Queens are worth 10 each."}
    after: You may also hear the opening called the initial meld, or going down.

  - say: &price Your side's first melds of a deal are its opening. They must reach a minimum, which starts at {minimum} points.
    when: {minimum: more than 30}
    teaches: below-minimum
    introduces: [Opening, Minimum]
    do:
      kind: play
      goal: try
      position: {hand: A K Q Q Q J 10 9 8 6 5 4, pile: "7"}
      spare: 7 K 10 8 6
      play: {lay: [Q Q Q]}
      expect: below-minimum
      question: Try opening with just the three queens.
    after: They must wait in your hand. You can't lay some now and make up the rest next turn.

  - say: *price
    place: 10
    when: {minimum: less than 31}
    teaches: below-minimum
    introduces: [Opening, Minimum]
    do:
      kind: legal
      position: {hand: A K Q J 10 9 8 6 5 4 4 4, pile: "7"}
      spare: 7 K 10 8 6
      play: {lay: [4 4 4]}
      question: May you open with the three fours?

  - say: &together You may lay several melds in the same turn, and add up their points.
    when: {minimum: less than 61, eight_value: 10}
    do:
      kind: play
      goal: open
      position: {hand: A K Q Q Q J 9 9 9 6 5 4, pile: "7"}
      spare: 10 8 7 K 6
      question: Lay the queens as one new meld and the nines as another. Then tap “Check”.

  - say: *together
    place: 13
    when: {minimum: less than 61, eight_value: 5}
    do:
      kind: play
      goal: open
      position: {hand: A K Q Q Q J 10 10 10 6 5 4, pile: "7"}
      spare: 9 8 7 K 6
      question: Lay the queens as one new meld and the tens as another. Then tap “Check”.

  - say: *together
    when: {minimum: more than 60}
    unless:
      - {minimum: more than 130}
      - {max_wilds: 0}
      - {eight_value: 5, minimum: more than 115}
      - &naturals-only {opening_needs_pure_meld: yes, wild_melds: allowed, wild_meld_is_pure: no, minimum: less than 141, max_wilds: not 0}
    do:
      kind: play
      goal: open
      position: {hand: Jk A K K Q Q Q J 9 9 9 6, pile: "8"}
      spare: 5 4 10 8 7
      question: "Lay three new melds: the queens, the nines, and the kings with the joker."

  - say: An opening must also include a clean meld, one with no wild card in it.
    when: {opening_needs_pure_meld: yes, wild_melds: allowed, minimum: less than 141, max_wilds: not 0, wild_meld_is_pure: yes}
    teaches: no-pure-meld
    introduces: Clean meld
    do: &impure
      kind: legal
      position: {hand: Jk Jk K K Q Q J 10 9 8 6 5, pile: "9"}
      spare: 4 4 A 7 6
      play: {lay: [K K Jk, Q Q Jk]}
      expect: no-pure-meld
      question: These two melds are worth 140. May you open with them?
    after: A wild meld will do in place of the clean meld.

  - say: Melds laid in one turn add up. But one of them must be a clean meld, with no wild card in it.
    place: 14
    when: *naturals-only
    teaches: no-pure-meld
    introduces: Clean meld
    do: *impure
    after: Three fours would do for it. A wild meld would not.

  - say: An opening must also include a clean meld, one with no wild card in it.
    when: {opening_needs_pure_meld: yes, wild_melds: not allowed, minimum: less than 141, max_wilds: not 0}
    teaches: no-pure-meld
    introduces: Clean meld
    do: *impure

  - say: An opening must also include a clean meld, one with no wild card in it.
    place: 11
    when: {opening_needs_pure_meld: yes, minimum: more than 140, max_wilds: not 0}
    teaches: no-pure-meld
    introduces: Clean meld
    do:
      kind: pick
      cards: Jk Ks Kh Qd Qc 5s 5h 5d
      answer: 5s 5h 5d
      question: Tap the cards that make a clean meld.
    after:
      - text: A wild meld will do in place of the clean meld.
        when: {wild_melds: allowed, wild_meld_is_pure: yes}

  - say: An opening may not hold a mixed canasta, however many points it brings.
    place: 15
    when: {mixed_canasta_in_opening: no, max_wilds: [more than 1, none], minimum: less than 181}
    teaches: canasta-in-opening
    do:
      kind: legal
      position: {hand: Jk Jk K K K K K Q Q Q 9 6, pile: "8"}
      spare: 5 4 J 10 7
      play: {lay: [K K K K K Jk Jk, Q Q Q]}
      expect: canasta-in-opening
      question: May you open like this?
    after: Keep one king back, and finish the canasta next turn.

  - say: Wild cards count at their full value. A joker brings 50 points all by itself.
    test: yes
    when: {minimum: less than 71, opening_needs_pure_meld: no}
    unless: {max_wilds: 0}
    do:
      kind: play
      goal: open-fewest
      position: {hand: Jk K K J 9 9 9 6 6 6 5 4, pile: "8"}
      spare: A Q 10 8 7
      hint: Which pair would the joker make into a meld?
    after:
      - text: Opening with few cards leaves you plenty to build with.
        when: {has_foot: no}

  - say: "Opening earns you a talon: {first_talon:card} from the stock, drawn after you discard. It is easily forgotten."
    place: 12
    when: {has_talons: yes}
    introduces: Talon
    do:
      kind: question
      question: You are the first to open. What comes next?
      choices:
        - {text: "The talon, then my discard", why: "Discard first. The new cards are for your next turn."}
        - {text: "My discard, then the talon", right: yes, why: "Say “talon” to yourself as you discard."}
        - {text: "My discard, and that is all", why: "You would be leaving {first_talon:card} on the stock."}
    after:
      - text: The second side to open gets {second_talon:words}.
        when: {second_talon: more than 0}
      - text: There is no talon once the stock is nearly gone.
        when: {cards_under_turn_card: more than 0}

  - say:
      - You meet the minimum just once in each deal.
      - text: When one partner has opened, the whole side has.
        when: {has_partner: yes}
    do:
      kind: legal
      position: {hand: K J 10 9 8 6 4 4 4, ours: [A A A A, Q Q Q, 9 9 9], pile: "5"}
      play: {lay: [4 4 4]}
      expect: legal
      question: Your side has opened. May you lay three fours, worth only 15?
    after:
      - text: One more thing. An opening with a canasta in it needs no minimum at all.
        when: {canasta_waives_minimum: any}
      - text: One more thing. An opening with a natural canasta in it needs no minimum at all.
        when: {canasta_waives_minimum: natural}
      - text: One more thing. An opening needs no minimum if it has a canasta of naturals alone, or of wild cards alone.
        when: {canasta_waives_minimum: natural-or-wild}
      - text: "Each deal of the game has a minimum of its own: {deal_minimums}."
        when: {deals: more than 1}

  - say: There is often more than one way to reach {minimum}.
    extra: yes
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
      - text: An opening must always leave you at least two cards.
        when: {opener_keeps_two: yes, talon_spares_a_card: no}
      - text: Keep two cards, or just your discard if a talon will follow.
        when: {talon_spares_a_card: yes}
    test: yes
    when: {minimum: less than 181}
    unless: [{minimum: 50, opening_needs_pure_meld: no}, {max_wilds: 0}]
    do:
      kind: play
      goal: open
      position: {hand: Jk Jk 2 K K Q Q J J 10 10 10, pile: "6"}
      spare: 5 4 8 9 7
      hint: Start with the tens, and then give the jokers a pair each.
recap:
  - Your side's first melds must reach the minimum, which starts at {minimum}.
  - Melds laid in the same turn count together.
  - text: One of them must be a clean meld, or a wild meld.
    when: {opening_needs_pure_meld: yes, wild_melds: allowed, max_wilds: not 0, wild_meld_is_pure: yes}
  - text: One of them must be a clean meld.
    when:
      - {opening_needs_pure_meld: yes, wild_melds: not allowed, max_wilds: not 0}
      - {opening_needs_pure_meld: yes, wild_meld_is_pure: no, max_wilds: not 0}
  - text: None of them may be a mixed canasta.
    when: {mixed_canasta_in_opening: no, max_wilds: not 0}
  - text: Open, discard, then draw your talon.
    when: {has_talons: yes}
  - After the opening, a meld may be worth any amount.
can:
  - see whether a hand will open, and open with it
