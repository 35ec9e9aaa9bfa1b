"""`bocian score names` and `bocian train names`."""

from pathlib import Path
from typing import Annotated

import typer

from bocian.cli import console, groups, options
from bocian.cli.training import ENCODER, card, encoder_name, training
from bocian.formats.inputs import read_texts


@groups.score.command("names")
def score_names(
    gold: options.Gold,
    system: options.System,
    json: options.Json = False,
    encoding: options.Encoding = None,
) -> None:
    """Exact spans and types, from IOB, PolEval 2018's .json or Bocian's .jsonl."""
    from bocian.formats.names import read_marked
    from bocian.scoring.names import score

    console.show(score(read_marked([gold], encoding), read_marked([system], encoding)), json)


@groups.train.command("names")
def train_names(
    files: Annotated[
        list[Path], typer.Argument(help="IOB, PolEval 2018's .json or Bocian's .jsonl.")
    ],
    output: options.Folder,
    listed: Annotated[
        list[Path] | None,
        typer.Option("--list", help="JSON Lines of known names, each with a label and a kind."),
    ] = None,
    text: options.Text = None,
    encoder: Annotated[
        str | None,
        typer.Option(
            help="Train the accurate model, on this encoder: 'accurate', a hub name or a folder."
        ),
    ] = None,
    unlabelled: options.Unlabelled = None,
    epochs: options.Epochs = 12,
    seed: options.Seed = 1,
    threads: options.Threads = 1,
    checkpoint: options.Checkpoint = None,
    licence: options.Licence = "",
    encoding: options.Encoding = None,
) -> None:
    """Train the name recogniser. Run the same command again to resume after an interruption."""
    from bocian.formats.names import read_list, read_marked

    with training("names", output, epochs, seed, threads, checkpoint) as run:
        from bocian.encoder.origin import Origin
        from bocian.training.names import train

        names = (name for path in listed or () for name in read_list(path, encoding))
        plain = read_texts(text, encoding) if text else ()
        extra = [f"--list {path.name}" for path in listed or ()]
        extra += [f"--text {path.name}" for path in text or ()]
        lines = None
        if unlabelled:
            encoder, lines = encoder or ENCODER, read_texts(unlabelled, encoding)
            extra += [f"--unlabelled {path.name}" for path in unlabelled]
        extra += [f"--encoder {encoder_name(encoder)}"] if encoder else []
        described = card("names", files, run, licence, extra)
        texts = list(read_marked(files, encoding))
        origin = Origin.named(encoder) if encoder else None
        train(texts, names, plain, output, run, described, origin, lines)
