"""The Flask app: the pages, the headers on every reply, and refusals as JSON."""

from flask import Flask, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from companion.errors import BadInputError, CompanionError, NotNowError, TooLargeError

from .access import ForeignSiteError, Gate, NotJoinedError, TooOftenError, check_site
from .api import api_routes
from .languages import request_language
from .ports import Parts

LARGEST_PHOTO = 40 * 1024 * 1024
STATUSES: dict[type[CompanionError], int] = {
    BadInputError: 400,
    NotJoinedError: 401,
    ForeignSiteError: 403,
    NotNowError: 409,
    TooLargeError: 413,
    TooOftenError: 429,
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(parts: Parts) -> Flask:
    app, gate = Flask(__name__), Gate(parts.join_code)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_PHOTO
    app.before_request(lambda: check_site(request))
    app.register_blueprint(api_routes(parts, gate))

    @app.get("/")
    @app.get("/screen")
    def scoreboard() -> str:
        try:
            gate.admit(request)
        except (NotJoinedError, TooOftenError):
            return render_template("join.html", screen=request.path == "/screen")
        return render_template("scoreboard.html", screen=request.path == "/screen")

    @app.get("/join")
    def join() -> ResponseReturnValue:
        try:
            gate.check_code(request.args.get("code"), request.remote_addr or "")
        except (NotJoinedError, TooOftenError) as refusal:
            page = render_template("join.html", problem=str(refusal), screen=request.args.get("screen"))
            return page, STATUSES[type(refusal)]
        return gate.with_cookie(redirect("/screen" if request.args.get("screen") else "/"))

    @app.errorhandler(CompanionError)
    def refuse(error: CompanionError) -> ResponseReturnValue:
        return {"error": request_language().say(error.fact), "code": error.code}, STATUSES.get(type(error), 503)

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> ResponseReturnValue:
        code = "too_large" if error.code == 413 else error.name.lower().replace(" ", "_")
        return {"error": error.description, "code": code}, error.code or 500

    @app.after_request
    def add_headers(reply: Response) -> Response:
        reply.headers.update(HEADERS)
        reply.headers.setdefault("Cache-Control", "no-store")
        return reply

    return app
