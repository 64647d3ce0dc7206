format: 1
id: when-to-open
title: When to open
summary: Open early, and keep some cards to play with.
chapter: Playing well
order: 400
themes: [opening, tactics]
steps:
  - say: From here on, the lessons give advice, not rules, and good players sometimes disagree with it. The first question of every deal is whether to open as soon as you can.
    when: {has_partner: yes}
    do:
      kind: judgement
      advice_from: a British club's guide for beginners
      position: &first {hand: Jk A A K K K K 10 9 8 6 5, pile: J 4}
      question: You can open now. Do you?
      choices:
        - text: No, wait a while
          why: While you wait, your partner can't lay even a single card without an opening of their own.
        - text: Yes, open now
          right: yes
          why: Your partner may hold a pair of kings, and can add them as soon as yours are down.
    unless: &steep {minimum: more than 130}

  - say: From here on, the lessons give advice, not rules, and good players sometimes disagree with it. The first question of every deal is whether to open as soon as you can.
    when: {has_partner: no}
    unless: *steep
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      position: *first
      question: You can open now. Do you?
      choices:
        - text: No, wait a while
          why: Until you open, the pile is at its hardest to take, and the pile is where the cards are.
        - text: Yes, open now
          right: yes
          why: Once you have opened, you are ready to fight for the pile.

  - say: Ely Culbertson, a famous card teacher who wrote tips for the 1950 laws, adds a warning. Open with as few cards as you can. Every card left in your hand is another chance to match the top of the pile.
    unless: [*steep, {max_wilds: 0, minimum: more than 70}]
    do:
      kind: play
      goal: open-fewest
      position: {hand: Jk A A Q Q Q Q 9 9 9 6 5 4, pile: "8"}
      hint: High cards reach {minimum} soonest.

  - say: Now and then you are dealt a hand full of melds, and it is tempting to lay them all out.
    when: {minimum: less than 61}
    do:
      kind: judgement
      advice_from: a British club's guide for beginners
      position: {hand: A A A K K K 8 8 8 5 5 5, pile: J}
      question: How much of this do you lay?
      choices:
        - text: Three of the melds
          why: After your discard you would hold two cards, with no canasta in sight and little hope of the pile.
        - text: One or two melds
          right: yes
          why: You have opened, and still have cards to match the pile and to discard.
        - text: Nothing yet
          why: There is no need to wait. Just don't leave yourself short of cards.

  - say: Now and then you are dealt a hand full of melds, and it is tempting to lay them all out.
    when: {minimum: more than 60}
    unless: *steep
    do:
      kind: judgement
      advice_from: a British club's guide for beginners
      position: {hand: Jk A A K K K K 8 8 8 5 5 5 9, pile: J}
      question: How much of this do you lay?
      choices:
        - text: Everything but the fives and the nine
          why: After your discard you would hold only three cards, with no canasta in sight.
        - text: Just enough to open
          right: yes
          why: The aces, the joker and the kings will do, and you still have cards to match the pile.
        - text: Nothing yet
          why: There is no need to wait. Just don't leave yourself short of cards.

  - say: Playing alone, you have no partner to keep waiting. So with a very strong hand you might lay nothing, and hope to go out concealed for an extra {concealed_bonus}.
    when: {has_partner: no, concealed_bonus: more than 0, canastas_to_go_out: 1, opener_keeps_two: no}
    do:
      kind: judgement
      advice_from: a British club's guide for beginners
      cards: 2 Q Q Q Q Q Q 9 9 9 6 6 5 4
      question: When is this hand worth holding back?
      choices:
        - text: While no opponent has melded
          right: yes
          why: You are only two or three cards short, so it is a fair gamble. It is still a gamble.
        - text: When an opponent has a canasta
          why: They could go out at any moment, and catch you with all of it.
        - text: Always
          why: The bonus is small beside what you lose if somebody else goes out first.

  - say: With a very strong hand you might think of laying nothing, and hoping to go out concealed for an extra {concealed_bonus}.
    when: {has_partner: yes, concealed_bonus: more than 0, opener_keeps_two: no}
    do:
      kind: judgement
      advice_from: a British club's guide for beginners
      cards: 2 Q Q Q Q Q Q 9 9 9 6 5
      question: Your side has not opened. Do you hold this hand back?
      choices:
        - text: No, open as usual
          right: yes
          why: Holding back is a gamble for someone playing alone. Your partner is waiting for melds to build on.
        - text: Yes, go for the bonus
          why: Your partner would be stuck meanwhile, and the opponents might catch you both with full hands.

  - say: Put it together on a harder hand. Your side's score is 3,200, so you need {minimum_at_3200}.
    unless: [{minimum_at_3200: more than 180}, {max_wilds: 0}]
    do:
      kind: play
      goal: open-fewest
      position: {score: 3200, hand: Jk Jk 2 K K K J J 8 8 6 5 4, pile: "9"}
recap:
  - text: The club guide says to open promptly, for your partner's sake.
    when: {has_partner: yes}
  - Culbertson says to open early, but with few cards.
  - Don't lay most of your hand just because you can.
  - text: Hold out for a concealed hand only when you are two or three cards short of one.
    when: {has_partner: no, concealed_bonus: more than 0, canastas_to_go_out: 1, opener_keeps_two: no}
