"""The league from a cold start, with years of nights stored."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import psutil

from companion.games.bluffing import commands as bluffing
from companion.games.commands import NewGame
from companion.games.mayhem import commands as mayhem
from companion.poker.calls import Call, Kind
from companion.poker.cards import KING, Card
from companion.table import backups
from companion.table.ledger import Ledger
from companion.table.table import Table

from .server import ScratchServer

NIGHTS, AT_THE_TABLE, MAYHEM_DEALS = 500, 6, 5
CLUB = [f"Player {number}" for number in range(1, 13)]


def measure_league(folder: Path, nights: int = NIGHTS) -> dict[str, float]:
    """The server's processor time, each time in a new process."""
    content, file = years_of_play(nights), folder / backups.DATABASE
    figures = {"league_megabytes": len(content) / 1e6}
    file.write_bytes(content)
    with ScratchServer(folder) as server:
        figures["league_start_up_ms"] = 1000 * _processor_seconds(server)
        figures["league_first_ms"] = _ms(server, lambda: server.ask("league"))
        figures["league_night_card_ms"] = _ms(server, lambda: server.ask(f"nights/{nights}"))
    with ScratchServer(folder) as server, ThreadPoolExecutor() as phones:
        figures["league_three_at_once_ms"] = _ms(server, lambda: list(phones.map(server.ask, ["league"] * 3)))
        figures["league_restoring_ms"] = _ms(server, lambda: server.ask("backup", content))
        figures["league_first_after_restoring_ms"] = _ms(server, lambda: server.ask("league"))
    with closing(backups.in_memory(content)) as upgraded:
        upgraded.execute("DELETE FROM results")  # as an upgrade from format 1 leaves it
        (folder / "upgraded").mkdir()
        (folder / "upgraded" / backups.DATABASE).write_bytes(upgraded.serialize())
    with ScratchServer(folder / "upgraded") as server:
        figures["league_start_up_after_upgrade_ms"] = 1000 * _processor_seconds(server)
        figures["league_first_after_upgrade_ms"] = _ms(server, lambda: server.ask("league"))
    return figures


def years_of_play(nights: int) -> bytes:
    """Each night six of a club of twelve play Menteur and Liar's to the end, and two of them play Mayhem."""
    ledger, chance = Ledger(), random.Random(1)
    with closing(Table(ledger, chance.randrange)) as table:
        for week in range(nights):
            night, players = (date(2026, 1, 2) + timedelta(weeks=week)).isoformat(), chance.sample(CLUB, AT_THE_TABLE)
            for game in ("menteur", "liars"):
                view = table.submit(NewGame(game=game, players=players, night=night))
                while view.play.phase != "over":
                    seat = chance.choice([one.seat for one in view.play.players if not getattr(one, "out", False)])
                    table.submit(bluffing.Challenge(seat=seat))
                    table.submit(bluffing.MakeCall(call=Call(Kind.PAIR, (KING,))))
                    view = table.submit(bluffing.Concede(seat=seat))
            table.submit(NewGame(game="mayhem", players=players[:2], night=night))
            for _ in range(MAYHEM_DEALS):
                view = table.submit(mayhem.CardToBeat(card=Card(KING, "s")))
                table.submit(mayhem.Fold(seat=view.play.turn or 1))
        return ledger.snapshot()


def _processor_seconds(server: ScratchServer) -> float:
    used = psutil.Process(server.process.pid).cpu_times()
    return used.user + used.system


def _ms(server: ScratchServer, ask: Callable[[], object]) -> float:
    before = _processor_seconds(server)
    ask()
    return 1000 * (_processor_seconds(server) - before)
