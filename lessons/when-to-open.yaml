format: 1
id: when-to-open
title: When to open
summary: Open early, and keep some cards to play with.
chapter: Playing well
order: 500
cards: K♦ K♣ Joker
themes: [opening, tactics]
when: {has_foot: no}
steps:
  - say: &advice These lessons on playing well give advice, not rules, and good players sometimes disagree with it. The first question of every deal is whether to open as soon as you can.
    when: {has_partner: yes}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: &first {hand: Jk A A K K K K 10 9 8 6 5, pile: J 4}
      spare: Q 4 J 7 9
      question: You can open now. Do you?
      choices:
        - text: No, wait a while
          why: While you wait, your partner can't lay even a single card without an opening of their own.
        - text: Yes, open now
          right: yes
          why: Your partner may hold a pair of kings, and can add them as soon as yours are down.
    unless: &steep {minimum: more than 130}

  - say: *advice
    when: {has_partner: no}
    unless: *steep
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      position: *first
      spare: Q 4 J 7 9
      question: You can open now. Do you?
      choices:
        - text: No, wait a while
          why: Until you open, the pile is at its hardest to take, and the pile is where the cards are.
        - text: Yes, open now
          right: yes
          why: Once you have opened, you are ready to fight for the pile.

  - say: *advice
    place: 8
    when: *steep
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      question: Your side needs {minimum}, and at last you have it. Do you open?
      choices:
        - text: No, wait for something better
          why: Until your side opens, every card that you hold counts against it.
        - text: Yes, open now
          right: yes
          why: Once your side has opened, a meld may be worth any amount.

  - say: &few Open early, then, but with as few cards as you can. Every card left in your hand is another chance to match the top of the pile.
    source: Ely Culbertson's pointers of 1950
    unless: &beyond [*steep, {max_wilds: 0, minimum: more than 70}]
    do:
      kind: play
      goal: open-fewest
      position: {hand: Jk A A Q Q Q Q 9 9 9 6 5, pile: "8"}
      spare: 4 K J 10 7
      hint: High cards reach {minimum} soonest.
    after:
      - text: You would now discard, and then draw your talon.
        when: {has_talons: yes}

  - say: *few
    place: 9
    when: *beyond
    do:
      kind: judgement
      advice_from: Ely Culbertson's pointers of 1950
      question: You can reach {minimum} in two ways. Which do you choose?
      choices:
        - text: The one that lays more cards
          why: It scores a little more for now, but leaves you less to take the pile with.
        - text: The one that lays fewer cards
          right: yes
          why: The other melds can wait in your hand, where they may win you the pile.

  - say: Now and then you are dealt a hand full of melds, and it is tempting to lay them all out.
    when: {minimum: less than 61}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: A A A K K K 8 8 8 5 5 5, pile: J}
      spare: 8 5 Q Q Q
      question: How much of this do you lay?
      choices:
        - &stripped
          text: Nearly all of it
          why: You would hold very few cards, with no canasta in sight and little hope of the pile.
          when: {has_talons: no}
        - &talon
          text: Nearly all of it
          why: Your talon would bring {first_talon:card} at most. That is a short hand still, with no canasta in sight.
          when: {has_talons: yes}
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
      advice_from: a British club's notes for beginners
      position: {hand: Jk A A K K K K 8 8 8 5 5, pile: J}
      spare: 5 9 Q Q Q
      question: How much of this do you lay?
      choices:
        - *stripped
        - *talon
        - text: Just enough to open
          right: yes
          why: The aces, the joker and the kings will do, and you still have cards to match the pile.
        - text: Nothing yet
          why: There is no need to wait. Just don't leave yourself short of cards.

  - say: Playing alone, you have no partner to keep waiting. So with a very strong hand you might lay nothing, and hope to put it all down in one turn. That is going out concealed, and earns an extra {concealed_bonus}.
    introduces: Concealed hand
    when: {has_partner: no, concealed_bonus: more than 0, canastas_to_go_out: 1, opener_keeps_two: no}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: 2 Q Q Q Q Q Q 9 9 9 6 5, pile: J}
      spare: 6 4 9 6 9
      question: When is this hand worth holding back?
      choices:
        - text: While no opponent has melded
          right: yes
          why: You are only two or three cards short, so it is a fair gamble. It is still a gamble.
        - text: When an opponent has a canasta
          why: They could go out at any moment, and catch you with all of it.
        - text: Always
          why: The bonus is small beside what you lose if somebody else goes out first.

  - say: With a very strong hand you might think of laying nothing, and hoping to put it all down in one turn. That is going out concealed, and earns an extra {concealed_bonus}.
    introduces: Concealed hand
    when: {has_partner: yes, concealed_bonus: more than 0, opener_keeps_two: no, minimum: less than 111}
    do:
      kind: judgement
      advice_from: a British club's notes for beginners
      position: {hand: 2 Q Q Q Q Q Q 9 9 9 6 5, pile: J}
      spare: 6 4 9 6 9
      question: Your side has not opened. Do you hold this hand back?
      choices:
        - text: No, open as usual
          right: yes
          why: Holding back is a gamble for someone playing alone. Your partner is waiting for melds to build on.
        - text: Yes, go for the bonus
          why: Your partner would be stuck meanwhile, and the opponents might catch you both with full hands.

  - say: Put it together on a harder hand. Your side's score is 3,200, so you need {minimum_at_3200}.
    unless: [{minimum_at_3200: more than 180}, {max_wilds: 0}]
    when: {deals: none}
    do:
      kind: play
      goal: open-fewest
      position: {score: 3200, hand: Jk Jk 2 K K K J J 8 8 6 5, pile: "9"}
      spare: 4 Q 10 7 A
recap:
  - text: Open promptly, for your partner's sake.
    when: {has_partner: yes}
  - It usually pays to open early, but with few cards.
  - Don't lay most of your hand just because you can.
  - text: Your talon comes after your discard, and refills only part of your hand.
    when: {has_talons: yes}
  - text: Hold out for a concealed hand only when you are two or three cards short of one.
    when: {has_partner: no, concealed_bonus: more than 0, canastas_to_go_out: 1, opener_keeps_two: no}
can:
  - choose your moment to open
  - open with few cards, and keep the rest working
