"""What has been played: rounds, nights, the league and exports."""

import json

from flask import Blueprint, Response, abort

from companion.games.records import Json
from companion.table.chances import last_bids_chance
from companion.table.export import as_csv, as_json
from companion.table.league import describe_league, describe_night
from companion.table.table import Table


def add_routes(api: Blueprint, table: Table) -> None:
    @api.get("/history")
    def history() -> Json:
        return {"rounds": table.history()}

    @api.get("/chance")
    def chance() -> Json:
        return last_bids_chance(table.view)

    @api.get("/league")
    def league() -> Json:
        return describe_league(table.archive.nights())

    @api.get("/nights/<int:number>")
    def night(number: int) -> Json:
        nights = table.archive.nights()
        return describe_night(nights[number - 1]) if 1 <= number <= len(nights) else abort(404)

    @api.get("/export.json")
    def export_json() -> Response:
        text = json.dumps(as_json(table.archive.nights()), ensure_ascii=False, indent=1)
        return download(text.encode(), "application/json", "table-companion.json")

    @api.get("/export.csv")
    def export_csv() -> Response:
        return download(as_csv(table.archive.nights()), "text/csv", "table-companion.csv")


def download(content: bytes, mimetype: str, name: str) -> Response:
    return Response(content, mimetype=mimetype, headers={"Content-Disposition": f"attachment; filename={name}"})
