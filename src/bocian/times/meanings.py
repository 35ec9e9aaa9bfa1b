"""What the words of a time expression say, before any context is applied."""

from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple


class Unit(IntEnum):
    SECOND = 1
    MINUTE = 2
    HOUR = 3
    DAY = 4
    WEEK = 5
    MONTH = 6
    QUARTER = 7
    HALF_YEAR = 8
    YEAR = 9
    DECADE = 10
    CENTURY = 11
    MILLENNIUM = 12


#: The number of a weekday that stands for Saturday and Sunday together.
WEEKEND = 8
#: The same for Monday to Friday, which only a recurrence has.
WORKDAYS = 9
#: The `nth` of `ostatni piątek maja`, and of `przedostatni`.
LAST, LAST_BUT_ONE = -1, -2
SEASONS = ("SP", "SU", "FA", "WI")


class Point(NamedTuple):
    """A place on the calendar or the clock. What the words leave unsaid is `None`."""

    #: Numbered as TIMEX3 does, by the first digits of their years: the 20th century is 19.
    millennium: int | None = None
    century: int | None = None
    decade: int | None = None
    year: int | None = None
    #: The last digits of a year (`'89`), or the tens of a decade (`lata 80.` has 8).
    short_year: int | None = None
    short_decade: int | None = None
    before_christ: bool | None = None
    #: A season, a quarter (`Q3`) or a half (`H2`) of a year.
    division: str | None = None
    month: int | None = None
    week: int | None = None
    day: int | None = None
    weekday: int | None = None
    #: Which weekday or week of the month is meant, from 1, or from `LAST` down.
    nth: int | None = None
    #: Days after Easter Sunday.
    easter: int | None = None
    #: Which half of the century, decade, month or season.
    half: int | None = None
    #: The hour and the minutes after it, which are negative in `za kwadrans trzecia`.
    clock: tuple[int, int] | None = None
    second: int | None = None
    #: The hour may be that of a twelve-hour clock.
    twelve: bool | None = None
    #: A part of the day: `MO`, `MI`, `AF`, `EV` or `NI`.
    part: str | None = None
    #: So many units away from the reference: `wczoraj` is a day back.
    shift: tuple[int, Unit] | None = None
    #: The occurrence before (-1), around (0) or after (1, 2) the reference: `zeszły piątek`.
    pick: int | None = None
    #: The reference is the date last mentioned, rather than the document's.
    anaphoric: bool | None = None
    #: Some such unit, and nothing says which: `pewnego dnia`.
    vague: Unit | None = None
    #: Context is not to complete it: `audycje nocne`.
    generic: bool | None = None

    def merged(self, other: "Point") -> "Point | None":
        """What both say together, or `None` if they disagree."""
        fields = list(self)
        for index, value in enumerate(other):
            if value is not None:
                if fields[index] not in (None, value):
                    return None
                fields[index] = value
        return Point._make(fields)

    @property
    def has_time(self) -> bool:
        return bool(self.clock or self.part or (self.vague and self.vague < Unit.DAY))


MIDNIGHT = Point(clock=(24, 0))


class Length(NamedTuple):
    """A duration. An amount is `None` in `kilka dni`."""

    parts: tuple[tuple[Decimal | None, Unit], ...]
    #: It is measured back (-1) or forward (1) from the reference, or from nowhere (0).
    direction: int = 0
    #: It means the whole way (`ostatnie dwa dni`), and not the far end (`dwa dni temu`).
    stretch: bool = False
    anaphoric: bool = False


class Recurrence(NamedTuple):
    """Something that comes back `every` so often, `on` a certain day or hour."""

    every: Length
    on: Point = Point()


Meaning = Point | Length | Recurrence


def length(amount: Decimal | int | None, unit: Unit) -> Length:
    return Length(((None if amount is None else Decimal(amount), unit),))


@dataclass(slots=True)
class Mention:
    """An expression in its place."""

    start: int
    end: int
    #: The index of its first token in the document.
    token: int
    meaning: Meaning
    #: The word before it, in lower case and without diacritics.
    before: str
    #: It closes a range or continues a list that the previous mention is in.
    continues: bool = False
