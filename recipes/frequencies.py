"""Write the table of `bocian.morphology.frequencies`, from wordfreq's lists of forms.

python recipes/frequencies.py DATA

The Polish list is in lower case and has no lemmas, so each form's uses are shared out among the
lexemes that have it: `winie` between `wina` and `wino`, by how common their other forms are.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import wordfreq

from bocian.formats.inputs import read_corpus
from bocian.morphology import dictionary, frequencies
from bocian.morphology.spelling import fold

#: As `bocian train tagger` holds them out.
DEV = slice(24, None, 25)
ROUNDS = 20
#: The power that keeps a few very common words or forms from speaking for all.
DAMPING = 0.7
#: The weight of a tag that NKJP lacks, and the share of a form that is labelled as rare.
UNSEEN_TAG, RARE_FORM = 0.05, 0.03
#: The list stops at 10 uses in a billion. A form that it lacks is given at most so many.
UNLISTED = 3
#: A rarer lexeme is left out.
LEAST = 4
#: A word has only lost its accents if the accented one is so many times as common.
ACCENTS_LEAD = 3
#: A shorter word is too often a Polish form by chance: `mema`.
SHORTEST_ENGLISH = 5
#: The uses that an English word needs, by whether Polish text has it too.
LEAST_ENGLISH = {True: 30, False: 200}


def tag_weights(data: Path) -> Counter[tuple[bool, str]]:
    """How often names and common words have each tag."""
    passages = read_corpus([data / f"tagging/nkjp-train-{part}.xml.gz" for part in (1, 2)])
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    del sentences[DEV]
    uses = Counter(segment.chosen[0] for sentence in sentences for segment in sentence)
    weights = Counter()
    for (lemma, tag), count in uses.items():
        weights[lemma[:1].isupper(), tag] += count**DAMPING
    return weights


def form_shares(lexeme: str, weights: Counter[tuple[bool, str]]) -> dict[str, float]:
    """The part of a lexeme's uses that each of its forms is expected to have."""
    own = Counter()
    for form in dictionary.generate(lexeme):
        if form.lexeme == lexeme:
            weight = sum(weights[lexeme[0].isupper(), tag] + UNSEEN_TAG for tag in form.tags)
            own[form.text.lower()] += weight * (RARE_FORM if dictionary.is_rare(form.labels) else 1)
    total = own.total()
    return {text: weight / total for text, weight in own.items()}


def lexeme_uses(listed: dict[str, float], shares: dict[str, dict[str, float]]) -> dict[str, float]:
    """Every form gives an estimate, and their geometric mean is not led by one stray form.

    Names get only what the common words leave, or the village `Krąg` would have half of `krąg`.
    """
    numbers = defaultdict(lambda: len(numbers))
    rows = [
        (row, numbers[form], share)
        for row, own in enumerate(shares.values())
        for form, share in own.items()
    ]
    lexemes, forms, parts = map(np.array, zip(*rows, strict=True))
    seen = np.array([listed.get(form, 0) for form in numbers])[forms]
    are_names = np.array([lexeme[0].isupper() for lexeme in shares])
    weights, uses = parts**DAMPING, np.ones(len(shares))
    for turn in (~are_names, are_names):
        for _ in range(ROUNDS):
            expected = uses[lexemes] * parts
            own = seen * expected / np.bincount(forms, expected)[forms]
            own = np.where(seen > 0, own, np.minimum(DAMPING * expected, UNLISTED))
            means = np.bincount(lexemes, weights * np.log(own / parts))
            uses[turn] = np.exp(means / np.bincount(lexemes, weights)).clip(1)[turn]
    return dict(zip(shares, uses.tolist(), strict=True))


def unknown_words(listed: dict[str, float]) -> dict[str, float]:
    """The words that the dictionary lacks, less those that are others typed without accents."""
    commonest = {fold(word): uses for word, uses in reversed(listed.items())}
    return {
        word: uses
        for word, uses in listed.items()
        if commonest[fold(word)] < ACCENTS_LEAD * uses and not dictionary.look_up(word)
    }


def english_words(polish: dict[str, float]) -> dict[str, float]:
    return {
        word: uses
        for word, uses in read("en").items()
        if len(word) >= SHORTEST_ENGLISH and uses >= LEAST_ENGLISH[word in polish]
        if not dictionary.is_common(word)
    }


def read(language: str) -> dict[str, float]:
    """Each word's uses in a billion, the commonest first."""
    found = wordfreq.get_frequency_dict(language, "large")
    return {word: 1e9 * share for word, share in found.items() if word.isalpha()}


def main(data: Path) -> None:
    listed = read("pl")
    lexemes = {reading.lexeme for word in listed for reading in dictionary.analyse(word.title())}
    weights = tag_weights(data)
    shares = {lexeme: own for lexeme in sorted(lexemes) if (own := form_shares(lexeme, weights))}
    uses = {lexeme: own for lexeme, own in lexeme_uses(listed, shares).items() if own >= LEAST}
    frequencies.write(unknown_words(listed) | uses, english_words(listed))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
