"""The emulated Pi: switching it on, pulling its plug, and running commands in it."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

import psutil

PATIENCE_SECONDS = 1200
"""The machine's own clock counts instructions, so it slows with a busy host. Ours does not."""
WHOLE = "modules_load=virtio_net,virtio_rng,vivid,snd-aloop,mac80211_hwsim"
"""Kernel options for a machine with a simulated camera, sound card and radios."""
_UNNEEDED = ["NetworkManager.service", "wpa_supplicant.service", "systemd-logind.service", "dbus.socket"]
_UNNEEDED += ["systemd-udevd.service", "systemd-udev-trigger.service", "systemd-journal-flush.service"]
BARE = " ".join(["modules_load=virtio_net,virtio_rng", *(f"systemd.mask={name}" for name in _UNNEEDED)])
"""And for one with only its disk and its cable, which boots in half the time."""


def eventually(probe, what):
    """The first truthy result of `probe`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError, HTTPException):
            if result := probe():
                return result
        time.sleep(3)
    raise TimeoutError(f"It never happened: {what}")


class Machine:
    """Everything is kept in `folder`, so a later run takes over a machine that was left on."""

    def __init__(self, folder):
        self.folder = folder

    def remember(self, name, value):
        (self.folder / f"{name}.json").write_text(json.dumps(value))

    def recall(self, name):
        return json.loads((self.folder / f"{name}.json").read_text())

    @property
    def is_on(self):
        with suppress(FileNotFoundError, psutil.NoSuchProcess):
            process = psutil.Process(int((self.folder / "pid").read_text()))
            return process.status() != psutil.STATUS_ZOMBIE and str(self.folder / "pid") in process.cmdline()
        return False

    def switch_on(self, parts=WHOLE):
        with socket.create_server(("127.0.0.1", 0)) as ssh, socket.create_server(("127.0.0.1", 0)) as web:
            ports = {"22": ssh.getsockname()[1], "8080": web.getsockname()[1]}
        self.remember("ports", ports)
        forwards = ",".join(f"hostfwd=tcp:127.0.0.1:{ours}-:{its}" for its, ours in ports.items())
        options = {
            "-machine": "virt",
            "-cpu": "cortex-a72",
            "-m": "2G",
            # One instruction a nanosecond, so that time-outs inside mean about what they would on one core of a Pi.
            "-icount": "shift=0",
            "-dtb": "board.dtb",
            "-kernel": "kernel",
            "-initrd": "initrd",
            "-append": f"root=/dev/vda rootfstype=ext4 rw quiet net.ifnames=0 {parts}",
            "-drive": "file=disk.qcow2,if=none,id=disk",
            "-netdev": f"user,id=cable,restrict=on,{forwards}",  # restrict: nothing inside can reach out
            "-fsdev": f"local,id=outside,path={self.folder}/outside,security_model=none,readonly=on",
            "-serial": "file:console.log",
            "-display": "none",
            "-pidfile": str(self.folder / "pid"),
        }
        plugged_in = ["blk-device,drive=disk", "net-device,netdev=cable", "9p-device,fsdev=outside,mount_tag=outside"]
        command = ["qemu-system-aarch64", "-daemonize", *(word for option in options.items() for word in option)]
        command += [word for device in (*plugged_in, "rng-device") for word in ("-device", f"virtio-{device}")]
        subprocess.run(command, cwd=self.folder, check=True)

    def pull_the_plug(self):
        os.kill(int((self.folder / "pid").read_text()), signal.SIGKILL)
        eventually(lambda: not self.is_on, "QEMU ended")

    def switch_off(self):
        if self.is_on:
            self.run("sync", check=False)
            self.pull_the_plug()

    def restart(self, parts=WHOLE):
        self.switch_off()
        self.switch_on(parts)
        self.wait_for_the_table()

    def log_in(self):
        if not self.is_on:
            self.switch_on()
        eventually(lambda: self.run("echo in", check=False), "logging in")

    def run(self, script, check=True):
        """What a shell script prints, run as root in the machine."""
        options = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR", "ConnectTimeout=60"]
        options += ["ControlMaster=auto", "ControlPath=ssh-%p", "ControlPersist=600", "BatchMode=yes"]
        command = ["ssh", "-F", "none", "-i", "key", "-p", str(self.recall("ports")["22"])]
        command += [*(f"-o{option}" for option in options), "root@127.0.0.1", "LANG=C.UTF-8 sh -e"]
        done = subprocess.run(command, input=script, capture_output=True, text=True, cwd=self.folder, check=False)
        assert not (check and done.returncode), f"{script}\n{done.stdout}{done.stderr}"
        return done.stdout.strip()

    def api(self, path, body=None):
        """Ask the table over the cable. A body is JSON data or bytes."""
        content = body if isinstance(body, bytes | None) else json.dumps(body)
        headers = {"Authorization": f"Bearer {self.recall('code')}"}
        with closing(HTTPConnection("127.0.0.1", self.recall("ports")["8080"], timeout=300)) as connection:
            connection.request("GET" if body is None else "POST", f"/api/{path}", content, headers)
            reply = connection.getresponse()
            answer = json.load(reply)
        assert reply.status < 300, answer
        return answer

    def do(self, kind, **fields):
        return self.api("commands", {"type": kind, **fields})

    def wait_for_the_table(self):
        return eventually(lambda: self.api("state"), "the table answered")
