"""Which encoder a model reads with: a pretrained one, and what tuning changed in it."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from bocian.errors import ModelError
from bocian.models import store
from bocian.models.accurate import ACCURATE

_ADAPTERS = "adapters.npz"


@dataclass(frozen=True)
class Origin:
    #: A name on Hugging Face, or a folder.
    name: str
    #: What `adapters.pack` gave, or nothing for an encoder that is used as it is.
    adapters: bytes = field(default=b"", repr=False)

    @classmethod
    def of(cls, model: store.Model) -> Self:
        """An accurate model has its own copy of the adapters, and so outlives the bundled ones."""
        if "tuning" not in model.card:
            return cls(model.card["encoder"])
        with model.reading(_ADAPTERS) as path:
            origin = cls(model.card["encoder"], path.read_bytes())
        if origin.tuning != model.card["tuning"]:
            raise ModelError(f"{path}: damaged, or not the one that the model was trained with")
        return origin

    @classmethod
    def named(cls, name: str) -> Self:
        """`accurate` is the bundled models' tuned encoder, and a folder may hold another."""
        if name == ACCURATE:
            return cls.of(store.Model("tagger", store.BUNDLED / ACCURATE))
        if Path(name, "encoder", _ADAPTERS).is_file():
            return cls.of(store.Model("encoder", Path(name)))
        return cls(name)

    @property
    def tuning(self) -> str:
        return hashlib.sha256(self.adapters).hexdigest()[:16]

    @property
    def key(self) -> str:
        """A name that differs wherever the vectors do."""
        return f"{self.name}+{self.tuning}" if self.adapters else self.name

    @contextmanager
    def writing(self, output: Path, task: str, card: Mapping[str, object]) -> Iterator[Path]:
        """`store.writing`, for a model that reads with this encoder."""
        tuned = {"tuning": self.tuning} if self.adapters else {}
        with store.writing(output, task, {**card, "encoder": self.name, **tuned}) as folder:
            if self.adapters:
                (folder / _ADAPTERS).write_bytes(self.adapters)
            yield folder
