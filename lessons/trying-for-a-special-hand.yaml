format: 1
id: trying-for-a-special-hand
title: When to try for a special hand
summary: One card away is worth a wait. Three away seldom is.
chapter: Playing well
order: 575
cards: 9♣ 9♦ 6♠ 6♥
themes: [special-hands, tactics]
when: {own_special_hands: yes, award_for_pairs: more than 1500, hand_size: 13}
steps:
  - say: Before you plan an opening, sort your hand into groups. Count the cards that you would still have to draw for a special hand.
    do:
      kind: question
      cards: Ks Kh Qd Qc Js 10h 10d 9c 8s 8h 6d 5c 5s
      question: How many cards does this hand lack for Pairs?
      choices:
        - {text: One, why: "That would take six pairs. Count them again."}
        - {text: Two, right: yes, why: "It has five pairs, so two of the single cards must each find a partner."}
        - {text: Three, why: "There are three single cards, but one of them will be discarded."}

  - say: A hand of pairs and no wild cards is usually a long way from opening. So waiting costs you very little.
    when: {minimum: more than 100}
    do:
      kind: judgement
      advice_from: &ours our own reasoning (model-labelled)
      position: {hand: K K Q Q J 10 10 8 8 6 5 5 4 4, pile: 9 A}
      question: Nobody has opened. What do you throw?
      choices:
        - text: A four, the cheapest card
          why: That breaks one of six pairs, and brings you no nearer to opening.
        - text: The jack or the six
          right: yes
          why: Match the other, and you have Pairs for {award_for_pairs}.

  - say: When you have two single cards, keep the one with more partners still to come.
    when: {packs: 2}
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: K K Q Q J 10 10 8 8 6 5 5 4 4, theirs: [J J J J J, A A Jk], pile: 9 A}
      question: Now the opponents have opened. Which single card do you keep?
      choices:
        - text: The jack
          why: Five are in their meld, so only two more are anywhere.
        - text: The six
          right: yes
          why: You can't see any of the other seven.

  - say: It is different when you could open. Your partner is waiting, and each turn that you delay is a turn for the opponents to build in.
    when: {minimum: less than 171, max_wilds: not 0, has_partner: yes}
    do:
      kind: judgement
      advice_from: *ours
      position: {hand: Jk Jk K K Q Q 10 10 10 9 8 6 5 4, pile: J A}
      question: This hand is several cards from any special hand. Do you wait for one?
      choices:
        - text: Yes, the awards are huge
          why: You would need the right card again and again, and the deal won't wait.
        - text: No, open now
          right: yes
          why: The tens, and a joker with each high pair, make 170.

  - say: Your partner may open while you are waiting. Then you have one more draw, and no more.
    when: {special_hands_after_partner_opens: yes, has_partner: yes}
    do:
      kind: judgement
      advice_from: *ours
      question: Partner opened, and your next draw has not completed your Pairs. What now?
      choices:
        - text: Keep the pairs together, and go on trying
          why: It can no longer count, even if the card comes.
        - text: Give it up, and help with the melds
          right: yes
          why: Your pairs are not wasted. Each of them might take the pile.
recap:
  - Count how many cards you lack. One is worth waiting for, above all if you can't open.
  - Keep the single card with the most partners unseen.
  - If you can open and the special hand is far off, open.
can:
  - judge whether a special hand is worth waiting for
