format: 1
id: the-turn
title: Your turn
summary: Draw, lay cards if you wish, and discard.
chapter: Making melds
order: 15
core: yes
cards: Qs 9h 4c
themes: [melds, discards]
steps:
  - say: The cards that you hold are your hand. Your turn begins when you draw {draw:card} from the stock, the face-down heap.
    introduces: [Hand, Turn, Draw, Stock, Foot]
    do:
      kind: play
      goal: draw
      position: {stage: draw, hand: A K Q Q 10 9 9 8 6 5 4, pile: 7 J}
      spare: J 7 K 8
      question: Tap the stock to draw.
    after:
      - Everyone starts with {hand_size} cards, and keeps them hidden.
      - text: Another {foot_size}, your foot, wait face down until your hand is empty.
        when: {has_foot: yes}

  - say: The face-up heap is the pile. To end your turn, discard one card on to it.
    introduces: [Pile, Discard]
    do:
      kind: play
      goal: discard
      position: {hand: A K Q Q 10 9 9 8 6 6 5 4, pile: 7 J}
      spare: J 7 K 8 10
      question: Tap a card that you can spare, then “Discard”, then “Check”.
      hint: Any card will do. The four is worth little and matches nothing.
    after:
      - A draw and a discard. Many turns are no more than that.
      - text: Although you draw {draw:words}, you discard only one.
        when: {draw: more than 1}

  - say: Every turn goes in the same order, however keen you are to be rid of a card.
    teaches: out-of-order
    test: yes
    do:
      kind: legal
      position: {stage: draw, hand: K K J 10 8 8 7 6 5 5 4, pile: 9 Q}
      spare: A Q 9 J
      play: {discard: "4"}
      expect: out-of-order
      question: Your turn has just begun. May you discard the four?

  - say: Before you discard, you may lay three or more of a rank face up. That is a meld.
    introduces: [Meld, Side]
    do:
      kind: turn
      goal: lay
      position: {hand: Q 9 9 9 8 7 5 4, ours: [K K K], pile: 6 J}
      question: Tap your three nines, then “New meld”. Then discard, and tap “Check”.
      hint: If you tap the wrong thing, “Undo” takes it back.
    after:
      - That was a whole turn.
      - text: You share your melds with your partner, and together you are a side.
        when: [{has_partner: yes, seats: 4}, {seats: 6, sides: 3}]
      - text: You share your melds with your two partners, and together you are a side.
        when: {seats: 6, sides: 2}
      - text: You play for yourself, so “your side” in these lessons means just you.
        when: {has_partner: no}

  - say: Melding is your own choice. Good players sometimes keep their cards hidden for a while.
    extra: yes
    do:
      kind: legal
      position: {hand: J J J 10 8 6 5 4, ours: [K K K], pile: 9 Q}
      play: {discard: "5"}
      expect: legal
      question: You have drawn. May you keep the three jacks, and just discard the five?

  - say:
      - text: After your discard, play passes to your left.
        when: {players: more than 2}
      - text: After your discard, your opponent plays.
        when: {players: 2}
    introduces: Deal
    do:
      kind: question
      cards: 8s 8h 8d
      question: You discard, and then notice three eights in your hand. When may you meld them?
      choices:
        - {text: "Straight away, if I am quick", why: "Your turn ended when your discard went on the pile."}
        - {text: "In my next turn, before I draw", why: "The draw always comes first."}
        - {text: "In my next turn, after I draw", right: yes, why: "So have a good look at your hand before each discard."}
    after:
      - text: Play goes on until a player, or the stock, runs out of cards. That is one deal.
        unless: {has_foot: yes}
      - text: Play goes on until somebody has played both hand and foot, or the stock runs out. That is one deal.
        when: {has_foot: yes}
recap:
  - First draw {draw:card} from the stock.
  - Then meld, if you can and you want to.
  - Last, discard one card face up on the pile.
can:
  - play a whole turn, from draw to discard
