"""The view, commands, and help with entering them."""

from flask import Blueprint, Response, request

from companion.errors import NotNowError
from companion.games.call_menu import call_menu, understand
from companion.games.commands import read_command
from companion.games.records import Json
from companion.table.table import Table
from companion.web.access import Gate
from companion.web.streams import Streams

from .bodies import json_body


def add_routes(api: Blueprint, table: Table, gate: Gate) -> None:
    streams = Streams(table.broadcast)

    @api.get("/state")
    def state() -> Json:
        return table.view

    @api.get("/stream")
    def stream() -> Response:
        has_left, code = request.environ.get("waitress.client_disconnected", lambda: False), gate.code
        return Response(streams.follow(lambda: has_left() or gate.code != code), mimetype="text/event-stream")

    @api.post("/commands")
    def commands() -> Json:
        return table.submit(read_command(json_body()))

    @api.get("/games")
    def games() -> Json:
        return table.archive.games_on_offer()

    @api.get("/calls")
    def calls() -> Json:
        view, text = table.view, request.args.get("text")
        if "calls" not in view:
            raise NotNowError("No game with calls is in play.", "no_game")
        return call_menu(view, request.args.get("begun")) if text is None else understand(view, text)
