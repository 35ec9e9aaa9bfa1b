"""`bocian.load()`: the steps, in their order."""

import datetime
import os
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bocian.dates import as_date
from bocian.document import Document, Source
from bocian.errors import InputError
from bocian.formats.corpus import Passage
from bocian.models.accurate import ACCURATE, open_models
from bocian.models.store import BUNDLED, Model
from bocian.parallel import staged_map
from bocian.records import Span
from bocian.segmentation.fair_copy import FairCopy
from bocian.stages import Stages, finish
from bocian.tagging.tagger import Tagger

if TYPE_CHECKING:
    from bocian.names.recognizer import Recognizer
    from bocian.phrases.service import Phrases

LAYERS = ("names", "times", "links")

Location = str | os.PathLike[str]


class Pipeline:
    """Annotates Polish text. Get one from `bocian.load`, and call it on a string."""

    def __init__(
        self, model: Path | None, kb: Path | None, layers: frozenset[str], holidays: bool
    ) -> None:
        self._model = model
        self._options = {"model": model, "kb": kb, "layers": layers, "holidays": holidays}
        default, accurate = open_models("tagger", model)
        self._tagger, self._has_encoder = _tagger(default, accurate), accurate is not None
        self._names: tuple[Recognizer, Phrases] | None = None
        self._times = self._linker = None
        # A step is imported when it is chosen, to keep the start quick.
        if layers & {"names", "links"}:
            self._names = _recognizer(*open_models("names", model)), self._phrases
        if "times" in layers:
            from bocian.times.finder import TimeFinder

            self._times = TimeFinder(holidays=holidays)
        if "links" in layers:
            from bocian.linking.linker import Linker

            self._linker = Linker(kb)

    def __call__(self, text: str | Source, *, date: datetime.date | str | None = None) -> Document:
        """Annotate one text. `date` is when it was written, which `wczoraj` is counted from."""
        return finish(self._stages(_as_source(text), date))

    def pipe(self, items: Iterable[str | Source], *, jobs: int = 1) -> Iterator[Document]:
        """Annotate many texts lazily and in order, in `jobs` processes.

        It reads some 72,000 characters ahead, so call the pipeline itself on a live stream.
        """
        if isinstance(items, str):
            raise InputError("pipe takes many texts; for one, call the pipeline itself")
        sources = map(_as_source, items)
        return staged_map(self._stages, sources, jobs=jobs, size=lambda source: len(source.text))

    def spans(self, doc: Document, offsets: Iterable[tuple[int, int]]) -> list[Span]:
        """Base forms and links of stretches given as (start, end). They may nest or overlap."""
        if not isinstance(doc, Document):
            raise InputError(f"spans takes a document, not {type(doc).__name__}")
        from bocian.phrases.service import checked_extent

        extents = [checked_extent(extent, len(doc.text)) for extent in offsets]
        copy = self._fair_copy(doc.text)
        if not (copy and any(copy.differs(*extent) for extent in extents)):
            return self._spans(doc, extents)
        moved = [(copy.offset(start), copy.offset(end)) for start, end in extents]
        spans = self._spans(self._tagger.tag_text(copy.text), moved)
        for span, (start, end) in zip(spans, extents, strict=True):
            span.text, span.start, span.end = doc.text[start:end], start, end
            span.lemma = span.lemma or span.text
        return spans

    def lemmatize_phrase(self, phrase: str) -> str:
        """`radzie nadzorczej` gives `rada nadzorcza`. What cannot be analysed stays as it is."""
        return self._phrases.lemmatize(phrase)

    def inflect(
        self,
        phrase: str,
        *,
        case: str = "nom",
        number: str | None = None,
        count: float | None = None,
    ) -> str:
        """Put a phrase in a case, and in a `number` or after a `count`: `5 plików`."""
        return self._phrases.inflect(phrase, case, number, count)

    def forms(self, phrase: str) -> dict[str, str]:
        """Every number and case of a phrase, under keys from `sg:nom` to `pl:voc`."""
        return self._phrases.forms(phrase)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(_reload, self._options), ()

    @cached_property
    def _phrases(self) -> "Phrases":
        from bocian.phrases.service import Phrases

        model, _ = open_models("phrases", self._model)
        return Phrases(model, self._tagger.tag_text, self._tagger.word_counts)

    def _fair_copy(self, text: str) -> FairCopy | None:
        return FairCopy.of(text, self._tagger.word_counts)

    def _spans(self, doc: Document, extents: Iterable[tuple[int, int]]) -> list[Span]:
        spans = self._phrases.spans(doc, extents)
        if self._linker:
            self._linker.link(doc, spans)
        return spans

    def _stages(self, source: Source, date: datetime.date | str | None = None) -> Stages[Document]:
        """An encoder remembers too few sentences for the names of a whole batch to reuse them."""
        stages = self._annotating(source, as_date(source.date if date is None else date))
        return finish(stages) if self._has_encoder else (yield from stages)

    def _annotating(self, source: Source, date: datetime.date | None) -> Stages[Document]:
        copy = self._fair_copy(source.text)
        yield
        doc = yield from self._tagger.tagging(copy.text if copy else source.text)
        doc.id, doc.date, doc.meta = source.id, date, dict(source.meta or {})
        yield from self._adding_layers(doc)
        return copy.restore(doc) if copy else doc

    def _annotate_passage(self, passage: Passage, date: datetime.date | None) -> Document:
        doc = self._tagger.tag_passage(passage)
        doc.id, doc.date = passage.id, as_date(passage.date or date)
        finish(self._adding_layers(doc))
        return doc

    def _adding_layers(self, doc: Document) -> Stages[None]:
        if self._names:
            recognizer, phrases = self._names
            yield
            doc.entities = yield from recognizer.finding(doc)
            if self._linker:
                yield
                doc.entities = self._linker.gazetteer.completed(doc)
            yield
            phrases.lemmatize_entities(doc)
        if self._times:
            yield
            doc.times = self._times.find(doc)
        if self._linker:
            yield
            self._linker.link(doc, doc.entities)


