"""Names in the English order, of which only the last noun declines: `do Media Marktu`.

A Polish phrase has its head first, so a model takes that noun for a genitive that stays.
"""

from collections.abc import Container, Sequence

from bocian.morphology import dictionary, foreign_places, forenames, inflection, tagset
from bocian.morphology.inflection import Parse
from bocian.morphology.spelling import copy_capitals, fold
from bocian.morphology.word_list import ENGLISH, FOREIGN_NAMES

_LATE_HEADS = frozenset("arena bank holding hotel klub leasing market park projekt".split())
#: These are Polish words too, but in a name they describe the next one, and do not decline.
_MODIFIERS = frozenset(
    "atlas auto burger business euro grand land lux media mega metro mini power super top".split()
)
#: Another English word may be a noun with a genitive of its own: `update firmware'u`.
_ENGLISH_ADJECTIVES = frozenset(
    "black escape fake fast food happy hot open power skate smart social street".split()
)
_MOST_WORDS = 5
_ENDINGS = ("a", "u", "em", "owi", "ie", "ze")
_SHORTEST = 3
#: After one of these, a first word that is no genitive has not been declined.
_TAKE_GENITIVE = frozenset("bez dla do od u z ze".split())


def with_late_head(forms: Sequence[str]) -> list[str]:
    """A brand stands unchanged before its Polish noun: `CD Projektu`, `Tauron Arenie Kraków`."""
    for at in range(1, len(forms)):
        heads = [
            p for p in inflection.parses(forms[at]) if p.lemma in _LATE_HEADS and p.number == "sg"
        ]
        if heads and all(
            _is_brand(form, any(p.case == "gen" for p in heads)) for form in forms[:at]
        ):
            return [*forms[:at], copy_capitals(heads[0].lemma, forms[at]), *forms[at + 1 :]]
    return []


def with_foreign_head(forms: Sequence[str], last_tag: str, before: str) -> list[str]:
    """`Universal Music Groupu`. `before` is the word that precedes the name, if there is one."""
    *firsts, last = forms
    if not (0 < len(firsts) < _MOST_WORDS and last.istitle()):
        return []
    if is_all_foreign(forms):
        return list(forms)
    is_brand = len(firsts) == 1 and firsts[0].istitle() and firsts[0].lower() in _MODIFIERS
    if not (last.endswith(_ENDINGS) and (heads := _heads(last, last_tag, is_brand))):
        return []
    if last.endswith("a") and any(form.endswith(("a", "ego")) for form in firsts):
        return []  # a man's names agree: `Alvina Jacklicka`
    # The cases in which a Polish noun would govern the last word.
    governing = ["gen"] if before.lower() in _TAKE_GENITIVE else tagset.CASES
    is_genitive = any(head.case == "gen" for head in heads)
    if not all(_is_undeclined(form, governing if is_genitive else ()) for form in firsts):
        return []
    return [*firsts, copy_capitals(heads[0].lemma, last)]


def with_borrowed_head(forms: Sequence[str], last_tag: str) -> list[str]:
    """A common noun of two English words: `fast foodach`, `happy endem`."""
    if len(forms) != 2 or not all(map(str.islower, forms)) or forms[0] not in ENGLISH:
        return []
    nouns = [p for p in inflection.parses(forms[1]) if p.pos == "subst" and p.lemma.islower()]
    if forms[0] not in _ENGLISH_ADJECTIVES:
        is_governed = any(noun.case == "gen" or noun.lemma not in ENGLISH for noun in nouns)
        if is_governed or dictionary.look_up(forms[0]):
            return []
    head = max(nouns, key=lambda p: (p.lemma in ENGLISH, p.tag == last_tag), default=None)
    return [forms[0], inflection.realise(head, "nom") or forms[1]] if head else []


def is_all_foreign(forms: Sequence[str]) -> bool:
    """Whether a name opens with an English word, and has no form of a Polish one."""
    is_bare = (
        form.istitle() and _is_foreign(form) and not inflection.parses(form) for form in forms
    )
    return len(forms) > 1 and forms[0].lower() in ENGLISH and all(is_bare)


def declining(forms: Sequence[str]) -> dict[int, Parse] | None:
    """The word that declines in such a base form, if any does; `None` for another kind of phrase.

    A foreign noun that is left as it is reads better than a wrong ending: `na Wall Street`.
    """
    if not (1 < len(forms) <= _MOST_WORDS and all(map(str.isalpha, forms))):
        return None
    *firsts, last = forms
    is_brand = firsts[0].istitle() and firsts[0].lower() in _MODIFIERS
    if firsts[0] in foreign_places.PREFIXES or (forenames.sex(firsts[0]) and not is_brand):
        return None
    for at, form in enumerate(forms):
        if at and form.lower() in _LATE_HEADS and form.istitle() and (own := _nouns(form)):
            return {at: own[0]} if all(map(_modifies, forms[:at])) else None
    if firsts[0] in _ENGLISH_ADJECTIVES and len(firsts) == 1 and (head := _borrowed_noun(last)):
        return {1: head}
    is_english = all(form.lower() in ENGLISH and _modifies(form) for form in firsts[is_brand:])
    if not is_english or last.islower() != firsts[0].islower():
        return None
    if own := _nouns(last) or (_guessed(last) if is_brand else []):
        return {len(firsts): own[0]}
    is_plural = last.endswith("s") and (last[:-1].lower() in ENGLISH or _nouns(last[:-1]))
    return {} if is_plural or last.lower() in ENGLISH else None


