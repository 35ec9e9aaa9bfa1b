"""The default tagger's last epochs, in which it also meets invented foreign names."""

import shutil
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path

from bocian.encoder.lexicon import Lexicon
from bocian.formats.corpus import Segment
from bocian.models import store
from bocian.models.store import Model
from bocian.training import distilling, tagger, teaching
from bocian.training.committee import Committee
from bocian.training.examples import RowMaker, Unit, written_words
from bocian.training.loop import Pace, Run, move_back
from bocian.training.restoring import restore
from bocian.training.tagger_swapping import UnitSwapper

_SWAPPED_COPIES = 2
_PACE = Pace(1.5e-3, 1.5e-3, 6.25e-4, weight_decay=0.0)
#: The weights are then moved this far back to where they started, which helps on ordinary text.
_KEPT = 0.3


def refine(
    sentences: Sequence[Sequence[Segment]],
    lines: Iterable[str],
    listed: Iterable[tuple[str, str]],
    default: Model,
    accurate: Model,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """`default` learnt these `sentences` from `accurate`, which labels the `lines` again."""
    gold, dev = tagger.split(sentences)
    spelling = default.table("spelling")
    plain = teaching.new_sentences(lines, gold + dev)
    own: list[Sequence[Unit]] = [
        *gold,
        *distilling.label(accurate, Lexicon(**spelling), plain, run),
    ]
    own += filter(None, map(UnitSwapper(listed, run.seed), own * _SWAPPED_COPIES))
    maker = RowMaker(own, tagger.keeping_entries(Lexicon(**spelling)))
    run.start()
    network, vocabulary = restore(default, tagger.TAUGHT_SHAPE)
    alone, before = Committee([network], vocabulary), deepcopy(list(network.parameters()))
    held_out = tagger.fit_alone(alone, maker, dev, list(map(written_words, own)), run, _PACE)
    move_back(network, before, _KEPT)
    scores = {"dev_tags_of_written_words": alone.accuracy(held_out)}
    card = {**card, "dictionary": default.card["dictionary"], "scores": scores}
    with store.writing(output, "tagger", card) as folder:
        alone.write(folder, held_out)
        for table in ("spelling", "lemmas"):
            shutil.copy(default.folder / f"{table}.json.gz", folder)
