"""What a pipeline does with phrases. It is handed the tagger as a function."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import index

from bocian.document import Document
from bocian.errors import InputError
from bocian.models.store import Model
from bocian.phrases import capitals, heads, inflector, listed
from bocian.phrases.base_forms import BaseForms
from bocian.phrases.phrase import LEAD_IN, Text, read_alone
from bocian.phrases.repeats import follow_full_names
from bocian.records import Span

#: The longest phrase, in characters.
MAX_PHRASE_LENGTH = 10_000
_INTRODUCTION = "Oto "


class Phrases:
    def __init__(
        self, model: Model, tag: Callable[[str], Document], word_counts: Mapping[str, int]
    ) -> None:
        self._counts = word_counts
        self._base_forms = BaseForms(model)
        self._tag = tag
        self._nominative = lru_cache(maxsize=256)(self._find_nominative)

    def lemmatize_entities(self, doc: Document) -> None:
        text = Text(doc, self._counts)
        for entity in doc.entities:
            self._base_forms.lemmatize_entity(text, entity)
        listed.follow_shared_nouns(doc)
        follow_full_names(doc.entities)

    def spans(self, doc: Document, extents: Iterable[tuple[int, int]]) -> list[Span]:
        text, spans = Text(doc, self._counts), []
        for start, end in extents:
            written = doc.text[start:end]
            if (places := text.places(start, end)) is None:
                lemma = self.lemmatize(written) if len(written) <= MAX_PHRASE_LENGTH else written
            else:
                phrase = text.phrase(places, in_context=True)
                forms = self._base_forms.forms(text, phrase, as_written=False)
                lemma = text.rewrite(start, end, places, forms)
            spans.append(Span(written, start, end, lemma))
        return spans

    def lemmatize(self, phrase: str) -> str:
        text, places = read_alone(_checked_phrase(phrase), self._tag, self._counts)
        whole = text.phrase(places, in_context=False)
        if restore := capitals.restorer(phrase, whole.items):
            return restore(self.lemmatize(phrase.lower()))
        if lead_in := heads.lead_in(whole.items):
            text, places = read_alone(phrase, self._tag, self._counts, lead_in)
            whole = text.phrase(places, in_context=False)
        forms = self._base_forms.forms(text, whole, as_written=True)
        return text.rewrite(len(lead_in or LEAD_IN), len(text.doc.text), places, forms)

    def inflect(self, phrase: str, case: str, number: str | None, count: float | None) -> str:
        case = inflector.canonical("case", case)
        number = "" if number is None else inflector.canonical("number", number)
        if number and count is not None:
            raise InputError("give number or count, not both: the count decides the number")
        prefix = "" if count is None else f"{inflector.count_text(count)} "
        text, places, restore = self._nominative(_checked_phrase(phrase))
        items = text.phrase(places, in_context=False).items
        forms = inflector.decline(items, case, number, count, self._counts)
        return prefix + restore(text.rewrite(len(_INTRODUCTION), len(text.doc.text), places, forms))

    def forms(self, phrase: str) -> dict[str, str]:
        return {f"{n}:{case}": self.inflect(phrase, case, n, None) for n, case in inflector.CELLS}

    def _find_nominative(self, phrase: str) -> tuple[Text, range, Callable[[str], str]]:
        """The phrase in the nominative, tagged after a word that calls for that case.

        The function gives back any capitals that it is read without.
        """
        text, places = self._introduce(phrase)
        items = text.phrase(places, in_context=False).items
        if restore := capitals.restorer(phrase, items):
            return *self._find_nominative(phrase.lower())[:2], restore
        if inflector.is_nominative(items):
            return text, places, str
        return *self._introduce(self.lemmatize(phrase)), str

    def _introduce(self, phrase: str) -> tuple[Text, range]:
        return read_alone(phrase, self._tag, self._counts, _INTRODUCTION)


def _checked_phrase(phrase: object) -> str:
    if not isinstance(phrase, str):
        raise InputError(f"a phrase must be a string, not {type(phrase).__name__}")
    if len(phrase) > MAX_PHRASE_LENGTH:
        raise InputError(f"the phrase is over the limit of {MAX_PHRASE_LENGTH:,} characters")
    return phrase


def checked_extent(extent: tuple[int, int], length: int) -> tuple[int, int]:
    try:
        start, end = map(index, extent)
    except (TypeError, ValueError) as error:
        raise InputError(f"a span is a pair of offsets, not {extent!r:.40}") from error
    if not 0 <= start <= end <= length:
        raise InputError(f"span ({start}, {end}) is not within the text of {length} characters")
    return start, end
