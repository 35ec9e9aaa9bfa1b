"""Names that share a form: `w Tarnowie` is the city `Tarnów` rather than the village `Tarnowo`."""

from collections.abc import Mapping

from bocian.morphology import dictionary, tagset
from bocian.morphology.dictionary import Packed

_WELL_KNOWN = 4


def demote(readings: Packed, counts: Mapping[str, int]) -> Packed:
    """Label as rare each name that was never seen, if well-known ones have all of its cases."""
    uses = {r: counts.get(r[0].lower(), 0) for r in readings if r[0].istitle()}
    if all(uses.values()):
        return readings
    taken = {cell for r, count in uses.items() if count >= _WELL_KNOWN for cell in _cells(r[1])}
    return tuple(
        (*r[:3], dictionary.RARE, *r[4:]) if uses.get(r) == 0 and _cells(r[1]) <= taken else r
        for r in readings
    )


def _cells(tags: tuple[str, ...]) -> set[tuple[str, str]]:
    return {tagset.tagged_cell(tag)[:2] for tag in tags}
