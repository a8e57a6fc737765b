import json
import subprocess

from tests.serving import PATIENCE_SECONDS


def test_a_kill_mid_round_loses_nothing(serve):
    server = serve()
    server.do("new_game", game="liars", players=["Ann", "Ben"])
    server.do("challenge", seat=2, nuts=True)
    before = server.do("call", call="ace high", id="the call")
    server.kill()
    server.start()
    assert server.view == server.do("call", call="ace high", id="the call") == before
    assert server.do("show", cards=["As", "9d"])["last_verdict"]["loser"] == 1


def test_it_says_what_is_missing_and_stops_cleanly_with_a_stream_open(serve):
    server = serve(gpio="auto")
    assert "No camera" in server.output and "No buttons or LEDs" in server.output
    with server.open("stream") as stream:
        assert json.loads(stream.readline().removeprefix(b"data: "))["version"] == 0
        server.process.terminate()
        assert server.process.wait(PATIENCE_SECONDS) == 0


def test_a_port_in_use_is_one_clear_line(serve, tmp_path):
    server = serve()
    second = [*server.command, "--port", str(server.port), "--data-dir", tmp_path / "other"]
    done = subprocess.run(second, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "--port" in done.stderr
