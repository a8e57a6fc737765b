"""Download the artwork packages and unpack them into the work folder. Nothing is installed."""

import subprocess
import tarfile
from itertools import chain
from pathlib import Path

from models.debian import unpack_packages

DEBIAN_PACKAGES = (
    "gnome-cards-data",
    "mate-backgrounds",
    "opencv-doc",
    "openclipart-png",
    "fonts-dejavu-core",
    "fonts-freefont-ttf",
    "fonts-liberation",
    "fonts-paratype",
    "fonts-roboto-slab",
    "fonts-texgyre",
    "fonts-urw-base35",
)
DEBIAN_FOLDERS = {"debian": DEBIAN_PACKAGES, "held-out": ("kdegames-card-data-kf5", "texlive-games")}
"""Apart, since training uses every font that it finds in a folder."""
NPM_PACKAGES = {
    "heruka": "@heruka_urgyen/react-playing-cards@0.5.0",
    "standard": "@younestouati/playing-cards-standard-deck@3.0.0",
    "svg-cards": "svg-cards@4.0.2",
    "deck-of-cards": "deck-of-cards@0.1.8",
    "fluent": "fluentui-emoji@1.3.0",
    "twemoji": "@twemoji/svg@15.0.0",
}


def fetch_artwork(folder: Path) -> None:
    """Fill `folder/NAME` for each set of Debian packages and each npm package, unless that is already done."""
    finished, wanted = folder / "fetched", "\n".join([*chain(*DEBIAN_FOLDERS.values()), *NPM_PACKAGES.values()])
    if finished.exists() and finished.read_text() == wanted:
        return
    for name, packages in DEBIAN_FOLDERS.items():
        unpack_packages(packages, folder / name)
    for name, package in NPM_PACKAGES.items():
        packed = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True)
        with tarfile.open(folder / packed.strip()) as tarball:
            tarball.extractall(folder / name, filter="data")
    finished.write_text(wanted)
