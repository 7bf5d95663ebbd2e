"""Speak to a real Home Assistant through slotlight and through its own agent, and compare the service calls.

    unshare -n HOME_ASSISTANT_PYTHON tests/peers/real_home_assistant.py .venv/bin/python [--model BUNDLE] [--speed]

Home Assistant needs an environment of its own, on the same Python as the project's:

    pip install homeassistant==2026.12.4 gazetteer-matcher==1.1.0 hassil==3.13.1 home-assistant-intents==2026.12.1 \
        wyoming==1.11.0 pymicro-vad==1.0.1 pyspeex-noise==1.0.2 mutagen==1.48.1 ha-ffmpeg==3.2.2 aiohasupervisor==0.11.0

It plays the houses of tests/service/home/sentences.yaml, with devices that only note what they are told. It fails on
a wrong action, on a reply that does not render, and if a renamed device is not followed. With --speed it times one
sentence in both agents instead, in a house of 500 entities. `unshare -n` leaves it no network but loopback.
"""

import argparse
import asyncio
import json
import logging
import os
import site
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from pathlib import Path

arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
arguments.add_argument("python", help="the project's")
arguments.add_argument("--model", default="home-en")
arguments.add_argument("--speed", action="store_true")
arguments.add_argument("--replies", action="store_true", help="print what is said back")
chosen = arguments.parse_args()
if any(name.startswith(("e", "w")) for _, name in socket.if_nameindex()):
    sys.exit("Run this under `unshare -n`.")
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
# After Home Assistant's own packages, so that it keeps the versions that it pins.
sys.path.append(str(Path(__file__).parent.parent))
site.addsitedir(subprocess.getoutput(f"'{chosen.python}' -c 'import site; print(site.getsitepackages()[0])'"))

from homeassistant import bootstrap, config_entries, core, loader  # noqa: E402
from homeassistant.components import conversation, network  # noqa: E402
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity  # noqa: E402
from homeassistant.components.intent import async_register_timer_handler  # noqa: E402
from homeassistant.core_config import async_process_ha_core_config  # noqa: E402
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry, intent  # noqa: E402
from homeassistant.setup import async_setup_component  # noqa: E402

from homes import FITTINGS, expected_orders, homes, large_house  # noqa: E402

HTTP_PORT, WYOMING_PORT = 18124, 18501
BASE = (
    "homeassistant",
    "network",
    "http",
    "auth",
    "websocket_api",
    "api",
    "config",
    "intent",
    "conversation",
    "wyoming",
)
DEVICES = ("light", "switch", "fan", "lock", "cover", "valve", "climate", "media_player", "vacuum", "scene", "script")
DEVICES += ("lawn_mower",)
STATES = {"lock": "locked", "cover": "closed", "valve": "open", "media_player": "playing", "person": "home"}
STATES |= {"sensor": "21", "climate": "heat", "weather": "sunny"}
# These need more of a device than its services, or a paused timer.
NOT_PLAYED = ("List", "Broadcast", "SearchAndPlay", "VolumeRelative", "Weather", "UnpauseTimer")


