"""The players and the sides, named by where they sit as seen from one seat."""

from trainer.engine.rulebook import Rules

# Clockwise from the reader's left, by the number of seats and of sides.
_OTHERS = {
    (2, 2): ("Your opponent",),
    (3, 3): ("Left opponent", "Right opponent"),
    (4, 2): ("Left opponent", "Partner", "Right opponent"),
    (6, 2): ("Left opponent", "Left partner", "Far opponent", "Right partner", "Right opponent"),
    (6, 3): ("Left opponent", "Right’s partner", "Partner", "Left’s partner", "Right opponent"),
}


def seat_names(rules: Rules, seat: int | None) -> list[str]:
    """A name for each seat. A reader who is sitting out (None) watches from behind seat 0."""
    if seat is None:
        return ["Near partner", "Left opponent", "Far partner", "Right opponent"]
    clockwise = ("You", *_OTHERS[rules.seats, rules.sides])
    return [clockwise[(other - seat) % rules.seats] for other in range(rules.seats)]


def side_names(rules: Rules, side: int) -> list[str]:
    """A name for each side, to stand within a sentence."""
    if rules.sides == 2:
        others = ["the opponents" if rules.has_partner else "your opponent"]
    else:
        others = [
            f"the {hand} {'pair' if rules.has_partner else 'opponent'}"
            for hand in ("left", "right")
        ]
    clockwise = ("your side" if rules.has_partner else "you", *others)
    return [clockwise[(other - side) % rules.sides] for other in range(rules.sides)]
