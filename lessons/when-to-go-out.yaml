format: 1
id: when-to-go-out
title: When to go out
summary: End the deal when more time would help them more than you.
chapter: Playing well
order: 560
cards: 8♣ 8♦ 2♠
themes: [going-out, tactics]
steps:
  - say: Going out earns only {going_out_bonus}. Its real power is that it stops the deal. So ask yourself who would gain more if play went on.
    show:
      - {cards: K K K K K K, caption: their kings}
      - {cards: 9 9 9 9 9 9, caption: their nines}
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      question: They have these melds, and have just taken a big pile. You can go out. Do you?
      choices:
        - text: Yes, before they get going
          right: yes
          why: They are about to make canastas. Stop now, and their full hands count against them.
        - text: No, try for another canasta
          why: They have far more cards to build with, so every extra turn favours them.

  - say:
      - Here is such a moment.
      - text: You have asked, and your partner has said yes.
        when: {has_partner: yes}
    unless: [{sambas_to_go_out: more than 0}, {canastas_to_go_out: more than 2}]
    when: {usual_going_out: yes}
    do:
      kind: play
      goal: go-out
      position: {hand: Q Q 8 8 8 4, ours: [J J J J J J J, Q Q Q Q Q, 5 5 5], theirs: [K K K K K K, 9 9 9 9 9 9], pile: "6"}

  - say: Here is such a moment, and nobody on your side objects.
    when: {sambas_to_go_out: 1, canastas_to_go_out: less than 3, usual_going_out: yes}
    do:
      kind: play
      goal: go-out
      position: {hand: Qh Qs 8s 8d 8c 4d, ours: [4h 5h 6h 7h 8h 9h 10h, Q Q Q Q Q], theirs: [K K K K K K, 9 9 9 9 9 9], pile: 6s}

  - say: Look at the feet, too. One that has never been picked up counts against its side, every card of it.
    place: 7
    when: {has_foot: yes}
    do:
      kind: judgement
      advice_from: our own reasoning (model-labelled)
      question: You can go out. The next player has one card left, and a foot still face down. Do you go?
      choices:
        - text: Yes, catch that foot
          right: yes
          why: One more turn, and they may be melding those cards instead of paying for them.
        - text: No, there is plenty of time
          why: They are a turn from a fresh hand, and your best moment would be gone.

  - say: The same test can tell you to wait.
    show:
      - {cards: Q Q Q Q Q Q, caption: your queens}
      - {cards: 8 8 8 8 8, caption: your eights}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      question: You could go out, but you also have these melds growing. The opponents have not even opened. What now?
      choices:
        - text: Go out while you can
          why: It is safe, but it throws away two likely canastas.
        - text: Play on, and keep watch
          right: yes
          why: You gain more from each turn than they do. Think again as soon as they get going.

  - say: Your partner's cards count against you when the deal ends, and you can't see them. That is what “May I go out?” is for.
    when: {has_partner: yes}
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      question: You ask. Your partner, who holds a lot of cards, says no. What do you make of it?
      choices:
        - text: Partner has a reason
          right: yes
          why: Trust your partner. Give them a turn to lay what they have been holding.
        - text: Partner is being timid
          why: You can't see that hand. It may be one turn from a canasta.
        - text: Partner has misread the table
          why: Assume the best. A partnership does badly when each second-guesses the other.

  - say: Near the end of the game, add up roughly what the deal will bring before you finish it.
    when: {deals: none}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      question: Going out now would leave you 100 short of {target}. Another canasta is close, and the opponents are no threat. What do you do?
      choices:
        - text: Play on for the canasta
          right: yes
          why: It should win the game in this deal.
        - text: Go out, and win next deal
          why: You would need another opening, on a high score and with a hand that may be poor.

  - say: Last, a piece of cheek. Both sides have their canastas, everyone is down to a card or two, and the pile is thick. You might throw a card that the next player wants, hoping that they take the pile and are caught with it when your side goes out.
    when: {natural_pair_always: no, usual_pile: yes}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      question: What must you be sure of first?
      choices:
        - text: That the pile holds plenty of pairs
          why: Pairs help them. You want it full of unmatched cards.
        - text: That they have no red threes
          why: Their threes score the same whatever you throw.
        - text: That the pile won't give them a canasta
          right: yes
          why: One canasta would be worth more than all that you hope to catch them with.
recap:
  - Play for going out when a longer deal would help the opponents more.
  - While they are struggling, it can pay to play on for more canastas.
  - text: Ask your partner, and trust the answer.
    when: {has_partner: yes}
  - text: Close to {target}, try to cross the line in this deal.
    when: {deals: none}
  - text: Feed an opponent a big pile only if you are sure that it holds no canasta.
    when: {natural_pair_always: no, usual_pile: yes}
can:
  - judge whether to end the deal or play on
