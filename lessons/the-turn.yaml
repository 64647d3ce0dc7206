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
  - say: >
      The cards that you hold are your hand, and nobody else sees them. In the middle of the table
      are two heaps. The one lying face down is the stock. Your turn begins when you draw
      {draw:card} from the top of it.
    do:
      kind: play
      goal: draw
      position: {stage: draw, hand: A K Q Q 10 9 9 8 6 5 4, pile: 7 J}
      spare: J 7 K 8
      question: Tap the stock to draw.
    after: Sometimes you may take the other heap instead. You will learn when in a few lessons' time.

  - say:
      - The heap lying face up is the pile. You end your turn by putting one card on top of it, which is called discarding, or throwing it. Choose a card that you can spare.
      - text: Although you draw {draw:words}, you discard only one.
        when: {draw: more than 1}
    do:
      kind: play
      goal: discard
      position: {hand: A K Q Q 10 9 9 8 6 6 5 4, pile: 7 J}
      spare: J 7 K 8 10
      question: Tap a card in your hand, then “Discard”, then “Check”.
      hint: Any card will do. The four is worth little and matches nothing.
    after: A draw and a discard. Many turns are no more than that.

  - say: The order never changes, and the draw always comes first. Here your turn has only just begun, and you have not drawn yet.
    teaches: out-of-order
    do:
      kind: legal
      position: {stage: draw, hand: K K J 10 8 8 7 6 5 5 4, pile: 9 Q}
      spare: A Q 9 J
      play: {discard: "4"}
      expect: out-of-order
      question: May you discard the four now?

  - say:
      - Between the draw and the discard, you may lay matching cards face up on the table. Three or more of a rank are called a meld, and melds are how you score.
      - text: You share them with your partner, and together you are a side.
        when: {has_partner: yes, seats: 4}
      - text: You share them with your partner, and together you are a side.
        when: {seats: 6, sides: 3}
      - text: You share them with your two partners, and together you are a side.
        when: {seats: 6, sides: 2}
      - text: You play for yourself, so “your side” in these lessons means just you.
        when: {has_partner: no}
    do:
      kind: turn
      goal: lay
      position: {hand: Q 9 9 9 8 7 5 4, ours: [K K K], pile: 6 J}
      question: Your side has three kings down already. Tap your three nines, then “New meld”. Then tap another card, then “Discard”, then “Check”.
    after: That was a whole turn. If you ever tap the wrong thing, “Undo” takes it back.

  - say: Laying cards is your own choice. Good players sometimes keep them hidden for a while.
    do:
      kind: legal
      position: {hand: J J J 10 8 6 5 4, ours: [K K K], pile: 9 Q}
      play: {discard: "5"}
      expect: legal
      question: You have drawn. May you keep the three jacks, and just discard the five?

  - say:
      - Your discard ends your turn.
      - text: Play passes clockwise, to the player on your left.
        when: {players: more than 2}
      - text: Then your opponent plays.
        when: {players: 2}
    do:
      kind: question
      cards: 8s 8h 8d
      question: You have just discarded, and now you notice three eights in your hand. When may you lay them?
      choices:
        - {text: "Straight away, if I am quick", why: "Your turn ended when your discard went on the pile."}
        - {text: "In my next turn, before I draw", why: "The draw always comes first."}
        - {text: "In my next turn, after I draw", right: yes, why: "So have a good look at your hand before each discard."}
recap:
  - First draw {draw:card} from the stock, or else take the pile.
  - Then lay cards on the table, if you can and you want to.
  - Last, discard one card face up on the pile.
