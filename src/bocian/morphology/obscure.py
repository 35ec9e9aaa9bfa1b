"""Words that SGJP lists with no label of rarity, though few texts mean them.

Each shares forms with an everyday word: `dronom` is from `dron`, and hardly ever from `drona`.
"""

LEMMAS = frozenset(
    """
    blondynek bucz centra drona dziwa grabieć grodź historyka imienie kar kieszenia klinik kontr
    koszar literek marcha marek miana pnącz posłanek posta przekopa seniora smug term ud urzędniczek
    września wujko
    Bucz Bucze Kotórz Splitt Zadara
    """.split()
)
