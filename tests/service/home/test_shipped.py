"""home-en, by itself and in a real server beside a fake Home Assistant."""

import socket
from collections import Counter
from contextlib import contextmanager

from wyoming.asr import Transcript
from wyoming.event import read_event, write_event
from wyoming.intent import Intent

from fake_home_assistant import TOKEN, FakeHomeAssistant
from homes import homes, house_of, verdict
from serving import free_port, serve, wait_until
from slotlight import Parser
from slotlight.home.agent import Agent
from slotlight.home.orders import Refused
from slotlight.home.rules import RULES


def flat(lamp="Arc Lamp"):
    return house_of({"Den": None, "Hall": None}, [[lamp, "light", "Den"], ["Front Door", "lock", "Hall"]], "Den")


def verdicts(parser, made):
    for home in made:
        agent = Agent(parser, home.house)
        for text, expected in home.sentences.items():
            try:
                orders = [(order.intent, order.slots) for order in agent.hear(text, home.speaker)]
            except Refused:
                orders = []
            yield text, verdict(home.house, orders, expected)


def test_it_has_every_intent():
    assert set(Parser.load("home-en").manifest.labels.intents) == {*RULES, "HassTurnOn", "HassTurnOff"}


def test_it_does_nothing_wrong_and_most_things_right():
    found = dict(verdicts(Parser.load("home-en"), homes()))
    assert [text for text, outcome in found.items() if outcome == "wrong"] == []
    assert Counter(found.values())["right"] >= 0.94 * len(found)


def test_a_users_own_model_does_nothing_wrong_either(home_bundle):
    found = dict(verdicts(Parser.load(home_bundle), homes()))
    assert [text for text, outcome in found.items() if outcome == "wrong"] == []
    assert found["turn the light off"] == "right"


@contextmanager
def serving(url, token=TOKEN):
    port = free_port()
    options = ["--home-assistant", url, "--wyoming-port", port, "--access-log"]
    with serve("home-en", *options, env={"SLOTLIGHT_HOME_ASSISTANT_TOKEN": token}) as server:

        def say(text):
            """The intents with their slots, or else the type of the reply."""
            with socket.create_connection(("127.0.0.1", port), 60) as connection, connection.makefile("rwb") as stream:
                write_event(Transcript(text, {"device_id": "speaker"}, "en").event(), stream)
                events = [first := read_event(stream)]
                if first.type == "intents-start":
                    events = list(iter(lambda: (each := read_event(stream)).type != "intents-stop" and each, False))
            intents = [Intent.from_event(each) for each in events if each.type == "intent"]
            return [(each.name, {slot.name: slot.value for slot in each.entities}) for each in intents] or first.type

        yield server, say
        assert token not in server.log and "Traceback" not in server.log


def test_the_house_is_followed_through_a_change_and_a_restart():
    port = free_port()
    with serving(f"http://127.0.0.1:{port}") as (server, say):
        assert say("lights off") == "not-recognized"  # Home Assistant is not up yet, so no room is known
        with FakeHomeAssistant(flat(), port) as fake:
            wait_until(lambda: "house read" in server.log)
            assert say("lights off and lock the front door") == [
                ("HassTurnOff", {"domain": "light", "area": "Den"}),
                ("HassTurnOn", {"name": "Front Door"}),
            ]
            assert say("turn off the arc lamp and the front door") == "not-recognized"
            fake.change(flat("Glow Worm"))
            wait_until(lambda: say("turn on the glow worm") == [("HassTurnOn", {"name": "Glow Worm"})])
            assert say("turn on the arc lamp") == "not-recognized"
        wait_until(lambda: server.log.count("cannot read the house") > 1)
        assert say("turn on the glow worm") == [("HassTurnOn", {"name": "Glow Worm"})]
        with FakeHomeAssistant(flat("Firefly"), port):
            wait_until(lambda: say("turn on the firefly") == [("HassTurnOn", {"name": "Firefly"})])
        assert "worm" not in server.log.lower()


def test_a_refused_token_is_reported_and_not_tried_again_at_once():
    with FakeHomeAssistant(flat()) as fake, serving(fake.url, "a-revoked-token") as (server, say):
        assert say("what time is it") == [("HassGetCurrentTime", {})]
        wait_until(lambda: "refuses the token" in server.log)
        assert fake.logins == 1
