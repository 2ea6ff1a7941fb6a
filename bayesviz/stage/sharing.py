"""A link that the room's phones can reach, and its QR code."""

import os
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import SplitResult, urlsplit

from bayesviz.exact import quoted
from bayesviz.stage.interfaces import Interface, is_local, own_interfaces
from bayesviz.stage.slow_work import AT_ONCE, Runner

LONGEST_FOR_CODE = 2000
CLOUD_FRAME = "/~/+/"  # Streamlit Community Cloud shows the page at /NAME in a frame at /~/+/NAME
ADDRESS_INPUTS = [(f"address {n}", f"interface {n}") for n in range(6)]
NO_ADDRESSES = {name: "" for names in ADDRESS_INPUTS for name in names}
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
    light: frozenset[str] = frozenset()  # the paths of the light pages that it serves
    runner: Runner = AT_ONCE  # does the slow work
    implied: str = ""  # a parameter, such as "s=…", that the page's address stands for, and links can leave out


def _read(address: str, scheme: str) -> SplitResult:
    with suppress(ValueError):  # from a port that is no number, or a bracket left open
        there = urlsplit(address if "://" in address else f"{scheme}://{address}")
        if there.scheme in ("http", "https") and there.hostname and " " not in address and there.port != 0:
            return there
    raise ValueError(f"{quoted(address)} is not a web address. Write it like 192.168.1.20:8501.")


def _given(address: str, page: str) -> str:
    """The page at an address that the teacher gave: a host, the app's root, or the page's whole address."""
    here = urlsplit(page)
    there = _read(address, here.scheme)
    port = f":{here.port}" if here.port and not there.port and "://" not in address else ""
    root, name = there.path.rstrip("/"), here.path.rpartition("/")[2]
    path = f"{root.removesuffix(f'/{name}').removesuffix('/go')}/{name}" if root else here.path
    return f"{there.scheme}://{there.netloc}{port}{path}"


def _listening_on(host: Host) -> list[Interface]:
    if os.environ.get("BAYESVIZ_CONTAINER"):
        return []
    if host.address in ("", "0.0.0.0", "::"):
        return own_interfaces()
    return (
        [] if is_local(host.address) else [Interface("", f"[{host.address}]" if ":" in host.address else host.address)]
    )


def reachable(page: str, address: str, host: Host) -> tuple[str, str]:
    """Where others can open `page`, and what the teacher should know. It is the light page, if there is one."""
    here = urlsplit(page.replace(CLOUD_FRAME, "/", 1))
    root, _, name = here.path.rpartition("/")
    there, advice = _on_the_network(here._replace(path=f"{root.removesuffix('/go')}/{name}").geturl(), address, host)
    # Only Community Cloud's outer address wakes a sleeping app, and it is not known to pass on the light pages.
    if (name or "home") in host.light and CLOUD_FRAME not in page:
        there = f"{there.rpartition('/')[0]}/go/{name}"
    return there, advice


def _on_the_network(page: str, address: str, host: Host) -> tuple[str, str]:
    address = address.strip() or os.environ.get("BAYESVIZ_ADDRESS", "").strip()
    there = _given(address, page) if address else page
    if not is_local(urlsplit(there).hostname or ""):
        return there, ""
    if interfaces := _listening_on(host):
        return _given(interfaces[0].address, there), SAME_NETWORK
    return there, IN_CONTAINER if os.environ.get("BAYESVIZ_CONTAINER") else ONLY_HERE


def _choice_of_addresses(page: str, host: Host) -> dict[str, str]:
    """The buttons that offer each of this machine's addresses. There are none unless there is a choice."""
    interfaces = _listening_on(host) if is_local(urlsplit(page).hostname or "") else []
    inputs = dict(NO_ADDRESSES)
    for (address, name), interface in zip(ADDRESS_INPUTS, interfaces if len(interfaces) > 1 else [], strict=False):
        inputs |= {address: interface.address, name: interface.name}
    return inputs


def qr_code(link: str) -> str:
    """A PNG picture, as a data address."""
    import segno  # slow to load

    return segno.make_qr(link, error="l").png_data_uri(scale=8, border=4)


def share_dialog(page: str, query: str, address: str, host: Host) -> dict[str, str]:
    """The inputs of the Share dialog."""
    inputs = {"shared": "", "code": "", "address": address, **_choice_of_addresses(page, host)}
    try:
        there, advice = reachable(page, address, host)
    except ValueError as error:
        return inputs | {"advice": str(error)}
    # Presenter mode is for the projector, not for phones.
    kept = [part for part in query.split("&") if part not in ("", "present=1", host.implied)]
    link = f"{there}?{'&'.join(kept)}" if set(kept) - {"u=1", "v=1"} else there
    if len(link.encode()) > LONGEST_FOR_CODE:
        return inputs | {"shared": link, "advice": TOO_LONG}
    return inputs | {"shared": link, "code": qr_code(link), "advice": advice}
