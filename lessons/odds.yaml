format: 1
id: odds
title: What are the chances?
summary: How often a hand can open, and how to count the cards you can't see.
chapter: History and odds
order: 710
cards: A♣ 5♥ 10♠
themes: discards
steps:
  - say: How often is a hand good enough to open? The British club guide says that about two hands in three can lay 50 points. That is with two packs and 11 cards each, so other games will differ.
    do:
      kind: question
      question: Four players pick up their cards in that game. How many can usually lay 50?
      choices:
        - {text: None of them, why: "Openings of 50 are much commoner than that."}
        - {text: Two or three, right: yes, why: "Counted exactly, it is 63 hands in 100 as dealt, and about 70 after one draw."}
        - {text: All four, why: "About one hand in three falls short."}

  - say: Higher openings are far harder. In the same game, about one hand in three is dealt 90 points to lay, and only one in eight is dealt 120.
    do:
      kind: question
      question: In that game you need 120, and your first hand falls short. Have you been unlucky?
      choices:
        - text: No, most hands fall short
          right: yes
          why: Nearly nine hands in ten are the same, so be patient.
        - text: Yes, most hands can do it
          why: Only 12 in 100 can, as dealt.
        - text: Yes, it is about evens
          why: Even after a draw, it is fewer than one in five.

  - say: A ready-made canasta is rarer still. After the first draw in that game, about one hand in 224 holds a mixed one. A natural one turns up about once in 38,000 hands, even counting seven wild cards as natural.
    do:
      kind: question
      question: You play five deals of it at every weekly meeting. How often will you start with a mixed canasta?
      choices:
        - {text: Most evenings, why: "That would be one hand in five."}
        - {text: About once a month, why: "A month is only about 20 hands."}
        - {text: About once a year, right: yes, why: "A year is about 250 hands."}
    after: Seven real cards of one rank are dealt once in about 760,000 hands. Canastas are built, and hardly ever dealt.

  - say: The most useful sum is one that you can do at your own table. There are {cards_of_a_rank:words} cards of each rank. Take away those in your hand, those in melds and those you saw discarded. The rest are unseen.
    when: {packs: 2}
    do:
      kind: question
      position: &jacks {hand: K J J 10 8 6 5, ours: [Q Q Q], theirs: [9 9 9], pile: J 4 J 6 J}
      question: Three jacks have gone into this pile. How many jacks are unseen?
      choices:
        - text: Five
          why: You have counted the pile, but not your own pair.
        - text: Three
          right: yes
          why: Eight, less the two in your hand and the three in the pile.
        - text: Six
          why: You have counted your own pair, but not the pile.

  - say: The most useful sum is one that you can do at your own table. There are {cards_of_a_rank:words} cards of each rank. Take away those in your hand, those in melds and those you saw discarded. The rest are unseen.
    when: {packs: 3}
    do:
      kind: question
      position: *jacks
      question: Three jacks have gone into this pile. How many jacks are unseen?
      choices:
        - text: Nine
          why: You have counted the pile, but not your own pair.
        - text: Seven
          right: yes
          why: Twelve, less the two in your hand and the three in the pile.
        - text: Three
          why: That would be right with two packs.

  - say: The fewer cards of a rank are unseen, the less likely it is that the next player holds what they need to take it. Four nines have gone into this pile.
    do:
      kind: discard
      position: {hand: K Q 10 9 8 6, ours: [J J J], theirs: [A A A], pile: 9 5 9 4 9 5 9 4}
      expect: "9"

  - say: Your own cards count as seen, too. This pile holds two sixes, a four and a five. Now do the sum for each rank that you hold.
    do:
      kind: discard
      position: {hand: K Q 10 8 6 6 6, ours: [J J J J], theirs: [A A A], pile: 6 4 6 5}
      expect: "6"
recap:
  - With two packs and 11 cards, about two hands in three can open with 50, one in three with 90, and one in eight with 120.
  - Your game has {cards_of_a_rank:words} cards of each rank. Subtract those you have seen.
  - text: The fewer that are unseen, the safer that rank is to throw, unless the next player has melded it.
    when: {natural_pair_always: no}
  - text: The fewer that are unseen, the safer that rank is to throw, even if the next player has melded it.
    when: {natural_pair_always: yes}
