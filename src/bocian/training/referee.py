"""A tagger on a large encoder. It is too slow to ship, so it only votes on a pupil's labels."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from bocian.training import joint, tagger
from bocian.training.adapters import AdaptedEncoder
from bocian.training.examples import GoldUnit, RowMaker
from bocian.training.loop import Epoch, Pace, Run, fit, precision

_PACE = Pace(matrices=3e-3, features=4e-3, others=1e-3)
_FROZEN = 0.375
_SAMPLED = 150
_BATCH = 480
#: The loss counts a batch of this size as a third of a full one.
_LOSS_WEIGHT = 3


def train(
    gold: Sequence[list[GoldUnit]],
    dev: Sequence[list[GoldUnit]],
    encoder: Path,
    output: Path,
    run: Run,
) -> None:
    """Tune a converted `encoder` with its tagger. An epoch takes half of the sentences, in turn."""
    lexicon = tagger.count_words(gold, ())
    run.start()
    network = AdaptedEncoder(encoder, precision(), _FROZEN)
    examples, tested = (
        list(joint.fitting(joint.joined(own, [], lexicon), network)) for own in (gold, dev)
    )
    model, maker = joint.JointModel.untrained(network, examples, _SAMPLED), RowMaker(gold, lexicon)

    def batches(epoch: Epoch) -> list[list[joint.Example]]:
        half = joint.drawn(examples[epoch.number % 2 :: 2], maker, epoch)
        return joint.batches(list(half), epoch, _BATCH)

    fit(
        model,
        run,
        fingerprint=hashlib.sha256(repr((gold, encoder.name)).encode()).hexdigest(),
        batches=batches,
        loss=lambda batch: _LOSS_WEIGHT * model.loss(batch),
        evaluate=lambda: model.report(tested),
        pace=_PACE,
    )
    model.write_tagger(str(encoder), list(maker.clean(dev)), output, run, {})
