format: 1
id: reading-the-discards
title: Reading the discards
summary: What the next player's throws tell you, and when they lie.
chapter: Playing well
order: 530
cards: 6♣ J♦ 6♥
themes: [discards, tactics]
steps:
  - say: Nobody remembers every card, and you don't need to. Start with the discards of just one player.
    when: {players: more than 2}
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      question: Whose discards matter most?
      choices:
        - text: Those of the player on your right
          why: They matter less. That player never gets a chance at your discard.
        - text: Those of the player on your left
          right: yes
          why: That is the one player who can take what you throw.
        - text: Your partner's
          why: They are worth noting later on, but your partner can't take your discard.
          when: {has_partner: yes}
    after: When that comes easily, try to remember what is in the pile, or at least its pairs. Everyone else's discards come last.

  - say: Nobody remembers every card, and you don't need to. Learn to remember one thing at a time.
    when: {players: 2}
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      question: What do you try to remember first?
      choices:
        - text: Every card in the pile, in order
          why: Come to the pile second, and begin with just its pairs.
        - text: What your opponent has thrown
          right: yes
          why: It tells you what you can throw back.

  - say: People throw what they aren't collecting. So the next player's last discard is a clue to a safe one of your own.
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: K J 9 8 8 6 6, ours: [Q Q Q], theirs: [5 5 5], pile: 4 10 J 4}
      question: The next player threw a jack last time. Which of your single cards goes?
      choices:
        - text: The king
          why: You know nothing about kings. They could have a pair.
        - text: The nine
          why: No nine has been thrown, so somebody may be saving them.
        - text: The jack
          right: yes
          why: They probably aren't saving jacks.

  - say: A crafty player knows that you are watching. Holding three jacks, they throw one as bait, and wait with the other two for you to follow.
    show:
      - {cards: Js, caption: what they throw}
      - {cards: Jh Jd, caption: what they keep}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      question: Which is the better sign that a jack is really safe?
      choices:
        - text: They have thrown two jacks
          right: yes
          why: Few players would spend two on a bluff.
        - text: They threw one jack, very casually
          why: That is exactly how bait is thrown.
        - text: They have thrown no jacks
          why: Then they may well be saving them.

  - say: Counting backs up your reading. Even a bluffer can't hold cards that are already in the pile, and four tens have gone into this one.
    when: {has_foot: no}
    do:
      kind: discard
      position: {hand: K Q 10 9 6 5, ours: [J J J], theirs: [8 8 8], pile: 10 4 10 A 10 4 10 A}
      expect: "10"

  - say: When a player takes the pile, its cards go into their hand, and you have seen them all. The next player picked up two kings and two sixes, and has melded neither.
    do:
      kind: pick
      cards: Ks Qd 9h 6c 5s
      answer: Ks 6c
      question: Tap the cards in your hand that you now know to be dangerous.
    after: They hold a natural pair of each, so either card would hand them the pile.
recap:
  - Try to remember the next player's discards first, and then the pile.
  - A rank that the next player has thrown is often safe to follow.
  - One such throw may be bait. Two seldom are.
  - Remember what an opponent picked up with the pile.
can:
  - take a hint from what the next player throws
  - see through a bait
