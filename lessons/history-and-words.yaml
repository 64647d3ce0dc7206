format: 1
id: history-and-words
title: A little history, and a lot of names
summary: Where Canasta came from, and what other players call things.
chapter: History and odds
order: 700
cards: Joker 2♦ 3♣
themes: at-the-table
steps:
  - say: >
      Canasta is Spanish for basket. The game began in Uruguay, grew up in Argentina, and swept the
      United States from 1949. A set of laws was printed there in 1950, but clubs everywhere went on
      to make rules of their own.
    do:
      kind: question
      question: You visit another club, and they do something differently. Who has it wrong?
      choices:
        - {text: Probably nobody, right: yes, why: "No one rulebook binds every table. Ask how they play before the first deal."}
        - {text: They have, why: "Their rule may be every bit as old as yours."}
        - {text: Your own club has, why: "Your rules are good at your table, and theirs at theirs."}
    introduces: [Samba, Wild canasta]
    after: The family is a large one. Samba melds cards in a row, and Bolivia adds canastas of wild cards. There are Canadian, Brazilian, Joker and Oklahoma Canasta too.
  - say: On its travels, the game picked up several names for most things. Even the cards have old names. A two is a deuce, and a three is a trey.
    do: {kind: pick, cards: 2c 3h Jk 3s Qd 2h 3d, answer: 3h 3d, question: Someone mentions red treys. Tap the cards that they mean.}
  - say: Melds have the most names of all, depending on whether they hold a wild card.
    introduces: Clean meld
    show:
      - {cards: 8h 8d 8s 8c 8h 8d 8s, caption: "“natural”, “pure”, “clean” or “red”"}
      - {cards: Js Jc Jh Jd Js Jc 2c, caption: "“mixed”, “dirty” or “black”"}
    do:
      kind: question
      question: Someone says, “That deuce has made it dirty.” What has happened?
      choices:
        - {text: A three has been thrown on the pile, why: "A three is a trey. A deuce is a two."}
        - {text: A two has joined a natural meld, right: yes, why: "It is a mixed meld now."}
        - {text: Somebody has broken a rule, why: "Dirty is no insult. It just means that there is a wild card in it."}
  - say: The pile may be called the pack or the tray, and a frozen pile may be called stopped. To open is to go down, or to make the initial meld.
    when: &british {words: british}
    do:
      kind: question
      question: Your neighbour says, “I went down and took the pack.” What did she do?
      choices:
        - {text: Lost the deal and shuffled the cards, why: "Going down is good news. It means opening."}
        - {text: Went out and took the stock, why: "The pack is the pile, and going down is opening."}
        - {text: Opened and took the pile, right: yes, why: "A very good turn, in fact."}
  - say: What you call the pack, British players call the “pile”. When they say “pack”, they often mean a deck of cards. And anywhere, to open is to go down, or to make the initial meld.
    place: 5
    when: &american {words: american}
    do:
      kind: question
      question: A British friend tells you that she “went down” and took the “pile”. What did she do?
      choices:
        - {text: Lost the deal and shuffled the cards, why: "Going down is good news. It means opening."}
        - {text: Went out and took the stock, why: "She means the discards, and going down is opening."}
        - {text: Opened and took the pack, right: yes, why: "A very good turn, in fact."}

  - say: Hand and Foot is a younger member of the family. What you call a book, its elders call a “canasta”, and they may say “natural” for clean and “mixed” for dirty.
    place: 6
    introduces: Hand and Foot
    when: &books {words: hand-and-foot}
    do:
      kind: question
      question: A friend who plays Classic is proud of her “natural canasta”. What has she got?
      choices:
        - {text: Any three of a kind, why: "That is just a meld, at her table and at yours."}
        - {text: Seven of a kind with no wild card, right: yes, why: "You would call it a clean book."}
        - {text: Seven wild cards, why: "“Natural” means that there is no wild card in it."}
  - say: One word was borrowed from bridge. A side with 3,000 points or more is said to be vulnerable.
    when: {minimum_at_3000: more than 50, minimum_steps: more than 1, black_threes_laid_out: no}
    introduces: Vulnerable
    source: The 1950 laws
    do:
      kind: question
      question: Your side has 3,200, so it is vulnerable. What does that mean for you?
      choices:
        - {text: We need more to open, right: yes, why: "At your table, the minimum is then {minimum_at_3200}."}
        - {text: Our penalties are doubled, why: "Penalties stay the same. Think of what changes as your score grows."}
        - {text: We may not go out, why: "You go out just as before. Think of what changes as your score grows."}
recap:
  - Canasta came from Uruguay by way of Argentina. Its rules differ from club to club.
  - A deuce is a two, and a trey is a three.
  - text: Clean, pure and red mean natural. Dirty and black mean mixed.
    when: *british
  - text: The pack is the pile, stopped is frozen, and to go down is to open.
    when: *british
  - text: Elsewhere, a clean canasta is “natural” and a dirty one is “mixed”.
    when: *american
  - text: British players call the pack the “pile”. To go down is to open.
    when: *american
  - text: Elsewhere a book is a “canasta”, clean is “natural” and dirty is “mixed”.
    when: *books
can:
  - tell where Canasta came from
  - follow the talk at another table
