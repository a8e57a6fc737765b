#!/usr/bin/env bash
# Reads pictures and hears a call with the real aarch64 wheels and Debian's own Python and numpy, on an emulated Pi 4 processor.
# usage: emulated-pi.sh WHEEL [PHOTO...]      The cards and the call must match those that this machine reads.
set -euo pipefail
wheel=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ORT_DISABLE_TELEMETRY=1

# Unpacks packages and all that they need into a folder, leaving this machine's own apt alone.
unpack() {
  local suite=$1 architecture=$2 root=$3 state=$work/apt-$1-$2 archive
  shift 3
  mkdir -p "$state/lists/partial" "$state/archives/partial" "$state/none" "$root"
  touch "$state/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian $suite main" \
    >"$state/sources.list"
  local apt=(apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none")
  "${apt[@]}" update
  "${apt[@]}" install --yes --download-only --no-install-recommends "$@"
  for archive in "$state"/archives/*.deb; do dpkg-deb -x "$archive" "$root"; done
}

# Processors round 8-bit sums differently, which can change a mere guess.
cards_read() {
  python -c 'import json, sys; [print(*sorted(c["card"] if c["confidence"] > 0.5 else "?" for c in json.loads(l)["cards"])) for l in sys.stdin]'
}

python -c 'import sys; from tests.pictures import jpeg_of; sys.stdout.buffer.write(jpeg_of("As Kh 7d 2c JK"))' >"$work/simulated.jpg"
pictures=("$work/simulated.jpg" "$@")
expected=$(python -m companion read --json "${pictures[@]}" | cards_read)
[ "$(head -1 <<<"$expected")" = "2c 7d As JK Kh" ]

call_heard() { python -c 'import json, sys; heard = json.load(sys.stdin); print(heard["call"], heard["sure"])'; }

python -c 'import sys; from tests.audio.speaking import wav_of; sys.stdout.buffer.write(wav_of("Three kings."))' >"$work/call.wav"
[ "$(python -m companion hear --json "$work/call.wav" | call_heard)" = "three kings True" ]

# Bookworm's qemu crashes on onnxruntime. Trixie's is linked statically, so it runs anywhere.
unpack trixie "$(dpkg --print-architecture)" "$work/qemu" qemu-user

for release in bookworm:3.11:36 trixie:3.13:41; do
  IFS=: read -r suite version glibc <<<"$release"
  root=$work/$suite
  libraries=/usr/lib/aarch64-linux-gnu
  unpack "$suite" arm64 "$root" python3 python3-numpy libstdc++6
  [ -e "$root/lib" ] || ln -s usr/lib "$root/lib"
  emulated=("$work/qemu/usr/bin/qemu-aarch64" -cpu cortex-a72 -L "$root" -E "PYTHONPATH=$root/wheels"
    -E "LD_LIBRARY_PATH=$root$libraries:$root$libraries/blas:$root$libraries/lapack" "$root/usr/bin/python$version" -P)
  numpy=$("${emulated[@]}" -c 'import numpy; print(numpy.__version__)')
  platforms=(--platform manylinux2014_aarch64)
  for minor in $(seq 17 "$glibc"); do platforms+=(--platform "manylinux_2_${minor}_aarch64"); done
  python -m pip install --quiet --no-compile --no-warn-conflicts --target "$root/wheels" --only-binary :all: --python-version "$version" \
    "${platforms[@]}" "$wheel" "numpy==$numpy"
  rm -r "$root"/wheels/numpy*
  seen=$("${emulated[@]}" -m companion read --json --threads 1 "${pictures[@]}" | cards_read)
  diff <(echo "$expected") <(echo "$seen")
  echo "$suite, Python $version, numpy $numpy, $(cd "$root/wheels" && echo onnxruntime-* opencv*-info | sed s/.dist-info//g):"
  echo "$seen"
  heard=$("${emulated[@]}" -m companion hear --json --threads 1 "$work/call.wav" | call_heard)
  echo "$heard"
  [ "$heard" = "three kings True" ]
done
echo "Passed."
