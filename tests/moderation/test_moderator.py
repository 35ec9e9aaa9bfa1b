import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bocian

CALM = "Rada gminy omówiła wczoraj plan remontu drogi i budowy nowego przedszkola. "


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Zamknij się, ty d3bilu", "cyberbullying"),
        ("Zabiję cię, wiem gdzie mieszkasz.", "cyberbullying"),
        ("Wszystkich Ukraińców trzeba wyrzucić z Polski.", "hate_speech"),
        ("Ukraińcy otworzyli nową restaurację.", "neutral"),
        ("Nie wszyscy imigranci to przestępcy.", "neutral"),
        ("Policja zatrzymała mężczyznę, który zabił sąsiada.", "neutral"),
        ("Jestem gejem.", "neutral"),
        ("Nie zgadzam się z tobą, ten pomysł jest zły.", "neutral"),
        ("", "neutral"),
        (" \n?!", "neutral"),
    ],
)
def test_labels(text, label):
    verdict = bocian.moderate(text)
    assert (verdict.label, verdict.harmful) == (label, label != "neutral")


def test_swearing_alone_is_reported_and_is_no_harm():
    verdict = bocian.moderate("Kurwa, ale zimno dzisiaj.")
    assert not verdict.harmful
    assert [(m.text, m.start, m.end, m.type) for m in verdict.matches] == [
        ("Kurwa", 0, 5, "emphatic_profanity")
    ]
    assert verdict.masked() == "*****, ale zimno dzisiaj."


@pytest.mark.parametrize(
    "word",
    "kuuurwa|k u r w a|k.u.r.w.a|k*rwa|d3b1l|kurw\u0430|dzifka|qrwa|PIERDOLE|chu\u200bj".split("|"),
)
def test_disguises_are_seen_through(word):
    (match,) = bocian.moderate(f"No i {word}, mówię wam").matches
    assert (match.text, match.start) == (word, 5)


@pytest.mark.parametrize(
    "text",
    ["On się zakochuje", "są bladzi", "kurort", "Pedał w rowerze", "Świnia je", "www.debil.pl/x"],
)
def test_innocent_words_pass(text):
    assert bocian.moderate(text).matches == []


def test_one_abusive_sentence_in_a_long_text_is_found():
    assert not bocian.moderate(CALM * 200).harmful
    assert bocian.moderate(f"{CALM * 100}Zamknij się, ty głupi debilu. {CALM * 100}").harmful


def test_the_threshold_decides():
    verdict = bocian.moderate("Ty idioto")
    assert bocian.Moderator(threshold=verdict.score)(verdict.text).harmful
    assert bocian.Moderator(threshold=1)(verdict.text).label == "neutral"


@pytest.mark.parametrize("threshold", [0, 1.5, "0.5", float("nan"), True])
def test_a_bad_threshold_is_refused(threshold):
    with pytest.raises(bocian.InputError, match="threshold"):
        bocian.Moderator(threshold=threshold)


def test_pipe_keeps_order_and_ids():
    moderator = pickle.loads(pickle.dumps(bocian.Moderator()))
    sources = [bocian.Source(CALM * (n % 9) + "Ty idioto" * (n % 2), id=n) for n in range(120)]
    assert list(moderator.pipe(sources, jobs=2)) == [moderator(source) for source in sources]


PIECES = "kurwa k u r w a * . ty debil 3 @ $ ą a\u0328 \u200b \ud800 ﬁ İ 😀 http:// ( …".split()


@given(st.lists(st.sampled_from([*PIECES, " ", " ", "\n"]), max_size=16).map("".join))
def test_matches_have_exact_offsets_and_do_not_overlap(text):
    verdict, end = bocian.moderate(text), 0
    for match in verdict.matches:
        assert end <= match.start < match.end
        assert text[match.start : match.end] == match.text
        end = match.end
    assert len(verdict.masked()) == len(text)
    assert 0 <= verdict.score <= 1


@pytest.mark.parametrize(
    ("text", "harmful"),
    [
        ("Pedał gazu się zacina.", False),
        ("Lewy pedał w rowerze strzela przy każdym obrocie.", False),
        ("Suka rasy labrador szuka domu.", False),
        ("Wytrzyj to mokrą szmatą.", False),
        ("Zabij ten proces i uruchom ponownie.", False),
        ("Pedały do gazu!", True),
        ("Burak pastewny z ciebie.", True),
        ("Jesteś tępy jak nóż do masła.", True),
    ],
)
def test_a_word_that_is_meant_literally_does_no_harm(text, harmful):
    assert bocian.moderate(text).harmful is harmful
