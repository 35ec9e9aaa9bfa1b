"""A carelessly typed name as an editor would have it, by its lemmas: `łodzi` is then no boat."""

from collections.abc import Callable, Sequence

from bocian.linking import forms
from bocian.linking.mentions import Mention
from bocian.morphology.abbreviations import LONGEST_ACRONYM
from bocian.morphology.inflection import with_diacritics
from bocian.morphology.spelling import as_name
from bocian.records import Token, plain_lemma

#: The name of a body that has no more letters is an acronym: `pis`, `zus`.
_ACRONYM_LETTERS = 3
_NEAR = 3


def capitalised(mention: Mention, tokens: Sequence[Token]) -> tuple[str, str]:
    """The text and the base form. `chicago bulls` is a name, and no phrase about `Chicago`."""
    text, lemma = mention.span.text, mention.span.lemma
    own = tokens[mention.first : mention.end]
    if mention.type and text.isupper() and _is_shouted(mention, tokens):
        return _respelt(text, mention, own, as_name), lemma
    if not text.islower():
        return text, lemma
    if mention.type == "ORG" and len(text) <= _ACRONYM_LETTERS:
        return text.upper(), lemma.upper()
    if mention.type == "ORG" and mention.derived and "-ow" in text:  # `pis-owski`
        acronym, ending = text.split("-", 1)
        return f"{acronym.upper()}-{ending}", lemma
    if mention.type == "PER" and not mention.derived:
        return _titled(text), lemma.title()
    if mention.type and (own[0].lemma[-1].isupper() or (len(own) > 1 and not mention.derived)):
        return _respelt(text, mention, own, as_name), lemma
    if mention.type and text.isalpha() and own[0].tag.startswith("subst"):
        return _titled(text), lemma.title()
    # The tagger may have taken `warszawie` for a name.
    return _titled(text) if lemma[:1].isupper() else text, lemma


def accented(text: str, mention: Mention, tokens: Sequence[Token]) -> str:
    """The mention's `text` with the diacritics that it lacks: `Polakow`."""
    if len(text) != len(mention.span.text):
        return text
    own = tokens[mention.first : mention.end]
    return _respelt(text, mention, own, _with_diacritics)


def _is_shouted(mention: Mention, tokens: Sequence[Token]) -> bool:
    """A short word is an acronym if the words around it have small letters: `KUL`, `TUSK`."""
    near = tokens[max(mention.first - _NEAR, 0) : mention.end + _NEAR]
    is_long = len(mention.span.text) > LONGEST_ACRONYM
    return is_long or not any(token.text.islower() for token in near)


def _with_diacritics(word: str, lemma: str, tag: str) -> str:
    return with_diacritics(word, plain_lemma(lemma, tag), tag)


def _respelt(
    text: str, mention: Mention, own: Sequence[Token], spell: Callable[[str, str, str], str]
) -> str:
    pieces: list[str] = []
    done = 0
    for token in own:
        start, end = token.start - mention.span.start, token.end - mention.span.start
        pieces += text[done:start], spell(text[start:end], token.lemma, token.tag)
        done = end
    return "".join(pieces) + text[done:]


def _titled(text: str) -> str:
    return forms.detach(text).title()
