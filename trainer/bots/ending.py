"""What ending the deal now takes from the other players, partner included."""

from trainer.bots.chances import prospect
from trainer.bots.outlook import Outlook
from trainer.engine.melds import MeldKind


def denied(outlook: Outlook) -> float:
    """What the opponents would still have gained, less what partner's cards would have."""
    view, rules, style = outlook.view, outlook.rules, outlook.style
    table, staying = view.table, 1 - outlook.ending
    held = sum(view.counts[seat] for seat in outlook.opponents) / (rules.sides - 1)
    held -= sum(view.counts[seat] for seat in outlook.partners)
    total = style.held_card * held * max(staying, 0.5)
    outcomes = (
        rules.natural_canasta_bonus,
        *(rules.mixed_canasta_bonus - style.wild * n for n in (1, 2)),
    )
    for side, melds in enumerate(table.melds):
        if side == view.side:
            continue
        cards = sum(view.counts[s] + outlook.turns * rules.draw for s in table.seats_of(side))
        for meld in melds:
            if meld.rank and not meld.is_canasta:
                unseen = outlook.unseen[meld.rank]
                hope = prospect(len(meld), unseen, outlook.share(cards), outcomes, 0)
                total += hope / (rules.sides - 1)
            elif meld.kind is not MeldKind.SET and not meld.is_canasta:
                total += rules.samba_bonus * len(meld) / 10 / (rules.sides - 1)
    return total + staying * (style.opened + style.needed_canasta * rules.canastas_to_go_out)
