"""What a noun's agreement with its adjectives settles."""

from collections.abc import Container, Sequence

from bocian.morphology import derivations, inflection
from bocian.morphology.abbreviations import LONGEST_ACRONYM
from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.dependants import is_governed
from bocian.phrases.edits import Edit, edits
from bocian.phrases.phrase import Evidence, Item, Phrase, head_place

Options = list[tuple[Edit, Evidence]]

_UNDECLINED = ("fin", "praet", "impt", "inf", "adv", "qub", "prep", "conj")
#: How the plural of an acronym ends, unless it is a man's.
_THINGS = ("-y", "-i")
#: These make a noun of one gender, whatever its tag.
_TELLING_SUFFIXES = ("ość", "nie", "ja", "ia")


def settled(options: Options, phrase: Phrase, index: int) -> Options:
    """Those of a word's options that its tag and its neighbours' allow, if there are any."""
    items, item = phrase.items, phrase.items[index]
    if not index and (_is_declined_acronym(item) or _is_own_base(phrase)):
        return _giving(options, {item.lemma})
    if (len(items) > 1 or not phrase.in_context) and (plural := _plural_of_acronym(items, index)):
        return _giving(options, plural)
    if is_governed(items, index) or (index == 1 and _is_named_after(*items[:2])):
        return _giving(options, {item.form})
    is_common_head = item.form.islower() and index == head_place(items)
    if is_common_head and not inflection.parses(item.form):
        return _giving(options, _nominatives_by_suffix(item))
    is_paired = index < 2 and (_opens_with_pair(items) or _opens_with_title(items))
    # A head's sentence shows its case. A gerund needs none, as its plural is rare: `odsyłania`.
    is_shown = is_common_head and (phrase.in_context or item.tag.startswith("ger"))
    if is_paired or is_shown or index in _joined_adjectives(items):
        return [pair for pair in options if pair[0].tagged] or options
    if is_common_head:
        return _giving(options, _nominatives_of_lemma(item))
    if item.form.islower() and item.tag.startswith(_UNDECLINED):
        # The tag may be wrong, as for `myślą`, but `lubię` has no noun `lubia` that anyone writes.
        return [(e, own) for e, own in options if own.base_use or e.text == item.form] or options
    return options


def _giving(options: Options, texts: Container[str | None]) -> Options:
    return [pair for pair in options if pair[0].text in texts] or options


def following(options: Options, previous: Edit, word: str) -> Options:
    """An adjective that changes takes the gender and number of the word before, if it can."""
    kept = [pair for pair in options if pair[0].text == word]
    fitting = [pair for pair in options if pair[0].text != word and pair[0].cells & previous.cells]
    return kept + fitting if fitting else options


def _is_own_base(phrase: Phrase) -> bool:
    """Whether a lone name's lemma is its base form: `Ala` is not `Al`, nor `Niemcami` `Niemce`."""
    item, *others = phrase.items
    if others or not (item.lemma.istitle() and item.tag.startswith("subst")):
        return False
    if item.tag.startswith("subst:pl"):
        return any(edit.tagged and edit.text == item.lemma for edit in edits(item))
    is_shown = phrase.in_context or edits(item)[0].tagged
    return is_shown and item.form == item.lemma and ":nom:" in item.tag


def _nominatives_of_lemma(item: Item) -> set[str | None]:
    """With no sentence the case is unsure, but `kina` is still no form of the currency `kin`."""
    gender = tagged_cell(item.tag)[2]
    own = [p for p in inflection.parses(item.form) if p.lemma == item.lemma and p.case != "voc"]
    own = [parse for parse in own if parse.gender == gender] or own
    return {inflection.realise(parse, "nom") for parse in own}


def _nominatives_by_suffix(item: Item) -> set[str | None]:
    """A new word's suffix tells more than its tag does, but `routerka` may be from `routerek`."""
    gender = tagged_cell(item.tag)[2]
    own: set[str | None] = {
        stem + declension.endings[0]
        for stem, declension, _ in derivations.match(item.form)
        if declension.gender == gender or declension.endings[0].endswith(_TELLING_SUFFIXES)
    }
    is_declined = ":sg:" in item.tag and item.lemma != item.form
    return {item.lemma} if is_declined and not own else own


def _is_declined_acronym(item: Item) -> bool:
    """`PiSu` and `ZUS-em` only add an ending."""
    form, lemma, tag = item
    is_acronym = 1 < len(lemma) <= LONGEST_ACRONYM and lemma[0].isupper() and lemma[-1].isupper()
    return is_acronym and tag.startswith("subst:sg") and form.removeprefix(lemma).islower()


def _plural_of_acronym(items: Sequence[Item], index: int) -> set[str]:
    """A head keeps its number, though PolEval has `SKOK` for `SKOK-om` by itself."""
    form, lemma, tag = items[index]
    is_declined = tag.startswith("subst:pl") and form != lemma and not lemma[1:].islower()
    if not (is_declined and index == head_place(items)):
        return set()
    plurals = [e for e in edits(items[index]) if e.text.startswith(lemma) and e.text != lemma]
    own = [e for e in plurals if e.tagged] or [e for e in plurals if e.text.endswith(_THINGS)]
    return {edit.text for edit in own}


def _opens_with_title(items: Sequence[Item]) -> bool:
    """`pana ministra`, `paniom posłankom`."""
    is_common = len(items) > 1 and items[1].lemma.islower() and items[1].tag == items[0].tag
    return is_common and items[0].lemma in ("pan", "pani")


def _joined_adjectives(items: Sequence[Item]) -> range:
    """The places of two adjectives that open a phrase, and of their noun: `mały, ale miły dom`."""
    cell = tagged_cell(items[0].tag)
    for at, item in enumerate(items):
        if item.tag.startswith(NOUNS):
            is_joined = at > 2 and items[at - 2].tag == "conj" and tagged_cell(item.tag) == cell
            return range(at + 1 if is_joined and item.form.islower() else 0)
        is_agreeing = item.tag.startswith(ADJECTIVES) and tagged_cell(item.tag) == cell
        if not (is_agreeing or item.tag == "conj" or item.form == ","):
            break
    return range(0)


def _is_named_after(noun: Item, name: Item) -> bool:
    """A name's genitive after a common noun in the nominative: `Program Microsoftu`."""
    is_common = noun.tag.startswith("subst:sg:nom") and noun.lemma == noun.form.lower()
    return is_common and name.tag.startswith("subst:sg:gen") and name.lemma.istitle()


def _opens_with_pair(items: Sequence[Item]) -> bool:
    """Whether a common noun and its adjective come first, and show each other's oblique case.

    `prawa` alone may be a nominative, but not in `prawa autorskiego`.
    """
    if len(items) < 2 or tagged_cell(items[0].tag) != tagged_cell(items[1].tag):
        return False
    noun, adjective = items[:2] if items[0].tag.startswith(NOUNS) else (items[1], items[0])
    if adjective is items[1] and any(i.tag.startswith(NOUNS + ADJECTIVES) for i in items[2:3]):
        return False  # `budowy nowej drogi`
    return (
        noun.tag.startswith(NOUNS)
        and noun.lemma.islower()
        and adjective.tag.startswith(ADJECTIVES)
        and not edits(adjective)[0].tagged
        and all(any(edit.tagged for edit in edits(item)) for item in items[:2])
    )
