format: 1
id: stock-or-pile
title: The stock or the pile?
summary: Being allowed to take the pile doesn't always make it wise.
chapter: Playing well
order: 550
cards: 5♦ 5♠
themes: [taking-the-pile, tactics]
when: {has_foot: no}
steps:
  - say:
      - Canastas win the game, and canastas need plenty of cards.
      - text: The only way to get plenty is from the pile.
        when: {draw: 1}
      - text: Drawing two and discarding one gains you a card a turn, but the pile is far quicker.
        when: {draw: more than 1}
      - So winning the pile is your first aim, whether one big one or several small ones.
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      position: &rich {stage: draw, hand: K 10 9 9 8 6 5, ours: [Q Q Q, J J J], theirs: [4 4 4], pile: Q 8 K 6 J 8 K 5 9}
      question: It is early in the deal, and your pair can take this big pile. Do you take it?
      choices:
        - text: No, they may count against me
          why: They could, at the end. There is plenty of time to meld them first.
        - text: Yes, I can use all those cards
          right: yes
          why: No draw from the stock gives you so much to build with.

  - say: Take it, and then see how much you can do with what was buried there.
    do:
      kind: turn
      goal: take-pile
      position: *rich
      question: Take the pile, lay whatever you like, and discard.

  - say: Look at your own hand too. A very short hand leaves you little to play with.
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {stage: draw, hand: 8 8 5, ours: [K K K K, 10 10 10], theirs: [Q Q Q Q], pile: 6 J 4 9 8}
      question: You have three cards and no canasta. The pile is nothing special. Which do you choose?
      choices:
        - text: The pile
          right: yes
          why: Even middling cards give you room to build, and a choice of discards.
        - text: The stock
          why: You draw one and discard one, so your hand would stay as short as it is.
          when: {draw: 1}
        - text: The stock
          why: Your hand would grow, but only by a card a turn. The pile lets you meld the eights, and brings four more cards at once.
          when: {draw: more than 1}

  - say: Late in a deal it can be the other way round. Suppose that your side has its canastas, and wants to go out. You hold just two nines.
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      cards: A K J 10 8 6 4 9
      question: These cards are in the pile, with the nine on top. The others fit none of your melds. Which do you choose?
      choices:
        - text: The pile
          why: You would lay three nines, and be left with seven unmatched cards to get rid of.
        - text: The stock
          right: yes
          why: A good draw or two could put you out. The pile would bury you in cards that don't match.

  - say: Last, a pile that is well worth having. Two kings went into it earlier.
    do:
      kind: turn
      goal: make-canasta
      position: {stage: draw, hand: J 10 8 6 6 4, ours: [K K K K K, 9 9 9], theirs: [Q Q Q], pile: K 5 A K 8 6}
      question: Take the pile, make a canasta, and discard.
recap:
  - Make winning the pile your first aim, because canastas need cards.
  - Favour the pile when you are short of cards and have no canasta.
  - When you want to go out, a pile full of unmatched cards only gets in the way.
can:
  - tell a pile that is worth taking from one that would weigh you down
