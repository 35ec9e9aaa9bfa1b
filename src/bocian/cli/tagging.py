"""`bocian score tagging` and `bocian train tagger`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from bocian.cli import console, groups, options
from bocian.cli.training import ENCODER, card, encoder_name, training
from bocian.errors import InputError
from bocian.formats.corpus import Segment
from bocian.formats.inputs import find_files, read_corpus, read_texts


@groups.score.command("tagging")
def score_tagging(
    gold: options.Gold,
    system: options.System,
    json: options.Json = False,
    encoding: options.Encoding = None,
) -> None:
    """Accuracy of tags and lemmas, from XCES, CoNLL-U or KRNNT's .plain files."""
    from bocian.scoring.tagging import score

    console.show(score(read_corpus([gold], encoding), read_corpus([system], encoding)), json)


@groups.train.command("tagger")
def train_tagger(
    files: Annotated[list[Path], typer.Argument(help="XCES or CoNLL-U with NKJP tags and lemmas.")],
    output: options.Folder,
    text: options.Text = None,
    unlabelled: options.Unlabelled = None,
    teacher: Annotated[
        str,
        typer.Option(help="The teacher's encoder: 'accurate', a Hugging Face name or a folder."),
    ] = ENCODER,
    epochs: options.Epochs = 12,
    taught_epochs: Annotated[int, typer.Option(min=1, help="Passes with --unlabelled.")] = 6,
    seed: options.Seed = 1,
    threads: options.Threads = 1,
    checkpoint: options.Checkpoint = None,
    licence: options.Licence = "",
    encoding: options.Encoding = None,
) -> None:
    """Train the tagger. Run the same command again to resume after an interruption."""
    with training("tagger", output, epochs, seed, threads, checkpoint) as run:
        from bocian.encoder.origin import Origin
        from bocian.training.tagger import Lessons, train

        sentences = list(_tagged_sentences(files, encoding))
        texts = read_texts(text, encoding) if text else ()
        extra = [f"--text {path.name}" for path in text or ()]
        lessons = None
        if unlabelled:
            lessons = Lessons(
                Origin.named(teacher), read_texts(unlabelled, encoding), taught_epochs
            )
            extra += [f"--unlabelled {path.name}" for path in unlabelled]
            extra += [f"--teacher {encoder_name(teacher)}", f"--taught-epochs {taught_epochs}"]
        train(sentences, texts, output, run, card("tagger", files, run, licence, extra), lessons)


def _tagged_sentences(files: Sequence[Path], encoding: str | None) -> Iterator[list[Segment]]:
    from bocian.morphology.tagset import is_tag

    for path in find_files(files):
        sentences = (s for passage in read_corpus([path], encoding) for s in passage.sentences)
        for number, sentence in enumerate(sentences, 1):
            for segment in sentence:
                if not segment.chosen or not is_tag(segment.chosen[0].tag):
                    raise InputError(
                        f"{path}, sentence {number}: {segment.text!r} has no NKJP tag "
                        "(disamb in XCES, XPOS in CoNLL-U)"
                    )
            yield sentence
