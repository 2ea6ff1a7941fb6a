import base64
import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from bayesviz.stage import interfaces, sharing

HERE = "http://localhost:8501/covid"
HOST = {}


def share_dialog(page, query, address):
    machine = HOST["machine"]
    return sharing.share_dialog(page, query, address, sharing.Host(machine.listening or "", machine.light))


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    """A machine whose interfaces and settings a test can change. Any use of the network fails the test."""
    machine = SimpleNamespace(
        listening=None,
        light=frozenset(),
        hardware={},
        down={"eth1"},
        interfaces={
            "lo": "127.0.0.1",
            "docker0": "172.17.0.1",
            "eth0": "169.254.3.4",
            "eth1": "10.0.0.5",
            "wlan0": "192.168.1.20",
        },
    )

    def addresses():
        sixth = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
        return {
            name: [
                sixth,
                SimpleNamespace(family=socket.AF_INET, address=address),
                SimpleNamespace(family=psutil.AF_LINK, address=machine.hardware.get(name, "3C-22-FB-01-02-03")),
            ]
            for name, address in machine.interfaces.items()
        }

    def states():
        return {name: SimpleNamespace(isup=name not in machine.down) for name in machine.interfaces}

    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(psutil, "net_if_stats", states)
    monkeypatch.setitem(HOST, "machine", machine)
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, lambda *_, **__: pytest.fail("Share used the network"))
    for name in ("BAYESVIZ_ADDRESS", "BAYESVIZ_CONTAINER"):
        monkeypatch.delenv(name, raising=False)
    return machine


def link_and_advice(page=HERE, query="", address=""):
    dialog = share_dialog(page, query, address)
    return dialog["shared"], dialog["advice"]


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "app.localhost"])
def test_a_local_page_is_shared_at_the_wifi_address(host):
    shared = link_and_advice(f"http://{host}:8501/covid", "prior=0.5,0.5&v=1")
    assert shared == ("http://192.168.1.20:8501/covid?prior=0.5,0.5&v=1", sharing.SAME_NETWORK)


def test_real_interfaces_come_before_virtual_ones_and_dead_ones_never():
    assert [found.address for found in interfaces.own_interfaces()] == ["192.168.1.20", "172.17.0.1"]


@pytest.mark.parametrize("real", ["Wi-Fi", "WLAN", "en0", "wlp3s0", "Ethernet", "eno1"])
@pytest.mark.parametrize("address", ["192.168.200.17", "131.111.8.46"], ids=["home", "campus"])
def test_no_virtual_machines_network_is_preferred_to_the_real_one(laptop, real, address):
    laptop.interfaces = {
        "VirtualBox Host-Only Network": "10.0.56.2",
        "Ethernet 2": "10.0.57.2",
        "Ethernet 3": "10.0.58.2",
        "VMware Network Adapter VMnet8": "10.0.59.2",
        "vEthernet (WSL)": "10.0.60.2",
        "bridge100": "10.0.61.2",
        "br-3f2a": "10.0.62.2",
        "renamed": "10.0.63.1",
        real: address,
    }
    laptop.hardware = {"Ethernet 2": "0A-00-27-00-00-0C", "Ethernet 3": "00-50-56-C0-00-08"}
    assert link_and_advice()[0] == f"http://{address}:8501/covid"


def offered(page=HERE, address=""):
    dialog = share_dialog(page, "", address)
    return [(dialog[name], dialog[number]) for number, name in sharing.ADDRESS_INPUTS if dialog[number]]


def test_every_address_is_offered_where_there_is_a_choice(laptop):
    assert offered() == offered(address="172.17.0.1") == [("wlan0", "192.168.1.20"), ("docker0", "172.17.0.1")]
    assert offered("https://school.example/covid") == []
    del laptop.interfaces["docker0"]
    assert offered() == []


@pytest.mark.parametrize(
    ("page", "address", "link"),
    [
        (HERE, "", "http://192.168.1.20:8501/go/covid"),
        ("http://localhost:8501/go/covid", "", "http://192.168.1.20:8501/go/covid"),
        ("http://localhost:8501/", "", "http://192.168.1.20:8501/go/"),
        ("http://localhost:8501/go/", "", "http://192.168.1.20:8501/go/"),
        ("http://localhost:8501/classify", "", "http://192.168.1.20:8501/classify"),
        ("http://go/covid", "", "http://go/go/covid"),
        ("https://school.example/bayes/covid", "", "https://school.example/bayes/go/covid"),
        ("http://localhost:8501/go/covid", "https://school.example/bayes", "https://school.example/bayes/go/covid"),
        (HERE, "https://school.example/bayes/go/covid", "https://school.example/bayes/go/covid"),
        ("https://bayes.streamlit.app/~/+/covid", "", "https://bayes.streamlit.app/covid"),
        ("https://bayes.streamlit.app/~/+/go/covid", "", "https://bayes.streamlit.app/covid"),
    ],
)
def test_the_light_page_is_shared_where_it_is_served(laptop, page, address, link):
    laptop.light = frozenset({"home", "covid"})
    assert link_and_advice(page, "step=2&v=1", address)[0] == f"{link}?step=2&v=1"


