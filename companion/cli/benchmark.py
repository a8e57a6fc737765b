"""`companion benchmark`."""

import json

import click


@click.command()
@click.option("--threads", type=click.IntRange(1, 64), default=1, show_default=True, help="For the timed reads.")
@click.option("--repeats", type=click.IntRange(1, 1000), default=21, show_default=True)
@click.option("--json", "as_json", is_flag=True)
def benchmark(threads: int, repeats: int, as_json: bool) -> None:
    """Time the recogniser on simulated tables, and measure the server. Real games are not touched."""
    from companion.benchmark import run_benchmark  # here, so that `judge` need not load OpenCV

    figures = run_benchmark(threads, repeats)
    lines = (f"{name.replace('_', ' '):24}{figure:>8}" for name, figure in figures.items())
    click.echo(json.dumps(figures) if as_json else "\n".join(lines))
