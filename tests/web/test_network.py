"""Which addresses the server chooses, and what it says when it cannot listen. Only loopback is ever bound."""

import socket

import ifaddr

from gm_console.ui.web import network
from tests.storage.support import refusal


def with_interfaces(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_only_real_private_networks_count_and_a_home_routers_comes_first(monkeypatch):
    with_interfaces(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="10.1.2.3",
        eth1="203.0.113.7",
        eth2="169.254.3.3",
        eth3=("fe80::1", 0, 2),
        tun0="10.8.0.2",
        vboxnet0="192.168.56.1",
        wlan0="192.168.1.20",
    )
    assert network.local_hosts() == ["192.168.1.20", "10.1.2.3"]


def test_with_no_local_network_it_says_so(monkeypatch):
    with_interfaces(monkeypatch, lo="127.0.0.1", eth0="203.0.113.7")
    assert refusal(network.listen, None, 0).startswith("This computer is on no local network.")


def test_every_local_network_gets_the_same_port(monkeypatch):
    monkeypatch.setattr(network, "local_hosts", lambda: ["127.0.0.1", "127.0.0.2"])
    sockets, origins = network.listen(None, 0)
    with sockets[0], sockets[1]:
        port = sockets[0].getsockname()[1]
        assert [each.getsockname() for each in sockets] == [("127.0.0.1", port), ("127.0.0.2", port)]
        assert origins == [f"http://127.0.0.1:{port}", f"http://127.0.0.2:{port}"]


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal(network.listen, "127.0.0.1", port).startswith(f"Port {port} is in use")


def test_a_host_that_is_not_this_computer_is_named(monkeypatch):
    def refuse(*_address, **_options):
        raise socket.gaierror

    monkeypatch.setattr(socket, "create_server", refuse)
    assert refusal(network.listen, "laptop", 0) == "“laptop” is not an address of this computer."
