format: 1
id: table-customs
title: Customs of the table
summary: How to look, and sound, as if you have played for years.
chapter: At the table
order: 610
cards: Q♦ Q♣
themes: at-the-table
steps:
  - say: To choose partners, spread the cards face down and draw one each. The highest cards play together against the lowest. Aces are high and twos are low, and a joker doesn't count, so draw again.
    when: {players: 4}
    do: {kind: pick, cards: 9c As 2h Qd, answer: As Qd, question: Four players draw these cards. Tap the two who will be partners.}
    after: &dealer
      - text: The same draw settles the first deal. The highest card plays first, so the player on their right deals.
        when: {black_threes_laid_out: no}
      - text: The same draw settles the first deal. Whoever drew the highest card deals.
        when: {black_threes_laid_out: yes}

  - say:
      - Before a game, spread the cards face down and draw one each. Aces are high and twos are low, and a joker doesn't count, so draw again.
      - text: The higher cards play together against the lower.
        when: {has_partner: yes, sides: 2}
    unless: {players: 4}
    do: {kind: pick, cards: Kc 2h As, answer: As, question: Tap the card that would win the draw.}
    after: *dealer

  - say: Two players may draw the same rank. Unless your table has a way of its own, let the suits settle it. Spades are highest, then hearts, then diamonds, and clubs are lowest.
    place: 7
    source: The 1950 laws
    show:
      - {cards: Ks Kh Kd Kc, caption: from highest to lowest}
    do:
      kind: pick
      cards: Jd 6s Jh
      answer: Jh
      question: Tap the card that wins this draw.
      hint: Rank comes first. Look at the suits only to part the two jacks.
    after: If two of you draw the very same card, suit and all, the simplest thing is to draw again.

  - say:
      - text: All of a side's melds and threes lie together, in front of the partner who melded first.
        when: {red_threes_laid_out: yes}
      - text: All of a side's melds lie together, in front of the partner who melded first.
        when: {red_threes_laid_out: no}
      - Another partner keeps the score, and checks the opponents' count at the end of the deal.
    when: {has_partner: yes}
    do:
      kind: question
      question: Your partner opened. Now you have a new meld to lay. Where does it go?
      choices:
        - text: In front of you, by your hand
          why: With melds in two places, somebody is sure to overlook one.
        - text: In the middle, by the stock
          why: That space is for the stock and the pile.
        - text: With your partner's melds
          right: yes
          why: One glance then shows everything that your side has.

  - say: A finished canasta is squared up into a neat stack. The colour of its top card tells everyone which kind it is.
    do:
      kind: pick
      cards: Qh Qd Qh Qs Qd Jk 2d
      answer: Qs
      question: You are squaring up this canasta. Tap the card that goes on top.
      hint: A red card marks a natural canasta, and a black card a mixed one.
    after: It is mixed, so it shows black. Anyone can now read its bonus from across the table.

  - say:
      - The pile is kept squared too, so that only its top card shows.
      - text: The exception is a wild card that freezes it. That lies crosswise, and sticks out as a reminder.
        unless: [{wild_discard_barred: yes}, {pile_freezes: no}]
    do:
      kind: question
      question: You can't remember whether a king was thrown earlier. May you look through the pile?
      choices:
        - text: No, not at any time
          right: yes
          why: Remembering what has gone is part of the game.
        - text: Yes, on your own turn
          why: Even then, only the top card may be seen.
        - text: Yes, if you put it back in order
          why: The buried cards stay hidden until someone takes the pile.

  - say: When you take the pile, let everyone see that you may. Once its cards are mixed with yours, nobody can tell what you held.
    place: 8
    when: [{black_threes_laid_out: yes, point_penalties: no}, {has_foot: yes, point_penalties: no}]
    do:
      kind: question
      cards: 9s 9h
      question: A nine has been thrown, and these will take the pile. What do you do first?
      choices:
        - {text: Pick up the pile, why: "Then nobody could be sure that you had the pair."}
        - {text: Lay my pair face up, right: yes, why: "Add the top card to it, and only then gather up the rest."}

  - say:
      - Tables differ over talk. Some let you count the stock, ask how many cards someone holds, and announce your own last card.
      - text: Others allow no question but “May I go out?”
        when: {has_partner: yes}
      - text: Others allow no questions at all.
        when: {has_partner: no}
      - text: At your table, you also announce a hand of three cards or fewer.
        when: {announce_three_cards: yes}
    source: The 1950 laws, and a British club's notes for beginners
    do:
      kind: question
      question: Which of these would be out of place at any table?
      choices:
        - text: "“How many cards have you?”"
          why: Many tables allow it on your turn, though some don't.
        - text: "“Are you saving kings?”"
          right: yes
          why: Never discuss what anyone holds, or what they should play.
        - text: "“I have one card left.”"
          id: I have one card left.
          why: Many tables let you say so.

  - say:
      - text: Here is the quick way to count.
        when: {melds_minus_without_canasta: no}
      - text: Here is the quick way to count, for a side that has a canasta.
        when: {melds_minus_without_canasta: yes}
      - Match each card left in your hand with a melded card of the same value, and put both aside, since they cancel out. Stack the rest in hundreds, and add the bonuses last.
    show:
      - {cards: K 9 5, caption: left in your hand, when: {eight_value: 10}}
      - {cards: K 10 5, caption: left in your hand, when: {eight_value: 5}}
      - {cards: Q Q 4, caption: melded cards that cancel them}
    do:
      kind: question
      cards: Jk A A Q 10 10 10 10 10 10 10 2 4 4
      question: These melded cards remain. Find a hundred, and then count the rest. What do they come to?
      choices:
        - text: "180"
          why: Have you counted the two? It is worth 20.
        - text: "200"
          right: yes
          why: The joker, the aces and the queen make one hundred. The tens, the two and the fours make another.
        - text: "210"
          why: The fours are only 5 each.
    after:
      - text: With no canasta, nothing cancels. Your melded cards and your hand both count against you, so add them together.
        when: {melds_minus_without_canasta: yes}
      - text: Keep any black three from your hand apart, since it costs {held_black_three_penalty}.
        when: {held_black_three_penalty: not 5}
      - text: Count an unplayed foot with your hand. Keep any red three apart, since it costs {held_red_three_penalty}.
        when: {has_foot: yes}
recap:
  - Draw cards to settle who deals. Aces are high, and the suits can break a tie.
  - text: One partner keeps the melds, and another keeps the score.
    when: {has_partner: yes}
  - Red on top means a natural canasta, and black a mixed one.
  - Only the top discard may be seen, and nobody discusses their cards.
  - text: To count, cancel equal cards and stack the rest in hundreds.
    when: {melds_minus_without_canasta: no}
  - text: To count, stack the cards in hundreds. Equal cards cancel only if your side has a canasta.
    when: {melds_minus_without_canasta: yes}
can:
  - draw for the first deal, and settle a tie
  - square up a canasta
  - count your cards the quick way
