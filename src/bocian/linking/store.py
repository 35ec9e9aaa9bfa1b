"""The knowledge base: one SQLite file of entries and the names that they go by."""

import json
import os
import re
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from bocian.errors import ModelError

STARTER = Path(__file__).parents[1] / "models" / "kb" / "starter.sqlite"
#: The format version that this release writes, and the newest that it reads.
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Bocn")
#: The entry number of a name that is known to mean something the base lacks.
NOTHING = 0

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE entries (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL DEFAULT '',
    description TEXT NOT NULL DEFAULT '',
    url TEXT,
    popularity REAL NOT NULL DEFAULT 0,  -- links to it, counted or estimated
    types TEXT NOT NULL DEFAULT '',      -- PolEval's types, as identifiers with spaces between
    context TEXT NOT NULL DEFAULT '',    -- stems of words that describe it, likewise
    related TEXT NOT NULL DEFAULT ''     -- numbers of the entries that its lead links to, likewise
);
CREATE UNIQUE INDEX entries_by_id ON entries (id);
CREATE TABLE names (
    key TEXT NOT NULL,
    weight REAL NOT NULL,                -- links with this text, counted or estimated
    entry INTEGER NOT NULL,
    form TEXT NOT NULL,
    role TEXT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (key, weight DESC, entry, form, role, source)
) WITHOUT ROWID;
CREATE TABLE additions (id TEXT PRIMARY KEY, record TEXT NOT NULL) WITHOUT ROWID;
"""
INSERT_NAME = "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?, ?)"

_QID = re.compile(r"Q[1-9]\d*")
_MOST_NAMES = 16
_ENTRY = "number, id, name, kind, description, url, popularity, types, context, related"
_FIND = f"""
SELECT weight, form, role, source, {_ENTRY} FROM names LEFT JOIN entries ON number = entry
WHERE key = ? ORDER BY weight DESC LIMIT {_MOST_NAMES}
"""
_BETWEEN = "SELECT DISTINCT key FROM names WHERE key > ? AND key < ? LIMIT ?"


class Role(StrEnum):
    NAME = "name"
    #: The text of links in Wikipedia, inflected as it stood there.
    LINK = "link"
    #: A name without its patron, seat or legal form.
    SHORT = "short"
    SURNAME = "surname"
    INITIALS = "initials"
    #: An adjective or an inhabitant's name.
    DERIVED = "derived"


class Origin(StrEnum):
    DATA = "data"
    RULE = "rule"
    MODEL = "model"
    USER = "user"


class Entry(NamedTuple):
    number: int
    id: str
    name: str
    kind: str
    description: str
    url: str | None
    popularity: float
    types: str
    context: str
    related: str

    @property
    def address(self) -> str | None:
        return self.url or (f"https://www.wikidata.org/wiki/{self.id}" if is_qid(self.id) else None)


class Name(NamedTuple):
    """One way of naming an entry, or with no entry, of naming what the base lacks."""

    weight: float
    form: str
    role: str
    origin: str
    entry: Entry | None


def is_qid(text: str) -> bool:
    return _QID.fullmatch(text) is not None


def connect(path: Path, mode: str = "ro") -> sqlite3.Connection:
    """Open an existing base, having checked that this release can read it."""
    if not path.is_file():
        raise ModelError(f"{path}: no such knowledge base")
    with named_errors(path):
        flags = "immutable=1" if path == STARTER else f"mode={mode}"
        db = sqlite3.connect(f"{path.absolute().as_uri()}?{flags}", uri=True, isolation_level=None)
        try:
            if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise ModelError(f"{path}: not a Bocian knowledge base")
            if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise ModelError(
                    f"{path}: the knowledge base has format {version}, and this release reads "
                    f"up to {FORMAT}; upgrade Bocian"
                )
            db.execute(_FIND, ("",)).fetchall()
        except BaseException:
            db.close()
            raise
    return db


@contextmanager
def named_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise ModelError(f"{path}: not a usable knowledge base ({error})") from error


class KnowledgeBase:
    """A base opened for reading. Each thread of each process has its own connection."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = STARTER if path is None else Path(path).absolute()
        self._local = threading.local()
        self._connection()

    def __reduce__(self) -> tuple[Any, ...]:
        return KnowledgeBase, (self.path,)

    def names(self, key: str) -> list[Name]:
        """The weightiest names with this key."""
        return [
            Name(*row[:4], None if row[4] is None else Entry(*row[4:]))  # type: ignore[call-arg]
            for row in self._rows(_FIND, key)
        ]

    def continues(self, key: str) -> bool:
        """Whether some name has these words and then more."""
        return bool(self._rows(_BETWEEN, key + " ", key + "!", 1))

    def completions(self, key: str, limit: int) -> list[str]:
        """Keys that begin with this one."""
        return [row[0] for row in self._rows(_BETWEEN, key, key + "\U0010ffff", limit)]

    def entry(self, id: str) -> Entry | None:
        rows = self._rows(f"SELECT {_ENTRY} FROM entries WHERE id = ?", id)
        return Entry(*rows[0]) if rows else None

    def has_additions(self) -> bool:
        """Whether a user has added entities of their own."""
        return bool(self._rows("SELECT 1 FROM additions LIMIT 1"))

    def info(self) -> dict[str, Any]:
        return {
            "path": str(self.path),
            "format": self._rows("PRAGMA user_version")[0][0],
            "bytes": self.path.stat().st_size,
            **{key: json.loads(value) for key, value in self._rows("SELECT * FROM meta")},
            "entries": self._tally("SELECT kind, count(*) FROM entries GROUP BY 1"),
            "names": self._tally("SELECT source, count(*) FROM names GROUP BY 1"),
        }

    def _tally(self, query: str) -> dict[str, int]:
        return {name or "unknown": count for name, count in self._rows(f"{query} ORDER BY 2 DESC")}

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection().execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise ModelError(f"{self.path}: not a usable knowledge base ({error})") from error

    def _connection(self) -> sqlite3.Connection:
        local = self._local
        if getattr(local, "process", None) != os.getpid():
            local.db, local.process = connect(self.path), os.getpid()
        return local.db  # type: ignore[no-any-return]


def write_meta(db: sqlite3.Connection, items: Iterable[tuple[str, object]]) -> None:
    rows = ((key, json.dumps(value, ensure_ascii=False)) for key, value in items)
    db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)
