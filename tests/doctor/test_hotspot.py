import pytest

from companion.doctor import hotspot
from companion.doctor.checks import run_check
from companion.language import get_language
from companion.network.radio import Radio
from tests.network.tools import install_tools


@pytest.mark.parametrize(
    ("answers", "missing", "ok", "says"),
    [
        ({}, [], True, "is on, with one phone"),
        ({"connection.uuid": "another"}, [], True, "will start when"),
        ({}, [hotspot.PROFILE_FILE], True, "None is installed"),
        ({"reg": "global\ncountry 00: DFS-UNSET\n\nphy#0\ncountry 99: DFS-UNSET"}, [], False, "--country GB"),
        ({"TYPE,DEVICE,STATE,CON-UUID": "wifi:wlan0:unavailable:"}, [], False, "--country GB"),
        ({"TYPE,DEVICE,STATE,CON-UUID": "ethernet:eth0:connected:1"}, [], False, "no Wi-Fi radio"),
        ({"802-11-wireless-security.pmf": "0"}, [], False, "management frames"),
        ({}, hotspot.PORTAL_FILES[:1], False, "Android will use mobile data"),
        ({"PERMISSION,VALUE": "org.freedesktop.NetworkManager.wifi.scan:auth"}, [], False, "never leave its hotspot"),
    ],
)
def test_one_fault_at_a_time(tmp_path, monkeypatch, answers, missing, ok, says):
    install_tools(tmp_path / "bin", monkeypatch, answers)
    for file in {hotspot.PROFILE_FILE, *hotspot.PORTAL_FILES} - {*missing}:
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).touch()
    check = run_check("hotspot", lambda: hotspot.check_hotspot(Radio(), tmp_path))
    assert check.ok == ok and says in get_language().say(check.found)
