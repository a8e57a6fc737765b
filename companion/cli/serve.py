"""`companion serve`."""

import logging
import os
import signal
import sys
from pathlib import Path

import click
import segno


def _default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "table-companion"


@click.command()
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 takes any free port.")
@click.option("--data-dir", type=Path, metavar="DIR", default=_default_data_dir, help="Where games are kept.")
@click.option("--code", help="The join code. By default one is made up, and kept.")
@click.option("--gpio", type=click.Choice(["auto", "mock", "none"]), default="auto", show_default=True)
@click.option("--camera", default="auto", show_default=True, metavar="auto|none|picamera|usb:N|PATH")
def serve(host: str, port: int, data_dir: Path, code: str | None, gpio: str, camera: str) -> None:
    """Run the table. A camera PATH is a video, a picture, or a folder whose newest picture is in view."""
    from companion.app import Options, running  # here, so that `judge` need not load OpenCV

    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    with running(Options(host, port, data_dir.expanduser(), code, gpio, camera)) as companion:

        def stop(*_: object) -> None:
            companion.table.broadcast.close()  # or the server would wait for its event streams
            sys.exit(0)

        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, stop)
        invitation = f"{companion.url}/join?code={companion.join_code}"
        segno.make(invitation, micro=False).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
        for device in companion.table.view["devices"].values():
            click.echo(device["message"])
        click.echo(f"Join code: {companion.join_code}")
        click.echo(f"Scan the square above, or open {invitation}")
        companion.server.run()
