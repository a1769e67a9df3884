"""The local network that `truc --lan` serves."""

import re
import socket
from ipaddress import ip_address
from typing import NamedTuple

from truc_widget.engine.errors import TrucError

VISITORS = 120
MOST_VISITORS = 200
# Adapters of containers, virtual machines and tunnels, which a classroom cannot reach.
VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtual|u?tun|tap|wg|tailscale|zt", re.I
)


class Lan(NamedTuple):
    address: str
    others: list[str]  # This computer's other addresses, in case we picked the wrong one.
    visitors: int


def find(address: str | None, visitors: int | None) -> Lan:
    addresses = [address] if address else own_addresses()
    if not addresses:
        raise TrucError("no_network")
    return Lan(addresses[0], addresses[1:], visitors or VISITORS)


def own_addresses() -> list[str]:
    """The likeliest first. They come from the system's list of adapters, so no packet is sent."""
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    ranked = sorted(
        (ip.is_link_local, bool(VIRTUAL.match(name)), not ip.is_private, place, str(ip))
        for place, (name, ip) in enumerate(found)
        if not ip.is_loopback
    )
    return [rank[-1] for rank in ranked]
