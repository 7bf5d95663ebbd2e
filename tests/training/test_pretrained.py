"""Each kind of tokenizer, under tiny encoders that are made here."""

import socket
from collections import Counter

import huggingface_hub
import pytest
import sentencepiece
import torch
import transformers
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers

from slotlight import InputError, Parser, SlotlightError
from slotlight.text.features import split_word
from slotlight_export.exporter import export
from slotlight_training.config import Config
from slotlight_training.data.dataset import Dataset
from slotlight_training.models.pretrained import load_pretrained
from training_runs import example, quick_train, travel

SPECIALS = ["<s>", "<pad>", "</s>", "<unk>"]
TEXTS = [text for e in travel().examples for text in (e.text, e.text.title())] + [
    "abcdefghijklmnopqrstuvwxyz 0123456789"
]


def tiny_encoder(folder, kind, texts=TEXTS, family=None, **more):
    settings = {"special_tokens": SPECIALS, "show_progress": False, "vocab_size": 600}
    if kind == "wordpiece":
        tokenizer, trainer = Tokenizer(models.WordPiece(unk_token="<unk>")), trainers.WordPieceTrainer(**settings)
        tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.BertNormalizer(), pre_tokenizers.BertPreTokenizer()
    elif kind == "bpe":
        tokenizer, trainer = Tokenizer(models.BPE()), trainers.BpeTrainer(**settings)
        tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(), decoders.ByteLevel()
    else:
        tokenizer, trainer = Tokenizer(models.Unigram()), trainers.UnigramTrainer(unk_token="<unk>", **settings)
        tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    tokenizer.train_from_iterator(texts, trainer)
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    family = family or {"wordpiece": "bert", "bpe": "roberta", "sentencepiece": "xlm-roberta"}[kind]
    sizes["vocab_size"] = tokenizer.get_vocab_size()
    config = transformers.AutoConfig.for_model(family, max_position_embeddings=100, pad_token_id=1, **sizes | more)
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize("kind", ["wordpiece", "bpe", "sentencepiece"])
def test_an_encoder_trains_exports_and_parses(tmp_path, kind):
    encoder = tiny_encoder(tmp_path / "encoder", kind)
    record = quick_train(travel(), tmp_path / "run", encoder=encoder, language="de", layers=1, epochs=30)
    assert record.shape.transformer["num_hidden_layers"] == 1
    export(tmp_path / "run", tmp_path / "model.slotlight")
    parser = Parser.load(tmp_path / "model.slotlight")
    result = parser.parse("Will it rain in OSLO today?")
    assert (result.ranking[0].name, [slot.text for slot in result.slots]) == ("weather", ["OSLO", "today"])
    assert parser.manifest.provenance.pretrained == "encoder"
    assert len(parser.parse("x" * 4000 + " ☃ \u0301 \u2f2f").tokens) >= 1
    with pytest.raises(InputError, match="positions"):
        parser.parse("oslo " * 99)


@pytest.mark.parametrize("model", ["joint", "rcrf"])
def test_piece_vectors_start_the_small_models(tmp_path, model):
    vectors = tiny_encoder(tmp_path / "encoder", "wordpiece")
    quick_train(travel(), tmp_path / "run", model=model, encoder="lstm" if model == "joint" else None, vectors=vectors)
    export(tmp_path / "run", tmp_path / "model.slotlight")
    slots = Parser.load(tmp_path / "model.slotlight").parse("fly from lima to new york").slots
    assert [(slot.role, slot.text) for slot in slots] == [("from", "lima"), ("to", "new york")]


def test_a_multilingual_vocabulary_is_cut_to_the_scripts_in_use(tmp_path):
    ideographs = [chr(0x4E00 + offset) for offset in range(300)]
    encoder = tiny_encoder(tmp_path, "sentencepiece", [*TEXTS, *ideographs, *["свет"] * 5])
    config = Config(encoder=encoder, language="ru")
    whole = load_pretrained(config, Counter(["свет", *ideographs]))
    cut = load_pretrained(config, Counter(["свет"]))
    assert len(cut.vectors) == cut.tokenizer.get_vocab_size() < len(whole.vectors) - 150
    for word in ("свет", "oslo"):
        before, after = (source.vectors[split_word(source.tokenizer, word)] for source in (whole, cut))
        assert torch.equal(before, after)


def test_data_outside_the_vocabulary_is_an_error_that_names_the_option(tmp_path):
    encoder = tiny_encoder(tmp_path / "encoder", "wordpiece")
    with pytest.raises(SlotlightError, match="--language"):
        quick_train(Dataset([example("打开灯", "on")]), tmp_path / "run", encoder=encoder)


def test_a_missing_encoder_is_reported(tmp_path):
    with pytest.raises(SlotlightError, match="cannot be loaded"):
        quick_train(travel(), tmp_path / "run", encoder=str(tmp_path))


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("deberta-v2", {"relative_attention": True, "position_buckets": 16, "pos_att_type": ["p2c", "c2p"]}),
        ("modernbert", {"bos_token_id": 0, "eos_token_id": 2, "cls_token_id": 0, "sep_token_id": 2}),
    ],
)
def test_other_families_are_shortened_and_exported(tmp_path, family, settings):
    encoder = tiny_encoder(tmp_path / "encoder", "wordpiece", family=family, **settings)
    quick_train(travel(), tmp_path / "run", encoder=encoder, layers=1, epochs=10)
    export(tmp_path / "run", tmp_path / "model.slotlight")
    assert Parser.load(tmp_path / "model.slotlight").parse("will it rain in oslo today").ranking[0].name == "weather"


def test_a_tokenizer_that_comes_only_as_a_sentencepiece_model_is_read(tmp_path):
    encoder = tiny_encoder(tmp_path, "sentencepiece", vocab_size=100)
    for path in tmp_path.glob("token*.json"):
        path.unlink()
    with (tmp_path / "sentencepiece.bpe.model").open("wb") as model:
        settings = {"vocab_size": 80, "hard_vocab_limit": False, "minloglevel": 2}
        sentencepiece.SentencePieceTrainer.train(sentence_iterator=iter(TEXTS), model_writer=model, **settings)
    tokenizer = load_pretrained(Config(encoder=encoder, language="de"), Counter(["oslo"])).tokenizer
    assert "".join(map(tokenizer.id_to_token, split_word(tokenizer, "oslo"))) == "▁oslo"


def test_a_cached_encoder_is_loaded_without_asking_the_hub(tmp_path, monkeypatch):
    cached = tmp_path / "models--ours--tiny"
    tiny_encoder(cached / "snapshots" / ("0" * 40), "wordpiece")
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text("0" * 40)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was tried"))
    assert load_pretrained(Config(encoder="ours/tiny"), Counter(["oslo"])).vectors.size(1) == 32
