"""Downloading a backup, restoring one, and dismissing the notice about the storage."""

from flask import Blueprint, Response, request

from companion.games.records import Json, Record
from companion.table import safekeeping
from companion.table.restoring import LARGEST_BACKUP
from companion.table.table import Table
from companion.web.languages import request_language, worded

from .bodies import body_as, picture_body
from .records import download


def add_routes(api: Blueprint, table: Table) -> None:
    @api.get("/backup")
    def backup() -> Response:
        name = f"table-companion-{table.night_clock.tonight()}.sqlite3"
        return download(safekeeping.download(table), "application/vnd.sqlite3", name)

    @api.post("/backup")
    def restore() -> Json:
        request.max_content_length = LARGEST_BACKUP
        content, say = picture_body(), request_language().say
        if "preview" in request.args:
            return worded(safekeeping.preview(table, content, say))
        safekeeping.restore(table, content, say)
        return worded(table.view)

    @api.post("/backup/dismiss")
    def dismiss_notice() -> Json:
        body_as(Record)
        safekeeping.dismiss_notice(table)
        return worded(table.view)
