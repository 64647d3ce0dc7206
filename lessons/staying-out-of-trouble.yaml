format: 1
id: staying-out-of-trouble
title: Staying out of trouble
summary: A few good habits, and what a slip can cost.
chapter: At the table
order: 620
cards: 3♥ 2♠
themes: at-the-table
steps:
  - say: Show your right to the pile before you pick it up. If you scoop it into your hand first and a doubt arises, the 1950 laws let the opponents make you put it back and draw from the stock. They even decide which cards were in it.
    do:
      kind: question
      question: You want the pile, and hold a pair to match its top card. What do you do first?
      choices:
        - text: Lay your pair face up
          right: yes
          why: Add the top card to it, and only then gather up the rest.
        - text: Pick up the pile
          why: Once the cards are mixed with yours, nobody can tell what you held.
        - text: Put the top card in your hand
          why: The top card goes straight to the table.
    after: There is no penalty if you had already shown the cards, or if the top card could simply join one of your melds.

  - say: Ask “May I go out?” only when you can. Under the 1950 laws a yes obliges you to. The opponents may insist on it too, if you show a meld before the answer, give something away in asking, or meld all your cards after a no.
    when: {has_partner: yes}
    do:
      kind: question
      question: Partner says yes, and you find that you have miscounted. What do those laws say?
      choices:
        - text: Apologise, and carry on
          why: Kind tables may allow it, but the laws are sterner.
        - text: The deal is cancelled
          why: Play goes on, and it is your side that suffers.
        - text: Meld what you can
          right: yes
          why: You show your whole hand. The cards left over are exposed, and must be discarded in turn.
    after:
      - text: At your own table a yes is not an order, but it is still wise to count before you ask.
        when: {yes_is_binding: no}

  - say: Speak up promptly. Once the next opponent has played, there is no penalty for a slip. Exposed cards, and any wrong meld that can't be mended, simply go back into the player's hand.
    do:
      kind: question
      question: An opponent opened 5 points short. You notice only after you have played your own turn, straight after theirs. What happens?
      choices:
        - text: The opening stands
          right: yes
          why: By playing on, you accepted it.
        - text: They take the cards back
          why: That is for a meld that can't be a meld at all. A short opening stands.
        - text: They must add more cards
          why: They would have had to, if you had spoken before you played.

  - say:
      - The laws also offer penalties in points, which a table may use or leave out.
      - text: Yours uses them, and the score pad has a place for them.
        when: {point_penalties: yes}
      - A faulty draw, even touching a discard that you can't take, costs 50. Drawing out of turn costs 100, and 100 more if the card goes into your hand.
    do:
      kind: question
      question: You draw out of turn, and put the card in your hand. What does that cost?
      choices:
        - text: "50"
          why: That is for a faulty draw in your own turn.
        - text: "100"
          why: That is the price if you stop before the card joins your hand.
        - text: "200"
          right: yes
          why: It is 100 for the draw, and 100 for keeping the card.
    after:
      - Melding in an opponent's turn costs 100, and in your partner's 200. Wrongly taking the pile into your hand costs 200.
      - text: One penalty is not optional. A red three that you had a turn to lay out, and didn't, costs 500.
        when: {held_red_three_penalty: 500, held_red_three_changes_sides: no}
      - text: Those laws charge 500 for a red three that was never laid out, but your own rules treat that differently.
        unless: {held_red_three_penalty: 500, held_red_three_changes_sides: no}
recap:
  - Show your cards before you touch the pile.
  - text: Make sure that you can go out before you ask.
    when: {has_partner: yes}
  - Speak up before the next opponent plays, or the slip goes unpunished.
  - Penalties in points are for each table to use or leave out.
  - text: There is one for asking to go out and then failing to, but its figure is missing from our copy of the laws.
    when: {point_penalties: yes, has_partner: yes}
