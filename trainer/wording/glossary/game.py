"""Words for a whole game, and the rules that it is played by."""

from trainer.engine.rulebook import Rules
from trainer.wording import phrases
from trainer.wording.dialect import dialect
from trainer.wording.glossary.model import Word
from trainer.wording.options import state


def _cut(rules: Rules) -> str:
    pack = dialect(rules).pack
    return (
        f"Before a game, each player shows a card from the shuffled {pack}, to settle who sits "
        "where and who starts. Before a deal, the player on the dealer's right lifts off part of "
        f"the {pack} and puts the rest on top."
    )


WORDS = (
    Word(
        "Deal",
        "round",
        "One round of play, from giving out the cards to adding up the score. The next dealer is "
        "the player on the left.",
    ),
    Word("Game", "target, winning score", lambda r: f"A series of deals. {phrases.game_length(r)}"),
    Word(
        "Hand and Foot",
        "Hand & Foot",
        "A relative of Canasta in which each player has a second hand, the foot, to play after the "
        "first. It has no standard rules, so tables differ.",
    ),
    Word(
        "Side",
        "team, partnership, partner",
        lambda r: f"Those who share their melds and their score. {phrases.seating(r)}",
    ),
    Word("Cut", "cutting", _cut),
    Word(
        "Bonus",
        "",
        "Points on top of the card values, as for a canasta or for going out. Bonuses never count "
        "towards the opening minimum.",
    ),
    Word(
        "Irregularity",
        "misdeal, exposed card, penalty",
        lambda r: f"A slip at the table that breaks a rule. {state(r, 'point_penalties')}",
    ),
    Word(
        "Settlement",
        "settling up",
        lambda r: state(r, "settlement"),
        lambda r: r.settlement,
        "Reckoning the winning margin in hundreds at the end of a game.",
    ),
    Word(
        "Rulebook",
        "variation, Canadian, Brazilian, Joker Canasta, Oklahoma",
        "One version of the rules. There are many, and none is the only right one: Canadian, "
        "Brazilian, Joker and Oklahoma Canasta are relatives that are not taught here.",
    ),
    Word("House rule", "", "A change that a club or a family has made to its rulebook."),
    Word("Ruling", "", "Our own decision on a point where a rulebook is silent or unclear."),
)
