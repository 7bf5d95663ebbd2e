import io
from datetime import time

import openpyxl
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
        CLEAN + "Grand Total,4",
        "What they said,Intent label\n" + BODY,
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


def test_a_cell_may_list_an_intents_examples(save, rows):
    dataset = load([save("a.csv", 'intent,examples\na,"- hi, you\n- yo"\nb,"bye\n\nso long"')])
    assert rows(dataset) == [("hi, you", "a"), ("yo", "a"), ("bye", "b"), ("so long", "b")]


@pytest.mark.parametrize("content", ["total,1\nmy bill,1\nhi,0", "13,count\n12,count\nhi,#greet"])
def test_what_only_looks_like_a_total_stays(save, content):
    assert len(load([save("a.csv", f"text,intent\n{content}")]).examples) == 3


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, table in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "old" else "visible"
        for row in table:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def test_a_workbook(save, rows):
    header = [None, "Intent", "Utterance"]
    content = workbook(
        notes=[["by", "the support team"]],
        train=[["Our bot"], [], header, [None, "on", "[den](room) on "], [None, "number", 12.0]],
        test=[header, [None, "on", "unseen"]],
        old=[header, [None, "on", "hidden"]],
    )
    dataset = load([save("a.xlsx", content)], split="train")
    assert rows(dataset) == [("den on", "on", "room=den"), ("12", "number")]
    assert dataset.examples[0].origin == "a.xlsx[train]:4"
    assert dataset.left_out.keys() == {
        "hidden sheets (a.xlsx, old)",
        "sheets with no text and intent columns (a.xlsx, notes)",
    }


def test_a_text_that_excel_made_a_time_is_refused(save, refusal):
    assert "into 07:30:00" in refusal(save("a.xlsx", workbook(one=[["text", "intent"], [time(7, 30), "inform"]])))


def test_spaces_inside_a_quoted_cell_stay(save, rows):
    assert rows(load([save("a.csv", 'text,intent\n"say ""hi"" , twice" ,x')])) == [('say "hi" , twice', "x")]


def test_a_split_column_is_obeyed_and_other_columns_are_reported(save, rows):
    dataset = load([save("a.csv", 'id,text,intent,split\n1,a,x,train\n2,"b\nc",x,Test')], split="test")
    assert rows(dataset) == [("b\nc", "x")]
    assert (dataset.examples[0].origin, dataset.left_out) == ("a.csv:3", {"columns (id)": 1})


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("text,intent\nhi, you,greet", "a.csv:2: the row has 3 cells"),
        ("text,intent\nhi,", "a.csv:2: the example's intent is empty"),
        ('text,intent\n"hi,greet\nbye,leave', "a.csv:2: the row cannot be read"),
        ("Satz,Absicht\nguten Tag,a\nguten Abend,a\ngute Nacht,a", "a.csv:1: this row could be a header"),
        ("Was der Kunde sagt,Absicht\nguten Tag,a\nguten Abend,a", "a.csv:1: this row could be a header"),
        ('text,intent\n"hi,a\nbye,b\n12",c\nyo,a', "a.csv:2: a quote opens here"),
        ('intent,text\na,"hi\nb,bye\nc,12"\na,yo', "a.csv:2: a quote opens here"),
        ('text,intent\nhi,a\nyo,a\n"bye\nso long",b', "a.csv:4: the cell has a line break"),
        ("text,intent\nhi|yo,a\nbye|so long,b", "a.csv:2: each intent has one row"),
        ("text,intent\nhi,a\nyo,b\nGesamt,2", "a.csv:4: the last row looks like a total"),
        ("text,intent\n#REF!,a", "a.csv:2: #REF! is the error"),
        ("text,intent\nhi,#NV", "a.csv:2: #NV is the error"),
        ("text,intent\nhi,NaN", "a.csv:2: NaN is a missing value"),
        ("a,b\nc,d", "a.csv:1: either column"),
        ("a,b,c\nd,e,f", "a.csv:1: no header"),
        ("text,intent\ncafé,x".encode("cp1252"), "a.csv:2: this is not UTF-8"),
    ],
)
def test_faults(save, refusal, content, expected):
    assert refusal(save("a.csv", content)).startswith(expected)


def test_a_column_of_names_wins_over_one_of_numbers_or_tags(save, rows):
    assert rows(load([save("a.csv", "text,label,label_text\nhi,0,greet")])) == [("hi", "greet")]
    assert rows(load([save("b.csv", "text,intent,tags\nto Oslo,go,O B-a\nto Lima,go,O B-a")]))[0] == ("to Oslo", "go")


@pytest.mark.parametrize("cell", ["['a']", '"[{""start"": 3}]"', "[]"])
def test_a_list_in_the_intents_cell_is_no_name(save, refusal, cell):
    assert "a.csv:2: the intent is a list" in refusal(save("a.csv", f"text,label\nto Oslo,{cell}\nhi,greet"))


def test_an_intent_may_be_merged_down_its_rows(save, rows):
    path = save("a.xlsx", workbook(one=[["text", "intent"], ["hi", "greet"], ["hey"], [], ["yo"], ["bye", "leave"]]))
    book = openpyxl.load_workbook(path)
    book["one"].merge_cells("B2:B5")
    book["one"].merge_cells("B6:B90")
    book.save(path)
    assert rows(load([path])) == [("hi", "greet"), ("hey", "greet"), ("yo", "greet"), ("bye", "leave")]
