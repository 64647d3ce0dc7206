format: 1
id: bolivia
title: Rules from Bolivia
summary: What your table takes from Samba's bolder cousin.
chapter: Sequences and sambas
order: 320
cards: 2♦ 2♠ Joker
themes: [sequences, wild-melds]
when: [{sambas_to_go_out: more than 0}, {held_black_three_penalty: more than 5, black_threes_laid_out: no}]
unless: {has_foot: yes}
steps:
  - say: The game of Bolivia is named after its grandest meld. A bolivia is a canasta of seven wild cards, and at your table it earns {wild_canasta_bonus}.
    when: {wild_melds: allowed}
    do:
      kind: play
      goal: wild-canasta
      position: {hand: Jk 2 2 Kh Kd 9s 6c 4h, ours: [Jk 2 2 2, 8 8 8], pile: Qc}
      question: Make a bolivia.

  - say: To go out, your side needs {to_go_out}. Canastas of one rank are not enough, however fine.
    when: {sambas_to_go_out: more than 0}
    do:
      kind: play
      goal: try
      position: {hand: 9s 9h 9d 5c, ours: [K K K K K K K, 6 6 6 6 6 6 6], pile: Jd 4s}
      play: {lay: [9s 9h 9d], discard: 5c}
      expect: cannot-go-out
      question: Lay the nines, discard the five, and tap “Check”.
    after: So get a sequence started early. You can't go out without finishing one.

  - say: A bolivia counts as a canasta. But can it stand in for a samba?
    when: {sambas_to_go_out: more than 0, wild_melds: allowed}
    do:
      kind: legal
      position: {hand: 8s 8h 8c 4d, ours: [Jk Jk 2 2 2 2 2, Q Q Q Q Q Q Q], pile: 10s 5h}
      play: {lay: [8s 8h 8c], discard: 4d}
      expect: cannot-go-out
      question: May you lay the eights and go out?
    after: It can't. Only seven in sequence will do.

  - say: The samba may be finished in the very turn that you go out.
    when: {sambas_to_go_out: 1, canastas_to_go_out: less than 3}
    do:
      kind: play
      goal: go-out
      position: {hand: Qh Jh 5s 5d 5c 4s, ours: [K K K K K K K, 6h 7h 8h 9h 10h], pile: 9c}
      hint: Finish the hearts, lay the fives, and discard what is left.
    after: Going out earns {going_out_bonus}.

  - say: A black three is a handy discard, since it keeps the next player off the pile. But don't save it too long. Each one left in your hand when the deal ends costs {held_black_three_penalty}.
    when: &dear {held_black_three_penalty: more than 5, black_threes_laid_out: no}
    do:
      kind: question
      cards: 3s 3c
      question: The deal ends while you hold these. What do they cost?
      choices:
        - text: 5 each
          why: That is their value in most games, but not in yours.
        - text: "{held_black_three_penalty} for the two"
          why: The penalty is for each one.
        - text: "{held_black_three_penalty} each"
          right: yes
          why: So let them go when the end is near.
recap:
  - text: Seven wild cards are a bolivia, worth {wild_canasta_bonus}.
    when: {wild_melds: allowed}
  - To go out, your side needs {to_go_out}.
  - text: A black three left in your hand costs {held_black_three_penalty}.
    when: *dear
can:
  - text: make a bolivia
    when: {wild_melds: allowed}
  - text: go out with the samba that your side needs
    when: {sambas_to_go_out: more than 0}
  - text: let a black three go before it costs you
    when: *dear
