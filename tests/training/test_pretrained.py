"""Each kind of tokenizer, under tiny encoders that are made here."""

from collections import Counter

import pytest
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


def tiny_encoder(folder, kind, texts=TEXTS):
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
    family = {"wordpiece": "bert", "bpe": "roberta", "sentencepiece": "xlm-roberta"}[kind]
    config = transformers.AutoConfig.for_model(
        family, vocab_size=tokenizer.get_vocab_size(), max_position_embeddings=100, pad_token_id=1, **sizes
    )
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
