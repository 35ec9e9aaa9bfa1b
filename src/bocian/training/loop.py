"""A seeded training loop that saves its state after each epoch and resumes from it."""

import os
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

import torch
from torch import Tensor, nn

from bocian.errors import InputError
from bocian.training.layers import Body
from bocian.training.muon import Muon

Item = TypeVar("Item")

_WARM_UP = 0.02


class Pace(NamedTuple):
    """The learning rates of a body's matrices, of feature tables and of the rest."""

    matrices: float = 6e-3
    features: float = 4e-3
    others: float = 2.5e-3
    weight_decay: float = 0.05

    def slowed(self, share: float) -> "Pace":
        return Pace(
            share * self.matrices, share * self.features, share * self.others, self.weight_decay
        )


BRISK = Pace()
#: For a network that could learn its data by heart.
CAUTIOUS = Pace(3e-3, 3e-3, 2e-3, weight_decay=0.3)


@dataclass(frozen=True)
class Run:
    """The settings that every trainer takes."""

    epochs: int
    seed: int
    checkpoint: Path
    threads: int
    report: Callable[[str], None]

    def stage(self, name: str, epochs: int) -> Self:
        """The settings for another network of the same training, with a checkpoint of its own."""
        return replace(self, epochs=epochs, checkpoint=self.checkpoint.with_suffix(f".{name}"))

    def start(self) -> None:
        torch.set_num_threads(self.threads)
        torch.set_flush_denormal(True)
        torch.manual_seed(self.seed)


class Epoch(random.Random):
    """The chance that one epoch's batches are drawn by."""

    def __init__(self, seed: int, number: int) -> None:
        super().__init__(f"{seed} {number}")
        self.number = number


def fit(
    network: nn.Module,
    run: Run,
    *,
    fingerprint: str,
    batches: Callable[[Epoch], Sequence[Item]],
    loss: Callable[[Item], Tensor],
    evaluate: Callable[[], str],
    pace: Pace = BRISK,
) -> None:
    """Train for `run.epochs`. `fingerprint` names the data, so that no other run is resumed."""
    sparse = [m.weight for m in network.modules() if isinstance(m, nn.Embedding) and m.sparse]
    dense = [p for p in network.parameters() if all(p is not weight for weight in sparse)]
    optimizers = _optimizers(network, dense, sparse, pace)
    shapes = [tuple(parameter.shape) for parameter in network.parameters()]
    identity = f"{fingerprint} {run.seed} {run.epochs} {shapes} {pace}"
    for epoch in range(resume_checkpoint(network, list(optimizers), run, identity), run.epochs):
        started = time.monotonic()
        torch.manual_seed(run.seed * 1000 + epoch)
        network.train()
        items = batches(Epoch(run.seed, epoch))
        total = 0.0
        for step, item in enumerate(items):
            progress = (epoch + (step + 0.5) / len(items)) / run.epochs
            for optimizer, rate in optimizers.items():
                optimizer.param_groups[0]["lr"] = rate * min(progress / _WARM_UP, 1 - progress)
                optimizer.zero_grad()
            with half_precision():
                value = loss(item)
            torch.autograd.backward(value)
            nn.utils.clip_grad_norm_(dense, 1.0)
            with half_precision():
                for optimizer in optimizers:
                    optimizer.step()
            total += value.item()
        save_checkpoint(network, list(optimizers), run.checkpoint, identity, epoch + 1)
        network.eval()
        with torch.no_grad():
            result = evaluate()
        run.report(
            f"epoch {epoch + 1} of {run.epochs}: loss {total / len(items):.3f}, {result}, "
            f"{time.monotonic() - started:.0f} s"
        )
    network.eval()


@torch.no_grad()
def move_back(network: nn.Module, before: Sequence[Tensor], share: float) -> None:
    """Move the weights a `share` of the way back to what they were `before` further training."""
    for weights, old in zip(network.parameters(), before, strict=True):
        weights.lerp_(old, share)


def precision() -> torch.dtype:
    """Where the processor has bfloat16, training takes half the time or less."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def half_precision() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, precision() == torch.bfloat16)


def _optimizers(
    network: nn.Module, dense: Sequence[nn.Parameter], sparse: Sequence[Tensor], pace: Pace
) -> dict[torch.optim.Optimizer, float]:
    """Each optimizer with its rate. Muon, on a body's matrices, needs fewer epochs than Adam."""
    bodies = [module for module in network.modules() if isinstance(module, Body)]
    matrices = [p for body in bodies for p in body.parameters() if p.dim() == 2]
    rest = [p for p in dense if all(p is not matrix for matrix in matrices)]
    adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=pace.weight_decay, fused=True)
    rates: dict[torch.optim.Optimizer, float] = {adam: pace.others}
    if sparse:
        rates[torch.optim.SparseAdam(sparse)] = pace.features
    if matrices:
        rates[Muon(matrices, pace.weight_decay, rounds=4)] = pace.matrices
    return rates


def resume_checkpoint(
    network: nn.Module, optimizers: list[torch.optim.Optimizer], run: Run, identity: str
) -> int:
    if not run.checkpoint.exists():
        return 0
    try:
        state = torch.load(run.checkpoint, weights_only=True)
    except Exception as error:  # PyTorch has no one error for a file that it cannot read
        raise InputError(f"{run.checkpoint}: not a checkpoint; remove it to start again") from error
    if state.get("identity") != identity:
        raise InputError(
            f"{run.checkpoint}: made with other data or settings; remove it to start again"
        )
    network.load_state_dict(state["network"])
    for optimizer, saved in zip(optimizers, state["optimizers"], strict=True):
        optimizer.load_state_dict(saved)
    run.report(f"resuming after epoch {state['epoch']}")
    return int(state["epoch"])


def save_checkpoint(
    network: nn.Module,
    optimizers: list[torch.optim.Optimizer],
    path: Path,
    identity: str,
    epoch: int,
) -> None:
    state = {
        "identity": identity,
        "epoch": epoch,
        "network": network.state_dict(),
        "optimizers": [optimizer.state_dict() for optimizer in optimizers],
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    torch.save(state, partial)
    os.replace(partial, path)
