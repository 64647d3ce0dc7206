"""What the scorer is asked between deals: the next minimum, the winner and the settlement."""

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.question import Question, choices
from trainer.content.drills.words import scores as words
from trainer.content.exercise import Kind
from trainer.engine.scoring import Standings
from trainer.wording.cards import figure

_MARGINS = (-45, -20, -10, -5, 0, 0, 5, 15, 40)


def next_minimum(deal: Dealer) -> Question | None:
    """The total lands on a line where the minimum changes, or just beside it."""
    rules, rng = deal.rules, deal.rng
    lines = [start for start, _ in rules.minimum_steps if start < rules.target]
    line = rng.pick([*lines, *lines[1:]])
    total = line + rng.pick(_MARGINS)
    scored = 5 * rng.between(40, 280) if line else -5 * rng.between(20, 80)
    before = total - scored
    if rules.minimum(line - 5) == rules.minimum(line) or max(before, total) >= rules.target:
        return None
    offered = sorted({rules.minimum(-1), *dict(rules.minimum_steps).values()})
    return Question(
        Kind.QUESTION,
        words.minimum_after(rules, before, scored, line),
        "Add the deal to the total first. It is the new total that decides.",
        words=words.what_minimum(before, scored),
        choices=choices(str(rules.minimum(total)), {str(one): figure(one) for one in offered}),
    )


def _last_deal(deal: Dealer, margins: tuple[int, ...], lead: int) -> Standings:
    """Our side goes out, and ends near the target."""
    rules, rng = deal.rules, deal.rng
    ours = rules.target + rng.pick(margins)
    theirs = ours - lead
    finals = [ours, theirs, *[5 * rng.between(0, rules.target // 8)] * (rules.sides - 2)]
    scored = [max(total - rules.target, 0) + 5 * rng.between(130, 280) for total in finals]
    before = tuple(total - gain for total, gain in zip(finals, scored, strict=True))
    return Standings(rules, (before, tuple(scored)))


def who_has_won(deal: Dealer) -> Question:
    lead = 5 * deal.rng.pick((1, 1, -1)) * deal.rng.between(2, 90)
    standings = _last_deal(deal, (*_MARGINS, 120, 250), lead)
    hint = "Work out each side's new total, and compare both with the score that ends the game."
    return _winner(standings, words.who_won(standings), hint, words.winner_explained(standings))


def _winner(standings: Standings, asked: str, hint: str, said: str) -> Question:
    outcomes = {_won(side): text for side, text in words.outcomes(standings.rules).items()}
    offered = choices(_won(standings.winner), outcomes)
    return Question(Kind.QUESTION, said, hint, words=asked, choices=offered)


def _won(side: int | None) -> str:
    return "nobody-won" if side is None else f"side-{side}-won"


def settling_up(deal: Dealer) -> Question | None:
    """Only where rounding each total first gives another answer than rounding the difference."""
    lead = 5 * deal.rng.between(20, deal.rules.target // 10)
    standings = _last_deal(deal, (40, 45, 50, 55, 140, 150, 245, 260, 335, 350), lead)
    final, owed = standings.final, standings.settlement
    if not final or not owed or standings.winner != 0:
        return None
    hasty = round((final[0] - final[1]) / 100)
    if hasty == owed[1] or (final[0] - final[1]) % 100 == 50:
        return None
    lowest = max(min(hasty, owed[1]) - deal.rng.between(0, 1), 0)
    return Question(
        Kind.QUESTION,
        words.settlement_explained(standings, hasty),
        "Each total is rounded to the nearest hundred by itself.",
        words=words.what_margin(final),
        choices=choices(str(owed[1]), map(str, range(lowest, lowest + 3))),
    )


def minimum_of_the_deal(deal: Dealer) -> Question | None:
    """The score is given, and has nothing to do with it."""
    rules, offered = deal.rules, sorted(set(deal.rules.minimums_by_deal))
    if deal.number == 1 or len(offered) < 2:
        return None
    return Question(
        Kind.QUESTION,
        words.minimum_by_deal(rules, deal.number),
        "Is it the score that sets the minimum at this table?",
        words=words.what_minimum_by_deal(deal.number - 1, deal.score),
        choices=choices(str(deal.minimum), map(str, offered)),
    )


def who_has_won_by_deals(deal: Dealer) -> Question:
    """After the last deal or the one before it, with the two leaders close or level."""
    rules, rng = deal.rules, deal.rng
    played = max((rules.deals or 1) - rng.chance(0.3), 1)
    deals = [[5 * rng.between(300, 600) for _ in range(rules.sides)] for _ in range(played)]
    lead = 5 * rng.pick((1, 1, -1, -1, -1, 0)) * rng.between(2, 60)
    ahead = sum(scores[0] - scores[1] for scores in deals)
    deals[0][ahead > lead] += abs(ahead - lead)
    standings = Standings(rules, tuple(map(tuple, deals)))
    hint = "How many deals make a game? Then work out each side's new total."
    asked = words.who_won_by_deals(standings)
    return _winner(standings, asked, hint, words.winner_by_deals(standings))
