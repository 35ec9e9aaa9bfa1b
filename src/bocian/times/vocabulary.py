"""The words of time. Each table is a symbol of the grammar, and gives each word's meaning.

A word that opens with `~` is a lemma, and stands for all its forms. Any other is one form.
"""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from bocian.times.meanings import SEASONS, WEEKEND, Point, Unit

Value = TypeVar("Value")


def _table(entries: Mapping[str, Value]) -> dict[str, Value]:
    return {word: value for words, value in entries.items() for word in words.split()}


def _series(words: str, values: Iterable[Value]) -> dict[str, Value]:
    """Pair words with values in order. Words that share a value are joined by `/`."""
    pairs = zip(words.split(), values, strict=True)
    return {word: value for group, value in pairs for word in group.split("/")}


def _any(words: str) -> dict[str, bool]:
    return dict.fromkeys(words.split(), True)


def _shift(steps: int, unit: Unit) -> Point:
    return Point(shift=(steps, unit))


_MONTHS = range(1, 13)
_NUMBERS = [*range(1, 20), *range(20, 100, 10), *range(100, 1000, 100)]

#: Words that may be all there is of time in an expression. Parsing starts only around them.
CORE: dict[str, Mapping[str, Any]] = {
    "MONTH_NAME": _series(
        "~styczeń ~luty ~marzec ~kwiecień ~maj ~czerwiec ~lipiec ~sierpień ~wrzesień "
        "~październik ~listopad ~grudzień",
        _MONTHS,
    ),
    "MONTH_ADJECTIVE": _series(
        "~styczniowy ~lutowy ~marcowy ~kwietniowy ~majowy ~czerwcowy ~lipcowy ~sierpniowy "
        "~wrześniowy ~październikowy ~listopadowy ~grudniowy",
        _MONTHS,
    ),
    "WEEKDAY_NAME": _series(
        "~poniedziałek ~wtorek ~środa ~czwartek ~piątek ~sobota ~niedziela ~weekend/wekend",
        range(1, WEEKEND + 1),
    ),
    "WEEKDAY_SHORT": _series(
        "pon/pn/poniedz wt/wto/wtr śr/śro czw/czwart pt/pią/piąt sob/sb niedz/nd/ndz", range(1, 8)
    ),
    "WEEKDAY_ADJECTIVE": _series(
        "~poniedziałkowy ~wtorkowy ~środowy ~czwartkowy ~piątkowy ~sobotni ~niedzielny ~weekendowy",
        range(1, WEEKEND + 1),
    ),
    "SEASON_NAME": _series("~wiosna lato/lata/latem/lecie ~jesień ~zima", SEASONS),
    "SEASON_ADJECTIVE": _series("~wiosenny ~letni ~jesienny ~zimowy", SEASONS),
    "PART_NAME": _table(
        {
            "rano rana ranem ~ranek ~poranek ~świt ~przedpołudnie": "MO",
            "~południe": "MI",
            "~popołudnie": "AF",
            "~wieczór wieczorkiem ~zmierzch ~zmrok": "EV",
            "~noc": "NI",
        }
    ),
    "PART_ADJECTIVE": _series(
        "~poranny/~przedpołudniowy ~popołudniowy ~wieczorny ~nocny", ("MO", "AF", "EV", "NI")
    ),
    "Midnight": _any("~północ"),
    "DAY_WORD": _table(
        {
            "dziś dzisiaj dzisiejszego": _shift(0, Unit.DAY),
            "wczoraj": _shift(-1, Unit.DAY),
            "przedwczoraj onegdaj": _shift(-2, Unit.DAY),
            "jutro jutra jutrem": _shift(1, Unit.DAY),
            "pojutrze pojutrza": _shift(2, Unit.DAY),
            "popojutrze": _shift(3, Unit.DAY),
            "nazajutrz": Point(shift=(1, Unit.DAY), anaphoric=True),
        }
    ),
    "DAY_ADJECTIVE": _series(
        "~przedwczorajszy ~wczorajszy ~dzisiejszy ~jutrzejszy",
        [_shift(steps, Unit.DAY) for steps in range(-2, 2)],
    ),
    "PERIOD_ADJECTIVE": _table(
        {
            "~tegoroczny": _shift(0, Unit.YEAR),
            "~zeszłoroczny ~ubiegłoroczny": _shift(-1, Unit.YEAR),
            "~przyszłoroczny": _shift(1, Unit.YEAR),
            "~zeszłotygodniowy ~ubiegłotygodniowy": _shift(-1, Unit.WEEK),
            "~przyszłotygodniowy": _shift(1, Unit.WEEK),
            "~zeszłomiesięczny ~ubiegłomiesięczny": _shift(-1, Unit.MONTH),
            "~ubiegłowieczny ~zeszłowieczny": _shift(-1, Unit.CENTURY),
        }
    ),
    "PERIOD_SHORT": {
        "br": _shift(0, Unit.YEAR),
        "ubr": _shift(-1, Unit.YEAR),
        "bm": _shift(0, Unit.MONTH),
    },
    "UNIT_NAME": _table(
        {
            "~sekunda": Unit.SECOND,
            "~minuta ~minutka": Unit.MINUTE,
            "~godzina ~godzinka": Unit.HOUR,
            "~dzień ~doba": Unit.DAY,
            "~tydzień": Unit.WEEK,
            "~miesiąc": Unit.MONTH,
            "~kwartał": Unit.QUARTER,
            "~półrocze": Unit.HALF_YEAR,
            "~rok": Unit.YEAR,
            "~dekada ~dziesięciolecie": Unit.DECADE,
            "~wiek ~stulecie": Unit.CENTURY,
            "~tysiąclecie ~milenium": Unit.MILLENNIUM,
        }
    ),
    "UNIT_SHORT": _table(
        {
            "s sek": Unit.SECOND,
            "min": Unit.MINUTE,
            "h godz": Unit.HOUR,
            "tyg tydz": Unit.WEEK,
            "mies msc": Unit.MONTH,
        }
    ),
    "FIXED_LENGTH": {
        "~kwadrans": (15, Unit.MINUTE),
        "~ćwierćwiecze": (25, Unit.YEAR),
        "~półwiecze": (50, Unit.YEAR),
    },
    "EVERY": _table(
        {
            "~cogodzinny": Unit.HOUR,
            "codziennie dziennie codzień ~codzienny": Unit.DAY,
            "cotygodniowo tygodniowo ~cotygodniowy": Unit.WEEK,
            "comiesięcznie miesięcznie ~comiesięczny": Unit.MONTH,
            "cokwartalnie kwartalnie ~cokwartalny ~kwartalny": Unit.QUARTER,
            "corocznie rocznie rokrocznie dorocznie ~coroczny ~doroczny": Unit.YEAR,
        }
    ),
    "Relative": _any("ub bież zeszł przyszł"),
}

