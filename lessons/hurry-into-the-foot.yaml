format: 1
id: hurry-into-the-foot
title: When to hurry into the foot
summary: A fresh hand is worth a lot, but not quite everything.
chapter: Playing well
order: 505
cards: 2♥ J♠ J♦
themes: [the-foot, tactics]
when: {has_foot: yes}
steps:
  - say: These lessons on playing well give advice, not rules, and good players sometimes disagree with it. Your foot is {foot_size:words} new cards, so it usually pays to get there early.
    do:
      kind: judgement
      advice_from: &ours our own reasoning (model-labelled)
      position: {hand: Q Q Q 10 10 10 5, ours: [K K K K, 6 6 6], theirs: [J J J], pile: 9 4}
      question: Do you lay both melds, and throw the five?
      choices:
        - text: No, keep some cards to play with
          why: You won't be short of cards. A whole foot is waiting.
        - text: Yes, and pick up the foot
          right: yes
          why: You start two melds, and come back next turn with a full hand.

  - say: Melding your last card is better than discarding it, because you play from the foot a whole turn sooner.
    when: &wilds {rule_of_five: no, max_wilds: not 0}
    do:
      kind: play
      goal: foot-at-once
      position: {hand: 2 K 10 10 10 5, ours: [K K K K, 5 5 5 2, 6 6 6], theirs: [J J J], pile: 9 4}
      question: Meld every card, and go straight into your foot.
      hint: The fives have a wild card already. With your five added, they have room for another.

  - say: Hurry most when the end is near. Here the opponents have their canastas, and the next player is in the foot with two cards.
    when: &race {rule_of_five: no, max_wilds: not 0, canastas_to_go_out: less than 3, natural_canastas_to_go_out: less than 2, mixed_canastas_to_go_out: less than 2, wild_canastas_to_go_out: 0}
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: Jk Q Q 6, ours: [K K K K, 6 6 6], theirs: [J J J J J J J, 5 5 5 5 5 5 2], next_cards: 2, next_foot: 0, pile: 9 4}
      question: &spend Do you spend your joker on the queens?
      choices: &now
        - text: No, save it for a canasta
          why: There may be no next turn. Then the joker and your whole foot would count against you.
        - text: Yes, and add the six
          right: yes
          why: Your hand is then empty, and you can meld from the foot before they go out.

  - say: Hurry most when the end is near. Suppose that the opponents have their canastas, and the next player is in the foot with two cards.
    when: *wilds
    unless: *race
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: Jk Q Q 6, ours: [K K K K, 6 6 6], next_cards: 2, next_foot: 0, pile: 9 4}
      question: *spend
      choices: *now

  - say: Early in a deal, there is a price that is too high. Don't spoil your best hope of a natural canasta just to save a turn.
    when: {natural_canastas_to_go_out: more than 0, max_wilds: not 0}
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: 2 9 4, ours: [K K K K K K], theirs: [J J J], pile: 10 5}
      question: Nobody is near going out. Do you put the two on the kings, to shorten your hand?
      choices:
        - text: Yes, every card counts
          why: The nine and the four would still keep you from your foot, and you would have only a mixed canasta to show for it.
        - text: No, keep it
          right: yes
          why: One more king makes the natural canasta that you need. The two will find another home.

  - say: Think twice about the pile when you are nearly there. Its cards join your hand, and must all be played before the foot.
    when: {pile_cards_taken: [none, more than 4], smallest_pile: less than 8}
    do:
      kind: judgement
      advice_from: *ours
      cards: A Q 10 7 5 4 9
      question: You hold just two nines. These cards are in the pile, with the nine on top. None fits your melds. Which do you choose?
      choices:
        - text: The pile
          why: You would lay three nines, and then have a handful of odd cards between you and your foot.
        - text: The stock
          right: yes
          why: A short hand is only a good draw or two from being empty.

  - say: At your table, nobody goes out until every partner has played from the foot. So a slow hand holds up the whole side.
    when: {waits_for_partner: yes}
    do:
      kind: judgement
      advice_from: *ours
      question: Your side has its canastas. Your partner is in the foot with two cards, and you are still in your hand. What comes first?
      choices:
        - text: Building another canasta
          why: It would be nice, but your partner is stuck until you move.
        - text: Emptying my hand
          right: yes
          why: Once you have played from your foot, your partner is free to go out.
recap:
  - It usually pays to reach your foot early, and by melding your last card if you can.
  - Hurry most when an opponent is near going out.
  - text: While there is time, don't spoil a natural canasta to get there.
    when: {natural_canastas_to_go_out: more than 0}
  - text: Your partner can't go out until you have played from your foot.
    when: {waits_for_partner: yes}
can:
  - judge what it is worth spending to reach your foot
