"""Words that the classifier knows as insults or threats, in phrases where they are meant literally.

Its tweets have no `pedał gazu` and no `tępy nóż`, so it is not shown the first word of those.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bocian.moderation.words import Word

_REACH = 3
_AIMING = frozenset("ty wy cie ciebie was jestes jestescie niego niej nich".split())
_LINK = r"(?:(?:te|ten|ta|to|wszystkie|mi|w|we|do|z|ze|od) )?"


class _Sense(NamedTuple):
    after: re.Pattern[str]
    before: tuple[str, ...]


def _sense(after: str, before: str = "", *, at_once: str = "") -> _Sense:
    """How the words that follow, or the one before, begin. None may come before one `at_once`."""
    patterns = [f"{_LINK}(?:{'|'.join(after.split())})", *at_once.split()]
    return _Sense(re.compile("|".join(patterns)), tuple(before.split()))


_FEEDING = "hodowl hodowc chow chowu skup uboj tucz pasz"
_PESTS = "mszyc chwast komar kleszcz plesn grzyb bakteri wirus zarazk mrowk meszk slimak"
#: By lemma. All is written without diacritics.
_SENSES = {
    "pedal": _sense(
        "hamul sprzeg przyspiesz rower spd zatrzask platformow perkus sustain pianin maszyn",
        "wcis nacis dociska pusc",
        at_once=r"gazu\b",
    ),
    "suka": _sense(
        "rasy owczark labrador rodowod cieczk hodowlan karmiac",
        "steryliz kastr cieczk kryci ciezarn szczenn",
    ),
    "szmata": _sense("podlog mikrofibr bawelnian naczyn kurzu", "mokr wilgotn such bawelnian"),
    "burak": _sense(
        "cwiklow cukrow pastewn ugot upiecz obierz zetrzyj", "ugot upiecz obierz kiszon"
    ),
    "glab": _sense("kapust kalafior brokul salat"),
    "pustak": _sense("ceramiczn beton szklan keramzyt stropow"),
    "mlot": _sense("udarow pneumatyczn wyburzeniow"),
    "swinia": _sense("morsk rasy", _FEEDING),
    "bydlo": _sense("mleczn miesn opasow rasy", _FEEDING),
    "tepy": _sense(r"noz ostrz bol\b bolu bolem narzedzi pil[aye]\b wiertl siekier lancuch"),
    "zabic": _sense(f"proces nud smak zapach bossa {_PESTS}"),
    "zabijac": _sense(f"proces nud smak zapach {_PESTS}"),
    "wytepic": _sense(_PESTS),
    "spalic": _sense("kalori tluszcz galez lisci bezpiecznik zarowk sprzeg"),
    "zdechnac": _sense("akumulator bateri silnik dysk laptop telefon komputer"),
}


def without_literal(words: list[Word]) -> list[Word]:
    """The words of a text that has no match. In `burak pastewny z ciebie` all of them stay."""
    places = {at for at, w in enumerate(words) if w.lemma in _SENSES and _is_literal(words, at)}
    if not places or any(word.form in _AIMING for word in words):
        return words
    return [word for at, word in enumerate(words) if at not in places]


def _is_literal(words: Sequence[Word], at: int) -> bool:
    sense = _SENSES[words[at].lemma]
    following = " ".join(word.form for word in words[at + 1 : at + 1 + _REACH])
    is_led = at > 0 and words[at - 1].form.startswith(sense.before)
    return is_led or sense.after.match(following) is not None
