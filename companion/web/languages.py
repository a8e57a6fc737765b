"""Chooses the language of a reply, and words the reply in it."""

from flask import g, request

from companion.games.records import Json, Record
from companion.language import ENGLISH, Language, code_of, get_language, language_codes
from companion.table.view import View


def request_language() -> Language:
    """The language that the command or `?language=` names, or else the browser's favourite of ours, or English."""
    named = [g.get("language") or "", request.args.get("language", "")]
    tags = [*named, *(tag for tag, quality in request.accept_languages if quality)]
    return get_language(next((code for code in map(code_of, tags) if code in language_codes()), ENGLISH))


def worded(record: Record) -> Json:
    """A view or any other record as JSON, with its facts in the request's language."""
    language = request_language()
    return record.as_json(language.say) if isinstance(record, View) else language.show(record)
