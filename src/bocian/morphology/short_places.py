"""The abbreviated words of places' names: `Piotrków Tryb.`, `Korea Płd.`, `Wlk. Brytania`."""

_AFTER = (
    "Dln dolny, Gd gdański, Gł główny, Grn górny, Kuj kujawski, Lub lubelski, Łódz łódzki, "
    "Małop małopolski, Maz mazowiecki, Młp małopolski, Pd południowy, Płd południowy, "
    "Płn północny, Pn północny, Podl podlaski, Pom pomorski, Szczec szczeciński, Śl śląski, "
    "Św świętokrzyski, Świętokrz świętokrzyski, Tryb trybunalski, Warm warmiński, Wlk wielki, "
    "Wlkp wielkopolski, Wsch wschodni, Zach zachodni, Zj zjednoczony, Zjedn zjednoczony"
)
#: The lemmas of those that close a name, and of those that open one.
CLOSING = dict(pair.split() for pair in _AFTER.split(","))
OPENING = {"Rep": "republika", "Wlk": "wielki"}

_HARD = ("y", "a", "e", "ego", "ej", "emu", "ym", "ą", "ych", "ymi")
_VELAR = ("i", "a", "ie", "iego", "iej", "iemu", "im", "ą", "ich", "imi")
_SOFT = ("i", "ia", "ie", "iego", "iej", "iemu", "im", "ią", "ich", "imi")
_GENDERS = 3


def full_forms(short: str) -> list[str]:
    """What a word may stand for, in lower case. The nominatives come first."""
    lemma = CLOSING.get(short) or OPENING.get(short, "")
    if not lemma.endswith(("i", "y")):
        return [lemma] if lemma else []
    endings = _HARD if lemma.endswith("y") else _VELAR if lemma.endswith("ki") else _SOFT
    return [lemma[:-1] + ending for ending in endings]


def nominatives(short: str) -> list[str]:
    return full_forms(short)[:_GENDERS]
