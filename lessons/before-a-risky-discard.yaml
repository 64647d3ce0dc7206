format: 1
id: before-a-risky-discard
title: Meld before a risky discard
summary: When your throw could end the deal, get your points down first.
chapter: Playing well
order: 535
cards: K♣ K♥ K♦ 9♠
themes: [discards, tactics]
when: {canastas_to_go_out: less than 3, sambas_to_go_out: less than 2, usual_going_out: yes}
steps:
  - say:
      - Holding melds back keeps your hand strong, until the end is near. Here the next player has two cards, and that side has all it needs to go out.
      - text: Both of your spare cards fit their melds.
        when: {natural_pair_always: no}
      - text: One good draw, or a discard that matches a pair, could end the deal.
        when: {natural_pair_always: yes}
    when: &sets {sambas_to_go_out: 0}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: &cornered {hand: Ks Kh Kd Qs Qh Qc 9d 8c, ours: [J J J J J J J], theirs: [6 6 6 6 6 6 6, 5 5 5 5 5 5 5, 9 9 9, 8 8 8], pile: "4", next_cards: 2}
      question: &what What do you do with your kings and queens?
      choices: &ways
        - text: Keep them, in the hope of the pile
          why: You may never have another turn, and then all six count against you.
        - text: Lay them, and then discard
          right: yes
          why: Whatever your discard leads to, those 60 points are safe on the table.
        - text: Break them up for a safer discard
          why: The next player may go out from the stock anyway, and catch you with the rest.

  - say: Holding melds back keeps your hand strong, until the end is near. Here the next player has two cards, and that side has all it needs to go out. Both of your spare cards match their melds.
    unless: *sets
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: &cornered-by-samba {hand: Ks Kh Kd Qs Qh Qc 9d 8c, ours: [J J J J J J J], theirs: [4h 5h 6h 7h 8h 9h 10h, 5 5 5 5 5 5 5, 9 9 9, 8 8 8], pile: 4s, next_cards: 2}
      question: *what
      choices: *ways

  - say: &now A card on the table counts for you, and the same card in your hand counts against you. So each one that you lay is worth double.
    when: *sets
    do:
      kind: turn
      goal: most-points
      position: *cornered
      question: &lay Lay all that you can, and then discard.
    after: &swing If they go out now, you are 120 better off than if you had held on.

  - say: *now
    unless: *sets
    do:
      kind: turn
      goal: most-points
      position: *cornered-by-samba
      question: *lay
    after: *swing

  - say: At your table, look twice before you lay everything. Natural aces left unfinished cost {unfinished_aces_or_sevens_penalty}, and three aces in your hand cost {held_aces_or_sevens_penalty}.
    when: {unfinished_aces_or_sevens_penalty: more than 100, held_aces_or_sevens_penalty: more than 0, sambas_to_go_out: 0}
    do:
      kind: judgement
      advice_from: our own reckoning of what each play would cost
      position: {hand: A A A K K K 9, ours: [J J J J J J J], theirs: [6 6 6 6 6 6 6, 5 5 5 5 5 5 5, 8 8 8], pile: 4 10, next_cards: 2}
      question: They are about to go out. How do you end your turn?
      choices:
        - text: Lay both melds, and discard the nine
          why: You would have no time to finish the aces.
        - text: Lay the kings, and discard the nine
          why: That leaves you holding three aces.
        - text: Lay the kings, and discard an ace
          right: yes
          why: Two aces in your hand cost only their values.

  - say: A risky discard is not always a reason to empty your hand. Ask first whether it could end the deal.
    do:
      kind: judgement
      advice_from: a British club's notes for beginners, on keeping cards to play with
      position: {hand: Ks Kh Kd Qs Qh Qc 9d 8c, ours: [J J J J], theirs: [9 9 9, 8 8 8], pile: 4s, next_cards: 9}
      question: This time nobody has a canasta, and the next player holds nine cards. Do you lay both melds?
      choices:
        - text: Yes, to be safe
          why: You would be down to one card, with most of the deal still to play.
        - text: No, there is no hurry
          right: yes
          why: Nobody is near going out, and you need cards to play with.
recap:
  - Before a risky discard, ask whether the next player could go out.
  - If so, lay your melds first. Each card then counts for you, not against you.
  - text: But don't start sevens or natural aces that you can't finish.
    when: {unfinished_aces_or_sevens_penalty: more than 100}
  - While the end is far off, keep cards to play with.
can:
  - see the end of a deal coming, and get your points down in time
