"""Print the words of well-known names that the dictionary lacks, in lower case.

python recipes/foreign_names.py DATA > src/bocian/morphology/foreign_names.txt

They are those of the starter's people, places and organisations.
"""

import sys
from pathlib import Path

from bocian.formats.names import read_list
from bocian.morphology import dictionary, foreign_places

#: A shorter name is too often the stem of another word by chance.
SHORTEST = 4
#: Such a surname would draw in the forms of its feminine, which need no list.
ADJECTIVES = ("ski", "cki", "dzki")


def main(data: Path) -> None:
    labels = [label for label, _ in read_list(data / "linking/starter-entities.jsonl.xz")]
    words = {word for label in labels for word in label.replace("-", " ").split()}
    names = {
        word.lower()
        for word in words | foreign_places.UNCHANGING
        if len(word) >= SHORTEST and word.isalpha() and word.istitle()
        if not word.endswith(ADJECTIVES) and not dictionary.analyse(word)
    }
    print(*sorted(names), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
