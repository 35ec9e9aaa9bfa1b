"""Work that pauses between its stages, so that several documents can take each stage in turn.

One document's stages push each other's code and weights out of the processor's caches. Taking turns
changes no result, as the documents share nothing but caches.
"""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from bocian import collector

Item = TypeVar("Item")
Result = TypeVar("Result")

#: A generator that yields between its stages, and returns its result.
Stages = Generator[None, None, Result]
#: The results up to the first failure, and its error.
Outcome = tuple[list[Result], Exception | None]


@collector.paused
def finish(stages: Stages[Result]) -> Result:
    try:
        while True:
            next(stages)
    except StopIteration as end:
        result: Result = end.value
        return result


@collector.paused
def in_turns(work: Callable[[Item], Stages[Result]], items: Sequence[Item]) -> Outcome[Result]:
    """Run a stage for every item, then the next. The items after one that fails are dropped."""
    running = list(enumerate(map(work, items)))
    results: dict[int, Result] = {}
    failure, delivered = None, len(items)
    while running:
        paused = []
        for place, stages in running:
            try:
                next(stages)
                paused.append((place, stages))
            except StopIteration as end:
                results[place] = end.value
            except Exception as error:
                failure, delivered = error, place
                break
        running = paused
    return [results[place] for place in range(delivered)], failure
