format: 1
id: table-customs
title: Customs of the table
summary: How to look, and sound, as if you have played for years.
chapter: At the table
order: 310
themes: at-the-table
steps:
  - say: Canasta is Spanish for basket. The game began in Uruguay, grew up in Argentina, and swept the United States from 1949. It has a large family, including Samba, Bolivia, and Canadian, Brazilian, Joker and Oklahoma Canasta. On its travels it picked up several names for most things.
    show:
      - {cards: 8h 8d 8s 8c 8h 8d 8s, caption: "natural, pure, clean or red"}
      - {cards: Js Jc Jh Jd Js Jc 2c, caption: "mixed, dirty or black"}
    do:
      kind: question
      question: Someone says, “That deuce has made it dirty.” What has happened?
      choices:
        - text: A three has been discarded
          why: A three is a trey. A deuce is a two.
        - text: A two has gone into a natural meld
          right: yes
          why: A deuce is a two, and a three is a trey.
        - text: Somebody has broken a rule
          why: Dirty is no insult. It just means mixed.
    after: The pile is also the pack or the tray, and a frozen pile is stopped. To open is to go down, or to make the initial meld. In the 1950 laws, a side with 3,000 or more is vulnerable.

  - say: To choose partners, spread the cards face down and draw one each. The highest cards play together against the lowest. Aces are high and twos are low, and a joker doesn't count, so draw again.
    when: {players: 4}
    do: {kind: pick, cards: 9c As 2h Qd, answer: As Qd, question: Four players draw these cards. Tap the two who will be partners.}
    after: &dealer The same draw settles the first deal. By the older rulebooks the highest card plays first, so the player on their right deals. At Modern American tables the highest card deals.

  - say:
      - Before a game, spread the cards face down and draw one each. Aces are high and twos are low, and a joker doesn't count, so draw again.
      - text: The higher cards play together against the lower.
        when: {has_partner: yes, sides: 2}
    unless: {players: 4}
    do: {kind: pick, cards: Kc 2h As, answer: As, question: Tap the card that would win the draw.}
    after: *dealer

  - say: All of a side's melds and threes lie together, in front of the partner who melded first. Another partner keeps the score, and checks the opponents' count at the end of the deal.
    when: {has_partner: yes}
    do:
      kind: question
      question: Your partner opened. Now you have a new meld to lay. Where does it go?
      choices:
        - text: In front of you
          why: With melds in two places, somebody is sure to overlook one.
        - text: In the middle, by the stock
          why: That space is for the stock and the pile.
        - text: With your partner's melds
          right: yes
          why: One glance then shows everything that your side has.

  - say: A finished canasta is squared up into a neat stack. A red card goes on top if it is natural, and a black card if it is mixed.
    do:
      kind: pick
      cards: Qh Qd Qh Qs Qd Jk 2d
      answer: Qs
      question: You are squaring up this canasta. Tap the card that goes on top.
    after: It is mixed, so it shows black. Anyone can now read its bonus from across the table.

  - say:
      - The pile is kept squared too, so that only its top card shows.
      - text: The exception is a wild card that freezes it. That lies crosswise, and sticks out as a reminder.
        unless: {wild_discard_barred: yes}
    do:
      kind: question
      question: You can't remember whether a king was thrown earlier. May you look through the pile?
      choices:
        - text: "No"
          right: yes
          why: Remembering what has gone is part of the game.
        - text: Yes, on your own turn
          why: Even then, only the top card may be seen.
        - text: Yes, if you put it back in order
          why: The buried cards stay hidden until someone takes the pile.

  - say:
      - Tables differ over talk. The 1950 laws let you count the stock, ask how many cards someone holds, and announce your own last card. The British club guide allows no question but “May I go out?”
      - text: At your table, you also announce a hand of three cards.
        when: {announce_three_cards: yes}
    do:
      kind: question
      question: Which of these would be out of place at any table?
      choices:
        - text: “How many cards have you?”
          why: The 1950 laws allow it on your turn, though some clubs don't.
        - text: “Are you saving kings?”
          right: yes
          why: Never discuss what anyone holds, or what they should play.
        - text: “I have one card left.”
          why: The 1950 laws allow you to say so.

  - say: Here is the quick way to count. For the cards left in your hand, put aside melded cards of the same value, since they cancel out. Stack the rest in hundreds, and add the bonuses last.
    show:
      - {cards: K 9 5, caption: left in your hand}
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

  - say: After a game, the 1950 laws settle up in hundreds. Round each total to the nearest hundred, with 50 going up, and the winners take the difference.
    when: {settlement: yes}
    do:
      kind: question
      question: One side has 5,030 and the other 3,050. How many hundreds is the win worth?
      choices:
        - text: "19"
          right: yes
          why: 5,030 rounds down to 50 hundreds, and 3,050 rounds up to 31.
        - text: "20"
          why: Round first, and then subtract. 3,050 goes up to 3,100.
        - text: "50"
          why: It is the difference that counts, not the winning total.
recap:
  - text: One partner keeps the melds, and another keeps the score.
    when: {has_partner: yes}
  - Red on top means a natural canasta, and black a mixed one.
  - Only the top discard may be seen, and nobody discusses their cards.
  - To count, cancel equal cards and stack the rest in hundreds.
