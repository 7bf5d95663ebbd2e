"""`Parser.parse` against CRFsuite and BERT-base, in turn on one pinned core, starting from cold word caches.

Needs atis and massive-en.
"""

import random
import string
from functools import partial

from msgspec.structs import replace

from accuracy import bundle_of
from bert_baseline import Bert
from common import arguments, dataset, in_turn, median_ms, pin_to_one_core, print_table, trained
from crfsuite_baseline import CrfSuite
from recurrent_crf import tags_only
from slotlight import Parser
from slotlight.bundle.archive import SHIPPED, read_bundle
from slotlight.lists.slot_types import SlotType
from slotlight.network.decoder import Decoder
from slotlight.text.words import find_words


def ratios(title, contenders, texts):
    """The first contender is the one that the others are held against."""
    medians = {name: median_ms(seconds) for name, seconds in in_turn(contenders, texts).items()}
    first = next(iter(medians.values()))
    print_table(
        [title, "median ms", "times faster"], [[n, f"{ms:.4f}", f"{first / ms:.2f}"] for n, ms in medians.items()]
    )


def against_crfsuite(data, work):
    training, validation = tags_only(data, "atis", "train"), tags_only(data, "atis", "valid").examples
    tagger = trained(work, "atis-rcrf-default-0", training, validation, model="rcrf")
    contenders = {
        "CRFsuite": CrfSuite(training.examples, work / "atis.crfsuite").slots,
        "R-CRF": Parser.load(tagger).parse,
    }
    return "ATIS test, text to slots", contenders, [example.text for example in dataset(data, "atis", "test").examples]


def against_bert(data, work, texts):
    contenders = {
        "BERT-base int8": Bert(work / "bert.onnx").parse,
        "default encoder, explained": Parser.load(bundle_of(data, work, "massive-en", "default")).parse,
        "shipped, explained": Parser.load().parse,
        "CRFsuite and a linear intent model": CrfSuite(
            dataset(data, "massive-en", "train").examples, work / "massive-en.crfsuite"
        ).parse,
    }
    return "MASSIVE test", contenders, texts


def cost_of_parts(texts):
    bundle, rng = read_bundle(SHIPPED), random.Random(0)
    # Half of the values start with a word of the sentences, so that the search does not always end at once.
    words = [word for text in texts for word in text.split()]
    made_up = ["".join(rng.choices(string.ascii_lowercase, k=7)) for _ in range(100_000)]
    values = {f"{rng.choice(words)} {word}" if at % 2 else word: [] for at, word in enumerate(made_up)}
    listed = replace(bundle, lexicon=[*bundle.lexicon, SlotType("song_name", values)])

    shipped, decoder, emissions = Parser.load(), Decoder(bundle.transitions), {}
    for text in texts:
        emissions[text] = shipped.network.run(find_words(text))["emissions"]
    contenders = {
        "shipped, explained": Parser(bundle, "shipped").parse,
        "with no slot resolved": Parser(replace(bundle, lexicon=[]), "unbound").parse,
        "with a list of 100,000 values": Parser(listed, "listed").parse,
        'with explain="none"': partial(Parser(bundle, "bare").parse, explain="none"),
        "Viterbi and span probabilities alone": lambda text: decoder.decode(emissions.get(text, emissions[texts[0]])),
    }
    return "MASSIVE test", contenders, texts


if __name__ == "__main__":
    options = arguments(__doc__).parse_args()
    sentences = [example.text for example in dataset(options.data, "massive-en", "test").examples]
    races = [
        against_crfsuite(options.data, options.work),
        against_bert(options.data, options.work, sentences),
        cost_of_parts(sentences),
    ]
    pin_to_one_core()
    for race in races:
        ratios(*race)
