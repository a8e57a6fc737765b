"""The mock pins, and the demo's simulated players."""

from flask import Blueprint, Response

from companion.errors import NotNowError
from companion.games.records import Json, Record
from companion.web import facts
from companion.web.languages import worded
from companion.web.ports import Demo, MockButtons, Parts

from .bodies import body_as


class Gesture(Record):
    gesture: str


class DemoAction(Record):
    action: str


def add_routes(api: Blueprint, parts: Parts) -> None:
    def buttons() -> MockButtons:
        if parts.mock_buttons is None:
            raise NotNowError(facts.PinsNotMock(), "not_mock")
        return parts.mock_buttons

    def demo() -> Demo:
        if parts.demo is None:
            raise NotNowError(facts.NotADemo(), "not_demo")
        return parts.demo

    @api.post("/buttons/<button>")
    def press(button: str) -> Json:
        buttons().perform(button, body_as(Gesture).gesture)
        return worded(parts.table.view)

    @api.get("/pins")
    def pins() -> Json:
        return dict(buttons().levels())

    @api.get("/demo")
    def describe_demo() -> Json:
        return worded(demo().describe()) | {"pins": buttons().levels()}

    @api.post("/demo")
    def act() -> Json:
        demo().act(body_as(DemoAction).action)
        return worded(parts.table.view)

    @api.get("/demo/picture")
    def demo_picture() -> Response:
        return Response(demo().picture(), mimetype="image/jpeg")
