format: 1
id: red-threes
title: Red threes and black threes
summary: The red ones are a bonus, and the black ones guard the pile.
chapter: Opening and the pile
order: 90
core: yes
cards: 3h 3s 3d
themes: threes
when: {black_threes_laid_out: no, black_threes_melded: yes, red_threes_laid_out: yes}
steps:
  - say: A red three is a bonus, and never stays in your hand. Lay it out face up as soon as you draw it, and draw again.
    test: yes
    teaches: red-three
    introduces: Red three
    rests_on: red-three/held
    do:
      kind: pick
      pick: laid-out
      cards: Kh 3h 8d 3s 2d 3d 5c
      question: Tap every card that must be laid out.
    after: If you are dealt one, lay it out and replace it at your first turn.

  - say: A red three can't be melded, kept or discarded. Suppose that you have overlooked this one.
    extra: yes
    teaches: red-three
    do:
      kind: play
      goal: try
      position: {hand: Q J 10 8 8 6 5 3h, ours: [K K K], pile: "9"}
      play: {discard: 3h}
      expect: red-three
      question: Try discarding the red three.
    after:
      - text: If the deal ends with one still in your hand, it costs you {held_red_three_penalty}, unless you never had a turn.
        when: {held_red_three_changes_sides: no, held_red_three_penalty: more than 0}
      - text: If you discard while you are holding one, it goes to your opponents, and they score it.
        when: {held_red_three_changes_sides: yes}

  - say: The dealer starts the pile by turning up a card. So a red three can come to you with the pile, and that one is not replaced.
    extra: yes
    when: {upcard: [covered, covered-or-reshuffled, never-covered]}
    rests_on: red-three/pile
    do:
      kind: question
      cards: 3d 9s Kh 6c
      question: You have taken this pile. What do you do with the red three?
      choices:
        - {text: Lay it out and draw nothing, right: yes, why: "The pile has given you cards enough."}
        - {text: Lay it out and draw another card, why: "You replace one that you were dealt or drew from the stock, but not one from the pile."}
        - {text: Leave it to start the next pile, why: "You take the whole pile, so the red three is yours."}

  - say: Laying out a red three is not melding, and its bonus is no help towards the minimum.
    extra: yes
    when: {minimum: more than 30}
    do:
      kind: legal
      position: {hand: A K Q Q Q J 10 9 8 6 5 4, our_threes: 3h, pile: "7"}
      spare: 7 K 10 8 6
      play: {lay: [Q Q Q]}
      expect: below-minimum
      question: You have a red three out. May you open with the queens?

  - say:
      - text: A red three is worth {threes_worth_1}, and a side that collects all four gets {threes_worth_4}.
        when: {packs: 2}
      - text: A red three is worth {threes_worth_1}. Four are worth {threes_worth_4}, five {threes_worth_5} and all six {threes_worth_6}.
        when: {packs: 3}
      - text: A red three is worth {threes_worth_1}.
        when: {packs: more than 3}
    when: {three_bonus: more than 0}
    rests_on: [three_bonus, pile-needs-pair/unopened]
    do:
      kind: question
      cards: 3h 3d 3h
      question: What are these worth together?
      choices:
        - {text: "Nothing", why: "Each one counts, even by itself."}
        - {text: "{threes_worth_3}", right: yes, why: "Not bad for cards that took no skill at all."}
        - {text: "15", why: "Red threes are worth far more than 5 each."}
    after:
      - They don't count towards your opening.
      - text: One that the dealer turns up to start the pile freezes it, as a wild card would.
        when: {upcard: [covered, covered-or-reshuffled, never-covered], natural_pair_always: no, pile_freezes: yes}

  - say:
      - text: Red threes have a catch. If your side has not melded at all when the deal ends, they count against it.
        when: {threes_count: minus-unless-melded}
      - text: Red threes have a catch. Unless your side has two canastas when the deal ends, they count against it.
        when: {threes_count: minus-unless-two-canastas}
      - text: At your table, red threes always count in your favour, even if your side never melds.
        when: {threes_count: always-plus}
      - text: Red threes have a catch. They count against a side with no canasta, and not at all for a side with one. You need two to collect.
        when: {threes_count: by-canastas}
    when: {three_bonus: more than 0}
    rests_on: threes_count
    do:
      kind: question
      cards: 3d
      question: The deal ends before your side has opened. What does your red three score?
      choices:
        - {text: "Plus {threes_worth_1}", right: yes, why: "Many tables would take it off, but yours is kinder.", when: {threes_count: always-plus}}
        - {text: "Plus {threes_worth_1}", why: "Your side has not earned it.", when: {threes_count: not always-plus}}
        - {text: Nothing, why: "It does count. The question is which way."}
        - {text: "Minus {threes_worth_1}", right: yes, why: "So a red three is a reason to get on with your melds.", when: {threes_count: not always-plus}}
        - {text: "Minus {threes_worth_1}", why: "That is the rule at many tables, but not at yours.", when: {threes_count: always-plus}}

  - say: A black three stays in your hand until you need it. Discard it, and the next player can't take the pile.
    place: 6
    introduces: Black three
    do:
      kind: play
      goal: try
      position: {hand: A J 10 8 7 4 3c, ours: [Q Q Q], theirs: [J J J, 8 8 8], pile: 6 K 9 5 K 6}
      play: {discard: 3c}
      expect: legal
      question: This pile is worth guarding. Discard your black three.
    after:
      - It blocks the pile for one turn only.
      - text: Don't keep one too long. Left in your hand at the end, it costs {held_black_three_penalty}.
        when: {held_black_three_penalty: more than 5}

  - say: Black threes may be melded only in the turn when you get rid of your last card.
    place: 7
    teaches: black-threes
    do:
      kind: legal
      position: {hand: K 10 8 5 3s 3s 3c 3c, ours: [Q Q Q], pile: J}
      play: {lay: [3s 3s 3c 3c]}
      expect: black-threes
      question: May you meld these four now?
    after: Even then it takes at least {fewest_black_threes:words} of them, and no wild cards.
recap:
  - Lay out a red three at once, and draw a card in its place.
  - text: It is worth {threes_worth_1}, for you if your side has melded and against you if not.
    when: {threes_count: minus-unless-melded}
  - text: It is worth {threes_worth_1}, but it takes two canastas to make that a plus.
    when: {threes_count: [minus-unless-two-canastas, by-canastas]}
  - text: It is worth {threes_worth_1}, whether or not your side has melded.
    when: {threes_count: always-plus}
  - Discard a black three to block the pile for a turn.
can:
  - lay out a red three
  - guard the pile with a black three
