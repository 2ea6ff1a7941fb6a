"""This machine's own addresses, read from its network interfaces. Nothing is sent."""

import re
import socket
from ipaddress import ip_address
from typing import NamedTuple

_VIRTUAL_NAME = re.compile(
    r"docker|podman|virtual|vmware|vmnet|vmenet|vbox|virbr|veth|hyper-v|vpn|tailscale|zerotier"
    r"|^(br-|bridge|lx[cd]br|cni|vnic|u?tun|tap|wg|zt|ppp)",
    re.IGNORECASE,
)
# Windows may call any adapter "Ethernet 2". These hardware addresses are VirtualBox's, VMware's and Docker's.
_VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56:c0", "02:42")
_WIRELESS_NAME = re.compile(r"^wl|wi-?fi|wireless|^en0$", re.IGNORECASE)


class Interface(NamedTuple):
    name: str
    address: str
    hardware: str = ""

    @property
    def is_virtual(self) -> bool:
        hardware = self.hardware.lower().replace("-", ":")
        return bool(_VIRTUAL_NAME.search(self.name)) or hardware.startswith(_VIRTUAL_HARDWARE)


def is_local(host: str) -> bool:
    """Whether a host's name or address means "this computer"."""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def own_interfaces() -> list[Interface]:
    """Those that are up and on a network. The one that phones are likeliest to reach comes first."""
    import psutil  # a static site's Python lacks it

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        Interface(name, entry.address, next((link.address for link in entries if link.family == psutil.AF_LINK), ""))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (is_local(entry.address) or ip_address(entry.address).is_link_local)
    ]
    return sorted(found, key=_rank)


def _rank(interface: Interface) -> tuple[bool, bool, bool, str]:
    # An address that ends in .1 is usually that of a network which this machine made itself.
    wired = not _WIRELESS_NAME.search(interface.name)
    return interface.is_virtual, wired, interface.address.endswith(".1"), interface.address
