"""The step of the pipeline that finds time expressions."""

from bocian.document import Document
from bocian.records import Time
from bocian.times import notation
from bocian.times.recognition import language, recognise
from bocian.times.resolver import Resolver


class TimeFinder:
    def __init__(self, *, holidays: bool = False) -> None:
        self._holidays = holidays
        language(holidays)  # built now, so that forked workers share it

    def find(self, doc: Document) -> list[Time]:
        """The expressions of a tagged document, in order, resolved against `doc.date`."""
        mentions = recognise(doc, self._holidays)
        if not mentions:
            return []
        return [
            Time(
                doc.text[mention.start : mention.end],
                mention.start,
                mention.end,
                notation.kind(mention.meaning),
                None if meaning is None else notation.write(meaning),
                notation.write(mention.meaning),
                *(bounds or (None, None)),
            )
            for mention, (meaning, bounds) in zip(mentions, Resolver(doc, mentions), strict=True)
        ]
