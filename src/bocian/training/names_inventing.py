"""The text that the bundled recognisers meet besides their corpus."""

import random
from collections.abc import Sequence

from bocian.formats.marked import MarkedText
from bocian.names.companies import ORGANISATION
from bocian.names.persons import PERSON
from bocian.names.towns import TOWN
from bocian.training.invented_names import THING, Listed
from bocian.training.names_examples import in_documents, trained_texts
from bocian.training.names_swapping import Swapper
from bocian.training.written_names import Written, without_things

#: The written sentences are few, so most of their names are swapped, and of every type alike.
_SHARES = dict.fromkeys((PERSON, ORGANISATION, TOWN, THING), 0.85)
#: For each copy of a written sentence as it stands, so many have other names.
_SWAPPED_COPIES = 3


def swapped_corpus(
    gold: Sequence[MarkedText], listed: Listed, copies: int, seed: int
) -> list[MarkedText]:
    swapped = map(Swapper(listed, seed), trained_texts(gold) * copies)
    return [MarkedText(text, marks) for text, marks, _ in swapped if text]


def written_texts(written: Written, listed: Listed, copies: int, seed: int) -> list[MarkedText]:
    swapper = Swapper([*listed, *written.listed], seed, _SHARES)
    swapped = map(swapper, written.sentences * copies * _SWAPPED_COPIES)
    lines = written.sentences * copies + [MarkedText(*own[:2]) for own in swapped if own.text]
    random.Random(seed).shuffle(lines)
    return in_documents(list(map(without_things, lines)))
