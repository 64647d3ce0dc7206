format: 1
id: first-deal
title: Your first deal
summary: Play it from the first card to the score, with a guide at your elbow.
chapter: Play first
order: 1
core: yes
cards: Ks Kh Kd Kc Ks Kh 2d
steps:
  - introduces: [Deal, Hand, Turn, Two, Joker, Stock, Draw, Meld, Opening, Discard, Pile, Taking the pile, Top card, Wild card, Canasta, Natural canasta, Mixed canasta, Wild canasta, Samba, Foot, Going out, Bonus]
    deal:
      aims: [open, take-pile, canasta, go-out]
      pointing: yes
      says:
        start: Welcome! The cards below are your hand. A turn begins with a draw from the stock, the face-down heap.
        draw: Your turn again, so draw.
        open: Three or more of a kind make a meld, and melds score points.
        open-more: Your first melds must be worth {minimum} points in all. Lay this one too.
        open-wild: Your first melds must add up to {minimum} points. A joker is wild. It stands in for another card, and counts 50.
        opened: That is enough, and it is called opening. Now end your turn with a discard, a card that you can spare.
        discard: End your turn with a discard.
        talon: At your table, this opening earns a few extra cards. They are in your hand now.
        watch:
          - text: Now the others play. Their discards go face up on the pile, like yours.
            when: {players: more than 2}
          - text: Now your opponent plays. Discards go face up on the pile.
            when: {players: 2}
        partner-adds:
          text: Look, your partner has added to your meld! Partners share their melds, and build them together.
          when: {has_partner: yes}
        take-pile:
          - The top card of the pile matches a pair in your hand.
          - text: So instead of drawing, you may take the whole pile!
            when: {pile_cards_taken: none}
          - text: So instead of drawing, you may take the pile!
            when: {pile_cards_taken: not none}
        pair: The top card has to go into a meld at once.
        pick-up:
          - Well done.
          - text: The other cards in the pile are yours too.
            when: {pile_cards_taken: none}
          - text: You also get the cards under it, though never more than {cards_under_top:words}.
            when: {pile_cards_taken: more than 1}
        add: You may add to your melds at any turn.
        canasta: A meld of seven cards is a canasta, and you can make one now.
        canasta-wild: A meld of seven cards is a canasta. Twos and jokers are wild, so they can fill the gap.
        canasta-made:
          - Your first canasta! It earns a big bonus.
          - text: One with a wild card in it is a mixed canasta. One with none is a natural canasta.
            when: {max_wilds: not 0}
        partner-canasta:
          - text: Your partner has made a canasta too. At your table, yours alone was not enough to finish the deal.
            when: {has_partner: yes, wild_canastas_to_go_out: 0, sambas_to_go_out: 0}
          - text: Your partner is making canastas too. To finish the deal you need a samba among them, a run of seven such as the four to the ten of hearts.
            when: {has_partner: yes, wild_canastas_to_go_out: 0, sambas_to_go_out: more than 0}
          - text: Your partner is making canastas too. Between you, you need {canastas_to_go_out:words} to finish the deal, including a wild canasta, made only of wild cards.
            when: {has_partner: yes, wild_canastas_to_go_out: more than 0}
        partner-foot:
          text: Everyone has a second hand, called the foot. Your partner has used up the first hand, and now plays from the foot. You can't finish before that.
          when: {has_partner: yes, waits_for_partner: yes}
        another-canasta:
          - text: To finish the deal, you need {to_go_out}. Here is another.
            when: {wild_canastas_to_go_out: 0, sambas_to_go_out: 0}
          - text: To finish the deal, you need {canastas_to_go_out:canasta}. Here is another.
            when: [{wild_canastas_to_go_out: more than 0}, {sambas_to_go_out: more than 0}]
        wild-canasta:
          text: Seven wild cards make a wild canasta. You can't finish the deal without one.
          when: {wild_canastas_to_go_out: more than 0}
        foot:
          text: The cards set aside for later are your foot, a second hand. To reach it, play every card in this one.
          when: {has_foot: yes}
        take-foot:
          text: Your hand is all down, so you go straight on with your foot.
          when: {has_foot: yes}
        ask: You could play every card now, which is called going out. First ask your partner.
        refused: Partner says “not yet”, so keep your cards for one more turn.
        go-out:
          - text: Now you can play every card you hold. That is called going out, and it ends the deal.
            when: {has_foot: no}
          - text: Now play all that is left of your foot. That is called going out, and it ends the deal.
            when: {has_foot: yes}
        last-card: Just one card left!
        done: You have gone out. That was a whole deal, from start to finish!
        score:
          - text: Bonuses and melded cards count for you.
            when: {melds_minus_without_canasta: no}
          - text: Once you have a canasta, its bonus and your melded cards count for you.
            when: {melds_minus_without_canasta: yes}
          - text: Cards left in a hand count against, even your partner's.
            when: {has_partner: yes}
          - text: Cards left in a hand count against.
            when: {has_partner: no}
          - text: So does a foot that was never reached.
            when: {has_foot: yes}
          - We stacked the cards in your favour this time, but every move was real.
can:
  - draw, meld and discard
  - take the pile
  - text: get into your foot
    when: {has_foot: yes}
  - make a canasta, and go out
