import shutil

import numpy as np
import pytest

import bocian
from bocian.encoder.conversion import convert
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import download
from bocian.encoder.weights import Weights
from bocian.formats.inputs import read_corpus
from bocian.formats.marked import Mark, MarkedText
from bocian.models.store import Model

CAT = "subst:sg:nom:m1"
MILK = MarkedText("Pies pije mleko. Pies śpi.", [Mark(10, 15, "orgName")])


def words(text):
    return [*((form, False) for form in text.split()), (".", True)]


def settings(folder, epochs, reports):
    from bocian.training.loop import Run

    return Run(epochs, 1, folder / "run", 1, reports.append)


@pytest.fixture(scope="module")
def sentences(tuned):
    return [s for passage in read_corpus([tuned[0] / "corpus.conllu"]) for s in passage.sentences]


@pytest.fixture(scope="module")
def split(sentences):
    from bocian.training import tagger

    return tagger.split(sentences)


@pytest.fixture(scope="module")
def stored(sentences, tuned, encoder, tmp_path_factory):
    """A default tagger and both accurate models, made as the bundled ones are."""
    from bocian.training import distilling, names_distilling, tagger

    folder, origin = tmp_path_factory.mktemp("stored"), Origin.named(str(tuned[0]))
    run, lines = settings(folder, 5, []), ["Ten pies śpi."]
    tagger.train(sentences, [], folder, run, {}, tagger.Lessons(Origin(str(encoder)), lines, 5))
    lessons = tagger.Lessons(origin, lines, 5)
    distilling.distil(sentences, lessons, folder, folder, run.stage("pupil", 5), {})
    names_distilling.train_teacher([MILK] * 200, [], {}, origin, folder, run.stage("names", 5), {})
    return folder


def test_an_encoder_is_converted_up_to_the_layer_asked_for(encoder, tmp_path):
    for layers, kept in ((1, 1), (16, 2)):
        convert(encoder, tmp_path / str(layers), layers)
        assert len(Weights((tmp_path / str(layers) / "model.bin").read_bytes())) == 4 * kept


def test_the_referee_is_stored_as_a_tagger_and_resumes(split, encoder, tmp_path):
    from bocian.training import referee, tagger
    from bocian.training.voting import Voter

    run = settings(tmp_path, 12, reports := [])

    def chances(output):
        referee.train(*split, download(str(encoder)), output, run)
        voter = Voter(Model("tagger", output), tagger.count_words(split[0], ()), run)
        return voter.tags, voter.scores([words("Kot pije mleko")])[0]

    tags, first = chances(tmp_path / "first")
    assert [tags[number] for number in first.argmax(1)[:2]] == [CAT, "fin:sg:ter:imperf"]
    reports.clear()
    assert np.array_equal(chances(tmp_path / "second")[1], first)
    assert reports == ["resuming after epoch 12"]


def test_a_sentence_is_doubted_by_its_words_mean_chance_of_error(torch):
    from bocian.training.voting import doubts

    class Unsure:
        def scores(self, sentences):
            own = np.array([0.25 if form == "pies" else 1 for s in sentences for form, _ in s])
            return [np.array([own, 1 - own]).T]

    plain = [words("Ten kot"), words("Ten stary pies"), words("Kot"), words("pies")]
    assert list(doubts(Unsure(), plain)) == [0, 0.0625, 0, 0.125]


def test_a_referee_votes_only_on_doubted_sentences(torch, tmp_path):
    from bocian.tagging.predictor import GATE
    from bocian.training.voting import refereed

    class Fixed:
        tags = ("a", "b")

        def __init__(self, chance):
            self.chance = chance

        def scores(self, sentences):
            own = np.array([self.chance(form) for s in sentences for form, _ in s], np.float32)
            return [np.array([own, 1 - own]).T, np.zeros((len(own), GATE + 1), np.float32)]

    teacher, referee = Fixed(lambda form: 0.6 if form == "pies" else 1), Fixed(lambda _: 0)
    plain = [words("kot"), words("pies"), words("koń")]
    taught = refereed(teacher, referee, plain, settings(tmp_path, 1, []))
    best = [(units[0].form, units[0].chances[0][0]) for units in taught]
    assert best == [("kot", "a"), ("pies", "b"), ("koń", "a")]


