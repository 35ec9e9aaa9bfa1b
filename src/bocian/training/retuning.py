"""An accurate tagger trains on together with its tuned encoder, on a better teacher's labels."""

import hashlib
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path

from bocian.encoder import adapters
from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import download
from bocian.models.accurate import ACCURATE
from bocian.models.store import Model
from bocian.morphology import dictionary
from bocian.training import joint, tagger, tuning
from bocian.training.adapters import AdaptedEncoder
from bocian.training.course import Course
from bocian.training.distilling import ACCURATE_SHAPE
from bocian.training.examples import GoldUnit, RowMaker, Unit
from bocian.training.loop import Pace, Run, fit, move_back, precision
from bocian.training.restoring import restore

_PACE = Pace(matrices=2e-3, features=1.5e-3, others=6e-4)
_BATCH = 1200
#: A closing run has this share of the learning rates, and its weights are moved this far back.
_CLOSING_RATE, _KEPT = 0.7, 0.4


def retune(
    gold: Sequence[list[GoldUnit]],
    dev: Sequence[list[GoldUnit]],
    course: Course,
    default: Model,
    accurate: Model,
    output: Path,
    run: Run,
    card: Mapping[str, object],
    *,
    closing: bool = False,
) -> None:
    """Train `accurate` on. A `closing` run follows another, on more sentences.

    The encoder learns names too, for the accurate recogniser that must then be trained again.
    """
    origin = Origin.of(accurate)
    lexicon = tagger.keeping_entries(Lexicon(**default.table("spelling")))
    run.start()
    encoder = AdaptedEncoder(download(origin.name), precision(), tuning.FROZEN)
    encoder.start_from(adapters.unpack(origin.adapters))
    sentences: list[Sequence[Unit]] = [*gold, *course.tagged]
    examples = list(joint.fitting(joint.joined(sentences, course.named, lexicon), encoder))
    tested = list(joint.fitting(joint.joined(dev, [], lexicon), encoder))
    model = joint.JointModel(encoder, *restore(accurate, ACCURATE_SHAPE), examples)
    maker, before = RowMaker(sentences, lexicon), deepcopy(list(model.parameters()))
    fit(
        model,
        run,
        fingerprint=hashlib.sha256(repr((gold, course, origin.key)).encode()).hexdigest(),
        batches=lambda rng: joint.batches(list(joint.drawn(examples, maker, rng)), rng, _BATCH),
        loss=model.loss,
        evaluate=lambda: model.report(tested),
        pace=_PACE.slowed(_CLOSING_RATE) if closing else _PACE,
    )
    if closing:
        move_back(model, before, _KEPT)
    card = {**card, "dictionary": dictionary.version()}
    model.write_tagger(origin.name, list(maker.clean(dev)), output / ACCURATE, run, card)
