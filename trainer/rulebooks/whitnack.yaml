format: 1
id: whitnack
name: Whitnack's Hand and Foot
extends: hand-and-foot
summary: Hand and Foot with a book of wild cards, and five books to go out. It rests partly on second-hand sources, so check it against your table's sheet.
source: Whitnack's rules of 2005, which pagat.com follows, partly at second hand
options:
  hand_size: 13
  foot_size: 13
  red_threes_laid_out: yes
  wild_share: half-the-naturals
  wild_melds: allowed
  wild_pair_takes_pile: yes
  canastas_to_go_out: 5
  natural_canastas_to_go_out: 2
  mixed_canastas_to_go_out: 2
  wild_canastas_to_go_out: 1
  partner_must_be_in_foot: yes
  must_discard: no
  wild_canasta_bonus: 1500
  held_red_three_penalty: 100
sources:
  meld-too-short: Whitnack's rules, partly at second hand
  meld-closed: Whitnack's rules, partly at second hand
  red-three: Whitnack's rules, partly at second hand
  pile-blocked: Whitnack's rules, partly at second hand
  pile-needs-pair: Whitnack's rules, partly at second hand
  below-minimum: Whitnack's rules, partly at second hand
  cannot-go-out: Whitnack's rules, partly at second hand
rulings:
  - text: We know Whitnack's rules partly from second-hand sources, so check these against your table's sheet.
    about: [second-hand]
  - text: You may go out with a last discard, or without one.
    about: [must_discard]
