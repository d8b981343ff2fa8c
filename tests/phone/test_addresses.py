from netpuzzle.phone.addresses import ranked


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
