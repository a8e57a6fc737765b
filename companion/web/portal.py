"""Port 80 on the hotspot, which brings a phone to the table's page and then keeps it on the Wi-Fi.

A phone tests a new network by fetching a known page. Sent elsewhere, it opens that place for its owner to sign in.
Once the owner has given the join code, the test must pass, or Android would go on using mobile data.
"""

import os
import socket
import threading
from collections.abc import Container
from wsgiref.types import WSGIApplication

from waitress.server import create_server
from werkzeug import Request, Response
from werkzeug.utils import redirect

from companion.network.radio import HOTSPOT_ADDRESS

from .addresses import site_url

FIRST_SYSTEMD_SOCKET = 3
_APPLE = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"
EXPECTED_PAGES = {
    "generate_204": "",  # Android
    "gen_204": "",
    "hotspot-detect.html": _APPLE,
    "success.html": _APPLE,
    "connecttest.txt": "Microsoft Connect Test",
    "success.txt": "success\n",  # Firefox
}
"""What each test wants, by the last part of its path."""


def portal_app(joined_phones: Container[str], table_port: int) -> WSGIApplication:
    @Request.application
    def answer(request: Request) -> Response:
        expected = EXPECTED_PAGES.get(request.path.rpartition("/")[2])
        if expected is None or request.remote_addr not in joined_phones:
            reply = redirect(f"{site_url(str(HOTSPOT_ADDRESS.ip), table_port)}/")
        else:
            reply = Response(expected, 200 if expected else 204, mimetype="text/html")
        reply.headers["Cache-Control"] = "no-store"
        return reply

    return answer


def start_portal(joined_phones: Container[str], table_port: int) -> None:
    """Serve on the sockets that systemd opened, if it did. They close with the process."""
    numbers = range(FIRST_SYSTEMD_SOCKET, FIRST_SYSTEMD_SOCKET + int(os.environ.get("LISTEN_FDS", 0)))
    if sockets := [socket.socket(fileno=number) for number in numbers]:
        # A server of its own, since every app on every phone knocks here.
        app = portal_app(joined_phones, table_port)
        server = create_server(app, sockets=sockets, threads=2, channel_timeout=10, max_request_body_size=4096)
        threading.Thread(target=server.run, name="portal", daemon=True).start()
