format: 1
id: finish-first
title: Finish before you go out
summary: Three kinds of meld can keep your side in the deal.
chapter: Special rules at your table
order: 255
cards: 7♠ 7♥ 7♦ 7♣
themes: [going-out, sevens-and-aces]
when: {unfinished_melds_bar_going_out: yes, canastas_to_go_out: less than 3, natural_canastas_to_go_out: less than 3, sambas_to_go_out: 0, usual_going_out: yes}
steps:
  - say: Sevens, natural aces and a wild meld must each reach seven cards before your side goes out. You may finish them in that very turn.
    teaches: unfinished-meld
    do:
      kind: play
      goal: go-out
      position: {hand: 9 9 9 7 7 4, ours: [K K K K K K K, J J J J J J J, 7 7 7 7 7], pile: "5"}
      hint: Your two sevens finish the meld.

  - say: Aces with a wild card among them are an ordinary meld.
    when: {max_wilds: not 0}
    do:
      kind: legal
      position: {hand: 8 8 8 5, ours: [K K K K K K K, J J J J J J J, A A A Jk], pile: "4"}
      play: {lay: [8 8 8], discard: "5"}
      expect: legal
      question: May you lay the eights and go out, leaving these aces short?

  - say: A meld that you start on your way out counts just the same.
    do:
      kind: legal
      position: {hand: A A A 5, ours: [K K K K K K K, J J J J J J J], pile: "4"}
      play: {lay: [A A A], discard: "5"}
      expect: unfinished-meld
      question: May you lay the aces and discard the five?
    after: It is the same with three sevens, or three wild cards laid by themselves.

  - say: The wild meld is the easiest to overlook, since it has no rank to remind you.
    when: {wild_melds: allowed}
    do:
      kind: legal
      position: {hand: 8 8 8 5, ours: [K K K K K K K, J J J J J J J, Jk Jk 2 2 2 2], pile: "4"}
      play: {lay: [8 8 8], discard: "5"}
      expect: unfinished-meld
      question: May you lay the eights and discard the five?

  - say: Here is the worst case. You started natural aces, and the opponents have finished a canasta of them first.
    when: {dead_ranks: yes, max_wilds: [more than 1, none]}
    do:
      kind: question
      position: {hand: 8 8 8 5, ours: [K K K K K K K, J J J J J J J, A A A], theirs: [A A A A A 2 Jk], pile: "4"}
      question: Can your side go out in this deal?
      choices:
        - {text: "Yes, dead aces don't count", why: "They are still natural aces, and still unfinished."}
        - {text: "No, not at all", right: yes, why: "Aces are dead, so yours can never be finished. Think hard before you start them."}
recap:
  - You can't go out with unfinished sevens, natural aces or a wild meld.
  - You may finish them in the turn that you go out, but any that you start then must be finished too.
  - text: Mixed aces may be left short.
    when: {max_wilds: not 0}
can:
  - spot the meld that is keeping you from going out
