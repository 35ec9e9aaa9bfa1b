"""Tuning a pretrained encoder to tags and names at once, so that one pass of it serves both."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from bocian.encoder import adapters
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import download
from bocian.formats.corpus import Segment
from bocian.formats.marked import MarkedText
from bocian.training import joint, names_examples, tagger
from bocian.training.adapters import AdaptedEncoder
from bocian.training.examples import RowMaker, written_words
from bocian.training.loop import Pace, Run, fit, precision

_PACE = Pace(matrices=2e-3, features=2e-3, others=8e-4, weight_decay=0.1)
#: The share of the layers, the lowest, that gets no adapters.
FROZEN = 0.25
_SAMPLED = 300


def tune(
    sentences: Sequence[Sequence[Segment]],
    texts: Sequence[MarkedText],
    encoder: str,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """What the tagger and the recogniser hold out is held out here too."""
    gold, dev = tagger.split(sentences)
    lexicon = tagger.count_words(gold, ())
    named, named_dev = names_examples.labelled_sentences(texts)
    run.start()
    network = AdaptedEncoder(download(encoder), precision(), FROZEN)
    held_out = {joint.key(written_words(units)) for units in dev}
    named = [(words, labels) for words, labels in named if joint.key(words) not in held_out]
    examples = list(joint.fitting(joint.joined(gold, named, lexicon), network))
    tested = [*joint.joined(dev, [], lexicon), *joint.joined([], named_dev, lexicon)]
    tested = list(joint.fitting(tested, network))
    model, maker = joint.JointModel.untrained(network, examples, _SAMPLED), RowMaker(gold, lexicon)
    fit(
        model,
        run,
        fingerprint=hashlib.sha256(repr((gold, named, encoder)).encode()).hexdigest(),
        batches=lambda rng: joint.batches(list(joint.drawn(examples, maker, rng)), rng),
        loss=model.loss,
        evaluate=lambda: model.report(tested),
        pace=_PACE,
    )
    tuned = Origin(encoder, adapters.pack(network.changes()))
    with tuned.writing(output, "encoder", card):
        run.report(f"the adapters take {len(tuned.adapters) / 1e6:.1f} MB")
