"""`companion doctor`."""

import json
import sys
import tempfile
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from companion.errors import BadInputError, NotNowError
from companion.settings.model import Settings

from .options import address_options, device_options, place_options, settings_for, with_flags


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--guided", is_flag=True, help="Also light each LED, and ask for each button.")
@address_options
@place_options
@device_options
def doctor(as_json: bool, guided: bool, data_dir: Path, settings_file: Path | None, **flags: object) -> None:
    """Check the installation, and name the fix for each fault. The exit status is 1 if there is any."""
    from companion.controls.board import open_pins  # here, so that `judge` need not load OpenCV
    from companion.doctor.checks import Check, Doctor, is_running
    from companion.doctor.guided import check_wiring

    try:
        settings, checks = (
            settings_for(data_dir, settings_file, **flags),
            [Check("settings", True, "They can be read.")],
        )
    except BadInputError as fault:
        settings = with_flags(Settings(), **flags)
        checks = [Check("settings", False, "They cannot be read, so the other checks use the defaults.", str(fault))]
    if guided and is_running(data_dir):
        raise NotNowError("The running companion holds the pins. First: sudo systemctl stop table-companion", "in_use")
    checks += Doctor(settings, data_dir).examine()
    if guided:
        ask, tell = partial(click.confirm, default=True, err=True), partial(click.echo, err=True)
        with tempfile.TemporaryDirectory() as scratch:
            checks += check_wiring(open_pins(settings.pins, Path(scratch)), settings.pins, ask, tell)
    if as_json:
        click.echo(json.dumps({"checks": [asdict(check) for check in checks]}))
    else:
        for check in checks:
            words = check.found if check.ok else f"{check.found} {str(check.fix).removeprefix(check.found).strip()}"
            click.echo(f"{'ok   ' if check.ok else 'FAULT'} {check.name}: {words}")
    sys.exit(0 if all(check.ok for check in checks) else 1)
