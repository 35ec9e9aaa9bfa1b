"""`bocian train phrases`: from marked phrases and their base forms to a model folder."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from bocian.errors import InputError
from bocian.formats.phrases import PhraseDocument, Row
from bocian.models import store
from bocian.morphology import dictionary
from bocian.phrases import features
from bocian.phrases.base_forms import find_support
from bocian.phrases.edits import Edit
from bocian.phrases.phrase import MOST_WORDS, Phrase, Text, read_alone
from bocian.phrases.ranker import FOREIGN, ORDINARY
from bocian.segmentation.units import find_units
from bocian.tagging.tagger import Tagger
from bocian.training.export import write_features
from bocian.training.layers import Bags, FeatureBag
from bocian.training.loop import Run, fit

_WIDTH = 128
_BATCH = 64
_DROP_RATES = {
    **dict.fromkeys("WLJ", 0.5),
    **dict.fromkeys("QBSRrd", 0.25),
    **dict.fromkeys("TAHOmgnN", 0.1),
}
_DROPOUT = 0.2
_LEAST_SIGHTINGS, _MOST_FEATURES = 3, 17_000
#: Beside invented phrases, those that people wrote are shown this many times an epoch.
_WRITTEN_WEIGHT, _MIXED_EPOCHS = 3, 4


class Decision(NamedTuple):
    """One word: its setting, the features of each of its edits, and which of them are right."""

    word: list[str]
    edits: list[list[str]]
    right: list[bool]


class _Ranker(nn.Module):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.features = FeatureBag(names, _WIDTH, _DROP_RATES, sparse=True)
        self.output = nn.Linear(_WIDTH, 1, bias=False)
        self.ids = {name: index for index, name in enumerate(names)}

    def forward(self, decisions: Sequence[Decision]) -> Tensor:
        """The log probability of a right edit, for each decision."""
        sizes = [len(decision.edits) for decision in decisions]
        lists = [d.word for d in decisions] + [edit for d in decisions for edit in d.edits]
        vectors = self.features(
            Bags.of([[self.ids[n] for n in names if n in self.ids] for names in lists])
        )
        words = vectors[: len(sizes)].repeat_interleave(torch.tensor(sizes), 0)
        hidden = nn.functional.dropout(
            (words + vectors[len(sizes) :]).relu(), _DROPOUT, self.training
        )
        present = torch.arange(max(sizes)) < torch.tensor(sizes)[:, None]
        scores = torch.full(present.shape, -1e4).masked_scatter(
            present, self.output(hidden).float()
        )
        right = present.masked_scatter(
            present, torch.tensor([r for d in decisions for r in d.right])
        )
        return scores.log_softmax(1).masked_fill(~right, -1e4).logsumexp(1)


def train(
    documents: Iterable[PhraseDocument],
    rows: Iterable[Row],
    output: Path,
    run: Run,
    card: Mapping[str, object],
    invented: tuple[Iterable[PhraseDocument], Iterable[Row]] | None = None,
) -> None:
    """With `invented` foreign names, a second ranker is trained for phrases that have such."""
    decisions = list(_decisions(documents, rows))
    if not decisions:
        raise InputError("no marked phrase has a base form in the index that it could learn from")
    rankers = {ORDINARY: _fitted(decisions, run)}
    if invented:
        mixed = [*decisions * _WRITTEN_WEIGHT, *_decisions(*invented)]
        rankers[FOREIGN] = _fitted(mixed, run.stage("foreign", min(run.epochs, _MIXED_EPOCHS)))
    card = {**card, "dictionary": dictionary.version(), "foreign": FOREIGN in rankers}
    with store.writing(output, "phrases", card) as folder:
        for (table, weights), ranker in rankers.items():
            write_features(folder, table, ranker.ids, ranker.features, small=True)
            np.savez(folder / f"{weights}.npz", weights=ranker.output.weight[0].detach().numpy())


def _fitted(decisions: list[Decision], run: Run) -> _Ranker:
    run.start()
    counts = Counter(name for d in decisions for names in (d.word, *d.edits) for name in names)
    common = counts.most_common(_MOST_FEATURES)
    names = sorted(name for name, count in common if count >= _LEAST_SIGHTINGS)
    ranker = _Ranker(names)

    def batches(rng: random.Random) -> list[list[Decision]]:
        order = rng.sample(decisions, len(decisions))
        return [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]

    run.report(f"{len(decisions):,} words to decide, {len(names):,} features")
    fit(
        ranker,
        run,
        fingerprint=hashlib.sha256(repr((names, len(decisions))).encode()).hexdigest(),
        batches=batches,
        loss=lambda batch: -ranker(batch).sum() / _BATCH,
        evaluate=lambda: (
            f"training words {100 * (ranker(decisions[::20]).exp() > 0.5).float().mean():.1f}"
        ),
    )
    return ranker


def _decisions(documents: Iterable[PhraseDocument], rows: Iterable[Row]) -> Iterator[Decision]:
    """Each phrase in its context; then by itself, as is its base form, once for each wording."""
    tagger = Tagger(store.Model("tagger"))
    lemmas = {(row.document_id, row.phrase_id): row.lemma for row in rows}
    alone = set()
    for document in documents:
        text = Text(tagger.tag_text(document.text), tagger.word_counts)
        for marked in document.phrases:
            lemma = lemmas.get((document.id, marked.id))
            if not lemma or not (places := text.places(marked.start, marked.end)):
                continue
            target = find_units(lemma).forms
            yield from _follow(text, text.phrase(places, in_context=True), target, as_written=False)
            for written in (document.text[marked.start : marked.end], lemma):
                if written not in alone:
                    alone.add(written)
                    own, places = read_alone(written, tagger.tag_text, tagger.word_counts)
                    phrase = own.phrase(places, in_context=False)
                    yield from _follow(own, phrase, target, as_written=True)


def _follow(
    text: Text, phrase: Phrase, target: Sequence[str], *, as_written: bool
) -> Iterator[Decision]:
    """The decisions that lead to `target`, as far as some edit does."""
    if len(target) != len(phrase.items) or len(target) > MOST_WORDS:
        return
    chosen: list[Edit] = []
    for index, support in enumerate(find_support(text, phrase, as_written)):
        edits = features.options(phrase, index, as_written=as_written)
        right = [edit.text == target[index] for edit in edits]
        if not any(right):
            right = [edit.text.lower() == target[index].lower() for edit in edits]
        if not any(right):
            return
        if not all(right):
            pairs = zip(edits, support, strict=True)
            described = [
                features.edit_features(phrase, chosen, edit, level) for edit, level in pairs
            ]
            yield Decision(features.word_features(phrase, chosen), described, right)
        chosen.append(edits[right.index(True)])
