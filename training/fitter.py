"""Gradient steps on both networks, with PyTorch."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional

from trainer.bots.master import networks
from trainer.bots.master.encoder import Encoder, Numbers
from trainer.bots.master.networks import HOLDINGS, SHAPES, UNIT, Weights
from training.self_play import Diary, Notes
from training.targets import targets

# Holdings are far less noisy than margins, so one moment in so many is enough for them.
_GUESSES_EVERY = 3
_DECAY = 0.05


class Fitter:
    def __init__(self, seed: int) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        self._weights = {name: _random(name).requires_grad_() for name in SHAPES}
        self._steady = {name: weight.detach().clone() for name, weight in self._weights.items()}
        self._optimiser = torch.optim.AdamW(self._weights.values(), weight_decay=_DECAY, fused=True)

    @property
    def weights(self) -> Weights:
        """A running average, which plays better than the weights of any one step."""
        return {name: weight.numpy().copy() for name, weight in self._steady.items()}

    def step(
        self, diaries: Sequence[Diary], rate: float, trust: float, memory: float
    ) -> tuple[float, float]:
        """The two losses. `memory` is how many steps the running average spans."""
        notes = Notes(*map(np.concatenate, zip(*(diary.notes for diary in diaries), strict=True)))
        ends = [(len(diary.notes.table), diary.margin) for diary in diaries]
        margins, holdings = self._margins(notes, ends, trust), self._holdings(notes)
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        (margins + holdings).backward()
        self._optimiser.step()
        with torch.no_grad():
            for name, weight in self._weights.items():
                self._steady[name].lerp_(weight, 1 / memory)
        return margins.item(), holdings.item()

    def _margins(self, notes: Notes, ends: list[tuple[int, float]], trust: float) -> torch.Tensor:
        seen = _encoded(networks.FACTS, notes.ranks), _encoded(networks.GUESSES, notes.guesses)
        shared = networks.setting(self._weights, *seen, _encoded(networks.TABLE, notes.table))
        our_ranks, ours, thrown = networks.own_inputs(notes.vector)
        own = torch.from_numpy(our_ranks), torch.from_numpy(ours), torch.from_numpy(thrown)
        gains = networks.gains(self._weights, shared, *own, relu=torch.relu_)
        holding = torch.from_numpy((thrown * notes.holdings).sum(1, keepdims=True)).long()
        knowing = gains.gather(1, holding)[:, 0]
        blind = (gains.detach().numpy() * networks.chances(notes.guesses, thrown)).sum(1)
        lead = networks.lead(notes.vector, notes.table)
        wanted = targets(lead + UNIT * blind, lead + UNIT * knowing.detach().numpy(), ends, trust)
        return functional.mse_loss(knowing, torch.from_numpy((wanted - lead) / UNIT))

    def _holdings(self, every: Notes) -> torch.Tensor:
        notes = Notes(*(column[::_GUESSES_EVERY] for column in every))
        inputs = _encoded(networks.SIGNS, notes.ranks), _encoded(networks.TABLE, notes.table)
        guesses = networks.guess(self._weights, *inputs, relu=torch.relu_).flatten(0, 1)
        holdings, partners = (
            torch.tensor(truth).flatten() for truth in (notes.holdings, notes.partners)
        )
        next_player = functional.cross_entropy(guesses[:, :HOLDINGS], holdings.long())
        return next_player + functional.poisson_nll_loss(guesses[:, HOLDINGS], partners)


def _encoded(encoder: Encoder, counts: Numbers) -> torch.Tensor:
    flat = encoder(counts.reshape(-1, counts.shape[-1]))
    return torch.from_numpy(flat.reshape(*counts.shape[:-1], -1))


def _random(name: str) -> torch.Tensor:
    shape = SHAPES[name]
    if len(shape) == 1 or shape[1] <= HOLDINGS + 1:
        return torch.zeros(shape)
    # The rest of the table starts with little say in how a rank is seen.
    return torch.randn(shape) / shape[0] ** 0.5 * (0.3 if "_for_" in name else 0.8)
