"""The passes over numbered pairs, with a checkpoint after each."""

import random
import time
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from bocian.training.loop import Run, resume_checkpoint, save_checkpoint
from bocian.training.muon import Muon
from bocian.training.translation.network import BANNED

Example = tuple[list[int], list[int]]

_SMOOTHING = 0.1
_WEIGHT_DECAY = 0.1
_WARM_UP = 0.05
#: The share of the run, at its end, over which the rate falls to nothing.
_COOL_DOWN = 0.7


def fit(
    network: Any,
    examples: Sequence[Example],
    held_out: Sequence[Example],
    run: Run,
    *,
    fingerprint: str,
    batch: int,
    rate: float,
    pretrained: bool,
    device: str,
) -> float | None:
    """Train, resuming from the run's checkpoint. Gives the loss on `held_out`, if there is any."""
    network.to(device)
    if device == "cpu":
        # On sentences this short, the fused kernel's backward pass takes a fifth of a step.
        network.set_attn_implementation("eager")
    optimizers = _optimizers(network, pretrained)
    loss = _Loss(network, examples)
    identity = f"{fingerprint} {run.seed} {run.epochs} {batch} {rate}"
    for epoch in range(resume_checkpoint(network, optimizers, run, identity), run.epochs):
        started = time.monotonic()
        torch.manual_seed(run.seed * 1000 + epoch)
        network.train()
        items = batches(examples, batch, random.Random(f"{run.seed} {epoch}"))
        total = 0.0
        for step, item in enumerate(items):
            progress = (epoch + (step + 0.5) / len(items)) / run.epochs
            network.zero_grad()
            value = loss(item, _SMOOTHING) / sum(len(target) for _, target in item)
            torch.autograd.backward(value)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            for optimizer in optimizers:
                optimizer.param_groups[0]["lr"] = rate * min(
                    progress / _WARM_UP, 1, (1 - progress) / _COOL_DOWN
                )
                with _autocast(device):
                    optimizer.step()
            total += value.item()
        save_checkpoint(network, optimizers, run.checkpoint, identity, epoch + 1)
        result = f"held-out loss {loss.mean(held_out, batch):.3f}, " if held_out else ""
        run.report(
            f"epoch {epoch + 1} of {run.epochs}: loss {total / len(items):.3f}, {result}"
            f"{time.monotonic() - started:.0f} s"
        )
    return round(loss.mean(held_out, batch), 3) if held_out else None


def batches(examples: Sequence[Example], size: int, rng: random.Random) -> list[list[Example]]:
    """Pairs of like length together, so that little of a batch is padding."""
    shuffled = rng.sample(examples, len(examples))
    found: list[list[Example]] = [[]]
    for example in sorted(shuffled, key=lambda pair: max(map(len, pair))):
        if found[-1] and (len(found[-1]) + 1) * max(map(len, example)) > size:
            found.append([])
        found[-1].append(example)
    rng.shuffle(found)
    return found


def _optimizers(network: Any, pretrained: bool) -> list[torch.optim.Optimizer]:
    """Muon suits new layers. A model that Adam has trained goes on with Adam."""
    weights = {name: p for name, p in network.named_parameters() if p.requires_grad}
    inner = {name for name, p in weights.items() if ".layers." in name and p.dim() == 2}
    matrices = [p for name, p in weights.items() if name in inner and not pretrained]
    others = [p for name, p in weights.items() if name not in inner or pretrained]
    adam = torch.optim.Adam(others, betas=(0.9, 0.98), fused=True)
    return [adam, Muon(matrices, _WEIGHT_DECAY, rounds=5)] if matrices else [adam]


def _autocast(device: str) -> torch.autocast:
    halved = (
        torch.cuda.is_bf16_supported if device == "cuda" else torch.cpu._is_avx512_bf16_supported
    )
    return torch.autocast(device, torch.bfloat16, enabled=halved())


class _Loss:
    """Cross-entropy over the pieces that may be written, which are far fewer than all."""

    def __init__(self, network: Any, examples: Sequence[Example]) -> None:
        self._network = network
        self._pad = network.config.pad_token_id
        bias = network.final_logits_bias[0]
        # Fine-tuning may bring pieces that the first training never saw.
        seen = torch.tensor(sorted({piece for _, target in examples for piece in target}))
        allowed = bias > BANNED
        bias[seen] = torch.where(allowed[seen], bias[seen], bias[allowed].min())
        allowed[seen], allowed[self._pad] = True, False
        self._pieces = allowed.nonzero()[:, 0]
        self._places = torch.where(allowed, allowed.cumsum(0) - 1, -1)

    def __call__(self, batch: Sequence[Example], smoothing: float) -> Tensor:
        network, device = self._network, self._pieces.device
        source, target = (
            pad_sequence([*map(torch.tensor, side)], True, self._pad).to(device)
            for side in zip(*batch, strict=True)
        )
        wanted = self._places[target]
        with _autocast(device.type):
            states = network.model(
                input_ids=source,
                attention_mask=source != self._pad,
                decoder_input_ids=functional.pad(target[:, :-1], (1, 0), value=self._pad),
                use_cache=False,
            ).last_hidden_state[wanted >= 0]
            logits = functional.linear(
                states,
                network.model.shared.weight.index_select(0, self._pieces),
                network.final_logits_bias[0, self._pieces],
            )
        return functional.cross_entropy(
            logits.float(), wanted[wanted >= 0], reduction="sum", label_smoothing=smoothing
        )

    def mean(self, examples: Sequence[Example], size: int) -> float:
        self._network.eval()
        with torch.no_grad():
            items = batches(examples, size, random.Random(0))
            total = sum(self(item, 0.0).item() for item in items)
        return total / sum(len(target) for _, target in examples)
