import msgspec
import pytest

from slotlight.errors import SlotlightError
from slotlight.home.registries import Registries, house_of
from slotlight.server.adapters import discovery
from slotlight.server.settings import home_assistant_at


def house(entry, **attributes):
    read = {
        "floors": [{"floor_id": "up", "name": "Upstairs"}],
        "areas": [
            {"area_id": "den", "name": "Den", "aliases": ["Snug"], "floor_id": "up"},
            {"area_id": "loft", "name": "Loft"},
        ],
        "devices": [{"id": "hub", "area_id": "den"}, {"id": "plug", "parent_device_id": "hub"}],
        "states": [{"entity_id": "light.a", "attributes": {"friendly_name": "Lamp", **attributes}}],
        "entries": {"light.a": entry, "assist_satellite.b": {"device_id": "hub", "area_id": "loft"}},
        "config": {"unit_system": {"temperature": "°F"}},
    }
    return house_of(msgspec.convert(read, Registries))


def test_an_area_is_the_entitys_or_its_devices_or_that_ones_parents():
    entries = [{"device_id": "hub", "area_id": "loft"}, {"device_id": "hub"}, {"device_id": "plug"}]
    assert [house(entry).entities[0].area.names for entry in entries] == [("Loft",), ("Den", "Snug"), ("Den", "Snug")]
    assert house(None).entities[0].area is None
    assert [house(None).speakers[each].id for each in ("hub", "assist_satellite.b")] == ["den", "loft"]


@pytest.mark.parametrize(
    ("entry", "names", "is_sent_by_name"),
    [
        (None, ("Lamp",), True),
        ({"aliases": [None, " Big light "]}, ("Lamp", "Big light"), True),
        ({"aliases": ["Big light"], "device_id": "hub"}, ("Big light",), True),
        ({"aliases": [None], "device_id": "hub"}, ("Lamp",), False),
        ({"aliases": []}, ("Lamp",), False),
    ],
)
def test_names(entry, names, is_sent_by_name):
    (entity,) = house(entry).entities
    assert (entity.names, entity.answers_to_name) == (names, is_sent_by_name)


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("http://home.test:8123", "ws://home.test:8123/api/websocket"),
        ("https://home.test/", "wss://home.test/api/websocket"),
        ("http://supervisor/core", "ws://supervisor/core/api/websocket"),
        ("ws://[::1]:8123/api/websocket", "ws://[::1]:8123/api/websocket"),
    ],
)
def test_the_address_of_the_websocket(monkeypatch, address, url):
    monkeypatch.setenv("SLOTLIGHT_HOME_ASSISTANT_TOKEN", "token\n")
    assert (home_assistant_at(address).url, home_assistant_at(address).token) == (url, "token")


@pytest.mark.parametrize("address", ["home.test:8123", "http://me:secret@home.test", "ftp://home.test", "http://"])
def test_a_bad_address_is_not_repeated(address):
    with pytest.raises(SlotlightError, match="is no address") as error:
        home_assistant_at(address)
    assert "secret" not in str(error.value)


def test_the_token_is_asked_for(monkeypatch):
    monkeypatch.setenv("SLOTLIGHT_HOME_ASSISTANT_TOKEN", " ")
    with pytest.raises(SlotlightError, match="needs a token"):
        home_assistant_at("http://home.test")


def test_discovery_announces_the_port_and_never_loopback(monkeypatch):
    announced = []

    class Silent:
        def __init__(self, interfaces):
            self.register_service = announced.append

    class AtOnce:
        def __init__(self, delay, call, arguments):
            self.start = lambda: call(*arguments)

    monkeypatch.setattr(discovery, "Zeroconf", Silent)
    monkeypatch.setattr(discovery.threading, "Timer", AtOnce)
    discovery.announce("192.0.2.7", 10500)
    assert [(each.type, each.parsed_addresses(), each.port) for each in announced] == [
        ("_wyoming._tcp.local.", ["192.0.2.7"], 10500)
    ]
    with pytest.raises(SlotlightError, match="wyoming-host"):
        discovery.announce("127.0.0.1", 10500)
