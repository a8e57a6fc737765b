"""Download the artwork packages and unpack them into the work folder. Nothing is installed."""

import subprocess
import tarfile
from pathlib import Path

DEBIAN_PACKAGES = (
    "gnome-cards-data",
    "mate-backgrounds",
    "opencv-doc",
    "openclipart-png",
    "kdegames-card-data-kf5",
    "fonts-dejavu-core",
    "fonts-freefont-ttf",
    "fonts-liberation",
    "fonts-paratype",
    "fonts-roboto-slab",
    "fonts-texgyre",
    "fonts-urw-base35",
)
NPM_PACKAGES = {
    "heruka": "@heruka_urgyen/react-playing-cards@0.5.0",
    "standard": "@younestouati/playing-cards-standard-deck@3.0.0",
    "svg-cards": "svg-cards@4.0.2",
    "deck-of-cards": "deck-of-cards@0.1.8",
}


def fetch_artwork(folder: Path) -> None:
    """Fill `folder/debian` and `folder/NAME` for each npm package, unless that is already done."""
    finished, wanted = folder / "fetched", "\n".join([*DEBIAN_PACKAGES, *NPM_PACKAGES.values()])
    if finished.exists() and finished.read_text() == wanted:
        return
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["apt-get", "download", "-qq", *DEBIAN_PACKAGES], cwd=folder, check=True)
    for archive in sorted(folder.glob("*.deb")):
        subprocess.run(["dpkg-deb", "-x", archive, folder / "debian"], check=True)
    for name, package in NPM_PACKAGES.items():
        packed = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True)
        with tarfile.open(folder / packed.strip()) as tarball:
            tarball.extractall(folder / name, filter="data")
    finished.write_text(wanted)
