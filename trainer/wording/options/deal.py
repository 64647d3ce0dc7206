"""The options for starting a deal, and for running out of cards to draw."""

from trainer.engine.cards import Rank, copies, full_pack
from trainer.engine.rulebook import Rules
from trainer.wording.cards import counted, listed
from trainer.wording.dialect import dialect
from trainer.wording.options.model import ValueWording, Wording, threes, yes_or_no

ORDINALS = ("first", "second", "third")


def _talons(rules: Rules) -> str:
    sizes = [
        f"{counted(size, 'card')} for the {place} side"
        for place, size in zip(ORDINALS[: rules.sides], rules.talons, strict=False)
        if size
    ]
    if not sizes:
        return "Nobody draws extra cards for opening."
    return f"After discarding, an opener draws a talon from the stock: {listed(sizes)} to open."


def _covered(rules: Rules) -> str:
    said = "One card is turned up to start the pile; a wild card or red three is covered by another"
    if not rules.pile_freezes:
        return f"{said} card."
    return (
        f"{said} card, and {'' if rules.red_threes_laid_out else 'a wild card '}freezes the pile."
    )


def _black_threes_held(rules: Rules) -> str:
    if not rules.red_threes_laid_out:
        return "Threes stay in your hand until you discard them, and are not replaced."
    return (
        "Red threes are laid face up on the table and replaced from the stock, while black threes "
        "stay in your hand."
    )


DEAL = {
    "packs": Wording(
        "Packs (decks)",
        "How many packs (decks) do you play with?",
        lambda r: (
            f"Play with {counted(r.packs, dialect(r).pack)} and "
            f"{counted(copies(Rank.JOKER, r.packs), 'joker')}, "
            f"{len(full_pack(r.packs))} cards in all."
        ),
    ),
    "hand_size": Wording(
        "Cards dealt",
        "How many cards are in the hand that each player starts with?",
        lambda r: f"Each player is dealt {'a hand of ' if r.foot_size else ''}{r.hand_size} cards.",
    ),
    "foot_size": Wording(
        "The foot",
        "How many cards are in the foot, a second hand that waits face down?",
        lambda r: (
            f"Each player is also dealt a foot of {r.foot_size} "
            f"{'card' if r.foot_size == 1 else 'cards'}, which waits face down until the hand is "
            "used up."
        ),
        {0: ValueWording("There is no foot", "Each player has just one hand, and no foot.")},
    ),
    "draw": Wording(
        "Cards drawn",
        "How many cards do you draw from the stock in a turn?",
        lambda r: f"A draw from the stock is {counted(r.draw, 'card')}.",
    ),
    "six_players": Wording(
        "Six at the table",
        "How do six people play?",
        choices={
            "two-teams": ValueWording(
                "Two teams of three, all playing",
                "Six play as two teams of three, seated alternately.",
            ),
            "two-teams-sitting-out": ValueWording(
                "Two teams, with one of each sitting out",
                "Six play as two teams of three, and one of each team sits out each deal in turn.",
            ),
            "three-pairs": ValueWording(
                "Three pairs", "Six play as three pairs, with partners sitting opposite."
            ),
        },
    ),
    "upcard": Wording(
        "Starting the pile",
        "How does the discard pile start?",
        choices={
            "covered": ValueWording(
                "Turn up a card, and cover a wild card or red three",
                _covered,
            ),
            "covered-or-reshuffled": ValueWording(
                "Turn up a card, and cover a wild card or any three",
                "One card is turned up to start the pile; a wild card or any three is covered, and "
                "if the covering card is wild or a red three, both are shuffled back.",
            ),
            "never-covered": ValueWording(
                "Turn up a card, and leave it whatever it is",
                "One card is turned up to start the pile, and is left uncovered whatever it is.",
            ),
            "returned": ValueWording(
                "Turn up a card, and put back a wild card or red three",
                "One card is turned up to start the pile; a wild card or red three goes back into "
                "the stock, and another is turned.",
            ),
            "none": ValueWording("It starts empty", "No card is turned up: the pile starts empty."),
        },
    ),
    "red_threes_laid_out": yes_or_no(
        "Red threes laid out",
        "Do you lay a red three on the table, and draw another card in its place?",
        "A red three is laid face up on the table, and you draw another card in its place.",
        "A red three stays in your hand until you discard it, and can never be melded.",
    ),
    "black_threes_laid_out": yes_or_no(
        "Black threes laid out",
        "Are black threes laid on the table and replaced, like red ones?",
        "All threes, red and black, are laid face up on the table and replaced from the stock.",
        _black_threes_held,
    ),
    "cards_under_turn_card": Wording(
        "The turn card",
        "How many cards at the bottom of the stock lie under the turn card?",
        lambda r: (
            f"The turn card has {counted(r.cards_under_turn_card, 'card')} of the stock under it, "
            "and no talon is drawn once it has gone."
        ),
        {0: ValueWording("There is no turn card", "There is no turn card in the stock.")},
    ),
    "talons": Wording(
        "Talons",
        "How many extra cards does each side's opener draw, in the order that the sides open?",
        _talons,
        {(): ValueWording("None", _talons)},
    ),
}


def _last_three(rules: Rules) -> str:
    if rules.unreplaced_three_ends_deal:
        return f"a {threes(rules)} can't be replaced from the stock"
    return f"the last card of the stock is a {threes(rules)}"


STOCK = {
    "stock_gone": Wording(
        "When the stock runs out",
        "What happens when the stock runs out?",
        choices={
            "forcing": ValueWording(
                "Play on, and you must take a discard that fits your melds",
                "When the stock is gone, play goes on for as long as each player takes the pile, "
                "and you must take it if the top card can be added to one of your melds.",
            ),
            "play-on": ValueWording(
                "Play on, but nobody has to take the pile",
                "When the stock is gone, play goes on for as long as each player takes the pile, "
                "but nobody has to take it.",
            ),
            "one-take": ValueWording(
                "The next player may take the pile, and then it ends",
                "When the stock is gone, the next player may take the pile, and the deal ends with "
                "that turn.",
            ),
            "deal-ends": ValueWording(
                "The deal ends with that turn",
                "The deal ends with the discard of the player who drew the last card of the stock.",
            ),
        },
    ),
    "last_card_three": Wording(
        "A three as the last card",
        "What if the last card of the stock is a red three?",
        choices={
            "deal-ends": ValueWording(
                "The deal ends at once", lambda r: f"If {_last_three(r)}, the deal ends at once."
            ),
            "may-meld": ValueWording(
                "That player may meld, but not discard",
                lambda r: (
                    f"If {_last_three(r)}, the player who has it may meld but not discard, and "
                    "then the deal ends."
                ),
            ),
        },
    ),
    "unreplaced_three_ends_deal": yes_or_no(
        "A three that can't be replaced",
        "Does any three that can't be replaced end the deal, wherever it came from?",
        lambda r: f"The deal ends in any turn when a {threes(r)} can't be replaced from the stock.",
        lambda r: (
            f"A {threes(r)} that can't be replaced is simply laid out, unless it was the last card "
            "of the stock."
        ),
    ),
}
