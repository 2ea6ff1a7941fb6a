"""A link that the room's phones can reach, and its QR code."""

import os
import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

import psutil
import segno

from bayesviz.exact import quoted

LONGEST_FOR_CODE = 2000
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "vethernet")
TOO_LONG = (
    f"This link is over {LONGEST_FOR_CODE:,} characters: too dense for a QR code, and some proxies and mail programs "
    "would cut it. Hand out the file instead; it opens under Your problem."
)
ONLY_HERE = (
    "Only this computer can open this link, since the app is not listening on a network. Phones need another address."
)
IN_CONTAINER = "Only this computer can open this link. For phones, type in its address on your network."
SAME_NETWORK = "Phones must be on the same network as this computer."


@dataclass(frozen=True)
class Host:
    """What the server knows about itself."""

    address: str = ""  # the one that it listens on; empty for all of them
    light: bool = False  # does it serve the light pages?


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def own_addresses() -> list[str]:
    """This machine's addresses on its networks, likeliest first. Read from its interfaces; nothing is sent."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not ip_address(entry.address).is_private, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (is_local(entry.address) or ip_address(entry.address).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def _read(address: str, scheme: str) -> SplitResult:
    with suppress(ValueError):  # from a port that is no number, or a bracket left open
        there = urlsplit(address if "://" in address else f"{scheme}://{address}")
        if there.scheme in ("http", "https") and there.hostname and " " not in address and there.port != 0:
            return there
    raise ValueError(f"{quoted(address)} is not a web address. Write it like 192.168.1.20:8501.")


def _given(address: str, page: str) -> str:
    """The page at an address that the teacher gave: a host, or the app's whole root."""
    here = urlsplit(page)
    there = _read(address, here.scheme)
    port = f":{here.port}" if here.port and not there.port and "://" not in address else ""
    root, name = there.path.rstrip("/"), here.path.rpartition("/")[2]
    return f"{there.scheme}://{there.netloc}{port}" + (f"{root.removesuffix(f'/{name}')}/{name}" if root else here.path)


def _listening_on(listening: str) -> list[str]:
    if listening in ("", "0.0.0.0", "::"):
        return own_addresses()
    return [] if is_local(listening) else [f"[{listening}]" if ":" in listening else listening]


def reachable(page: str, address: str, host: Host) -> tuple[str, str]:
    """Where others can open `page`, and what the teacher should know about it."""
    address = address.strip() or os.environ.get("BAYESVIZ_ADDRESS", "").strip()
    there = _given(address, page) if address else page
    if not is_local(urlsplit(there).hostname or ""):
        return there, ""
    if os.environ.get("BAYESVIZ_CONTAINER"):
        return there, IN_CONTAINER
    hosts = _listening_on(host.address)
    return (_given(hosts[0], there), SAME_NETWORK) if hosts else (there, ONLY_HERE)


def share_dialog(page: str, query: str, address: str, host: Host) -> dict[str, str]:
    """The inputs of the Share dialog."""
    try:
        there, advice = reachable(page, address, host)
    except ValueError as error:
        return {"shared": "", "code": "", "advice": str(error), "address": address}
    # A projector's settings are no use on a phone.
    kept = [part for part in query.split("&") if part not in ("", "present=1")]
    link = f"{there}?{'&'.join(kept)}" if kept not in ([], ["v=1"]) else there
    if len(link.encode()) > LONGEST_FOR_CODE:
        return {"shared": link, "code": "", "advice": TOO_LONG, "address": address}
    code = segno.make_qr(link, error="l").png_data_uri(scale=8, border=4)
    return {"shared": link, "code": code, "advice": advice, "address": address}
