format: 1
id: whole-deal
title: A whole deal with the coach
summary: Shuffled cards, gentle opponents, and help whenever you want it.
chapter: A whole deal
order: 150
core: yes
cards: As Ah Ad Jk 9c 9d 4s
steps:
  - say: >
      This time the cards are properly shuffled, and anything can happen. Take as long as you like.
      If you are unsure, “Suggest a play” will help. The coach speaks up before a clear mistake, and you
      can undo any move. If you stop half way, the deal will wait for you.
  - deal:
      says:
        score:
          - text: Win or lose, you have played a real deal of Canasta.
            when: {has_foot: no}
          - text: Win or lose, you have played a real deal of Hand and Foot.
            when: {has_foot: yes}
          - You are ready to sit down at a table.
can:
  - play a deal from the first card to the last
  - take your seat at a real table
