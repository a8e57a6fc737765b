"""Photos, crops, camera set-up and teaching."""

from flask import Blueprint, Response, abort

from companion.errors import DeviceError, NotNowError
from companion.games.records import Json, Record
from companion.poker.cards import parse_card
from companion.table.readings import Area, GridCorners
from companion.web.ports import Camera, Eyes, Parts

from .bodies import body_as, picture_body


class CameraSetUp(Record):
    active: bool


class MarkedArea(Record):
    area: Area | None


class MarkedGrid(Record):
    grid: GridCorners | None


def add_routes(api: Blueprint, parts: Parts) -> None:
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
        return eyes().read_photo(picture_body())

    @api.get("/pictures/<seen>")
    def picture(seen: str) -> Response:
        return Response(table.picture(seen) or abort(404), mimetype="image/jpeg")

    @api.post("/camera/setup")
    def set_up_camera() -> Json:
        table.set_up_camera(body_as(CameraSetUp).active)
        return table.view

    @api.post("/camera/area")
    def mark_area() -> Json:
        table.calibration.mark_area(body_as(MarkedArea).area)
        return table.view

    @api.post("/camera/grid")
    def mark_grid() -> Json:
        table.calibration.mark_grid(body_as(MarkedGrid).grid)
        return table.view

    @api.get("/camera/preview")
    def preview() -> Response:
        return Response(camera().preview(), mimetype="image/jpeg")

    @api.get("/camera/advice")
    def advice() -> Json:
        return {"advice": eyes().advise(camera().marked_picture())}

    @api.post("/taught/<card>")
    def teach(card: str) -> Json:
        eyes().teach(parse_card(card), picture_body() or camera().marked_picture())
        return table.view

    @api.delete("/taught")
    def forget_lessons() -> Json:
        table.calibration.forget_lessons()
        return table.view
