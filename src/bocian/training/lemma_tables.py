"""The counts that the lemmatizer uses beside the dictionary."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from bocian.encoder.lexicon import Lexicon
from bocian.morphology import dictionary, frequencies
from bocian.tagging.guesser import learn_endings
from bocian.training.examples import GoldUnit

#: Words that the dictionary lacks are what the guesser will meet, so they count for more.
_UNKNOWN_WEIGHT = 4
#: The most that a lemma adds to a whole word: `Orawian`, `Orawianin`.
_LONGEST_ENDING = 2


def learn_lemma_tables(units: Sequence[GoldUnit], lexicon: Lexicon) -> dict[str, Any]:
    uses = Counter((unit.form.lower(), unit.lemma) for unit in units)
    units = [
        unit
        for unit in units
        if not _is_broken_off(unit) and (uses[unit.form.lower(), unit.lemma] > 1 or _is_sound(unit))
    ]
    by_form: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for unit in units:
        if unit.lemma and any(map(str.isalpha, unit.form)):
            by_form[unit.form.lower()][unit.lemma, unit.tag] += 1
    seen = {
        form: "\n".join(f"{lemma}\t{tag}\t{count}" for (lemma, tag), count in own.most_common())
        for form, own in sorted(by_form.items())
        if len({lemma for lemma, _ in own} | {r.lemma for r in dictionary.analyse(form)}) > 1
        or not any(tag in r.tags for r in dictionary.analyse(form) for _, tag in own)
    }
    counts = Counter(unit.lemma for unit in units)
    return {
        "seen": seen,
        "counts": {lemma: count for lemma, count in sorted(counts.items()) if count > 1},
        "endings": learn_endings(_guesser_examples(units, lexicon)),
    }


def _is_broken_off(unit: GoldUnit) -> bool:
    """Transcripts give a lemma to a word that its speaker broke off: `ja` has `Jagódka`."""
    word, lemma = unit.host.lower(), unit.lemma.lower()
    if not lemma.startswith(word) or len(lemma) - len(word) <= _LONGEST_ENDING:
        return False
    known = {reading.lemma.lower() for reading in dictionary.analyse(unit.form)}
    return lemma not in known and not unit.tag.startswith("brev")


def _is_sound(unit: GoldUnit) -> bool:
    """A common word's lemma that the dictionary contradicts is a slip: `zawieźć` has `zawieść`.

    So, as often as not, is that of a word which starts with a digit: `3-letnią` has `3-letnia`.
    So is a foreign word's that is spelt another way: `Jurassic` has `Jurrasic`.
    """
    word, lemma = unit.form.lower(), unit.lemma.lower()
    if unit.lemma == "xxx" or (frequencies.in_english(word) and lemma[:-1] not in word):
        return False
    if not unit.lemma.islower() or unit.tag.startswith("brev"):
        return True
    own = {r.lemma.lower() for r in dictionary.analyse(unit.form) if unit.tag in r.tags}
    return unit.lemma in own if own else not unit.form[:1].isdigit()


def _guesser_examples(
    units: Sequence[GoldUnit], lexicon: Lexicon
) -> Iterator[tuple[str, str, str]]:
    """Each distinct gold word, and the whole paradigms of its names, for the rarer cases."""
    distinct = sorted({(u.host, u.tag, u.lemma) for u in units if u.host.isalpha()})
    for example in distinct:
        unknown = lexicon.entry(example[0]).kind == "unknown"
        yield from [example] * (_UNKNOWN_WEIGHT if unknown else 1)
    for name in sorted({lemma for _, tag, lemma in distinct if lemma.istitle() and "subst" in tag}):
        for form in dictionary.generate(name):
            if form.lexeme[0].isupper() and form.text.isalpha():
                yield from ((form.text, tag, name) for tag in form.tags if ":sg:" in tag)
