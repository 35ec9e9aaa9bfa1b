"""What the model knows when it chooses a word's edit. Training and inference share it."""

from collections.abc import Sequence
from itertools import pairwise

from bocian.encoder.features import shape
from bocian.morphology import inflection, tagset
from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.morphology.streets import STREETS
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.dependants import follows_adjective
from bocian.phrases.edits import Edit, cells, edits
from bocian.phrases.phrase import CONJUNCTIONS, Evidence, Item, Phrase

_ADJECTIVAL = ("ej", "ą", "ym", "im", "ych", "ich")
_NAMED_STREETS = STREETS - {"osiedle"}
_JOINERS = CONJUNCTIONS | {"-", ","}
_QUOTES = frozenset("\"„”“«»'(")
_TITLE_MARKS = _QUOTES - {"("}


def options(phrase: Phrase, index: int, *, as_written: bool) -> list[Edit]:
    """A word's edits. With `as_written`, only those that keep number, gender and capitals.

    Otherwise KPWr's conventions are open too: a lone adjective (`Austriackiej`) or a counted unit
    (`5 złotych`) takes its headword, and a capital that only opens a sentence may go.
    """
    item = phrase.items[index]
    if street := _street_name(phrase, index):
        if _is_patron(street):
            return list(edits(item)[:1])
        as_written = True
    lone_adjective = all(other.tag.startswith("adj") or other.form == "-" for other in phrase.items)
    counted = len(phrase.items) == 1 and any(
        other.tag.startswith(("num", "brev")) for other in phrase.before
    )
    may_lower = not as_written and index == 0 and (lone_adjective or phrase.opens_sentence)
    may_move = not as_written and (lone_adjective or counted)
    found = [
        e for e in edits(item) if (may_lower or not e.lowered) and (may_move or not e.headword)
    ]
    is_alone = as_written and lone_adjective and item.form.islower()
    heads = ADJECTIVES if is_alone else NOUNS
    if _must_change(phrase.items[: index + 1], heads):
        return [edit for edit in found if edit.text.lower() != item.form.lower()] or found
    return found


def is_quoted(items: Sequence[Item]) -> bool:
    """A title in quotes stays as it is after a noun, but by itself it declines: `„Faktowi”`."""
    quotes = [at for at, item in enumerate(items) if item.form in _TITLE_MARKS]
    return len(items) > 2 and quotes == [0, len(items) - 1] and ":nom:" not in items[1].tag


def _must_change(opening: Sequence[Item], heads: tuple[str, ...]) -> bool:
    """Whether the last of these words is the head, and the dictionary has it as no nominative."""
    *modifiers, item = opening
    return (
        item.tag.startswith(heads)
        and not follows_adjective(opening)
        and all(other.tag.startswith(ADJECTIVES) or other.form in _JOINERS for other in modifiers)
        and not any(parse.case == "nom" for parse in inflection.parses(item.form))
        and any(edit.tagged and not edit.headword for edit in edits(item)[1:])
    )


def _street_name(phrase: Phrase, index: int) -> Item | None:
    """The first word of the street's name, if the word at `index` is in one."""
    words = [i for i in (*phrase.before[::-1], *phrase.items[: index + 1]) if i.lemma != "."]
    for kind, first in pairwise(words):
        lemma = kind.lemma.lower()
        is_street = lemma in (STREETS if kind.tag.startswith("brev") else _NAMED_STREETS)
        if is_street and (first.form[:1].isupper() or (kind.form and first.lemma.istitle())):
            return first
    return None


def _is_patron(first: Item) -> bool:
    """Whether a street's name is a genitive, which stays: `Sienkiewicza`, but not `Długiej`."""
    return first.tag.startswith("subst") and not first.form.lower().endswith(_ADJECTIVAL)


