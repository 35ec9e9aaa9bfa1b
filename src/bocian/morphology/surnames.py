"""Which surnames a word may be a form of."""

from functools import lru_cache

from bocian.morphology import forenames, inflection


@lru_cache(maxsize=1024)
def nominatives(word: str) -> frozenset[str]:
    """By its ending too, whatever the dictionary says: `Muskiem` gives `Muskie` and `Musk`."""
    if word.endswith(forenames.SURNAME_ENDINGS["m1"]):
        return frozenset({word})
    parses = (*inflection.parses(word), *inflection.guessed_parses(word))
    own = (parse for parse in parses if parse.number == "sg" and parse.case != "voc")
    return frozenset(filter(None, (inflection.realise(parse, "nom") for parse in own)))
