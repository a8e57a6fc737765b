"""The address that phones can reach. It is an IP address, because older Android cannot look up .local names."""

import fcntl
import socket
import struct

from .access import as_address

_GET_INTERFACE_ADDRESS = 0x8915  # SIOCGIFADDR


def reachable_address(listening_on: str) -> str:
    address = as_address(listening_on)
    if listening_on and not (address and address.is_unspecified):
        return listening_on
    return next(iter(_own_addresses()), "127.0.0.1")


def site_url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def _own_addresses() -> list[str]:
    """Wi-Fi first, then cable, then the rest."""
    names = sorted((name for _, name in socket.if_nameindex()), key=lambda name: (name[0] != "w", name[0] != "e"))
    found = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for name in names:
            try:
                reply = fcntl.ioctl(handle, _GET_INTERFACE_ADDRESS, struct.pack("40s", name.encode()))
            except OSError:  # it has no address
                continue
            found.append(socket.inet_ntoa(reply[20:24]))
    return [address for address in found if not address.startswith("127.")]
