"""How new common nouns decline, by the suffixes that make them: `promptowanie`, `tokenizacja`."""

from collections.abc import Iterator

from bocian.morphology.declensions import Declension
from bocian.morphology.tagset import CASES

_SHORTEST_STEM = 3
#: A gender, the letters that may open the suffix, and the rest of it in each case and number.
_SUFFIXES = (
    ("f", "o", "ść ści ści ść ścią ści ści", "ści ści ściom ści ściami ściach ści"),
    ("n", "a e", "nie nia niu nie niem niu nie", "nia ń niom nia niami niach nia"),
    ("f", "c s z", "ja ji ji ję ją ji jo", "je ji jom je jami jach je"),
    ("f", "og ap ob om tr", "ia ii ii ię ią ii io", "ie ii iom ie iami iach ie"),
    ("f", "er ar or ist yst", "ka ki ce kę ką ce ko", "ki ek kom ki kami kach ki"),
    ("m1", "i y", "sta sty ście stę stą ście sto", "ści stów stom stów stami stach ści"),
    ("m1", "żer aw ow", "ca cy cy cę cą cy co", "cy ców com ców cami cach cy"),
    ("m1", "olo", "g ga gowi ga giem gu gu", "dzy gów gom gów gami gach dzy"),
    ("m1", "ow", "iec ca cowi ca cem cu cu", "cy ców com ców cami cach cy"),
)
#: Any word may end as the plurals of these do, so they are known by their singular alone.
_BY_SINGULAR = (
    ("n", "i e", "um um um um um um um", "a ów om a ami ach a"),
    ("m1", "an", "in ina inowi ina inem inie inie", "ie _ om _ ami ach ie"),
)


def _paradigms(rows: tuple[tuple[str, ...], ...]) -> Iterator[tuple[Declension, Declension]]:
    for gender, openings, singular, plural in rows:
        for opening in openings.split():
            yield (
                Declension(gender, "sg", tuple(opening + end for end in singular.split())),
                Declension(gender, "pl", tuple(opening + end.strip("_") for end in plural.split())),
            )


#: The plural of each singular.
PLURALS = dict(_paradigms(_SUFFIXES + _BY_SINGULAR))
_KNOWN = (*PLURALS, *(plural for _, plural in _paradigms(_SUFFIXES)))
_ENDINGS = tuple({ending for declension in _KNOWN for ending in declension.endings})


def match(word: str) -> Iterator[tuple[str, Declension, str]]:
    """Each (stem, declension, case) that gives a word. One with a capital has none."""
    for declension in _KNOWN if word.islower() and word.endswith(_ENDINGS) else ():
        for case, ending in zip(CASES, declension.endings, strict=True):
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                yield word[: -len(ending)], declension, case
