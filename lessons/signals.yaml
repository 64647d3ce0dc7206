format: 1
id: signals
title: Signalling sevens and aces
summary: A custom of some tables, for telling partner what you are keeping.
chapter: Playing well
order: 580
cards: 7♣ 7♥ A♦
themes: [sevens-and-aces, tactics]
when: {unfinished_melds_bar_going_out: yes, held_aces_or_sevens_penalty: more than 0, pure_sevens: yes, has_partner: yes, packs: 2}
steps:
  - say: You may not talk about your cards, but a discard can speak for you. At some tables, throwing a seven is a signal that you are keeping two more.
    introduces: Signal
    source: &custom A custom of some tables, which we know only at second hand
    do:
      kind: play
      goal: try
      position: {hand: K J 10 7 7 7 5 4, ours: [Q Q Q Q], theirs: [9 9 9], pile: 8 6}
      play: {discard: "7"}
      expect: legal
      question: You hold three sevens. Give the signal.
    after: It is no rule, and tables differ. Agree on it before you play, and let your opponents know.

  - say: Now change places. There are eight sevens, and a canasta of them takes seven.
    source: *custom
    do:
      kind: question
      cards: Kd 9s 7h 7c 5d
      question: Your partner gives that signal, and this is your hand. Can the opponents make a canasta of sevens?
      choices:
        - {text: Not while we keep ours, right: yes, why: "Any two that your side holds will stop them."}
        - {text: "Yes, with a wild card", why: "Sevens never take a wild card."}

  - say: The signal also helps you to count your own chances. Unfinished sevens cost {unfinished_aces_or_sevens_penalty}, and keep you from going out.
    do:
      kind: judgement
      advice_from: our own reasoning (model-labelled)
      position: {hand: K J 10 7 7 7 5 4, ours: [Q Q Q Q], theirs: [9 9 9], pile: 7 8 6}
      question: Partner has signalled, and you hold three sevens. Do you meld them?
      choices:
        - text: Yes, we have five between us
          why: One is buried in the pile, so you would be counting on both of the others, and the opponents may hold them.
        - text: No, throw one
          right: yes
          why: Five is still two short. With a pair each, your side is safe from both penalties.

  - say: Partners signal their aces by what they throw, too. But we have found no common code for aces, so don't assume one.
    source: *custom
    do:
      kind: question
      question: A new partner throws an ace. You have agreed nothing. What does it tell you?
      choices:
        - {text: Partner is keeping two more, why: "It would, if you had agreed to treat aces like sevens."}
        - {text: Nothing for certain, right: yes, why: "So ask before the first deal how your partner signals."}

  - say: A signal is only a discard, and the rules for discards still apply.
    when: {empty_pile_guarded: yes}
    do:
      kind: legal
      position: {hand: K J 10 7 7 7 5 4, ours: [Q Q Q Q], theirs: [9 9 9]}
      play: {discard: "7"}
      expect: discard-barred
      question: You have just taken the pile. May you signal with a seven?
recap:
  - At some tables, throwing a seven says that you are keeping two more.
  - Two sevens kept by your side stop the opponents' canasta.
  - Signals are a custom, not a rule. Agree on them first, above all for aces.
can:
  - give the signal for sevens, and read it
