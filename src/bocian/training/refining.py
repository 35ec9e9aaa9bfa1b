"""Training a stored default tagger on: with a better teacher, and with invented foreign names."""

import shutil
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.models import store
from bocian.models.store import Model
from bocian.training import tagger
from bocian.training.committee import Committee
from bocian.training.examples import GoldUnit, Row, RowMaker, Unit, written_words
from bocian.training.imitation import Imitator
from bocian.training.loop import BRISK, Pace, Run, move_back
from bocian.training.restoring import restore
from bocian.training.tagger_swapping import UnitSwapper

_RELEARNING = BRISK.slowed(0.6)
_SWAPPED_COPIES = 2
_PACE = Pace(1.5e-3, 1.5e-3, 6.25e-4, weight_decay=0.0)
#: The weights are then moved this far back to where they started, which helps on ordinary text.
_KEPT = 0.3


class Pupil(NamedTuple):
    """A stored default tagger, with the gold and the taught sentences that it is to learn."""

    model: Model
    sentences: Sequence[Sequence[Unit]]
    dev: Sequence[list[GoldUnit]]

    def relearn(self, encoder: Origin, output: Path, run: Run, card: Mapping[str, object]) -> None:
        """It also learns to predict the vectors of its teacher's `encoder`."""
        vectors = tagger.compressed(self.sentences, encoder, run)
        maker, alone = RowMaker(self.sentences, self._lexicon(), vectors), self._restore(run)
        alone.networks[0].imitator = Imitator(tagger.TAUGHT_SHAPE.width, vectors, tagger.IMITATION)
        data = list(map(written_words, self.sentences)), encoder.key
        held_out = tagger.fit_alone(alone, maker, self.dev, data, run, _RELEARNING)
        self._write(alone, held_out, output, card)

    def refine(
        self, listed: Iterable[tuple[str, str]], output: Path, run: Run, card: Mapping[str, object]
    ) -> None:
        """It also meets copies of the sentences with other names, made from the `listed` ones."""
        own = list(self.sentences)
        own += filter(None, map(UnitSwapper(listed, run.seed), own * _SWAPPED_COPIES))
        maker, alone = RowMaker(own, self._lexicon()), self._restore(run)
        before, data = deepcopy(list(alone.networks[0].parameters())), list(map(written_words, own))
        held_out = tagger.fit_alone(alone, maker, self.dev, data, run, _PACE)
        move_back(alone.networks[0], before, _KEPT)
        self._write(alone, held_out, output, card)

    def _lexicon(self) -> Lexicon:
        return tagger.keeping_entries(Lexicon(**self.model.table("spelling")))

    def _restore(self, run: Run) -> Committee:
        run.start()
        network, vocabulary = restore(self.model, tagger.TAUGHT_SHAPE)
        return Committee([network], vocabulary)

    def _write(
        self, alone: Committee, dev: list[list[Row]], output: Path, card: Mapping[str, object]
    ) -> None:
        scores = {"dev_tags_of_written_words": alone.accuracy(dev)}
        card = {**card, "dictionary": self.model.card["dictionary"], "scores": scores}
        with store.writing(output, "tagger", card) as folder:
            alone.write(folder, dev)
            for table in ("spelling", "lemmas"):
                shutil.copy(self.model.folder / f"{table}.json.gz", folder)
