"""Muon (Jordan and others, 2024): momentum, made orthogonal before it is applied.

`torch.optim.Muon` always works in bfloat16, which most processors only emulate, and on one matrix
at a time. This one follows autocast, and stacks the matrices of each shape.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.95
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
#: The size of a typical step of Adam, so that one learning rate serves both.
_ADAM_STEP = 0.2


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], weight_decay: float, rounds: int) -> None:
        """More `rounds` make a step more nearly orthogonal."""
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})
        self._rounds = rounds

    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        shapes = defaultdict(list)
        for matrix in group["params"]:
            if matrix.grad is not None:
                shapes[matrix.shape].append(matrix)
        with torch.no_grad():
            for shape, matrices in shapes.items():
                directions = torch.stack([self._direction(one) for one in matrices])
                steps = _orthogonal(directions, self._rounds)
                for matrix, step in zip(matrices, steps, strict=True):
                    matrix.mul_(1 - group["lr"] * group["weight_decay"])
                    matrix.add_(step, alpha=-group["lr"] * _ADAM_STEP * max(shape) ** 0.5)

    def _direction(self, matrix: Any) -> Tensor:
        state = self.state[matrix]
        if "momentum" not in state:
            state["momentum"] = torch.zeros_like(matrix)
        state["momentum"].lerp_(matrix.grad, 1 - _MOMENTUM)
        return torch.lerp(matrix.grad, state["momentum"], _MOMENTUM)


def _orthogonal(stack: Tensor, rounds: int) -> Tensor:
    if stack.size(1) > stack.size(2):
        return _orthogonal(stack.mT, rounds).mT
    a, b, c = _NEWTON_SCHULZ
    stack = stack / stack.norm(dim=(1, 2), keepdim=True).clamp(min=1e-9)
    for _ in range(rounds):
        gram = stack @ stack.mT
        stack = torch.baddbmm(
            stack, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), stack, beta=a
        )
    return stack
