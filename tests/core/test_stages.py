import gc
import json
import random
import subprocess
import sys

import pytest

from bocian.parallel import staged_map
from bocian.stages import finish, in_turns


def work(item):
    """An item is its name, its number of pauses, and whether it fails after them."""
    name, pauses, fails = item
    yield from [None] * pauses
    if fails:
        raise ValueError(name)
    return name


def until_failure(results):
    delivered = []
    try:
        for result in results:
            delivered.append(result)
    except ValueError as error:
        return delivered, error.args
    return delivered, None


def test_every_item_takes_a_stage_before_any_takes_the_next():
    log = []

    def logged(name):
        for stage in "12":
            log.append(name + stage)
            yield
        return name

    assert in_turns(logged, "ab") == (["a", "b"], None)
    assert log == ["a1", "b1", "a2", "b2"]


@pytest.mark.parametrize("seed", range(40))
def test_results_and_the_first_error_are_those_of_working_one_by_one(seed):
    rng = random.Random(seed)
    items = [(n, rng.randrange(6), rng.random() < 0.08) for n in range(rng.randrange(30))]
    staged = staged_map(work, items, jobs=1 + (seed % 10 == 0), size=lambda _: 4000)
    assert until_failure(staged) == until_failure(finish(work(item)) for item in items)
    assert gc.isenabled()


@pytest.mark.parametrize(("is_live", "most"), [(True, 1), (False, 400)])
def test_how_far_one_job_reads_ahead(is_live, most):
    numbers = iter(range(10_000))
    items = ((number, 1, False) for number in numbers)
    assert next(staged_map(work, items, jobs=1, size=lambda _: 0, is_live=is_live)) == 0
    assert next(numbers) <= most


def test_batches_grow_only_up_to_a_limit():
    read = []
    items = (read.append(number) or (number, 1, False) for number in range(2000))
    ahead = [len(read) - done for done in staged_map(work, items, jobs=1, size=lambda _: 900)]
    assert (ahead[0], max(ahead)) == (24, 72)


def test_a_document_is_not_changed_by_its_batch(nlp):
    texts = [
        "Spotkał Arkonę 3 maja w Nowym Targu.",
        "ARKONIE NIC NIE JEST",
        "",
        "w&nbsp;zoltej lodzi od 5 do 7",
        "Jan Nowak mieszka w Łodzi od roku. " * 200,
    ]
    assert list(nlp.pipe(texts)) == list(map(nlp, texts))
    assert list(nlp.pipe(texts[::-1])) == list(map(nlp, texts[::-1]))


def test_the_command_answers_a_piped_line_before_the_next_comes():
    options = "annotate --input-format jsonl --format jsonl --layers none".split()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-m", "bocian", *options], **pipes) as process:
        for text in ("kot", "pies"):
            print(json.dumps({"text": text}), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["text"] == text
