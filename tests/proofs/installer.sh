#!/usr/bin/env bash
# Installs, plays, upgrades and uninstalls in a fresh Debian root. Needs root and debootstrap.
# usage: installer.sh [bookworm|trixie]      systemd does not run there, so the server is started by hand.
set -euo pipefail

if [ "${1:-}" != --inside ]; then
  root=$(mktemp -d)
  trap 'rm -rf --one-file-system "$root"' EXIT
  chmod 755 "$root"
  debootstrap --variant=minbase --include=systemd,curl,ca-certificates "${1:-bookworm}" "$root" >/dev/null
  mkdir "$root/checkout"
  git ls-files -z | tar --null --files-from - --create | tar --extract --directory "$root/checkout"
  cp --dereference /etc/resolv.conf /etc/hosts "$root/etc/"
  cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/outside.crt"
  printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d"
  mapfile -t hub_settings < <(env | grep ^HF_HUB_)
  # Its own namespaces, so that its mounts and processes end with it.
  unshare --pid --fork --mount-proc="$root/proc" chroot "$root" env -i PIP_CERT=/etc/ssl/outside.crt LANG=C.UTF-8 \
    SSL_CERT_FILE=/etc/ssl/outside.crt "${hub_settings[@]}" \
    PATH=/usr/local/bin:/usr/sbin:/usr/bin bash /checkout/tests/proofs/installer.sh --inside
  echo "Passed."
  exit
fi

trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
set -E
cd /checkout

api() {
  curl --silent --fail --retry 30 --retry-delay 1 --retry-connrefused -H "Authorization: Bearer $code" \
    "http://127.0.0.1:8080/api/$1" "${@:2}"
}

with_the_server() {
  (cd / && exec companion serve --host 127.0.0.1 --gpio none --camera none >/dev/null) &
  local server=$!
  "$@"
  kill "$server"
  wait "$server" || true
}

start_a_game() { api commands --data '{"type": "new_game", "game": "liars", "players": ["North", "South"]}' >/dev/null; }
find_the_game() { api state | grep South >/dev/null; }

systemd/install.sh | tee /tmp/first.txt | tail -4
code=$(sed -n 's/^Join code: //p' /tmp/first.txt)
[ "$(head -c 4 table-card.pdf)" = %PDF ]
[ "$(systemctl is-enabled table-companion.service)" = enabled ]
systemd-analyze verify --recursive-errors=no /etc/systemd/system/table-companion*
/opt/table-companion/venv/bin/python -c 'import numpy; assert numpy.__file__.startswith("/usr/lib/"), numpy.__file__'
(cd / && companion doctor --host 127.0.0.1 --gpio mock --camera none)
espeak-ng -w /tmp/call.wav "Three kings."
(cd / && companion hear --json /tmp/call.wav) | grep '"call": "three kings"'
if grep "will not hear calls" /tmp/first.txt; then false; fi
with_the_server start_a_game

echo "# kept" >>/etc/table-companion/settings.toml
systemd/install.sh --hotspot --country GB >/tmp/second.txt
grep -q "^Join code: $code" /tmp/second.txt
grep -q "^# kept" /etc/table-companion/settings.toml
hotspot=/etc/NetworkManager/system-connections/table-companion.nmconnection
[ "$(grep -c -x -E 'mode=ap|pmf=1|channel=6|psk=.{10}' $hotspot)" = 4 ]
[ "$(stat -c %a $hotspot)" = 600 ]
with_the_server find_the_game

systemd/install.sh --uninstall
[ -z "$(find /opt /usr/local/bin /etc/systemd /etc/NetworkManager /etc/polkit-1 -name '*companion*')" ]
[ -s /var/lib/table-companion/table.sqlite3 ]
