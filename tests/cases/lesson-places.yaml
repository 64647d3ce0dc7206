# Each lesson's kinds of step, in the order of their places in learners' records.
adding-to-melds: play question legal play question find-all
american-tactics: judgement judgement judgement play discard
asking-partner: question question question play play legal legal question legal legal question question play
big-bonuses-and-penalties: score score question score question score question score
black-threes: play legal play play play play play legal legal
bolivia: play play legal play question
canasta-first: judgement play play judgement judgement turn
canastas: play play play play legal play play play legal legal play
cards-and-values: pick pick pick pick pick question question
concealed-hand: play play play question question legal question question play play question
dead-ranks: play legal legal play question legal pick discard question play legal play
end-of-the-stock: turn turn question question question question play question question
every-three-laid-out: pick play play play legal legal question
frozen-pile: play play legal play question question turn
going-out: play play play question play legal legal legal question legal legal legal question question play play play
history-and-words: question pick question question question
irregularities: question question question play play question
melds: play play legal play legal play
odds: question question question question question discard discard
opening-with-the-pile: play play play legal play play question play legal question legal turn
opening: question play play play legal legal play legal find-all play
other-player-counts: question legal play question question play question question question question
pure-meld-and-talon: play play legal question question question
reading-the-discards: judgement judgement judgement judgement discard pick
red-threes: pick play question legal question question
rule-of-five: play play legal play find-all
safe-discards: judgement discard discard question discard question judgement judgement discard
sambas: play play legal play play turn
scoring-sambas: score question score score score score
scoring: question score score score score score score
sequences: play play pick play question find-all
sevens-and-aces: play legal play play play play play
special-hands: question pick question question question
staying-out-of-trouble: question question question question
stock-or-pile: judgement turn judgement judgement turn
table-customs: pick pick question pick question question question
taking-the-pile: play legal play play play legal legal question turn
the-deal: question question question question question play question pick play
the-empty-tray: legal play play legal play play play legal play
the-turn: play play legal turn legal question
three-packs: question play play question play play
when-to-freeze: judgement play judgement judgement judgement play
when-to-go-out: judgement play play judgement judgement judgement judgement
when-to-open: judgement judgement play judgement judgement judgement judgement play
wild-cards: play play play question play play question legal legal legal legal legal legal play play
wild-melds: play play play play play play play legal legal question
winning-the-game: question play play question play legal question question
