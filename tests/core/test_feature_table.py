import random

import numpy as np
import pytest

from bocian.encoder.feature_table import FeatureTable
from bocian.models.store import Model

MODEL = Model("tagger")


@pytest.fixture(scope="module")
def table():
    return FeatureTable(MODEL, "words")


@pytest.fixture(scope="module")
def stored():
    arrays = MODEL.arrays("words")
    return dict(zip(MODEL.table("words"), arrays["rows"] * arrays["scales"][:, None], strict=True))


def random_bags(names, seed):
    rng = random.Random(seed)
    names = [*rng.sample(names, 100), *(f"w=nieznane{number}" for number in range(40))]
    return [rng.choices(names, k=rng.randrange(40)) for _ in range(rng.randint(1, 30))]


@pytest.mark.parametrize("seed", range(10))
def test_a_sum_is_that_of_the_known_features(table, stored, seed):
    bags = random_bags(list(stored), seed)
    for bag, row in zip(bags, table.sums(bags), strict=True):
        assert row == pytest.approx(sum((stored.get(name, 0) for name in bag), 0 * row), abs=1e-4)


@pytest.mark.parametrize("seed", range(10))
def test_no_bit_of_a_sum_depends_on_the_other_bags(table, stored, seed):
    bags = random_bags(list(stored), seed)
    assert table.sums(bags).tobytes() == b"".join(table.sums([bag]).tobytes() for bag in bags)


def test_every_stored_feature_is_found(table, stored):
    assert np.array_equal(table.sums([[name] for name in stored]), list(stored.values()))
