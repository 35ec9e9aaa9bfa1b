"""Print the plain sentences that the teachers label, one a line.

python recipes/unlabelled.py DATA nkjp|other|names|more

`nkjp` is the text of the names corpus, which has no tags. `other` has no labels at all: KPWr, and
those sentences of the Sejm, Tatoeba and PolEval's tweets that bring rare words. `names` are
further sentences of those three that use rare names, and `more` are those of the rest that use rare
words. No document of a test set is among them.
"""

import csv
import json
import random
import re
import sys
import tarfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from lxml import etree

from bocian.formats import iob
from bocian.formats.streams import read_lines
from bocian.morphology import dictionary

LINKING_TEST = Path(__file__).parents[1] / "benchmarks/linking_test.tsv"
BREAK = re.compile(r"(?<=[a-ząćęłńóśźż)”\"]{4}[.!?])\s+(?=[A-ZĆŁŚŹŻ„])|\n+")
WORD = re.compile(r"[^\W\d_]+")
INNER_STOP = re.compile(r"(\w*(?:\.\w+)?)[.!?…]+[”\"]? +(?=[A-ZĆŁŚŹŻ„])")
LAST_WORD = re.compile(r"(\w{4,})\.$")
ENDS_SENTENCES = {"r", "w", "proc", "itd", "itp", "tys", "in"}
#: A sentence is kept if this many of its words are new. A name counts double, and stays new longer.
NOVELTY = 2
NAME_SIGHTINGS = 3
#: For `names`: a name is rare until it has been seen so often.
RARE_NAME = 10
#: For `more`: a word is rare until it has been seen so often, and one in so many must be rare.
RARE_WORD, RARE_SHARE = 8, 16


def members(archive: Path, prefix: str, suffix: str) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(archive) as files:
        for member in files:
            wanted = member.name.startswith(prefix) and member.name.endswith(suffix)
            if wanted and (file := files.extractfile(member)):
                yield member.name.removeprefix(prefix), file.read()


def sentences(texts: Iterable[str]) -> list[str]:
    return [line.strip() for text in texts for line in BREAK.split(text) if line.strip()]


def nkjp(data: Path) -> list[str]:
    path = data / "names/nkjp-train.iob.xz"
    lines = (line if line.strip() else "-DOCSTART" for line in read_lines(path))
    found = [marked.text for marked in iob.read(lines, path.name)]
    random.Random(1).shuffle(found)
    return found


def kpwr(data: Path) -> Iterator[str]:
    tested = dict(members(data / "times/kpwr-timeml.tar.xz", "test/", ".xml"))
    for name, xml in sorted(members(data / "phrases/poleval2019-task2.tar.xz", "train/", ".xml")):
        if name not in tested:
            yield etree.tostring(etree.fromstring(xml), method="text", encoding="unicode")


def sejm(data: Path) -> Iterator[str]:
    tested = {line.partition("\t")[0] for line in read_lines(LINKING_TEST)}
    records = map(json.loads, read_lines(data / "text/sejm.jsonl.xz"))
    return (record["text"] for record in records if record["id"] not in tested)


def tatoeba(data: Path) -> Iterator[str]:
    rows = csv.reader(read_lines(data / "translation/tatoeba-en-pl.tsv.gz"), delimiter="\t")
    return (polish for _, polish in rows)


def tweets(data: Path) -> Iterator[str]:
    for _, text in members(data / "moderation/poleval2019-task6.tar.xz", "train_text", ".txt"):
        for line in text.decode().splitlines():
            yield re.sub(r"^RT |@anonymized_account ?|\\n|\\|https?:\S+", "", line)


def novel(lines: list[str], seen: Counter[str]) -> Iterator[str]:
    random.Random(1).shuffle(lines)
    for line in lines:
        words = WORD.findall(line)[1:]
        novelty = sum(
            not seen[word] if word.islower() else 2 * (seen[word] < NAME_SIGHTINGS)
            for word in words
            if word.islower() or seen[word.lower()] < NAME_SIGHTINGS
        )
        if novelty >= min(NOVELTY, 1 + len(words) // 12) and 3 <= len(words) <= 50:
            seen.update(words)
            yield line


def is_one_sentence(line: str) -> bool:
    """Lines teach where sentences end, so none may hold an end, or stop at a title like `prof.`"""
    inner = (match[1] for match in INNER_STOP.finditer(line))
    last = LAST_WORD.search(line)
    return all((word.isupper() and len(word) == 1) or is_title(word) for word in inner) and not (
        last and is_title(last[1])
    )


def is_title(word: str) -> bool:
    shortened = any(reading.tags == ("brev:pun",) for reading in dictionary.analyse(word))
    return shortened and word not in ENDS_SENTENCES


def other(data: Path) -> list[str]:
    found = sentences(kpwr(data))
    seen = Counter(word for line in chain(nkjp(data), found) for word in WORD.findall(line))
    for source in (tweets, tatoeba, sejm):
        found += novel(sentences(source(data)), seen)
    return list(filter(is_one_sentence, found))


def remaining(data: Path, taken: set[str]) -> tuple[list[str], Counter[str]]:
    """The sentences that are not `taken`, shuffled, and the counts of the words taught so far."""
    seen = Counter(word for line in chain(nkjp(data), taken) for word in WORD.findall(line))
    lines = sorted(set(sentences(chain(tweets(data), tatoeba(data), sejm(data)))) - taken)
    random.Random(1).shuffle(lines)
    return lines, seen


def names(data: Path) -> Iterator[str]:
    return around_names(data, set(other(data)))


def around_names(data: Path, taken: set[str]) -> Iterator[str]:
    lines, seen = remaining(data, taken)
    for line in lines:
        words = WORD.findall(line)
        rare = any(not word.islower() and seen[word] < RARE_NAME for word in words[1:])
        if rare and 3 <= len(words) <= 40 and is_one_sentence(line):
            seen.update(words)
            yield line


def more(data: Path) -> Iterator[str]:
    taken = set(other(data))
    lines, seen = remaining(data, {*taken, *around_names(data, taken)})
    for line in lines:
        words = WORD.findall(line)
        rare = sum(seen[word] < RARE_WORD for word in words[1:])
        if 3 <= len(words) <= min(50, RARE_SHARE * rare) and is_one_sentence(line):
            seen.update(words)
            yield line


if __name__ == "__main__":
    kinds = {"nkjp": nkjp, "other": other, "names": names, "more": more}
    lines = kinds[sys.argv[2]](Path(sys.argv[1]))
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())
