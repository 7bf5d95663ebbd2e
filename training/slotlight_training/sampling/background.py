"""Sentences that are none of a model's business, to train it against."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from zlib import crc32

import torch
from torch import Tensor
from torch.nn.functional import normalize

from slotlight.text.words import normal_words

SHIPPED = Path(__file__).with_name("background.txt")
MIN_TRIED, TRIED_PER_EXAMPLE = 600, 2
MAX_COMPARED = 3000  # of the user's examples
# A sentence is dropped if it is as near to the examples as this share of them are to each other, or nearer.
FARTHEST_SHARE = 0.05
FAR = 0.3  # a cosine below this is far, however scattered the examples are
HASHED_WIDTH = 2048

type Embed = Callable[[Sequence[str]], Tensor]  # from n texts to [n, D]


def bags_of_words(texts: Sequence[str]) -> Tensor:
    """Vectors [n, D] for a model with no pretrained encoder. A word counts for more the rarer it is."""
    bags = torch.zeros(len(texts), HASHED_WIDTH)
    for row, text in enumerate(texts):
        bags[row, [crc32(word.encode()) % HASHED_WIDTH for word in normal_words(text)]] = 1
    return bags * (len(texts) / (1 + bags.sum(0))).log()


def background_for(texts: Sequence[str], courtesies: Sequence[str], embed: Embed, seed: int) -> list[str]:
    """The shipped sentences and the courtesies that are unlike `texts`: others would teach it to reject its own."""
    rng, shipped = random.Random(seed), SHIPPED.read_text(encoding="utf-8").splitlines()
    tried = rng.sample(shipped, min(len(shipped), max(MIN_TRIED, TRIED_PER_EXAMPLE * len(texts))))
    tried += courtesies
    distinct = list(dict.fromkeys(" ".join(normal_words(text)) for text in texts))
    compared = rng.sample(distinct, min(len(distinct), MAX_COMPARED))
    own, others = torch.split(normalize(embed([*compared, *tried])), [len(compared), len(tried)])
    to_each_other = (own @ own.T).fill_diagonal_(0).amax(1)
    # An example that is lonelier still, such as an intent's only one, keeps as much room as it has.
    too_near = to_each_other.clamp(max=to_each_other.quantile(FARTHEST_SHARE)).clamp(min=FAR)
    is_far, known = (others @ own.T < too_near).all(1).tolist(), set(distinct)
    return [text for text, far in zip(tried, is_far, strict=True) if far and text not in known]
