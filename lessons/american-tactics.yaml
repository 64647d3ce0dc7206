format: 1
id: american-tactics
title: Tips from American tables
summary: How to stay clear of the costly cards, and use the safe ones.
chapter: Playing well
order: 570
cards: 7♦ 7♠
themes: [sevens-and-aces, tactics]
when: [{held_aces_or_sevens_penalty: more than 0}, {unfinished_aces_or_sevens_penalty: more than 0}]
steps:
  - say: It pays to hold two sevens, but never three. Three in your hand cost {held_aces_or_sevens_penalty} if the deal ends.
    when: &held {held_aces_or_sevens_penalty: more than 0}
    do:
      kind: judgement
      advice_from: common practice at Modern American tables
      position: {hand: K J 10 10 7 7 7 5 4, ours: [Q Q Q Q], theirs: [9 9 9], pile: 8 6}
      question: You have just drawn a third seven. What do you do?
      choices:
        - text: Keep all three
          why: Somebody may go out before your next turn.
        - text: Discard one
          right: yes
          why: A pair carries no penalty, and is ready if your side ever goes for sevens.
        - text: Meld them
          why: Three sevens are a long way from a canasta.

  - say: "Aces carry the same penalty, so the same habit applies: hold two, and never three. It changes once either side has mixed aces on the table, because a natural canasta of aces is then hardly possible."
    when: *held
    unless: {max_wilds: 0}
    do:
      kind: judgement
      advice_from: common practice at Modern American tables
      position: {hand: A A K 10 8 8 6 4, ours: [A A A A Jk, J J J], theirs: [9 9 9], pile: Q 5}
      question: What about your two aces here?
      choices:
        - text: Add them to the meld
          right: yes
          why: Mixed aces are an ordinary meld, and your pair makes it a canasta.
        - text: Hold them, as usual
          why: They can't take the pile, since five cards, your pair and the top card would make eight.
          when: {closed_canastas: yes}
        - text: Hold them, as usual
          why: They might take the pile one day, but they make a canasta now.
          when: {closed_canastas: no}
        - text: Discard one
          why: It is wanted on your own side of the table.
    after:
      - text: Beside a meld of only three or four cards, a pair can be worth holding a little longer. It could still take the pile.
        when: {closed_canastas: yes}

  - say: Three sevens look like a handy meld for an opening. But once they are down, your side must finish them or pay {unfinished_aces_or_sevens_penalty}.
    when: &unfinished {unfinished_aces_or_sevens_penalty: more than 0}
    do:
      kind: judgement
      advice_from: common practice at Modern American tables
      position: {hand: Jk Jk K K Q Q 10 9 8 7 7 7, pile: J}
      spare: 5 4 J 6 A
      question: Do you put the sevens in your opening?
      choices:
        - text: Yes, they need no wild card
          why: You would need four more sevens, and the opponents will hold on to theirs.
        - text: No, even if it means waiting
          right: yes
          why: A turn or two of delay is far cheaper than the penalty.

  - say: A few turns later, you have a better way. Open, and leave the sevens out of it.
    when: *unfinished
    unless: [{minimum: more than 170}, {max_wilds: 0}]
    do:
      kind: play
      goal: try
      position: {hand: Jk Jk K K Q Q Q 10 10 8 7 7, pile: J 7 6}
      spare: 5 4 J 6 A
      play: {lay: [K K Jk, 10 10 Jk, Q Q Q]}
      expect: legal
      question: Lay the three queens by themselves. Then lay the kings with one joker, and the tens with the other.

  - say: A dead card is useless for melding, but it is a perfect discard, since nobody can take the pile with it. That matters most when the pile is big.
    when: {dead_ranks: yes}
    do:
      kind: discard
      position: {hand: K J 9 8 6 5, ours: [8 8 8 8 8 8 8, Q Q Q], theirs: [10 10 10 10], pile: 4 K 6 J 4 A 9 5 A}
      expect: "8"
    after:
      - text: Just remember that it can't go into an empty tray.
        when: {empty_pile_guarded: yes}

  - say: You may not talk about your cards, but a discard can speak for you. At some tables, throwing a seven tells your partner that you are keeping two more. It is only a custom, so agree on it before you play.
    when: {held_aces_or_sevens_penalty: more than 0, pure_sevens: yes, has_partner: yes, packs: 2, unfinished_melds_bar_going_out: no}
    introduces: Signal
    source: A custom of some Modern American tables
    do:
      kind: question
      cards: Kd 9s 7h 7c 5d
      question: Your partner gives that signal, and this is your hand. Can the opponents make a canasta of sevens?
      choices:
        - text: Not while we keep ours
          right: yes
          why: They need seven of the eight, so any two that your side holds will stop them.
        - text: Yes, with a wild card
          why: Sevens never take a wild card.
        - text: Yes, if they take the pile
          why: The pile can't help them while your side holds four of the eight.
recap:
  - text: The usual advice is to hold two sevens, and never three.
    when: *held
  - text: Hold two aces as well, unless either side has mixed aces down.
    when: *held
  - text: Don't open with sevens.
    when: *unfinished
  - text: Nobody can take the pile with a dead card.
    when: {dead_ranks: yes}
can:
  - keep your sevens and aces out of trouble
  - text: save a dead card for a big pile
    when: {dead_ranks: yes}
