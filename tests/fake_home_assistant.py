"""A small stand-in for Home Assistant's websocket API, on loopback. tests/peers has the check against a real one."""

import json
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

TOKEN = "a-long-lived-token"


def replies_for(house):
    """Each command's result. Every speaker is a device."""
    entries = {
        each.id: {"aliases": [None, *each.names[1:]], "area_id": each.area and each.area.id, "device_id": None}
        for each in house.entities
    }
    return {
        "subscribe_events": None,
        "homeassistant/expose_entity/list": {
            "exposed_entities": {entity: {"conversation": True} for entity in entries}
        },
        "get_states": [
            {"entity_id": each.id, "attributes": {"friendly_name": each.names[0], "device_class": each.device_class}}
            for each in house.entities
        ],
        "config/floor_registry/list": [{"floor_id": each.id, "name": each.names[0]} for each in house.floors],
        "config/area_registry/list": [
            {"area_id": each.id, "name": each.names[0], "floor_id": each.floor and each.floor.id}
            for each in house.areas
        ],
        "config/device_registry/list": [{"id": name, "area_id": area.id} for name, area in house.speakers.items()],
        "config/entity_registry/get_entries": entries,
        "get_config": {"unit_system": {"temperature": "°C"}},
    }


class FakeHomeAssistant:
    def __init__(self, house, port=0):
        self.replies, self.logins, self._clients = replies_for(house), 0, set()
        self._server = serve(self._talk, "127.0.0.1", port)
        self.port = self._server.socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        for client in list(self._clients):
            client.close()

    def change(self, house):
        self.replies = replies_for(house)
        for client in list(self._clients):
            client.send(json.dumps({"id": 1, "type": "event", "event": {"event_type": "entity_registry_updated"}}))

    def _talk(self, client):
        assert client.request.path == "/api/websocket"
        client.send('{"type": "auth_required"}')
        self.logins += 1
        if json.loads(client.recv()) != {"type": "auth", "access_token": TOKEN}:
            client.send('{"type": "auth_invalid", "message": "Invalid access token or password"}')
            return
        client.send('{"type": "auth_ok"}')
        self._clients.add(client)
        with suppress(ConnectionClosed):
            for message in map(json.loads, client):
                result = self.replies[message["type"]]
                client.send(json.dumps({"id": message["id"], "type": "result", "success": True, "result": result}))
        self._clients.discard(client)
