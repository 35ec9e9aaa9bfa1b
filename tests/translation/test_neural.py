"""The whole neural path, on a tiny model that the tests train."""

import json
import pickle
import shutil

import pytest

import bocian
from bocian.translation import neural as engine

pytestmark = pytest.mark.filterwarnings("ignore:Recommended")


def test_a_trained_model_translates_sentences_that_it_never_saw(neural, toy):
    right = [
        out == pl for out, (_, pl) in zip(neural.pipe(en for en, _ in toy[:40]), toy, strict=False)
    ]
    assert len(right) == 40
    assert sum(right) >= 38


@pytest.mark.parametrize("beam", [1, 4])
def test_ctranslate2_and_transformers_give_the_same_output(tiny, toy, beam):
    import transformers

    sources = [english for english, _ in toy[:40] if "X1" not in english]
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny)
    network = transformers.MarianMTModel.from_pretrained(tiny)
    ids = network.generate(**tokenizer(sources, return_tensors="pt", padding=True), num_beams=beam)
    ours = bocian.Translator("en", "pl", model=tiny, beam=beam, threads=1).pipe(sources)
    assert list(ours) == tokenizer.batch_decode(ids, skip_special_tokens=True)


@pytest.mark.parametrize("beam", [2, 4])
def test_poor_hypotheses_that_end_early_do_not_cut_the_best_one_off(tiny, toy, beam):
    known = dict(toy[40:])
    translator = bocian.Translator("en", "pl", model=tiny, beam=beam, threads=1)
    assert list(translator.pipe(known)) == list(known.values())


def test_the_folder_has_the_layout_that_the_converter_assumes(tiny):
    from safetensors.numpy import load_file

    vocabulary = json.loads((tiny / "vocab.json").read_text())
    assert vocabulary["<pad>"] == len(vocabulary) - 1
    assert not load_file(tiny / "model.safetensors")["model.shared.weight"][-1].any()
    assert {path.suffix for path in tiny.iterdir()} == {".json", ".spm", ".safetensors"}
    assert json.loads((tiny / "card.json").read_text())["format"] == 1


def test_lines_spaces_and_addresses_stay(neural):
    text = "\n  Tom sees a cat.  Mary buys www.x.pl/a?b=1.\r\n\n<i>Tom has a boat.</i>\t12\n"
    assert neural(text) == (
        "\n  Tomek widzi kota.  Marysia kupuje www.x.pl/a?b=1.\r\n\n<i>Tomek ma łódź.</i>\t12\n"
    )


def test_a_sentence_past_every_limit_of_ctranslate2_is_translated_to_its_end(neural):
    clauses = ["My brother paints a bridge again"] * 299 + ["The doctor buys a book in Warsaw."]
    result = neural(", ".join(clauses))
    assert result.count("Mój brat") > 100
    assert "Warszawie" in result[-60:]


def test_a_translation_that_does_not_end_is_not_passed_off_as_whole(tiny, caplog):
    runner = engine.NeuralEngine(engine.download(str(tiny)), "en-pl", threads=1)
    finish = runner._decode
    runner._decode = lambda batch: [
        text if 2 < len(pieces) < 8 else ""
        for pieces, text in zip(batch, finish(batch), strict=True)
    ]
    assert runner(["Tom sees a cat; Mary has a boat.", "Tom"]) == [
        "Tomek widzi kota; Marysia ma łódź.",
        "Tom",
    ]
    assert "left untranslated: Tom" in caplog.text


def test_a_model_is_converted_once_and_a_translator_pickles(neural, monkeypatch):
    monkeypatch.setattr(engine, "_convert", lambda *_: pytest.fail("converted again"))
    assert pickle.loads(pickle.dumps(neural))("Tom has a book.") == "Tomek ma książkę."


@pytest.fixture
def publish(tiny, tmp_path, monkeypatch):
    """Stand the tiny model in for the default of en-pl, with some of its pieces renamed."""

    def serve(renamed):
        copy = shutil.copytree(tiny, tmp_path / "hub")
        vocabulary = json.loads((copy / "vocab.json").read_text())
        (copy / "vocab.json").write_text(
            json.dumps({renamed.get(p, p): id for p, id in vocabulary.items()})
        )
        monkeypatch.setitem(engine.DEFAULTS, "en-pl", f"tests/{tmp_path.name}")
        monkeypatch.setitem(engine._KNOWN, "en-pl", ("My brother has a cat.", ("kota",)))
        monkeypatch.setattr("bocian.models.cache.fetch", lambda name, folder: copy)

    return serve


def test_a_default_that_fails_its_known_sentence_is_refused_and_not_kept(publish):
    publish({"▁kota": "▁most", "▁most": "▁kota"})
    for _ in range(2):
        with pytest.raises(bocian.ModelError, match=r"refused, as it turns .* 'Mój brat ma most"):
            bocian.Translator("en", "pl")


def test_a_multilingual_default_is_cached_and_is_told_the_target(publish, monkeypatch):
    publish({"j": ">>ces<<", "k": ">>pol<<"})
    engine.download("en-pl")
    monkeypatch.setattr("bocian.models.cache.fetch", lambda *_: pytest.fail("fetched again"))
    assert bocian.Translator("en", "pl")._engine._marks == [">>pol<<"]


def test_a_model_that_cannot_be_fetched_names_the_other_choices(needs):
    needs("ctranslate2")
    with pytest.raises(bocian.ModelError, match=r"zlw-zle: cannot be .*--model.*--engine rules"):
        bocian.Translator("pl", "ru")


def test_a_model_for_another_pair_is_refused(tiny):
    with pytest.raises(bocian.ModelError, match="not for pl-en: its source language is 'en'"):
        bocian.Translator("pl", "en", model=tiny)


def test_a_model_whose_padding_is_not_last_is_refused(tiny, tmp_path):
    copy = shutil.copytree(tiny, tmp_path / "model")
    config = json.loads((copy / "config.json").read_text())
    (copy / "config.json").write_text(json.dumps(config | {"pad_token_id": 1}))
    with pytest.raises(bocian.ModelError, match="<pad> last"):
        bocian.Translator("en", "pl", model=copy)
