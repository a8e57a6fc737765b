"""Choosing the Wi-Fi from a phone, and the sign-in page that brings a phone to the table."""

import pytest
from werkzeug.test import Client

from companion.web.factory import create_app
from companion.web.portal import portal_app
from companion.web.ports import Parts
from tests.network.fakes import HOTSPOT, Pi

NAME, PASSWORD, ON_HOTSPOT = "<b>{ $name } & Zoë", "a pint of mild", {"REMOTE_ADDR": "10.42.0.9"}


@pytest.fixture
def pi():
    pi = Pi()
    pi.radio.around[NAME] = PASSWORD
    pi.radio.store("Home", "our password")
    pi.wait()
    return pi


def joined_phone(play, wifi):
    client = create_app(Parts(play.table, "PUB123", wifi=wifi)).test_client()
    client.get("/join?code=PUB123")
    return client


def test_a_phone_moves_the_pi_and_no_password_comes_back(play, pi, caplog):
    phone = joined_phone(play, pi.wifi)
    assert phone.get("/api/wifi").json["networks"] == [
        {"name": NAME, "signal": 70, "locked": True, "known": False},
        {"name": "Home", "signal": None, "locked": True, "known": True},
    ]
    assert phone.get("/api/invitation").json["wifi"]["name"] == HOTSPOT.name
    replies = [phone.post("/api/wifi/join", json={"name": NAME, "password": [PASSWORD]})]
    for password in (f"not {PASSWORD}", PASSWORD):
        replies += [phone.post("/api/wifi/join", json={"name": NAME, "password": password}) for _ in range(2)]
        pi.wait()
        replies.append(phone.get("/api/wifi?language=fr", environ_base={"REMOTE_ADDR": "192.168.7.50"}))
    assert [reply.status_code for reply in replies] == [400, 202, 409, 200, 202, 409, 200]
    assert NAME in replies[1].json["message"] and replies[1].json["url"].endswith("/join?code=PUB123")
    assert "mot de passe" in replies[3].json["notice"]
    assert not any("pint" in text for text in (caplog.text, *(reply.text for reply in replies)))
    assert pi.wait(1000) == ("network", NAME) and phone.get("/api/invitation").json["wifi"] is None


def test_without_a_hotspot_the_wifi_is_left_alone(play):
    phone = joined_phone(play, None)
    assert phone.get("/api/wifi").json["mode"] == "unavailable"
    assert phone.post("/api/wifi/scan", json={}).json["code"] == "no_wifi"


def test_a_phone_is_sent_to_the_table_until_it_has_given_the_code(play, pi):
    portal, table = Client(portal_app(pi.wifi.joined_phones, 8080)), joined_phone(play, pi.wifi)

    def answers():
        replies = (portal.get(path, environ_base=ON_HOTSPOT) for path in ("/generate_204", "/hotspot-detect.html", "/"))
        return [reply.location or (reply.status_code, "Success" in reply.text) for reply in replies]

    table.get("/api/state", headers={"Authorization": "Bearer WRONG"}, environ_base=ON_HOTSPOT)
    assert answers() == ["http://10.42.0.1:8080/"] * 3
    table.get("/api/state", environ_base=ON_HOTSPOT)
    assert answers() == [(204, False), (200, True), "http://10.42.0.1:8080/"]