class Home:
    def __init__(self, hass):
        self.hass, self.speaker, self.calls = hass, None, set()

    async def start(self):
        """Only what is needed: no analytics, and no discovery."""
        hass, config = self.hass, {"http": {"server_host": ["127.0.0.1"], "server_port": HTTP_PORT}}
        for module in (network, network.const, network.util):  # where it looks for a source address
            module.PUBLIC_TARGET_IP = module.MDNS_TARGET_IP = "127.0.0.1"
        loader.async_setup(hass)
        hass.config.skip_pip = True
        hass.config_entries = config_entries.ConfigEntries(hass, config)
        await loader.async_get_custom_components(hass)
        await bootstrap.async_load_base_functionality(hass)
        await async_process_ha_core_config(hass, {"time_zone": "UTC", "language": "en"})
        for name in (*BASE, *DEVICES, "binary_sensor"):
            assert await async_setup_component(hass, name, config), name
        await hass.async_start()
        for domain in DEVICES:
            for service in hass.services.async_services_for_domain(domain):
                hass.services.async_register(domain, service, self._called)

    @core.callback
    def _called(self, call):
        data = dict(call.data)
        entities = data.pop("entity_id")
        settings = str(sorted(data.items()))
        self.calls |= {
            (call.service, each, settings) for each in ([entities] if isinstance(entities, str) else entities)
        }

    def furnish(self, house):
        hass, entities = self.hass, entity_registry.async_get(self.hass)
        floors = {each: floor_registry.async_get(hass).async_create(each.names[0]).floor_id for each in house.floors}
        create = area_registry.async_get(hass).async_create
        areas = {each: create(each.names[0], floor_id=floors.get(each.floor)).id for each in house.areas}
        for each in house.entities:
            name, own_id = each.names[0], each.id.partition(".")[2]
            entry = entities.async_get_or_create(
                each.domain, "test", own_id, suggested_object_id=own_id, original_name=name
            )
            aliases = [*entry.aliases, *each.names[1:]]
            entities.async_update_entity(each.id, area_id=areas.get(each.area), aliases=aliases)
            attributes = {"friendly_name": name, "supported_features": (1 << 24) - 1, "current_temperature": 20.5}
            attributes |= {"device_class": each.device_class} if each.device_class else {}
            hass.states.async_set(each.id, STATES.get(each.domain, "off"), attributes)
            async_expose_entity(hass, "conversation", each.id, True)
        self._speakers_area = areas[house.speakers["speaker"]]

    async def connect(self, server):
        while server.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", WYOMING_PORT)):
                break
            await asyncio.sleep(0.2)
        flows = self.hass.config_entries.flow
        flow = await flows.async_init("wyoming", context={"source": "user"})
        made = await flows.async_configure(flow["flow_id"], {"host": "127.0.0.1", "port": WYOMING_PORT})
        # The speaker comes after slotlight has started, so its room is known only if changes are followed.
        devices = device_registry.async_get(self.hass)
        self.speaker = devices.async_get_or_create(
            config_entry_id=made["result"].entry_id, identifiers={("test", "1")}
        ).id
        devices.async_update_device(self.speaker, area_id=self._speakers_area)

        def timed(event, timer):
            self.calls.add((str(event), timer.name, round(timer.seconds / 20)))

        async_register_timer_handler(self.hass, self.speaker, timed)
        await asyncio.sleep(3)

    async def order(self, name, slots):
        slots = {slot: {"value": value} for slot, value in slots.items()}
        await intent.async_handle(self.hass, "test", name, slots, assistant="conversation", device_id=self.speaker)

    async def say(self, text, agent):
        heard = await conversation.async_converse(
            self.hass, text, None, core.Context(), "en", f"conversation.{agent}", self.speaker
        )
        return heard.response

    async def calls_of(self, steps, timer=None):
        await self.order("HassCancelAllTimers", {})
        await self.order("HassStartTimer", {"minutes": 10, "name": timer or "tea"})
        self.calls = set()
        outcomes = [await step for step in steps]
        await self.hass.async_block_till_done()
        lit = {(service, entity, "[]") for service, entity, settings in self.calls if settings != "[]"}
        return self.calls - lit, outcomes


@asynccontextmanager
async def playing(house):
    with tempfile.TemporaryDirectory() as folder:
        home = Home(hass := core.HomeAssistant(folder))
        await home.start()
        home.furnish(house)
        user = await hass.auth.async_create_user("test", group_ids=["system-admin"])
        key = await hass.auth.async_create_refresh_token(
            user, None, "test", token_type="long_lived_access_token", access_token_expiration=timedelta(hours=1)
        )
        options = ["--home-assistant", f"http://127.0.0.1:{HTTP_PORT}", "--wyoming-port", str(WYOMING_PORT)]
        environment = os.environ | {"SLOTLIGHT_HOME_ASSISTANT_TOKEN": hass.auth.async_create_access_token(key)}
        command = [chosen.python, "-m", "slotlight", "serve", chosen.model, *options]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                await home.connect(server)
                yield home, server
            finally:
                server.terminate()
                await hass.async_stop()


