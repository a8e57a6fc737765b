"""Inviting people, changing the code, restoring a backup and shutting down."""

import segno
from flask import Blueprint, Response, jsonify, request

from companion.errors import NotNowError
from companion.games.records import Json, Record
from companion.web.access import Gate, as_address, check_join_code, host_name, new_join_code
from companion.web.addresses import reachable_address, site_url
from companion.web.ports import Parts
from companion.web.table_card import invitation_url, table_card

from .bodies import body_as
from .records import download


class NewCode(Record):
    code: str | None = None


class BackupAnswer(Record):
    restore: bool


def add_routes(api: Blueprint, parts: Parts, gate: Gate) -> None:
    table = parts.table

    @api.get("/invitation")
    def invitation() -> Json:
        url = invitation_url(_site(), gate.code)
        picture = segno.make(url, micro=False).svg_data_uri(light="white", omitsize=True)
        return {"code": gate.code, "url": url, "qr": picture}

    @api.get("/table-card.pdf")
    def card() -> Response:
        return download(table_card(_site(), gate.code), "application/pdf", "table-card.pdf")

    @api.post("/code")
    def change_code() -> Response:
        chosen = body_as(NewCode).code
        code = new_join_code() if chosen is None else check_join_code(chosen)
        table.store_setting("join_code", code)
        gate.code = code
        table.broadcast.nudge()  # ends the streams that the old code opened
        return gate.with_cookie(jsonify(code=code))

    @api.post("/backup")
    def answer_backup_offer() -> Json:
        table.answer_backup_offer(body_as(BackupAnswer).restore)
        table.store_setting("join_code", gate.code)  # the backup's may be one that has since been changed
        return table.view

    @api.post("/power-off")
    def power_off() -> Json:
        body_as(Record)
        if parts.power_off is None:
            raise NotNowError("Only the installed service can shut its Pi down.", "not_installed")
        parts.power_off()
        return table.view


def _site() -> str:
    address = as_address(host := host_name(request))
    if address is None or address.is_loopback:
        host = reachable_address(request.environ.get("companion.host", host))
    return site_url(host, int(request.environ["SERVER_PORT"]))
