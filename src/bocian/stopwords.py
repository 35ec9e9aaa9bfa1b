"""Words that a search index leaves out."""

from bocian.emoticons import EMOTICON

_FUNCTION_CLASSES = frozenset(
    "interp prep conj comp qub aglt bedzie ppron12 ppron3 siebie interj".split()
)
_FUNCTION_LEMMAS = frozenset(
    """
    być bywać mieć móc zostać zostawać powinien można trzeba to
    ten tamten ów taki tenże który jaki czyj któryś jakiś każdy wszystek żaden sam inny
    mój twój swój nasz wasz kto co ktoś coś nikt nic wszystko wszyscy
    tu tutaj tam gdzie kiedy gdy wtedy teraz jak tak dlaczego dlatego skąd stąd potem
    bardzo znowu znów jakoś ile tyle między
    """.split()
) | {"na przykład", "między innymi", "tak zwany", "i tak dalej", "i tym podobne", "to jest"}


def is_term(lemma: str, tag: str) -> bool:
    return (
        tag.partition(":")[0] not in _FUNCTION_CLASSES
        and lemma not in _FUNCTION_LEMMAS
        and any(map(str.isalnum, lemma))
        and not EMOTICON.fullmatch(lemma)
    )
