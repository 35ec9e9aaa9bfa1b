import itertools
import random

import numpy as np
import pytest

from bocian.names.edges import mend_edges
from bocian.names.gate import MARGIN, OPENS, RESUMES, Gate, surroundings
from bocian.names.labels import Name, best_path


@pytest.mark.parametrize("seed", range(30))
def test_the_path_is_the_best_of_all(seed):
    rng = np.random.default_rng(seed)
    scores = rng.uniform(-3, 3, (rng.integers(0, 7), 3)).astype(np.float32)
    scores[rng.random(len(scores)) < 0.3, 0] += 50
    moves = rng.uniform(-2, 2, (3, 3))

    def total(labels):
        steps = sum(moves[a, b] for a, b in itertools.pairwise([0, *labels, 0]))
        return steps + sum(row[label] for row, label in zip(scores, labels, strict=True))

    best = max(itertools.product(range(3), repeat=len(scores)), key=total)
    assert best_path(scores, moves.tolist()) == [pair for pair in enumerate(best) if pair[1]]


@pytest.mark.parametrize("seed", range(30))
def test_what_is_read_is_what_lies_near_a_likely_token(seed):
    rng = random.Random(seed)
    length = rng.randrange(30)
    likely, starts = ([i for i in range(length) if rng.random() < 0.1] for _ in range(2))
    places, flags = surroundings(likely, starts, length)
    assert places == [i for i in range(length) if any(abs(i - j) <= MARGIN for j in likely)]
    assert flags.tolist() == [
        OPENS * (i in starts) + RESUMES * (i != places[0] and i - 1 not in places) for i in places
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wczoraj padał deszcz.", ""),
        ("– Wczoraj był tu Kot.", "Kot"),
        ("Warszawa leży daleko od wsi oleckich.", "Warszawa oleckich"),
        ("Sejm zna prawo unijne, a ten sejm nie.", "Sejm unijne"),
        ("„Wyborcza” o tym pisze.", "Wyborcza"),
        ("PO wygrała.", "PO"),
        ("był tu kot", "był tu kot"),
    ],
)
def test_likely_tokens(tagger, text, expected):
    tokens = tagger(text).tokens
    texts = [token.text for token in tokens]
    lemmas = [token.lemma if token.text == "Warszawa" else token.lemma.lower() for token in tokens]
    likely = Gate({"Sejm", "unijny"}).likely(texts, lemmas, [0])
    assert " ".join(texts[index] for index in sorted(likely)) == expected


@pytest.mark.parametrize(
    ("text", "first", "end", "subtype", "expected"),
    [
        ("w „Gazecie Polskiej” pisano", 1, 4, "orgName", "„Gazecie Polskiej”"),
        ("w „Gazecie Polskiej” pisano", 2, 5, "orgName", "„Gazecie Polskiej”"),
        ("w „Gazecie Polskiej” pisano", 2, 4, "orgName", "„Gazecie Polskiej”"),
        ("klub KS „Polonia” gra", 1, 4, "orgName", "KS „Polonia”"),
        ("film „Jan Serce” znamy", 2, 4, "persName", "Jan Serce"),
        ("„to głos Kościoła” – rzekł", 3, 5, "orgName", "Kościoła"),
        ("Urząd Gminy w tym roku", 0, 3, "orgName", "Urząd Gminy"),
        ("Anna – rzekł", 0, 2, "persName", "Anna"),
    ],
)
def test_edges(tagger, text, first, end, subtype, expected):
    tokens = tagger(text).tokens
    name = Name(first, end, subtype, [Name(end - 1, end, "placeName")])
    mend_edges([name], tokens)
    assert text[tokens[name.first].start : tokens[name.end - 1].end] == expected
    assert all(name.first <= part.first < part.end <= name.end for part in name.parts)
