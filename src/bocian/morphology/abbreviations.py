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
    "cm3 centymetr sześcienny, kpl komplet, rozm rozmiar, łyż łyżka, tabl tabletka, "
    "kaps kapsułka, amp ampułka, p.p punkt procentowy, r.ż rok życia, m.c masa ciała, "
    # The law
    "k.c kodeks cywilny, k.k kodeks karny, k.p.c kodeks postępowania cywilnego, "
    "k.p.k kodeks postępowania karnego, k.p.a kodeks postępowania administracyjnego, "
    "k.k.w kodeks karny wykonawczy, k.k.s kodeks karny skarbowy, k.s.h kodeks spółek handlowych, "
    "k.r.o kodeks rodzinny i opiekuńczy, zw związek, późn późniejszy, cyt cytowany, "
    "k.p kodeks pracy, k.w kodeks wykroczeń, "
    "p.p.s.a prawo o postępowaniu przed sądami administracyjnymi, zd zdanie, zał załącznik, "
    "wyr wyrok, uchw uchwała, rozp rozporządzenie, zarz zarządzenie, ewid ewidencyjny, "
    "ozn oznaczony, tut tutejszy, podst podstawa, "
    # Titles and addresses
    "lek lekarz, med medycyna, adw adwokat, mł młodszy, podinsp podinspektor, nadkom nadkomisarz, "
    "r.pr radca prawny, apl aplikant, prok prokurator, sekr sekretarz, przew przewodniczący, "
    "wiceprzew wiceprzewodniczący, czł członek, nadzw nadzwyczajny, specj specjalista, "
    "dent dentysta, dypl dyplomowany, techn techniczny, ekon ekonomiczny, oddz oddział, "
    "wydz wydział, lok lokal, pok pokój, wew wewnętrzny, wewn wewnętrzny, dzieln dzielnica, "
    "prob proboszcz, mkw metr kwadratowy, "
    "użytk użytkowy, całk całkowity, śl śląski, wlkp wielkopolski, dolnośl dolnośląski, "
    # Languages
    "niem niemiecki, fr francuski, franc francuski, ros rosyjski, ukr ukraiński, hiszp hiszpański, "
    "czes czeski, węg węgierski, chin chiński, jap japoński, hebr hebrajski, szw szwedzki, "
    # Editors' and clerks'
    "oprac opracowanie, tłum tłumaczenie, zdj zdjęcie, źr źródło, publ publiczny, nast następny, "
    "ost ostatni, gł głównie, rej rejestracyjny, nw niżej wymieniony, "
    "w/w wyżej wymieniony, n/w niżej wymieniony, w/g według, w/m w miejscu, d/s do spraw, "
    "z/s z siedzibą, n/t na temat, m/in między innymi, p-ko przeciwko, szkl szklanka, "
    "t.j to jest, t.zw tak zwany, i.t.d i tak dalej, i.t.p i tym podobne, n.p na przykład, "
    "w.w wyżej wymieniony, j.w jak wyżej, odp odpowiedź, pyt pytanie, ćw ćwiczenie, szk szkolny, "
    "oryg oryginalny, ilustr ilustracja, prod produkcja, przeb przebieg, bezpł bezpłatny, "
    "ubezp ubezpieczenie, pozdr pozdrawiam, odc odcinek, tyt tytuł, wych wychowawca, ark arkusz, "
    "sem semestr, strz strzelec, obyw obywatelski, oproc oprocentowanie, opł opłata, obsł obsługa"
)
EXPANSIONS = dict(pair.split(maxsplit=1) for pair in _TABLE.split(","))
#: These are far more often words or letters, so only the network may take one for an abbreviation.
_WORDS = frozenset("lut cze lip sie paź lis t q x maks lek lok ros chin tłum rej sem".split())
#: These stand before the word that they belong to, so their full stop ends no sentence.
LEADING = frozenset(
    """
    adw apl czł ds m.in mec nadkom np podinsp prob prok przew r.pr rozp sekr tj tut tzw uchw
    wiceprzew wyr zarz śp
    """.split()
)
#: A longer word in capitals is more often a name that is shouted.
LONGEST_ACRONYM = 5
_LONGEST_ENDING = 3


def readings(form: str) -> Packed:
    """What to add to the dictionary's readings of a form."""
    if (key := _key(form)) not in EXPANSIONS or key in _WORDS:
        return ()
    tag = "brev:npun" if "-" in key or "/" in key or key[-1].isdigit() else "brev:pun"
    return ((EXPANSIONS[key], (tag,), "", "", "", EXPANSIONS[key]),)


def expand(form: str, tag: str) -> str | None:
    """One letter counts only as a unit, which has no full stop: `4 mln t zboża`.

    What is no word may also be tagged as the word that it stands for: `3 m-ce`, `5 tyś zł`, `w/w`.
    """
    if (key := _key(form)) not in EXPANSIONS:
        return None
    is_short = tag.startswith("brev") if len(form) > 1 else tag == "brev:npun"
    is_plain = form == key and key not in _WORDS and tag.startswith(("subst", "num", "adj"))
    return EXPANSIONS[key] if is_short or is_plain else None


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
