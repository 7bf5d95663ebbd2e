import numpy as np
import pytest
import torch
from torch.nn.functional import scaled_dot_product_attention

from slotlight.network.decoder import Decoder
from slotlight.values import Finder
from slotlight_training.config import Config
from slotlight_training.loop.averaging import WeightAverage
from slotlight_training.loop.prepare import prepare
from slotlight_training.models.operators import attend
from slotlight_training.models.recurrent import word_by_word
from slotlight_training.models.scores import Inputs
from slotlight_training.objectives.task import task_loss
from slotlight_training.run import featuriser_of
from slotlight_training.sampling.batches import Batcher
from training_runs import travel


def untrained(**settings):
    run, examples, _ = prepare(travel(), [], Config(from_scratch=True, width=16, hidden=8, **settings))
    for weight in run.model.parameters():
        torch.nn.init.normal_(weight[1:] if weight.dim() > 1 else weight, std=0.5)  # row 0 of a table is padding
    batcher = Batcher(featuriser_of(run.record), Finder([], "en"), run.record.labels, torch.device("cpu"))
    return run.model.eval(), batcher, sorted(map(batcher.item, examples), key=lambda item: len(item.rows))


@pytest.mark.parametrize(
    "settings", [{}, {"heads": "paper"}, {"heads": "plain"}, {"model": "rcrf"}, {"model": "rcrf2"}], ids=str
)
def test_padding_changes_nothing(settings):
    model, batcher, items = untrained(**settings)
    short, long = items[0].rows, items[-1].rows
    alone, padded = (
        model(Inputs(torch.tensor(short)[None], torch.arange(len(short))[None])),
        model(batcher.inputs([short, long])),
    )
    torch.testing.assert_close(padded.intents.logits[0], alone.intents.logits[0], atol=1e-4, rtol=0)
    torch.testing.assert_close(padded.slots.emissions[0, : len(short)], alone.slots.emissions[0], atol=1e-4, rtol=0)


@pytest.mark.parametrize("words", [1, 5, 15, 16, 40])
def test_attention_is_torchs_own_on_short_and_long_sentences(words):
    query, key, value = torch.randn(2, words, 12), torch.randn(2, words, 12), torch.randn(2, words, 6)
    bias, mask = torch.randn(1, 3, words, words), torch.arange(words) < torch.tensor([[words], [1 + words // 2]])
    attended, weights = attend(query, key, value, heads=3, mask=mask, bias=bias)
    split = [part.unflatten(-1, (3, -1)).transpose(1, 2) for part in (query, key, value)]
    expected = scaled_dot_product_attention(*split, bias.masked_fill(~mask[:, None, None], -torch.inf), scale=1)
    torch.testing.assert_close(attended, expected.transpose(1, 2).flatten(2))
    torch.testing.assert_close(weights @ split[2], expected)


@torch.no_grad()
def test_an_intents_logit_is_its_attention_times_the_words_evidence():
    model, batcher, items = untrained()
    inputs = batcher.inputs([items[-1].rows])
    states, scores = model.encoder(inputs).states[0], model(inputs).intents
    weight, bias = (part[2:] for part in model.intent_head.project.parameters())
    evidence = states @ weight.T + bias
    torch.testing.assert_close(scores.logits[0], (scores.attention[0] * evidence.T).sum(1))


@pytest.mark.parametrize("heads", ["query", "paper"])
def test_the_objective_reaches_every_weight(heads):
    model, batcher, items = untrained(heads=heads)
    inputs = batcher.inputs([item.rows for item in items])
    task_loss(model(inputs), items, model.crf, batcher).backward()
    assert [name for name, weight in model.named_parameters() if not weight.grad.to_dense().any()] == []


@pytest.mark.parametrize("name", ["rcrf", "rcrf2"])
@torch.no_grad()
def test_the_recurrence_is_the_papers_equations_1_and_2(name):
    model, _, items = untrained(model=name, window=1)
    rows = torch.tensor(items[-1].rows).long()
    words = [torch.zeros(64), *model.sparse.table[rows[:, 6:]].sum(1), torch.zeros(64)]
    moves = model.crf.transitions.masked_fill(~model.crf.legal, -torch.inf)[:, :-1]
    state, label, forward, expected = torch.full((8,), 0.5), 0, None, []
    (w, w_bias), (v, v_bias) = model.recur.weight_and_bias(), model.hidden_to_tags.weight_and_bias()
    for t in range(len(rows)):
        state = torch.sigmoid(model.window_to_hidden(torch.cat(words[t : t + 3])) + w @ state + w_bias + label)
        expected.append(v @ state + v_bias)
        forward = expected[-1] + (moves[-1] if t == 0 else (forward[:, None] + moves[:-1]).logsumexp(0))
        label = model.label_to_hidden[forward.argmax()] if name == "rcrf2" else 0
    torch.testing.assert_close(
        model(Inputs(rows[None], torch.arange(len(rows))[None])).slots.emissions[0],
        torch.stack(expected),
        atol=1e-4,
        rtol=0,
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_rnn_is_decoded_word_by_word_and_a_stray_inside_tag_opens_a_span(seed):
    emissions = torch.randn(1, 12, 5, generator=torch.Generator().manual_seed(seed))
    expected, previous = [], 0
    for tag in emissions[0].argmax(-1).tolist():
        previous = tag - 1 if tag and tag % 2 == 0 and previous not in (tag - 1, tag) else tag
        expected.append(previous)
    assert Decoder(np.zeros((6, 6), np.float32)).decode(word_by_word(emissions)[0].numpy())[0] == expected


def test_the_mean_of_the_weights_stands_in_for_them_and_is_taken_back():
    layer = torch.nn.Linear(1, 1, bias=False)
    average = WeightAverage(layer)
    for value in (1.0, 2.0, 6.0):
        torch.nn.init.constant_(layer.weight, value)
        average.add()
    with average.applied():
        assert layer.weight.item() == 3
    assert layer.weight.item() == 6
