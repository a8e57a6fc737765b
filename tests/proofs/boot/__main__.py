"""Boots the real installer and units on an emulated arm64 Debian machine. Needs root."""

import time
from pathlib import Path

import click

from . import installing, running, wifi
from .machine import Machine

STEPS = {
    step.__name__.replace("_", "-"): step
    for step in (
        installing.image,
        installing.old_release,
        installing.upgrade,
        wifi.hotspot,
        wifi.pub,
        running.devices,
        wifi.roaming,
        running.watchdog,
        running.shut_down,
        running.power_cuts,
    )
}


@click.command(epilog="\b\n" + "\n".join(f"{name:13}{step.__doc__}" for name, step in STEPS.items()))
@click.argument("steps", nargs=-1, type=click.Choice(list(STEPS)), metavar="[STEP]...")
@click.option("--folder", type=Path, default="/var/tmp/boot-proof", show_default=True, help="Holds the machine.")
@click.option("--keep", is_flag=True, help="Leave the machine on, for the next run to take over.")
def prove(steps, folder, keep):
    """Run the steps named, or all. The machine's disk is kept, so each step can follow on from an earlier run."""
    folder.mkdir(parents=True, exist_ok=True)
    machine = Machine(folder.absolute())
    try:
        for name in steps or STEPS:
            started = time.monotonic()
            click.echo(f"{name}: {STEPS[name].__doc__}")
            STEPS[name](machine)
            click.echo(f"{name} passed in {time.monotonic() - started:.0f} s.")
    finally:
        if not keep:
            machine.switch_off()


if __name__ == "__main__":
    prove()