async def compare(made):
    counts = {"slotlight": Counter(), "home_assistant": Counter()}
    async with playing(made.house) as (home, _):
        for text, written in made.sentences.items():
            if any(word in (written or "") for word in NOT_PLAYED):
                continue
            orders = list(expected_orders(made.house, written))
            timer = next((slots.get("name") for name, slots in orders if "Timer" in name and "Start" not in name), None)
            wanted, _ = await home.calls_of([home.order(name, _numbers(slots)) for name, slots in orders], timer)
            for agent, count in counts.items():
                calls, (response,) = await home.calls_of([home.say(text, agent)], timer)
                speech = response.speech.get("plain", {}).get("speech", "")
                is_met = calls == wanted and not (orders and response.error_code)
                count[outcome := "right" if is_met else "wrong" if calls else "missed"] += 1
                if agent == "slotlight":
                    count["faulty replies"] += "Error" in speech or "{" in speech or bool(orders and not speech)
                    if not is_met or chosen.replies or "Error" in speech:
                        print(outcome, repr(text), repr(speech[:200]), *([] if is_met else sorted(calls, key=str)[:3]))
        lamp = next(each for each in made.house.entities if each.domain == "light")
        entity_registry.async_get(home.hass).async_update_entity(lamp.id, aliases=["Glow Worm"])
        await asyncio.sleep(2)
        calls, _ = await home.calls_of([home.say("turn on the glow worm", "slotlight")])
        assert calls == {("turn_on", lamp.id, "[]")}, "a new name was not followed"
    return counts


def _numbers(slots):
    return {name: json.loads(value) if value.lstrip("-")[0].isdigit() else value for name, value in slots.items()}


async def speed():
    """Each sentence is said once, since Home Assistant keeps the result of one that it has heard."""
    from slotlight import Parser
    from slotlight.home.agent import Agent

    house = large_house()
    lights = [f"{area.names[0]} {thing}" for area in house.areas for thing, kind in FITTINGS.items() if kind == "light"]
    frames = [
        "turn on the {light}",
        "is the {light} on",
        "set the {light} to {n}%",
        "turn off the lights in the {area}",
    ]
    frames += ["set a timer for {n} minutes"]
    texts = [
        frames[n % len(frames)]
        .format(light=lights[n], area=house.areas[n // len(frames)].names[0], n=n % 97 + 2)
        .lower()
        for n in range(len(frames) * len(house.areas))
    ]
    agent, seconds = Agent(Parser.load(chosen.model), house), Counter()
    async with playing(house) as (home, server):
        theirs = conversation.async_get_agent(home.hass, conversation.HOME_ASSISTANT_AGENT)
        await home.say("what time is it", "home_assistant")
        for text in ("lights off", *texts):
            said = conversation.ConversationInput(
                text, core.Context(), None, home.speaker, None, "en", theirs.entity_id
            )
            began = time.process_time()
            assert await theirs.async_recognize_intents(said), text
            middle = time.process_time()
            assert agent.hear(text, house.speakers["speaker"]), text
            if text in texts:
                seconds.update(home_assistant=middle - began, slotlight=time.process_time() - middle)
        began = _cpu_seconds(server)
        for text in texts:
            assert not (await home.say(text, "slotlight")).error_code, text
        seconds["slotlight_with_its_connection"] = _cpu_seconds(server) - began
    print(json.dumps({f"{name}_ms": round(1000 * total / len(texts), 3) for name, total in seconds.items()}))


def _cpu_seconds(process):
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{process.pid}/task").glob("*/schedstat")) / 1e9


logging.basicConfig(level=logging.CRITICAL)
if chosen.speed:
    asyncio.run(speed())
else:
    totals = {"slotlight": Counter(), "home_assistant": Counter()}
    for made in homes():
        for agent, count in asyncio.run(compare(made)).items():
            totals[agent] += count
    print(json.dumps(totals))
    sys.exit(bool(totals["slotlight"]["wrong"] or totals["slotlight"]["faulty replies"]))