def test_a_restored_accurate_tagger_scores_as_the_stored_one(stored, split, torch, tmp_path):
    from bocian.training import tagger
    from bocian.training.distilling import ACCURATE_SHAPE
    from bocian.training.examples import RowMaker, TaughtUnit
    from bocian.training.restoring import restore
    from bocian.training.voting import Voter
    from bocian.training.word_vectors import word_vectors

    model, run = Model("tagger", stored / "accurate"), settings(tmp_path, 1, [])
    sentence, lexicon = words("Wczoraj stary pies bardzo zmókł"), tagger.count_words(split[0], ())
    [row] = RowMaker([], lexicon).clean([[TaughtUnit(*word) for word in sentence]])
    [vectors] = word_vectors([sentence], Origin.of(model), run)
    network, vocabulary = restore(model, ACCURATE_SHAPE)
    with torch.no_grad():
        _, ours = network.eval()(vocabulary.batch([row._replace(vectors=vectors)]))
    assert np.allclose(ours, Voter(model, lexicon, run).scores([sentence])[1], atol=0.15)


def test_a_course_has_doubted_new_sentences_with_their_names(stored, split, tmp_path):
    from bocian.training.course import Teachers

    run, referee = settings(tmp_path, 1, []), Model("tagger", stored / "accurate")
    held_out = MarkedText("Nikt nie przyszedł na czas.", [])
    texts = [MarkedText("Wczoraj bardzo zmókł.", [Mark(0, 7, "orgName")]), *[held_out] * 19]
    texts[1:19] = [MarkedText("Kot pije mleko.", [])] * 18
    lines = [held_out.text, "Ten kot śpi.", "Czemu znowu nie dał mi mleko?"]
    teachers = Teachers(*split, texts, stored, referee, run)
    course = teachers.tag_texts().joined(teachers.label(lines))
    assert [units[0].form for units in course.tagged] == ["Wczoraj", "Czemu"]
    assert all(unit.chances for units in course.tagged for unit in units)
    names = {sentence[0][0]: labels for sentence, labels in course.named}
    assert names.keys() == {"Wczoraj", "Czemu", "Kot"}
    assert names["Wczoraj"] == ["B-orgName", "O", "O", "O"]
    assert len(names["Czemu"]) == len(course.tagged[1])
    with pytest.raises(bocian.ModelError, match="not trained on these sentences"):
        Teachers(split[0][:1], split[1], texts, stored, referee, run)


@pytest.mark.parametrize("closing", [False, True])
def test_a_retuned_tagger_learns_the_course_and_keeps_the_rest(stored, split, tmp_path, closing):
    from bocian.training.course import Course
    from bocian.training.examples import TaughtUnit
    from bocian.training.retuning import retune

    taught = [TaughtUnit("Zaraz", False, ((CAT, 1.0),)), TaughtUnit(".", True, (("interp", 1.0),))]
    course = Course([taught] * 300, [(words("Zaraz"), ["B-orgName", "O"])])
    models = Model("tagger", stored), Model("tagger", stored / "accurate")
    retune(*split, course, *models, tmp_path, settings(tmp_path, 6, []), {}, closing=closing)
    shutil.copytree(stored / "tagger", tmp_path / "tagger")
    old, new = (Origin.of(Model("tagger", folder / "accurate")) for folder in (stored, tmp_path))
    assert new.name == old.name
    assert new.tuning != old.tuning
    nlp = bocian.load(model=tmp_path / "accurate", layers=[])
    assert [nlp("Zaraz.").tokens[0].tag, nlp("Ten kot śpi.").tokens[1].tag] == [CAT, CAT]
