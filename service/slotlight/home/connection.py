"""Reading the house over Home Assistant's websocket API, and following its changes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from msgspec import Raw, Struct
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from slotlight.home.house import House
from slotlight.home.registries import Registries, house_of

REPLY_SECONDS = 30
SETTLE_SECONDS = 0.3  # changes come in bursts
POLL_SECONDS = 60  # exposing an entity that has no registry entry fires no event
RETRY_SECONDS = (0.25, 0.5, 1, 2, 5)
DENIED_SECONDS = 600  # Home Assistant may ban an address that keeps failing to log in
MAX_MESSAGE_BYTES = 64 << 20
_CHANGES = ("homeassistant_started", "core_config_updated")
_REGISTRIES = ("entity", "device", "area", "floor")
# At the level of debugging the library would log each frame, the token's among them.
_SILENT = logging.Logger("websockets", logging.CRITICAL + 1)


class Denied(Exception):
    """The message says what to mend."""


class _Message(Struct):
    type: str
    id: int = 0
    success: bool = True
    result: Raw = Raw(b"null")
    error: dict[str, Any] = {}


class _Session:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._ids = socket, count(1)
        self._has_changed = False

    async def _receive(self) -> _Message:
        message = msgspec.json.decode(await self._socket.recv(decode=False), type=_Message)
        self._has_changed |= message.type == "event"
        return message

    async def log_in(self, token: str) -> None:
        async with asyncio.timeout(REPLY_SECONDS):
            if (await self._receive()).type != "auth_required":
                raise ValueError("this is no Home Assistant")
            await self._socket.send(msgspec.json.encode({"type": "auth", "access_token": token}), text=True)
            if (await self._receive()).type != "auth_ok":
                raise Denied("Home Assistant refuses the token: make a new long-lived access token")
        for change in (*_CHANGES, *(f"{name}_registry_updated" for name in _REGISTRIES)):
            await self.ask("subscribe_events", event_type=change)

    async def ask(self, command: str, **fields: object) -> Raw:
        number = next(self._ids)
        async with asyncio.timeout(REPLY_SECONDS):
            await self._socket.send(msgspec.json.encode({"id": number, "type": command, **fields}), text=True)
            while (message := await self._receive()).id != number:
                pass
        if message.error.get("code") == "unauthorized":
            raise Denied("the token's user may not list exposed entities: use an administrator's token")
        if not message.success:  # as while Home Assistant starts
            raise ValueError(command)
        return message.result

    async def read(self) -> House:
        self._has_changed = False
        return house_of(await Registries.read(self.ask))

    async def until_changed(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                while not self._has_changed:
                    await self._receive()
        with suppress(TimeoutError):
            async with asyncio.timeout(SETTLE_SECONDS):
                while True:
                    await self._receive()


async def follow(
    url: str, token: str, changed: Callable[[House], Awaitable[None]], failed: Callable[[str], None]
) -> None:
    """Run until cancelled. `failed` is told of each new cause, in words that hold neither the token nor a reply."""
    house, failures, reported = None, 0, None
    while True:
        try:
            # No proxy of the environment's: it would be handed the token of a server on the local network.
            async with connect(url, max_size=MAX_MESSAGE_BYTES, proxy=None, logger=_SILENT, close_timeout=1) as socket:
                session = _Session(socket)
                await session.log_in(token)
                while True:
                    if (latest := await session.read()) != house or reported:
                        await changed(house := latest)
                    failures, reported = 0, None
                    await session.until_changed()
        except Denied as error:
            cause, pause = str(error), float(DENIED_SECONDS)
        except (OSError, WebSocketException, ValueError, msgspec.MsgspecError) as error:
            cause, pause = type(error).__name__, RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
        if cause != reported:
            failed(reported := cause)
        failures += 1
        await asyncio.sleep(pause)
