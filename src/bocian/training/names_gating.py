"""Training rows as the recogniser's gate lets them through."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, count, groupby

import numpy as np

from bocian.names.gate import RESUMES, Gate, surroundings
from bocian.names.labels import OUTSIDE
from bocian.training.names_examples import Row

#: A lemma is a hint if it starts a name this often where nothing else points to one.
_LEAST_SHARE = 0.05
#: A proper name is seen this many more times with its capital than without.
_LEAST_LEAD = 2
_ROW_TOKENS = 40


def learn_gate(rows: Sequence[Row]) -> Gate:
    return Gate([*_openers(rows), *_proper_names(rows)])


def _proper_names(rows: Iterable[Row]) -> list[str]:
    """Lemmas that mostly have a capital, as they come out when a writer leaves it off."""
    seen = Counter(lemma for row in rows for _, lemma, _ in row.keys)
    return [
        lemma.lower()
        for lemma, total in seen.items()
        if lemma[0].isupper() and len(lemma) > 2 and total >= _LEAST_LEAD + seen[lemma.lower()]
    ]


def _openers(rows: Iterable[Row]) -> list[str]:
    seen: Counter[str] = Counter()
    named: Counter[str] = Counter()
    blind = Gate(())
    for row in rows:
        likely = _likely(row, blind)
        for index, (text, lemma, _) in enumerate(row.keys):
            if index not in likely and lemma.isalpha():
                hint = lemma.title() if text[0].isupper() else lemma
                seen[hint] += 1
                named[hint] += row.labels[index][0] == "B"
    return [hint for hint, total in seen.items() if named[hint] > _LEAST_SHARE * total]


def narrowed(row: Row, gate: Gate, needed: Iterable[int] = ()) -> tuple[list[int], Row]:
    """The places that the gate passes, with any `needed` ones, and the row cut down to them."""
    places, flags = surroundings(chain(_likely(row, gate), needed), row.starts(), len(row.keys))
    return places, row._replace(
        keys=[row.keys[place] for place in places],
        opens=flags.tolist(),
        labels=[row.labels[place] for place in places],
        vectors=row.vectors[places] if len(row.vectors) else row.vectors,
        chances=None if row.chances is None else row.chances[places],
    )


def gated(rows: Iterable[Row], gate: Gate) -> Iterator[Row]:
    """Narrowed rows that keep all their names, strung together until they are long enough."""
    for _, alike in groupby(rows, key=lambda row: (row.noisy, row.invented, row.chances is None)):
        parts: list[Row] = []
        skipped = False
        for row in alike:
            named = compress(count(), (label != OUTSIDE for label in row.labels))
            places, part = narrowed(row, gate, _missed(row, gate, named))
            if places:
                part.opens[0] += RESUMES * (bool(parts) and (skipped or places[0] > 0))
                parts.append(part)
            skipped = places[-1:] != [len(row.keys) - 1]
            if sum(len(part.keys) for part in parts) >= _ROW_TOKENS:
                yield _joined(parts)
                parts = []
        if parts:
            yield _joined(parts)


def _missed(row: Row, gate: Gate, named: Iterable[int]) -> set[int]:
    return set(named).difference(surroundings(_likely(row, gate), [], len(row.keys))[0])


def _joined(parts: Sequence[Row]) -> Row:
    chances = [part.chances for part in parts if part.chances is not None]
    return parts[0]._replace(
        keys=[key for part in parts for key in part.keys],
        opens=[flags for part in parts for flags in part.opens],
        labels=[label for part in parts for label in part.labels],
        vectors=np.concatenate([part.vectors for part in parts]),
        chances=np.concatenate(chances) if chances else None,
    )


def _likely(row: Row, gate: Gate) -> set[int]:
    return gate.likely([key[0] for key in row.keys], [key[1] for key in row.keys], row.starts())