#: Words that count only beside a core word or a number.
SATELLITES: dict[str, Mapping[str, Any]] = {
    "MONTH_SHORT": _series(
        "sty/stycz lut mar kwi/kwie/kwiec maj cze/czerw lip sie/sier/sierp wrz/wrzes "
        "paź/paźdz lis/listop gru/grudz",
        _MONTHS,
    ),
    "ENGLISH_MONTH": _series(
        "jan/january feb/february mar/march apr/april may jun/june jul/july aug/august "
        "sep/sept/september oct/october nov/november dec/december",
        _MONTHS,
    ),
    "ENGLISH_WEEKDAY": _series(
        "mon/monday tue/tuesday wed/wednesday thu/thursday fri/friday sat/saturday sun/sunday",
        range(1, 8),
    ),
    "CARDINAL_WORD": _series(
        "~jeden ~dwa/~oba/~obydwa ~trzy ~cztery ~pięć ~sześć ~siedem ~osiem ~dziewięć ~dziesięć "
        "~jedenaście ~dwanaście ~trzynaście ~czternaście ~piętnaście ~szesnaście ~siedemnaście "
        "~osiemnaście ~dziewiętnaście ~dwadzieścia ~trzydzieści ~czterdzieści ~pięćdziesiąt "
        "~sześćdziesiąt ~siedemdziesiąt ~osiemdziesiąt ~dziewięćdziesiąt ~sto ~dwieście ~trzysta "
        "~czterysta ~pięćset ~sześćset ~siedemset ~osiemset ~dziewięćset",
        _NUMBERS,
    ),
    "ORDINAL_WORD": _series(
        "~pierwszy ~drugi ~trzeci ~czwarty ~piąty ~szósty ~siódmy ~ósmy ~dziewiąty ~dziesiąty "
        "~jedenasty ~dwunasty ~trzynasty ~czternasty ~piętnasty ~szesnasty ~siedemnasty "
        "~osiemnasty ~dziewiętnasty ~dwudziesty ~trzydziesty ~czterdziesty ~pięćdziesiąty "
        "~sześćdziesiąty ~siedemdziesiąty ~osiemdziesiąty ~dziewięćdziesiąty ~setny ~dwusetny "
        "~trzechsetny ~czterechsetny ~pięćsetny ~sześćsetny ~siedemsetny ~osiemsetny "
        "~dziewięćsetny ~tysięczny ~dwutysięczny",
        [*_NUMBERS, 1000, 2000],
    ),
    "SCALE": _series("~tysiąc/tys ~milion/mln ~miliard/mld", (10**3, 10**6, 10**9)),
    "FRACTION": _series("ćwierć pół półtora/półtorej", map(Decimal, ("0.25", "0.5", "1.5"))),
    "Several": _any(
        "~kilka ~kilkanaście ~kilkadziesiąt ~kilkaset parę paru paroma paręnaście parędziesiąt "
        "~wiele ~tyle ileś iluś dużo sporo szereg szeregu dziesiątki dziesiątek dziesiątków "
        "dziesiątkach setki setek setkach tysiące tysięcy miliony milionów"
    ),
    #: How many steps from the reference, and whether that is the date last mentioned.
    "MODIFIER": _table(
        {
            "~ten ~bieżący ~obecny": (0, False),
            "~tenże ~tamten ~ów": (0, True),
            "~ubiegły ~zeszły ~miniony ~ostatni": (-1, False),
            "~poprzedni": (-1, True),
            "~przyszły ~nadchodzący najbliższy najbliższa najbliższe najbliższą najbliższego "
            "najbliższej najbliższym najbliższych najbliższymi": (1, False),
            "~następny ~kolejny": (1, True),
        }
    ),
    "Stage": _any("~początek ~koniec ~końcówka ~schyłek ~połowa ~środek pocz poł"),
    "About": _any("ponad przeszło niespełna prawie niemal blisko ~niecały ~cały ~pełny ~równy"),
    #: What is typed after the digits of an ordinal: `7-go`, `18tego`, `o 8-ej`.
    "Ending": _any(
        "go ego tego szego giego mego stego ty szy gi ci my sty y ym tym szym im gim cim mym "
        "ta sza ga cia ma sta ej tej szej giej ciej mej stej tą szą gą cią mą stą te e tych ych"
    ),
}

