format: 1
id: winning-the-game
title: Winning the game
summary: The target, and why opening gets harder on the way there.
chapter: Finer points
order: 450
cards: A♠ K♥ Joker
themes: [scoring, opening]
when: {deals: none}
steps:
  - say: You are playing to {target}, but it is not quite a race. The totals are looked at only after each deal, and then the highest wins.
    rests_on: target
    do:
      kind: question
      question: Halfway through a deal, you work out that your melds have taken you past {target}. What happens?
      choices:
        - {text: "We win, and play stops at once", why: "Nothing is scored until the deal is over, and your hand could still count against you."}
        - {text: The deal is played to its end, right: yes, why: "Then every side scores, and you see where you stand."}

  - say: >
      The better you are doing, the harder it is to open. Your minimum starts at {minimum}, and
      becomes {later_minimums}. What matters is your own side's total before the deal. Here your side has 3,200.
    teaches: below-minimum
    when: {minimum: less than 61, minimum_at_3200: more than 60}
    rests_on: minimums
    do:
      kind: play
      goal: try
      position: {score: 3200, their_score: 1200, hand: A A A K Q J 10 9 9 6 5 4, pile: "8"}
      spare: 8 7 K 6 4
      play: {lay: [A A A]}
      expect: below-minimum
      question: Three aces would have opened in the first deal. Try them now.

  - say: >
      The better you are doing, the harder it is to open. Your minimum starts at {minimum}, and
      becomes {later_minimums}. What matters is your own side's total before the deal.
    teaches: below-minimum
    when: &steep {minimum: [125, 130], minimum_at_3200: more than 130, max_wilds: not 0}
    rests_on: minimums
    do:
      kind: play
      goal: try
      position: {score: 3200, their_score: 1200, hand: Jk A K K Q Q Q J 9 9 9 6, pile: "8"}
      spare: 5 4 10 8 7
      play: {lay: [Q Q Q, 9 9 9, K K Jk]}
      expect: below-minimum
      question: Your side has 3,200. Lay the kings with the joker, the queens and the nines. In the first deal, they would have opened.

  - say: "Your minimum depends on your own side's total before the deal. It starts at {minimum}, and becomes {later_minimums}."
    when: {minimum_steps: more than 1}
    unless: [{minimum: less than 61, minimum_at_3200: more than 60}, *steep]
    rests_on: minimums
    do:
      kind: question
      question: Which total decides your minimum?
      choices:
        - {text: The highest at the table, why: "Each side goes by its own."}
        - {text: Our own before this deal, right: yes, why: "Points made during the deal don't change it."}

  - say: This hand is richer. Your side still has 3,200, and needs {minimum_at_3200}.
    when: {minimum_at_3200: less than 181, minimum_steps: more than 1, max_wilds: not 0}
    do:
      kind: play
      goal: open
      position: {score: 3200, their_score: 1200, hand: Jk Jk 2 K K J J 10 10 10 6 4, pile: "8"}
      spare: Q 9 7 5 A
      hint: A pair and a joker are worth 70.
    after: Your opponents, on 1,200, need only {minimum_at_1200}. That gives the side that is behind a chance to catch up.

  - say:
      - A bad deal can take your total below zero.
      - text: Then you have no minimum at all.
        when: {minimum_below_zero: 0}
      - text: Then your minimum is {minimum_below_zero}.
        when: {minimum_below_zero: more than 0, minimum_changes_below_zero: yes}
      - text: That makes it no easier to open. You still need {minimum}.
        when: {minimum_below_zero: more than 0, minimum_changes_below_zero: no}
    rests_on: minimum_below_zero
    do:
      kind: legal
      position: {score: -150, their_score: 900, hand: A K Q J 10 9 8 6 5 4 4 4, pile: "8"}
      spare: 7 K 10 8 6
      play: {lay: [4 4 4]}
      question: Your side is on minus 150. May you open with three fours?

  - say: More than one side can pass {target} in the same deal. Going out does not settle it. Only the totals do.
    rests_on: tie
    do:
      kind: question
      question: You go out and just reach {target}. Your opponents finish 200 ahead of you. Who wins?
      choices:
        - {text: We do, why: "Going out ended the deal, but the higher total wins."}
        - {text: They do, right: yes, why: "So count before you go out. Had you finished exactly level, you would all have played another deal."}

  - say: >
      There is no bonus for winning. If you keep a tally from game to game, the settlement goes by the
      difference. Round each total to the nearest hundred, with 50 going up, and count the hundreds
      between them.
    when: {settlement: yes}
    introduces: Settlement
    do:
      kind: question
      question: Suppose that two totals are 5,030 and 3,050. How many hundreds are won?
      choices:
        - {text: "19", right: yes, why: "5,030 rounds down to 5,000, and 3,050 rounds up to 3,100."}
        - {text: "20", why: "Round each total first, and remember that 50 goes up."}
recap:
  - The game ends after the deal in which a side reaches {target}. The highest total wins.
  - If the leaders are level, another deal is played.
  - text: Your opening minimum starts at {minimum}, and becomes {later_minimums}.
    when: {minimum_steps: more than 1}
  - text: Below zero there is no minimum.
    when: {minimum_below_zero: 0}
  - text: Below zero, the minimum is {minimum_below_zero}.
    when: {minimum_below_zero: more than 0, minimum_changes_below_zero: yes}
  - text: A total below zero does not lower the minimum.
    when: {minimum_below_zero: more than 0, minimum_changes_below_zero: no}
  - text: To settle, round each total to the nearest hundred and take the difference.
    when: {settlement: yes}
can:
  - tell when the game is over, and who has won
  - text: find your opening minimum from your score
    when: {minimum_steps: more than 1}
