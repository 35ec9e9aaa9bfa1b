"""Abbreviations that the dictionary lacks, or expands as few texts mean them."""

from collections.abc import Container

from bocian.morphology import dictionary
from bocian.morphology.dictionary import Packed

_TABLE = (
    # The calendar
    "sty styczeń, lut luty, kwi kwiecień, cze czerwiec, lip lipiec, sie sierpień, wrz wrzesień, "
    "paź październik, lis listopad, gru grudzień, pon poniedziałek, wt wtorek, czw czwartek, "
    "sob sobota, niedz niedziela, tyg tydzień, mies miesiąc, msc miesiąc, m-c miesiąc, "
    "m-ca miesiąc, m-ce miesiąc, m-cy miesiąc, "
    # Measures
    "tyś tysiąc, t tona, q kwintal, obj objętość, poj pojemność, wys wysokość, szer szerokość, "
    "maks maksymalny, obr obrót, x razy, odl odległość, "
    "m2 metr kwadratowy, m3 metr sześcienny, km2 kilometr kwadratowy, cm2 centymetr kwadratowy, "
    "cm3 centymetr sześcienny, "
    # The law
    "k.c kodeks cywilny, k.k kodeks karny, k.p.c kodeks postępowania cywilnego, "
    "k.p.k kodeks postępowania karnego, k.p.a kodeks postępowania administracyjnego, "
    "k.k.w kodeks karny wykonawczy, k.k.s kodeks karny skarbowy, k.s.h kodeks spółek handlowych, "
    "k.r.o kodeks rodzinny i opiekuńczy, zw związek, późn późniejszy, cyt cytowany, "
    # Titles and addresses
    "lek lekarz, med medycyna, adw adwokat, mł młodszy, podinsp podinspektor, nadkom nadkomisarz, "
    "lok lokal, pok pokój, "
    # Languages
    "niem niemiecki, fr francuski, franc francuski, ros rosyjski, ukr ukraiński, hiszp hiszpański, "
    "czes czeski, węg węgierski, chin chiński, jap japoński, hebr hebrajski, szw szwedzki, "
    # Editors' and clerks'
    "oprac opracowanie, tłum tłumaczenie, zdj zdjęcie, źr źródło, publ publiczny, nast następny, "
    "ost ostatni, gł głównie, rej rejestracyjny, nw niżej wymieniony, "
    "w/w wyżej wymieniony, n/w niżej wymieniony, w/g według, w/m w miejscu, d/s do spraw, "
    "z/s z siedzibą, n/t na temat, m/in między innymi, p-ko przeciwko, szkl szklanka"
)
_EXPANSIONS = dict(pair.split(maxsplit=1) for pair in _TABLE.split(","))
#: These are far more often words or letters, so only the network may take one for an abbreviation.
_WORDS = frozenset("lut cze lip sie paź lis t q x maks lek lok ros chin tłum rej".split())
#: A longer word in capitals is more often a name that is shouted.
LONGEST_ACRONYM = 5
_LONGEST_ENDING = 3


def readings(form: str) -> Packed:
    """What to add to the dictionary's readings of a form."""
    if (key := _key(form)) not in _EXPANSIONS or key in _WORDS:
        return ()
    tag = "brev:npun" if "-" in key or "/" in key or key[-1].isdigit() else "brev:pun"
    return ((_EXPANSIONS[key], (tag,), "", "", "", _EXPANSIONS[key]),)


def expand(form: str, tag: str) -> str | None:
    """One letter counts only as a unit, which has no full stop: `4 mln t zboża`.

    What is no word may also be tagged as the word that it stands for: `3 m-ce`, `5 tyś zł`.
    """
    if (key := _key(form)) not in _EXPANSIONS:
        return None
    is_short = tag.startswith("brev") if len(form) > 1 else tag == "brev:npun"
    is_plain = form == key and key not in _WORDS and tag.startswith(("subst", "num"))
    return _EXPANSIONS[key] if is_short or is_plain else None


def declined_acronym(form: str, common: Container[str]) -> Packed:
    """The readings of a `common` acronym whose ending lacks its hyphen: `PiSie`, `vatu`."""
    for cut in range(max(len(form) - _LONGEST_ENDING, 2), min(len(form), LONGEST_ACRONYM + 1)):
        stem = form[:cut].lower()
        if stem in common:
            found = dictionary.look_up(f"{stem}-{form[cut:]}")
            if own := tuple(reading for reading in found if reading[0].lower() == stem):
                return own
    return ()


def _key(form: str) -> str:
    """A unit is in lower case: `M3` is a flat, and `T` an initial."""
    return form if len(form) == 1 or form[-1:].isdigit() else form.lower()
