format: 1
id: adding-to-melds
title: Adding to melds
summary: Which melds are yours to build on, and why nothing comes back.
chapter: Finer points
order: 400
cards: Q♠ Q♥ Q♣ Q♦
themes: melds
steps:
  - say:
      - In one turn you may add to as many of your side's melds as you like.
      - text: It makes no difference whether you or your partner laid them.
        when: {has_partner: yes}
    do:
      kind: play
      goal: try
      position: {hand: K Q 10 9 9 6 5 4, ours: [K K K, 9 9 9], theirs: [8 8 8], pile: J}
      play: {lay: [K on K, 9 9 on 9]}
      expect: legal
      question: Tap your king, then the kings on the table. Do the same with your two nines, then tap “Check”.

  - say: The melds across the table are another matter. You never add to an opponent's meld, whether with a natural or a wild card.
    teaches: not-our-meld
    do:
      kind: question
      position: {hand: Q J 10 8 6 5 4, ours: [K K K], theirs: [8 8 8 8], pile: "9"}
      question: What can you do with your eight?
      choices:
        - {text: Add it to their eights, why: "That meld is not yours. You would only be giving them points."}
        - {text: Lay it by itself, why: "A new meld needs three cards."}
        - {text: Keep it or discard it, right: yes, why: "And think twice before discarding it, since they are collecting eights.", when: {natural_pair_always: no}}
        - {text: Keep it or discard it, right: yes, why: "With two more eights, you could start a meld of your own.", when: {natural_pair_always: yes}}

  - say:
      - You may still make a meld of your own in a rank that an opponent has started.
      - text: That chance ends when their meld reaches seven cards.
        when: {dead_ranks: yes}
    do:
      kind: legal
      position: {hand: Q J 8 8 8 6 5 4, ours: [K K K], theirs: [8 8 8], pile: "9"}
      play: {lay: [8 8 8]}
      expect: legal

  - say:
      - text: Your own side keeps just one meld of each rank. Three more jacks don't start a second meld. They join the first.
        unless: {several_sets: yes}
      - text: Your own side builds one meld of a rank at a time. These jacks are unfinished, so three more must join them.
        when: {several_sets: yes}
    rests_on: one-meld-a-rank
    do:
      kind: play
      goal: most-points
      position: {hand: Q J J J 10 6 5 4, ours: [K K K, J J J], theirs: [8 8 8], pile: "9"}
      question: Lay your three jacks where they belong.
    after: That makes one meld of six. One more card, and it is a canasta.

  - say: A card that has been melded stays where it is. It never goes back to a hand, and never moves to another meld.
    unless: {max_wilds: 0}
    do:
      kind: question
      position: {hand: Q 10 9 6 5 5 4, ours: [K K K, Q Q Jk], theirs: [8 8 8], pile: J}
      question: You have drawn a real queen. May you swap it for the joker?
      choices:
        - {text: "No, but I may add the queen", right: yes, why: "So think before you place a wild card. It is there for good."}
        - {text: "Yes, and the joker goes into my hand", why: "Some rummy games allow that, but Canasta does not."}
        - {text: "Yes, if I meld the joker at once", why: "The joker belongs to the queens until the deal is over."}

  - say: You never have to lay everything that you could. Each choice of cards is a different play.
    do:
      kind: find-all
      position: {hand: Ks Jd 8c 5s 5h 5d 4c, ours: [K K K], theirs: [8 8 8], pile: "6"}
      expect: 3
      question: Find every way to lay cards from this hand.
      hint: There is one card to add and one meld to start. You may do either, or both.
recap:
  - Add to any of your own side's melds, and never to an opponent's.
  - text: A side has one meld of each rank. More cards of that rank join it.
    when: {several_sets: no}
  - text: More cards of a rank join your side's unfinished meld, if it has one.
    when: {several_sets: yes}
  - A melded card never comes back, and never moves.
can:
  - add to several melds in one turn
  - tell which melds are yours to build on
