"""A model for the home, with the checks that guard Home Assistant.

    python benchmarks/home.py sentences [--model BUNDLE] [FILE.yaml]   the validation sentences, in their houses
    python benchmarks/home.py upstream FILE.jsonl                      Home Assistant's own test sentences
    python benchmarks/home.py start                                    start to first answer, and memory

A row of the second has `text`, `intent`, `combination`, `slots`, and its `entities`, `areas` and `floors`.
tests/peers/real_home_assistant.py times a sentence beside Home Assistant's own agent.
"""

import argparse
import json
import os
import socket
import statistics
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path

import hassil
import home_assistant_intents
from wyoming.asr import Transcript
from wyoming.event import read_event, write_event

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from fake_home_assistant import TOKEN, FakeHomeAssistant
from homes import SENTENCES, homes, house_of, large_house, verdict
from serving import free_port
from slotlight import Parser
from slotlight.home.agent import Agent
from slotlight.home.orders import Refused

SPEAKER = "Room Of The Speaker"


def heard(agent, text, speaker):
    try:
        return [(order.intent, order.slots) for order in agent.hear(text, speaker)], ""
    except Refused as refused:
        return [], str(refused)


def sentences(parser, file):
    counts = Counter()
    for home in homes(file or SENTENCES):
        agent = Agent(parser, home.house)
        for text, expected in home.sentences.items():
            orders, check = heard(agent, text, home.speaker)
            counts[outcome := verdict(home.house, orders, expected)] += 1
            if outcome != "right":
                print(outcome, repr(text), orders or check)
    return counts


def upstream(parser, file):
    """Right is the row's intent with exactly its slots. What its combination implies may be sent as well."""
    counts, info = Counter(), home_assistant_intents.get_intent_info()
    for row in map(json.loads, Path(file).read_text().splitlines()):
        areas = {area["name"]: area.get("floor") for area in row.get("areas", ())}
        areas |= {f"Room {number}": floor["name"] for number, floor in enumerate(row.get("floors", ()))}
        entities = [
            [each["name"], f"{each['domain']}/{each.get('attributes', {}).get('device_class', '')}", each.get("area")]
            for each in row.get("entities", ())
        ]
        house = house_of(areas | {SPEAKER: None}, entities, SPEAKER)
        orders, check = heard(Agent(parser, house), row["text"], house.speakers["speaker"])
        wanted, combination = dict(row["slots"]), info[row["intent"]]["slot_combinations"][row["combination"]]
        sent = orders[0][1] if orders else {}
        if combination.get("context_area") and not sent.keys().isdisjoint(("area", "domain")):  # or it is everywhere
            wanted["area"] = SPEAKER
        if "domain" in combination["slots"] and "domain" not in wanted:
            wanted["domain"] = _domain_by_template(row)
        names = {entity.id: entity.names[0] for entity in house.entities}
        is_right = len(orders) == 1 and orders[0][0] == row["intent"] and orders[0][1].keys() == wanted.keys()
        is_right = is_right and all(_same(names.get(orders[0][1][k], orders[0][1][k]), wanted[k]) for k in wanted)
        counts[outcome := "right" if is_right else "wrong" if orders else "refused"] += 1
        if not is_right:
            print(outcome, repr(row["text"]), row["intent"], wanted, orders or check)
    return counts


def _domain_by_template(row):
    """A row leaves out a domain that its template fixes."""
    names = {"name": row.get("entities", ()), "area": row.get("areas", ()), "floor": row.get("floors", ())}
    lists = {slot: hassil.TextSlotList.from_strings(each["name"] for each in named) for slot, named in names.items()}
    found = hassil.recognize_all(row["text"], _templates(), lists, intent_context={"area": SPEAKER})
    return [
        each.entities["domain"].value
        for each in found
        if each.intent.name == row["intent"] and "domain" in each.entities
    ]


@cache
def _templates():
    return hassil.Intents.from_dict(home_assistant_intents.get_intents("en"))


def _same(value, wanted):
    """A list in a row gives the values that will do."""
    return any(str(value).lower() == str(each).lower() or value == each for each in [wanted, *_listed(wanted)])


def _listed(value):
    return value if isinstance(value, list) else ()


def start(model):
    """With a house of 500 entities. CPU time is beside the time on the clock, since it holds on a busy machine."""
    runs = []
    with FakeHomeAssistant(large_house()) as fake:
        for _ in range(5):
            port = free_port()
            options = [
                "--port",
                free_port(),
                "--wyoming-port",
                port,
                "--home-assistant",
                fake.url,
                "--drain-seconds",
                0,
            ]
            command = [sys.executable, "-m", "slotlight", "serve", model, *map(str, options)]
            began = time.perf_counter()
            environment = os.environ | {"SLOTLIGHT_HOME_ASSISTANT_TOKEN": TOKEN}
            with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
                try:
                    assert _first_answer(server, port).type == "intent"
                    seconds, process = time.perf_counter() - began, Path("/proc", str(server.pid))
                    ticks = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
                    resident = int((process / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
                    runs.append((seconds, sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), resident / 1e6))
                finally:
                    server.terminate()
    medians = (round(statistics.median(column), 2) for column in zip(*runs, strict=True))
    return dict(zip(("seconds", "cpu_seconds", "resident_mb"), medians, strict=True))


def _first_answer(server, port):
    while server.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)) as connection:
            stream = connection.makefile("rwb")
            write_event(Transcript("lights off", {"device_id": "speaker"}).event(), stream)
            return read_event(stream)
        time.sleep(0.01)
    raise SystemExit("the server did not start")


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    arguments.add_argument("what", choices=["sentences", "upstream", "start"])
    arguments.add_argument("file", nargs="?")
    arguments.add_argument("--model", default="home-en")
    chosen = arguments.parse_args()
    if chosen.what == "start":
        print(json.dumps(start(chosen.model)))
    else:
        print(
            json.dumps(
                {"sentences": sentences, "upstream": upstream}[chosen.what](Parser.load(chosen.model), chosen.file)
            )
        )
