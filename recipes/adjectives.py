"""Print the adjectives that tend to stand before their noun, and the nouns that each may follow.

python recipes/adjectives.py DATA > src/bocian/morphology/adjectives.txt

Their places are counted in plain text, as the default tagger reads it. A place counts only where
the tags leave one noun for the adjective to agree with.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

import unlabelled

import bocian
from bocian.morphology.inflection import NOUNS
from bocian.morphology.tagset import tagged_cell

#: An adjective is listed if it comes first so often, and in this share of its uses.
LEAST_USES, LEAST_SHARE = 4, 0.35
#: It makes a set phrase with a noun that it follows so often, and more often than it precedes.
SET_PHRASE = 3

Places = defaultdict[str, Counter[str]]


def agrees(adjective: bocian.Token, noun: bocian.Token) -> bool:
    return noun.tag.startswith(NOUNS) and tagged_cell(noun.tag) == tagged_cell(adjective.tag)


def count_places(texts: Iterable[Sequence[bocian.Token]]) -> tuple[Places, Places]:
    """For each adjective, the nouns that it precedes and those that it follows."""
    precedes: Places = defaultdict(Counter)
    follows: Places = defaultdict(Counter)
    for tokens in texts:
        for left, word, right in zip(tokens, tokens[1:], tokens[2:], strict=False):
            is_adjective = word.tag.startswith("adj:") and word.text.isalpha()
            if is_adjective and word.text.islower() and agrees(word, left) != agrees(word, right):
                places, noun = (follows, left) if agrees(word, left) else (precedes, right)
                places[word.lemma][noun.lemma.lower()] += 1
    return precedes, follows


def main(data: Path) -> None:
    sources = unlabelled.nkjp, unlabelled.kpwr, unlabelled.tatoeba, unlabelled.sejm
    texts = chain.from_iterable(source(data) for source in sources)
    precedes, follows = count_places(d.tokens for d in bocian.load(layers=[]).pipe(texts, jobs=2))
    for adjective, before in sorted(precedes.items()):
        after = follows[adjective]
        if before.total() >= max(LEAST_USES, LEAST_SHARE * (before.total() + after.total())):
            nouns = (
                n for n in filter(str.isalpha, after) if after[n] >= max(SET_PHRASE, before[n])
            )
            sys.stdout.buffer.write(f"{' '.join([adjective, *sorted(nouns)])}\n".encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
