format: 1
id: staying-out-of-trouble
title: Staying out of trouble
summary: A few good habits that save an argument.
chapter: At the table
order: 620
cards: 3♥ 2♠
themes: at-the-table
# The 1950 laws have no say in games that have a foot or lay out every three, unless the table adopts them.
when: [{black_threes_laid_out: no, has_foot: no}, {point_penalties: yes}]
steps:
  - say: Show your right to the pile before you pick it up. If you scoop it into your hand first and a doubt arises, a strict table lets the opponents make you put it back and draw from the stock. They even decide which cards were in it.
    source: The 1950 laws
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

  - say: Ask “May I go out?” only when you can. A yes obliges you to. At a strict table the opponents may insist on it too, if you show a meld before the answer, give something away in asking, or meld all your cards after a no.
    source: The 1950 laws
    when: {yes_is_binding: yes}
    do:
      kind: question
      question: Partner says yes, and you find that you have miscounted. What happens at a strict table?
      choices:
        - text: Apologise, and carry on
          why: Kind tables may allow it, but a strict one won't.
        - text: The deal is cancelled
          why: Play goes on, and it is your side that suffers.
        - text: Meld what you can
          right: yes
          why: You show your whole hand. The cards left over stay face up, and must be discarded in turn.

  - say: Speak up promptly. Once the next opponent has played, there is no penalty for a slip. Cards shown by mistake, and any wrong meld that can't be mended, simply go back into the player's hand.
    source: The 1950 laws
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
      - The 1950 laws also offer penalties in points, which a table may use or leave out.
      - text: Yours uses them, and the score pad has a place for them.
        when: {point_penalties: yes}
      - A faulty draw, even touching a discard that you can't take, costs 50. Drawing out of turn costs 100, and 100 more if the card goes into your hand.
    when: &points [{point_penalties: yes}, {settlement: yes}]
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
  - text: Penalties in points are for each table to use or leave out.
    when: *points
  - text: Agree on one for asking to go out and then failing to, since we have no figure for it.
    when: {point_penalties: yes, has_partner: yes}
can:
  - take the pile so that nobody can doubt you
  - point out a slip in good time
