"""A converted encoder in PyTorch, with a trained low-rank change to each dense layer (LoRA)."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bocian.encoder.conversion import Array
from bocian.encoder.pieces import Pieces
from bocian.encoder.pretrained import Words
from bocian.encoder.weights import Dense, Weights
from bocian.training.layers import Bags, drop

_RANK = 32
#: Longer sentences would not fit the encoder's positions.
_MOST_PIECES = 250
_DROPOUT = 0.1
_DENSE_IN_A_LAYER = 4
_USUAL_PIECES = 1024
#: oneDNN compiles a kernel for each size of a product, so a batch's pieces come in whole blocks.
_BLOCK = 64
_ONEDNN = torch.ops.mkldnn


class AdaptedEncoder(nn.Module):
    def __init__(self, folder: Path, precision: torch.dtype, frozen: float) -> None:
        """A share `frozen` of the layers, the lowest, stays as it is and has no backward pass."""
        super().__init__()
        weights = Weights((folder / "model.bin").read_bytes())
        self.pieces, self._heads = Pieces(folder), weights.heads()
        self._norms = [(torch.tensor(w), torch.tensor(b), e) for w, b, e in weights.norms()]
        fixed = int(len(weights) / _DENSE_IN_A_LAYER * frozen) * _DENSE_IN_A_LAYER
        self._dense = [
            (_Frozen if number < fixed else _Adapted)(weights.dense(number), precision)
            for number in range(len(weights))
        ]
        self.dense = nn.ModuleList(self._dense)

    def forward(self, sentences: Sequence[Words]) -> Tensor:
        """The mean of each word's pieces, for sentences of one length, with time as the first axis.

        The pieces lie end to end, and are padded only for attention.
        """
        cuts = [self.pieces.cut_words(words) for words in sentences]
        lengths = torch.tensor([len(ids) + 2 for ids, _, _ in cuts])
        present = torch.arange(int(lengths.max())) < lengths[:, None]
        rows = np.concatenate([self.pieces.embed(ids) for ids, _, _ in cuts])
        spare = -len(rows) % _BLOCK
        places = functional.pad(present.flatten().nonzero()[:, 0], (0, spare))
        state = self._norm(functional.pad(torch.from_numpy(rows), (0, 0, 0, spare)), 0)
        for layer in range(len(self._dense) // _DENSE_IN_A_LAYER):
            joint, mix, widen, narrow = self._dense[layer * _DENSE_IN_A_LAYER :][:_DENSE_IN_A_LAYER]
            update = mix(self._attend(joint(state), present, places))
            state = self._norm(state + drop(update, _DROPOUT, self.training), 2 * layer + 1)
            update = narrow(functional.gelu(widen(state)))
            state = self._norm(state + drop(update, _DROPOUT, self.training), 2 * layer + 2)
        starts = (lengths.cumsum(0) - lengths + 1).tolist()
        bags = [
            range(start + first, start + last)
            for start, (_, firsts, lasts) in zip(starts, cuts, strict=True)
            for first, last in zip(firsts, lasts, strict=True)
        ]
        ids, offsets = Bags.of(bags)
        means = functional.embedding_bag(ids, state, offsets)
        return means.view(len(sentences), -1, means.shape[1]).transpose(0, 1)

    def fits(self, words: Words) -> bool:
        return len(self.pieces.cut_words(words)[0]) <= _MOST_PIECES

    def changes(self) -> dict[int, tuple[Array, Array]]:
        """The two factors that each adapted layer adds to its weight."""
        return {
            number: (layer.evened().detach().numpy().T, layer.up.detach().numpy())
            for number, layer in enumerate(self._dense)
            if isinstance(layer, _Adapted)
        }

    def start_from(self, changes: Mapping[int, tuple[Array, Array]]) -> None:
        """Take up what `changes` gave in an earlier tuning."""
        for number, (down, up) in changes.items():
            layer = self._dense[number]
            assert isinstance(layer, _Adapted)
            layer.start_from(torch.tensor(down.T), torch.tensor(up))

    def _norm(self, state: Tensor, number: int) -> Tensor:
        return functional.layer_norm(state, state.shape[1:], *self._norms[number])

    def _attend(self, joint: Tensor, present: Tensor, places: Tensor) -> Tensor:
        padded = joint.index_select(0, present.flatten().cumsum(0) - 1)
        parts = padded.view(*present.shape, 3, self._heads, -1).permute(2, 0, 3, 1, 4)
        # Written out, as PyTorch's fused attention is several times slower on short sentences.
        with torch.autocast("cpu", enabled=False):
            query, key, value = parts.contiguous().float().unbind()
            scores = (query @ key.mT).mul_(key.shape[-1] ** -0.5)
            mixed = scores.add_(present.log()[:, None, None]).softmax(-1) @ value
        return (
            mixed.to(joint.dtype)
            .transpose(1, 2)
            .reshape(present.numel(), -1)
            .index_select(0, places)
        )


class _Frozen(nn.Module):
    """Its tensors are not parameters, so that no checkpoint holds them."""

    def __init__(self, dense: Dense, precision: torch.dtype) -> None:
        super().__init__()
        weight, self._precision = torch.tensor(dense.weight).to(precision), precision
        # Laid out for the processor once, the weights multiply a third faster.
        self._forward = _ONEDNN._reorder_linear_weight(weight.T.contiguous(), _USUAL_PIECES)
        self._backward = _ONEDNN._reorder_linear_weight(weight, _USUAL_PIECES)
        self._bias = torch.tensor(dense.bias - dense.mean @ dense.weight).to(precision)

    def forward(self, state: Tensor) -> Tensor:
        product: Tensor = _Product.apply(  # type: ignore[no-untyped-call]
            state.to(self._precision), self._forward, self._backward, self._bias
        )
        return product


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, state: Tensor, forward: Tensor, backward: Tensor, bias: Tensor
    ) -> Any:
        context.weight = backward
        return _ONEDNN._linear_pointwise(state, forward, bias, "none", [], "")

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Any:
        product = _ONEDNN._linear_pointwise(gradients[0], context.weight, None, "none", [], "")
        return product, None, None, None


class _Adapted(_Frozen):
    """The change reads centred and evened channels, or the few huge ones would be all it saw."""

    def __init__(self, dense: Dense, precision: torch.dtype) -> None:
        super().__init__(dense, precision)
        inputs, outputs = dense.weight.shape
        self._mean = torch.tensor(dense.mean)
        self._factor = torch.tensor(np.minimum(dense.factor / np.median(dense.factor), 1))
        self.down = nn.Parameter(torch.randn(_RANK, inputs) * inputs**-0.5)
        self.up = nn.Parameter(torch.zeros(_RANK, outputs))

    def evened(self) -> Tensor:
        return self.down * self._factor

    @torch.no_grad()
    def start_from(self, evened: Tensor, up: Tensor) -> None:
        """Each row of `down` gets the length of a new one, which the learning rate suits."""
        down = evened / self._factor
        lengths = down.norm(dim=1, keepdim=True).clamp(min=1e-12)
        self.down.copy_(down / lengths)
        self.up.copy_(up * lengths)

    def forward(self, state: Tensor) -> Tensor:
        state, down = state.to(self._precision), self.evened()
        narrow = functional.linear(state, down, -(down * self._mean).sum(1))
        return super().forward(state).addmm_(narrow, self.up.to(narrow.dtype))
