"""Finding this computer's addresses on the local network, and listening on them. Nothing is contacted."""

import errno
import re
import socket
from contextlib import ExitStack
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from gm_console.model.refusal import Refusal

# These are the private ranges, with those that a home router is likeliest to use first.
_LOCAL_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# These are the usual names of the interfaces of containers, virtual machines and VPNs, which no player's phone is on.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vboxnet|vmnet|u?tun|tap|wg|ppp|zt)|vpn|virtualbox|vmware|hyper-v",
    re.IGNORECASE,
)
_EVERY_INTERFACE = ("0.0.0.0", "::")


class Listening(NamedTuple):
    """The open sockets, and the start of each address that reaches them, such as `http://192.168.1.20:8620`."""

    sockets: list[socket.socket]
    origins: list[str]


def local_hosts() -> list[str]:
    """Returns this computer's IPv4 addresses on local networks, the likeliest first."""
    adapters = (adapter for adapter in ifaddr.get_adapters() if not _VIRTUAL.search(adapter.nice_name))
    found = dict.fromkeys(IPv4Address(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4)
    return [str(address) for network in _LOCAL_NETWORKS for address in found if address in network]


def listen(host: str | None, port: int) -> Listening:
    """Listens on `host`, or else on every local network that this computer is on. Port 0 means any free port."""
    hosts = [host] if host else local_hosts()
    if not hosts:
        raise Refusal(
            "This computer is on no local network. Join the players' Wi-Fi, or a phone's hotspot. "
            "To use some other address, name it with --host or GM_CONSOLE_HOST."
        )
    sockets = []
    with ExitStack() as opened:
        for each in hosts:
            sockets.append(opened.enter_context(_socket(each, port)))
            port = sockets[0].getsockname()[1]
        opened.pop_all()
    if host in _EVERY_INTERFACE:
        hosts = (local_hosts() or ["127.0.0.1"]) if host == "0.0.0.0" else ["::1"]
    return Listening(sockets, [f"http://[{each}]:{port}" if ":" in each else f"http://{each}:{port}" for each in hosts])


def _socket(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        # A host name that cannot be encoded raises TypeError, which has no number.
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise Refusal(
                "Port {port} is in use, perhaps by another gm-console. "
                "Close that, or name another port with --port or GM_CONSOLE_PORT.",
                port=str(port),
            ) from None
        if number == errno.EACCES:
            raise Refusal("This user may not open port {port}. Choose one from 1024 up.", port=str(port)) from None
        raise Refusal("“{host}” is not an address of this computer.", host=host) from None
