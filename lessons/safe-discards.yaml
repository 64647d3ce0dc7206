format: 1
id: safe-discards
title: Safe discards
summary: How to end your turn without giving the pile away.
chapter: Playing well
order: 520
cards: 4♦ 9♣ K♥
themes: discards
when: {has_foot: no, several_sets: no}
steps:
  - say: Every discard is an offer to the next player, and a safe discard is one that they are unlikely to take. So begin by looking at their melds.
    introduces: Safe discard
    when: {natural_pair_always: no}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: K J 10 8 6 5, ours: [Q Q Q Q], theirs: [8 8 8 8, 9 9 9], pile: 4 J 6 K 4}
      question: Which card do you take most care not to throw?
      choices:
        - text: The eight
          right: yes
          why: They can put it straight on their meld, and take the whole pile.
        - text: The king
          why: It is worth no more than the eight, and they have not melded kings.
        - text: The five
          why: Nothing on the table suggests that they want fives.

  - say: A safe discard is one that the next player is unlikely to take. At your table they need a natural pair in the hand, whatever they have melded. So the more of a rank you can see, the safer it is.
    introduces: Safe discard
    place: 9
    when: {natural_pair_always: yes}
    do:
      kind: discard
      position: {hand: K J 10 8 6 5, ours: [Q Q Q Q], theirs: [8 8 8 8, 9 9 9], pile: 4 7 A 4}
      expect: "8"
    after: It is the least likely to be taken, but it has a price. If they do hold two eights, they make a canasta as well.

  - say: A few throws carry no risk at all. They are most precious when the pile is big, as it is here.
    when: {black_threes_laid_out: no}
    do:
      kind: discard
      position: {hand: K J 10 6 5 3s, ours: [Q Q Q], theirs: [9 9 9, 8 8 8], pile: 4 A 7 4 K 7 A 6}
      expect: B3
    after: Nobody can take the pile with a black three on top.

  - say:
      - A rank in which the opponents have finished a canasta makes a good throw.
      - text: At your table they would need a natural pair to take it, and few cards of that rank are left.
        when: {closed_canastas: no, dead_ranks: no}
      - text: At your table they can't add to it, so they can't take your card.
        when: [{closed_canastas: yes}, {dead_ranks: yes}]
    source: A British club's notes for beginners
    when: &shut [{top_card_onto_canasta: no}, {natural_pair_always: yes}, {closed_canastas: yes}, {dead_ranks: yes}]
    do:
      kind: discard
      position: &finished {hand: K J 10 8 6 5, ours: [Q Q Q], theirs: [J J J J J J J, 8 8 8], pile: 4 9 4 A}
      expect: J

  - say: It may look safe to throw a rank in which the opponents have finished a canasta. But your rules let the top card join one.
    unless: *shut
    do:
      kind: question
      position: *finished
      question: At your table, what happens if you throw the jack?
      choices:
        - text: Nothing, as their canasta is finished
          why: That is so at some tables, but not at yours.
        - text: They can take the pile
          right: yes
          why: The jack goes on their canasta, and they need nothing from their hand.
        - text: They can take it only with a pair
          why: The pile isn't frozen, so their canasta is enough.

  - say: Remember that a meld stops at seven cards, and that taking the pile adds three to it.
    when: {closed_canastas: yes, natural_pair_always: yes}
    do:
      kind: discard
      position: {hand: K Q 10 9 6 4, ours: [J J J], theirs: [10 10 10 10 10, 6 6 6], pile: 5 8 5}
      expect: "10"
    after: Their five cards, a pair and your ten would make eight.

  - say: Here is a rare safe throw. You have just taken the pile, so your discard will be the only card in it. The next player holds just one card.
    when: {one_card_hand: [no-one-card-pile, no-one-card-pile-unless-forced], natural_pair_always: no}
    do:
      kind: question
      position: {hand: K 9 8 6 5, ours: [Q Q Q Q], theirs: [J J J J J J J, 9 9 9], next_cards: 1}
      question: Can they take your nine for their meld?
      choices:
        - text: No, not from this pile
          right: yes
          why: A one-card hand may not take a one-card pile, so this is the moment to be rid of it.
        - text: Yes, they have a meld of nines
          why: Usually they could. But a one-card hand may not take a one-card pile.

  - say: Most beginners throw their lowest cards first. Try the opposite while the pile holds only two or three cards.
    when: {top_card_counts: yes, minimum: less than 61}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: K Q Q 10 10 9 9 8 8 6 6 4, pile: "5"}
      spare: J J 5 5 6
      question: Nobody has opened, and the opponents need {minimum}. Which goes, the king or the four?
      choices:
        - text: The four
          why: Keep it for later. When the pile is big, a low card gives less help towards an opening.
        - text: The king
          right: yes
          why: If they take it, they win only a tiny pile.
    after:
      - text: Be less free with high cards when the opponents need a bigger opening, such as {minimum_at_3200}. Your card may be just the points that they lack.
        when: {minimum_steps: more than 1}

  - say: Sooner or later, every card that you hold will be one that they want. Then the aim is to limit the damage.
    when: {natural_pair_always: no}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: K K 9 5, ours: [Q Q Q Q], theirs: [K K K K, 9 9 9 9, 5 5 5], pile: 6 J}
      question: Which do you let go?
      choices:
        - text: A king
          why: That breaks up your only pair, and helps one of their longer melds.
        - text: The nine
          why: Their nines are nearer to a canasta than their fives, and worth more.
        - text: The five
          right: yes
          why: It helps their shortest, cheapest meld, and costs your hand nothing.

  - say: Sooner or later, every card that you hold will match one of their melds. They still need a pair, so count the cards of each rank that you can see.
    place: 10
    when: {natural_pair_always: yes}
    do:
      kind: discard
      position: {hand: K K K 9 5, ours: [Q Q Q Q], theirs: [K K K K, 9 9 9 9, 5 5 5], pile: 6 J}
      expect: K
    after: Their shortest meld is the most dangerous one to feed, because the most cards of its rank are still unseen.

  - say: You have watched four fours, two fives and a nine go into this pile.
    when: {natural_pair_always: yes}
    do:
      kind: discard
      position: {hand: K Q 10 8 6 4, ours: [9 9 9], theirs: [J J J], pile: 4 5 4 5 4 9 4}
      expect: "4"
recap:
  - Look at the next player's melds before every discard.
  - text: A black three is always safe.
    when: {black_threes_laid_out: no}
  - text: The rank of their finished canasta is a good throw.
    when: *shut
  - text: At your table, the rank of their finished canasta gives away a pile that isn't frozen.
    unless: *shut
  - text: It often pays to throw high cards early, and save low ones for a big pile.
    when: {top_card_counts: yes, minimum: less than 61}
  - text: When nothing is safe, throw what helps them least and costs you least.
    when: {natural_pair_always: no}
  - text: They always need a pair, so the rank that you can see most of is the least likely to be taken.
    when: {natural_pair_always: yes}
can:
  - read the next player's melds for a safe discard
  - limit the damage when nothing is safe
