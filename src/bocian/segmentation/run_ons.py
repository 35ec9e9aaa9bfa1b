"""Words written together by mistake: `niewiem`, `niemam`, `napewno`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from math import inf

from bocian.morphology import diacritics, dictionary, tagset
from bocian.morphology.dictionary import Packed
from bocian.morphology.spelling import fold

_PHRASES = (
    "co najmniej, co najwyżej, co prawda, co chwilę, co nieco, do widzenia, do dziś, na pewno, "
    "na przykład, na razie, na szczęście, na wzór, na zawsze, na zewnątrz, na co dzień, od razu, "
    "od dawna, po prostu, po trochu, po kolei, po polsku, po cichu, po pierwsze, "
    "poza tym, przede wszystkim, w ogóle, w ogule, w końcu, w razie, w sumie, w zamian, w skrócie, "
    "w trakcie, w ramach, w kółko, z powrotem, z daleka, z bliska, z pewnością, za bardzo, "
    "za dużo, za mało, za wcześnie, za późno, za darmo, mimo że, mimo to, chyba że, dlatego że, "
    "pomimo że, tak samo, tym bardziej, tym razem, jak najbardziej, jak najszybciej, dzień dobry, "
    "dobry wieczór, nie tylko, nie zawsze, nie bardzo, nie za bardzo, nie ma, w domu, do domu, "
    "na pozór, do woli, za chwilę, w pracy, do pracy, w porządku, w ciągu, w związku, z tego, "
    "ze mną, do mnie, dla mnie, u mnie, o tym, na miejscu, na początku, na koniec, na ogół, "
    "na serio, na pamięć, od początku, do końca, do zobaczenia, do jutra, po drodze, "
    "przy okazji, w życiu, w środku, w nocy, w zasadzie, w miarę, w głąb, w przeciwieństwie, "
    "z góry, z kolei, z reguły, za długo, za wiele, na bieżąco, na żywo, do góry, w dodatku, "
    "o wiele, co roku, na niby, na próżno, w czasie, do tyłu, z tyłu, z przodu"
)
_CUTS = {
    "".join(words): tuple(accumulate(map(len, words[:-1])))
    for words in map(str.split, f"{_PHRASES}, {fold(_PHRASES)}".split(","))
}
_NEGATION = "nie"
_VERBS = ("fin", "bedzie", "impt", "inf", "imps", "winien", "pred")
#: The dictionary makes a word of `nie` and any noun or adjective: `niemam` is a form of `niemama`.
#: Where that word was never seen, a verb that was seen so often outweighs it.
_OUTWEIGHS = {"subst": 30, "depr": 30, "adj": 350, "adv": 200}
_OUTWEIGHS_OTHERS = 100
_OUTWEIGHS_SURNAME = 1000
#: Mostly `nie ma`, though it is also "mute".
_MUTE = "niema"
_PREPOSITIONS = frozenset("bez dla do ku na nad o od po pod przed przez przy u w we z za".split())


class RunOns:
    def __init__(self, counts: Mapping[str, int], letter_costs: Mapping[str, int]) -> None:
        self._counts, self._letter_costs = counts, letter_costs

    def cuts(self, form: str, spellings: Iterable[tuple[str, Packed]]) -> tuple[int, ...]:
        """Where spaces are missing, given what the form may mean as one word."""
        word = form.lower()
        if cuts := _CUTS.get(word):
            return cuts
        if not word.startswith(_NEGATION) or not (form[1:].islower() or form.isupper()):
            return ()
        least = max(self._weights(spellings, form.islower()), default=0)
        verbs = self._uses_as_verb(word[len(_NEGATION) :], form.islower())
        return (len(_NEGATION),) if least < inf and any(uses >= least for uses in verbs) else ()

    def _weights(
        self, spellings: Iterable[tuple[str, Packed]], lower_case: bool
    ) -> Iterator[float]:
        """How common a verb must be to outweigh each reading of the whole word."""
        for spelling, readings in spellings:
            for lemma, tags, name, *_ in readings:
                if (lower_case and not lemma.islower()) or tags[0].startswith("ger:pl"):
                    continue
                if spelling in self._counts or lemma in self._counts:
                    yield inf
                elif lemma.islower():
                    yield _OUTWEIGHS.get(tagset.part_of_speech(tags[0]), _OUTWEIGHS_OTHERS)
                else:
                    yield _OUTWEIGHS_SURNAME if name == "nazwisko" else inf

    def _uses_as_verb(self, word: str, lower_case: bool) -> Iterator[int]:
        """A surname may look like a past tense, so that counts only in lower case: `Niechciał`."""
        classes = (*_VERBS, "praet") if lower_case else _VERBS
        restored = diacritics.spellings(word, self._letter_costs)
        for spelling in (word, *filter(self._counts.__contains__, restored)):
            for reading in dictionary.analyse(spelling):
                if reading.tags[0].startswith(classes) and not dictionary.is_rare(reading.labels):
                    yield self._counts.get(spelling, 0)


def follows_preposition(before: str, word: str) -> bool:
    """No verb follows a preposition, so there a dictionary's word is whole: `za niebyły`."""
    return before.lower() in _PREPOSITIONS and word.lower() not in _CUTS


def is_adjective(form: str, following: Packed | None) -> bool:
    """Whether a seeming run-on is none, as no word follows or a noun agrees: `niema scena`."""
    if form.lower() != _MUTE:
        return False
    if following is None:
        return True
    tags = {tag for reading in dictionary.unpack(following) for tag in reading.tags}
    return "subst:sg:nom:f" in tags and not any(":gen:m" in tag for tag in tags)
