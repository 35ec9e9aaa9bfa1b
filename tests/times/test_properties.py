import re
from datetime import date, timedelta
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from bocian.times.vocabulary import CORE, SATELLITES

MONTHS = (
    "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada "
    "grudnia"
).split()
ROMAN = "I II III IV V VI VII VIII IX X XI XII".split()
PIECES = [
    *(word.lstrip("~") for table in (CORE | SATELLITES).values() for word in table),
    *MONTHS,
    *ROMAN,
    *(
        "w o od do za po przed na z i co temu później roku r. w. godz. p.n.e. lat latach dnia wpół "
        "tego każdego razy był będzie Wielkanoc . , - / : ( ) ' 0 00 1 2 05 12 24 29 31 60 90 999 "
        "1999 2024 9999 10000 999999999999 15:30 24:00 12.03 1,5 31.12.9999 ٣ ² \u00ad \n \n\n"
    ).split(" ")
    * 4,
]
VALUE = re.compile(r"VAGUE|P[\dT][\dA-Z.]+|(BC)?[\dxX]*(-[\dxXA-Z]+)*([Tt][\dx:]+|T[A-Z]{2})?")

days = st.dates(date(1000, 1, 1), date(2100, 12, 31))
texts = st.lists(
    st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " ", " "])), max_size=25
)


@settings(max_examples=500)
@given(texts, st.none() | st.dates() | st.sampled_from([date.min, date.max]))
def test_any_text_gives_ordered_spans_and_well_formed_values(times, pieces, written):
    text = "".join(piece + gap for piece, gap in pieces)
    found = times(text, date=written, holidays=True)
    assert all(left.end <= right.start for left, right in pairwise(found))
    for time in found:
        assert time.text and time.text == text[time.start : time.end] == time.text.strip()
        assert time.value is None or (time.value and VALUE.fullmatch(time.value))
        assert (time.earliest is None) == (time.latest is None)
        assert time.earliest is None or time.earliest < time.latest


@settings(max_examples=500)
@given(
    st.sampled_from("o,godz.,jutro o,za,co,czynne,między,pon.,w soboty o,dzień,maj".split(",")),
    st.lists(
        st.tuples(
            st.sampled_from("1 2 6 9 14 22 9:30 12.03 2020 dwa ósmej 2- pt.".split()),
            st.sampled_from([", ", " i ", " lub ", "-", " do ", " a ", "/"]),
        ),
        max_size=5,
    ),
    st.sampled_from(["14 dni", "30 minut temu", "20 marca", "8 rano", "23."]),
)
def test_any_list_of_numbers_gives_ordered_spans(times, lead, members, last):
    found = times(f"{lead} {''.join(map(''.join, members))}{last}")
    assert all(left.end <= right.start for left, right in pairwise(found))


@given(days, st.integers(0, 4))
def test_every_day_is_read_in_every_notation(times, day, notation):
    d, m, y = day.day, day.month, day.year
    text = [
        f"{d} {MONTHS[m - 1]} {y} r.",
        f"{d:02}.{m:02}.{y}",
        f"{d} {ROMAN[m - 1]} {y}",
        f"{d}/{m}/{y}",
        day.isoformat(),
    ][notation]
    (found,) = times(f"Stało się to {text}")
    assert (found.text, found.value, found.earliest.date()) == (text, day.isoformat(), day)


@given(days, st.integers(2, 900))
def test_days_ago_are_counted_from_the_date(times, today, count):
    (found,) = times(f"Wyjechał {count} dni temu.", date=today)
    assert (found.value, found.earliest.date()) == (f"P{count}D", today - timedelta(count))


@given(days)
def test_a_weekday_lies_on_the_side_of_its_verb(times, today):
    past, future = times("W piątek wyjechał. W piątek wróci.", date=today)
    assert past.earliest.isoweekday() == future.earliest.isoweekday() == 5
    assert 0 <= (today - past.earliest.date()).days < 7
    assert 0 <= (future.earliest.date() - today).days < 7


def test_a_long_run_of_expressions_is_read_whole(times):
    assert len(times("3 maja 2020, " * 2000)) == 2000
    assert times("9" * 5000 + " lat") == []
