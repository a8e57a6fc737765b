"""Building the machine, installing the first release in it, and upgrading that to this one."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.pictures import jpeg_of

OLD_RELEASE = "16b0c92"
MOUNT_OUTSIDE = "mountpoint -q /outside || mount -t 9p -o trans=virtio,ro,msize=512000 outside /outside"
SETTINGS_FILE = "/etc/table-companion/settings.toml"
# The board's GPIO chip has lines 0 to 7, and is no Pi's, so it is chosen by number.
SETTINGS = """\
[camera]
source = "usb:0"
[pins]
chip = 0
seat_buttons = [2, 3]
table_button = 4
seat_leds = [5, 6]
green = 7
amber = false
red = false
buzzer = false
"""
AREA = {"left": 0.1, "top": 0.1, "right": 0.9, "bottom": 0.8}


def image(machine):
    """A fresh Debian machine is built."""
    machine.switch_off()
    subprocess.run([Path(__file__).with_name("image.sh"), machine.folder], check=True)


def old_release(machine):
    """The first release is installed, and given games, settings and a taught card."""
    printed = _install(machine, OLD_RELEASE, "--hotspot")
    machine.remember("code", re.search(r"Join code: (\w+)", printed)[1])
    machine.run(f"cat >{SETTINGS_FILE} <<'END'\n{SETTINGS}END")
    for game in ("liars", "menteur"):
        machine.do("new_game", game=game, players=["Ann", "Zoë"])
        machine.do("challenge", seat=1)
        machine.do("call", call="pair of kings")
        machine.do("concede", seat=2)
    machine.api("camera/setup", {"active": True})
    machine.api("taught/JK", jpeg_of("jester"))
    machine.api("camera/area", {"area": AREA})
    machine.api("camera/setup", {"active": False})
    machine.remember("stored", _stored(machine))


def upgrade(machine):
    """The last commit is installed over it, and everything stored is kept."""
    printed = _install(machine, "HEAD", "--country GB")
    assert "join the network 'Table companion'" in printed, printed
    assert _stored(machine) == machine.recall("stored")
    assert machine.run(f"cat {SETTINGS_FILE}").startswith(SETTINGS.strip())


def _stored(machine):
    view = machine.wait_for_the_table()
    games = [game for night in machine.api("export.json")["nights"] for game in night["games"]]
    rounds = [[game["game"], one["loser"], one["call"]] for game in games for one in game["rounds"]]
    assert len(rounds) == 2 and view["taught"] == {"JK": 1} and view["area"] == AREA
    return {"rounds": rounds, "round": view["round"], "penalties": [one["penalties"] for one in view["players"]]}


def _install(machine, revision, options):
    """Run that commit's own installer, with the wheels that it needs fetched beforehand."""
    commit = subprocess.check_output(["git", "rev-parse", "--short", revision], text=True).strip()
    print(f"Installing {commit}.")
    outside = machine.folder / "outside"
    shutil.rmtree(outside / commit, ignore_errors=True)
    (outside / commit).mkdir(parents=True)
    subprocess.run(
        ["tar", "-xC", outside / commit], input=subprocess.check_output(["git", "archive", commit]), check=True
    )
    project = tomllib.loads((outside / commit / "pyproject.toml").read_text())
    platforms = ["manylinux2014_aarch64", *(f"manylinux_2_{glibc}_aarch64" for glibc in range(17, 37))]
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", outside / "wheels", "--only-binary=:all:"]
    download += ["--python-version=3.11", *(f"--platform={platform}" for platform in platforms), "numpy==1.24.2"]
    subprocess.run([*download, *project["project"]["dependencies"], *project["build-system"]["requires"]], check=True)
    machine.log_in()
    return machine.run(f"""
        {MOUNT_OUTSIDE}
        /outside/{commit}/systemd/install.sh {options} </dev/null
    """)
