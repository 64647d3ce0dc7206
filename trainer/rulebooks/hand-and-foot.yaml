format: 1
id: hand-and-foot
name: Hand and Foot
summary: Each player has a second hand, the foot, and a side builds many books. The game has no standard, so these rules are our choice among the usual ones. They rest on second-hand sources.
source: Hand and Foot as clubs commonly play it, at second hand from public rule sheets
words: hand-and-foot
players: [2, 3, 4, 6]
options:
  packs: 5
  foot_size: 11
  draw: 2
  upcard: returned
  red_threes_laid_out: no
  max_wilds: no limit
  wild_share: fewer-than-naturals
  closed_canastas: yes
  several_sets: yes
  black_threes_melded: no
  minimums_by_deal: [50, 90, 120, 150]
  concealed_waives_minimum: no
  natural_pair_always: yes
  pile_freezes: no
  pile_cards_taken: 7
  natural_and_wild_take_pile: no
  top_card_onto_canasta: no
  one_card_hand: no-rule
  canastas_to_go_out: 2
  natural_canastas_to_go_out: 1
  mixed_canastas_to_go_out: 1
  must_discard: yes
  ask_before_drawing: no
  stock_gone: deal-ends
  last_card_three: may-meld
  unreplaced_three_ends_deal: yes
  concealed_bonus: 0
  three_bonus_totals: {}
  threes_count: always-plus
for_players:
  2: {packs: 3}
  3: {packs: 4}
  6: {packs: 7}
rulings:
  - text: Hand and Foot has no standard. These rules are our choice from second-hand sources, so check them against your table's sheet.
    about: [second-hand]
  - text: Bonuses and penalties differ from table to table. Where our sources are silent or disagree, we chose the usual figure.
    about: [scores]
  - text: The top card and your pair go into one meld. With five or six of the rank down, you must first finish that book with other cards.
    about: [pile-needs-pair/one-set, natural_pair_always, closed_canastas, several_sets]
  - text: No kind of book stands in for another when you go out.
    about: [cannot-go-out/natural, cannot-go-out/mixed, cannot-go-out/wild]
  - text: You may go out while partner is still playing from the first hand.
    about: [partner_must_be_in_foot]
  - text: You need not ask partner before going out, though many tables insist. If you do ask, the answer binds you for that turn.
    about: [asking_partner]
  - text: The deal ends with the discard after the last card of the stock is drawn.
    about: [stock_gone]
  - text: If a red three can't be replaced, you may still meld, and the deal then ends without a discard.
    about: [last_card_three, unreplaced_three_ends_deal]
  - text: If the leading sides are level after the last deal, they play another, with the last deal's minimum.
    about: [tie]
