"""From a document to its time expressions, each with what its own words mean."""

from functools import cache

from bocian.document import Document
from bocian.morphology import street_lists
from bocian.times import dotted, ellipses, ranges
from bocian.times.chart import FOUND, Grammar
from bocian.times.lexicon import Lexicon
from bocian.times.meanings import Length, Mention
from bocian.times.rules import (
    bare_days,
    centuries,
    clocks,
    dates,
    days,
    durations,
    holidays,
    hours,
    lone_hours,
    numbers,
    numeric_dates,
    paired_hours,
    periods,
    recurrences,
    relative,
    stamps,
    years,
)
from bocian.times.words import Match, islands

_PARTS = (
    numbers,
    centuries,
    years,
    relative,
    periods,
    dates,
    numeric_dates,
    stamps,
    days,
    bare_days,
    clocks,
    hours,
    lone_hours,
    paired_hours,
    durations,
    recurrences,
)

#: Words spelled out in rules that have no word of the core vocabulary.
_CORE_LITERALS = {"week", "przeddzień", "jutrze"}


@cache
def language(with_holidays: bool) -> tuple[Grammar, Lexicon]:
    parts = (*_PARTS, holidays) if with_holidays else _PARTS
    grammar = Grammar(rule for part in parts for rule in part.rule)
    core = holidays.CORE if with_holidays else set()
    return grammar, Lexicon(grammar.literals | ranges.CONNECTORS, core | _CORE_LITERALS)


def recognise(doc: Document, with_holidays: bool) -> list[Mention]:
    grammar, lexicon = language(with_holidays)
    mentions: list[Mention] = []
    for island in islands(doc, lexicon, dotted.readings(doc)):
        chart = grammar.parse(island)
        matches, start = [], island.start
        while start < island.end:
            if found := chart[start].get(FOUND):
                # The longest wins; among equals, the one built from the most rules.
                end, meaning = max(reversed(found), key=lambda match: match[0])
                matches.append(Match(start, end, meaning))
                start = end
            else:
                start += 1
        words = island.words
        for match in ranges.complete(matches, island, chart):
            first, last = words[match.start], words[match.end - 1]
            is_listed = match.continues and isinstance(match.meaning, Length)
            before = mentions[-1].before if is_listed else words[match.start - 1].form
            mentions.append(
                Mention(first.start, last.end, first.index, match.meaning, before, match.continues)
            )
    return list(ellipses.completed(_without_streets(mentions, doc.text), doc.tokens))


def _without_streets(mentions: list[Mention], text: str) -> list[Mention]:
    """`ulicami Reja, 3 Maja i Leśną`."""
    if not any(street_lists.DAY.search(text, own.start, own.end) for own in mentions):
        return mentions
    streets = (street for own in street_lists.find(text) for street in own.streets)
    taken = {at for street in streets for at in range(street.start, street.end + 1)}
    return [own for own in mentions if own.start not in taken and own.end not in taken]
