"""Brands and recent loanwords that SGJP lacks, with their Polish forms: `Netfliksie`, `streamu`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from bocian.morphology import declensions, proper_names
from bocian.morphology.proper_names import FIRM, PLACE, PRODUCT
from bocian.morphology.tagset import CASES, NUMBERS

#: SGJP's class of common nouns.
COMMON = "nazwa_pospolita"
#: A masculine thing is `m2` here if its genitive more often ends in `-a`, and `m3` if in `-u`.
_WORDS = {
    (FIRM, "m2"): """
        Acer AliExpress Alior Apple Asus Bosch Canon Dell Discord Dyson Electrolux Flixbus Forbes
        Garmin GitHub Guardian Lidl LinkedIn Netflix Newsweek PayPal Pfizer Pinterest
        Primark Reddit Reebok Revolut Rossmann Ryanair Samsung Santander Shell Snapchat Starbucks
        Tinder Twitch Uber Wizzair
        """,
    (FIRM, "m3"): """
        Amazon Bloomberg Booking Budimex Comarch Decathlon Eurostat Filmweb Gazprom InPost
        Jysk Kaufland Onet Rosatom Strabag Tauron
        """,
    (FIRM, "f"): "Castorama Enea Energa Interia Lufthansa Netia Nvidia Sephora Toshiba Zara",
    (FIRM, "n"): """
        Airbnb Aldi Allegro Allianz Asseco Auchan Ceneo Glovo Huawei Lenovo Otomoto Pepco Shein
        Sinsay Spotify Vinted Xiaomi Zalando
        """,
    (PRODUCT, "m2"): """
        Chrome Copilot Erasmus Excel Firefox Fortnite Gmail iPhone Kindle Librus MacBook
        Messenger Minecraft Outlook Pegasus Photoshop PowerPoint Python Roblox Signal Skype Slack
        Starlink Steam Teams Thermomix WhatsApp Xbox Yaris
        """,
    (PRODUCT, "m3"): "Apap Ibuprom",
    (PRODUCT, "f"): "Octavia",
    (COMMON, "m1"): "boomer follower gamer hater noob patostreamer tiktoker vloger",
    (COMMON, "m2"): """
        apdejt chatbot ebook fanpage foodtruck framework hashtag hat-trick lajw pendrive powerbank
        prompt screen screenshot smartwatch update vlog
        """,
    (COMMON, "m3"): """
        backend blockchain brief cashback check-in content coworking dashboard esport fast-food
        follow-up frontend gaming ghosting hotspot onboarding outfit phishing play-off pop-up repost
        scam spin-off stand-up startup storytelling stream streaming ticket viral webinar
        """,
    (COMMON, "n"): "emoji latte smoothie wi-fi wifi",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
#: With those that SGJP has, as firms or as common words. No town or river is called so.
BRANDS = frozenset(word for word, (kind, _) in _KINDS.items() if kind != COMMON) | frozenset(
    """
    Biedronka Carrefour Dino Empik Facebook Google Ikea Instagram Lewiatan McDonald's Netto Orange
    Orlen Stokrotka Tesco TikTok Twitter YouTube Żabka
    """.split()
)
_PLURAL = ("y", "ów", "om", "y", "ami", "ach", "y")
#: Without a capital or an apostrophe, their forms are other words or slips: `chromem`, `energi`.
_LOOKALIKES = frozenset({"Apple", "Chrome", "Dell", "Enea", "Energa", "Zara"})
#: No ending changes so many of a word's first letters.
_KEY = 2
_COLLOQUIAL, _RARE = "pot.", "rzad."

#: A form, with its tags and its style label.
Form = tuple[str, tuple[str, ...], str]


def readings(word: str) -> Iterator[tuple[str, tuple[str, ...], str, str]]:
    """The lemma, tags, class and style label of each reading of a word, whatever its capitals."""
    spelling = word.lower().replace("’", "'")
    for stem, lemma in _index().get(spelling[:_KEY], ()):
        if spelling.startswith(stem) and not (lemma in _LOOKALIKES and word.islower()):
            for form, tags, label in paradigm(lemma):
                if form.lower() == spelling:
                    yield lemma, tags, _KINDS[lemma][0], label


def named_readings(word: str) -> Iterator[tuple[str, tuple[str, ...], str, str]]:
    """The same for `proper_names`. A plural is more often another name: `Kibany`, `Bredach`."""
    spelling = word.lower().replace("’", "'")
    for lemma in proper_names.names_like(word):
        for form, tags, label in paradigm(lemma):
            if form.lower() == spelling and label != _RARE:
                yield lemma, tags, proper_names.kinds()[lemma][0], label


@lru_cache(maxsize=128)
def paradigm(lemma: str) -> tuple[Form, ...]:
    """A word that is not listed is taken for a masculine thing."""
    tags: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for form, number, case, gender, label in _cells(lemma):
        tags[form, label].append(f"subst:{number}:{case}:{gender}")
        for variant in _variants(form, lemma):
            tags[variant, label or _COLLOQUIAL].append(f"subst:{number}:{case}:{gender}")
    return tuple((form, tuple(own), label) for (form, label), own in tags.items())


def _cells(lemma: str) -> Iterator[tuple[str, str, str, str, str]]:
    """A masculine thing has both genitives, and in speech an accusative in `-a`: `mam Netflixa`."""
    kind, gender = _KINDS.get(lemma) or proper_names.kinds().get(lemma, (COMMON, "m2"))
    if gender == "n":
        yield from ((lemma, number, case, gender, "") for number in NUMBERS for case in CASES)
        return
    if not (patterns := _declined(lemma, gender)):
        return
    usual, *others = patterns
    for number, forms in zip(NUMBERS, usual, strict=True):
        for case, form in zip(CASES, forms, strict=True):
            is_rare = (number == "pl" and kind != COMMON) or (case == "voc" and gender == "f")
            yield form, number, case, gender.replace("2", "3"), _RARE * is_rare
    if gender in ("m2", "m3"):
        yield from ((other[0][1], "sg", "gen", "m3", _COLLOQUIAL) for other in others)
    if gender == "m2" and kind != PLACE:
        yield usual[0][1], "sg", "acc", "m2", _COLLOQUIAL


def _declined(lemma: str, gender: str) -> list[tuple[list[str], list[str]]]:
    """The singular and the plural by each pattern that fits, the usual one first."""
    patterns = [
        (stem, declension)
        for stem, declension, case in declensions.match(lemma.lower())
        if (case, declension.number, declension.gender) == ("nom", "sg", gender.replace("2", "3"))
    ]
    longest = [pattern for pattern in patterns if pattern[0] == patterns[0][0]]
    longest.sort(key=lambda pattern: pattern[1].endings[1].endswith("a") != (gender == "m2"))
    found = []
    for stem, declension in longest:
        own = lemma[: len(stem)]
        singular = [own + ending for ending in declension.endings]
        plural = declensions.plural(own, declension) or [f"{lemma}'{end}" for end in _PLURAL]
        if locative := _spoken_locative(lemma):
            singular[CASES.index("loc")] = locative
        found.append(([_spelt(f, lemma) for f in singular], [_spelt(f, lemma) for f in plural]))
    return found


def _spoken_locative(lemma: str) -> str | None:
    """After a silent `-e` the locative follows the sound: `Skypie`, `updacie`."""
    return declensions.softened(lemma[:-1]) if lemma.endswith("e") else None


def _spelt(form: str, lemma: str) -> str:
    if lemma.endswith("x") and form != lemma:
        return f"{lemma[:-1]}ks{form[len(lemma) :]}"
    return f"{lemma}zy" if form == f"{lemma}owie" and lemma.endswith("er") else form


def _variants(form: str, lemma: str) -> list[str]:
    """Other spellings: `Netflixa` for `Netfliksa`, `Skypa` for `Skype'a`, `Skype'ie`."""
    if lemma.endswith("x") and form != lemma:
        return [lemma + form[len(lemma) + 1 :]]
    if form == _spoken_locative(lemma):
        return [f"{lemma}'ie"]
    if form == f"{lemma}ów" and lemma.endswith(("tch", "sh")):
        return [f"{lemma}y"]
    return [form.replace("e'", "")] if "e'" in form and lemma not in _LOOKALIKES else []


@cache
def _index() -> dict[str, list[tuple[str, str]]]:
    stems = defaultdict(list)
    for lemma in _KINDS:
        stems[lemma[:_KEY].lower()].append((lemma[:-2].lower(), lemma))
    return dict(stems)
