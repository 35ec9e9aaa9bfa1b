"""Names whose type the noun before their list shows: `gminy Koło i Turek`, `trasa Piła – Krzyż`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count
from operator import attrgetter

from bocian.morphology import name_labels, ranks
from bocian.names.companies import ORGANISATION
from bocian.names.derived import is_derived
from bocian.names.labelled import is_plain
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay
from bocian.names.persons import PERSON, SURNAME
from bocian.names.towns import COUNTRY, PLACES, TOWN
from bocian.records import Token

_TEXT = attrgetter("text")
_ROUTES = frozenset("autobus droga kolej kurs lot odcinek pociąg prom szlak szosa trasa".split())
#: These join people and states as well: `na linii Tusk – Duda`.
_LINES = frozenset("kierunek linia połączenie relacja".split())
_DASHES, _LAST_JOINS = ("-", "–", "—"), ("i", "oraz")
_JOINS = (",", *_LAST_JOINS)

_Kind = Callable[[Sequence[Name], Sequence[Token], list[range]], Iterator[Name]]


def with_enumerated(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each listed word that is missed, mistyped or run into another."""
    found: list[Name] = []
    headings, done = set(), 0
    for at in compress(count(1), map(str.istitle, map(_TEXT, tokens[1:]))):
        head = at - 2 if at > 1 and tokens[at - 1].text == ":" else at - 1
        label, is_headed = tokens[head], head < at - 1
        if not label.tag.startswith(("subst", "adj")) or head < done:
            continue
        if not (kind := _kind(label, is_headed)) or not is_plain(tokens, head):
            continue
        is_line = kind in (_stops, _ends)
        items = _items(tokens, text, at, _DASHES) if is_line else _listed(tokens, text, at)
        if items:
            found += kind(names, tokens, items)
            done = items[-1].stop
            if is_headed and kind is _towns:
                headings.add((head, head + 1))
    return overlay([name for name in names if (name.first, name.end) not in headings], found)


def _kind(label: Token, is_headed: bool) -> _Kind | None:
    """What finds the names that a noun lists."""
    noun = label.lemma.lower()
    # A sentence's first `Droga` may be tagged as the `Dear` of a letter.
    if noun in _ROUTES or label.text == "Droga":
        return _stops
    if noun in _LINES:
        return _ends
    if not label.tag.startswith("subst:pl"):
        return None
    if noun in name_labels.ALL:
        return _towns if noun in name_labels.PLACES else _bodies
    return _persons if label.tag.endswith("m1") and (is_headed or ":nom:" in label.tag) else None


def _items(tokens: Sequence[Token], text: str, at: int, joins: Sequence[str]) -> list[range]:
    """The runs of capitalised words from a place on, if there are several."""
    items: list[range] = []
    while at < len(tokens) and tokens[at].text.istitle():
        end = at + 1
        while _goes_on(tokens, text, end, joins):
            end += 1
        items.append(range(at, end))
        is_last = len(items) > 1 and tokens[at - 1].text in _LAST_JOINS
        if is_last or end == len(tokens) or tokens[end].text not in joins:
            break
        at = end + 1
    return items if len(items) > 1 else []


def _goes_on(tokens: Sequence[Token], text: str, at: int, joins: Sequence[str]) -> bool:
    if at == len(tokens) or tokens[at].text in joins:
        return False
    if tokens[at].start == tokens[at - 1].end:
        return "-" in (tokens[at].text, tokens[at - 1].text)
    return tokens[at].text[0].isupper() and is_beside(tokens, text, at - 1)


def _listed(tokens: Sequence[Token], text: str, at: int) -> list[range]:
    """After a comma, the last may be the subject of another clause, unless a mark closes it."""
    items = _items(tokens, text, at, _JOINS)
    if items and tokens[items[-1].start - 1].text == ",":
        end = items[-1].stop
        if is_beside(tokens, text, end - 1) and tokens[end].tag != "interp":
            items.pop()
    return items if len(items) > 1 else []


def _known(names: Sequence[Name], item: range) -> Name | None:
    return next(iter(overlapping(names, Name(item.start, item.stop, TOWN))), None)


def _lone_words(names: Sequence[Name], items: list[range]) -> Iterator[tuple[int, str]]:
    """The place of each item of one word, and its type so far, unless a longer name has it."""
    for item in items:
        known = _known(names, item)
        if len(item) == 1 and not (known and known.end - known.first > 1):
            yield item.start, known.subtype if known else ""


def _towns(names: Sequence[Name], tokens: Sequence[Token], items: list[range]) -> Iterator[Name]:
    """None is declined, as those in `miasta Polski i Niemiec` are."""
    words = {i.start for i in items if len(i) == 1 and name_labels.places(tokens[i.start].text)}
    if items[0].start in words or len(words) > 1:
        for at in sorted(words):
            known = _known(names, range(at, at + 1))
            if known and known.end - known.first > 1:
                if all(p in words or tokens[p].text == "," for p in range(known.first, known.end)):
                    yield Name(at, at + 1, TOWN)
            elif not known or known.subtype == COUNTRY or not known.subtype.startswith(PLACES):
                yield Name(at, at + 1, TOWN)


def _stops(names: Sequence[Name], tokens: Sequence[Token], items: list[range]) -> Iterator[Name]:
    for at, subtype in _lone_words(names, items):
        is_place = subtype.startswith(PLACES) and not is_derived(tokens[at : at + 1], "LOC")
        if not is_place and name_labels.places(tokens[at].text):
            yield Name(at, at + 1, TOWN)


def _ends(names: Sequence[Name], tokens: Sequence[Token], items: list[range]) -> Iterator[Name]:
    """Those that are missed, beside one that is a town."""
    if any(known.subtype == TOWN for item in items if (known := _known(names, item))):
        yield from _stops(names, tokens, [item for item in items if not _known(names, item)])


def _bodies(names: Sequence[Name], tokens: Sequence[Token], items: list[range]) -> Iterator[Name]:
    for at, subtype in _lone_words(names, items):
        is_thing = ":nom:" in tokens[at].tag and name_labels.bodies(tokens[at].text)
        if is_thing and not subtype.startswith(ORGANISATION):
            yield Name(at, at + 1, ORGANISATION)


def _persons(names: Sequence[Name], tokens: Sequence[Token], items: list[range]) -> Iterator[Name]:
    """One is a person already, and none a nation's or a body's: `rywale: Lech, Legia i Górnik`."""
    others = {known.subtype for item in items if (known := _known(names, item))}
    if PERSON not in others or COUNTRY in others or ORGANISATION in others:
        return
    for at, subtype in _lone_words(names, items):
        if subtype != PERSON and ranks.surnames(tokens[at].text, ["nom"], "m1"):
            yield Name(at, at + 1, PERSON, [Name(at, at + 1, SURNAME)])
