format: 1
id: threes-to-throw
title: Red threes and black threes
summary: What to do with the cards that never join a meld.
chapter: Opening and the pile
order: 91
core: yes
cards: 3h 3s 3d
themes: threes
when:
  - {black_threes_laid_out: no, black_threes_melded: no}
  - {red_threes_laid_out: no}
steps:
  - say: A red three is a bonus of {threes_worth_1}. Lay it out face up as soon as you draw it, and draw again.
    test: yes
    when: &laid-out {red_threes_laid_out: yes}
    teaches: red-three
    introduces: Red three
    do:
      kind: pick
      pick: laid-out
      cards: Kh 3h 8d 3s 2d 3d 5c
      question: Tap every card that must be laid out.
    after:
      - If you are dealt one, lay it out and replace it at your first turn.
      - text: One in your foot waits until you play from there. If the deal ends first, it costs {held_red_three_penalty}.
        when: {has_foot: yes}

  - say: A red three is no use to you at all. These three look like a meld, so try them.
    when: &held {red_threes_laid_out: no}
    teaches: red-three
    introduces: Red three
    do:
      kind: play
      goal: try
      position: {hand: Q J 10 8 6 3h 3d 3h, ours: [K K K], pile: "9"}
      play: {lay: [3h 3d 3h]}
      expect: red-three
      question: Lay the red threes as a new meld, and tap “Check”.
    after: The only way to be rid of one is to discard it. Each that you still have at the end costs {held_red_three_penalty}.

  - say: A black three can never be melded either, however many you collect.
    when: {black_threes_melded: no}
    teaches: black-threes
    introduces: Black three
    do: &four-black
      kind: legal
      position: {hand: K 10 8 5 3s 3s 3c 3c, ours: [Q Q Q], pile: J}
      play: {lay: [3s 3s 3c 3c]}
      expect: black-threes
      question: May you meld these four?
    after: They must leave as discards, one a turn. Each costs {held_black_three_penalty} if you are caught with it.

  - say: Black threes may be melded, but only in the turn that ends the deal.
    when: {black_threes_melded: yes}
    teaches: black-threes
    introduces: Black three
    do: *four-black

  - say: A three has one virtue. On top, it makes a blocked pile, which nobody may take.
    test: yes
    teaches: pile-blocked
    introduces: Blocked pile
    do:
      kind: legal
      position: {stage: draw, hand: Q J 9 8 6 3s 3c, ours: [K K K], pile: 7 A 4 10 6 J 5 3c}
      play: {claim: [3s 3c 3c]}
      expect: pile-blocked
      question: May you take this pile with your two black threes?

  - say: So a three is the safest card that you can throw. Here you have a choice of two.
    when: *held
    unless: {held_red_three_penalty: less than 50}
    do:
      kind: pick
      cards: Kd 9s 9h 5c 3s 3h
      answer: 3h
      question: Tap the three that would cost you {held_red_three_penalty}.
    after: Throw a red three at your first chance. A black one can wait for a pile that is worth guarding.

  - say: So a black three is the safest card that you can throw. The next player will have to draw from the stock.
    when: *laid-out
    do:
      kind: play
      goal: try
      position: {hand: A J 10 8 7 4 3c, ours: [Q Q Q], theirs: [J J J, 8 8 8], pile: 6 K 9 5 K 6 4}
      play: {discard: 3c}
      expect: legal
      question: Discard your black three.
recap:
  - text: Lay out a red three at once, and draw a card in its place. It earns {threes_worth_1}.
    when: *laid-out
  - text: A red three can only be discarded, and costs {held_red_three_penalty} if you are caught with it.
    when: *held
  - text: Black threes are never melded.
    when: {black_threes_melded: no}
  - A three on top blocks the pile for a turn.
can:
  - text: lay out a red three
    when: *laid-out
  - text: let a red three go before it costs you
    when: *held
  - guard the pile with a three