#: The first parts of compounds such as `dwudziestoczterogodzinny`; `None` is a vague amount.
PREFIXES: dict[str, Decimal | None] = {
    **_series(
        "jedno dwu/dwó trzy/trój cztero pięcio sześcio siedmio ośmio dziewięcio dziesięcio "
        "jedenasto dwunasto trzynasto czternasto piętnasto szesnasto siedemnasto osiemnasto "
        "dziewiętnasto dwudziesto trzydziesto czterdziesto pięćdziesięcio sześćdziesięcio "
        "siedemdziesięcio osiemdziesięcio dziewięćdziesięcio stu dwustu trzystu czterystu "
        "pięciuset/pięćset sześciuset/sześćset siedmiuset/siedemset ośmiuset/osiemset "
        "dziewięciuset/dziewięćset tysiąc cało pół półtora",
        map(Decimal, [*_NUMBERS, 1000, 1, "0.5", "1.5"]),
    ),
    **dict.fromkeys("kilku kilkunasto kilkudziesięcio kilkuset paro paru wielo długo".split()),
}
#: Their second parts, without the adjective's ending.
STEMS = _table(
    {
        "sekundow": Unit.SECOND,
        "minutow": Unit.MINUTE,
        "godzinn": Unit.HOUR,
        "dniow dobow dzienn": Unit.DAY,
        "tygodniow": Unit.WEEK,
        "miesięczn": Unit.MONTH,
        "letni roczn": Unit.YEAR,
        "wieczn wiekow": Unit.CENTURY,
    }
)
