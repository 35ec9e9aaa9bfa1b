"""The `neural` engine: a Marian model, converted once and run by CTranslate2."""

import json
import logging
import shutil
import warnings
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from bocian.errors import ModelError
from bocian.models.cache import converted
from bocian.models.runtime import require
from bocian.morphology.spelling import normalize
from bocian.translation.languages import LONG_CODES
from bocian.translation.sentences import halves

DEFAULTS = {
    "en-pl": "Helsinki-NLP/opus-mt-en-zlw",
    "pl-en": "Helsinki-NLP/opus-mt-pl-en",
    "pl-ru": "Helsinki-NLP/opus-mt-tc-big-zlw-zle",
    "ru-pl": "Helsinki-NLP/opus-mt-tc-big-zle-zlw",
}
#: The most pieces that a model is given at once. OPUS-MT drops clauses from much longer input.
LONGEST = 128
END = "</s>"

#: A sentence for each default, and stems that any sound translation of it holds.
_KNOWN = {
    "en-pl": ("My brother lives in Warsaw.", ("brat", "warszaw")),
    "pl-en": ("Mój brat mieszka w Warszawie.", ("brother", "warsaw")),
    "pl-ru": ("Mój brat mieszka w Warszawie.", ("брат", "варшав")),
    "ru-pl": ("Мой брат живёт в Варшаве.", ("brat", "warszaw")),
}
_COPIED = ("source.spm", "target.spm", "tokenizer_config.json")
#: What to write for a character that a model's vocabulary lacks.
_PLAINER = {
    **dict.fromkeys("„“”«»", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("–—", "-"),
    "ё": "е",
}
#: A whole translation has at least this share of its source's characters, less the slack.
_LEAST_SHARE, _SLACK = 0.55, 8
_BATCH_PIECES = 1024
#: The search stops when this many beams' worth of hypotheses have ended. With 1, short and poor
#: ones can fill the count before the best has its last word.
_PATIENCE = 2
_log = logging.getLogger("bocian")


def download(name: str) -> Path:
    """The folder of a converted model, named as a pair's default, on the hub or by a folder."""
    require("translate", "ctranslate2", "sentencepiece", "filelock")
    name = DEFAULTS.get(name, name)
    return converted(name, partial(_convert, name))


def language_marks(vocabulary: Collection[str], target: str) -> list[str]:
    """What a multilingual model wants before each sentence: `[">>pol<<"]`."""
    marks = [f">>{code}<<" for code in (LONG_CODES[target], target)]
    return [mark for mark in marks if mark in vocabulary][:1]


class NeuralEngine:
    def __init__(
        self, folder: Path, pair: str, *, beam: int = 4, device: str = "cpu", threads: int = 0
    ) -> None:
        import ctranslate2
        from sentencepiece import SentencePieceProcessor

        try:
            self._source = SentencePieceProcessor(str(folder / "source.spm"))
            self._target = SentencePieceProcessor(str(folder / "target.spm"))
            (listing,) = folder.glob("s*_vocabulary.json")
            vocabulary = set(json.loads(listing.read_bytes()))
            _check_languages(folder, pair, vocabulary)
            self._model = ctranslate2.Translator(
                str(folder), device, compute_type="auto", intra_threads=threads
            )
        except (OSError, RuntimeError, ValueError) as error:
            raise ModelError(f"{folder}: not a whole Marian model ({error})") from error
        self._marks = language_marks(vocabulary, pair[-2:])
        self._plainer = {ord(old): new for old, new in _PLAINER.items() if old not in vocabulary}
        self._beam = beam

    def __call__(self, sentences: Sequence[str]) -> list[str]:
        """A sentence that is too long, or whose translation is not whole, is done in halves."""
        done = self.attempt(sentences)
        parts = {at: halves(sentences[at]) for at, text in enumerate(done) if not text}
        shorter = [half for both in parts.values() for half in both or ()]
        translated = iter(self(shorter) if shorter else ())
        for at, both in parts.items():
            if both:
                done[at] = _join(next(translated), next(translated), *both)
            else:
                _log.warning("left untranslated: %.60s", sentences[at])
                done[at] = sentences[at]
        return done

    def attempt(self, sentences: Sequence[str]) -> list[str]:
        """Each sentence's translation in one go, or an empty string where that cannot be had."""
        texts = [normalize(sentence).translate(self._plainer) for sentence in sentences]
        pieces = [self._source.encode(text, out_type=str) for text in texts]
        fitting = [at for at, some in enumerate(pieces) if len(some) <= LONGEST]
        fitting.sort(key=lambda at: len(pieces[at]))
        done = [""] * len(texts)
        while fitting:
            count = _BATCH_PIECES // (len(pieces[fitting[-1]]) + 1)
            fitting, batch = fitting[:-count], fitting[-count:]
            for at, text in zip(batch, self._decode([pieces[at] for at in batch]), strict=True):
                # A model may stop early, and leave the rest of a long sentence out.
                if len(text) >= _LEAST_SHARE * len(texts[at]) - _SLACK:
                    done[at] = text
        return done

    def _decode(self, batch: list[list[str]]) -> list[str]:
        """Translations, with an empty one for each that had not ended at the limit."""
        results = self._model.translate_batch(
            [[*self._marks, *pieces, END] for pieces in batch],
            beam_size=self._beam,
            patience=_PATIENCE,
            max_input_length=0,
            max_decoding_length=3 * len(batch[-1]) + 16,
            disable_unk=True,
            return_end_token=True,
        )
        return [
            # The vocabulary is shared, so a piece may be one that the target's model does not know.
            " ".join(self._target.decode(pieces[:-1]).replace("▁", " ").split())
            if (pieces := result.hypotheses[0])[-1:] == [END]
            else ""
            for result in results
        ]


def _join(first: str, second: str, first_source: str, second_source: str) -> str:
    """Take back the full stop and the capital that a model puts at a cut."""
    if first_source[-1:] not in ".!?…":
        first = first.rstrip(".,;:") + (first_source[-1] if first_source[-1] in ",;:" else "")
    if second_source[0].islower():
        second = second[0].lower() + second[1:]
    return f"{first} {second}"


def _check_languages(folder: Path, pair: str, vocabulary: Collection[str]) -> None:
    settings = folder / "tokenizer_config.json"
    stated = json.loads(settings.read_bytes()) if settings.exists() else {}
    for side, code in zip(("source", "target"), pair.split("-"), strict=True):
        # A longer code may name a family, as `zlw` does.
        other = stated.get(f"{side}_lang") or ""
        if other not in (code, LONG_CODES[code]) and (
            len(other) == 2 or other in LONG_CODES.values()
        ):
            raise ModelError(f"the model is not for {pair}: its {side} language is {other!r}")
    multilingual = any(piece.startswith(">>") and piece.endswith("<<") for piece in vocabulary)
    if (
        multilingual
        and not language_marks(vocabulary, code)
        and other not in (code, LONG_CODES[code])
    ):
        raise ModelError(f"the model is not for {pair}: it has no mark >>{LONG_CODES[code]}<<")


def _convert(name: str, source: Path, target: Path) -> None:
    require("translate", "torch", "transformers")
    from ctranslate2.converters import TransformersConverter

    check_layout(name, source)
    copied = [file for file in _COPIED if (source / file).exists()]
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Recommended: pip install sacremoses")
        TransformersConverter(str(source), copy_files=copied).convert(
            str(target), quantization="int8"
        )
    for pair in [pair for pair, default in DEFAULTS.items() if default == name]:
        sentence, stems = _KNOWN[pair]
        (result,) = NeuralEngine(target, pair).attempt([sentence])
        if len(result) > 2 * len(sentence) or not all(stem in result.lower() for stem in stems):
            shutil.rmtree(target)
            raise ModelError(f"{name}: refused, as it turns {sentence!r} into {result[:80]!r}")


def check_layout(name: str, folder: Path) -> None:
    """Refuse a checkpoint that CTranslate2's converter would silently get wrong."""
    import transformers

    transformers.logging.disable_progress_bar()
    config = transformers.AutoConfig.from_pretrained(folder)
    if config.model_type != "marian":
        raise ModelError(f"{name}: a model of the kind {config.model_type!r}, not Marian")
    if not config.share_encoder_decoder_embeddings or config.pad_token_id != config.vocab_size - 1:
        raise ModelError(f"{name}: the languages must share one vocabulary, with <pad> last")
