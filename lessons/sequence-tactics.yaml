format: 1
id: sequence-tactics
title: Playing for a samba
summary: Which sequences to start, which to feed, and which to give up.
chapter: Sequences and sambas
order: 340
cards: 7♣ 8♣ 9♣ 10♣
themes: [sequences, tactics]
when: {sequences: yes}
steps:
  - say: A samba earns {samba_bonus}, but it is fussy. A set welcomes any card of its rank, while each end of a sequence waits for one exact card.
    when: &prize {samba_bonus: more than 500, natural_canasta_bonus: less than 501}
    do:
      kind: judgement
      advice_from: &ours our own reasoning from the rules for sequences
      position: {hand: Kh Jc 9d 7s 5h 4d, ours: [6c 7c 8c 9c 10c, Js Jh Jd], pile: Qs}
      question: Your jack of clubs fits both melds. Where does it go?
      choices:
        - text: On the jacks
          why: Any other jack will do for them. Your clubs can't grow upwards without a jack of clubs.
        - text: On the clubs
          right: yes
          why: That makes six, and the five or the queen of clubs will finish a samba.

  - say: A sequence in the middle of a suit can grow at both ends. One that touches the ace or the four has only one way to go.
    show:
      - {cards: Qs Ks As, caption: waiting for a jack}
      - {cards: 8h 9h 10h, caption: waiting for a seven or a jack}
    do:
      kind: pick
      cards: 4c 5c 6c 8d 9d 10d Qh Kh Ah
      answer: 8d 9d 10d
      question: Here are three sequences. Tap the cards of the one that is most likely to grow.
    after: Twice as many cards will help the diamonds at your next draw.

  - say: Two sequences on the table are never joined. So when your cards lie just beyond a gap, think before you lay them.
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: Kc Qs 10h 9h 8h 6d 5s, ours: [4h 5h 6h, J J J], theirs: [A A A], pile: 4s}
      question: It is early in the deal. What do you do with your three hearts?
      choices:
        - text: Lay them as a second sequence
          why: That scores 30, but the seven of hearts could then never make them a samba with the others.
        - text: Keep them, and wait for the seven
          right: yes
          why: That one card would carry the sequence on the table from the four to the ten.
    after: If an opponent looks like going out, stop waiting and lay them.

  - say: You kept three hearts back, and here comes the card that you were waiting for.
    do:
      kind: play
      goal: samba
      position: {hand: Kc Qs 10h 9h 8h 7h 6d, ours: [4h 5h 6h, J J J], theirs: [A A A], pile: 4s 5s Kd}
      hint: Add all four hearts to the sequence on the table.

  - say: The game has only {packs:words} of each card, such as the seven of spades. Before you save cards for a sequence, look for the one that it needs.
    when: {packs: 3}
    do:
      kind: question
      position: {hand: Kd 10s 9s 8s 5h, ours: [4s 5s 6s], theirs: [7s 7s 7s 7d], pile: Qc}
      question: Can the spades on your side of the table still become a samba?
      choices:
        - text: Yes, if I draw the seven
          why: Look at their sevens. All three of the spades are there.
        - text: Yes, with a wild card
          why: A sequence never takes a wild card.
        - text: No, the sevens have all gone
          right: yes
          why: So stop waiting. Your eight, nine and ten can start a sequence of their own.

  - say: The top card of the pile never goes into a sequence, so their sequences can't take your discard. But whoever takes the pile later may use every card in it.
    when: {top_card_onto_sequence: no}
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: Kc Jd 9s 9c 6h 6s, ours: [Q Q Q], theirs: [5d 6d 7d 8d 9d 10d, A A A], pile: 4s 8c}
      question: You have no use for the king or the jack. Which do you throw?
      choices:
        - text: The jack of diamonds
          why: It can't go straight on their diamonds. But if they ever take this pile, it finishes their samba.
        - text: The king of clubs
          right: yes
          why: While you hold the jack, that is one fewer card to finish their samba.
recap:
  - text: A card that fits a set and a long sequence usually does more in the sequence.
    when: *prize
  - A sequence in the middle of a suit has two ends to grow from.
  - Early in a deal, wait for the card that fills a gap, unless every copy has gone.
  - Keep the card that would finish their samba out of the pile.
can:
  - choose the sequence with the best hope of a samba
  - keep the opponents from finishing theirs
