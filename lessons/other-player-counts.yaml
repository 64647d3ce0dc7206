format: 1
id: other-player-counts
title: More players, or fewer
summary: What changes when a different number sit down.
chapter: At the table
order: 640
cards: J♣ Q♦ K♠
themes: at-the-table
when: [{allows_players_2: yes}, {allows_players_3: yes}, {allows_players_5: yes}, {allows_players_6: yes}]
steps:
  - say: A club evening doesn't always divide neatly into tables. Happily, the melds and the pile work in the same way however many play. Four play as two pairs, with {hand_size_for_4} cards each.
    when: {allows_players_4: yes}
    do:
      kind: question
      question: In a game for four, who plays straight after you?
      choices:
        - text: The opponent on your left
          right: yes
          why: Play goes to the left, so that is the player who can take your discard.
        - text: Your partner
          why: Partners sit opposite each other, so the two sides take turns.
        - text: The opponent on your right
          why: That player goes just before you.

  - say: Every player needs a hand and a foot, so more players need more cards. Two use {packs_for_2:pack}, three use {packs_for_3:words} and four use {packs_for_4:words}.
    place: 10
    when: {has_foot: yes, packs_for_2: 3, packs_for_3: 4, packs_for_4: 5, packs_for_6: 7}
    do:
      kind: question
      question: Six of you sit down. How many {packs_word} do you shuffle together?
      choices:
        - {text: Five, why: "That is for four players."}
        - {text: Six, why: "Nearly. Look at the pattern again."}
        - {text: Seven, right: yes, why: "It is always one more than there are players."}

  - say:
      - Two players each play for themselves, with {hand_size_for_2} cards.
      - text: They draw two cards from the stock, and discard only one.
        when: {draw_for_2: 2}
      - It takes {to_go_out_for_2} to go out.
    when: {allows_players_2: yes, canastas_to_go_out_for_2: more than 1, has_foot: no}
    do:
      kind: legal
      position: &two {players: 2, hand: 9 9 9 5, ours: [K K K K K K K, 6 6 6], theirs: [J J J J], pile: Q 4}
      play: {lay: [9 9 9], discard: "5"}
      expect: cannot-go-out
      question: In a game for two, may you lay the nines and discard the five?
    after:
      - text: The Jaques booklet also offers a shorter game for two, with 13 cards each and one canasta to go out.
        when: {packs: 2, draw_for_2: 1}

  - say:
      - Two players each play for themselves, with {hand_size_for_2} cards.
      - text: They draw two cards from the stock, and discard only one.
        when: {draw_for_2: 2}
      - It takes {to_go_out_for_2} to go out, and there is no partner to ask.
    when: {allows_players_2: yes, canastas_to_go_out_for_2: 1, sambas_to_go_out_for_2: 0, usual_going_out: yes}
    do: {kind: play, goal: go-out, position: *two}

  - say:
      - text: Three players each play alone as well, with {hand_size_for_3} cards.
        when: {has_foot: no}
      - text: Two or three players each play alone.
        when: {has_foot: yes}
      - Each has their own melds, their own score and their own opening to make.
    when: {allows_players_3: yes}
    do:
      kind: question
      question: You are about to discard, in a game for three. Who will have the chance to take that card?
      choices:
        - text: Only the next player
          right: yes
          why: So their melds are the ones to study before you throw.
        - text: Either opponent
          why: By the other opponent's turn, your card will be covered or gone.
        - text: Whoever has melded that rank
          why: Nobody may take a card out of turn.

  - say: In the game for three, you draw two cards from the stock each turn.
    when: {draw_for_3: 2, has_foot: no}
    do:
      kind: question
      question: You have drawn your two cards. How many do you discard?
      choices:
        - text: Two
          why: Then your hand would never grow, and growing is the point.
        - text: One
          right: yes
          why: So your hand gains a card each turn, which helps with the canastas.

  - say: To go out in the game for three, you need {to_go_out_for_3}. There is no partner to ask or to wait for.
    when: {allows_players_3: yes, canastas_to_go_out_for_3: less than 3, sambas_to_go_out_for_3: 0, usual_going_out: yes}
    do:
      kind: play
      goal: go-out
      position: {players: 3, hand: 10 10 8 8 8 4, ours: [5 5 5 5 5 5 5, 10 10 10 10 10], theirs: [K K K], others: [Q Q Q Q], pile: J 6}

  - say: Five play as two against three, with {hand_size_for_5} cards each. Only four are dealt in. The side of three take it in turns to sit out a deal.
    when: {allows_players_5: yes}
    do:
      kind: question
      question: You are one of the side of three. How often do you sit out?
      choices:
        - text: One deal in five
          why: The side of two play every deal, so only your side takes turns.
        - text: Only after a bad deal
          why: It goes strictly in turn.
        - text: One deal in three
          right: yes
          why: And your side keeps one score, whichever two are playing.

  - say: Six play as two teams of three, with {hand_size_for_6} cards each. The teams sit alternately, and all three partners build the same melds.
    when: {sides_for_6: 2, seats_for_6: 6}
    do:
      kind: question
      question: Who sits on either side of you?
      choices:
        - text: Your two partners
          why: Then you would be discarding to your own team.
        - text: Two opponents
          right: yes
          why: Just as in the game for four.
        - text: A partner and an opponent
          why: The teams alternate all the way round.
    after: Some tables prefer to have one of each team sit out each deal, and play as four.

  - say: Six play as two teams of three. One of each team sits out each deal in turn, and the other four get {hand_size_for_6} cards each.
    when: {seats_for_6: 4}
    do:
      kind: question
      question: How many scores are kept?
      choices:
        - text: Two
          right: yes
          why: One for each team, whoever happens to be playing.
        - text: Six
          why: Partners share a score, even while they sit out.

  - say: Six play as three pairs, with {hand_size_for_6} cards each. Partners sit opposite each other.
    when: {sides_for_6: 3}
    do:
      kind: question
      question: Who sits on either side of you?
      choices:
        - text: Two opponents who are partners
          why: Partners sit opposite each other, so your neighbours can't be a pair.
        - text: One player from each of the other pairs
          right: yes
          why: There are three sides, and three scores to keep.
        - text: Your partner and an opponent
          why: Your partner is across the table.
recap:
  - text: Two play alone, with {hand_size_for_2} cards, and need {to_go_out_for_2} to go out.
    when: {allows_players_2: yes}
  - text: Three play alone, with {hand_size_for_3} cards, and need {to_go_out_for_3}.
    when: {allows_players_3: yes}
  - text: Four play as two pairs, with {hand_size_for_4} cards.
    when: {allows_players_4: yes}
  - text: Five play two against three, and one of the three sits out.
    when: {allows_players_5: yes}
  - text: Six play as two teams of three.
    when: {sides_for_6: 2}
  - text: Six play as three pairs.
    when: {sides_for_6: 3}
can:
  - set up a game for however many turn up
