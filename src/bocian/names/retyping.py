"""A carelessly typed document with its accents and capitals back, for the accurate recogniser."""

from collections.abc import Iterable
from dataclasses import replace

from bocian.document import Document
from bocian.morphology.inflection import with_diacritics
from bocian.morphology.spelling import Casing, casing, has_diacritics, in_casing, is_one_case
from bocian.records import Entity, Token, plain_lemma
from bocian.segmentation.grouping import assemble

#: The words that have a capital in a name, though their lemmas have none: `Sąd Najwyższy`.
_CONTENT = ("subst", "adj", "ger", "ppas", "pact", "xxx")


def retyped(doc: Document, names: Iterable[Entity]) -> Document:
    """Capitals follow the lemmas, and the `names` of a first reading. Every offset stays."""
    one_case, accented = is_one_case(doc.text), has_diacritics(doc.text)
    named = {at for name in names if not name.derived for at in range(name.start, name.end)}
    letters = list(doc.text)
    for sentence in doc.sentences:
        first = next((token for token in sentence.tokens if token.text[0].isalnum()), None)
        for token in sentence.tokens:
            form = token.text
            if not accented:
                form = with_diacritics(form, plain_lemma(token.lemma, token.tag), token.tag)
            if one_case:
                form = in_casing(form, _casing(token, token.start in named))
                form = form[0].upper() + form[1:] if token is first else form
            if len(form) == len(token.text):
                letters[token.start : token.end] = form
    return _with_text(doc, "".join(letters))


def _casing(token: Token, is_named: bool) -> Casing:
    own = Casing.LOWER if " " in token.lemma else casing(token.lemma)
    return own or (Casing.TITLE if is_named and token.tag.startswith(_CONTENT) else Casing.LOWER)


def _with_text(doc: Document, text: str) -> Document:
    words = [
        replace(
            word,
            text=text[word.start : word.end],
            tokens=tuple(replace(t, text=text[t.start : t.end]) for t in word.tokens),
        )
        for word in doc.words
    ]
    starts = {sentence.start for sentence in doc.sentences}
    return assemble(text, words, [at for at, word in enumerate(words) if word.start in starts])
