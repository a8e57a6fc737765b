import sqlite3
from contextlib import closing

import pytest

from companion.errors import DeviceError
from companion.table import backups


def overwrite(path, start):
    data = path.read_bytes()
    path.write_bytes(data[:start] + b"\xa5" * 5000 + data[start + 5000 :])


def spoil_a_move(path, events):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE log SET events = ? WHERE sequence = 2", [events])


DAMAGE = {
    "header": lambda path: overwrite(path, 0),
    "schema": lambda path: overwrite(path, 100),
    "pages": lambda path: overwrite(path, 4096),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "emptied": lambda path: path.write_bytes(b""),
    "not JSON": lambda path: spoil_a_move(path, "[{"),
    "not an event": lambda path: spoil_a_move(path, '[{"type": "chbllenged"}]'),
}


def damaged(play, how="pages"):
    """Backed up after one round, and damaged after two. Returns the damaged bytes."""
    path = play.folder / backups.DATABASE
    play.table.store_setting("join_code", "KEPT")
    play.start("menteur")
    play.lose(2)
    backups.copy_database(path, play.folder / backups.BACKUP)
    play.lose(3)
    play.table.close()
    DAMAGE[how](path)
    spoilt = path.read_bytes()
    play.restart()
    return spoilt


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_backup_offered(play, how):
    spoilt = damaged(play, how)
    assert (play.folder / "damaged-1.sqlite3").read_bytes() == spoilt
    assert (play.view["game"], play.table.setting("join_code")) == (None, "KEPT")
    assert "damaged-1.sqlite3" in play.view["devices"]["storage"]["message"]
    assert "backup" in play.view["backup_offer"]
    play.table.answer_backup_offer(restore=True)
    assert (play.scores("penalties"), play.view["backup_offer"], play.view["devices"]) == ([0, 1, 0], None, {})
    play.lose(1)
    play.restart()
    assert play.scores("penalties") == [1, 1, 0]


def test_the_offer_outlasts_restarts_and_backups_and_what_it_replaces_is_kept(play):
    damaged(play)
    play.start("liars")
    backups.copy_database(play.folder / backups.DATABASE, play.folder / backups.BACKUP)
    play.restart()
    play.table.answer_backup_offer(restore=True)
    with backups.read_only(play.folder / "replaced-1.sqlite3") as replaced:
        assert replaced.execute("SELECT starts_game FROM log").fetchall() == [("liars",)]
    assert play.view["game"] == "menteur"


def test_a_declined_backup_is_kept(play):
    damaged(play)
    play.table.answer_backup_offer(restore=False)
    assert (play.view["backup_offer"], (play.folder / "old-backup-1.sqlite3").exists()) == (None, True)


def test_a_damaged_database_never_replaces_a_good_backup(play, tmp_path):
    (tmp_path / "bad").write_bytes(damaged(play))
    (tmp_path / "good").write_text("good")
    with pytest.raises(DeviceError):
        backups.copy_database(tmp_path / "bad", tmp_path / "good")
    assert (tmp_path / "good").read_text() == "good"
