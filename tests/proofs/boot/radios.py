"""A phone and a pub's router, each a simulated radio in a network namespace inside the machine."""

import json
from shlex import quote

from .machine import eventually


class _Radio:
    def __init__(self, machine, name, device):
        self._machine, self._name = machine, name
        machine.run(f"""
            [ -e /run/netns/{name} ] && exit
            mkdir -p /etc/netns/{name} && touch /etc/netns/{name}/resolv.conf /etc/resolv.conf
            ip netns add {name}
            iw phy "$(cat /sys/class/net/{device}/phy80211/name)" set netns name {name}
        """)
        self.switch_off()

    def run(self, script, check=True):
        return self._machine.run(f"ip netns exec {self._name} sh -ec {quote(script)}", check)

    def switch_off(self):
        self._machine.run(f"""
            for process in $(ip netns pids {self._name}); do kill "$process" || true; done
            while [ "$(ip netns pids {self._name})" ]; do sleep 0.2; done
        """)


class Pub(_Radio):
    # As awkward as a name and a password can be.
    NAME, PASSWORD = '-Chez "Zoë": <b>$(id)\\', " a pint\\0 $x: s'il "

    def __init__(self, machine):
        super().__init__(machine, "pub", "wlan2")

    def switch_on(self):
        lines = ["interface=wlan2", f"ssid2={self.NAME.encode().hex()}", "channel=6", "wpa=2", "rsn_pairwise=CCMP"]
        lines += ["wpa_key_mgmt=WPA-PSK", f"wpa_passphrase={self.PASSWORD}"]
        self.run(f"""
            printf '%s\\n' {" ".join(map(quote, lines))} >/run/pub.conf
            ip address replace 192.168.7.1/24 dev wlan2
            hostapd -B /run/pub.conf >/dev/null
            dnsmasq --port=0 --dhcp-range=192.168.7.10,192.168.7.99 --no-ping --leasefile-ro --pid-file=
        """)


class Phone(_Radio):
    def __init__(self, machine):
        super().__init__(machine, "phone", "wlan1")

    def join(self, name, password):
        self.switch_off()
        settings = f'network={{\nssid={name.encode().hex()}\npsk="{password}"\n}}'
        on_lease = """#!/bin/sh
            [ "$1" = bound ] || exit 0
            ip address add "$ip/$mask" dev wlan1 && ip route add default via "$router"
            echo "nameserver ${dns:-$router}" >/etc/resolv.conf
        """
        self.run(f"""
            printf '%s\\n' {quote(settings)} >/run/phone.conf
            printf '%s\\n' {quote(on_lease)} >/root/on-lease && chmod +x /root/on-lease
            ip address flush dev wlan1
            wpa_supplicant -B -i wlan1 -c /run/phone.conf >/dev/null
        """)
        lease = "busybox udhcpc -n -q -t 5 -T 2 -i wlan1 -s /root/on-lease && echo leased"
        eventually(lambda: "leased" in self.run(lease, check=False), f"the phone joined {name}")

    def fetch(self, url, *options):
        """The status, the address that it ended at, and the body."""
        words = " ".join(map(quote, [*options, url]))
        reply = self.run(
            f"curl -sS -m 60 -b /run/cookies -c /run/cookies -w '\\n%{{http_code}} %{{url_effective}}' {words}"
        )
        body, _, last = reply.rpartition("\n")
        return int(last.split()[0]), last.split()[1], body

    def post(self, url, body):
        status, _, reply = self.fetch(url, "--json", json.dumps(body))
        return status, json.loads(reply)
