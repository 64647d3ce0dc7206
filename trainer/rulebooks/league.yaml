format: 1
id: league
name: League Canasta
extends: american
summary: Modern American as most of its clubs play it now, with the rule of five and special hands. It rests on second-hand sources, so check it against your table's sheet.
source: Second-hand accounts of the Canasta League of America's rules, and clubs' own sheets
options:
  rule_of_five: yes
  canasta_waives_minimum: never
  wild_meld_is_pure: no
  mixed_canasta_in_opening: no
  talon_spares_a_card: yes
  pair_counts: yes
  discard_must_be_left: yes
  unfinished_melds_bar_going_out: yes
  asking_partner: binding
  stock_gone: one-take
  unreplaced_three_ends_deal: yes
  special_hands: yes
  special_hands_after_partner_opens: yes
  special_hand_list:
    - {name: Pairs, shape: "2, 2, 2, 2, 2, 2, 2", award: 2500}
    - {name: Wild pairs, shape: "2 aces, 2 sevens, 2 like wilds, 2, 2, 2, 2", award: 2000}
    - {name: Miami pairs, shape: "2 aces, 2 sevens, 2 twos, 2 jokers, 2, 2, 2", award: 2500}
    - {name: Zip code, shape: "2, 2, 3, 3, 4", wild_group: yes, award: 2500}
    - {name: Straight, shape: "ace to king, 1 joker", award: 3000}
    - {name: Garbage, shape: "4, 4, 3, 3", award: 3000}
    - {name: Blast off, shape: "5, 4, 3, 2", wild_group: yes, award: 3000}
    - {name: Triples, shape: "3, 3, 3, 3, 2 like wilds", award: 3500}
    - {name: Quads, shape: "4, 4, 4, 2 like wilds", award: 3500}
    - {name: Dream hand, shape: "5, 5, 4 like wilds or 5, 4, 5 wilds", award: 8500, wins_game: yes}
sources:
  no-pure-meld: Second-hand accounts of League play
  below-minimum: Second-hand accounts of League play
  cannot-go-out: Second-hand accounts of League play
  discard-barred: Second-hand accounts of League play
rulings:
  - text: We know League rules only from second-hand sources, so check these against your table's sheet.
    about: [second-hand]
  - text: When you open by taking the pile, the top card's meld counts as your meld without wild cards only if three of its cards come from your hand.
    about: [no-pure-meld/without-top, pair_counts]
  - text: You need not ask partner before going out, but if you do, the answer binds you. This follows pagat.com.
    about: [asking_partner]
  - text: A lay-down that would leave you nothing to discard is refused. At the table, you would take melded cards back. When you take the pile, the cards picked up count, but not what you could lay afterwards.
    about: [no-discard-left/, discard_must_be_left]
  - text: If you have laid nothing in this turn, and every card you hold is barred, you discard a barred natural, or a wild card if you have nothing else.
    about: [wild_discard_barred, discard_must_be_left]
  - text: When the stock is gone, the next player may take the pile once, and the deal ends with that discard. A three that can't be replaced ends it at once.
    about: [stock_gone, last_card_three]
  - text: The talon joins your hand at once. At the table it lies face down until your next turn.
    about: [talons]
  - text: A special hand still counts in your first turn after partner has opened.
    about: [special_hands_after_partner_opens]
  - text: Each group of a special hand is of a different rank. A hand of two kinds earns the higher award.
    about: [special_hands]
