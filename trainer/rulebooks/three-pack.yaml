format: 1
id: three-pack
name: Three-pack
extends: laws-1950
summary: The 1950 laws with a third pack (deck), made for six players in three pairs. It takes two canastas to go out.
source: The 1950 laws, Three-Pack Canasta
usual_players: 6
options:
  packs: 3
  hand_size: 13
  six_players: three-pairs
  minimums: {0: 50, 1500: 90, 3000: 120, 7000: 150}
  canastas_to_go_out: 2
  three_bonus_totals: {5: 1000, 6: 1200}
  target: 10000
sources:
  minimums: The 1950 laws, 26 and 27, and Three-Pack Canasta
rulings:
  - text: Up to four red threes count 100 each. The laws give figures only for five and six.
    about: [three_bonus, three_bonus_totals]
