"""The `companion` command."""

import sys

import click

from companion.errors import CompanionError
from companion.language import get_language

from .benchmark import benchmark
from .doctor import doctor
from .hear import hear
from .invite import invite
from .judge import judge
from .read import read
from .serve import demo, serve


@click.group(
    commands=[serve, demo, read, hear, judge, doctor, invite, benchmark],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="table-companion")
def companion() -> None:
    """A referee for Poker Menteur, Liar's Poker and Mayhem Poker, played with real cards."""


def main() -> None:
    """Run a command, turning any refusal into one line on standard error."""
    try:
        sys.exit(companion.main(prog_name="companion", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as no_command:
        click.echo(no_command.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except CompanionError as error:
        _fail(get_language().say(error.fact), 1)
    except OSError as error:
        _fail(str(error), 1)
    except click.Abort:
        sys.exit(130)


def _fail(message: str, status: int) -> None:
    click.echo(f"companion: {' '.join(message.split())}", err=True)
    sys.exit(status)
