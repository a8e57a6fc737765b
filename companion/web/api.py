"""The routes under /api."""

import json

import segno
from flask import Blueprint, Response, abort, request

from companion.errors import BadInputError, DeviceError, NotNowError
from companion.games.call_menu import call_menu, understand
from companion.games.catalogue import RULEBOOKS
from companion.games.commands import read_command
from companion.games.records import Json, Record, read_record
from companion.poker.cards import parse_card
from companion.table.readings import Area, GridCorners

from .access import Gate, as_address, bearer_code, host_name
from .addresses import reachable_address, site_url
from .ports import Camera, Eyes, Parts
from .streams import Streams

LONGEST_JSON = 64 * 1024


class Gesture(Record):
    gesture: str


class CameraSetUp(Record):
    active: bool


class MarkedArea(Record):
    area: Area | None


class MarkedGrid(Record):
    grid: GridCorners | None


def api_routes(parts: Parts, gate: Gate) -> Blueprint:
    api, table = Blueprint("api", __name__, url_prefix="/api"), parts.table
    streams = Streams(table.broadcast)

    @api.before_app_request
    def require_code() -> None:
        if request.path.startswith("/api/"):
            gate.admit(request)

    @api.get("/state")
    def state() -> Json:
        return table.view

    @api.get("/stream")
    def stream() -> Response:
        has_left = request.environ.get("waitress.client_disconnected", lambda: False)
        return Response(streams.follow(has_left), mimetype="text/event-stream")

    @api.post("/commands")
    def commands() -> Json:
        return table.submit(read_command(_json_body()))

    @api.get("/games")
    def games() -> Json:
        return {name: book.describe() for name, book in RULEBOOKS.items()}

    @api.get("/calls")
    def calls() -> Json:
        view, text = table.view, request.args.get("text")
        if "calls" not in view:
            raise NotNowError("No game with calls is in play.", "no_game")
        return call_menu(view, request.args.get("begun")) if text is None else understand(view, text)

    @api.get("/invitation")
    def invitation() -> Json:
        address = as_address(host := host_name(request))
        if address is None or address.is_loopback:
            host = reachable_address(request.environ.get("companion.host", host))
        url = f"{site_url(host, int(request.environ['SERVER_PORT']))}/join?code={parts.join_code}"
        picture = segno.make(url, micro=False).svg_data_uri(light="white", omitsize=True)
        return {"code": parts.join_code, "url": url, "qr": picture}

    _add_camera_routes(api, parts)
    _add_mock_pin_routes(api, parts)
    return api


def _add_camera_routes(api: Blueprint, parts: Parts) -> None:
    table = parts.table

    def eyes() -> Eyes:
        if parts.eyes is None:
            raise DeviceError("The models did not load, so photos cannot be read. Enter the cards by hand.", "model")
        return parts.eyes

    def camera() -> Camera:
        if parts.camera is None:
            raise NotNowError("This table has no camera.", "no_camera")
        return parts.camera

    @api.post("/photo")
    def photo() -> Json:
        return eyes().read_photo(_picture_body())

    @api.get("/pictures/<seen>")
    def picture(seen: str) -> Response:
        return Response(table.picture(seen) or abort(404), mimetype="image/jpeg")

    @api.post("/camera/setup")
    def set_up_camera() -> Json:
        table.set_up_camera(read_record(CameraSetUp, _json_body(), "request").active)
        return table.view

    @api.post("/camera/area")
    def mark_area() -> Json:
        table.mark_area(read_record(MarkedArea, _json_body(), "request").area)
        return table.view

    @api.post("/camera/grid")
    def mark_grid() -> Json:
        table.mark_grid(read_record(MarkedGrid, _json_body(), "request").grid)
        return table.view

    @api.get("/camera/preview")
    def preview() -> Response:
        return Response(camera().preview(), mimetype="image/jpeg")

    @api.post("/taught/<card>")
    def teach(card: str) -> Json:
        eyes().teach(parse_card(card), _picture_body() or camera().marked_picture())
        return table.view

    @api.delete("/taught")
    def forget_lessons() -> Json:
        table.forget_lessons()
        return table.view


def _add_mock_pin_routes(api: Blueprint, parts: Parts) -> None:
    not_mock = "The pins can be driven and read only with --gpio mock.", "not_mock"

    @api.post("/buttons/<button>")
    def press(button: str) -> Json:
        if parts.mock_buttons is None:
            raise NotNowError(*not_mock)
        parts.mock_buttons.perform(button, read_record(Gesture, _json_body(), "request").gesture)
        return parts.table.view

    @api.get("/pins")
    def pins() -> Json:
        if parts.mock_buttons is None:
            raise NotNowError(*not_mock)
        return dict(parts.mock_buttons.levels())


def _picture_body() -> bytes:
    upload = next(iter(request.files.values()), None) if request.mimetype == "multipart/form-data" else None
    return upload.read() if upload else request.get_data(cache=False)


def _json_body() -> object:
    # A form on another site can post with the cookie, but not with this type and never with the header.
    if not request.is_json and not bearer_code(request):
        raise BadInputError("Send the body as application/json.", "malformed")
    request.max_content_length = LONGEST_JSON
    try:
        return json.loads(request.get_data())
    except (ValueError, RecursionError):
        raise BadInputError("The body is not valid JSON.", "malformed") from None
