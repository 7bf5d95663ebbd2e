from pathlib import Path

import pytest

from slotlight_training.data.loading import load


@pytest.mark.parametrize(
    "content",
    [
        "to O\nNew B-city\nYork I-city\nLima B-city\n",
        "O\tto\nB-city\tNew\nI-city\tYork\nB-city\tLima",
        "to O\r\nNew B-city\r\nYork E-city\r\nLima S-city\r\n \r\n",
        "to O\nNew B-city\nYork L-city\nLima U-city\n",
        "-DOCSTART- -X- O O\n\nto TO I-PP O\nNew NNP I-NP I-city\nYork NNP I-NP I-city\nLima NNP I-NP B-city\n",
        "to\tO\nNew York\tB-city\nLima\tB-city\n",
        "# id = 1\n1\tto\tO\n2\tNew\tB-city\n3\tYork\tI-city\n4\tLima\tB-city\n",
    ],
)
def test_conll_variants_read_alike(save, rows, content):
    assert rows(load([save("data", content.encode())])) == [("to New York Lima", None, "city=New York", "city=Lima")]


def test_conll_keeps_a_word_that_is_a_number(save, rows):
    assert rows(load([save("a.txt", "1 CD B-n\ntea NN O")])) == [("1 tea", None, "n=1")]


def test_conll_intents_in_a_comment_or_a_last_line(save, rows):
    path = save("a.txt", "# intent = tag\n# O\nit O\n\ngo O\nhome B-place\nmove\n")
    assert rows(load([path])) == [("# it", "tag"), ("go home", "move", "place=home")]


def test_conll_by_character_with_an_intent_file(save, rows, refusal):
    path = save("ch.train", "听 O\n  O\nh B-song\ni E-song\n\n停 O\n".encode())
    save("ch.train.intent", "Play\nStop\n")
    assert rows(load([path])) == [("听 hi", "Play", "song=hi"), ("停", "Stop")]
    save("ch.train.intent", "Play\n")
    assert "1 lines for 2 utterances" in refusal(path)


def test_conll_faults(save, refusal):
    message = refusal(save("a.txt", "a B-x\nb O\n\nc O\nd I-x\n\ne\nf O\n"))
    assert "a.txt:4: word 2 is tagged I-x, but no x slot is open" in message
    assert "a.txt:7: the file has 2 columns, and this line 1" in message


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["seq.out", "label"], [("play it", "play", "song=it"), ("播放音乐", "go", "what=音乐")]),
        (["label"], [("play it", "play"), ("播放音乐", "go")]),
        (["seq.out"], [("play it", None, "song=it"), ("播放音乐", None, "what=音乐")]),
    ],
)
def test_seq(save, rows, names, expected):
    files = {"seq.in": "play  it \n播放 音乐\n", "seq.out": "O B-song \nO B-what\n\n", "label": "play\r\ngo"}
    paths = [save(f"set/{name}", files[name]) for name in ["seq.in", *names]]
    assert rows(load([Path("set")])) == rows(load(paths)) == expected


def test_seq_faults(save, refusal):
    save("seq.in", "a b\nc\nd")
    save("seq.out", "O\nI-x\nx")
    message = refusal(Path())
    assert "seq.out:1: there are 1 tags for 2 words" in message
    assert "seq.out:2: word 1 is tagged I-x" in message
    assert "seq.out:3: word 1 has the tag x" in message
    save("label", "a")
    assert "label: it has 1 lines, and seq.in has 3" in refusal(Path())