def word_features(phrase: Phrase, chosen: Sequence[Edit]) -> list[str]:
    """The setting of the next word, after the words whose edits are `chosen`."""
    items, index = phrase.items, len(chosen)
    item = items[index]
    word, pos, cell = item.form.lower(), tagset.part_of_speech(item.tag), tagged_cell(item.tag)
    classes = [tagset.part_of_speech(other.tag) for other in items]
    head = next((place for place, other in enumerate(classes) if other in NOUNS), 0)
    side = "before" if index < head else "head" if index == head else "after"
    head_cell = tagged_cell(items[head].tag)
    agreement = "".join("=" if a == b else "x" for a, b in zip(cell, head_cell, strict=True))
    changed = [
        edit.text.lower() != other.form.lower() for edit, other in zip(chosen, items, strict=False)
    ]
    features = [
        f"C={phrase.in_context}:{phrase.opens_sentence}:{side}",
        f"P={min(index, 3)}/{min(len(items), 4)}",
        f"W={word}",
        f"L={item.lemma.lower()}",
        f"S={word[-2:]}",
        f"S={word[-3:]}",
        f"X={shape(item.form)}:{item.lemma.islower()}:{bool(inflection.parses(item.form))}",
        f"T={pos}:{side}",
        f"T={cell[1]}:{side}:{phrase.in_context}",
        f"T={cell[0]}:{cell[2]}",
        f"A={side}:{agreement}:{pos in ADJECTIVES}",
        f"H={side}:{head_cell[1]}",
        f"H={side}:{head_cell[2]}:{items[head].lemma.islower()}",
        f"J={side}:{items[head].lemma.lower()}",
        f"E={changed[-1:]}:{any(changed)}:{changed[head : head + 1]}",
        *{f"N={parse.name}" for parse in inflection.parses(item.form)},
        *_neighbour("p", items[max(0, index - 1) : index]),
        *_neighbour("f", items[index + 1 : index + 2]),
        *_neighbour(f"b{min(index, 1)}", phrase.before[:1]),
        *_neighbour("a", phrase.after),
    ]
    features += [
        f"B={other.lemma.lower()}"
        for other in phrase.before[1:]
        if phrase.before[0].tag == "interp"
    ]
    for place in range(index):
        if items[place].form in _QUOTES:
            features.append("I=quote")
        elif place > head or (classes[place] == "prep"):
            features.append(f"I={classes[place]}:{changed[place]}")
    return list(dict.fromkeys(features))


def edit_features(
    phrase: Phrase, chosen: Sequence[Edit], edit: Edit, support: Evidence
) -> list[str]:
    """How an edit fits the words around it, and the `support` that other text gives it."""
    index = len(chosen)
    kept = edit.text.lower() == phrase.items[index].form.lower()
    features = [
        f"v={kept}:{support.in_document}",
        f"f={kept}:{support.base_use}:{support.word_use}",
    ]
    features.append(f"f={kept}:{support.base_use}")
    if previous := next((other for other in reversed(chosen) if other.cells), None):
        shared = {cell[1] for cell in edit.cells} & {cell[1] for cell in previous.cells}
        features.append(f"u={kept}:{bool(edit.cells & previous.cells)}:{bool(shared)}")
        moved = previous.text.lower() != phrase.items[chosen.index(previous)].form.lower()
        features.append(
            f"y={kept}:{moved}:{bool(edit.cells & previous.cells)}:{_kind(phrase.items[index])}"
        )
    if following := phrase.items[index + 1 : index + 2]:
        features.append(f"w={kept}:{bool(edit.cells & cells(following[0]))}")
    if phrase.before and (case := tagged_cell(phrase.before[0].tag)[1]):
        fits = any(cell[1] == case for cell in edit.cells)
        features.append(f"x={kept}:{tagset.part_of_speech(phrase.before[0].tag)}:{fits}")
    return [*edit.features, *features]


def _kind(item: Item) -> str:
    return "adjective" if item.tag.startswith(ADJECTIVES) else str(item.lemma.islower())


def _neighbour(place: str, found: Sequence[Item]) -> list[str]:
    if not found:
        return [f"O={place}"]
    item = found[0]
    return [
        f"O={place}:{tagset.part_of_speech(item.tag)}:{item.lemma[:1].isupper()}",
        f"O={place}:{tagged_cell(item.tag)[1]}",
        f"Q={place}:{item.lemma.lower()}",
    ]