def load(
    *,
    model: Location | None = None,
    kb: Location | None = None,
    layers: Iterable[str] | None = None,
    holidays: bool = False,
) -> Pipeline:
    """Load the bundled models. Only `model="accurate"` downloads anything: its encoder, once.

    Any other `model` is a folder from `bocian train`, whose models replace the bundled ones of the
    same task.

    `kb` is a knowledge base from `bocian kb`. `layers` chooses among `names`, `times` and
    `links` (which brings `names` with it): all by default, `[]` for tags and lemmas alone. With
    `holidays`, `Wielkanoc` and other Polish holidays are time expressions too.
    """
    chosen = LAYERS if layers is None else (layers,) if isinstance(layers, str) else tuple(layers)
    for layer in chosen:
        if layer not in LAYERS:
            raise InputError(f"unknown layer {layer!r}; choose among {', '.join(LAYERS)}")
    if kb is not None and "links" not in chosen:
        raise InputError("a knowledge base is used only by the layer 'links', which is not chosen")
    folder = BUNDLED / ACCURATE if str(model) == ACCURATE else _absolute(model)
    return Pipeline(folder, _absolute(kb), frozenset(chosen), holidays)


def _tagger(model: Model, accurate: Model | None) -> Tagger:
    if accurate is None:
        return Tagger(model)
    from bocian.tagging.accurate import AccuratePredictor

    return Tagger(model, AccuratePredictor(model, accurate))


def _recognizer(model: Model, accurate: Model | None) -> "Recognizer":
    if accurate is None:
        from bocian.names.recognizer import Recognizer

        return Recognizer(model)
    from bocian.names.accurate import AccurateRecognizer

    return AccurateRecognizer(model, accurate)


def _reload(options: dict[str, Any]) -> Pipeline:
    return load(**options)


def _absolute(path: Location | None) -> Path | None:
    return None if path is None else Path(path).absolute()


def _as_source(item: str | Source) -> Source:
    return item if isinstance(item, Source) else Source(item)
