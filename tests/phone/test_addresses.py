from types import SimpleNamespace

from netpuzzle.phone.sharing import local_addresses, ranked


def test_addresses_that_a_phone_can_reach_come_first():
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only": "192.168.56.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.20",
    }
    assert ranked(adapters.items()) == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_a_vpn_on_windows_comes_after_wi_fi():
    names = "NordLynx Tunnel", "Wintun Userspace Tunnel", "TAP-Windows Adapter V9", "ZeroTier One"
    for name in names:
        assert ranked([(name, "192.168.0.2"), ("Intel(R) Wi-Fi 6", "10.0.0.5")])[0] == "10.0.0.5"


def test_an_adapter_that_is_down_is_not_listed(monkeypatch):
    def adapter(name, address):
        return SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=address)])

    def bind(_, place):
        if place[0] == "192.168.0.2":
            raise OSError

    adapters = [adapter("unplugged", "192.168.0.2"), adapter("connected", "10.0.0.5")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("socket.socket.bind", bind)
    assert local_addresses() == ["10.0.0.5"]
