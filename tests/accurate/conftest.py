import pytest

from bocian.formats import conllu
from bocian.formats.inputs import read_corpus
from bocian.formats.marked import Mark, MarkedText

TEXT = "Ten kot śpi. Widziałem Jana Kowalskiego w Krakowie. Kot pije mleko."


@pytest.fixture(scope="package")
def encoder(needs, tmp_path_factory):
    """The folder of a small RoBERTa with random weights."""
    torch, transformers, tokenizers = map(needs, ("torch", "transformers", "tokenizers"))
    folder = tmp_path_factory.mktemp("encoder")
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(unk_token="<unk>"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    marks = ["<s>", "<pad>", "</s>", "<unk>"]
    trainer = tokenizers.trainers.BpeTrainer(vocab_size=50, special_tokens=marks)
    tokenizer.train_from_iterator([TEXT], trainer)
    tokenizer.post_processor = tokenizers.processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    tokenizer.save(str(folder / "tokenizer.json"))
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "max_position_embeddings": 514}
    config = transformers.XLMRobertaConfig(
        vocab_size=50, num_hidden_layers=2, num_attention_heads=4, initializer_range=0.2, **sizes
    )
    transformers.XLMRobertaModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="package")
def torch(needs):
    module = needs("torch")
    if not module.backends.mkldnn.is_available():
        pytest.skip("tuning needs a PyTorch with oneDNN")
    return module


@pytest.fixture(scope="package")
def tuned(torch, encoder, tagger, tmp_path_factory):
    """A folder with a corpus and the encoder tuned to it, and what the tuning reported."""
    from bocian.training.loop import Run
    from bocian.training.tuning import tune

    folder, reports = tmp_path_factory.mktemp("tuned"), []
    tagged = conllu.write(tagger(f"{TEXT} " * 100)).replace("subst:sg:nom:m2", "subst:sg:nom:m1")
    (folder / "corpus.conllu").write_text(tagged, "utf-8")
    sentences = [
        s for passage in read_corpus([folder / "corpus.conllu"]) for s in passage.sentences
    ]
    texts = [MarkedText("Pies pije mleko. Pies śpi.", [Mark(10, 15, "orgName")])] * 400
    tune(sentences, texts, str(encoder), folder, Run(10, 1, folder / "run", 1, reports.append), {})
    return folder, reports
