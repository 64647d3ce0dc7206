format: 1
id: the-deal
title: Sitting down to play
summary: Who sits where, the cut, the deal and the first turn.
chapter: At the table
order: 600
cards: A♠ K♦ 9♣ 4♥
themes: at-the-table
steps:
  - say:
      - text: The two of you sit face to face, and each keeps a score.
        when: {players: 2}
      - text: With three players there are no partners. Each of you keeps your own melds and your own score.
        when: {players: 3}
      - text: Four players make two sides. You sit opposite your partner, with an opponent on each side of you.
        when: {players: 4}
      - text: With five players, two play against three. The three take it in turns to sit out, so four are dealt in, with partners opposite each other.
        when: {players: 5}
      - text: Six players make two teams of three. You sit alternately, with an opponent on each side of you.
        when: {players: 6, six_players: two-teams}
      - text: Six players make two teams of three. One from each team sits out in turn, so four are dealt in, with partners opposite each other.
        when: {players: 6, six_players: two-teams-sitting-out}
      - text: Six players make three pairs. You sit opposite your partner, with two opponents between you on each side.
        when: {players: 6, six_players: three-pairs}
      - text: Partners share their melds and their score.
        when: {has_partner: yes}
    do:
      kind: question
      question: Who may see the cards in your hand?
      choices:
        - {text: My partner, why: "Not even your partner. You learn about each other's hands only from the play.", when: {has_partner: yes}}
        - {text: The dealer, why: "The dealer gives them out face down, and never sees them."}
        - {text: Nobody but me, right: yes, why: "Melds are for all to see, but your hand is your secret."}

  - say:
      - Before each deal, anyone who wishes may shuffle.
      - text: Then the player on the dealer's right cuts the {pack}.
        when: {players: more than 2}
      - text: Then the dealer's opponent cuts the {pack}.
        when: {players: 2}
      - To cut, lift off the top part, set it down, and put the rest on top of it.
      - text: Each part must have at least four cards.
        when: {black_threes_laid_out: no, has_foot: no}
    place: 9
    introduces: Cut
    source: The 1950 laws
    do:
      kind: question
      question: It is your deal, and the cards are shuffled. What comes next?
      choices:
        - {text: I cut them myself, why: "The cut shows that all is fair, so somebody else makes it."}
        - {text: The player on my left cuts, why: "That player has the first turn. The cut goes the other way.", when: {players: more than 2}}
        - {text: The player on my right cuts, right: yes, why: "You offer the cards to your right, and deal to your left.", when: {players: more than 2}}
        - {text: My opponent cuts, right: yes, why: "And you cut when it is their deal.", when: {players: 2}}
        - {text: I deal straight away, why: "Offer them to be cut first."}
    after:
      - text: At your table, cutting exactly the number of cards needed for the deal earns {exact_cut_bonus}.
        when: {exact_cut_bonus: more than 0}

  - say:
      - text: The dealer gives everyone {hand_size:words} cards, face down and one at a time, going clockwise.
        when: {has_foot: no}
      - text: Everyone is dealt a hand of {hand_size:words} cards, and a foot of {foot_size:words} that stays face down, unseen.
        when: {has_foot: yes}
      - What is left becomes the stock. The player on the dealer's left goes first, and will be the next to deal.
    rests_on: hand_size
    do:
      kind: question
      question: You have just dealt. Who has the first turn?
      choices:
        - {text: The player on my left, right: yes, why: "The turn and the deal both travel to the left.", when: {players: more than 2}}
        - {text: My opponent, right: yes, why: "With two players, you simply take it in turns to deal.", when: {players: 2}}
        - {text: I do, why: "The dealer is the last to play."}
        - {text: The player on my right, why: "Play goes clockwise, which is to your left.", when: {players: more than 2}}

  - say:
      - The dealer turns up the top card of the stock to start the pile. This is the upcard.
      - text: If it is a wild card or a red three, another is turned up to cover it, as often as need be.
        when: {upcard: covered}
      - text: If it is a wild card or any three, another is turned up to cover it.
        when: {upcard: covered-or-reshuffled}
      - text: Whatever it is, it stays there uncovered.
        when: {upcard: never-covered}
    when: {upcard: [covered, covered-or-reshuffled, never-covered]}
    introduces: Upcard
    do:
      kind: question
      cards: 2h
      question: This is the upcard. What happens next?
      choices:
        - {text: The dealer keeps it, why: "No such luck. It belongs to the pile."}
        - {text: Another card is turned up on top of it, right: yes, why: "The two stays underneath.", when: {upcard: not never-covered}}
        - {text: The first player may take it, why: "Nobody may take the pile while a wild card is on top."}
        - {text: The first player draws from the stock, right: yes, why: "A wild card on top shuts the pile, and so does a three.", when: {upcard: never-covered}}
    after: A wild card or a red three left in the pile freezes it, so that only a natural pair can take it.

  - say: The dealer turns up the top card of the stock to start the pile. This is the upcard. A wild card or a red three won't do for it.
    place: 10
    when: {upcard: returned}
    introduces: Upcard
    do:
      kind: question
      cards: 2h
      question: The dealer turns up this card. What happens next?
      choices:
        - {text: The dealer keeps it, why: "No such luck."}
        - {text: It goes back into the stock, right: yes, why: "Then another card is turned up in its place."}
        - {text: It is covered with another card, why: "Some tables do that. At yours, it does not stay in the pile."}

  - say: A black three is different. It is not covered, and it freezes nothing. But it is still a three.
    when: {upcard: covered, black_threes_laid_out: no}
    do:
      kind: question
      position: {stage: draw, hand: A K K Q 10 9 9 7 6 5 4, pile: 3s}
      spare: J 8 6 4
      question: The upcard is a black three, and you are first to play. What do you do?
      choices:
        - {text: Draw from the stock, right: yes, why: "Your discard will cover the three, and the next player may take the pile as usual."}
        - {text: Take the three, why: "Nobody may take the pile with a three on top."}

  - say: Once in a while the covering card is itself a wild card or a red three. Then both go back into the stock, which is shuffled, and the dealer tries again.
    when: {upcard: covered-or-reshuffled}
    do:
      kind: question
      cards: 3s Jk
      question: The upcard was a black three, and a joker has covered it. What now?
      choices:
        - {text: Turn up a third card, why: "Some tables would, but yours starts afresh."}
        - {text: Shuffle both back and turn up another, right: yes, why: "Play always begins with a natural on top of the pile."}

  - say: No card is turned up to start the pile. Its place, called the tray, is empty until the first player discards.
    when: {upcard: none}
    do:
      kind: play
      goal: draw
      position: {stage: draw, hand: 2 A K K Q J 10 9 9 7 6}
      spare: 5 4 8 6
      question: You are first to play, so there is only one way to begin. Draw.

  - say: >
      One of the dealer's opponents turns the bottom {cards_under_turn_card:card} of the stock
      crosswise. The card just above them is called the turn card.
    when: {cards_under_turn_card: more than 0}
    introduces: Turn card
    rests_on: upcard
    do:
      kind: question
      question: Somebody draws the turn card. What does that tell the table?
      choices:
        - {text: The deal ends with this turn, why: "Not yet. The crosswise cards are drawn like any others."}
        - {text: The stock is nearly gone, right: yes, why: "It is down to {cards_under_turn_card:card}, so finish what you can."}

  - say: Pick up your cards and sort them by rank, with the wild cards at one end. Then look for pairs. They grow into melds, and they take the pile.
    do:
      kind: pick
      cards: 2c Ah Ks Kd Qc 10h 9s 9d 7c 6h 4s
      spare: Jd 5c 8h Jk
      answer: Ks Kd 9s 9d
      question: There are two natural pairs here. Tap all four of their cards.

  - say: The pile is kept squared up, so that only its top card shows. At a real table you must remember what lies underneath. Here is an early turn, and you have drawn.
    do:
      kind: play
      goal: discard
      position: {hand: 2 A K K Q 10 9 9 7 6 5 4, pile: J 8}
      spare: J 8 7 6 5
      question: Finish your turn with a card that you can spare.
      hint: Keep your pairs and your wild card.
    after: There was nothing to open with yet. Most deals begin with a few quiet turns like that.
recap:
  - text: The player on the dealer's right cuts the {pack}.
    when: {players: more than 2}
  - text: Everyone is dealt {hand_size:words} cards, and the rest are the stock.
    when: {has_foot: no}
  - text: Everyone is dealt a hand and a foot, and the rest are the stock.
    when: {has_foot: yes}
  - text: One card is turned up to start the pile.
    when: {upcard: not none}
  - text: The pile starts empty.
    when: {upcard: none}
  - text: The turn card warns that the stock is nearly gone.
    when: {cards_under_turn_card: more than 0}
  - The player on the dealer's left goes first, and deals next time.
  - Only the top card of the pile may be seen.
can:
  - cut, deal and start the play
  - sort a new hand, and find its pairs
