"""Generated questions about scores and the score sheet, with their arithmetic."""

from collections.abc import Iterator

from trainer.engine.cards import Rank
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Entry, Item, Standings
from trainer.engine.scoring.standings import Totals, hundreds
from trainer.wording.cards import counted, figure, listed, number, rank_plural, sentence
from trainer.wording.scores import label

_SIDES = ("your side", "the other side", "the third side")


def miscount(
    item: Item, mistaken: int, total: int, rules: Rules | None = None, slip: str = ""
) -> str:
    """The total that comes of putting down `mistaken` for one item. `slip` may say how."""
    wrong = figure(total - item.points + mistaken)
    slip = slip or _usual_slip(item, mistaken, rules)
    return f"The trap is to {slip}. That would give {wrong}, not {figure(total)}."


def one_bonus_for_two(rank: Rank) -> str:
    return f"count one bonus for the {rank_plural(rank)}, when each canasta earns its own"


def wild_as_natural(natural: int, wild: int) -> str:
    return (
        f"count a wild canasta as {figure(natural)}, like a natural canasta, when it earns "
        f"{figure(wild)}"
    )


def foot_forgotten(points: int) -> str:
    return f"forget the foot that was never taken up, whose cards cost you {figure(points)}"


def _usual_slip(item: Item, mistaken: int, rules: Rules | None) -> str:
    name, right = label(item.kind, rules).lower(), figure(item.points)
    if item.how:
        return f"count the {name} as {figure(mistaken)}, when here they count {right}"
    if item.kind is Entry.MELDED_POINTS:
        left_out = figure(item.points - mistaken)
        return f"forget that the cards in a canasta count as well as its bonus: {left_out} here"
    if item.kind in (Entry.RED_THREES, Entry.BLACK_THREES) and mistaken:
        return f"count the {name} one by one, as {figure(mistaken)}. Together they are {right}"
    if mistaken:
        slip = f"put down {figure(mistaken)} for {name}, as if they were ordinary natural ones"
        return f"{slip}, instead of {right}"
    if item.points < 0:
        return f"forget to take away {figure(-item.points)} for {name}"
    return f"leave out the {right} for {name}"


def _sum(before: int, scored: int) -> str:
    sign = "−" if scored < 0 else "+"
    return f"{figure(before)} {sign} {figure(abs(scored))} = {figure(before + scored)}"


def what_minimum(before: int, scored: int) -> str:
    return (
        f"You are keeping the score. Your side had {figure(before)}, and has just "
        f"{'lost' if scored < 0 else 'scored'} {figure(abs(scored))}. How many points will it need "
        "to open in the next deal?"
    )


def minimum_after(rules: Rules, before: int, scored: int, line: int) -> str:
    total, below, above = before + scored, rules.minimum(line - 5), rules.minimum(line)
    change = f"The minimum changes from {below} to {above} at {figure(line)}"
    if total == line:
        where = "and landing exactly on the line counts as reaching it"
    else:
        where = f"and you are {abs(total - line)} {'short of' if total < line else 'past'} that"
    return f"{_sum(before, scored)}. {change}, {where}. So you need {rules.minimum(total)}."


def what_minimum_by_deal(played: int, total: int) -> str:
    return (
        f"You are keeping the score. After {counted(played, 'deal')}, your side has "
        f"{figure(total)}. How many points will it need to open in the next deal?"
    )


def minimum_by_deal(rules: Rules, deal: int) -> str:
    each = listed(list(map(str, rules.minimums_by_deal)), "and then")
    return (
        f"The minimum goes by the deal, whatever the score: {each}. The next is deal {deal}, so "
        f"every side needs {rules.minimum(0, deal)}."
    )


def who_won_by_deals(standings: Standings) -> str:
    return f"Your side has just gone out in deal {len(standings.deals)}. {_scores_told(standings)}"


def winner_by_deals(standings: Standings) -> str:
    sums, deals = _sums(standings), standings.rules.deals or 0
    if standings.tied:
        return f"{sums} That was the last deal, but the leaders are level, so they play another."
    if standings.winner is None:
        left = number(deals - len(standings.deals))
        return f"{sums} But a game is {counted(deals, 'deal')}, whatever the totals: {left} to go."
    return f"{sums} That was the last deal. The highest total wins, whichever side went out."


def _last_rows(standings: Standings) -> Iterator[tuple[str, int, int]]:
    """Each side's name, its total before the last deal, and what it scored there."""
    rows = zip(_SIDES, standings.totals, standings.deals[-1], strict=False)
    return ((name, total - more, more) for name, total, more in rows)


def _scores_told(standings: Standings) -> str:
    rows = _last_rows(standings)
    told = (f"{name} had {figure(had)} and scores {figure(more)}." for name, had, more in rows)
    return f"{' '.join(map(sentence, told))} Who has won the game?"


def _sums(standings: Standings) -> str:
    rows = _last_rows(standings)
    return " ".join(sentence(f"{name}: {_sum(had, more)}.") for name, had, more in rows)


def outcomes(rules: Rules) -> dict[int | None, str]:
    won: dict[int | None, str] = {
        side: sentence(f"{_SIDES[side]} has won") for side in range(rules.sides)
    }
    return {**won, None: "Nobody has won yet"}


def who_won(standings: Standings) -> str:
    return f"Your side has just gone out. {_scores_told(standings)}"


def winner_explained(standings: Standings) -> str:
    sums = _sums(standings)
    target, totals = standings.rules.target, standings.totals
    if standings.winner is None:
        short = figure(target - max(totals))
        return f"{sums} The game goes on to {figure(target)}, and the leader is {short} short."
    reached = sum(total >= target for total in totals)
    how = "Both have reached" if reached > 1 else "Only one side has reached"
    exactly = ", and reaching it exactly is enough" if max(totals) == target else ""
    return (
        f"{sums} {how} {figure(target)}{exactly}. The higher total wins, whichever side went out."
    )


def what_margin(final: Totals) -> str:
    return (
        f"Your side wins with {figure(final[0])}, and the next side has {figure(final[1])}. "
        "The margin is settled in hundreds. By how many hundreds have you beaten them?"
    )


def settlement_explained(standings: Standings, hasty: int) -> str:
    ours, theirs = standings.totals[:2]
    rounded = listed([f"{figure(total)} counts as {hundreds(total)}" for total in (ours, theirs)])
    return (
        f"In hundreds, {rounded}, so the margin is {hundreds(ours) - hundreds(theirs)}. "
        f"The trap is to subtract first: {figure(ours - theirs)} would round to {hasty}."
    )
