format: 1
id: every-three-laid-out
title: Every three goes on the table
summary: Red or black, a three is laid out and replaced.
chapter: Opening and the pile
order: 92
core: yes
cards: 3h 3s 3d
themes: threes
when: {black_threes_laid_out: yes}
steps:
  - say: Red threes and black threes alike earn a bonus. When you draw one, lay it out face up beside your side's melds, and draw again.
    test: yes
    teaches: red-three
    introduces: [Red three, Black three]
    rests_on: red-three/held
    do: {kind: pick, pick: laid-out, cards: Kd 3s 9h 2c 3d 7s 3c Jk 5h, question: Tap every card that must be laid out.}
    after:
      - If you are dealt one, lay it out and replace it at your first turn.
      - text: One that comes with the pile is laid out too, but not replaced.
        when: {upcard: not none}

  - say: Three black threes look very like a meld. See what happens if you treat them as one.
    teaches: black-threes
    do:
      kind: play
      goal: try
      position: {hand: K Q Q 9 6 5 3s 3s 3c, ours: [J J J J], pile: 8 4}
      play: {lay: [3s 3s 3c]}
      expect: black-threes
      question: Lay the threes as a new meld, and tap “Check”.
    after: Threes are no help towards an opening, either.

  # A barred discard links here only when no lesson is given over to barred discards.
  - say: &stopper At other tables, a black three is discarded to block the pile. A friend may suggest it, so try it.
    unless: &tray [{wild_discard_barred: yes}, {empty_pile_guarded: yes}]
    teaches: discard-barred
    do: &throw
      kind: play
      goal: try
      position: {hand: A Q 10 10 8 5 3c, ours: [K K K], pile: 9 6 J}
      play: {discard: 3c}
      expect: discard-barred
      question: Tap the three, then “Discard”, then “Check”.

  - say: *stopper
    when: *tray
    do: *throw

  - say: It is easy to miss a three tucked behind another card. Look through your hand before you end each turn.
    extra: yes
    teaches: red-three
    do:
      kind: legal
      position: {hand: K J 9 9 6 4 3h, ours: [Q Q Q Q], pile: 10 8}
      play: {discard: "4"}
      expect: red-three
      question: May you end this turn by discarding the four?
    after:
      - The three had to be laid out first.
      - text: The one exception comes before your side opens, when you may keep a three in the hope of a rare winning pattern.
        when: {has_straight: yes}

  - say: A three may be discarded only as your very last card. That is going out, which ends the deal.
    extra: yes
    introduces: Going out
    unless: [{sambas_to_go_out: more than 0}, {canastas_to_go_out: more than 2}]
    when: {discard_must_be_left: no, usual_going_out: yes}
    do:
      kind: legal
      position: {hand: 9 9 3s, ours: [K K K K K K K, 6 6 6 6 6 6 6, 9 9 9], pile: J 5}
      play: {lay: [9 9], discard: 3s}
      expect: legal
      question: May you add the nines, and go out by discarding the three?

  - say: "Each colour is scored by itself: {threes_worth_1} for one, {threes_worth_2} for two, {threes_worth_3} for three and {threes_worth_4} for four."
    do:
      kind: question
      cards: 3h 3d 3s
      question: Your side has laid out these. How are they counted?
      choices:
        - text: As two red and one black
          right: yes
          why: That is {threes_worth_2} for the red and {threes_worth_1} for the black.
        - text: As three of a kind, together
          why: The colours are never mixed. Sort them into red and black first.
        - text: Only the red ones count
          why: The black ones count in just the same way.
    after:
      - text: They count for you only if your side makes two canastas. With one they are worth nothing, and with none they count against you.
        when: {threes_count: by-canastas}
      - text: They count against your side if it never melds.
        when: {threes_count: minus-unless-melded}
      - text: They count against your side unless it makes two canastas.
        when: {threes_count: minus-unless-two-canastas}
      - text: Caught in your hand, a red three costs {held_red_three_penalty} and a black one {held_black_three_penalty}.
        when: {held_black_three_penalty: more than 5}
recap:
  - Lay out every three, red or black, and draw a card in its place.
  - Red threes and black threes are scored separately.
  - text: It takes two canastas to make them count in your favour.
    when: {threes_count: [by-canastas, minus-unless-two-canastas]}
can:
  - lay out your threes, and count what they earn
