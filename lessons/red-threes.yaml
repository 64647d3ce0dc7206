format: 1
id: red-threes
title: Red threes
summary: Bonus cards that never stay in your hand.
chapter: Opening and the pile
order: 90
core: yes
cards: 3h 3d
themes: threes
when: {black_threes_laid_out: no}
steps:
  - say: The threes of hearts and diamonds are bonus cards. You never play with them. As soon as you draw one, lay it out face up beside your side's melds, and draw another card in its place.
    rests_on: red-three/held
    do:
      kind: pick
      pick: laid-out
      cards: Kh 3h 8d 3s 2d 3d 5c
      question: Tap every card that must be laid out.
    after: If you are dealt one, lay it out and replace it at your first turn.

  - say: A red three can't be melded, it can't be kept, and it can't be thrown away. Suppose that you have overlooked this one.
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

  - say: There is one time when a red three is not replaced. The dealer may have turned it up at the start, so that it comes to you with the pile.
    when: {upcard: not none}
    rests_on: red-three/pile
    do:
      kind: question
      cards: 3d 9s Kh 6c
      question: You have taken this pile. What do you do with the red three?
      choices:
        - {text: Lay it out and draw nothing, right: yes, why: "The pile has given you cards enough."}
        - {text: Lay it out and draw another card, why: "You replace one that you were dealt or drew from the stock, but not one from the pile."}
        - {text: Leave it to start the next pile, why: "You take the whole pile, so the red three is yours."}

  - say: Laying out a red three is not melding. It does not open for your side, and its bonus is no help towards the minimum.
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
      - They are counted at the end of the deal.
    when: {three_bonus: more than 0}
    rests_on: three_bonus
    do:
      kind: question
      cards: 3h 3d 3h
      question: What are these worth together?
      choices:
        - {text: "Nothing", why: "Each one counts, even by itself."}
        - {text: "{threes_worth_3}", right: yes, why: "Not bad for cards that took no skill at all."}
        - {text: "15", why: "That would be three black threes. Red ones are bonus cards."}

  - say:
      - text: There is a catch. If your side has not melded at all when the deal ends, its red threes count against it.
        when: {threes_count: minus-unless-melded}
      - text: There is a catch. Unless your side has two canastas when the deal ends, its red threes count against it.
        when: {threes_count: minus-unless-two-canastas}
      - text: At your table, red threes always count in your favour, even if your side never melds.
        when: {threes_count: always-plus}
      - text: A single red three is worth {threes_worth_1}, but there is a catch. It counts against a side with no canasta, and not at all for a side with one. You need two canastas to collect.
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
recap:
  - Lay out a red three at once, and draw a card in its place.
  - text: One that comes with the pile is not replaced.
    when: {upcard: not none}
  - Red threes are never melded, and don't count towards an opening.
  - text: One is worth {threes_worth_1}, for you if your side has melded and against you if not.
    when: {threes_count: minus-unless-melded}
  - text: One is worth {threes_worth_1}, but it takes two canastas to make that a plus.
    when: {threes_count: [minus-unless-two-canastas, by-canastas]}
  - text: One is worth {threes_worth_1}, whether or not your side has melded.
    when: {threes_count: always-plus}
