format: 1
id: taking-the-pile
title: Taking the pile
summary: Meld the top card, and all the discards are yours.
chapter: Opening and the pile
order: 70
core: yes
cards: 9c 9d 9s
themes: taking-the-pile
steps:
  - say:
      - Instead of drawing from the stock, you may take the whole pile. All those cards mean more melds, so it is a prize. To earn it, you must meld its top card straight away.
      - text: "One way is with a natural pair: two cards from your hand of the same rank as that top card."
        when: {natural_pair_always: no}
      - text: "For that you need a natural pair: two cards from your hand of the same rank as that top card."
        when: {natural_pair_always: yes}
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: A Q 10 8 8 6 5 4, ours: [K K K], pile: 5 J Q 9 8}
      question: Tap “Take the pile”, then your two eights, then “New meld”, then “Check”.
      hint: “Take the pile” lifts its top card for you. Tap your own two eights to join it.
    after: Next you would pick up the rest of the pile. You take it all, and you draw nothing from the stock.

  - say: It is the top card that must be melded. Laying something else won't do, and nor will wanting a card further down.
    teaches: top-card-unused
    do:
      kind: legal
      position: {stage: draw, hand: Q Q Q 10 8 6 5 4, ours: [K K K], pile: 5 Q J 9}
      play: {claim: [Q Q Q]}
      expect: top-card-unused
      question: May you take this pile by laying your three queens?

  - say: Once your side has opened, you can usually manage without a pair. One matching natural and a wild card will do.
    when: {natural_and_wild_take_pile: yes, natural_pair_always: no, rule_of_five: no}
    unless: {max_wilds: 0}
    do:
      kind: play
      goal: try
      position: &one-jack {stage: draw, hand: 2 A J 9 8 6 5 4, ours: [K K K], pile: 6 10 4 J}
      play: {claim: [J J 2]}
      expect: legal
      question: Take the pile with your jack and your two.
      hint: Tap “Take the pile”, then your jack and your two, then “New meld”.

  - say: You hold one jack and a wild card, and there is a jack on the pile. The three would make a good meld, but will they win you the pile?
    teaches: pile-needs-pair
    when: [{natural_and_wild_take_pile: no}, {natural_pair_always: yes}]
    unless: [{rule_of_five: yes}, {max_wilds: 0}]
    do:
      kind: play
      goal: try
      position: *one-jack
      play: {claim: [J J 2]}
      expect: pile-needs-pair
      question: Try to take the pile with your jack and your two.
      hint: Tap “Take the pile”, then your jack and your two, then “New meld”.
    after: Some tables allow that, but yours does not. A wild card can't be half of your pair.

  - say: If your side already has a meld of that rank, you usually need nothing from your hand at all. The top card simply joins it.
    when: {natural_pair_always: no}
    do:
      kind: play
      goal: take-pile
      position: &nines-down {stage: draw, hand: A Q J 8 6 5 4, ours: [K K K, 9 9 9], pile: 4 10 Q 9}
      question: Tap “Take the pile”, then your side's nines, then “Check”.
    after: Why “usually”? Because at times only a natural pair will do. The pile is then called frozen, and you will soon learn when that happens.

  - say: At your table it takes a natural pair every time, even when your side already has a meld of that rank.
    teaches: pile-needs-pair
    when: {natural_pair_always: yes}
    do:
      kind: legal
      position: *nines-down
      play: {claim: ["9"]}
      expect: pile-needs-pair
      question: May you take the pile by adding its nine to your nines?
    after: A pile that only a natural pair can take is called frozen. In your game, it always is.

  - say: Some cards shut the pile altogether. Nobody may take it while a wild card or a three is on top.
    teaches: pile-blocked
    when: {wild_discard_barred: no}
    do:
      kind: legal
      position: {stage: draw, hand: A Q 10 10 8 6 5 4, ours: [K K K], pile: 5 J 9 2}
      play: {claim: [10 10 2]}
      expect: pile-blocked
      question: May you take this pile by melding its two with your tens?
    after: When you can't take the pile, or don't want it, draw from the stock.

  - say: There must be a natural on top. Nobody may take a pile that is topped by a wild card or a three, though in your game you will seldom see one.
    teaches: pile-blocked
    when: {wild_discard_barred: yes}
    do:
      kind: question
      position: {stage: draw, hand: A Q 10 10 8 6 5 4, ours: [K K K], pile: 5 J 9 2}
      question: The last player held only wild cards, and had to discard one. What do you do?
      choices:
        - {text: Take the pile with my tens, why: "A wild card on top shuts the pile, whatever you hold."}
        - {text: Draw from the stock, right: yes, why: "You do the same when the pile is empty."}

  - say: >
      When the top card is melded, tap “Pick up the rest”. You may then lay more cards, including those
      that you have just picked up. Finish with a discard, which starts a new pile.
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, hand: Q Q J 10 10 6 5 4, ours: [K K K], pile: K 8 Q 5 10}
      question: Take the pile, lay anything more that you like, and finish your turn.
      hint: Your tens match the top card. Afterwards, look for a king and a third queen.
    after: In all these hands your side had opened. You can also open and take the pile in one go, as a later lesson shows.
recap:
  - You may take the whole pile instead of drawing, if you meld its top card at once.
  - text: You always need a natural pair from your hand to match it.
    when: {natural_pair_always: yes}
  - text: A natural pair from your hand will do it.
    when: {natural_pair_always: no}
  - text: Once you have opened, the top card may simply join a meld that your side is building, unless the pile is frozen.
    when: {natural_pair_always: no}
  - text: One natural and a wild card will also do, again unless it is frozen.
    when: {natural_and_wild_take_pile: yes, natural_pair_always: no, rule_of_five: no, max_wilds: not 0}
  - Nobody may take a pile with a wild card or a three on top.
