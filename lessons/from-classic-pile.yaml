format: 1
id: from-classic-pile
title: The pile and the threes
summary: The habits from Classic that you will most need to drop.
chapter: From Classic
order: 910
coming_from: classic
cards: 9♣ 9♦ 3♥
themes: [taking-the-pile, threes]
when: {has_foot: yes}
steps:
  - say: The pile always takes a natural pair from your hand. Your meld on the table won't do.
    when: {natural_pair_always: yes, smallest_pile: less than 11}
    introduces: Frozen pile
    do:
      kind: legal
      position: {stage: draw, hand: 2 Q J 8 6 5 4, ours: [K K K, 9 9 9], pile: 7 4 K 6 A 5 J 10 Q 9}
      play: {claim: ["9"]}
      expect: pile-needs-pair
      question: May you take the pile by adding its nine to your nines?
    after:
      - So there is nothing to gain by freezing it.
      - text: A wild card on top still blocks it, for one turn.
        when: {wild_pair_takes_pile: no}
      - text: The pair and the top card must fit in one meld. With five or six down, finish that canasta first.
        when: {closed_canastas: yes, several_sets: yes}

  - say:
      - Your table takes the pile much as Classic does, with a pair or a meld that it is building.
      - text: One natural and a wild card will do too.
        when: {natural_and_wild_take_pile: yes}
      - text: But a wild card does not freeze it.
        when: {pile_freezes: no}
    when: {natural_pair_always: no, smallest_pile: less than 11}
    introduces: Frozen pile
    do:
      kind: play
      goal: take-pile
      position: {stage: draw, hand: Q J 8 6 5 4, ours: [K K K, 9 9 9], pile: 7 4 K 6 A 5 J 10 Q 9}

  - say:
      - text: You don't get the whole pile, only its top {pile_cards_taken:card}.
        when: {pile_cards_taken: not none}
      - text: It must hold at least {smallest_pile:card} before you may take it.
        when: {smallest_pile: more than 1}
    when: {usual_pile: no, smallest_pile: less than 11}
    do:
      kind: turn
      goal: take-pile
      position: {stage: draw, hand: Q Q J 10 10 6 5, ours: [K K K], pile: 7 4 A 9 6 8 5 K Q 10}
      hint: Your tens match the top card.
    after:
      - text: The top card is one of those. Anything deeper stays as the pile.
        when: {pile_cards_taken: not none}

  - say: "A wild card on top can be taken too, by two like wilds: twos for a two, or jokers for a joker."
    introduces: Like wilds
    when: {wild_pair_takes_pile: yes, smallest_pile: less than 11}
    do:
      kind: legal
      position: {stage: draw, hand: Jk 2 Q 10 8 6 5, ours: [K K K], pile: 7 4 K 6 A 5 J Q 9 2}
      play: {claim: [2 2 Jk]}
      expect: pile-needs-pair
      question: May you take this pile with your two and your joker?

  - say: Red threes are no longer a bonus, and you don't lay them out. Each costs {held_red_three_penalty} if you are caught with it.
    when: {red_threes_laid_out: no}
    do:
      kind: legal
      position: {hand: Q J 10 8 8 6 5 3h, ours: [K K K], pile: "9"}
      play: {discard: 3h}
      expect: legal
      question: May you discard the red three?
    after: Do, at your first chance. Like a black three, it blocks the pile for a turn.

  - say: Red threes are laid out and replaced as usual, and always count for you, at {threes_worth_1} each.
    when: {red_threes_laid_out: yes, threes_count: always-plus}
    do:
      kind: question
      cards: 3d
      question: The deal ends, and this turns up in the foot that you never reached. What does it score?
      choices:
        - {text: "Plus {threes_worth_1}", why: "It had to be laid out to earn that."}
        - {text: "Minus {held_red_three_penalty}", right: yes, why: "Only those on the table count for you."}

  - say: Black threes still block the pile. But they are never melded, not even as you go out.
    when: {black_threes_melded: no, black_threes_laid_out: no}
    do:
      kind: question
      cards: 3s 3s 3c
      question: These are the last cards of your foot. How do you get rid of them?
      choices:
        - {text: Meld them and go out, why: "That is Classic's way, and it is not allowed here."}
        - {text: "Discard them, one a turn", right: yes, why: "So throw them before they gather."}
recap:
  - text: You always need a natural pair to take the pile.
    when: {natural_pair_always: yes}
  - text: You get its top {pile_cards_taken:card}, and no more.
    when: {pile_cards_taken: not none}
  - text: Two like wilds take a wild card that matches them.
    when: {wild_pair_takes_pile: yes}
  - A red three left in a hand or a foot costs {held_red_three_penalty}.
  - text: Black threes are never melded.
    when: {black_threes_melded: no}
