"""Reading the body of a request."""

import json

from flask import request

from companion.errors import BadInputError
from companion.games.records import R, read_record
from companion.web import facts
from companion.web.access import bearer_code

LONGEST_JSON = 64 * 1024


def picture_body() -> bytes:
    upload = next(iter(request.files.values()), None) if request.mimetype == "multipart/form-data" else None
    return upload.read() if upload else request.get_data(cache=False)


def json_body() -> object:
    # A form on another site can post with the cookie, but not with this type and never with the header.
    if not request.is_json and not bearer_code(request):
        raise BadInputError(facts.NotSentAsJson(), "malformed")
    request.max_content_length = LONGEST_JSON
    return decoded(request.get_data())


def decoded(text: str | bytes) -> object:
    try:
        body = json.loads(text)
        json.dumps(body, ensure_ascii=False, allow_nan=False).encode()  # half a surrogate pair could not be stored
    except (ValueError, RecursionError):
        raise BadInputError(facts.NotJson(), "malformed") from None
    return body


def body_as(kind: type[R]) -> R:
    return read_record(kind, json_body(), "request")
