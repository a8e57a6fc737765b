"""Debian's packages as a source of artwork and speech."""

import subprocess
from collections.abc import Iterable
from pathlib import Path


def unpack_packages(packages: Iterable[str], folder: Path) -> None:
    """Download those packages and unpack them into `folder`. Nothing is installed."""
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["apt-get", "download", "-qq", *packages], cwd=folder, check=True)
    for archive in sorted(folder.glob("*.deb")):
        subprocess.run(["dpkg-deb", "-x", archive, folder], check=True)
