import pytest

from slotlight_training.data.loading import load

BODY = '"hi, you",greet\n[den](room) lights on,on\nhello there,greet\nthe moon,oos\n'
CLEAN = "text,intent\n" + BODY


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        BODY,
        "sep=,\n" + BODY,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "My export,\nSaved,today\n\n" + CLEAN.replace("\n", "\n,\n"),
        " Utterance , LABEL \n" + BODY.replace('",', '" , '),
        "text,Absicht\n" + BODY,
        CLEAN + "text,intent\n",
        "Intent;Text\ngreet;hi, you\non;[den](room) lights on\ngreet;hello there\nOut of scope;the moon",
        "greet\thi, you\non\t[den](room) lights on\ngreet\thello there\nout_of_scope\tthe moon",
    ],
)
def test_ordinary_variants_read_alike(save, rows, content):
    assert rows(load([save("data", content.encode())])) == [
        ("hi, you", "greet"),
        ("den lights on", "on", "room=den"),
        ("hello there", "greet"),
        ("the moon", "out_of_scope"),
    ]


def test_spaces_inside_a_quoted_cell_stay(save, rows):
    assert rows(load([save("a.csv", 'text,intent\n"say ""hi"" , twice" ,x')])) == [('say "hi" , twice', "x")]


def test_a_split_column_is_obeyed_and_other_columns_are_reported(save, rows):
    dataset = load([save("a.csv", 'id,text,intent,split\n1,a,x,train\n2,"b\nc",y,Test')], split="test")
    assert rows(dataset) == [("b\nc", "y")]
    assert (dataset.examples[0].origin, dataset.left_out) == ("a.csv:3", {"columns (id)": 1})


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("text,intent\nhi, you,greet", "a.csv:2: the row has 3 cells"),
        ("text,intent\nhi,", "a.csv:2: the example's intent is empty"),
        ('text,intent\n"hi,greet\nbye,leave', "a.csv:2: the row cannot be read"),
        ("Satz,Absicht\nguten Tag,a\nguten Abend,a\ngute Nacht,a", "a.csv:1: this row could be a header"),
        ("a,b\nc,d", "a.csv:1: either column"),
        ("a,b,c\nd,e,f", "a.csv:1: no header"),
        ("text,intent\ncafé,x".encode("cp1252"), "a.csv:2: this is not UTF-8"),
    ],
)
def test_faults(save, refusal, content, expected):
    assert refusal(save("a.csv", content)).startswith(expected)
