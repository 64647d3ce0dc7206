format: 1
id: from-american-special-hands
title: Special hands
summary: The rare patterns that end a deal on the spot, and when to wait for one.
chapter: From Modern American
order: 960
coming_from: american
cards: 4♣ 4♦ J♠ J♥
themes: [special-hands, at-the-table]
when:
  - {words: american, special_hands: yes, discard_must_be_left: yes}
  - {words: american, special_hands: yes, unfinished_melds_bar_going_out: yes}
steps:
  - say: A special hand is a pattern of all fourteen cards. Show it after a draw from the stock, before your side has opened, and the deal ends.
    introduces: Special hand
    do:
      kind: question
      question: The opponents have opened, and have a canasta of kings. May you still show a special hand with kings in it?
      choices:
        - {text: "Yes", right: yes, why: "Their melds don't stop you, and dead cards may be part of it."}
        - {text: "No", why: "It is only your own side's opening that matters."}
    after:
      - text: Even when your partner opens, your very next turn is still in time.
        when: {special_hands_after_partner_opens: yes}

  - say: The simplest is Pairs, which is seven different pairs with no wild cards.
    when: {award_for_pairs: not none}
    do:
      kind: question
      cards: A A K K J J 9 9 8 8 6 6 5 5
      question: You show these seven pairs. What does your side score?
      choices:
        - {text: "{award_for_pairs}, and nothing else", right: yes, why: "The opponents count their score as usual."}
        - {text: "{award_for_pairs}, less the cards in our hands", why: "Nothing is added to the award, or taken off it."}
    after:
      - text: While a Straight is still possible, you may keep one three in your hand for it.
        when: {award_for_straight: not none}

  - say: Your table has {special_hand_count:special_hand}, and most are made of groups of set sizes.
    when: {award_for_garbage: not none}
    do:
      kind: question
      cards: K K K K 10 10 10 8 8 8 5 5 5
      question: Garbage is four, four, three and three. Which draw would make it here?
      choices:
        - {text: "A ten, an eight or a five", right: yes, why: "That is {award_for_garbage} points."}
        - {text: A king, why: "That would be five kings."}

  - say: Two like wilds, both twos or both jokers, can be one of seven pairs. But Wild pairs must have aces and sevens too.
    introduces: Like wilds
    when: {award_for_wild_pairs: not none}
    do:
      kind: question
      cards: Jk Jk A A K K Q Q 10 10 8 8 4 4
      question: Is this Wild pairs?
      choices:
        - {text: "Yes", why: "It has the jokers and the aces, but look for the sevens."}
        - {text: "No", right: yes, why: "With sevens in place of the fours, it would earn {award_for_wild_pairs}."}

  - say: So look at each new hand twice. If it is one card from a special hand and a long way from opening, it usually pays to wait.
    when: {award_for_pairs: more than 1500, hand_size: 13, minimum: more than 100}
    do:
      kind: judgement
      advice_from: our own reasoning (model-labelled)
      position: {hand: K K Q Q J 10 10 8 8 6 5 5 4 4, pile: 9 A}
      question: Nobody has opened. What do you throw?
      choices:
        - text: A four, the cheapest card
          why: That breaks one of six pairs, and brings you no nearer to opening.
        - text: The jack or the six
          right: yes
          why: Match the other, and you have Pairs.
    after: Nobody learns every pattern at once. The Rules page lists them, so keep it beside you.
recap:
  - Show a special hand after drawing from the stock, before your side has opened.
  - "The awards are: {special_awards}."
