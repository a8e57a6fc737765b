import pytest

from companion.errors import BadInputError, NotNowError
from companion.network import facts
from companion.network.wifi import Wifi
from tests.network.fakes import HOTSPOT, Pi

ON_HOTSPOT, AT_THE_CROWN, AT_HOME = ("hotspot", HOTSPOT.name), ("network", "Crown"), ("network", "Home")


@pytest.fixture
def pi():
    pi = Pi()
    pi.radio.around = {"Crown": "a pint of mild", "Station": None}
    assert pi.wait() == ON_HOTSPOT
    return pi


def test_it_looks_around_once_at_the_start_and_then_leaves_the_hotspot_alone(pi):
    assert [network.name for network in pi.wifi.status.in_range] == ["Crown", "Station"]
    assert pi.wait(1000) == ON_HOTSPOT and pi.radio.scans == 1


def test_it_returns_to_a_known_network_only_once_the_hotspot_is_empty_and_falls_back_when_that_goes(pi):
    pi.radio.store("Home", "our password")
    pi.radio.around["Home"], pi.radio.phones_joined = "our password", 2
    assert pi.wait(1000) == ON_HOTSPOT
    pi.radio.phones_joined = 0
    assert pi.wait(160) == ON_HOTSPOT
    assert pi.wait(40) == AT_HOME
    del pi.radio.around["Home"]
    assert pi.wait() == ON_HOTSPOT


def test_a_known_network_whose_password_has_changed_leads_to_the_hotspot_and_can_be_given_the_new_one(pi):
    pi.radio.store("Crown", "last year's")
    assert pi.wait(400) == ON_HOTSPOT
    pi.wifi.join("Crown", None)
    assert pi.wait() == ON_HOTSPOT and pi.wifi.status.notice == facts.WifiNotJoined("Crown")
    pi.wifi.join("Crown", "a pint of mild")
    assert pi.wait() == AT_THE_CROWN and pi.wifi.status.notice is None
    pi.wifi.note_phone("192.168.7.50")
    assert pi.wait(1000) == AT_THE_CROWN and pi.wifi.status.known == {"Crown"}
    assert [pi.radio.passwords[uuid] for uuid in pi.radio.stored if uuid != "hotspot"] == ["a pint of mild"]
    pi.wifi.forget("Crown")
    assert pi.wait() == ON_HOTSPOT and list(pi.radio.stored) == ["hotspot"]


@pytest.mark.parametrize(("name", "password"), [("Crown", "a pint of bitter"), ("Nowhere", None)])
def test_a_network_that_cannot_be_joined_leads_back_to_the_hotspot(pi, name, password):
    pi.wifi.join(name, password)
    assert pi.wait(2)[0] == "switching" and pi.radio.active == "hotspot", "the reply must get out first"
    assert pi.wait() == ON_HOTSPOT and pi.wifi.status.notice == facts.WifiNotJoined(name)
    assert list(pi.radio.stored) == ["hotspot"]


def test_a_network_that_keeps_its_guests_apart_is_given_up(pi):
    pi.wifi.join("Station", None)
    assert pi.wait(280) == ("network", "Station")
    for elsewhere in ("127.0.0.1", "10.42.0.9", "::1", ""):
        pi.wifi.note_phone(elsewhere)
    assert pi.wait(40) == ON_HOTSPOT and pi.wifi.status.notice == facts.WifiNotReached("Station", "192.168.7.23")
    assert list(pi.radio.stored) == ["hotspot"]


def test_a_restart_during_a_trial_does_not_strand_the_pi(pi):
    pi.wifi.join("Station", None)
    pi.wait()
    pi.wifi = Wifi(pi.radio, lambda: pi.now)
    assert pi.wait() == ON_HOTSPOT and list(pi.radio.stored) == ["hotspot"]


def test_a_scan_brings_the_hotspot_back_even_if_it_fails(pi, monkeypatch):
    pi.radio.around["New"] = None
    pi.wifi.scan()
    assert pi.wait() == ON_HOTSPOT and len(pi.wifi.status.in_range) == 3
    monkeypatch.setattr(pi.radio, "scan", lambda _: pi.radio.connect(pi.radio.add_trial("Nowhere").uuid))
    pi.wifi.scan()
    pi.wait(3)
    assert pi.radio.active == "hotspot" and pi.wait() == ON_HOTSPOT


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [
        ("", None, "bad_network"),
        ("é" * 17, None, "bad_network"),
        ("two\nlines", None, "bad_network"),
        ("Crown", None, "bad_password"),
        ("Crown", "short", "bad_password"),
        ("Crown", "z" * 64, "bad_password"),
        ("Crown", "two\nlines of it", "bad_password"),
    ],
)
def test_bad_input_moves_nothing(pi, name, password, code):
    with pytest.raises(BadInputError) as refusal:
        pi.wifi.join(name, password)
    assert refusal.value.code == code and pi.wifi.status.mode == "hotspot"


def test_one_request_at_a_time_and_none_while_the_radio_is_blocked(pi):
    pi.wifi.scan()
    with pytest.raises(NotNowError, match="WifiBusy"):
        pi.wifi.join("Station", None)
    pi.radio.is_blocked = True
    assert pi.wait() == ("off", None)
    with pytest.raises(NotNowError, match="WifiWithoutCountry"):
        pi.wifi.scan()
