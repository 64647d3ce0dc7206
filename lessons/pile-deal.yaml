format: 1
id: pile-deal
title: Open, and win the pile
summary: A short deal, with a surprise or two.
chapter: Opening and the pile
order: 100
core: yes
cards: Qs Qh Qd
steps:
  - deal:
      aims: [open, take-pile]
      twists: [three, freeze]
      ranks: 8 5 Q 4
      says:
        start: A fresh deal. You have two jobs. Open with {minimum} points, and later take the pile. Draw when you are ready.
        draw: Draw this time, and keep watching the pile.
        three:
          - text: You drew a red three, so it went on the table and you drew again. Now find {minimum} points, open, and discard.
            when: {red_threes_laid_out: yes}
          - text: You drew a red three, which can only cost you points. Find {minimum} points and open. Then discard the three.
            when: {red_threes_laid_out: no}
        held-three:
          text: A three! You could keep it for one very rare hand, but nearly always you lay it out and draw again.
          when: {special_hands: yes}
        open: You have the {minimum} points to open. Lay them down, then discard.
        add: You could add to a meld, but hold on to your pairs. Then discard.
        discard: Discard an odd card. Keep your pairs, since a pair can win you the pile.
        talon: Those extra cards are your reward for opening. Now watch what the others throw.
        watch: Keep an eye on the pile as it grows.
        frozen:
          text: A wild card on the pile! Now it is frozen, and only a natural pair will take it.
          when: {wild_discard_barred: no, natural_pair_always: no, pile_freezes: yes}
        take-pile: Look at the top card, and then at your hand. Is this your chance?
        take-frozen: There is a wild card in the pile, so you need a natural pair. Look at the top card. Have you got one?
        done:
          - The pile is yours, and look how your hand has grown. More cards mean more melds.
          - text: If you picked up a three as well, throw it when you can.
            when: {red_threes_laid_out: no}
can:
  - count up an opening by yourself
  - see when the pile is yours for the taking
