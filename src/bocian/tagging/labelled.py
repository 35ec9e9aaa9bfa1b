"""A name after the noun for its kind, which the network takes for a case of another word.

`w gminie Marki` has no `marka`, and `pacjent Mucha` no fly.
"""

from collections.abc import Iterable, Iterator, Sequence

from bocian.morphology import inflection, name_labels
from bocian.morphology.inflection import Parse
from bocian.tagging.choices import Choice


def find(
    forms: Sequence[str], choices: Sequence[Choice], titled: Iterable[int]
) -> Iterator[tuple[int, Choice]]:
    """Such names of one word among the `titled` places, each in the nominative."""
    for at in filter(None, titled):
        label, following = choices[at - 1], "".join(forms[at + 1 : at + 2])
        if not label.tag.startswith("subst:sg") or following == "-" or following[:1].isupper():
            continue
        if label.lemma in name_labels.ALL:
            name = _after_kind(label.lemma, forms[at], choices[at])
        elif name_labels.is_man(label.lemma, label.tag) and not _is_surname(choices[at]):
            name = name_labels.bearer(forms[at - 1], forms[at])
        else:
            continue
        if name:
            yield at, Choice.of(forms[at], name.tag)


def _is_surname(choice: Choice) -> bool:
    return choice.tag == name_labels.MAN and choice.lemma.istitle()


def _after_kind(kind: str, word: str, choice: Choice) -> Parse | None:
    if kind in name_labels.BODIES:
        is_open = choice.lemma.title() != word and choice.tag.startswith("subst")
        return next(iter(name_labels.bodies(word)), None) if is_open else None
    is_open = choice.lemma != word and (kind in name_labels.COMMUNES or not _is_place(word, choice))
    return next(iter(name_labels.places(word)), None) if is_open else None


def _is_place(word: str, choice: Choice) -> bool:
    """Whether it is read as a place in that place's own number: not `Raków` as `Rak`."""
    own = (p for p in inflection.parses(word) if (p.lemma, p.tag) == choice[:2])
    return any("geograf" in p.name and inflection.realise(p, "nom") == p.lemma for p in own)
