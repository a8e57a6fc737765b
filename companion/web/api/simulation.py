"""The mock pins, and the demo's simulated players."""

from flask import Blueprint, Response

from companion.errors import NotNowError
from companion.games.records import Json, Record
from companion.web.ports import Demo, MockButtons, Parts

from .bodies import body_as


class Gesture(Record):
    gesture: str


class DemoAction(Record):
    action: str


def add_routes(api: Blueprint, parts: Parts) -> None:
    def buttons() -> MockButtons:
        if parts.mock_buttons is None:
            raise NotNowError("The pins can be driven and read only with --gpio mock.", "not_mock")
        return parts.mock_buttons

    def demo() -> Demo:
        if parts.demo is None:
            raise NotNowError("This table is real. Run `companion demo` for a simulated one.", "not_demo")
        return parts.demo

    @api.post("/buttons/<button>")
    def press(button: str) -> Json:
        buttons().perform(button, body_as(Gesture).gesture)
        return parts.table.view

    @api.get("/pins")
    def pins() -> Json:
        return dict(buttons().levels())

    @api.get("/demo")
    def describe_demo() -> Json:
        return demo().describe() | {"pins": buttons().levels()}

    @api.post("/demo")
    def act() -> Json:
        demo().act(body_as(DemoAction).action)
        return parts.table.view

    @api.get("/demo/picture")
    def demo_picture() -> Response:
        return Response(demo().picture(), mimetype="image/jpeg")