def _nouns(word: str) -> list[Parse]:
    """A word's readings as a common noun that takes endings, those of a thing first."""
    own = [p for p in inflection.parses(word) if _is_common_noun(p) and p[4:6] == ("sg", "nom")]
    own = [p for p in own if (inflection.realise(p, "gen") or word)[:-1] in (word, word[:-1])]
    return sorted((p for p in own if inflection.realise(p, "gen") != word), key=_is_mans)


def _borrowed_noun(word: str) -> Parse | None:
    """The nominative that ends `hot dogi` or `fast food`."""
    own = [p for p in inflection.parses(word) if _is_common_noun(p) and p.case == "nom"]
    if not own and word in ENGLISH and word[-1] not in "aeiosuy":
        own = [p for p in inflection.guessed_parses(word) if p.tag == "subst:sg:nom:m3"]
    return min(own, key=_is_mans, default=None)


def _guessed(word: str) -> list[Parse]:
    """`Marktu`, but `Insidera`."""
    cell = "sg", "nom", "m1" if word.endswith("er") else "m3"
    is_open = word.istitle() and word[-1] not in "aeiouy" and fold(word) == word
    return [parse for parse in inflection.guessed_parses(word) if is_open and parse[4:7] == cell]


def _is_mans(parse: Parse) -> bool:
    return parse.gender == "m1"


def _modifies(word: str) -> bool:
    """Whether a word is no Polish noun or adjective, which would be the head or agree with it."""
    if word.lower() in _MODIFIERS or word.isupper():
        return True
    own = [parse for parse in inflection.parses(word) if parse.case == "nom" and not parse.rare]
    return not any(parse.lemma.islower() or "geograf" in parse.name for parse in own)


def _is_brand(word: str, before_genitive: bool) -> bool:
    """No adjective, nothing declined, and no noun that may govern the next: `Rada Banku`."""
    parses = [p for p in inflection.parses(word) if p.number == "sg" or p.pos != "subst"]
    common = [parse for parse in parses if parse.lemma.islower()]
    if not word[0].isupper() or any(before_genitive or p.pos != "subst" for p in common):
        return False
    return not parses or any(parse.case == "nom" for parse in parses)


def _heads(word: str, tag: str, may_be_polish: bool) -> list[Parse]:
    """The readings of a word as a foreign one with a man's ending, if it can be nothing else."""
    own = inflection.parses(word)
    if word.endswith("a"):  # `Costa Brava` has no ending, so the tagger must agree
        is_declined = tag.startswith(("subst:sg:gen:m", "subst:sg:acc:m")) and not own
    else:
        is_declined = not any(parse[4:6] == ("sg", "nom") for parse in own)
    if not is_declined or _is_foreign(word):
        return []
    parses = [p for p in own or inflection.guessed_parses(word) if p.number == "sg"]
    if not (own and may_be_polish and not word.endswith(("a", "u"))):  # `Euro Sklepem`
        parses = [p for p in parses if len(p.lemma) >= _SHORTEST and _is_foreign(p.lemma)]
    parses = [p for p in parses if p.lemma.lower() in ENGLISH] or parses
    heads = [p for p in parses if p.gender[0] == "m" and p.lemma[-1] not in "aiouy"]
    heads.sort(key=lambda parse: len(parse.lemma))
    return [] if any(p.gender == "f" and p.case != "nom" for p in parses) else heads


def _is_undeclined(word: str, governing: Container[str]) -> bool:
    """Nor is it a Polish noun in one of the `governing` cases: `Plan Marshalla`."""
    if not (word.isalpha() and word.isascii() and word[0].isupper()):
        return False
    if word.lower() in _MODIFIERS:
        return True
    parses = inflection.parses(word)
    if word.lower() in ENGLISH:
        return not any(
            _is_common_noun(p) and p.case in governing and p.number == "sg" for p in parses
        )
    if not parses:
        return _is_foreign(word) or not word.endswith((*_ENDINGS, "ego", "emu", "im", "ym"))
    is_plain = all(p.case in ("nom", "acc") or p.lemma == word for p in parses)
    return is_plain and not any(parse.lemma.islower() for parse in parses)


def _is_common_noun(parse: Parse) -> bool:
    return parse.pos == "subst" and parse.lemma.islower() and not parse.rare


def _is_foreign(word: str) -> bool:
    return word.lower() in ENGLISH or word.lower() in FOREIGN_NAMES
