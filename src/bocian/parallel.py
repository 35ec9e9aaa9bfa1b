"""Mapping a function over a stream in worker processes, in order and with bounded memory."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar, cast

from bocian.errors import Error, InputError
from bocian.stages import Outcome, Stages, finish, in_turns

Item = TypeVar("Item")
Result = TypeVar("Result")

#: In characters. Staged batches double up to the largest, as a stage gains speed while it runs.
_BATCH_SIZE, _LARGEST_STAGED = 24_000, 72_000
_ITEM_OVERHEAD = 100
_AHEAD = 4


def ordered_map(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int,
    size: Callable[[Item], int],
) -> Generator[Result, None, None]:
    """Like `map`. `size` is an item's length in characters, by which the work is shared out."""
    if _checked(jobs) == 1:
        return (function(item) for item in items)
    return _Pool(partial(_one_by_one, function), jobs).map(_batches(items, size))


def staged_map(
    work: Callable[[Item], Stages[Result]],
    items: Iterable[Item],
    *,
    jobs: int,
    size: Callable[[Item], int],
    is_live: bool = False,
) -> Generator[Result, None, None]:
    """Like `ordered_map`, but a batch's items take turns.

    So even one job reads a batch ahead, unless the items come live and must not wait for others.
    """
    batches = _batches(items, size, _LARGEST_STAGED)
    if _checked(jobs) > 1:
        return _Pool(partial(in_turns, work), jobs).map(batches)
    if is_live:
        return (finish(work(item)) for item in items)
    outcomes = (([], b) if isinstance(b, Exception) else in_turns(work, b) for b in batches)
    return (result for outcome in outcomes for result in _delivered(*outcome))


def _checked(jobs: int) -> int:
    if not isinstance(jobs, int) or jobs < 1:
        raise InputError(f"jobs must be a whole number from 1, not {jobs!r}")
    return jobs


def _one_by_one(function: Callable[[Item], Result], batch: list[Item]) -> Outcome[Result]:
    results = []
    try:
        for item in batch:
            results.append(function(item))
    except Exception as error:
        return results, error
    return results, None


def _delivered(results: list[Result], error: Exception | None) -> Iterator[Result]:
    """Each result is let go of once it is handed over, so that two batches are never held."""
    results.reverse()
    while results:
        yield results.pop()
    if error:
        raise error


class _Pool(Generic[Item, Result]):
    """Each worker has its own pipe, so one can be stopped at any moment and its death is seen."""

    def __init__(self, function: Callable[[list[Item]], Outcome[Result]], jobs: int) -> None:
        self._function = function
        self._jobs = jobs
        self._workers: list[multiprocessing.Process] = []
        self._idle: list[Connection] = []
        self._busy: dict[Connection, int] = {}
        self._done: dict[int, Outcome[Result]] = {}

    def map(self, batches: Iterator[list[Item] | Exception]) -> Generator[Result, None, None]:
        sent = delivered = 0
        try:
            while True:
                while len(self._busy) < self._jobs and sent - delivered < _AHEAD * self._jobs:
                    if (batch := next(batches, None)) is None:
                        break
                    self._send(sent, batch)
                    sent += 1
                if delivered == sent:
                    return
                if delivered not in self._done:
                    self._collect()
                    continue
                yield from _delivered(*self._done.pop(delivered))
                delivered += 1
        finally:
            for worker in self._workers:
                worker.kill()
                worker.join()

    def _send(self, number: int, batch: list[Item] | Exception) -> None:
        if isinstance(batch, Exception):
            self._done[number] = [], batch
            return
        if not self._idle:
            ours, theirs = multiprocessing.Pipe()
            worker = multiprocessing.Process(
                target=_work, args=(self._function, theirs, ours), daemon=True
            )
            worker.start()
            self._workers.append(worker)
            theirs.close()
            self._idle.append(ours)
        pipe = self._idle.pop()
        self._busy[pipe] = number
        with suppress(OSError):  # a dead worker is reported when its answer is due
            pipe.send(batch)

    def _collect(self) -> None:
        for pipe in cast(list[Connection], wait(list(self._busy))):
            try:
                self._done[self._busy.pop(pipe)] = pipe.recv()
            except (EOFError, OSError) as error:
                raise Error("a worker process died; it may have run out of memory") from error
            self._idle.append(pipe)


def _work(function: Callable[[Any], Any], pipe: Connection, parent_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent_end.close()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(function(pipe.recv()))


def _batches(
    items: Iterable[Item], size: Callable[[Item], int], largest: int = _BATCH_SIZE
) -> Iterator[list[Item] | Exception]:
    """An error in the input is passed along, so that it is raised after the results before it."""
    batch: list[Item] = []
    total, limit = 0, _BATCH_SIZE
    try:
        for item in items:
            batch.append(item)
            total += size(item) + _ITEM_OVERHEAD
            if total >= limit:
                yield batch
                batch, total, limit = [], 0, min(2 * limit, largest)
    except Exception as error:
        yield from (batch, error)
    else:
        if batch:
            yield batch
