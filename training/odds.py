"""Fit the estimate against pair-keepers afresh: python -m training.odds [--cache FOLDER]"""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path

import torch
from torch.nn import functional

from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.analysis.discards.network import (
    WEIGHTS,
    card_signs,
    log_odds,
    network_name,
    table_signs,
)
from training.odds_cases import DEALS, DiscardCase, deals_at

SEED = 1950
_HIDDEN, _STEPS = 12, 200
# Strong, because one deal's turns are much alike, and say less than their number suggests.
_DECAYS = {"no foot": 2e-4, "foot": 7e-5}


def tabulate(turns: Iterable[DiscardCase]) -> tuple[list[str], torch.Tensor]:
    """The signs' names, and a row for each discard: its signs, log odds, outcome and weight."""
    rows, signs = [], {}
    for position, risks, outcomes, _, weight in turns:
        table = table_signs(position, HiddenHand.of_next_player(position))
        for risk, taken in zip(risks, outcomes, strict=True):
            signs = table | card_signs(position, risk)
            rows.append([*signs.values(), log_odds(risk.risk), taken, weight])
    return list(signs), torch.tensor(rows)


def fit(rows: torch.Tensor, decay: float) -> tuple[torch.Tensor, torch.Tensor]:
    torch.manual_seed(SEED)
    signs, (counted, taken, weight) = rows[:, :-3].contiguous(), rows[:, -3:].T
    # Centred signs are fitted far sooner. The first is always 1, and takes up the difference.
    centre = torch.cat([torch.zeros(1), signs.mean(0)[1:]])
    signs, weight = signs - centre, weight / weight.mean()
    hidden = (0.3 * torch.randn(_HIDDEN, signs.shape[1])).requires_grad_()
    out = (0.3 * torch.randn(_HIDDEN)).requires_grad_()
    optimiser = torch.optim.LBFGS([hidden, out], max_iter=_STEPS, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        odds = counted + torch.tanh(signs @ hidden.T) @ out
        total = functional.binary_cross_entropy_with_logits(odds, taken, weight)
        total = total + decay * (hidden.square().sum() + out.square().sum())
        total.backward()
        return total

    optimiser.step(loss)
    hidden = hidden.detach()
    hidden[:, 0] -= hidden @ centre
    return hidden, out.detach()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder of your own, to keep the deals in")
    cache = parser.parse_args().cache
    torch.set_num_threads(1)
    deals = (
        d for table, (count, _) in DEALS.items() for d in deals_at(*table, count, "fit", cache)
    )
    turns, networks = [turn for deal in deals for turn in deal], {}
    for name, decay in _DECAYS.items():
        signs, rows = tabulate(t for t in turns if network_name(t.position.rules) == name)
        hidden, out = (part.double().round(decimals=4).tolist() for part in fit(rows, decay))
        networks[name] = {"signs": signs, "hidden": hidden, "out": out}
        print(f"{name}: fitted to {len(rows):,} discards")
    WEIGHTS.write_text(json.dumps(networks).replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
