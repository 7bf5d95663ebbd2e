"""Announcing the Wyoming port by zeroconf, so that Home Assistant offers to add it."""

import ipaddress
import socket
import threading

import ifaddr
from zeroconf import ServiceInfo, Zeroconf

from slotlight.errors import SlotlightError

SERVICE = "_wyoming._tcp.local."
DELAY_SECONDS = 3  # Home Assistant asks the port to describe itself as soon as it hears of it


def announce(host: str, port: int) -> Zeroconf:
    """Closing what is returned takes the announcement back."""
    addresses = _reachable(host)
    if not addresses:
        raise SlotlightError(
            "--wyoming-discovery has no IPv4 address to announce but loopback.\n  fix: add --wyoming-host 0.0.0.0"
        )
    name = f"slotlight-{socket.gethostname().partition('.')[0][:40]}-{port}"
    zeroconf = Zeroconf(interfaces=addresses)
    info = ServiceInfo(SERVICE, f"{name}.{SERVICE}", port, parsed_addresses=addresses, server=f"{name}.local.")
    timer = threading.Timer(DELAY_SECONDS, zeroconf.register_service, [info])
    timer.daemon = True
    timer.start()
    return zeroconf


def _reachable(host: str) -> list[str]:
    if host == "0.0.0.0":
        own = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    else:
        own = [] if ":" in host else [socket.gethostbyname(host)]
    return [address for address in own if not ipaddress.ip_address(address).is_loopback]
