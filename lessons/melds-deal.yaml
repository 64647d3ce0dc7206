format: 1
id: melds-deal
title: Build a canasta
summary: A short deal. This time you find the moves.
chapter: Making melds
order: 50
core: yes
cards: Js Jh Jd Jc Js Jh 2c
steps:
  - deal:
      played: open
      aims: [meld, canasta]
      ranks: J 10 6 4
      says:
        start: You join this deal with some cards already on the table. Your aim is a canasta. How does a turn begin?
        draw: Back to you. A canasta needs seven cards, so keep counting.
        meld: Is there a new meld in your hand? Lay it, and then discard something that you can spare.
        add: One of your cards fits a meld on the table. Add it, then discard.
        discard: Discard a card that matches nothing, and keep any wild card.
        partner-adds:
          text: Your partner has added to a meld. How many more cards does it need?
          when: {has_partner: yes}
        canasta: You hold what one meld needs to reach seven. Finish it, then discard.
        canasta-wild: One meld is nearly there, and you hold a wild card that can fill the gap. Finish it, then discard.
        done: Seven cards. You built that canasta yourself!
can:
  - spot a meld in your hand
  - finish a canasta in the middle of a real deal
