format: 1
id: going-out-deal
title: Finish it off
summary: The last few turns of a deal, and the score.
chapter: Ending a deal
order: 140
core: yes
cards: 6s 6h 6d 5c
steps:
  - deal:
      played: open
      aims: [canasta, go-out]
      twists: ask
      ranks: 10 K 6 5
      says:
        start: Your side has opened, and the end is in sight. See whether you can be the one to go out. Draw first.
        draw: Draw, and then see whether every card has a home.
        canasta:
          - text: Nobody goes out without a canasta.
            when: {usual_going_out: yes}
          - text: To go out, your side needs {to_go_out}.
            when: {usual_going_out: no}
          - Can you finish one? Then discard.
        foot:
          text: You can only go out from your foot. Can you get rid of every card in this hand, and reach it?
          when: {has_foot: yes}
        meld: You will need another canasta, so start its meld now. Then discard.
        add: You can bring a meld closer to seven. Add to it, then discard.
        discard: Not this turn. Throw the card that is least use to you.
        canasta-made: Good. Now work out how to get rid of the cards that you have left.
        partner-canasta:
          text: Partner has finished another. Count your side's canastas.
          when: {has_partner: yes}
        partner-foot:
          text: Partner has reached the foot. At your table, you can't go out until every partner has played from it.
          when: {has_partner: yes, waits_for_partner: yes}
        ask: You could go out now. What do you say to your partner, before you lay these cards?
        refused: Partner wants to play on. Just discard, and ask again next turn.
        go-out: The way is clear. Lay your cards, and if one is left, discard it.
        done: Out! Let's see what it was worth.
        score: Look for the bonuses first. Then see what each side lost for the cards that it never played.
can:
  - pick your moment to go out
  - read the score of a deal
