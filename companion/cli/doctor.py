"""`companion doctor`."""

import json
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from companion.errors import BadInputError, DeviceError, NotNowError
from companion.facts import Together, Verbatim
from companion.language import get_language
from companion.settings.model import Settings

from .options import address_options, device_options, place_options, settings_for, with_flags


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--guided", is_flag=True, help="Also light each LED, and ask for each button and for a spoken call.")
@address_options
@place_options
@device_options
def doctor(as_json: bool, guided: bool, data_dir: Path, settings_file: Path | None, **flags: object) -> None:
    """Check the installation, and name the fix for each fault. The exit status is 1 if there is any."""
    from companion.app import make_recogniser  # here, so that `judge` need not load OpenCV
    from companion.controls.board import open_pins
    from companion.doctor.checks import Check
    from companion.doctor.devices import check_devices
    from companion.doctor.guided import check_wiring
    from companion.doctor.machine import check_machine, is_running
    from companion.doctor.sound import try_sound

    try:
        settings = settings_for(data_dir, settings_file, **flags)
        checks = [Check(name="settings", ok=True, found=Verbatim("They can be read."))]
    except BadInputError as fault:
        settings = with_flags(Settings(), **flags)
        found = Verbatim("They cannot be read, so the other checks use the defaults.")
        checks = [Check(name="settings", ok=False, found=found, fix=fault.fact)]
    if guided and is_running(data_dir):
        raise NotNowError(
            "The running companion holds the devices. First: sudo systemctl stop table-companion", "in_use"
        )
    checks += check_devices(settings, is_running(data_dir), make_recogniser)
    checks += check_machine(settings, data_dir)
    if guided:
        ask, tell = partial(click.confirm, default=True, err=True), partial(click.echo, err=True)
        # Pins that cannot be opened are already among the findings.
        with tempfile.TemporaryDirectory() as scratch, suppress(DeviceError):
            checks += check_wiring(open_pins(settings.pins, Path(scratch)), settings.pins, ask, tell)
        checks += try_sound(settings, ask, tell)
    english, report = get_language(), []
    for check in checks:
        in_full = english.say(Together((check.found, check.fix)) if check.fix else check.found)
        report.append(english.show(check) | {"fix": None if check.ok else in_full})
        if not as_json:
            click.echo(f"{'ok   ' if check.ok else 'FAULT'} {check.name}: {in_full}")
    if as_json:
        click.echo(json.dumps({"checks": report}))
    sys.exit(0 if all(check.ok for check in checks) else 1)