def test_a_page_that_others_already_reach_keeps_its_address():
    assert link_and_advice("https://school.example/bayes/covid") == ("https://school.example/bayes/covid", "")


@pytest.mark.parametrize(
    ("listening", "expected"),
    [
        ("127.0.0.1", (HERE, sharing.ONLY_HERE)),
        ("0.0.0.0", ("http://192.168.1.20:8501/covid", sharing.SAME_NETWORK)),
        ("10.1.1.1", ("http://10.1.1.1:8501/covid", sharing.SAME_NETWORK)),
        ("fd00::7", ("http://[fd00::7]:8501/covid", sharing.SAME_NETWORK)),
    ],
)
def test_only_an_address_that_the_server_listens_on_is_offered(laptop, listening, expected):
    laptop.listening = listening
    assert link_and_advice() == expected


def test_a_laptop_on_no_network_says_so(laptop):
    laptop.interfaces = {"lo": "127.0.0.1"}
    assert link_and_advice() == (HERE, sharing.ONLY_HERE)


def test_a_container_does_not_offer_its_inner_address(monkeypatch):
    monkeypatch.setenv("BAYESVIZ_CONTAINER", "1")
    assert link_and_advice() == (HERE, sharing.IN_CONTAINER)
    assert link_and_advice(address="10.0.0.9") == ("http://10.0.0.9:8501/covid", "")


@pytest.mark.parametrize(
    ("page", "address", "link"),
    [
        (HERE, " 10.0.0.9 ", "http://10.0.0.9:8501/covid"),
        (HERE, "10.0.0.9:80", "http://10.0.0.9:80/covid"),
        (HERE, "https://school.example", "https://school.example/covid"),
        (HERE, "https://school.example/bayes/", "https://school.example/bayes/covid"),
        (HERE, "https://school.example/bayes/covid", "https://school.example/bayes/covid"),
        ("http://localhost:8080/bayes/covid", "10.0.0.9", "http://10.0.0.9:8080/bayes/covid"),
        ("http://localhost:8501/", "https://school.example/bayes", "https://school.example/bayes/"),
        (HERE, "localhost", "http://192.168.1.20:8501/covid"),
    ],
)
def test_the_teacher_can_give_the_address(page, address, link):
    assert link_and_advice(page, address=address)[0] == link


def test_the_box_overrules_the_environment(monkeypatch):
    monkeypatch.setenv("BAYESVIZ_ADDRESS", "https://school.example")
    assert link_and_advice()[0] == "https://school.example/covid"
    assert link_and_advice(address="10.0.0.9")[0] == "http://10.0.0.9:8501/covid"


@pytest.mark.parametrize("address", ["my laptop", "ftp://files", "http://", "host:port", "host:99999", "[::1"])
def test_what_is_no_address_is_refused_in_plain_words(address):
    dialog = share_dialog(HERE, "", address)
    assert (dialog["shared"], dialog["code"], dialog["address"]) == ("", "", address)
    assert "is not a web address" in dialog["advice"]


def test_presenter_mode_stays_on_the_projector():
    assert link_and_advice(query="present=1&v=1")[0].endswith("/covid")
    assert link_and_advice(query="step=2&present=1&v=1")[0].endswith("/covid?step=2&v=1")


def test_the_code_holds_the_link(monkeypatch):
    held, make_qr = [], segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda text, **options: held.append(text) or make_qr(text, **options))
    dialog = share_dialog(HERE, "step=2&v=1", "")
    assert held == [dialog["shared"]]
    assert base64.b64decode(dialog["code"].partition(",")[2]).startswith(b"\x89PNG")


def test_a_link_too_long_for_a_code_is_still_given():
    dialog = share_dialog(HERE, f"s={'x' * sharing.LONGEST_FOR_CODE}&v=1", "")
    assert (dialog["code"], dialog["advice"]) == ("", sharing.TOO_LONG)
    assert dialog["shared"].endswith("x&v=1")
