"""Each province of a list is a name: `w województwach łódzkim, śląskim i opolskim`."""

from collections.abc import Sequence

from bocian.morphology import unit_lists
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay
from bocian.records import Token

REGION = "placeName-region"


def with_listed_units(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`. As in NKJP, the first has the noun, unless a colon parts them."""
    found, replaced = [], set()
    for head, _, adjectives, is_headed in unit_lists.find(tokens):
        whole = Name(head, adjectives[-1].stop, REGION)
        others = overlapping(names, whole)
        if any(other.first < head or other.end > whole.end for other in others):
            continue  # `Związek Gmin Powiatów Kolskiego i Tureckiego`
        own = [Name(places.start, places.stop, REGION) for places in adjectives]
        if not is_headed:
            own[0] = Name(head, own[0].end, REGION)
        kept = {(o.first, o.end): o for o in others if o.subtype == REGION}
        found += [kept.get((name.first, name.end), name) for name in own]
        replaced.add(head)
    return overlay([n for n in names if n.first not in replaced] if found else names, found)
