"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Files = Annotated[
    list[Path] | None,
    typer.Argument(help="Files or folders, gzipped or not; standard input if none is given."),
]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write here, once the result is complete.")
]
Encoding = Annotated[
    str | None, typer.Option(help="The input's encoding, if it is not detected correctly.")
]
Model = Annotated[
    Path | None,
    typer.Option(help="A folder from `bocian train`, or 'accurate' for tags and names."),
]
Kb = Annotated[
    Path | None, typer.Option(help="A knowledge base from `bocian kb`, in place of the starter.")
]
Holidays = Annotated[
    bool, typer.Option("--holidays", help="Count holidays, such as Wielkanoc, as dates.")
]
Column = Annotated[
    str | None, typer.Option(help="Read this column of a CSV or TSV, and keep the others.")
]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=1, help="Worker processes.")]
SkipErrors = Annotated[
    bool, typer.Option("--skip-errors", help="Report a bad record or file, and carry on.")
]

Gold = Annotated[Path, typer.Argument(help="The right answers.")]
System = Annotated[Path, typer.Argument(help="The answers to score.")]
Json = Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")]

Folder = Annotated[
    Path, typer.Option("--output", "-o", help="The model folder, to be given to --model.")
]
Epochs = Annotated[int, typer.Option(min=1, help="Passes over the data.")]
Seed = Annotated[int, typer.Option(min=0, help="The same seed and data give the same model.")]
Threads = Annotated[int, typer.Option(min=1, help="CPU threads.")]
Checkpoint = Annotated[
    Path | None,
    typer.Option(help="Where each epoch is saved for resuming; by default in the model folder."),
]
Unlabelled = Annotated[
    list[Path] | None,
    typer.Option(help="Plain sentences, one a line, that a teacher labels for further training."),
]
Licence = Annotated[str, typer.Option(help="The data's credit and licence, for the model card.")]
Text = Annotated[
    list[Path] | None, typer.Option(help="Untagged text to count words in; may be repeated.")
]
