format: 1
id: laws-1950
name: The 1950 laws
summary: The laws that American card makers printed at the height of the craze. A finished canasta takes any number of wild cards.
source: Laws of Canasta, Association of American Playing Card Manufacturers, 1950
players: [2, 3, 4, 5, 6]
options:
  wilds_on_canasta: any-number
  minimum_below_zero: 0
  one_card_hand: no-one-card-pile-unless-forced
  last_card_three: may-meld
  settlement: yes
for_players:
  2: {hand_size: 15}
  3: {hand_size: 13}
sources:
  not-in-hand: The 1950 laws, 16 and 19
  out-of-order: The 1950 laws, 14 and 15
  meld-too-short: The 1950 laws, 17
  mixed-ranks: The 1950 laws, 17
  too-few-naturals: The 1950 laws, 18
  too-many-wilds: The 1950 laws, 18 and 20
  wild-meld: The 1950 laws, 18
  not-our-meld: The 1950 laws, 20 and 21
  below-minimum: The 1950 laws, 26 and 27
  red-three: The 1950 laws, 11 and 12
  black-threes: The 1950 laws, 18
  pile-blocked: The 1950 laws, 34
  top-card-unused: The 1950 laws, 15 and 33
  pile-needs-pair: The 1950 laws, 29 to 31
  one-card-hand: The 1950 laws, 35
  cannot-go-out: The 1950 laws, 38
  partner-said-no: The 1950 laws, 40
  partner-said-yes: The 1950 laws, 40 and 59
  discard-barred: The 1950 laws, 44
rulings:
  - text: A side keeps one meld of each rank. Law 24 lets two such melds be joined, and we join them straight away.
    about: [one-meld-a-rank, several_sets]
  - text: Black threes are melded without wild cards. The laws do not say either way.
    about: [black-threes/wilds, black_threes_laid_out]
  - text: Black threes are no part of taking the pile. They can be melded once the pile is in your hand.
    about: [black-threes/claim, black_threes_laid_out]
  - text: Going out concealed excuses you from the opening minimum only if you drew from the stock.
    about: [concealed_waives_minimum]
  - text: If the leading sides are level at the end of the game, they play another deal.
    about: [tie]
