"""The service under its real units: its devices, the watchdog, power cuts and shutting down."""

import random
import re
import subprocess
import sys
import threading
from contextlib import suppress
from http.client import HTTPException
from itertools import count

from .installing import MOUNT_OUTSIDE, SETTINGS, SETTINGS_FILE
from .machine import BARE, eventually

POWER_CUTS = 20
SOUND_SETTINGS = '[sound]\nmicrophone = "Loopback"\nspeaker = "Loopback"\nmodels = "/srv/speech"'
DATABASE = "/var/lib/table-companion/table.sqlite3"


def devices(machine):
    """At boot the hardened service opens a V4L2 camera, a GPIO chip and an ALSA card."""
    _give_it_sound(machine)
    machine.restart()
    machine.api("camera/setup", {"active": True})
    eventually(lambda: machine.api("state")["devices"]["camera"]["state"] == "ok", "the camera gave a picture")
    opened = machine.run(f"readlink /proc/{_service(machine, 'MainPID')}/fd/*")
    assert "/dev/video0" in opened and "/dev/gpiochip0" in opened, opened
    machine.api("camera/setup", {"active": False})
    machine.do("new_game", game="menteur", players=["Ann", "Ben"])
    machine.do("challenge", seat=1)
    in_the_service = "cat /sys/fs/cgroup/system.slice/table-companion.service/cgroup.procs"
    held = f"for process in $({in_the_service}); do readlink /proc/$process/fd/* || true; done"
    eventually(lambda: re.search(r"/dev/snd/pcm\w+c", machine.run(held)), "the microphone was opened")
    machine.do("concede", seat=1)
    reports = machine.api("state")["devices"]
    assert {reports[name]["state"] for name in ("pins", "microphone", "speaker")} == {"ok"}, reports


def watchdog(machine):
    """A server that is stuck is restarted, with its game."""
    machine.log_in()
    version, stuck = machine.wait_for_the_table()["version"], _service(machine, "MainPID")
    machine.run(f"kill -STOP {stuck}")
    eventually(lambda: _service(machine, "MainPID") not in (stuck, "0"), "another server started")
    assert machine.wait_for_the_table()["version"] == version
    assert "Watchdog timeout" in machine.run("journalctl --boot --unit table-companion")
    assert machine.run("systemctl is-active table-companion.socket") == "active"


def power_cuts(machine):
    """Twenty power cuts, each in the middle of a stream of commands, lose none that was acknowledged."""
    moments, acknowledged = random.Random(1), []
    run = f"cut-{random.getrandbits(32)}"  # so that no id is one of an earlier run's
    ids = (f"{run}-{number}" for number in count())
    machine.restart(BARE)
    for cut in range(1, POWER_CUTS + 1):
        machine.do("new_game", game="menteur", players=["Ann", "Ben"], rules={"penalty_limit": 1000})
        plug, before = threading.Timer(moments.uniform(0, 15), machine.pull_the_plug), len(acknowledged)
        with suppress(OSError, HTTPException):
            while True:
                for kind, fields in (
                    ("challenge", {"seat": 1}),
                    ("call", {"call": "a pair"}),
                    ("concede", {"seat": 2}),
                ):
                    version = machine.do(kind, id=(command := next(ids)), **fields)["version"]
                    acknowledged.append(command)
                    if len(acknowledged) == before + 1:
                        plug.start()
        plug.join()
        machine.switch_on(BARE)
        assert machine.wait_for_the_table()["version"] >= version
        print(f"Cut {cut}: all {len(acknowledged)} acknowledged commands are there.", flush=True)
    query = f"import sqlite3; print(*sum(sqlite3.connect('{DATABASE}').execute('SELECT command_id FROM log'), ()))"
    machine.log_in()
    assert set(acknowledged) <= set(machine.run(f'runuser -u companion -- python3 -c "{query}"').split())


def shut_down(machine):
    """Shut down, from a phone, powers the machine off."""
    machine.log_in()
    machine.wait_for_the_table()
    machine.api("power-off", {})
    eventually(lambda: not machine.is_on, "the machine powered off")
    assert "reboot: Power down" in (machine.folder / "console.log").read_text(errors="replace")


def _give_it_sound(machine):
    """The machine cannot download the speech model, so this one does. Only a USB card would be chosen unasked."""
    settings = machine.folder / "speech.toml"
    settings.write_text(f'[sound]\nmodels = "{machine.folder}/outside/speech"')
    subprocess.run([sys.executable, "-m", "companion", "hear", "--download", "--settings", settings], check=True)
    machine.log_in()
    machine.run(f"""
        {MOUNT_OUTSIDE}
        cp -r /outside/speech /srv && chmod -R a+rX /srv/speech
        echo '{SETTINGS}{SOUND_SETTINGS}' >{SETTINGS_FILE}
    """)


def _service(machine, name):
    return machine.run(f"systemctl show --value --property {name} table-companion")
