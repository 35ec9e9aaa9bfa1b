import random

import numpy as np
import pytest

from bocian.names.gate import Gate


@pytest.fixture
def gating(needs):
    needs("torch")
    from bocian.training import names_gating

    return names_gating


def row(text):
    """Each word is its own lemma, and `*` marks a name."""
    from bocian.training.names_examples import Row

    words = text.split()
    keys = [(word.lstrip("*"), word.lstrip("*"), "subst") for word in words]
    labels = ["B-orgName" if word[0] == "*" else "O" for word in words]
    opens = [1] + [0] * (len(words) - 1)
    return Row(keys, opens, labels, np.zeros(0, np.float16))


def test_hints_are_what_starts_names_and_what_mostly_has_a_capital(gating):
    rows = [row("To prawo *unijne zna *Radom i Rada a rada nie")] * 3
    assert gating.learn_gate(rows).hints == {"unijne", "radom"}


@pytest.mark.parametrize("seed", range(10))
def test_narrowed_rows_keep_every_name(gating, seed):
    rng = random.Random(seed)
    words = ["słowo"] * 20 + ["*Radom", "*sejm", "Pan"]
    rows = [row(" ".join(["– 1 Oto", *rng.choices(words, k=40)])) for _ in range(10)]
    narrow = list(gating.gated(rows, Gate(())))

    def names(rows):
        return [k for r in rows for k, label in zip(r.keys, r.labels, strict=True) if label != "O"]

    assert names(narrow) == names(rows)
    assert sum(len(r.keys) for r in narrow) < sum(len(r.keys) for r in rows)
